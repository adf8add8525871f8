//! From a recipe to a maze: lay out the grid, carve it, refine it, place the ends.

use crate::generate::carve::rows::{self, RowCarver};
use crate::generate::carve::{self, Compass, Nobody, Sink, block};
use crate::generate::refine::{self, across, ends};
use crate::generate::{chunks, labyrinth, reveal, scatter, tuned};
use crate::grid::{EAST, Layout, Square, Topology, WEST};
use crate::maze::origin::{Made, Origin};
use crate::maze::{End, Maze};
use crate::recipe::algorithm::Method;
use crate::recipe::{Algorithm, Recipe};
use crate::support::bits::Bits;
use crate::support::error::Result;
use crate::support::message::Message;
use crate::support::random::{Key, Stage};

impl Recipe {
    /// Makes the maze.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the options cannot work together, or no maze is found that meets
    ///   them.
    /// - `ErrorKind::TooLarge` if the maze is beyond a limit, or would not fit in memory.
    pub fn generate(&self) -> Result<Maze> {
        self.check_fits(0)?;
        self.build(None::<&mut Nobody>)
    }

    /// With an observer, the readable carver runs and reports to it. Without one, a fast carver may
    /// run.
    pub(crate) fn build(&self, observer: Option<&mut impl Sink>) -> Result<Maze> {
        match self.first_rule() {
            Some(_) => self.build_with_rules(observer),
            None => self.build_plain(observer).map(|maze| self.filled_with_rock(maze)),
        }
    }

    /// The maze before it is given any rules or rock.
    pub(super) fn build_plain(&self, observer: Option<&mut impl Sink>) -> Result<Maze> {
        let mut maze = if self.algorithm.method() == Method::RouteFirst {
            let (layout, warning) = self.layout()?;
            let mut maze = self.design(layout, observer)?;
            maze.warnings.splice(..0, warning);
            maze
        } else if self.difficulty.is_none() && self.min_length == 0 {
            self.build_once(observer)?
        } else {
            let (maze, attempt) = match self.difficulty {
                Some(level) => self.search(level)?,
                None => self.search_for_length()?,
            };
            if observer.is_some() {
                Self { attempt, ..self.clone() }.build_once(observer)?;
            }
            maze
        };
        if maze.start.cell == maze.goal().cell && maze.cell_count() > 1 {
            maze.warnings.push(ends::coinciding(&maze));
        }
        Ok(maze)
    }

    pub(crate) fn build_once(&self, observer: Option<&mut impl Sink>) -> Result<Maze> {
        let (layout, warning) = self.layout()?;
        self.finished(self.carved(layout, observer)?, warning)
    }

    pub(crate) fn carved(&self, layout: Layout, observer: Option<&mut impl Sink>) -> Result<Maze> {
        Ok(match (&self.reveal, layout) {
            (Some(picture), Layout::Square(grid)) => reveal::carve(self, picture, grid)?,
            _ if self.algorithm == Algorithm::Scatter => scatter::maze(self)?,
            (_, layout) if self.labyrinth => labyrinth::carve(self, layout)?,
            (_, layout) => self.carve(layout, self.key(Stage::Carve), observer),
        })
    }

    /// Refines a carved maze, and places its ends.
    pub(crate) fn finished(&self, mut maze: Maze, warning: Option<Message>) -> Result<Maze> {
        refine::apply(self, &mut maze)?;
        if !self.labyrinth && self.algorithm != Algorithm::Scatter {
            ends::place(self, &mut maze)?;
        }
        maze.warnings.extend(warning);
        self.sign(&mut maze);
        Ok(maze)
    }

    /// Records that this recipe made the maze.
    #[inline]
    pub(super) fn sign(&self, maze: &mut Maze) {
        let made = Made { ends: Some([maze.start, maze.goal()]), ..Made::default() };
        let recipe = Self { attempt: 0, carving: 0, ..self.clone() };
        maze.origin = Some(Origin::new(recipe, Some(made)));
    }

    /// A perfect maze with its default ends.
    fn carve<S: Sink>(&self, layout: Layout, key: Key, observer: Option<&mut S>) -> Maze {
        let observer = if S::IS_HEARD { observer } else { None };
        let maze = |open, entrance, exit| {
            Maze::new(layout.clone(), open, End::opening(entrance, WEST), End::opening(exit, EAST))
        };
        match layout {
            Layout::Tiles(tiles) => {
                let tidy = self.algorithm.method() == Method::Tiles { tidy: true };
                let mut open = match observer {
                    Some(observer) => block::carve(tiles, tidy, &mut key.rng(), observer),
                    None => tuned::block::carve(tiles, tidy, &mut key.rng()),
                };
                let (entrance, exit) = block::open_border(tiles, &mut open);
                maze(open, entrance, exit)
            }
            Layout::Square(grid) => {
                let open = match observer {
                    Some(observer) => match self.chunk {
                        Some(side) => chunks::observe(self, side, grid, observer),
                        None => carve::square(self, grid, key, observer),
                    },
                    None => self.carve_fast(grid, key),
                };
                maze(open, 0, grid.cell_count() - 1)
            }
            Layout::Graph(ref graph) => {
                let open = match observer {
                    Some(observer) => carve::graph(self, graph, key, observer),
                    None => tuned::graph(self, graph, key)
                        .unwrap_or_else(|| carve::graph(self, graph, key, &mut |_| ())),
                };
                let mut maze = maze(open, 0, 0);
                let across = self.is_crossed().then(|| across::ends(&maze, graph)).flatten();
                (maze.start, maze.goals[0]) =
                    across.unwrap_or_else(|| ends::default_ends(&maze, graph));
                maze
            }
        }
    }

    pub(crate) fn carve_fast(&self, grid: Square, key: Key) -> Bits {
        let tuned = match self.row_carver(grid) {
            Some(carver) => Some(rows::collect(grid, carver)),
            None => tuned::cells(self, grid, key),
        };
        tuned.unwrap_or_else(|| carve::square(self, grid, key, &mut |_| ()))
    }

    /// The maze row by row, if it can be carved in that way.
    pub(crate) fn row_carver(&self, grid: Square) -> Option<RowCarver> {
        if let Some(side) = self.chunk {
            return Some(chunks::rows(self, side, 0..grid.width as u64, 0..grid.height as u64));
        }
        let Method::Rows(algorithm) = self.algorithm.method() else { return None };
        Some(rows::carver(algorithm, Compass::new(self.bias), grid, self.key(Stage::Carve)))
    }
}
