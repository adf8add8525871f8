//! One replay as it stands, in palette indexes: its tiles if it has them, or else a drawing.

use mazesmith::Recipe;
use mazesmith::replay::{Event, Replay};

use super::image::{Image, check_size};
use super::palette::{Palette, ROUTE, UNCARVED};
use crate::draw::frames::{Ink, is_carved, tile_frame};
use crate::draw::maze_scene::Canvas;
use crate::draw::scene::Scene;
use crate::draw::style::Style;
use crate::support::error::Result;

/// By default a panel is about this many pixels across, so that two fit side by side on a screen.
const DRAWN_SPAN: f64 = 560.0;
const TILED_SPAN: usize = 480;

/// The route to draw on the last frame.
fn route(replay: &Replay, style: &Style) -> Option<Vec<usize>> {
    if !replay.is_finished() {
        return None;
    }
    match replay.attempt() {
        Some(attempt) => attempt.route.clone(),
        None => style.route(replay.maze()),
    }
}

fn scene(replay: &Replay, style: &Style) -> Result<Scene> {
    let route = route(replay, style);
    if is_carved(replay) {
        return Scene::of(replay.maze(), route.as_deref(), style);
    }
    let weaves = || replay.events().iter().rev().any(|event| matches!(event, Event::Cross { .. }));
    let is_woven = !replay.maze().crossings().is_empty() || weaves();
    let mut canvas = Canvas::with_weave(replay.maze(), style, is_woven);
    let colors = Ink::ALL.map(|ink| if ink == Ink::Wall { UNCARVED } else { ink.color(style) });
    canvas.fill_cells("progress", &colors, |cell| Some(Ink::of(replay, cell) as usize));
    canvas.walls();
    canvas.route(&route.unwrap_or_default());
    Ok(canvas.scene)
}

fn drawn_panel(replay: &Replay, style: &Style, palette: &Palette) -> Result<Image> {
    let extent = replay.maze().extent();
    let fitting = (DRAWN_SPAN / extent.x.max(extent.y)).clamp(4.0, 32.0) as u32;
    let style = Style { cell_size: style.cell_size.or(Some(fitting)), ..style.clone() };
    Image::of(&scene(replay, &style)?, palette)
}

/// The pixels across a tile at an even place, where walls are, and across one at an odd place.
fn tile_sizes(longer_side: usize, style: &Style) -> [usize; 2] {
    let chosen = style.tile_size.or(style.cell_size.map(|cell| cell / 2));
    let tile = chosen.map_or((TILED_SPAN / longer_side).clamp(1, 16), |tile| tile as usize);
    let Some(wall) = style.wall_width.map(|wall| wall as usize) else { return [tile, tile] };
    let cell = style.cell_size.map_or(2 * tile.max(wall), |cell| cell as usize);
    [wall, cell - wall]
}

fn tiled_panel(replay: &Replay, frame: &[Vec<Ink>], style: &Style) -> Result<Image> {
    let indexes = |row: &Vec<Ink>| row.iter().map(|&ink| ink as u8).collect();
    let mut tiles: Vec<Vec<u8>> = frame.iter().map(indexes).collect();
    if let Some(route) = route(replay, style) {
        replay.maze().trace_tiles(&route, |x, y| tiles[y][x] = ROUTE);
    }
    let (columns, rows) = (tiles[0].len(), tiles.len());
    let sizes = tile_sizes(columns.max(rows), style);
    let length = |tiles: usize| tiles.div_ceil(2) * sizes[0] + tiles / 2 * sizes[1];
    check_size(length(columns), length(rows))?;

    let mut pixels = Vec::new();
    for (y, row) in tiles.into_iter().enumerate() {
        let widened = |(x, index): (usize, u8)| std::iter::repeat_n(index, sizes[x % 2]);
        let line: Vec<_> = row.into_iter().enumerate().flat_map(widened).collect();
        pixels.extend(line.repeat(sizes[y % 2]));
    }
    Ok(Image { width: length(columns), pixels })
}

pub(super) fn is_tiled(replay: &Replay, style: &Style) -> bool {
    let is_plain = style.beyond_tiles().or(style.end_color()).is_none();
    is_plain
        && replay.maze().origin().is_none_or(Recipe::has_picture)
        && replay.maze().has_picture()
}

pub(super) fn panel(replay: &Replay, style: &Style, palette: &Palette) -> Result<Image> {
    match is_tiled(replay, style).then(|| tile_frame(replay)).flatten() {
        Some(frame) => tiled_panel(replay, &frame, style),
        None => drawn_panel(replay, style, palette),
    }
}
