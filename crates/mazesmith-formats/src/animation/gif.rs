//! `gif`: replays side by side. Each frame stores only the pixels that changed.

use std::collections::HashMap;
use std::io::Write;

use mazesmith::Recipe;
use mazesmith::replay::{Event, Replay};

use super::{Ink, is_carved, tile_frame};
use crate::draw::{Canvas, Scene, rasterize};
use crate::{Color, Error, Result, Style};

const MOST_FRAMES: usize = 400;
const MOST_PIXELS: usize = 16_000_000;
/// In hundredths of a second.
const FRAME_DELAY: u16 = 4;
const FINAL_DELAY: u16 = 300;
const MARGIN: usize = 16;

const UNCARVED: Color = Color::hex(0x9ca3af);
const ROUTE: u8 = Ink::ALL.len() as u8;
const UNCHANGED: u8 = ROUTE + 1;

/// Palette indexes in reading order.
#[derive(Clone)]
struct Image {
    width: usize,
    pixels: Vec<u8>,
}

impl Image {
    fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    fn side_by_side(panels: &[Self]) -> Self {
        let width = MARGIN + panels.iter().map(|panel| panel.width + MARGIN).sum::<usize>();
        let height = 2 * MARGIN + panels.iter().map(Self::height).max().unwrap_or(0);
        let (mut pixels, mut left) = (vec![Ink::Done as u8; width * height], MARGIN);
        for panel in panels {
            for (y, row) in panel.pixels.chunks(panel.width).enumerate() {
                pixels[(MARGIN + y) * width + left..][..panel.width].copy_from_slice(row);
            }
            left += panel.width + MARGIN;
        }
        Self { width, pixels }
    }

    /// The rows that differ from `before`, with unchanged pixels transparent.
    fn changes_since(&self, before: &[u8]) -> gif::Frame<'static> {
        let differs = |index: &usize| before.get(*index) != Some(&self.pixels[*index]);
        let row_of = |index: Option<usize>| index.unwrap_or(0) / self.width;
        let top = row_of((0..self.pixels.len()).find(differs));
        let bottom = row_of((0..self.pixels.len()).rfind(differs));
        let pixel = |index| if differs(&index) { self.pixels[index] } else { UNCHANGED };
        gif::Frame {
            top: top as u16,
            width: self.width as u16,
            height: (bottom + 1 - top) as u16,
            transparent: Some(UNCHANGED),
            dispose: gif::DisposalMethod::Keep,
            buffer: (top * self.width..(bottom + 1) * self.width).map(pixel).collect(),
            ..gif::Frame::default()
        }
    }
}

fn check_size(width: usize, height: usize) -> Result<()> {
    if width.max(height) > u16::MAX.into() || width * height > MOST_PIXELS {
        return Err(Error::too_large(format!(
            "an animation of {width}x{height} pixels is too large (the limit is {MOST_PIXELS}, \
             and 65535 a side); choose a smaller size or cell-size"
        )));
    }
    Ok(())
}

/// The inks, the route, a spare entry for unchanged pixels, and then the marks and the shades of
/// smoothed edges that only a drawn panel uses.
fn palette(style: &Style) -> Vec<Color> {
    let inks = Ink::ALL.map(|ink| ink.color(style));
    let marks = [style.solution_color, style.solution_color, Color::START, Color::GOAL];
    let shades = (1..6).flat_map(|step| {
        [inks[1], inks[2], UNCARVED].map(|ink| ink.mix(style.wall_color, step as f32 / 6.0))
    });
    inks.into_iter().chain(marks).chain([UNCARVED]).chain(shades).collect()
}

/// The route to draw on the last frame.
fn route(replay: &Replay, style: &Style) -> Option<Vec<usize>> {
    match replay.attempt() {
        _ if !replay.is_finished() => None,
        Some(attempt) => attempt.route.clone(),
        None => style.route(replay.maze()),
    }
}

fn drawn_panel(replay: &Replay, style: &Style) -> Result<Image> {
    let maze = replay.maze();
    let fitting = (560.0 / maze.extent().x.max(maze.extent().y)).clamp(4.0, 32.0) as u32;
    let style = &Style { cell_size: style.cell_size.or(Some(fitting)), ..style.clone() };
    let scene = if is_carved(replay) {
        Scene::of(maze, route(replay, style).as_deref(), style)
    } else {
        let mut canvas = Canvas::new(maze, style);
        let colors = Ink::ALL.map(|ink| if ink == Ink::Wall { UNCARVED } else { ink.color(style) });
        canvas.fill_cells("progress", &colors, |cell| Some(Ink::of(replay, cell) as usize));
        canvas.walls();
        canvas.route(&route(replay, style).unwrap_or_default());
        canvas.scene
    };
    check_size(scene.width as usize, scene.height as usize)?;
    let (palette, mut known) = (palette(style), HashMap::new());
    let nearest = |rgb: [u8; 3]| {
        let distance = |at: &u8| {
            let other = palette[usize::from(*at)].rgb();
            (0..3)
                .map(|channel| u32::from(rgb[channel].abs_diff(other[channel])).pow(2))
                .sum::<u32>()
        };
        (0..palette.len() as u8).filter(|&at| at != UNCHANGED).min_by_key(distance).unwrap_or(0)
    };
    let mut pixels = Vec::new();
    for run in rasterize(&scene)?.pixels().chunk_by(|a, b| a == b) {
        let rgb = [run[0].red(), run[0].green(), run[0].blue()];
        pixels.extend(std::iter::repeat_n(
            *known.entry(rgb).or_insert_with(|| nearest(rgb)),
            run.len(),
        ));
    }
    Ok(Image { width: scene.width as usize, pixels })
}

fn panel(replay: &Replay, style: &Style) -> Result<Image> {
    let has_picture = replay.maze().recipe().is_none_or(Recipe::has_picture);
    let Some(frame) = has_picture.then(|| tile_frame(replay)).flatten() else {
        return drawn_panel(replay, style);
    };
    let mut tiles: Vec<Vec<u8>> =
        frame.iter().map(|row| row.iter().map(|&ink| ink as u8).collect()).collect();
    if let Some(route) = route(replay, style) {
        replay.maze().trace_tiles(&route, |x, y| tiles[y][x] = ROUTE);
    }
    let (width, height) = (tiles[0].len(), tiles.len());
    let chosen = style.tile_size.or(style.cell_size.map(|cell| cell / 2));
    let scale = chosen.map_or((480 / width.max(height)).clamp(1, 16), |scale| scale as usize);
    check_size(width * scale, height * scale)?;
    let mut pixels = Vec::new();
    for row in tiles {
        let line: Vec<_> = row.into_iter().flat_map(|t| std::iter::repeat_n(t, scale)).collect();
        pixels.extend(line.repeat(scale));
    }
    Ok(Image { width: width * scale, pixels })
}

/// Writes the replays side by side, running at the same pace, as a looping GIF.
pub fn write_gif(replays: &mut [Replay], style: &Style, out: &mut dyn Write) -> Result<()> {
    style.check()?;
    let is_move = |event: &&Event| event.is_move();
    let moves = replays.iter().map(|replay| replay.events().iter().filter(is_move).count()).max();
    let moves_per_frame = moves.unwrap_or(0).div_ceil(MOST_FRAMES);
    let draw = |replays: &[Replay]| {
        let panels = replays.iter().map(|replay| panel(replay, style));
        Ok::<_, Error>(Image::side_by_side(&panels.collect::<Result<Vec<_>>>()?))
    };

    let mut image = draw(replays)?;
    check_size(image.width, image.height())?;
    let palette: Vec<u8> = palette(style).into_iter().flat_map(Color::rgb).collect();
    let mut encoder = gif::Encoder::new(out, image.width as u16, image.height() as u16, &palette)?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let mut before = Vec::new();
    loop {
        let is_last = replays.iter().all(Replay::is_finished);
        let delay = if is_last { FINAL_DELAY } else { FRAME_DELAY };
        encoder.write_frame(&gif::Frame { delay, ..image.changes_since(&before) })?;
        if is_last {
            encoder.into_inner()?;
            return Ok(());
        }
        replays.iter_mut().for_each(|replay| (0..moves_per_frame).for_each(|_| replay.advance()));
        before = std::mem::replace(&mut image, draw(replays)?).pixels;
    }
}
