//! The figures that covers and title pages are drawn with. Lengths are in points.

use std::f64::consts::TAU;

use mazesmith::Result;
use mazesmith::geometry::{Point, Segment};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::icons::{Icon, IconSquare};
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::{Path, Verb};

use crate::page::builder::{PageBox, PageBuilder, TENTHS};

/// The room that something takes on a page.
#[derive(Clone, Copy)]
pub(crate) struct Disc {
    pub center: Point,
    pub radius: f64,
}

impl Disc {
    pub fn bounds(self) -> PageBox {
        PageBox { from: self.center, to: self.center }.grown(self.radius)
    }

    pub fn path(self) -> Path {
        let mut path = Path::default();
        path.circle(self.center, self.radius);
        path
    }

    /// A star with this many tips. Its notches are at the share `inner` of the radius.
    pub fn star(self, tips: u8, inner: f64) -> Path {
        let corner = |corner: u8| {
            let radius = self.radius * if corner.is_multiple_of(2) { 1.0 } else { inner };
            let angle = TAU * f64::from(corner) / f64::from(2 * tips);
            self.center + turned(Point::new(0.0, -radius), angle)
        };
        polygon((0..2 * tips).map(corner))
    }
}

/// Clockwise, by an angle in radians.
pub(crate) fn turned(point: Point, angle: f64) -> Point {
    point * angle.cos() + point.right() * angle.sin()
}

pub(crate) fn polygon(corners: impl IntoIterator<Item = Point>) -> Path {
    let mut path = Path::default();
    path.polygon(corners);
    path
}

/// A box with round corners.
pub(crate) fn rounded(frame: PageBox, radius: f64) -> Path {
    let inner = frame.grown(-radius);
    let mut spoke = Point::new(-radius, 0.0);
    let mut path = Path::default();
    path.move_to(inner.from + spoke);
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)] {
        let pivot = inner.at(across, down);
        path.line_to(pivot + spoke);
        path.follow(Segment::arc(pivot + spoke, pivot + spoke.right(), pivot));
        spoke = spoke.right();
    }
    path.verbs.push(Verb::Close);
    path
}

/// Moves every point of a path. If it has arcs, `place` must keep circles round.
pub(crate) fn reshape(path: &mut Path, place: impl Fn(Point) -> Point) {
    let moved = |[x, y]: [f32; 2]| {
        let Point { x, y } = place(Point::new(x.into(), y.into()));
        [x as f32, y as f32]
    };
    for verb in &mut path.verbs {
        *verb = match *verb {
            Verb::Move(to) => Verb::Move(moved(to)),
            Verb::Line(to) => Verb::Line(moved(to)),
            Verb::Arc { to, pivot } => Verb::Arc { to: moved(to), pivot: moved(pivot) },
            Verb::Curve(points) => Verb::Curve(points.map(moved)),
            Verb::Close => Verb::Close,
        };
    }
}

/// Where each of a path's lines and curves ends.
pub(crate) fn corners(path: &Path) -> impl DoubleEndedIterator<Item = Point> {
    path.verbs.iter().filter_map(|verb| verb.end()).map(|[x, y]| Point::new(x.into(), y.into()))
}

pub(crate) fn bounds(points: impl IntoIterator<Item = Point>) -> Option<PageBox> {
    let boxes = points.into_iter().map(|point| PageBox { from: point, to: point });
    boxes.reduce(|all, PageBox { from, to }| PageBox {
        from: Point::new(all.from.x.min(from.x), all.from.y.min(from.y)),
        to: Point::new(all.to.x.max(to.x), all.to.y.max(to.y)),
    })
}

/// A filled path that is grown by half of `width`, with round corners.
pub(crate) fn fattened(path: Path, color: Color, width: f64) -> Shape {
    Shape { filled: true, ..Shape::stroke("figure", path, color, width) }
}

/// The same shape in one colour, with its strokes wider by `extra`.
pub(crate) fn halo(shape: &Shape, color: Color, extra: f64) -> Shape {
    Shape { color, line_width: shape.line_width + extra as f32, rounded: true, ..shape.clone() }
}

impl PageBuilder<'_> {
    pub fn paint(&mut self, shapes: impl IntoIterator<Item = Shape>) {
        let enlarged = |mut shape: Shape| {
            reshape(&mut shape.path, |point| point * TENTHS);
            shape.line_width *= TENTHS as f32;
            shape
        };
        let shapes = shapes.into_iter().map(enlarged).collect();
        let origin = Point::default();
        self.items.push(PageItem::Shapes { shapes, scale: 1.0 / TENTHS, origin });
    }

    pub fn fill(&mut self, path: Path, color: Color) {
        self.paint([Shape::fill("figure", path, color)]);
    }

    pub fn stroke(&mut self, path: Path, color: Color, width: f64) {
        self.paint([Shape::stroke("figure", path, color, width)]);
    }

    /// A built-in picture with a white edge, which sets it off from any ground.
    pub fn sticker(&mut self, name: &str, room: Disc) -> Result<()> {
        /// The edge's width on both sides together, in radii.
        const EDGE: f64 = 0.11;
        let square = IconSquare { middle: room.center, side: 2.0 * room.radius };
        let shapes = Icon::built_in(name)?.shapes("icon", square);
        self.paint(shapes.iter().map(|shape| halo(shape, Color::WHITE, EDGE * room.radius)));
        self.paint(shapes);
        Ok(())
    }
}
