//! The tuned carvers make the same mazes as the readable ones, which a replay always runs.

use crate::common::*;
use mazesmith::replay::Replay;
use mazesmith::{Algorithm, Named, Recipe};
use proptest::prelude::*;

pub fn assert_twins_agree(recipe: &Recipe) {
    let mut replay = Replay::record(recipe).unwrap();
    replay.seek(usize::MAX);
    assert!(replay.maze() == &recipe.generate().unwrap(), "{recipe}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn at_any_small_size(width in 1..140_u32, height in 1..14_u32, flip: bool, seed: u64) {
        let size = if flip { (height, width) } else { (width, height) };
        for &algorithm in Algorithm::ALL.iter().filter(|&&one| one != Algorithm::Scatter) {
            assert_twins_agree(&Recipe::new(algorithm).with_size(size).with_seed(seed));
        }
    }

    #[test]
    fn on_other_grids(seed: u64) {
        for shape in [
            "grid=hex size=9",
            "grid=polar size=5",
            "grid=voronoi size=8x6x2",
            "wrap=torus size=2x7",
        ] {
            for algorithm in ["lattice", "backtracker"] {
                assert_twins_agree(&recipe(&format!("algorithm={algorithm} {shape} seed={seed}")));
            }
        }
    }

    #[test]
    fn block_at_even_sizes_too(width in 3..140_u32, height in 3..20_u32, seed: u64) {
        for algorithm in [Algorithm::Block, Algorithm::BlockTidy] {
            assert_twins_agree(&Recipe::new(algorithm).with_tiles((width, height)).with_seed(seed));
        }
    }
}

#[test]
fn across_bands_and_blocks_and_with_a_bias() {
    for algorithm in ["kruskal", "true-prim", "division", "hunt-and-kill", "prim"] {
        for options in ["size=450x150", "size=1x45000", "size=70x700 bias=vertical:255"] {
            assert_twins_agree(&recipe(&format!("algorithm={algorithm} {options}")));
        }
    }
}

#[test]
fn the_tuned_search_finds_a_shortest_route() {
    for options in
        ["size=1", "size=1x9", "size=64x3", "size=90x70 loops=900", "algorithm=block size=40"]
    {
        for seed in 0..10 {
            let maze = maze(&format!("{options} start=random goal=random seed={seed}"));
            let start = maze.start().cell();
            let goal = maze.goal().cell();
            let route = maze.solve().unwrap();
            assert_eq!(route.len() - 1, distances(start, |cell| maze.exits(cell))[&goal]);
            assert_eq!((route[0], route[route.len() - 1]), (start, goal));
            assert!(route.windows(2).all(|step| maze.exits(step[0]).contains(&step[1])));
        }
    }
}

#[test]
fn at_a_size_where_the_stack_overflows_and_the_field_is_freed_as_it_is_packed() {
    assert_twins_agree(&recipe("size=3x300000"));
}

#[test]
fn stepping_back_equals_stepping_forward() {
    let mut forward = Replay::record(&recipe("size=6x4")).unwrap();
    let mut back = forward.clone();
    forward.seek(30);
    back.seek(70);
    assert_ne!(forward.maze(), back.maze());
    back.seek(30);
    assert_eq!((forward.maze(), forward.trail()), (back.maze(), back.trail()));
}
