//! Splits a scene's shapes into steps that are quick to paint, and sorts them by band.

use std::ops::Range;

use super::lines::{FlatContour, Line, PixelBox};
use crate::scene::path::Verb;
use crate::scene::{Content, Scene, Shape};

#[derive(Clone)]
pub(super) enum PaintStep {
    /// Whole pixels in an opaque colour.
    Block(PixelBox),
    /// The verbs of contours that are one line each, and whose strokes are blocks. Square cells
    /// have so many that a step for each would take more time than painting them.
    Bars(Range<u32>),
    /// A straight part of a round stroke.
    Line(Line),
    /// The verbs of a contour that is left to the general rasteriser, to fill or to stroke.
    Fill(Range<u32>),
    Stroke(Range<u32>),
    /// Where the shape's bitmap goes.
    Bitmap(PixelBox),
}

pub(super) struct PaintSteps {
    pub band_rows: usize,
    /// From back to front, each with its shape's number.
    pub by_band: Vec<Vec<(u32, PaintStep)>>,
    /// Whether each row of the picture may differ from the one above.
    pub is_new: Vec<bool>,
    /// Those rows, and how many of them are above each row and above the picture's end.
    new_rows: Vec<u32>,
    new_above: Vec<u32>,
}

/// With the usual mitre limit, a corner reaches at most this many stroke widths from its point.
const MITRE: f32 = 2.0;

/// Each contour's verbs.
fn contours(shape: &Shape) -> impl Iterator<Item = (Range<u32>, &[Verb])> {
    let mut end = 0;
    shape.path.verbs.chunk_by(|_, next| !matches!(next, Verb::Move(_))).map(move |verbs| {
        let start = end;
        end += verbs.len() as u32;
        (start..end, verbs)
    })
}

/// The pixels of a rectangle that is drawn clockwise from its top left. An anticlockwise one could
/// be a hole.
fn rectangle(verbs: &[Verb]) -> Option<PixelBox> {
    use Verb::{Close, Line, Move};
    let &[Move(first), Line(second), Line(third), Line(fourth), Close] = verbs else { return None };
    let is_upright = second == [third[0], first[1]] && fourth == [first[0], third[1]];
    let is_clockwise = first[0] <= third[0] && first[1] <= third[1];
    PixelBox::exactly(first, third).filter(|_| is_upright && is_clockwise)
}

impl PaintSteps {
    pub fn of(scene: &Scene, band_rows: usize) -> Self {
        let height = scene.height as usize;
        let by_band = vec![Vec::new(); height.div_ceil(band_rows)];
        let mut steps = Self {
            band_rows,
            by_band,
            is_new: vec![false; height],
            new_rows: Vec::new(),
            new_above: vec![0; height + 1],
        };
        steps.is_new.iter_mut().step_by(band_rows).for_each(|is_new| *is_new = true);
        for (number, shape) in (0..).zip(&scene.shapes) {
            if let Content::Bitmap { from, to, .. } = shape.content {
                let [left, top, right, bottom] =
                    [from.x, from.y, to.x, to.y].map(|at| at.round() as u32);
                let area = PixelBox { left, top, right, bottom };
                steps.add_anywhere(number, PaintStep::Bitmap(area), area);
            } else if shape.filled {
                steps.add_fill(number, shape);
            }
            if shape.line_width > 0.0 {
                steps.add_stroke(number, shape);
            }
        }
        for row in 0..height {
            steps.new_rows.extend(steps.is_new[row].then_some(row as u32));
            steps.new_above[row + 1] = steps.new_rows.len() as u32;
        }
        steps
    }

    /// Those of these rows that may differ from the one above.
    #[inline]
    pub fn new_among(&self, rows: Range<usize>) -> &[u32] {
        &self.new_rows[self.new_above[rows.start] as usize..self.new_above[rows.end] as usize]
    }

    fn add_fill(&mut self, number: u32, shape: &Shape) {
        let is_opaque = shape.color.opacity() == u8::MAX;
        let blocks = contours(shape).map(|(_, verbs)| rectangle(verbs).filter(|_| is_opaque));
        if let Some(blocks) = blocks.collect::<Option<Vec<_>>>() {
            return blocks.into_iter().for_each(|block| self.add_block(number, block));
        }
        let mut polyline = FlatContour::default();
        for (range, verbs) in contours(shape) {
            polyline.follow(verbs);
            self.add_anywhere(number, PaintStep::Fill(range), polyline.area(1.0));
        }
    }

    fn add_stroke(&mut self, number: u32, shape: &Shape) {
        let is_opaque = shape.color.opacity() == u8::MAX;
        let radius = shape.line_width / 2.0;
        let mut polyline = FlatContour::default();
        for (range, verbs) in contours(shape) {
            let bar = Line::of(verbs).filter(|_| is_opaque && !shape.rounded);
            if let Some(block) = bar.and_then(|line| line.block(radius)) {
                self.add_bar(number, range, block);
                continue;
            }
            polyline.follow(verbs);
            let blocks = || polyline.lines().map(|line| line.block(radius));
            if shape.rounded {
                polyline.lines().for_each(|line| self.add_line(number, line, radius));
            } else if is_opaque && blocks().all(|block| block.is_some()) {
                blocks().flatten().for_each(|block| self.add_block(number, block));
            } else {
                let area = polyline.area(MITRE * shape.line_width + 1.0);
                self.add_anywhere(number, PaintStep::Stroke(range), area);
            }
        }
    }

    fn add_block(&mut self, number: u32, block: PixelBox) {
        self.note_edges(block);
        self.add(number, PaintStep::Block(block), block);
    }

    fn add_bar(&mut self, number: u32, verbs: Range<u32>, block: PixelBox) {
        self.note_edges(block);
        for band in self.bands_of(block) {
            match band.last_mut() {
                Some((shape, PaintStep::Bars(last)))
                    if (*shape, last.end) == (number, verbs.start) =>
                {
                    last.end = verbs.end;
                }
                _ => band.push((number, PaintStep::Bars(verbs.clone()))),
            }
        }
    }

    fn note_edges(&mut self, block: PixelBox) {
        for edge in [block.top, block.bottom] {
            if let Some(is_new) = self.is_new.get_mut(edge as usize) {
                *is_new = true;
            }
        }
    }

    fn add_line(&mut self, number: u32, line: Line, radius: f32) {
        for part in line.parts(radius) {
            self.add_anywhere(number, PaintStep::Line(part), part.area(radius));
        }
    }

    /// Adds a step that may change any of its rows. The row below them must then be painted too.
    fn add_anywhere(&mut self, number: u32, step: PaintStep, area: PixelBox) {
        let height = self.is_new.len();
        let end = height.min(area.bottom as usize + 1);
        self.is_new[end.min(area.top as usize)..end].fill(true);
        self.add(number, step, area);
    }

    fn add(&mut self, number: u32, step: PaintStep, area: PixelBox) {
        self.bands_of(area).for_each(|band| band.push((number, step.clone())));
    }

    fn bands_of(&mut self, area: PixelBox) -> impl Iterator<Item = &mut Vec<(u32, PaintStep)>> {
        let band_rows = self.band_rows as u32;
        let first = area.top / band_rows;
        let count = area.bottom.div_ceil(band_rows) - first;
        self.by_band.iter_mut().skip(first as usize).take(count as usize)
    }
}
