//! Work that is timed from the inside, without the start of its process or its set-up.

use std::hint::black_box;

use knossos::maze::{Image, OrthogonalMaze, OrthogonalMazeBuilder, RecursiveDivision};
use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;
use mazeir::output::Draw;

use crate::measure::{Sample, timed};
use crate::{baseline, limits, photograph};

fn mazeir(side: usize, seed: u64) -> Orthogonal {
    let mut maze = Orthogonal::new(side, side);
    maze.depth_first_with_seed((u128::from(seed) + 1).to_le_bytes());
    maze
}

fn with_minotaur(side: usize, carve: fn(&mut minotaur::Grid, Option<u64>)) -> minotaur::Grid {
    let mut grid = minotaur::Grid::new(side, side);
    carve(&mut grid, Some(1));
    grid
}

fn knossos(side: usize, seed: u64) -> OrthogonalMaze {
    let builder = OrthogonalMazeBuilder::new().width(side).height(side).seed(Some(seed));
    builder.algorithm(Box::new(RecursiveDivision)).build()
}

fn save_with_knossos(side: usize, number: u64) {
    let style = Image::new().wall(2).passage(8).margin(10);
    knossos(side, number).save(&format!("knossos-{number}.png"), style).unwrap();
}

pub fn mazeir_png_bytes(side: usize) -> usize {
    let mut bytes = Vec::new();
    assert!(mazeir(side, 1).draw(&mut bytes).is_ok());
    bytes.len()
}

pub fn run(name: &str, side: usize) -> Sample {
    match name {
        "Mazeir" => timed(|| mazeir(side, 1)),
        "Mazeir, 100,000 mazes" => {
            timed(|| (0..100_000).for_each(|seed| drop(black_box(mazeir(side, seed)))))
        }
        "Mazeir's PNG writer" => {
            let maze = mazeir(side, 1);
            timed(|| maze.draw(std::io::sink()).is_ok())
        }
        "Mazeir and its PNG writer" => timed(|| mazeir(side, 1).draw(std::io::sink()).is_ok()),
        "minotaur binary tree" => timed(|| with_minotaur(side, minotaur::Grid::binary_tree)),
        "minotaur sidewinder" => timed(|| with_minotaur(side, minotaur::Grid::sidewinder)),
        "knossos" => timed(|| knossos(side, 1)),
        "knossos's PNG" => timed(|| save_with_knossos(side, 1)),
        "knossos's PNGs" => timed(|| (0..1000).for_each(|number| save_with_knossos(side, number))),
        "taking a photograph" => timed(photograph::take),
        "decoding the photograph" => {
            let jpeg = std::fs::read(photograph::path()).unwrap();
            timed(|| image::load_from_memory(&jpeg).unwrap())
        }
        "plain block" => timed(|| baseline::run(baseline::block, side)),
        "plain lattice" => timed(|| baseline::run(baseline::lattice, side)),
        "a dependent step" => timed(|| limits::dependent_steps(side * side)),
        "a visit to a random place" => {
            let mut cells = vec![1; side * side];
            timed(|| limits::random_visits(black_box(&mut cells)))
        }
        "a random bit" => timed(|| limits::random_words(side * side / 64)),
        #[cfg(feature = "library")]
        _ => crate::library::run(name, side),
        #[cfg(not(feature = "library"))]
        _ => panic!("no job is called {name}"),
    }
}
