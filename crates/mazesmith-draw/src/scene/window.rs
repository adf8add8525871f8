//! A rectangle of a drawing, and the scene that shows only that.

use mazesmith::geometry::{Point, Segment, bounds};

use super::path::{Path, Verb};
use super::{Content, Scene, Shape};

#[derive(Debug, Clone, Copy)]
pub struct Window {
    /// The top left corner.
    pub from: Point,
    /// The bottom right corner.
    pub to: Point,
}

impl Window {
    pub(crate) fn around(points: impl Iterator<Item = Point>) -> Self {
        let (from, to) = bounds(points);
        Self { from, to }
    }

    /// It holds all of an arc too, which is at most half a circle.
    pub(crate) fn around_segment(segment: Segment) -> Self {
        let ends = Self::around([segment.from, segment.to].into_iter());
        ends.grown(segment.pivot.map_or(0.0, |_| (segment.to - segment.from).length() / 2.0))
    }

    pub fn grown(self, by: f64) -> Self {
        Self { from: self.from - Point::new(by, by), to: self.to + Point::new(by, by) }
    }

    pub(crate) fn joined(self, other: Self) -> Self {
        Self::around([self.from, self.to, other.from, other.to].into_iter())
    }

    pub(crate) fn meets(self, other: Self) -> bool {
        let is_before = |one: Self, other: Self| one.to.x < other.from.x || one.to.y < other.from.y;
        !is_before(self, other) && !is_before(other, self)
    }

    pub(crate) fn area(self) -> f64 {
        (self.to.x - self.from.x) * (self.to.y - self.from.y)
    }

    /// Whether a contour may reach into it.
    fn may_show(self, contour: &[Verb]) -> bool {
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        let mut include = |[x, y]: [f32; 2]| {
            low = [low[0].min(x), low[1].min(y)];
            high = [high[0].max(x), high[1].max(y)];
        };
        for &verb in contour {
            match verb {
                Verb::Move(to) | Verb::Line(to) => include(to),
                Verb::Curve(points) => points.into_iter().for_each(&mut include),
                Verb::Arc { .. } => return true,
                Verb::Close => {}
            }
        }
        let [from, to] = [low, high].map(|[x, y]| Point::new(x.into(), y.into()));
        self.meets(Self { from, to })
    }
}

impl Scene {
    /// What shows through a window on whole pixels. The scene must consist of paths alone.
    pub fn cropped(&self, window: Window) -> Self {
        let shift = [-window.from.x as f32, -window.from.y as f32];
        let crop = |shape: &Shape| {
            // A mitred corner reaches up to two widths from its point.
            let near = window.grown(2.0 * f64::from(shape.line_width));
            let contours = shape.path.verbs.chunk_by(|_, next| !matches!(next, Verb::Move(_)));
            let shown = contours.filter(|contour| near.may_show(contour)).flatten();
            let mut path = Path::default();
            path.verbs.extend(shown.map(|verb| verb.moved(shift)));
            Shape { path, content: Content::Path, ..*shape }
        };
        let size = window.to - window.from;
        let shapes = self.shapes.iter().map(crop).collect();
        Self::new((size.x as u64, size.y as u64), self.background, shapes)
    }
}
