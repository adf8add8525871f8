//! What a book's user should know: options that had no effect, and puzzles that fell short.

use std::collections::HashSet;

use super::puzzles::Puzzle;
use super::{Book, Shape};
use crate::draw::paper::MM;
use crate::support::mentions::{COUNT, GRID, PAPER, PER_PAGE, PLAIN, SIZE};

/// A narrower corridor than this, in millimetres, is hard to draw in.
const PENCIL: f64 = 3.0;

impl Book {
    fn unused_options(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        let count = self.count;
        let turn = self.turn();
        if self.plain > 0 && self.shapes.is_empty() {
            warnings.push(format!("{PLAIN} has no effect without an outline or a picture"));
        }
        let left_out = turn.iter().skip(count).filter(|shape| !matches!(shape, Shape::Plain));
        if let left_out @ 1.. = left_out.count() {
            warnings.push(format!(
                "{} leaves out the last {left_out} of the {} outlines; {} would show them all",
                COUNT.with(&count.to_string()),
                self.shapes.len(),
                COUNT.with(&turn.len().to_string()),
            ));
        }
        let mut shown: HashSet<_> = (0..count).map(|number| self.kind(number).1).collect();
        let unused = self.grids.iter().filter(|&&grid| shown.insert(grid));
        let unused: Vec<_> = unused.map(ToString::to_string).collect();
        if !unused.is_empty() {
            warnings.push(format!(
                "no puzzle has {}; {} would show every grid",
                GRID.with(&unused.join(",")),
                COUNT.with(&(turn.len() * self.grids.len()).to_string()),
            ));
        }
        warnings
    }

    /// Each distinct warning once. `narrowest` is the narrowest corridor's width, in points.
    pub(super) fn warnings(&self, puzzles: &[Puzzle], narrowest: f64) -> Vec<String> {
        let mut warnings = self.unused_options();
        for maze in puzzles.iter().map(|puzzle| &puzzle.maze) {
            warnings.extend(maze.recipe().into_iter().flat_map(|recipe| recipe.warnings()));
            warnings.extend_from_slice(maze.warnings());
        }
        let mut seen = HashSet::new();
        warnings.retain(|warning| seen.insert(warning.clone()));

        let strays = puzzles.iter().filter(|puzzle| !puzzle.is_as_planned).count();
        if strays > 0 {
            warnings.push(format!(
                "{strays} of the puzzles could not be given the level asked for; their stars show \
                 the level that they measure"
            ));
        }
        let narrowest = narrowest / MM;
        if narrowest < PENCIL {
            warnings.push(format!(
                "the narrowest corridors are {narrowest:.1} mm, and a pencil needs about {PENCIL} \
                 mm; choose a smaller {SIZE} or {PER_PAGE}, or larger {PAPER}"
            ));
        }
        warnings
    }
}
