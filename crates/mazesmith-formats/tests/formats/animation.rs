//! A GIF's speed and transparency.

use mazesmith::replay::Replay;
use mazesmith::{Grid, Recipe};
use mazesmith_formats::Style;
use mazesmith_formats::animation::{Ink, tile_frame, write_gif, write_gif_at};

use crate::common::{frames, style};

fn replay(recipe: Recipe) -> [Replay; 1] {
    [Replay::record(&recipe).unwrap()]
}

#[test]
fn a_gif_plays_at_the_speed_asked_for() {
    for (size, speed) in [(6, 1), (6, 7), (6, 30), (6, 100), (20, 5), (20, 333)] {
        let mut replays = replay(Recipe::default().with_size(size));
        let steps = replays[0].events().iter().filter(|event| event.is_move()).count() as u64;
        let mut bytes = Vec::new();
        let warnings = write_gif_at(&mut replays, &style(&[("tile-size", "1")]), speed, &mut bytes);
        assert!(warnings.unwrap().is_empty());
        let mut delays: Vec<_> = frames(&bytes).into_iter().map(|(_, delay)| delay).collect();
        delays.pop();
        assert!(delays.len() <= 400 && delays.iter().all(|&delay| delay >= 20));
        // The last frame may show fewer steps than the others.
        let expected = 1000 * steps / u64::from(speed);
        let error = delays.iter().sum::<u64>().abs_diff(expected);
        assert!(error <= delays[0] + 10, "size {size} at {speed} is {error} ms out");
    }
}

#[test]
fn the_border_is_shut_until_its_own_events_open_it() {
    let [mut replay] = replay(Recipe::default().with_size((4, 3)));
    let mut gaps = Vec::new();
    while replay.step().is_some() {
        let frame = tile_frame(&replay).unwrap();
        gaps.push([frame[1][0], frame[5][8]].map(|ink| ink != Ink::Wall));
    }
    gaps.dedup();
    assert_eq!(gaps, [[false, false], [true, false], [true, true]]);
}

#[test]
fn a_speed_that_400_frames_cannot_show_is_warned_of() {
    let mut replays = replay(Recipe::default().with_size(20));
    let tiny = style(&[("tile-size", "1")]);
    let warnings = write_gif_at(&mut replays, &tiny, 1, &mut Vec::new()).unwrap();
    assert!(warnings[0].contains("at `speed=1` it jumps"), "{warnings:?}");
    assert!(write_gif_at(&mut replays, &tiny, 0, &mut Vec::new()).is_err());
}

#[test]
fn a_transparent_gif_is_clear_in_every_frame_where_a_plain_one_is_white() {
    let draw = |grid, style: &Style| {
        let mut bytes = Vec::new();
        let recipe = Recipe::default().with_size(3).with_grid(grid);
        write_gif(&mut replay(recipe), style, &mut bytes).unwrap();
        frames(&bytes)
    };
    for grid in [Grid::Square, Grid::Hex] {
        let plain = draw(grid, &Style::default());
        let clear = draw(grid, &style(&[("background", "transparent")]));
        assert_eq!(plain.len(), clear.len());
        for ((plain, _), (clear, _)) in plain.iter().zip(&clear) {
            for (plain, clear) in plain.iter().zip(clear) {
                assert!(*plain != [255; 4] || clear[3] == 0);
                // A drawing's smoothed edges have to go one way or the other.
                assert!(*plain == [255; 4] || plain == clear || grid == Grid::Hex);
            }
            assert!(clear.contains(&[0x1f, 0x29, 0x37, 255]), "the walls are gone");
        }
    }
}
