//! A built-in picture's outline: the union of its bodies, minus its holes. It decides mazes, so it
//! uses only arithmetic that gives the same result on every platform.

use std::ops::Range;

use mazesmith::geometry::{Point, bounds, distance_to_line, ring_area};
use mazesmith::{Mask, Result};

use super::contour::Field;
use crate::icons::art::{self, IconPart, PartRole};

/// The samples in one unit of the picture. With this many, a printed curve looks smooth.
const SCALE: f64 = 3.0;
/// The margin for pictures that reach beyond their square. The fraction keeps samples off half
/// units, where parts meet.
const OVERHANG: f64 = 6.1;
const SAMPLES: usize = ((art::SIDE + 2.0 * OVERHANG) * SCALE) as usize;
/// A ring with a smaller area than this, in samples, is just a crack between parts.
const CHINK: f64 = 40.0;

/// The samples from `low` to `high` along either axis.
fn span(low: f64, high: f64) -> Range<usize> {
    (low.ceil() as usize).min(SAMPLES)..(high.ceil() as usize).min(SAMPLES)
}

/// The samples near a part. It changes no others.
struct Window {
    columns: Range<usize>,
    rows: Range<usize>,
}

impl Window {
    /// The samples within `reach` of the box around some points.
    fn around(points: impl IntoIterator<Item = Point>, reach: f64) -> Self {
        let (low, high) = bounds(points);
        Self {
            columns: span(low.x - reach, high.x + reach),
            rows: span(low.y - reach, high.y + reach),
        }
    }

    /// Where some columns of a row are in a list of the window's samples.
    fn run(&self, columns: Range<usize>, y: usize) -> Range<usize> {
        let start = (y - self.rows.start) * self.columns.len() + columns.start - self.columns.start;
        start..start + columns.len()
    }

    /// Marks the samples that a closed line surrounds.
    fn fill(&self, line: &[Point], inside: &mut [bool]) {
        let mut crossings = Vec::new();
        for &[from, to] in line.array_windows() {
            for y in span(from.y.min(to.y), from.y.max(to.y)) {
                crossings
                    .push((y, from.x + (to.x - from.x) * (y as f64 - from.y) / (to.y - from.y)));
            }
        }
        crossings.sort_by(|one, other| one.0.cmp(&other.0).then(one.1.total_cmp(&other.1)));
        // A closed line crosses each row an even number of times.
        for &[(y, left), (_, right)] in crossings.as_chunks().0 {
            inside[self.run(span(left, right), y)].fill(true);
        }
    }
}

/// Adds a body to the field, or cuts a hole in it. A sample's depth is how far inside the part it
/// is, up to one sample either way.
fn stamp(part: &IconPart, field: &mut Field) {
    let radius = part.width / 2.0 * SCALE;
    let reach = radius + 1.0;
    let place = |point: Point| (point + Point::new(OVERHANG, OVERHANG)) * SCALE;
    let lines =
        part.strands.iter().map(|strand| strand.flattened().into_iter().map(place).collect());
    let lines: Vec<Vec<Point>> = lines.collect();
    let window = Window::around(lines.iter().flatten().copied(), reach);
    let mut nearest = vec![reach; window.columns.len() * window.rows.len()];
    let mut inside = vec![false; nearest.len()];
    for (strand, line) in part.strands.iter().zip(&lines) {
        if strand.is_closed {
            window.fill(line, &mut inside);
        }
        for &[from, to] in line.array_windows() {
            let Window { columns, rows } = Window::around([from, to], reach);
            for y in rows {
                for (x, away) in columns.clone().zip(&mut nearest[window.run(columns.clone(), y)]) {
                    *away = away.min(distance_to_line(from, to, Point::new(x as f64, y as f64)));
                }
            }
        }
    }
    let is_hole = matches!(part.role, PartRole::Hole);
    for y in window.rows.clone() {
        let run = window.run(window.columns.clone(), y);
        let wholes = &mut field.depths[y * SAMPLES..][window.columns.clone()];
        for ((whole, away), &is_inside) in
            wholes.iter_mut().zip(&nearest[run.clone()]).zip(&inside[run])
        {
            let depth = if is_inside { radius + away } else { radius - away };
            let depth = depth.min(1.0) as f32;
            *whole = if is_hole { whole.min(-depth) } else { whole.max(depth) };
        }
    }
}

pub(super) fn mask(name: &str) -> Result<Mask> {
    let mut field = Field { width: SAMPLES, depths: vec![-1.0; SAMPLES * SAMPLES] };
    for part in art::parts(name) {
        if matches!(part.role, PartRole::Body | PartRole::Hole) {
            stamp(&part, &mut field);
        }
    }
    let mut rings = field.rings();
    rings.retain(|ring| ring_area(ring).abs() > CHINK);
    Mask::from_rings(&rings)
}
