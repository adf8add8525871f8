//! Openings in the border that look meant: in a wide, straight piece of the outline, with room
//! outside for an arrow or an icon.

use super::ends::NARROWEST_OPENING;
use crate::grid::buckets::Buckets;
use crate::grid::geometry::{Point, Segment};
use crate::grid::{Layout, Square, Topology};
use crate::maze::{End, Maze};
use crate::support::random::Rng;

// The outline is judged around each opening. These lengths are in cells for a small maze, and grow
// with a larger one, whose stems and ears are several cells wide.
/// They grow once the maze has more than this many cells each way, and up to `MOST_GROWTH` times.
const SMALL_SIDE: f64 = 12.0;
const MOST_GROWTH: f64 = 3.0;
/// The outline should be straight for this far on each side of the opening's middle.
const STRAIGHT: f64 = 1.9;
/// The shape should be this thick behind the opening, and there should be this much room before it.
const CLEAR: f64 = 3.0;
/// Both are measured in a band that reaches this far to each side.
const BAND: f64 = 1.0;
/// A part of the outline that strays less than this from the opening's line only continues it.
const IN_LINE: f64 = 0.5;
/// In cells at any size. A narrower opening looks like a crack, and each cell that it lacks counts
/// as this much of a flaw.
const WIDE: f64 = 0.8;
const NARROWNESS_WEIGHT: f64 = 5.0;

/// The default ends lie along one of these directions from each other.
const AXES: [(f64, f64); 8] = [
    (1.0, 0.0),
    (2.0, 1.0),
    (1.0, 1.0),
    (1.0, 2.0),
    (0.0, 1.0),
    (-1.0, 2.0),
    (1.0, -1.0),
    (2.0, -1.0),
];
/// They move this much closer together to avoid a flaw of 1.
const FLAW_WEIGHT: f64 = 5.0;
/// The seed favours each direction by up to this much, so that a book's mazes differ.
const VARIETY: f64 = 2.0;

#[derive(Clone, Copy)]
struct Opening {
    end: End,
    segment: Segment,
    /// 0 for a perfect place, and about 5 for the tip of a stem.
    flaw: f64,
}

/// Every opening that the ground floor could have.
#[derive(Clone)]
pub(crate) struct Openings {
    all: Vec<Opening>,
    extent: Point,
    /// The first cell of the top floor.
    rise: usize,
    has_picture: bool,
    /// The length, in cells, in which the outline is judged.
    unit: f64,
}

/// How far an opening is from looking meant, given the points of the outline near it.
fn flaw(opening: Segment, near: impl Iterator<Item = Point>, unit: f64) -> f64 {
    let (middle, outward) = (opening.middle(), opening.outward());
    let (mut bend, mut thickness, mut room) = (0.0_f64, CLEAR, CLEAR);
    for offset in near.map(|point| (point - middle) * (1.0 / unit)) {
        let (aside, ahead) = (offset.dot(outward.right()).abs(), offset.dot(outward));
        if aside <= STRAIGHT && ahead.abs() <= STRAIGHT {
            bend = bend.max(ahead.abs());
        }
        if aside <= BAND && ahead > IN_LINE {
            room = room.min(ahead);
        }
        if aside <= BAND && ahead < -IN_LINE {
            thickness = thickness.min(-ahead);
        }
    }
    let narrowness = (WIDE - (opening.to - opening.from).length()).max(0.0);
    2.0 * bend + (CLEAR - thickness) + (CLEAR - room) + NARROWNESS_WEIGHT * narrowness
}

/// Whether opening a tile of the border would lead into the maze, and make no loop.
fn can_be_gap(maze: &Maze, grid: Square, tile: usize, side: usize) -> bool {
    let is_open = |side: usize| grid.neighbour(tile, side % 4).is_some_and(|at| maze.is_open(at));
    maze.is_open(tile) || (is_open(side + 2) && !is_open(side + 1) && !is_open(side + 3))
}

impl Maze {
    /// Whether it has an outline of its own, and not its grid's.
    pub(crate) fn is_shaped(&self) -> bool {
        self.is_masked() || self.grid().is_fitted()
    }
}

impl Openings {
    pub fn of(maze: &Maze) -> Self {
        let per_floor = maze.cell_count() / maze.floors();
        let unit = ((per_floor as f64).sqrt() / SMALL_SIDE).clamp(1.0, MOST_GROWTH);
        let sides = maze.border_sides();
        let mut outline = Vec::new();
        for &(cell, side) in sides.iter().filter(|_| maze.is_shaped()) {
            let segment = maze.side_segment(cell, side);
            outline.extend([segment.from, segment.middle()]);
        }
        let buckets = Buckets::of_points(maze.floor_extent(), &outline);
        let rate = |end: End| {
            let side = end.side?;
            let segment = maze.side_segment(end.cell, side);
            let is_possible = match maze.layout {
                Layout::Tiles(grid) => can_be_gap(maze, grid, end.cell, side),
                _ => (segment.to - segment.from).length() >= NARROWEST_OPENING,
            };
            let near = buckets.near(segment.middle(), (CLEAR + BAND) * unit).map(|at| outline[at]);
            let flaw = if maze.is_shaped() { flaw(segment, near, unit) } else { 0.0 };
            is_possible.then_some(Opening { end, segment, flaw })
        };
        Self {
            all: maze.ways_out(&sides).into_iter().filter_map(rate).collect(),
            extent: maze.floor_extent(),
            rise: maze.cells_on_floor(maze.floors() - 1).start,
            has_picture: maze.has_picture(),
            unit,
        }
    }

    /// Moves them all to the top floor, where a goal belongs.
    pub fn upstairs(mut self) -> Self {
        self.all.iter_mut().for_each(|opening| opening.end.cell += self.rise);
        self
    }

    /// Whether two openings are in one cell, or a tile picture would join them outside the shape.
    fn clash(&self, one: &Opening, other: &Opening) -> bool {
        let (way, other_way) = (one.segment.outward(), other.segment.outward());
        let apart = other.segment.middle() - one.segment.middle();
        let ways_cross =
            way.dot(other_way) == 0.0 && apart.dot(way) > 0.0 && apart.dot(other_way) < 0.0;
        one.end.cell == other.end.cell || (self.has_picture && ways_cross)
    }

    /// Leaves out those that could clash with the other end, unless there are no more.
    pub fn apart_from(self, other: usize) -> Self {
        let others: Vec<_> = self.all.iter().filter(|opening| opening.end.cell == other).collect();
        let is_apart = |opening: &Opening| !others.iter().any(|other| self.clash(opening, other));
        let all: Vec<_> = self.all.iter().copied().filter(is_apart).collect();
        if all.is_empty() { self } else { Self { all, ..self } }
    }

    /// The one whose `cost`, in cells, is least once its flaw is added.
    fn best(&self, cost: impl Fn(Segment) -> f64, flaw_weight: f64) -> Option<(f64, &Opening)> {
        let total = |opening: &Opening| cost(opening.segment) + flaw_weight * opening.flaw;
        let costs = self.all.iter().map(|opening| (total(opening), opening));
        costs.min_by(|one, other| one.0.total_cmp(&other.0))
    }

    /// Any, or on a shape any of the best third.
    pub fn random(&self, rng: &mut Rng) -> Option<End> {
        let mut flaws: Vec<_> = self.all.iter().map(|opening| opening.flaw).collect();
        flaws.sort_by(f64::total_cmp);
        let worst = *flaws.get(flaws.len() / 3)?;
        let good: Vec<_> = self.all.iter().filter(|opening| opening.flaw <= worst).collect();
        Some(good[rng.below(good.len())].end)
    }

    /// A good one near the point that lies these percentages across and down.
    pub fn near(&self, across: u8, down: u8) -> Option<End> {
        let extent = self.extent;
        let aim = Point::new(extent.x * f64::from(across), extent.y * f64::from(down)) * 0.01;
        Some(self.best(|segment| (segment.middle() - aim).length(), 1.0)?.1.end)
    }

    /// Two good ones on opposite sides of the shape. The start is on the left or at the top.
    pub fn opposite(&self, rng: &mut Rng) -> Option<[End; 2]> {
        /// The steps in which the seed's favour is drawn.
        const STEPS: usize = 100;
        let pair = |(x, y): (f64, f64)| {
            let axis = Point::new(x, y).unit();
            let outermost = |heading: Point| {
                let reach =
                    |side: Segment| (side.middle() + side.outward() * self.unit).dot(heading);
                self.best(|side| -reach(side), FLAW_WEIGHT * self.unit)
            };
            let (start, goal) = (outermost(axis * -1.0)?, outermost(axis)?);
            let favour = VARIETY * self.unit * rng.below(STEPS) as f64 / STEPS as f64;
            let cost = start.0 + goal.0 - favour;
            (!self.clash(start.1, goal.1)).then_some((cost, [start.1.end, goal.1.end]))
        };
        let pairs = AXES.into_iter().filter_map(pair);
        let (_, [start, goal]) = pairs.min_by(|one, other| one.0.total_cmp(&other.0))?;
        Some([start, End { cell: goal.cell + self.rise, ..goal }])
    }
}
