//! Finds what lies near a place, without looking at everything.

use crate::grid::geometry::Point;

/// A shape that fills little of its box gets larger buckets, so as to have at most this many for
/// each item.
const BUCKETS_PER_ITEM: f64 = 4.0;

/// Numbered items, filed under the squares of a box. What lies beyond it is filed at its edge.
pub(super) struct Buckets {
    side: f64,
    columns: usize,
    rows: usize,
    /// For each square, one more than the place of its latest entry.
    latest: Vec<u32>,
    /// An item, and one more than the place of the entry before it in its square.
    entries: Vec<(u32, u32)>,
}

impl Buckets {
    /// For about `count` items between the origin and `extent`, in squares at least `side` wide.
    pub fn new(extent: Point, side: f64, count: usize) -> Self {
        let side =
            side.max((extent.x * extent.y / (BUCKETS_PER_ITEM * count.max(1) as f64)).sqrt());
        let (columns, rows) = ((extent.x / side) as usize + 1, (extent.y / side) as usize + 1);
        Self { side, columns, rows, latest: vec![0; columns * rows], entries: Vec::new() }
    }

    pub fn of_points(extent: Point, points: &[Point]) -> Self {
        let mut buckets = Self::new(extent, 1.0, points.len());
        for (number, &point) in points.iter().enumerate() {
            buckets.add(number, point, point);
        }
        buckets
    }

    fn squares(&self, one: Point, other: Point) -> impl Iterator<Item = usize> + use<> {
        let span = |one: f64, other: f64, count: usize| {
            let square = |at: f64| ((at / self.side) as usize).min(count - 1);
            square(one.min(other))..square(one.max(other)) + 1
        };
        let columns = self.columns;
        let across = span(one.x, other.x, columns);
        span(one.y, other.y, self.rows)
            .flat_map(move |y| across.clone().map(move |x| y * columns + x))
    }

    /// Files an item under every square of the box between two corners.
    pub fn add(&mut self, item: usize, one: Point, other: Point) {
        for square in self.squares(one, other) {
            self.entries.push((item as u32, self.latest[square]));
            self.latest[square] = self.entries.len() as u32;
        }
    }

    /// At least the items in the box between two corners. One may come several times.
    pub fn between(&self, one: Point, other: Point) -> impl Iterator<Item = usize> {
        self.squares(one, other).flat_map(|square| {
            let entry = |place: u32| self.entries.get((place as usize).wrapping_sub(1));
            let chain =
                std::iter::successors(entry(self.latest[square]), move |last| entry(last.1));
            chain.map(|entry| entry.0 as usize)
        })
    }

    /// At least the items within `reach` of a point.
    pub fn near(&self, point: Point, reach: f64) -> impl Iterator<Item = usize> {
        let corner = Point::new(reach, reach);
        self.between(point - corner, point + corner)
    }
}

/// Whether any two of these lines cross. Lines that share an end do not.
pub(crate) fn any_cross(extent: Point, lines: &[(Point, Point)]) -> bool {
    let mut buckets = Buckets::new(extent, 0.0, lines.len().div_ceil(4));
    lines.iter().enumerate().any(|(number, &(from, to))| {
        let crosses = |other: usize| {
            let (start, end) = lines[other];
            let is_joined = [start, end].iter().any(|&point| point == from || point == to);
            !is_joined && crate::grid::rings::crossing((from, to), (start, end)).is_some()
        };
        let is_crossed = buckets.between(from, to).any(crosses);
        buckets.add(number, from, to);
        is_crossed
    })
}
