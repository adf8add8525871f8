//! From a recipe to a maze, with the caller's own algorithm or tiling in place of the recipe's.

use super::{Board, Carver, Tiling, forest, tiling};
use crate::generate::carve::{self, Nobody};
use crate::generate::refine::{self, ends};
use crate::grid::{Grid, Layout, Topology};
use crate::maze::Maze;
use crate::maze::origin::{Made, Origin};
use crate::recipe::options::{
    AREAS, BIAS, CHUNK, DIFFICULTY, GRID, LABYRINTH, MASK, MIN_LENGTH, POLICY, REVEAL, SIZE, WEAVE,
    WRAP,
};
use crate::recipe::{Algorithm, Recipe};
use crate::refuse;
use crate::support::disjoint_sets::DisjointSets;
use crate::support::error::Result;
use crate::support::options::Opt;
use crate::support::random::Stage;

/// The options that control the built-in carvers, or depend on running them again.
const CARVING_OPTIONS: [Opt; 8] =
    [BIAS, POLICY, CHUNK, WEAVE, DIFFICULTY, MIN_LENGTH, REVEAL, LABYRINTH];
/// The options that lay out a grid, or need to know its shape.
const GRID_OPTIONS: [Opt; 10] =
    [MASK, AREAS, WRAP, BIAS, CHUNK, WEAVE, DIFFICULTY, MIN_LENGTH, REVEAL, LABYRINTH];

/// A cell that cannot be reached from cell 0 through the edges that are `passable`.
fn stranded_cell(layout: &Layout, passable: impl Fn(usize) -> bool) -> Option<usize> {
    let mut parts = DisjointSets::new(layout.cell_count());
    for (cell, side, beside) in layout.walls() {
        if passable(layout.edge(cell, side)) {
            parts.join(cell, beside);
        }
    }
    (1..layout.cell_count()).find(|&cell| parts.find(cell) != parts.find(0))
}

impl Recipe {
    /// Makes the maze with [your own algorithm](crate::custom#your-own-algorithm) instead of the
    /// recipe's. The maze saves and loads like any other, but has no recipe.
    ///
    /// # Errors
    ///
    /// Those of [`generate`](Self::generate), any that the carver returns, and:
    ///
    /// - `ErrorKind::Invalid` if the recipe has a bias, a policy, chunks, a weave, a difficulty or
    ///   a picture to reveal, or the carver leaves a cell out of reach.
    pub fn generate_with(&self, carver: impl Carver) -> Result<Maze> {
        self.refuse_options(&CARVING_OPTIONS, "algorithm")?;
        let recipe = self.clone().with_algorithm(Algorithm::default());
        recipe.check_fits(0)?;
        let (layout, warning) = recipe.layout()?;
        let mut maze = recipe.run_carver(layout, carver)?;
        maze.warnings.extend(warning);
        recipe.finish_custom(maze)
    }

    /// Makes the maze on [your own tiling](crate::custom#your-own-tiling). Its grid is
    /// [`Grid::Custom`], and it has no recipe.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the recipe has a size, a grid or another option that lays out
    ///   cells, a bias, a difficulty or an algorithm that needs a rectangle; or the polygons break
    ///   the rules of [`Tiling`].
    /// - `ErrorKind::TooLarge` if the tiling has too many cells, or would not fit in memory.
    pub fn generate_on(&self, tiling: &(impl Tiling + ?Sized)) -> Result<Maze> {
        if self.algorithm == Algorithm::RouteFirst {
            let layout = self.lay_out_tiling(tiling)?;
            let recipe = self.clone().with_grid(Grid::Custom);
            let mut maze = recipe.design(layout, None::<&mut Nobody>)?;
            if let Some(made) = maze.origin.as_mut().and_then(|origin| origin.made.get_mut()) {
                made.ends = None;
            }
            return recipe.give_rules(maze);
        }
        forest::general(self.algorithm)?;
        let mut maze = Maze::walled(self.lay_out_tiling(tiling)?);
        let graph = maze.graph().expect("a tiling is stored as a graph");
        maze.open = carve::graph(self, graph, self.key(Stage::Carve), &mut |_| ());
        self.clone().with_grid(Grid::Custom).finish_custom(maze)
    }

    /// Makes the maze on your own tiling, with your own algorithm.
    ///
    /// # Errors
    ///
    /// As [`generate_on`](Self::generate_on) and [`generate_with`](Self::generate_with).
    pub fn generate_on_with(
        &self,
        tiling: &(impl Tiling + ?Sized),
        carver: impl Carver,
    ) -> Result<Maze> {
        self.refuse_options(&CARVING_OPTIONS, "algorithm")?;
        let recipe = self.clone().with_algorithm(Algorithm::default());
        let maze = recipe.run_carver(recipe.lay_out_tiling(tiling)?, carver)?;
        recipe.with_grid(Grid::Custom).finish_custom(maze)
    }

    fn refuse_options(&self, options: &[Opt], own: &str) -> Result<()> {
        if let Some(option) = options.iter().find(|&&option| self.has(option)) {
            refuse!("{option} does not work with your own {own}; leave it out");
        }
        Ok(())
    }

    fn lay_out_tiling(&self, tiling: &(impl Tiling + ?Sized)) -> Result<Layout> {
        if self.has_size() || ![Grid::default(), Grid::Custom].contains(&self.grid) {
            refuse!("your own tiling decides the {SIZE} and the {GRID}; leave them out");
        }
        self.refuse_options(&GRID_OPTIONS, "tiling")?;
        self.clone().with_grid(Grid::default()).check()?;
        let layout = tiling::lay_out(tiling)?;
        if let Some(cell) = stranded_cell(&layout, |_| true) {
            refuse!("the tiling is not connected: no shared sides lead from cell 0 to cell {cell}");
        }
        Ok(layout)
    }

    fn run_carver(&self, layout: Layout, mut carver: impl Carver) -> Result<Maze> {
        let mut maze = Maze::walled(layout.clone());
        let rng = self.key(Stage::Carve).rng();
        carver.carve(&mut Board { layout: &layout, maze: &mut maze, rng })?;
        if let Some(cell) = stranded_cell(&layout, |edge| maze.open.get(edge)) {
            refuse!(
                "the carver left the maze disconnected: no way leads from cell 0 to cell {cell}"
            );
        }
        Ok(maze)
    }

    /// The recipe stays as the maze's origin, for its grid and its rooms.
    fn finish_custom(self, mut maze: Maze) -> Result<Maze> {
        refine::apply(&self, &mut maze)?;
        ends::place(&self, &mut maze)?;
        if maze.start.cell == maze.goal().cell && maze.cell_count() > 1 {
            maze.warnings.push(ends::coinciding(&maze));
        }
        maze.origin = Some(Origin::new(self.clone(), Some(Made::default())));
        self.give_rules(maze)
    }
}
