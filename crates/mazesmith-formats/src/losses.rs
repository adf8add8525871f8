//! What a format cannot keep of a maze.

use mazesmith::{End, Maze};

use crate::Format;
use crate::read::convention;
use crate::write::micromouse::on_cells;

impl Format {
    /// What would be lost by writing the maze in this format, apart from its recipe.
    pub fn losses(self, maze: &Maze) -> Vec<String> {
        let cells = self.lists_walls().then(|| on_cells(maze, self).ok()).flatten();
        let is_conventional = |cells: &Maze| {
            let (start, goals) = convention(cells.size());
            cells.ends().map(End::cell).eq([start].into_iter().chain(goals).map(End::cell))
        };
        let losses = [
            (
                matches!(self, Self::Pbm | Self::Npy | Self::MovingAi)
                    && maze.has_picture()
                    && maze.needs_marks(),
                "has no marks, so the start and the goal are lost",
            ),
            (
                self != Self::Micromouse
                    && cells.as_deref().is_some_and(|cells| !is_conventional(cells)),
                "always runs from the bottom-left to the centre, so the start and the goal are lost",
            ),
            (
                cells
                    .as_deref()
                    .is_some_and(|cells| cells.ends().any(|end| end.opening_side().is_some())),
                "has a closed border, so the openings are walled up",
            ),
            (
                self.lists_walls() && maze.is_masked(),
                "has no mask, so what is outside it becomes sealed cells",
            ),
            (
                self == Self::Graph
                    && maze.wrap().is_some()
                    && maze.size().0.min(maze.size().1) <= 2,
                "does not say which way round a wrap two cells wide a passage goes",
            ),
            (
                maze.wrap().is_some() && !self.shows_any_grid(),
                "has no wrap, so opposite borders are no longer joined",
            ),
        ];
        losses.into_iter().filter(|loss| loss.0).map(|loss| format!("{self} {}", loss.1)).collect()
    }
}
