//! Changing a finished maze.

use crate::grid::{Layout, Topology};
use crate::maze::{End, Maze};
use crate::refuse;
use crate::support::error::Result;

impl Maze {
    /// Opens or closes the way between two neighbours, in constant time. A maze that this changes
    /// no longer has a [`recipe`](Self::recipe).
    ///
    /// A maze of tiles has no thin walls. There, opening makes both tiles floor, and closing makes
    /// `to` a wall.
    ///
    /// ```
    /// let mut maze = mazesmith::Recipe::default().with_size((3, 1)).generate()?;
    /// maze.set_passage(1, 2, false)?;
    /// assert_eq!(maze.solve(), None);
    /// assert!(maze.set_passage(0, 2, true).is_err());
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if a cell does not exist, the two are not neighbours, or an end or a
    /// [rule](Self::rules) would be inside a wall.
    pub fn set_passage(&mut self, from: usize, to: usize, is_open: bool) -> Result<()> {
        let count = self.cell_count();
        if from.max(to) >= count {
            refuse!("there is no cell {}; the maze has only {count}", from.max(to));
        }
        let Some((side, _)) = self.links(from).find(|&(_, beside)| beside == to) else {
            refuse!("{} and {} are not neighbours", self.name_of(from), self.name_of(to))
        };
        if self.has_passage(from, to) == is_open {
            return Ok(());
        }
        let is_tiled = matches!(self.layout, Layout::Tiles(_));
        let is_lost = |(one, other)| match is_tiled {
            true => one == to || other == to,
            false => (one, other) == (from, to) || (one, other) == (to, from),
        };
        let cells = self.rules().cells().filter(|_| is_tiled).map(|cell| (cell, cell));
        let loses_rule = self.rules().passages().chain(cells).any(is_lost);
        let is_buried =
            |cell| (cell == from || cell == to) && self.has_rock() && self.exits(cell).len() == 1;
        if !is_open && (loses_rule || self.rules().cells().any(is_buried)) {
            refuse!("the way to {} cannot be closed, since a rule needs it", self.name_of(to));
        }
        match (&self.layout, is_open) {
            (Layout::Tiles(_), true) => {
                self.open.set(from);
                self.open.set(to);
            }
            (Layout::Tiles(_), false) if self.ends().any(|end| end.cell == to) => {
                refuse!("{} is an end of the maze, so it cannot become wall", self.name_of(to))
            }
            (Layout::Tiles(_), false) => self.open.clear(to),
            (layout, true) => self.open.set(layout.edge(from, side)),
            // On a narrow wrapped grid, two cells can share two sides.
            (layout, false) => {
                for (side, _) in layout.links(from).filter(|&(_, beside)| beside == to) {
                    self.open.clear(layout.edge(from, side));
                }
            }
        }
        if let Some(origin) = &mut self.origin {
            origin.is_edited = true;
        }
        Ok(())
    }

    /// A cell's position, for a message.
    pub(super) fn name_of(&self, cell: usize) -> String {
        let (x, y) = self.position(cell);
        match self.floors() {
            1 => format!("{x},{y}"),
            _ => format!("{x},{y},{}", self.floor(cell)),
        }
    }

    /// The same maze with a new start and new goals. If they differ from the recipe's, the maze no
    /// longer has a [`recipe`](Self::recipe).
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there is no goal, or an end does not exist, is inside a wall, or
    /// opens through a side that is not on the outline.
    pub fn with_ends(mut self, start: End, goals: Vec<End>) -> Result<Self> {
        if goals.is_empty() {
            refuse!("a maze needs a goal");
        }
        self.start = start;
        self.goals = goals;
        for (number, End { cell, side }) in self.ends().enumerate() {
            let name = if number == 0 { "start" } else { "goal" };
            if cell >= self.cell_count() {
                refuse!("the {name} is place {cell}, and the maze has only {}", self.cell_count());
            }
            let (x, y) = self.position(cell);
            if !self.is_open(cell) {
                refuse!("the {name} {x},{y} is inside a wall");
            }
            let is_inner = |side: usize| {
                self.sides(cell).get(side).is_none_or(|side| side.neighbour.is_some())
            };
            if side.is_some_and(is_inner) {
                refuse!("the {name} {x},{y} opens through a side that is not on the outline");
            }
        }
        Ok(self)
    }
}
