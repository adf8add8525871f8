//! Routes and distances.

pub(crate) mod barriers;
mod best_first;
mod breadth_first;
mod chokepoints;
mod costs;
mod jump_points;
mod router;
mod steps;
mod tuned;
pub(crate) mod walk;
mod walkers;

pub use router::Router;
pub use steps::Moves;

use jump_points::JumpPoints;
use tuned::Search;

use crate::grid::Layout;
use crate::maze::Maze;
use crate::maze::network::{Cells, with_network};
use crate::refuse;
use crate::support::bits::Bits;
use crate::support::error::Result;
use crate::support::memory::ensure_memory;
use crate::support::named::Named;

pub(crate) use best_first::{Guide, search};

/// The distance of a cell that cannot be reached.
pub const UNREACHABLE: u32 = u32::MAX;

crate::named_enum! {
    /// A way to look for a route.
    #[derive(Default)]
    Solver, "solver" {
        #[default]
        BreadthFirst = "breadth-first" | "bfs" | "breadth-first-search":
            "Spreads evenly from the start; finds a shortest route",
        AStar = "a-star" | "a*" | "astar": "Spreads toward the goal first; finds a shortest route",
        Greedy = "greedy" | "best-first" | "greedy-best-first":
            "Always goes on from the place that looks nearest the goal",
        DepthFirst = "depth-first" | "dfs" | "depth-first-search":
            "Follows each branch to its end before trying the next",
        DeadEndFilling = "dead-end-filling" | "dead-end-filler":
            "Fills in every dead end, then searches what is left",
        Tremaux = "tremaux" | "trémaux": "Walks and marks passages, and takes none more than twice",
        WallFollower = "wall-follower" | "right-hand" | "right-hand-rule":
            "Keeps its right hand on the wall",
    }
}

impl Solver {
    /// Whether its route is sure to be a shortest one.
    pub fn finds_shortest(self) -> bool {
        match self {
            Self::BreadthFirst | Self::AStar | Self::DeadEndFilling => true,
            Self::Greedy | Self::DepthFirst | Self::Tremaux | Self::WallFollower => false,
        }
    }

    fn takes_diagonals(self) -> bool {
        match self {
            Self::BreadthFirst | Self::AStar | Self::Greedy => true,
            Self::DepthFirst | Self::DeadEndFilling | Self::Tremaux | Self::WallFollower => false,
        }
    }
}

/// What a [`Solver`] did.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Attempt {
    /// The route that it found, both ends included.
    pub route: Option<Vec<usize>>,
    /// How many different places it visited.
    pub visited: usize,
    /// Whether it stopped because it was going in circles. If so, a route may still exist.
    pub circled: bool,
}

impl Maze {
    /// A shortest route from the start to the nearest goal, both included, if there is one.
    ///
    /// Takes time linear in the cells, and a byte for each. If the maze has [rules](Self::rules),
    /// this is a shortest walk that obeys them, and it may visit a cell more than once.
    pub fn solve(&self) -> Option<Vec<usize>> {
        match self.rules().changes_route() {
            true => walk::walk(self, self.rules()),
            false => self.direct_route(),
        }
    }

    /// The same, but ignoring any [rules](Self::rules).
    pub fn direct_route(&self) -> Option<Vec<usize>> {
        self.route_to_nearest(self.start.cell, &self.goal_cells())
    }

    /// A shortest route between two cells, both included, if there is one.
    ///
    /// Takes time linear in the cells. To steer many movers to one cell, take its
    /// [`distances`](Self::distances) once.
    ///
    /// ```
    /// let maze = mazesmith::Recipe::default().with_size((4, 1)).generate()?;
    /// assert_eq!(maze.route(3, 1), Some(vec![3, 2, 1]));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    #[track_caller]
    pub fn route(&self, from: usize, to: usize) -> Option<Vec<usize>> {
        let are_open = self.is_open(from) & self.is_open(to);
        are_open.then(|| self.route_to_nearest(from, &[to]))?
    }

    pub(crate) fn goal_cells(&self) -> Vec<usize> {
        self.goals.iter().map(|goal| goal.cell).collect()
    }

    pub(crate) fn route_to_nearest(&self, start: usize, goals: &[usize]) -> Option<Vec<usize>> {
        match &self.layout {
            Layout::Square(grid) => Search::of_cells(*grid, &self.open).route(start, goals),
            Layout::Tiles(grid) => Search::of_tiles(*grid, &self.open).route(start, goals),
            Layout::Graph(graph) => {
                breadth_first::route(&Cells(&**graph, &self.open), start, goals)
            }
        }
    }

    /// Like [`solve`](Self::solve), with diagonal moves if they are asked for.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if diagonal moves are asked for, and the maze is not a plain rectangle
    /// of squares, or has locks, items or arrows.
    pub fn solve_with(&self, moves: Moves) -> Result<Option<Vec<usize>>> {
        moves.check(self)?;
        if moves == Moves::Eight && self.rules().changes_route() {
            refuse!("a maze with locks, items or arrows has no diagonal moves");
        }
        Ok(match (&self.layout, &self.goals[..]) {
            _ if moves == Moves::Four => self.solve(),
            (Layout::Tiles(tiles), [goal]) => {
                JumpPoints::new(*tiles, &self.open).route(self.start.cell, goal.cell)
            }
            _ => search(self, moves, Guide::AStar, self.start.cell, &self.goal_cells(), |_| true),
        })
    }

    /// Runs a solver, and calls `visit` with each place as the solver reaches it.
    ///
    /// ```
    /// use mazesmith::solve::{Moves, Solver};
    ///
    /// let maze = mazesmith::Recipe::default().generate()?;
    /// let attempt = maze.attempt(Solver::WallFollower, Moves::Four, |_| ())?;
    /// assert_eq!(attempt.route, maze.solve());
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the maze has locks, items or arrows, or diagonal moves are asked
    ///   of a solver or a grid that has none.
    /// - `ErrorKind::TooLarge` if the search would not fit in memory.
    pub fn attempt(
        &self,
        solver: Solver,
        moves: Moves,
        mut visit: impl FnMut(usize),
    ) -> Result<Attempt> {
        moves.check(self)?;
        if self.rules().changes_route() {
            refuse!("{solver} would ignore this maze's locks, items or arrows; name no solver");
        }
        if moves == Moves::Eight && !solver.takes_diagonals() {
            refuse!(
                "{solver} cannot move diagonally; use one of {}",
                Solver::list(Solver::takes_diagonals)
            );
        }
        let count = self.cell_count();
        /// The way back from each place, and the queue or the route.
        const BYTES_PER_PLACE: u64 = 16;
        ensure_memory(BYTES_PER_PLACE * count as u64, || format!("running {solver}"))?;
        let mut seen = Bits::new(count);
        let start = self.start.cell;
        let goals = self.goal_cells();
        let visit = &mut |place| {
            seen.set(place);
            visit(place);
            true
        };
        let route = match solver {
            Solver::BreadthFirst => search(self, moves, Guide::None, start, &goals, visit),
            Solver::AStar => search(self, moves, Guide::AStar, start, &goals, visit),
            Solver::Greedy => search(self, moves, Guide::Greedy, start, &goals, visit),
            Solver::DepthFirst => walkers::depth_first(self, false, visit),
            Solver::Tremaux => walkers::depth_first(self, true, visit),
            Solver::DeadEndFilling => walkers::fill_dead_ends(self, visit),
            Solver::WallFollower => walkers::follow_wall(self, visit),
        };
        let circled = route.is_none() && solver == Solver::WallFollower;
        Ok(Attempt { route, visited: seen.count_ones(), circled })
    }

    /// The length of a route: 1 for each step, or the square root of 2 for a diagonal one.
    pub fn length(&self, route: &[usize]) -> f64 {
        route.iter().for_each(|&cell| self.check_cell(cell));
        let diagonals =
            route.windows(2).filter(|step| steps::is_diagonal(self, step[0], step[1])).count();
        (route.len().saturating_sub(1) - diagonals) as f64
            + diagonals as f64 * std::f64::consts::SQRT_2
    }

    /// The number of steps from a cell to every cell, or [`UNREACHABLE`]. Nothing can be reached
    /// from inside a wall.
    #[track_caller]
    pub fn distances(&self, from: usize) -> Vec<u32> {
        if !self.is_open(from) {
            return vec![UNREACHABLE; self.cell_count()];
        }
        with_network!(self, |network| breadth_first::distances(network, from))
    }
}
