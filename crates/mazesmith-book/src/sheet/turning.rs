//! Whether a set of worksheets is printed upright or sideways. Lengths are in points.

use mazesmith::geometry::Point;
use mazesmith::{Quiz, Recipe};

use crate::Book;
use crate::contents::Puzzle;

/// What margins and arrows take of a sheet's width, and those and its headings of its height, as
/// shares of its shorter side.
const BESIDE_MAZE: Point = Point::new(0.22, 0.38);

/// The factor by which something of this size fills the room.
pub(crate) fn fit(size: Point, room: Point) -> f64 {
    (room.x / size.x).min(room.y / size.y)
}

impl Book {
    /// About the room that each maze of a set has, and whether its sheets are turned for that. They
    /// are if mazes of these sizes gain more than they lose.
    pub(crate) fn sheet_room(&self, sizes: impl Iterator<Item = Point>) -> (Point, bool) {
        let paper = self.paper.size();
        let beside = BESIDE_MAZE * paper.x.min(paper.y);
        let upright = paper - beside;
        let sideways = Point::new(paper.y, paper.x) - beside;
        let gain = |size: Point| {
            let [before, after] = [upright, sideways].map(|room| fit(size, room));
            // A long name has the finest cells, so its size matters most.
            (after - before) / after.max(before) * size.x / size.y
        };
        let is_loose = self.are_worksheets && self.per_page == 1 && self.press.is_none();
        match is_loose && paper.x < paper.y && sizes.map(gain).sum::<f64>() > 0.0 {
            true => (sideways, true),
            false => (upright * (1.0 / (self.per_page as f64).sqrt()), false),
        }
    }

    /// The size of every page. A pile that mixed the two ways would be hard to copy and hand out.
    pub(crate) fn page_size(&self, puzzles: &[Puzzle]) -> Point {
        // A list of questions needs the height of an upright page.
        let has_list = |puzzle: &Puzzle| {
            let cards = puzzle.maze.origin().and_then(Recipe::quiz).map(Quiz::cards);
            cards.is_some_and(|cards| !cards.is_empty())
        };
        let (_, is_turned) = self.sheet_room(puzzles.iter().map(|one| one.maze.floor_extent()));
        let Point { x, y } = self.paper.size();
        match is_turned && !puzzles.iter().any(has_list) {
            true => Point::new(y, x),
            false => Point::new(x, y),
        }
    }
}
