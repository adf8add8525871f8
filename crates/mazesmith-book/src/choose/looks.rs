//! The walls, ground, pictures and caption of a puzzle in a book by ages.

use mazesmith::{Grid, Maze, Named, Result};
use mazesmith_draw::style::length::MM;
use mazesmith_draw::style::options::{FILL, WALLS};
use mazesmith_draw::walls::style::WallStyle;

use super::slots::Slot;
use crate::Book;
use crate::contents::Puzzle;
use crate::words::labels::Word;

/// A path takes about half of its cell. In narrower cells than these it has no room for a pencil,
/// or for a key, a star or an arrow.
const CELL_FOR_PATHS: f64 = 6.2 * MM;
const CELL_FOR_MARKED_PATHS: f64 = 8.2 * MM;

/// About how wide a maze's cells are printed.
fn cell_width(maze: &Maze, slot: &Slot) -> f64 {
    let extent = maze.floor_extent();
    let height = (extent.y + 2.0) * maze.floors() as f64;
    (slot.room.x / (extent.x + 2.0)).min(slot.room.y / height)
}

/// Children get paths wherever they fit. Others get them in every second puzzle, on the grids that
/// they suit.
fn walls(maze: &Maze, slot: &Slot) -> Option<WallStyle> {
    let is_marked = maze.rules().changes_route() || !maze.crossings().is_empty();
    let least = if is_marked { CELL_FOR_MARKED_PATHS } else { CELL_FOR_PATHS };
    let is_angular = matches!(slot.grid, Grid::Triangle | Grid::Octagon);
    let wants_paths = slot.is_child || slot.number % 2 == 1 && !is_angular;
    match slot.grid {
        _ if wants_paths && cell_width(maze, slot) >= least => Some(WallStyle::Paths),
        Grid::Voronoi => Some(WallStyle::Curved),
        _ => slot.is_child.then_some(WallStyle::Round),
    }
}

impl Book {
    /// Gives a puzzle what the book's style leaves open.
    pub(super) fn illustrate(&self, puzzle: &mut Puzzle, slot: &Slot) -> Result<()> {
        let own = &self.style;
        let is_open = own.walls.is_none() && own.portrait.is_none();
        if let Some(walls) = walls(&puzzle.maze, slot).filter(|_| is_open) {
            puzzle.set_style(WALLS, walls.name())?;
        }
        if own.fill.is_none() && puzzle.style.walls == Some(WallStyle::Paths) {
            let grounds = &self.theme().data().grounds;
            let first = (self.recipe.seed() % grounds.len() as u64) as usize;
            let ground = grounds[(first + slot.number) % grounds.len()];
            puzzle.set_style(FILL, &ground.0.to_string())?;
        }
        if let Some(story) = slot.story {
            let has_own_pictures = own.start_icon.is_some() || own.goal_icon.is_some();
            if !has_own_pictures {
                puzzle.tell(story)?;
            }
            let is_told = !has_own_pictures && self.labels.own(Word::Caption).is_none();
            puzzle.caption = (!is_told).then(|| self.labels.get(Word::Caption).into());
        }
        Ok(())
    }
}
