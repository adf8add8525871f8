//! Captions for carvings that run side by side: algorithm names, step counters and a legend.

use std::cell::OnceCell;

use mazesmith::geometry::Point;
use mazesmith::replay::{Event, Replay};
use mazesmith::{Algorithm, Result};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use mazesmith_draw::scene::{Scene, Shape};
use mazesmith_draw::style::Style;
use mazesmith_draw::text::font::Font;
use mazesmith_draw::tiles::frames::Ink;

use super::image::{IndexedImage, MARGIN};
use super::palette::{GifPalette, UNCARVED};
use super::panel::is_tiled;

/// Font sizes, and the height of a line, in pixels.
const NAME_SIZE: f64 = 20.0;
const TEXT_SIZE: f64 = 14.0;
const LINE: f64 = 24.0;
/// From the top of a line to its baseline.
const BASELINE: f64 = 16.0;
/// A caption is at least this wide, which holds the longest name and the largest count.
const LEAST_WIDTH: usize = 200;
/// In the legend: the side of a colour swatch, the space after it, and the space after its label.
const SWATCH: f64 = 14.0;
const AFTER_SWATCH: f64 = 6.0;
const AFTER_ENTRY: f64 = 18.0;

pub(super) fn moves(events: &[Event]) -> usize {
    events.iter().filter(|event| event.is_move()).count()
}

/// What one panel's heading says.
struct Heading {
    algorithm: Algorithm,
    steps: usize,
}

pub(super) struct Captions<'a> {
    headings: Vec<Heading>,
    legend: Vec<(Color, &'static str)>,
    /// Painted once, because it is the same in every frame.
    painted_legend: OnceCell<IndexedImage>,
    font: Font,
    style: &'a Style,
    palette: &'a GifPalette,
}

/// The colours that these carvings show, and what each means.
fn legend(replays: &[Replay], headings: &[Heading], style: &Style) -> Vec<(Color, &'static str)> {
    let backtracks = |heading: &Heading| heading.algorithm.backtracks();
    let trail = if headings.iter().all(backtracks) { "the way back" } else { "still in play" };
    let entries = [
        (Ink::Head.color(style), "carving", true),
        (Ink::Backtracking.color(style), "backtracking", headings.iter().any(backtracks)),
        (Ink::Trail.color(style), trail, true),
        (Ink::Done.color(style), "finished", true),
        (UNCARVED, "not yet carved", !replays.iter().all(|replay| is_tiled(replay, style))),
        (Ink::Wall.color(style), "wall", true),
        (style.solution_color, "solution", style.solution),
    ];
    entries.into_iter().filter(|entry| entry.2).map(|(color, words, _)| (color, words)).collect()
}

/// A swatch of the legend, shrunk by `inset` on every side.
fn swatch(top_left: Point, inset: f64, color: Color) -> Shape {
    let diagonal = |length: f64| top_left + Point::new(length, length);
    let mut square = Path::default();
    square.rectangle(diagonal(inset), diagonal(SWATCH - inset));
    Shape::fill("swatch", square, color)
}

impl<'a> Captions<'a> {
    /// Returns `None` for a single carving and for solvers, which get no captions.
    pub fn of(replays: &[Replay], style: &'a Style, palette: &'a GifPalette) -> Option<Self> {
        let heading = |replay: &Replay| {
            let recipe = replay.maze().origin().filter(|_| replay.attempt().is_none())?;
            Some(Heading { algorithm: recipe.algorithm(), steps: moves(replay.events()) })
        };
        let headings: Vec<_> = replays.iter().map(heading).collect::<Option<_>>()?;
        let legend = legend(replays, &headings, style);
        let painted_legend = OnceCell::new();
        let font = Font::default();
        (headings.len() > 1).then_some(Self {
            headings,
            legend,
            painted_legend,
            font,
            style,
            palette,
        })
    }

    /// The panels in a row, each under its heading, with the legend below them.
    pub fn around(&self, replays: &[Replay], panels: &[&IndexedImage]) -> Result<IndexedImage> {
        let mut headed = Vec::new();
        for ((heading, replay), panel) in self.headings.iter().zip(replays).zip(panels) {
            let width = panel.width.max(LEAST_WIDTH);
            headed.push(self.paint_heading(heading, replay, width)?.above(panel, 0));
        }
        let row = IndexedImage::side_by_side(&Vec::from_iter(&headed));
        if let Some(legend) = self.painted_legend.get() {
            return Ok(row.above(legend, MARGIN));
        }
        let legend = self.paint_legend(row.width - 2 * MARGIN)?;
        Ok(row.above(self.painted_legend.get_or_init(|| legend), MARGIN))
    }

    fn words(&self, text: &str, size: f64, corner: Point) -> Result<Shape> {
        let path = self.font.outline(text, size, corner + Point::new(0.0, BASELINE))?;
        Ok(Shape::fill("caption", path, self.style.wall_color))
    }

    fn paint(&self, shapes: Vec<Shape>, width: usize, height: f64) -> Result<IndexedImage> {
        let background = self.style.background;
        let scene = Scene::new((width as u64, height as u64), background, shapes);
        IndexedImage::of(&scene, self.palette)
    }

    fn paint_heading(
        &self,
        heading: &Heading,
        replay: &Replay,
        width: usize,
    ) -> Result<IndexedImage> {
        let Heading { algorithm, steps } = heading;
        let count = match replay.is_finished() {
            true => format!("done in {steps} steps"),
            false => format!("step {} of {steps}", moves(&replay.events()[..replay.position()])),
        };
        let shapes = vec![
            self.words(&algorithm.to_string(), NAME_SIZE, Point::default())?,
            self.words(&count, TEXT_SIZE, Point::new(0.0, LINE))?,
        ];
        self.paint(shapes, width, 2.0 * LINE)
    }

    /// The legend, wrapped to stay within `width`.
    fn paint_legend(&self, width: usize) -> Result<IndexedImage> {
        let mut shapes = Vec::new();
        let mut corner = Point::default();
        for &(color, words) in &self.legend {
            let length = SWATCH + AFTER_SWATCH + self.font.width(words, TEXT_SIZE)?;
            if corner.x + length > width as f64 {
                corner = Point::new(0.0, corner.y + LINE);
            }
            let top_left = corner + Point::new(0.0, BASELINE + 2.0 - SWATCH);
            shapes.push(swatch(top_left, 0.0, self.style.wall_color));
            shapes.push(swatch(top_left, 1.0, color));
            let beside = corner + Point::new(SWATCH + AFTER_SWATCH, 0.0);
            shapes.push(self.words(words, TEXT_SIZE, beside)?);
            corner.x += (length + AFTER_ENTRY).round();
        }
        self.paint(shapes, width, corner.y + LINE + MARGIN as f64 / 2.0)
    }
}
