//! A maze's lines in a wall style: its walls, its border, each cell's floor, and its route.
//!
//! All of them are made from one graph of edges and corners. So walls that meet in the maze meet in
//! every style, and a floor's colour ends exactly under its wall. Lengths are in the maze's units.

mod door;
mod graph;
pub(crate) mod holes;
pub(super) mod piece;
mod relax;
pub mod route;
mod sketch;
mod strokes;
mod trails;

use mazesmith::geometry::{Buckets, Point, Segment};
use mazesmith::{Grid, Maze};

use self::graph::{WallGraph, cell_border};
use self::piece::{Fillet, NO_LENGTH, heading, part};
use self::sketch::Hand;
use super::style::{WallStyle, is_organic};

pub use self::door::door;
pub(crate) use self::door::{Doors, bulge};
pub(crate) use self::graph::EdgeKind;
pub(super) use self::graph::point_key;
pub(crate) use self::piece::LinePiece;
pub(crate) use self::strokes::SKETCH_SPREAD;

/// How far a rounded corner reaches along its walls, in cells.
const ROUND_REACH: f64 = 0.24;
const CURVED_REACH: f64 = 0.6;
const SKETCH_REACH: f64 = 0.16;
/// A line continues smoothly through a junction if it turns by less than 80 degrees. This is the
/// cosine.
const FLOWS_THROUGH: f64 = 0.17;
/// An organic outline keeps a corner sharp if it turns by more than 50 degrees. This is the cosine.
const TRUE_CORNER: f64 = 0.64;

pub(crate) struct Lines {
    graph: WallGraph,
    /// For each corner, the two half-edges that are drawn as one line through it.
    joints: Vec<Option<[u32; 2]>>,
    reach: f64,
    is_relaxed: bool,
    is_organic: bool,
    is_woven: bool,
    doors: Doors,
    hand: Option<Hand>,
}

/// An empty bucket grid over a maze of this extent, with a square for each unit.
pub(super) fn unit_buckets(extent: Point) -> Buckets {
    Buckets::new(extent, 1.0, (extent.x * extent.y) as usize)
}

/// The cosine of the turn from one half-edge into another.
fn straightness(graph: &WallGraph, [one, other]: [usize; 2]) -> f64 {
    -heading(graph.segment(one)).dot(heading(graph.segment(other)))
}

/// The two half-edges to draw as one line through a corner: those of the outline, or else the
/// straightest pair of walls.
fn joint(graph: &WallGraph, corner: usize) -> Option<[usize; 2]> {
    let of_kind = |kind| graph.half_edges(corner).filter(move |&at| graph.edge(at).kind == kind);
    let outlines = of_kind(EdgeKind::Outline).count();
    let drawn = of_kind(if outlines > 0 { EdgeKind::Outline } else { EdgeKind::Wall });
    let later =
        |one| drawn.clone().filter(move |&other| one < other).map(move |other| [one, other]);
    let mut pairs = drawn.clone().flat_map(later);
    if drawn.clone().count() == 2 {
        return pairs.next();
    }
    let rated = pairs.map(|pair| (straightness(graph, pair), pair));
    let best = rated.max_by(|one, other| one.0.total_cmp(&other.0));
    best.filter(|best| outlines == 0 && best.0 > FLOWS_THROUGH).map(|best| best.1)
}

impl Lines {
    /// The lines of these cells, which ascend, as if the maze had no others.
    pub fn of(
        maze: &Maze,
        cells: &[usize],
        style: WallStyle,
        is_woven: bool,
        doors: Doors,
    ) -> Self {
        let is_organic = is_organic(maze);
        let zigzags = is_organic || matches!(maze.grid(), Grid::Hex | Grid::Voronoi);
        let reach = match style {
            WallStyle::Sharp => 0.0,
            WallStyle::Round => ROUND_REACH,
            WallStyle::Sketch if !zigzags => SKETCH_REACH,
            WallStyle::Curved | WallStyle::Sketch | WallStyle::Paths => CURVED_REACH,
        };
        let is_relaxed = zigzags && reach == CURVED_REACH;
        let mut graph = WallGraph::of(maze, cells, is_woven, doors);
        if is_relaxed {
            relax::relax(&mut graph, maze, cells);
        }
        let hand = (style == WallStyle::Sketch).then(|| Hand::of(maze));
        Self { is_relaxed, is_woven, doors, hand, ..Self::on(graph, reach, is_organic) }
    }

    /// Only the maze's border, with its corners rounded.
    pub fn of_border(maze: &Maze) -> Self {
        // A wide curve at the corner of a box would end in a spike beside the opening there.
        let is_box = matches!(maze.grid(), Grid::Square | Grid::Voronoi) && !maze.is_masked();
        let reach = if is_box { SKETCH_REACH } else { CURVED_REACH };
        Self::on(WallGraph::of_border(maze), reach, is_organic(maze))
    }

    fn on(graph: WallGraph, reach: f64, is_organic: bool) -> Self {
        let joint = |corner| joint(&graph, corner).map(|pair| pair.map(|at| at as u32));
        let joints = (0..graph.corners.len()).map(joint).collect();
        Self {
            graph,
            joints,
            reach,
            is_relaxed: false,
            is_organic,
            is_woven: false,
            doors: Doors::Fitted,
            hand: None,
        }
    }

    pub fn is_relaxed(&self) -> bool {
        self.is_relaxed
    }

    /// How far a rounded corner reaches along its walls, in cells.
    pub fn reach(&self) -> f64 {
        self.reach
    }

    /// The other half-edge of the line that passes through this half-edge's corner.
    fn partner(&self, half_edge: usize) -> Option<usize> {
        let [one, other] = self.joints[self.graph.corner(half_edge)]?.map(|at| at as usize);
        (half_edge == one).then_some(other).or((half_edge == other).then_some(one))
    }

    /// The curve that rounds a corner, from the half-edge's partner into the half-edge.
    fn fillet(&self, half_edge: usize) -> Option<Fillet> {
        let half_edges = [self.partner(half_edge)?, half_edge];
        let is_fitted = self.is_organic && self.graph.edge(half_edge).is_border;
        let reach = match is_fitted {
            true if straightness(&self.graph, half_edges) < TRUE_CORNER => 0.0,
            true => CURVED_REACH,
            false => self.reach,
        };
        Fillet::new(half_edges.map(|half_edge| self.graph.segment(half_edge)), reach)
    }

    /// Where a corner is drawn.
    fn drawn_corner(&self, corner: usize) -> Point {
        let fillet = self.joints[corner].and_then(|pair| self.fillet(pair[0] as usize));
        fillet.map_or(self.graph.corners[corner], |fillet| fillet.curve.after(0.5).start())
    }

    /// The line along a chain of half-edges, from its first corner to its last, as they are drawn.
    fn along(&self, half_edges: &[usize]) -> Vec<LinePiece> {
        let mut pieces = Vec::new();
        // Whether the previous half-edge already drew the whole curve into this one.
        let mut is_entered = false;
        for (at, &half_edge) in half_edges.iter().enumerate() {
            let [head, tail] = [half_edge, half_edge ^ 1].map(|half_edge| self.fillet(half_edge));
            let [start, end] = [head, tail].map(|end| end.map_or(0.0, |fillet| fillet.shares[1]));
            pieces.extend(head.filter(|_| !is_entered).map(|head| head.curve.after(0.5)));
            if start + end < 1.0 - NO_LENGTH {
                let mut middle =
                    LinePiece::Plain(part(self.graph.segment(half_edge), start, 1.0 - end));
                // Rounding moved the line at this corner, so extend the branch to meet it.
                for (fillet, half_edge) in [(head, half_edge), (tail, half_edge ^ 1)] {
                    if fillet.is_none() {
                        middle =
                            middle.starting_at(self.drawn_corner(self.graph.corner(half_edge)));
                    }
                    middle = middle.reversed();
                }
                pieces.push(middle);
            }
            let next = half_edges.get(at + 1);
            is_entered = next.is_some_and(|&next| self.partner(half_edge ^ 1) == Some(next));
            let kept = |tail: Fillet| tail.curve.after(if is_entered { 0.0 } else { 0.5 });
            let kept = tail.map(kept);
            pieces.extend(kept.map(LinePiece::reversed));
        }
        pieces
    }

    /// The pieces as they are drawn: wavy in a sketch, and otherwise unchanged.
    fn by_hand(&self, pieces: Vec<LinePiece>) -> Vec<LinePiece> {
        self.hand.as_ref().map(|hand| hand.redraw(&pieces)).unwrap_or(pieces)
    }

    /// Where a point is drawn: moved a little in a sketch, and otherwise unchanged.
    pub fn warp(&self, point: Point) -> Point {
        self.hand.as_ref().map_or(point, |hand| hand.warp(point))
    }

    /// The rings around all the cells. Rings around holes run in the opposite direction.
    pub fn border(&self) -> Vec<Vec<LinePiece>> {
        self.graph.rings().iter().map(|ring| self.by_hand(self.along(ring))).collect()
    }

    /// The parts of the border that have no wall.
    pub fn gaps(&self) -> Vec<Vec<LinePiece>> {
        let is_gap = |half_edge: &usize| self.graph.edge(*half_edge).kind == EdgeKind::Open;
        let rings = self.graph.rings();
        let runs = rings.iter().flat_map(|ring| ring.chunk_by(|a, b| is_gap(a) == is_gap(b)));
        let gaps = runs.filter(|run| is_gap(&run[0]));
        gaps.map(|run| self.by_hand(self.along(run))).collect()
    }

    /// Where the corner at a point is drawn. A point that is not a corner stays where it is.
    pub fn post(&self, point: Point) -> Point {
        self.graph.corner_at(point).map_or(point, |corner| self.drawn_corner(corner))
    }

    /// The ring around one cell.
    pub fn cell(&self, maze: &Maze, cell: usize) -> Vec<LinePiece> {
        let mut pieces = Vec::new();
        for (side, _) in cell_border(maze, cell, self.is_woven, self.doors) {
            let [from, to] = [side.from, side.to].map(|point| self.graph.corner_at(point));
            match from.zip(to).and_then(|(from, to)| self.graph.half_edge_between(from, to)) {
                Some(half_edge) => pieces.extend(self.along(&[half_edge])),
                None if from.is_some() && from == to => {}
                // Between two open tiles there is no edge.
                None => {
                    let line = Segment::line(self.post(side.from), self.post(side.to));
                    pieces.push(LinePiece::Plain(line));
                }
            }
        }
        self.by_hand(pieces)
    }
}
