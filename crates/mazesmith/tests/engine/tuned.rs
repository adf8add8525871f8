//! The tuned carvers make the same mazes as the readable ones, which a replay always runs.

use crate::common::*;
use mazesmith::replay::Replay;
use mazesmith::{Algorithm, Named, Recipe};
use proptest::prelude::*;

fn assert_twins_agree(recipe: &Recipe) {
    let mut replay = Replay::record(recipe).unwrap();
    replay.seek(usize::MAX);
    assert!(replay.maze() == &recipe.generate().unwrap(), "{recipe}");
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn at_any_small_size(width in 1..140_u32, height in 1..14_u32, flip: bool, seed: u64) {
        let size = if flip { (height, width) } else { (width, height) };
        for &algorithm in Algorithm::ALL {
            assert_twins_agree(&Recipe::new(algorithm).with_size(size).with_seed(seed));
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
fn at_a_size_where_the_field_is_freed_as_it_is_packed() {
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
