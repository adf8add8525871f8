//! Straight lines, and the pixels that they cover.

use std::array::from_fn;

use crate::scene::curve::{CurvePoint, flatten};
use crate::scene::path::{Pen, Verb, trace};

/// The furthest that a line may stray from the curve that it stands for, in pixels.
const TOLERANCE: f64 = 0.05;
/// A slanting line is cut into parts of about this many pixels, so that few pixels in each part's
/// bounding box are wasted.
const PART: f32 = 12.0;

/// From here up an `f32` holds only whole numbers. Adding it rounds a smaller number into the low
/// bits, which unlike a cast is done for several at once.
const WHOLE: f32 = (1 << 23) as f32;
/// This many pixels of a row are shaded at once.
pub(super) const LANES: usize = 4;
/// The levels of anti-aliasing. This many look smooth, and leave room in a palette for several
/// colours.
pub(super) const SHADES: u8 = 15;

type PixelPoint = [f32; 2];

/// A rectangle of pixels. The right and bottom edges are excluded.
#[derive(Clone, Copy)]
pub(super) struct PixelBox {
    pub left: u32,
    pub top: u32,
    pub right: u32,
    pub bottom: u32,
}

impl PixelBox {
    pub const ALL: Self = Self { left: 0, top: 0, right: u32::MAX, bottom: u32::MAX };

    /// Every pixel that the box between two corners touches.
    fn around(low: PixelPoint, high: PixelPoint, reach: f32) -> Self {
        let [left, top] = low.map(|at| (at - reach) as u32);
        let [right, bottom] = high.map(|at| (at + reach + 1.0) as u32);
        Self { left, top, right, bottom }
    }

    /// The box between two corners, if it lies on whole pixels.
    #[inline]
    pub fn exactly(low: PixelPoint, high: PixelPoint) -> Option<Self> {
        let edges = [low[0], low[1], high[0], high[1]];
        let lifted = edges.map(|at| at + WHOLE);
        let is_whole = |edge: usize| {
            (lifted[edge] - WHOLE == edges[edge]) & (edges[edge] >= 0.0) & (edges[edge] < WHOLE)
        };
        let [left, top, right, bottom] =
            lifted.map(|at| at.to_bits().wrapping_sub(WHOLE.to_bits()));
        (0..4).all(is_whole).then_some(Self { left, top, right, bottom })
    }
}

#[derive(Clone, Copy)]
pub(super) struct Line {
    from: PixelPoint,
    to: PixelPoint,
}

impl Line {
    /// The line that is a whole contour.
    #[inline]
    pub fn of(verbs: &[Verb]) -> Option<Self> {
        let &[Verb::Move(from), Verb::Line(to)] = verbs else { return None };
        Some(Self { from, to })
    }

    #[inline]
    fn corners(self) -> (PixelPoint, PixelPoint) {
        let Self { from, to } = self;
        ([from[0].min(to[0]), from[1].min(to[1])], [from[0].max(to[0]), from[1].max(to[1])])
    }

    /// The rectangle of its stroke with square ends, if that lies on whole pixels.
    #[inline]
    pub fn block(self, radius: f32) -> Option<PixelBox> {
        let (low, high) = self.corners();
        let block = PixelBox::exactly(low.map(|at| at - radius), high.map(|at| at + radius));
        block.filter(|_| low[0] == high[0] || low[1] == high[1])
    }

    /// The pixels that its round stroke may touch.
    pub fn area(self, radius: f32) -> PixelBox {
        let (low, high) = self.corners();
        PixelBox::around(low, high, radius)
    }

    pub fn parts(self, radius: f32) -> impl Iterator<Item = Self> {
        let Self { from, to } = self;
        let shorter = (to[0] - from[0]).abs().min((to[1] - from[1]).abs());
        let count = (shorter / (PART + 2.0 * radius)) as usize + 1;
        let at = move |part: usize| from.towards(to, part as f64 / count as f64);
        (0..count).map(move |part| Self { from: at(part), to: at(part + 1) })
    }

    /// A function that gives its round stroke's shades in any row, for the pixels from column
    /// `left` on. From column `right` on they are 0.
    #[inline]
    pub fn shader(self, radius: f32, left: u32, right: u32) -> impl Fn(u32) -> [u32; LANES] {
        let Self { from, to } = self;
        let run = [to[0] - from[0], to[1] - from[1]];
        let scale = 1.0 / (run[0] * run[0] + run[1] * run[1]).max(f32::MIN_POSITIVE);
        let across: [f32; LANES] = from_fn(|lane| left as f32 + (lane as f32 + 0.5) - from[0]);
        // A line that is thinner than a pixel never covers one.
        let full = (2.0 * radius).min(1.0);
        let most: [f32; LANES] =
            from_fn(|lane| if left + (lane as u32) < right { full } else { 0.0 });
        move |y| {
            let down = y as f32 + 0.5 - from[1];
            let mut shades = [0; LANES];
            for (lane, shade) in shades.iter_mut().enumerate() {
                let along = within((across[lane] * run[0] + down * run[1]) * scale, 1.0);
                let away = [across[lane] - along * run[0], down - along * run[1]];
                let distance = (away[0] * away[0] + away[1] * away[1]).sqrt();
                let covered = within(radius + 0.5 - distance, most[lane]);
                *shade = (covered * f32::from(SHADES) + WHOLE).to_bits() - WHOLE.to_bits();
            }
            shades
        }
    }
}

/// Clamps to `0.0..=most` in two instructions, where `clamp` and `min` take care over NaN.
#[inline]
fn within(value: f32, most: f32) -> f32 {
    let value = if value > 0.0 { value } else { 0.0 };
    if value < most { value } else { most }
}

/// One contour, with its curves cut into lines.
#[derive(Default)]
pub(super) struct FlatContour(Vec<PixelPoint>);

impl FlatContour {
    /// Replaces the stored contour with this one.
    pub fn follow(&mut self, verbs: &[Verb]) {
        self.0.clear();
        trace(verbs, self);
    }

    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.0.windows(2).map(|ends| Line { from: ends[0], to: ends[1] })
    }

    /// The pixels within `reach` of its box.
    pub fn area(&self, reach: f32) -> PixelBox {
        let along = |axis: usize| self.0.iter().map(move |place| place[axis]);
        let low = [0, 1].map(|axis| along(axis).fold(f32::MAX, f32::min));
        let high = [0, 1].map(|axis| along(axis).fold(f32::MIN, f32::max));
        PixelBox::around(low, high, reach)
    }
}

impl Pen for FlatContour {
    fn move_to(&mut self, to: PixelPoint) {
        self.0.push(to);
    }

    fn line_to(&mut self, to: PixelPoint) {
        self.0.push(to);
    }

    fn curve_to(&mut self, first: PixelPoint, second: PixelPoint, to: PixelPoint) {
        let from = self.0.last().copied().unwrap_or(first);
        self.0.extend(flatten([from, first, second, to], TOLERANCE));
    }

    fn close(&mut self) {
        self.0.extend(self.0.first().copied());
    }
}
