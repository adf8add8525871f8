//! Small drawings for a page, in units of their own.

use mazesmith::geometry::Point;
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::icons::tokens::Token;
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;

use super::builder::{PageBox, PageBuilder, TENTHS};
use crate::look::figures::rounded;

const ROLE: &str = "doodle";

pub(crate) type Xy = (f64, f64);

pub(crate) struct Doodle {
    origin: Point,
    /// The points in one of its units.
    unit: f64,
    shapes: Vec<Shape>,
}

impl Doodle {
    pub fn new(origin: Point, unit: f64) -> Self {
        Self { origin, unit, shapes: Vec::new() }
    }

    /// Where one of its points is on the page.
    pub fn on_page(&self, (x, y): Xy) -> Point {
        self.origin + Point::new(x, y) * self.unit
    }

    fn at(&self, point: Xy) -> Point {
        self.on_page(point) * TENTHS
    }

    fn length(&self, units: f64) -> f64 {
        units * self.unit * TENTHS
    }

    pub fn line(&mut self, points: impl IntoIterator<Item = Xy>, color: Color, width: f64) {
        let mut path = Path::default();
        path.polyline(points.into_iter().map(|point| self.at(point)));
        self.shapes.push(Shape::stroke(ROLE, path, color, self.length(width)));
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Xy>, color: Color) {
        let mut path = Path::default();
        path.polygon(corners.into_iter().map(|point| self.at(point)));
        self.shapes.push(Shape::fill(ROLE, path, color));
    }

    pub fn disc(&mut self, middle: Xy, radius: f64, color: Color) {
        let mut path = Path::default();
        path.circle(self.at(middle), self.length(radius));
        self.shapes.push(Shape::fill(ROLE, path, color));
    }

    /// A rectangle with round corners.
    pub fn card(&mut self, [from, to]: [Xy; 2], radius: f64, color: Color) {
        let path = rounded(PageBox { from: self.at(from), to: self.at(to) }, self.length(radius));
        self.shapes.push(Shape::fill(ROLE, path, color));
    }

    /// Draws a line around the last shape.
    pub fn edge(&mut self, color: Color, width: f64) {
        let path = self.shapes.last().map(|shape| shape.path.clone()).unwrap_or_default();
        self.shapes.push(Shape::stroke(ROLE, path, color, self.length(width)));
    }

    pub fn token(&mut self, token: Token, middle: Xy, radius: f64) {
        self.shapes.extend(token.shapes(self.at(middle), self.length(radius)));
    }

    /// Puts what is drawn so far on a page.
    pub fn add_to(&mut self, page: &mut PageBuilder) {
        let shapes = std::mem::take(&mut self.shapes);
        page.items.push(PageItem::Shapes { shapes, scale: 1.0 / TENTHS, origin: Point::default() });
    }
}
