//! The pixels of one band.

use std::cell::Cell;
use std::mem::{discriminant, take};
use std::ops::Range;

use tiny_skia::{ColorU8, PixmapMut, PremultipliedColorU8};

use super::lines::{LANES, Line, PixelBox, SHADES};
use super::steps::{PaintStep, PaintSteps};
use crate::paint::skia;
use crate::scene::color::Color;
use crate::scene::path::Path;
use crate::scene::{Content, Scene, Shape};

/// Red, green, blue and opacity, premultiplied.
pub type Pixel = [u8; 4];

thread_local! {
    /// The last band's pixels and shades. Fresh memory takes longer to get than to paint.
    static SPARE: Cell<(Vec<Pixel>, Vec<u8>)> = Cell::default();
}

pub struct Band<'a> {
    steps: &'a PaintSteps,
    width: usize,
    top: usize,
    /// Whether each row was painted. The others repeat the one above.
    is_new: &'a [bool],
    background: Pixel,
    /// The rows that are not painted hold whatever an earlier band left.
    pixels: Vec<Pixel>,
    /// How much of each pixel the current stroke covers, so that overlapping lines are blended only
    /// once. Between strokes it is all zeros.
    shades: Vec<u8>,
}

impl Drop for Band<'_> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            SPARE.set((take(&mut self.pixels), take(&mut self.shades)));
        }
    }
}

fn premultiplied(color: Color) -> Pixel {
    let [red, green, blue, opacity] = color.rgba();
    let pixel = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
    [pixel.red(), pixel.green(), pixel.blue(), opacity]
}

/// The same pixel, no longer premultiplied.
pub fn straight([red, green, blue, opacity]: Pixel) -> [u8; 4] {
    let pixel = PremultipliedColorU8::from_rgba(red, green, blue, opacity);
    let color = pixel.unwrap_or(PremultipliedColorU8::TRANSPARENT).demultiply();
    [color.red(), color.green(), color.blue(), opacity]
}

fn scaled(pixel: Pixel, share: u8) -> Pixel {
    pixel.map(|channel| ((u16::from(channel) * u16::from(share) + 127) / 255) as u8)
}

fn over(ink: Pixel, under: Pixel) -> Pixel {
    let under = scaled(under, u8::MAX - ink[3]);
    std::array::from_fn(|channel| ink[channel] + under[channel])
}

impl<'a> Band<'a> {
    pub(super) fn paint(scene: &Scene, steps: &'a PaintSteps, number: usize) -> Self {
        let width = scene.width as usize;
        let top = number * steps.band_rows;
        let is_new = &steps.is_new[top..steps.is_new.len().min(top + steps.band_rows)];
        let (mut pixels, shades) = SPARE.take();
        pixels.resize(width * is_new.len(), [0; 4]);
        let background = premultiplied(scene.background);
        let mut band = Self { steps, width, top, is_new, background, pixels, shades };
        band.fill(PixelBox::ALL, background);
        let is_alike = |one: &(u32, PaintStep), other: &(u32, PaintStep)| {
            one.0 == other.0 && discriminant(&one.1) == discriminant(&other.1)
        };
        for alike in steps.by_band[number].chunk_by(is_alike) {
            band.paint_alike(&scene.shapes[alike[0].0 as usize], alike);
        }
        band
    }

    /// Each row's pixels, or `None` if it repeats the one above.
    pub fn rows(&self) -> impl Iterator<Item = Option<&[Pixel]>> {
        self.pixels.chunks(self.width).zip(self.is_new).map(|(row, is_new)| is_new.then_some(row))
    }

    /// For each painted row of an area: its y, and the indexes of its pixels.
    #[inline]
    fn spans(&self, area: PixelBox) -> impl Iterator<Item = (u32, Range<usize>)> + use<'a> {
        let Self { steps, width, top, is_new, .. } = *self;
        let [left, right] = [area.left, area.right].map(|x| width.min(x as usize));
        let [first, end] =
            [area.top, area.bottom].map(|y| (y as usize).clamp(top, top + is_new.len()));
        steps.new_among(first..end).iter().map(move |&y| {
            let start = (y as usize - top) * width;
            (y, start + left..start + right)
        })
    }

    /// Paints steps of one kind, from one shape.
    fn paint_alike(&mut self, shape: &Shape, steps: &[(u32, PaintStep)]) {
        let color = premultiplied(shape.color);
        let mut lines = Vec::new();
        let mut path = Path::default();
        let part = |verbs: &Range<u32>| &shape.path.verbs[verbs.start as usize..verbs.end as usize];
        for (_, step) in steps {
            match step {
                PaintStep::Block(block) => self.fill(*block, color),
                PaintStep::Bars(verbs) => {
                    let lines = part(verbs).chunks(2).filter_map(Line::of);
                    let blocks = lines.filter_map(|line| line.block(shape.line_width / 2.0));
                    blocks.for_each(|block| self.fill(block, color));
                }
                PaintStep::Bitmap(area) => self.lay(*area, shape),
                PaintStep::Line(line) => lines.push(*line),
                PaintStep::Fill(verbs) | PaintStep::Stroke(verbs) => {
                    path.verbs.extend(part(verbs));
                }
            }
        }
        let top = self.top as f32;
        match steps[0].1 {
            PaintStep::Block(_) | PaintStep::Bars(_) | PaintStep::Bitmap(_) => {}
            PaintStep::Line(_) => self.stroke(&lines, shape.line_width / 2.0, color),
            PaintStep::Fill(_) => {
                // If an opaque stroke hides the edge, the fill needs no anti-aliasing.
                let is_hidden = shape.line_width >= 1.0 && shape.color.opacity() == u8::MAX;
                skia::fill(&mut self.pixmap(), &path, shape, top, !is_hidden);
            }
            PaintStep::Stroke(_) => skia::stroke(&mut self.pixmap(), &path, shape, top),
        }
    }

    fn pixmap(&mut self) -> PixmapMut<'_> {
        let (width, height) = (self.width as u32, self.is_new.len() as u32);
        PixmapMut::from_bytes(self.pixels.as_flattened_mut(), width, height).expect("it fits")
    }

    #[inline]
    fn fill(&mut self, block: PixelBox, color: Pixel) {
        for (_, span) in self.spans(block) {
            self.pixels[span].fill(color);
        }
    }

    fn lay(&mut self, area: PixelBox, shape: &Shape) {
        let Content::Bitmap { bitmap, .. } = &shape.content else { return };
        let size = (area.right - area.left, area.bottom - area.top);
        for (y, span) in self.spans(area) {
            for (x, pixel) in (0..).zip(&mut self.pixels[span]) {
                *pixel = over(bitmap.scaled_pixel((x, y - area.top), size), *pixel);
            }
        }
    }

    fn stroke(&mut self, lines: &[Line], radius: f32, color: Pixel) {
        let size = self.pixels.len();
        self.shades.resize(size + LANES, 0);
        let shaded: usize = lines.iter().map(|line| self.shade(*line, radius)).sum();
        let inks: [Pixel; SHADES as usize + 1] =
            std::array::from_fn(|shade| scaled(color, shade as u8 * (u8::MAX / SHADES)));
        let on_background = inks.map(|ink| over(ink, self.background));
        let mut blend = |area: PixelBox| {
            for (_, span) in self.spans(area) {
                let background = self.background;
                let pixels = self.pixels[span.clone()].iter_mut();
                for (pixel, shade) in pixels.zip(&mut self.shades[span]) {
                    let shade = usize::from(take(shade));
                    let is_bare = *pixel == background;
                    *pixel = if is_bare { on_background[shade] } else { over(inks[shade], *pixel) };
                }
            }
        };
        // Among many lines, one sweep is quicker than a visit to each.
        if shaded > size / 2 {
            blend(PixelBox::ALL);
        } else {
            lines.iter().for_each(|line| blend(line.area(radius)));
        }
    }

    /// Adds a line to the shades, and says how many pixels were looked at.
    fn shade(&mut self, line: Line, radius: f32) -> usize {
        let area = line.area(radius);
        let right = area.right.min(self.width as u32);
        let mut count = 0;
        for left in (area.left..right).step_by(LANES) {
            let shader = line.shader(radius, left, right);
            for (y, span) in self.spans(PixelBox { left, ..area }) {
                let new = shader(y);
                let old: &mut [u8; LANES] =
                    self.shades[span.start..].first_chunk_mut().expect("the shades are padded");
                *old = std::array::from_fn(|lane| old[lane].max(new[lane] as u8));
                count += LANES;
            }
        }
        count
    }
}
