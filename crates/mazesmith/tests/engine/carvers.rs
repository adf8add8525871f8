//! What holds for every maze of the depth-first carvers.

use crate::common::*;
use mazesmith::measure::{Comparison, Metric};
use mazesmith::{Algorithm, Recipe};
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn lattice_is_perfect_with_its_two_openings(
        width in 1..70_usize,
        height in 1..20_usize,
        seed: u64,
    ) {
        let picture = tiles(&maze(&format!("size={width}x{height} seed={seed}")));
        prop_assert_eq!((picture[0].len(), picture.len()), (2 * width + 1, 2 * height + 1));
        prop_assert_eq!(loops_in_picture(&picture), 0);
        prop_assert!(picture[1][0] && picture[2 * height - 1][2 * width]);
        let open = picture.iter().flatten().filter(|&&open| open).count();
        prop_assert_eq!(open, 2 * width * height + 1);
    }

    #[test]
    fn block_is_a_tree_that_cannot_grow(width in 3..80_usize, height in 3..30_usize, seed: u64) {
        let mut picture =
            tiles(&maze(&format!("algorithm=block tiles={width}x{height} seed={seed}")));
        prop_assert_eq!(loops_in_picture(&picture), 0);
        let entrance = picture.iter().position(|row| row[1]).unwrap();
        let exit = picture.iter().rposition(|row| row[width - 2]).unwrap();
        prop_assert!(picture[entrance][0] && picture[exit][width - 1]);
        picture[entrance][0] = false;
        picture[exit][width - 1] = false;
        for (y, row) in picture.iter().enumerate() {
            for (x, &open) in row.iter().enumerate() {
                if x == 0 || y == 0 || x == width - 1 || y == height - 1 {
                    prop_assert!(!open);
                } else if !open {
                    prop_assert_ne!(open_neighbours(&picture, (x, y)).len(), 1);
                }
            }
        }
    }

    #[test]
    fn block_tidy_is_a_tree_without_islands(width in 3..80_u32, height in 3..30_u32, seed: u64) {
        let maze = maze(&format!("algorithm=block-tidy tiles={width}x{height} seed={seed}"));
        prop_assert_eq!(loops_in_picture(&tiles(&maze)), 0);
        prop_assert_eq!(maze.measure().get(Metric::WallIslands), Some(0.0));
        prop_assert_eq!(maze.measure().get(Metric::CornerContacts), Some(0.0));
    }
}

#[test]
fn a_long_thin_maze_does_not_overflow_the_stack() {
    assert_eq!(maze("size=1x200000").solve().unwrap().len(), 200_000);
    assert_eq!(maze("algorithm=block size=200000x1").solve().unwrap().len(), 400_001);
}

#[test]
fn the_figures_match_independent_simulations() {
    let algorithms = [Algorithm::Block, Algorithm::BlockTidy, Algorithm::Lattice];
    let comparison = Comparison::run(&Recipe::default().with_size(50), &algorithms, 40).unwrap();
    for (contender, metric, expected, tolerance) in [
        (0, Metric::OpenShare, 0.592, 0.002),
        (0, Metric::WallIslands, 1645.0, 20.0),
        (0, Metric::SolidWallBlocks, 45.0, 4.0),
        (0, Metric::DeadEnds, 0.165, 0.003),
        (1, Metric::OpenShare, 0.49, 0.006),
        (1, Metric::WallIslands, 0.0, 0.0),
        (2, Metric::OpenShare, 0.510, 0.001),
        (2, Metric::WallIslands, 0.0, 0.0),
        (2, Metric::SolidWallBlocks, 0.0, 0.0),
        (2, Metric::DeadEnds, 0.05, 0.002),
    ] {
        let mean = comparison.contenders()[contender].get(metric).unwrap().mean();
        assert!((mean - expected).abs() <= tolerance, "{} {metric}: {mean}", algorithms[contender]);
    }
}

#[test]
fn the_verdict_claims_only_what_the_figures_show() {
    let verdict =
        |algorithms| Comparison::run(&Recipe::default(), algorithms, 30).unwrap().verdict();
    assert!(verdict(&[Algorithm::Lattice, Algorithm::Block])[0].starts_with("block breaks"));
    let tie = verdict(&[Algorithm::Lattice, Algorithm::Lattice]);
    assert!(tie.len() == 1 && tie[0].contains("no clear difference"), "{tie:?}");
}
