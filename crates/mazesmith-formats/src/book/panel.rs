//! One maze in its box, with words beside its ends.

use mazesmith::geometry::Point;
use mazesmith::{End, Maze, Unit};

use super::sheet::{Frame, Sheet};
use crate::codec::pdf::Item;
use crate::draw::color::Color;
use crate::draw::lines::door;
use crate::draw::maze_scene::Canvas;
use crate::draw::style::Style;
use crate::support::error::Result;

/// A cell's size in the drawing, before it is scaled to the page.
const CELL: f64 = 60.0;
/// The cells that the two arrows add to a maze's width and height.
const ARROWS: f64 = 1.7;
/// How far the middle of an arrow is from its opening, and how far a word keeps from that, in
/// cells.
const ARROW_MIDDLE: f64 = 0.45;
const CLEAR_OF_ARROW: f64 = 0.35;
/// A word keeps this many cells from every cell's middle, which clears a square's corner.
const CLEAR_OF_CELLS: f64 = 0.72;
/// A capital's height, in ems.
const CAPITAL: f64 = 0.75;

/// The walls' width in points. It starts at a line that prints well and grows with the cell, but
/// leaves most of a small cell open. A weave has twice the walls.
fn wall_width(maze: &Maze, cell: f64) -> f64 {
    let most = if maze.crossings().is_empty() { 0.16 } else { 0.08 };
    (0.55 + cell * 0.05).min(cell * most)
}

/// Offsets at which to try a word of this size, nearest first: about a word's width to each side,
/// and two cells and two lines up and down.
fn offsets(size: Point, cell: f64) -> Vec<Point> {
    let steps = || (-12..=12).map(f64::from);
    let offset = |x: f64, y: f64| Point::new(x * size.x / 10.0, y * (cell + size.y) / 6.0);
    let mut offsets: Vec<_> = steps().flat_map(|x| steps().map(move |y| offset(x, y))).collect();
    offsets.sort_by(|one, other| one.length().total_cmp(&other.length()));
    offsets
}

/// Where a maze was put.
pub(super) struct Placed<'a> {
    maze: &'a Maze,
    origin: Point,
    /// Points to one of the maze's units, and to one of its cells.
    unit: f64,
    cell: f64,
    /// The clear width of its corridors, in points.
    pub corridor: f64,
    start_color: Color,
    goal_color: Color,
}

impl Sheet<'_> {
    /// Draws a maze as large as fits, in the middle of the frame.
    pub fn maze<'a>(
        &mut self,
        maze: &'a Maze,
        route: Option<&[usize]>,
        style: &Style,
        frame: Frame,
    ) -> Result<Placed<'a>> {
        let units_per_cell = if maze.unit() == Unit::Tile { 2.0 } else { 1.0 };
        let cells = maze.extent() * (1.0 / units_per_cell) + Point::new(ARROWS, ARROWS);
        let cell = (frame.size().x / cells.x).min(frame.size().y / cells.y);
        let wall = (wall_width(maze, cell) / cell * CELL).round().max(1.0);
        let style = style.clone().with_cell_size(CELL as u32).with_wall_width(wall as u32);
        let canvas = Canvas::drawn(maze, route, &style)?;
        let scale = cell / CELL;
        let unit = cell / units_per_cell;
        let origin = frame.at(0.5, 0.5) - maze.extent() * (unit / 2.0);
        let corner = origin - canvas.place(Point::default()) * scale;
        let corridor = canvas.corridor() * scale;
        self.items.push(Item::Shapes { shapes: canvas.scene.shapes, scale, origin: corner });
        let Style { start_color, goal_color, .. } = style;
        Ok(Placed { maze, origin, unit, cell, corridor, start_color, goal_color })
    }

    /// The nearest box to an end's arrow that is clear of the maze and within `frame`.
    fn room_beside(
        placed: &Placed,
        end: End,
        size: Point,
        frame: Frame,
        taken: Option<Frame>,
    ) -> Option<Frame> {
        let Placed { maze, origin, unit, cell, .. } = *placed;
        let side = door(maze, end)?;
        let arrow = origin + side.middle() * unit + side.outward() * (ARROW_MIDDLE * cell);
        // No offset brings a word near a cell that is further away than this.
        let reach = size.x * 2.0 + 4.0 * (cell + size.y);
        let centers = (0..maze.cell_count()).map(|at| origin + maze.center(at) * unit);
        let near: Vec<_> = centers.filter(|&center| (center - arrow).length() < reach).collect();
        let clearance = CLEAR_OF_CELLS * cell + 2.0;
        let is_clear = |spot: &Frame| {
            frame.encloses(spot.from)
                && frame.encloses(spot.to)
                && !spot.grown(CLEAR_OF_ARROW * cell).encloses(arrow)
                && !near.iter().any(|&center| spot.grown(clearance).encloses(center))
                && taken.is_none_or(|taken| !spot.grown(size.x).encloses(taken.at(0.5, 0.5)))
        };
        let around = |middle: Point| Frame { from: middle - size * 0.5, to: middle + size * 0.5 };
        offsets(size, cell).into_iter().map(|offset| around(arrow + offset)).find(is_clear)
    }

    /// Words by the arrows. An end that is a dot gets a key under the maze.
    pub fn label_ends(
        &mut self,
        placed: &Placed,
        words: [&str; 2],
        size: f64,
        frame: Frame,
    ) -> Result<()> {
        let ends = [placed.maze.start(), placed.maze.goal()];
        let are_both_dots = ends.iter().all(|end| end.opening_side().is_none());
        let most = frame.size().x / 3.0;
        // Wrapped openings have their numbers in the cell below the maze.
        let bottom = placed.origin.y + placed.maze.extent().y * placed.unit;
        let key_line = (bottom + 1.6 * size + placed.cell).min(frame.to.y + 0.4 * size);
        // The start's key is at the left, and the goal's at the right.
        let keys = [(placed.start_color, 0.0), (placed.goal_color, 1.0)];
        let mut taken = None;
        for ((end, word), (color, along)) in ends.into_iter().zip(words).zip(keys) {
            let width = (self.fonts.width(word)? * size).min(most);
            taken = Self::room_beside(placed, end, Point::new(width, CAPITAL * size), frame, taken);
            let left = frame.at(along, 0.0).x + size * (1.0 - along) - width * along;
            let key = Point::new(left, key_line);
            let origin = taken.map_or(key, |spot| spot.at(0.0, 1.0));
            self.text(word, (origin, 0.0), (size, most), Color::INK)?;
            if end.opening_side().is_none() {
                let color = if are_both_dots { color } else { Color::INK };
                self.dot(key - Point::new(0.6, 0.36) * size, 0.3 * size, color);
            }
        }
        Ok(())
    }
}
