//! Points and lines.

use std::ops::{Add, Mul, Sub};

/// A position or a displacement.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Distance to the right.
    pub x: f64,
    /// Distance down.
    pub y: f64,
}

impl Point {
    /// The point at `x`, `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// The distance from the origin.
    #[inline]
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The displacement of length 1 in the same direction.
    pub fn unit(self) -> Self {
        self * (1.0 / self.length())
    }

    /// The displacement turned a quarter clockwise.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// A straight line, or the shorter arc of a circle, between two points.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Segment {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// The centre of the circle, for an arc.
    pub pivot: Option<Point>,
}

impl Segment {
    /// A straight line.
    pub fn line(from: Point, to: Point) -> Self {
        Self { from, to, pivot: None }
    }

    /// The shorter arc around `pivot`.
    pub fn arc(from: Point, to: Point, pivot: Point) -> Self {
        Self { from, to, pivot: Some(pivot) }
    }

    /// The same segment with every point moved by `place`.
    #[must_use]
    pub fn map(self, place: impl Fn(Point) -> Point) -> Self {
        Self { from: place(self.from), to: place(self.to), pivot: self.pivot.map(place) }
    }

    /// The point halfway along.
    pub fn middle(self) -> Point {
        let chord = (self.from + self.to) * 0.5;
        self.pivot
            .map_or(chord, |pivot| pivot + (chord - pivot).unit() * (self.from - pivot).length())
    }

    /// The direction that leads out of a cell through this side of it.
    pub fn outward(self) -> Point {
        (self.from - self.to).unit().right()
    }
}

/// One side of a cell.
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Side {
    /// Where it is drawn, running clockwise round the cell.
    pub segment: Segment,
    /// The cell beyond it, unless it is on the outline.
    pub neighbour: Option<usize>,
    /// Whether it is a passage or an end's opening, and not a wall.
    pub is_open: bool,
    /// Whether the neighbour is drawn at the opposite border.
    pub wraps: bool,
}

/// The sides of a polygon whose corners are given clockwise.
pub(crate) fn sides_of_polygon(corners: &[Point]) -> Vec<Segment> {
    super::polygon::edges(corners).map(|(from, to)| Segment::line(from, to)).collect()
}

/// A side of the unit square at `x`, `y`, counted from the north.
pub(crate) fn square_side((x, y): (usize, usize), side: usize) -> Segment {
    const CORNERS: [(usize, usize); 5] = [(0, 0), (1, 0), (1, 1), (0, 1), (0, 0)];
    let corner = |(dx, dy): (usize, usize)| Point::new((x + dx) as f64, (y + dy) as f64);
    Segment::line(corner(CORNERS[side]), corner(CORNERS[side + 1]))
}
