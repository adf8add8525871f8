//! How much room a cell has for a letter, an icon or a dot.

use mazesmith::geometry::{Point, distance_to_line};

use super::Canvas;
use crate::walls::lines::LinePiece;

/// The most that a mark reaches from its cell's middle, as a share of the room there. The rest
/// keeps it visibly clear of the walls.
pub(super) const MARK_REACH: f64 = 0.45;

/// The distance from a point to a piece of a line.
fn distance_to(piece: LinePiece, point: Point) -> f64 {
    let along = [0.0, 0.25, 0.5, 0.75, 1.0].map(|share| piece.after(share).start());
    let distances = along.array_windows().map(|&[from, to]| distance_to_line(from, to, point));
    distances.fold(f64::INFINITY, f64::min)
}

impl Canvas<'_> {
    /// The middle and the width, in pixels, of a large circle that touches no wall and plainly
    /// belongs to a cell. Unlike the cell's own room, it may reach into a doorway.
    pub fn widest_room_in(&self, cell: usize) -> (Point, f64) {
        /// The steps in which it moves from the cell's middle, in the maze's units.
        const STEPS: [f64; 5] = [0.12, 0.1, 0.06, 0.03, 0.02];
        /// It is at most this many corridors wide, so that marks are of about one size.
        const WIDEST: f64 = 1.15;
        let Self { maze, placement, .. } = *self;
        let own = (self.center(cell), self.room_in(cell).min(WIDEST * self.corridor()));
        if self.walls.is_square() || self.walls.is_tiled() || own.1 >= self.corridor() {
            return own;
        }
        let is_inner = maze.sides(cell).iter().all(|side| side.neighbour.is_some());
        let line =
            if placement.has_paths || is_inner { placement.wall } else { placement.outline(maze) };
        let width = |at: Point| {
            let across =
                2.0 * self.walls.distance_to(at) * placement.scale - line * self.walls.spread();
            across.min(WIDEST * self.corridor())
        };
        let mut best = self.walls.center(cell);
        for step in STEPS {
            let around = [-step, 0.0, step];
            let moved = around.map(|x| around.map(|y| best + Point::new(x, y)));
            let wider = |best, at| if width(at) > width(best) { at } else { best };
            best = moved.into_iter().flatten().fold(best, wider);
        }
        if width(best) > own.1 { (self.place(best), width(best)) } else { own }
    }

    /// The width in pixels of the circle that fits in a cell, as its walls are drawn.
    pub(super) fn room_in(&self, cell: usize) -> f64 {
        /// A cell that its walls fill still gets a mark of this share of a corridor.
        const LEAST: f64 = 0.15;
        let Self { maze, placement, .. } = *self;
        if let Some(paths) = self.walls.paths() {
            // A path is narrower where its shape has no room for it.
            let across = 2.0 * self.walls.distance_to(paths.center(cell));
            return (across.min(paths.room(cell)) * placement.scale - placement.wall)
                .max(LEAST * self.corridor());
        }
        let sides = maze.sides(cell);
        let is_curved = (0..sides.len()).any(|side| maze.side_curve(cell, side).is_some());
        let ring = match self.walls.is_sharp() && !is_curved {
            true => sides.iter().map(|side| LinePiece::Plain(side.segment)).collect(),
            false => self.walls.lines().cell(maze, cell),
        };
        let center = self.walls.center(cell);
        let gaps = ring.into_iter().map(|piece| distance_to(piece, center));
        let across = 2.0 * gaps.fold(f64::INFINITY, f64::min) * placement.scale;
        let is_on_border = sides.iter().any(|side| side.neighbour.is_none() || side.wraps);
        let line = if is_on_border { placement.outline(maze) } else { placement.wall };
        let heavier = line * self.walls.spread() - placement.wall;
        (across - (placement.scale - self.corridor()) - heavier).max(LEAST * self.corridor())
    }
}
