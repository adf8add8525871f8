//! A GIF's speed, transparency and captions, and the words of a comparison.

use mazesmith::measure::Comparison;
use mazesmith::replay::Replay;
use mazesmith::{Algorithm, Grid, Recipe};
use mazesmith_formats::animation::{Ink, tile_frame, write_gif};
use mazesmith_formats::{Style, report};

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
        let warnings =
            write_gif(&mut replays, &style(&[("tile-size", "1")]), Some(speed), &mut bytes);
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
    let warnings = write_gif(&mut replays, &tiny, Some(1), &mut Vec::new()).unwrap();
    assert!(warnings[0].to_string().contains("at --speed 1 it jumps"), "{warnings:?}");
    assert!(write_gif(&mut replays, &tiny, Some(0), &mut Vec::new()).is_err());
}

#[test]
fn a_transparent_gif_is_clear_in_every_frame_where_a_plain_one_is_white() {
    let draw = |grid, style: &Style| {
        let mut bytes = Vec::new();
        let recipe = Recipe::default().with_size(3).with_grid(grid);
        write_gif(&mut replay(recipe), style, None, &mut bytes).unwrap();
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

#[test]
fn carvings_side_by_side_have_names_a_running_count_and_a_key() {
    const WIDTH: usize = 2 * 200 + 3 * 16;
    let draw = |first| {
        let record = |one| Replay::record(&Recipe::new(one).with_size(3)).unwrap();
        let mut replays = [first, Algorithm::Lattice].map(record);
        let mut bytes = Vec::new();
        write_gif(&mut replays, &style(&[("tile-size", "1")]), None, &mut bytes).unwrap();
        frames(&bytes).into_iter().map(|frame| frame.0).collect::<Vec<_>>()
    };
    let band = |frame: &[[u8; 4]], top: usize| frame[top * WIDTH..][..24 * WIDTH].to_vec();
    let [block, prim] = [Algorithm::Block, Algorithm::Prim].map(draw);
    let [name, count, key] = [16, 40, 64 + 7 + 16];
    assert_ne!(band(&block[0], name), band(&prim[0], name));
    for [before, after] in block.array_windows() {
        assert_eq!(band(before, name), band(after, name));
        assert_ne!(band(before, count), band(after, count));
    }
    for ink in [Ink::Head, Ink::Backtracking, Ink::Trail] {
        assert!(band(&block[0], key).contains(&ink.color(&Style::default()).rgba()), "{ink:?}");
    }
}

#[test]
fn a_comparison_explains_each_carver_once_and_what_an_island_is() {
    let algorithms = [Algorithm::Block, Algorithm::Lattice, Algorithm::Block, Algorithm::Prim];
    let comparison = Comparison::run(&Recipe::default(), &algorithms, 2).unwrap();
    let (mut text, mut page) = (Vec::new(), Vec::new());
    report::write_text(&comparison, 60, &mut text).unwrap();
    report::write_html(&comparison, &mut page).unwrap();
    let data = report::to_json(&comparison).to_string().into_bytes();
    for written in [text, page, data].map(|bytes| String::from_utf8(bytes).unwrap()) {
        for words in ["block carves one", "lattice carves two", "prim: Joins", "A wall island is"] {
            assert_eq!(written.matches(words).count(), 1, "{words}");
        }
    }
}

#[test]
fn a_frame_that_is_drawn_in_parts_looks_like_one_that_is_drawn_whole() {
    /// Smoothing may round a pixel to the next shade, but never halfway from floor to wall.
    const FAR: u8 = 112;
    for (grid, walls) in [(Grid::Hex, "sharp"), (Grid::Square, "round"), (Grid::Square, "paths")] {
        let style = style(&[("walls", walls), ("cell-size", "12")]);
        let from_step = |step: usize| {
            let mut replays = replay(Recipe::default().with_size(6).with_grid(grid).with_seed(1));
            (0..step).for_each(|_| replays[0].advance());
            let mut bytes = Vec::new();
            write_gif(&mut replays, &style, None, &mut bytes).unwrap();
            frames(&bytes)
        };
        let all = from_step(0);
        let step = all.len() - 3;
        let (in_parts, whole) = (&all[step].0, &from_step(step)[0].0);
        assert_ne!(in_parts, &all[0].0);
        let channels = in_parts.as_flattened().iter().zip(whole.as_flattened());
        let worst = channels.map(|(one, other)| one.abs_diff(*other)).max();
        assert!(worst < Some(FAR), "{grid:?} with {walls} walls is {worst:?} out");
    }
}
