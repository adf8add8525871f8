//! The art behind a cover's words. It runs across the back, the spine and the front, to the edge of
//! the bleed. Heights are shares of the sheet's, from its top, and sizes are in the cover's units.

use std::f64::consts::TAU;

use mazesmith::geometry::Point;
use mazesmith::{Algorithm, Recipe, Result};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use mazesmith_draw::style::Style;
use serde::Deserialize;

use super::Cover;
use super::marks::Mark;
use crate::look::figures::{Disc, polygon, rounded, turned};
use crate::look::hero::CELL;
use crate::look::palette::Paint;
use crate::page::builder::PageBox;
use crate::page::text::strip;

#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum Layer {
    /// Beams from the middle of the front.
    Rays {
        count: u8,
        color: Paint,
    },
    /// Hills, waves or sand, down to the foot. `length` is from one crest to the next.
    Ridge {
        top: f64,
        rise: f64,
        length: f64,
        color: Paint,
    },
    /// Marks that are spread evenly between two heights.
    Scatter {
        mark: Mark,
        count: u16,
        size: f64,
        between: [f64; 2],
        color: Paint,
    },
    /// One mark, at shares of the front's width and height. The back is left of 0.
    One {
        mark: Mark,
        at: [f64; 2],
        size: f64,
        color: Paint,
    },
    Skyline {
        between: [f64; 2],
        width: f64,
        color: Paint,
    },
    Road {
        between: [f64; 2],
        color: Paint,
    },
    /// A maze over the whole sheet, with cells of this size.
    Maze {
        cell: f64,
        color: Paint,
    },
}

/// The fractions of these numbers' multiples fill a square, or a line, with no clumps and no rows.
/// They are the inverse powers of the plastic number, and the inverse of the golden ratio.
const SPREAD: [f64; 3] = [0.754_877_666, 0.569_840_291, 0.618_033_989];

/// Three numbers from 0 to 1 for the thing at this place in a series.
pub(crate) fn spread(place: u16) -> [f64; 3] {
    SPREAD.map(|step| (0.5 + f64::from(place) * step).fract())
}

impl Cover<'_> {
    /// A gradient in opaque steps, each of which runs to the foot so that no seam shows.
    pub(super) fn sky(&mut self) {
        const STEPS: u8 = 96;
        let [top, foot] = [Paint::Sky, Paint::Horizon].map(|paint| self.colors.get(paint));
        for share in (0..STEPS).map(|step| f32::from(step) / f32::from(STEPS)) {
            self.page.block(strip(self.sheet.grown(1.0), share.into(), 1.0), top.mix(foot, share));
        }
    }

    fn rays(&self, count: u8) -> Path {
        let center = self.front.at(0.5, 0.58);
        let reach = Point::new(1.5 * self.sheet.size().length(), 0.0);
        let edge = |turns: f64| center + turned(reach, TAU * turns / f64::from(count));
        (0..count).map(f64::from).map(|ray| polygon([center, edge(ray), edge(ray + 0.5)])).collect()
    }

    fn ridge(&self, top: f64, rise: f64, length: f64) -> Path {
        const STEPS: u16 = 400;
        let sheet = self.sheet.grown(1.0);
        let crest = (0..=STEPS).map(|step| {
            let at = sheet.at(f64::from(step) / f64::from(STEPS), top);
            // The height shifts the phase, so that no two ridges are in step.
            let phase = TAU * ((at.x - self.front.from.x) / (length * self.unit) + 7.0 * top);
            let wave = phase.sin() + 0.4 * (0.43 * phase).sin();
            at + Point::new(0.0, rise * self.unit * wave)
        });
        polygon(crest.chain([sheet.to, sheet.at(0.0, 1.0)]))
    }

    fn skyline(&mut self, band: PageBox, width: f64, color: Color) {
        let (mut houses, mut windows) = (Path::default(), Path::default());
        let pitch = 0.24 * width;
        let mut left = band.from.x - pitch;
        for [wide, tall, lit] in (0..).map(spread) {
            let columns = 3 + (3.0 * wide) as u8;
            let from = Point::new(left, band.at(0.0, 0.7 * tall).y);
            left += (f64::from(columns) + 0.5) * pitch;
            houses.rectangle(from, Point::new(left - 0.15 * pitch, self.sheet.to.y));
            let rows = ((band.to.y - from.y) / (1.4 * pitch)) as u8;
            for (column, row) in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
                let corner = Point::new(f64::from(column) + 0.42, 1.4 * f64::from(row) + 0.7);
                let corner = from + corner * pitch;
                if (lit + spread(u16::from(row) * 7 + u16::from(column))[0]).fract() < 0.7 {
                    windows.rectangle(corner, corner + Point::new(0.5, 0.75) * pitch);
                }
            }
            if left > band.to.x {
                break;
            }
        }
        self.page.fill(houses, color);
        self.page.fill(windows, color.mix(Color::WHITE, 0.5));
    }

    fn road(&mut self, band: PageBox, color: Color) {
        let unit = self.unit;
        self.page.block(band.grown(unit), color.mix(Color::WHITE, 0.75));
        self.page.block(band, color);
        let dash = |place: u16| {
            let from = band.at(0.0, 0.5) + Point::new(f64::from(place) * 13.0, -0.5) * unit;
            rounded(PageBox { from, to: from + Point::new(7.5, 1.0) * unit }, 0.4 * unit)
        };
        let count = (band.size().x / (13.0 * unit)) as u16;
        self.page.fill((0..=count).map(dash).collect(), Color::WHITE);
    }

    fn wallpaper(&mut self, cell: f64, color: Color) -> Result<()> {
        // Its border is off the sheet.
        let cells = |length: f64| (length / cell) as u32 + 3;
        let size = (cells(self.sheet.size().x), cells(self.sheet.size().y));
        let maze = Recipe::new(Algorithm::Backtracker).with_size(size).with_seed(1).generate()?;
        let style = Style {
            cell_size: Some((CELL as u32).into()),
            wall_width: Some((CELL as u32 / 4).into()),
            wall_color: color,
            ..Style::default()
        };
        let canvas = Canvas::drawn(&maze, None, &style)?;
        let scale = cell / CELL;
        let origin = self.sheet.at(0.5, 0.5) - canvas.place(maze.extent() * 0.5) * scale;
        let mut shapes = canvas.scene.shapes;
        shapes.retain(|shape| shape.role == "walls");
        self.page.items.push(PageItem::Shapes { shapes, scale, origin });
        Ok(())
    }

    pub(super) fn scenery(&mut self) -> Result<()> {
        let Cover { sheet, unit, design, .. } = *self;
        let colors = self.colors.clone();
        let band = |[top, foot]: [f64; 2]| strip(sheet, top, foot);
        for (layer, first) in design.scenery.iter().zip((0..).step_by(37)) {
            match *layer {
                Layer::Rays { count, color } => self.page.fill(self.rays(count), colors.get(color)),
                Layer::Ridge { top, rise, length, color } => {
                    self.page.fill(self.ridge(top, rise, length), colors.get(color));
                }
                Layer::Scatter { mark, count, size, between, color } => {
                    for [across, down, growth] in (first..first + count).map(spread) {
                        let center = band(between).at(across, down);
                        let radius = size * unit * (0.55 + 0.45 * growth);
                        self.page.paint(mark.shapes(Disc { center, radius }, colors.get(color)));
                    }
                }
                Layer::One { mark, at: [across, down], size, color } => {
                    let room = Disc { center: self.front.at(across, down), radius: size * unit };
                    self.page.paint(mark.shapes(room, colors.get(color)));
                }
                Layer::Skyline { between, width, color } => {
                    self.skyline(band(between), width * unit, colors.get(color));
                }
                Layer::Road { between, color } => self.road(band(between), colors.get(color)),
                Layer::Maze { cell, color } => self.wallpaper(cell * unit, colors.get(color))?,
            }
        }
        Ok(())
    }
}
