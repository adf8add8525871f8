//! The current state of one replay as an image: tiles if the maze has them, and otherwise a
//! drawing.

use mazesmith::options::WEAVE;
use mazesmith::replay::{Event, Replay};
use mazesmith::{Recipe, Result};
use mazesmith_draw::canvas::film::Film;
use mazesmith_draw::scene::Scene;
use mazesmith_draw::size::proportions::least_cell_pixels;
use mazesmith_draw::style::Style;
use mazesmith_draw::tiles::frames::{Ink, TileFrames, is_carved};

use super::image::{IndexedImage, check_size};
use super::palette::{GifPalette, ROUTE, UNCARVED};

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

fn is_woven(replay: &Replay) -> bool {
    let weaves = || replay.events().iter().rev().any(|event| matches!(event, Event::Cross { .. }));
    let can_weave = replay.maze().origin().is_none_or(|recipe| recipe.has(WEAVE));
    !replay.maze().crossings().is_empty() || (can_weave && weaves())
}

fn film(replay: &Replay, style: &Style) -> Film {
    let colors = Ink::ALL.map(|ink| if ink == Ink::Wall { UNCARVED } else { ink.color(style) });
    Film::new(replay, sized(replay, style), is_woven(replay), colors)
}

fn whole_scene(replay: &Replay, film: &Film) -> Result<Scene> {
    let route = route(replay, film.style());
    match is_carved(replay) {
        true => Scene::of(replay.maze(), route.as_deref(), film.style()),
        false => Ok(film.whole(replay, &route.unwrap_or_default())),
    }
}

/// The style with the size of a drawn panel's cells.
pub(super) fn sized(replay: &Replay, style: &Style) -> Style {
    let extent = replay.maze().extent();
    let fitting = (DRAWN_SPAN / extent.x.max(extent.y)).clamp(4.0, 32.0) as u32;
    let cell = fitting.max(least_cell_pixels(replay.maze(), style, is_woven(replay)));
    Style {
        cell_size: style.cell_size.or(Some(cell.into())),
        title: None,
        has_legend: false,
        ..style.clone()
    }
}

/// The width in pixels of a tile in an even column, where the walls are, and in an odd column.
fn tile_sizes(longer_side: usize, style: &Style) -> [usize; 2] {
    let chosen = style.tile_size.or(style.cell_pixels().map(|cell| cell / 2));
    let tile = chosen.map_or((TILED_SPAN / longer_side).clamp(1, 16), |tile| tile as usize);
    let Some(wall) = style.wall_pixels().map(|wall| wall as usize) else { return [tile, tile] };
    let cell = style.cell_pixels().map_or(2 * tile.max(wall), |cell| cell as usize);
    [wall, cell - wall]
}

fn tiled_panel(replay: &Replay, frames: &TileFrames, style: &Style) -> Result<IndexedImage> {
    let mut tiles = frames.inks(replay);
    let (columns, rows) = (frames.width, tiles.len() / frames.width);
    if let Some(route) = route(replay, style) {
        replay.maze().trace_tiles(&route, |x, y| tiles[y * columns + x] = ROUTE);
    }
    let sizes = tile_sizes(columns.max(rows), style);
    let length = |tiles: usize| tiles.div_ceil(2) * sizes[0] + tiles / 2 * sizes[1];
    let width = length(columns);
    check_size(width, length(rows))?;

    let shown = Vec::from_iter((0..columns).flat_map(|x| std::iter::repeat_n(x, sizes[x % 2])));
    let mut pixels = Vec::with_capacity(width * length(rows));
    let mut line = vec![0; width];
    for (y, row) in tiles.chunks(columns).enumerate() {
        line.iter_mut().zip(&shown).for_each(|(pixel, &x)| *pixel = row[x]);
        (0..sizes[y % 2]).for_each(|_| pixels.extend(&line));
    }
    Ok(IndexedImage { width, pixels })
}

pub(super) fn is_tiled(replay: &Replay, style: &Style) -> bool {
    let is_plain = style.beyond_tiles().or(style.end_color()).is_none();
    is_plain
        && replay.maze().origin().is_none_or(Recipe::has_picture)
        && replay.maze().has_picture()
}

enum Source {
    Tiles(TileFrames),
    Drawing(Box<Film>),
}

impl Source {
    fn whole(&self, replay: &Replay, style: &Style, palette: &GifPalette) -> Result<IndexedImage> {
        match self {
            Self::Tiles(frames) => tiled_panel(replay, frames, style),
            Self::Drawing(film) => IndexedImage::of(&whole_scene(replay, film)?, palette),
        }
    }
}

/// The image of one replay, frame after frame.
pub(super) struct Panel {
    pub image: IndexedImage,
    source: Source,
    is_finished: bool,
}

impl Panel {
    pub fn of(replay: &Replay, style: &Style, palette: &GifPalette) -> Result<Self> {
        let frames = is_tiled(replay, style).then(|| TileFrames::of(replay)).flatten();
        let source =
            frames.map_or_else(|| Source::Drawing(film(replay, style).into()), Source::Tiles);
        let image = source.whole(replay, style, palette)?;
        Ok(Self { image, source, is_finished: replay.is_finished() })
    }

    /// Brings the image up to the replay's present state.
    pub fn update(&mut self, replay: &Replay, style: &Style, palette: &GifPalette) -> Result<()> {
        match &mut self.source {
            _ if self.is_finished => {}
            Source::Drawing(film) if !replay.is_finished() => {
                let (windows, scene) = film.advance(replay);
                for window in windows {
                    self.image.repaint(&scene, window, palette)?;
                }
            }
            source => self.image = source.whole(replay, style, palette)?,
        }
        self.is_finished = replay.is_finished();
        Ok(())
    }
}
