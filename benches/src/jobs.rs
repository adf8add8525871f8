//! Work that is timed from the inside, without the start of its process or its set-up.

use std::hint::black_box;
use std::time::{Duration, Instant};

use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;

use crate::baseline;

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    let result = black_box(work());
    let elapsed = started.elapsed();
    drop(result);
    elapsed
}

fn mazeir(side: usize, seed: u64) -> Orthogonal {
    let mut maze = Orthogonal::new(side, side);
    maze.depth_first_with_seed((u128::from(seed) + 1).to_le_bytes());
    maze
}

pub fn run(name: &str, side: usize) -> Duration {
    match name {
        "Mazeir" => timed(|| mazeir(side, 1)),
        "plain block" => timed(|| baseline::run(baseline::block, side)),
        "plain lattice" => timed(|| baseline::run(baseline::lattice, side)),
        _ => panic!("no job is called {name}"),
    }
}
