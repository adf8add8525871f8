//! Routes on Moving AI's maps, by Mazesmith and by the `pathfinding` crate's A*.

use std::path::PathBuf;

use mazesmith::solve::Moves;
use mazesmith::{End, Maze};
use mazesmith_formats::Reader;

pub const TREE: &str = "maze512-1-0.map";
pub const LOOPS: &str = "maze512-8-0.map";

pub fn path(name: &str) -> Option<PathBuf> {
    Some(PathBuf::from(std::env::var_os("MAZESMITH_CORPUS")?).join("movingai").join(name))
}

pub struct Map {
    pub maze: Maze,
    open: Vec<bool>,
    pub queries: Vec<(usize, usize)>,
}

impl Map {
    pub fn read(name: &str) -> Self {
        let bytes = std::fs::read(path(name).unwrap()).unwrap();
        let maze = Reader::default().read(&bytes).unwrap().maze().clone();
        let scenarios = std::fs::read_to_string(path(&format!("{name}.scen")).unwrap()).unwrap();
        let query = |line: &str| {
            let numbers: Vec<usize> =
                line.split('\t').skip(4).take(4).flat_map(str::parse).collect();
            Some((
                maze.cell_at(*numbers.first()?, numbers[1])?,
                maze.cell_at(numbers[2], numbers[3])?,
            ))
        };
        let queries = scenarios.lines().filter_map(query).collect();
        Self {
            open: (0..maze.cell_count()).map(|tile| maze.is_open(tile)).collect(),
            maze,
            queries,
        }
    }

    /// One query, with nothing prepared for it.
    pub fn ours(&self, (from, to): (usize, usize), moves: Moves) -> Option<Vec<usize>> {
        self.maze
            .clone()
            .with_ends(End::at(from), vec![End::at(to)])
            .unwrap()
            .solve_with(moves)
            .unwrap()
    }

    pub fn a_star(&self, (from, to): (usize, usize), moves: Moves) -> Option<u64> {
        const STEPS: [(i32, i32); 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        const COSTS: [u64; 2] = [100_000, 141_421];
        let (width, height) = (self.maze.size().0 as i32, self.maze.size().1 as i32);
        let is_open = move |x, y| {
            (0..width).contains(&x)
                && (0..height).contains(&y)
                && self.open[(y * width + x) as usize]
        };
        let steps = &STEPS[..if moves == Moves::Eight { 8 } else { 4 }];
        let successors = |&(x, y): &(i32, i32)| {
            let free = steps.iter().filter(move |(dx, dy)| {
                is_open(x + dx, y + dy) && is_open(x + dx, y) && is_open(x, y + dy)
            });
            free.map(move |(dx, dy)| ((x + dx, y + dy), COSTS[usize::from(dx * dy != 0)]))
        };
        let [from, to] = [from, to].map(|tile| (tile as i32 % width, tile as i32 / width));
        let diagonal = if moves == Moves::Eight { COSTS[1] } else { 2 * COSTS[0] };
        let estimate = |&(x, y): &(i32, i32)| {
            let (across, down) = (u64::from(x.abs_diff(to.0)), u64::from(y.abs_diff(to.1)));
            across.abs_diff(down) * COSTS[0] + across.min(down) * diagonal
        };
        pathfinding::prelude::astar(&from, successors, estimate, |&at| at == to)
            .map(|found| found.1)
    }
}
