//! Where a maze's cells, sides and steps are drawn.

use crate::grid::geometry::{Point, Segment, Side, square_side};
use crate::grid::{Graph, Layout, Topology, with_topology};
use crate::maze::network::{Network, with_network};
use crate::maze::{End, Maze};

/// The space between floors, which has room for a label.
const FLOOR_GAP: f64 = 2.5;

/// A neighbour whose centre is farther than this from their side is drawn at the other border.
const FARTHEST_NEIGHBOUR: f64 = 1.6;
/// A shorter piece of line is only a rounding error.
const NO_LENGTH: f64 = 1e-6;

/// Up to three floors stand in a row, and more in a square.
fn floors_per_row(floors: usize) -> usize {
    if floors <= 3 { floors } else { (floors - 1).isqrt() + 1 }
}

impl Maze {
    /// The bottom-right corner of the drawing; the top-left is the origin.
    pub fn extent(&self) -> Point {
        let floors = self.floors();
        let one = self.floor_extent();
        let span = |count: usize, length: f64| count as f64 * (length + FLOOR_GAP) - FLOOR_GAP;
        let columns = floors_per_row(floors);
        if floors == 1 {
            one
        } else {
            Point::new(span(columns, one.x), span(floors.div_ceil(columns), one.y))
        }
    }

    /// The same for one floor.
    pub fn floor_extent(&self) -> Point {
        let (width, height) = self.size();
        let whole = Point::new(width as f64, height as f64);
        self.graph().map_or(whole, |graph| graph.bounds.1 - graph.bounds.0)
    }

    /// The top-left corner of the floor that a cell is on.
    pub fn floor_origin(&self, cell: usize) -> Point {
        let floor = self.floor(cell);
        let columns = floors_per_row(self.floors());
        let one = self.floor_extent();
        let offset = |place: usize, length: f64| place as f64 * (length + FLOOR_GAP);
        Point::new(offset(floor % columns, one.x), offset(floor / columns, one.y))
    }

    /// From the tiling's coordinates to the drawing's.
    pub(super) fn shift(&self, graph: &Graph, cell: usize) -> Point {
        self.floor_origin(cell) - graph.bounds.0
    }

    /// The middle of a cell.
    #[track_caller]
    pub fn center(&self, cell: usize) -> Point {
        self.check_cell(cell);
        match self.graph() {
            Some(graph) => graph.tiling.center(graph.site(cell)) + self.shift(graph, cell),
            None => {
                let (x, y) = self.position(cell);
                Point::new(x as f64 + 0.5, y as f64 + 0.5)
            }
        }
    }

    /// The segment of one of a cell's [`sides`](Self::sides).
    pub(crate) fn side_segment(&self, cell: usize, side: usize) -> Segment {
        let Some(graph) = self.graph() else { return square_side(self.position(cell), side) };
        let shift = self.shift(graph, cell);
        graph.tiling.side(graph.site(cell), side).map(|point| point + shift)
    }

    /// The sides of a cell, clockwise. Stairs are not among them; see [`stairs`](Self::stairs).
    pub fn sides(&self, cell: usize) -> Vec<Side> {
        let position = self.position(cell);
        let (outline, shift) = match self.graph() {
            Some(graph) => (graph.tiling.outline(graph.site(cell)), self.shift(graph, cell)),
            None => ((0..4).map(|side| square_side(position, side)).collect(), Point::default()),
        };
        let describe = |(side, segment): (usize, Segment)| {
            let segment = segment.map(|point| point + shift);
            let neighbour = with_topology!(self.layout, |grid| grid.neighbour(cell, side));
            let is_open = match (neighbour, &self.layout) {
                (None, _) => self.ends().any(|end| end == End::opening(cell, side)),
                (Some(beside), Layout::Tiles(_)) => self.open.get(cell) && self.open.get(beside),
                (Some(_), Layout::Square(grid)) => self.open.get(grid.edge(cell, side)),
                (Some(_), Layout::Graph(graph)) => self.open.get(graph.edge(cell, side)),
            };
            let is_behind =
                |beside| (self.center(beside) - segment.middle()).dot(segment.outward()) < 0.0;
            let wraps = self.wrap().is_some()
                && neighbour.is_some_and(|beside| {
                    is_behind(beside)
                        || (self.center(beside) - segment.middle()).length() > FARTHEST_NEIGHBOUR
                });
            Side { segment, neighbour, is_open, wraps }
        };
        outline.into_iter().enumerate().map(describe).collect()
    }

    /// The points along a side that follows a shape's outline, both ends included. Its entry in
    /// [`sides`](Self::sides) is only the chord. Joined up, such sides give the whole border.
    #[doc(hidden)]
    pub fn side_curve(&self, cell: usize, side: usize) -> Option<Vec<Point>> {
        let graph = self.graph().filter(|graph| side < graph.flat_sides(cell))?;
        let shift = self.shift(graph, cell);
        let curve = graph.tiling.curve(graph.site(cell), side)?;
        Some(curve.iter().map(|&point| point + shift).collect())
    }

    /// Whether stairs lead up, and whether they lead down, from a cell.
    pub fn stairs(&self, cell: usize) -> (bool, bool) {
        let floors = || self.passages_from(cell).map(|next| self.floor(next));
        (
            floors().any(|floor| floor > self.floor(cell)),
            floors().any(|floor| floor < self.floor(cell)),
        )
    }

    /// The side of `from` that is open to `to`, unless the step is by stairs or diagonal.
    fn side_towards(&self, from: usize, to: usize) -> Option<Side> {
        let exit = with_network!(self, |network| network.exits(from).find(|exit| exit.1 == to))?;
        self.sides(from).get(exit.0).copied()
    }

    /// The line of a step between neighbours, which crosses no wall. It has a break where it wraps
    /// or goes under a crossing, and is empty on stairs.
    pub fn step_line(&self, from: usize, to: usize) -> Vec<Segment> {
        let (start, end) = (self.center(from), self.center(to));
        let Some(graph) = self.graph() else { return vec![Segment::line(start, end)] };
        let (Some(leaving), Some(arriving)) =
            (self.side_towards(from, to), self.side_towards(to, from))
        else {
            return Vec::new();
        };
        let (out, into) = (leaving.segment.middle(), arriving.segment.middle());
        let Some(pivot) = graph.tiling.pivot().map(|pivot| pivot + self.shift(graph, from)) else {
            return vec![Segment::line(start, out), Segment::line(into, end)];
        };
        // On rings it follows the inner cell's ring to the door, and goes straight through it.
        let facing_door = |center: Point| pivot + (out - pivot).unit() * (center - pivot).length();
        let (before, after) = (facing_door(start), facing_door(end));
        let line = [
            Segment::arc(start, before, pivot),
            Segment::line(before, after),
            Segment::arc(after, end, pivot),
        ];
        line.into_iter()
            .filter(|segment| (segment.to - segment.from).length() > NO_LENGTH)
            .collect()
    }
}
