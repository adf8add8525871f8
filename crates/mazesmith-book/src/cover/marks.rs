//! The small things that scenery is strewn with. Each is drawn in a circle of radius 1.

use std::f64::consts::TAU;

use mazesmith::geometry::Point;
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use serde::Deserialize;

use crate::look::figures::{Disc, fattened, polygon, reshape, rounded, turned};
use crate::look::palette::darker;
use crate::page::builder::PageBox;

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Mark {
    Dot,
    Star,
    Sparkle,
    Bubble,
    Cloud,
    Sun,
    Moon,
    Crater,
    Flower,
    Tree,
    Pine,
    Weed,
}

fn disc(x: f64, y: f64, radius: f64) -> Disc {
    Disc { center: Point::new(x, y), radius }
}

fn discs(all: &[[f64; 3]]) -> Path {
    all.iter().map(|&[x, y, radius]| disc(x, y, radius).path()).collect()
}

fn line(points: impl IntoIterator<Item = Point>) -> Path {
    let mut path = Path::default();
    path.polyline(points);
    path
}

/// Points on a circle, between two shares of a turn from its right.
fn arc(radius: f64, [from, to]: [f64; 2], steps: u8) -> impl Iterator<Item = Point> {
    let turns = move |step| from + (to - from) * f64::from(step) / f64::from(steps);
    (0..=steps).map(move |step| turned(Point::new(radius, 0.0), TAU * turns(step)))
}

impl Mark {
    fn drawing(self, color: Color) -> Vec<Shape> {
        let fill = |path, color| Shape::fill("mark", path, color);
        let stroke = |path, color, width| Shape::stroke("mark", path, color, width);
        let whole = disc(0.0, 0.0, 1.0);
        let (light, dark) = (color.mix(Color::WHITE, 0.3), darker(color, 0.16));
        let trunk = || stroke(line([whole.center, Point::new(0.0, 1.0)]), darker(color, 0.5), 0.16);
        match self {
            Self::Dot => vec![fill(whole.path(), color)],
            Self::Star => vec![fattened(whole.star(5, 0.5), color, 0.25)],
            Self::Sparkle => vec![fill(whole.star(4, 0.24), color)],
            Self::Bubble => vec![
                stroke(whole.path(), color, 0.13),
                stroke(line(arc(0.62, [0.54, 0.7], 6)), color, 0.16),
            ],
            Self::Cloud => {
                let base = PageBox { from: Point::new(-1.0, -0.1), to: Point::new(1.0, 0.4) };
                let puffs = discs(&[[-0.42, -0.1, 0.33], [0.08, -0.2, 0.46], [0.55, 0.0, 0.28]]);
                vec![fill(rounded(base, 0.24), color), fill(puffs, color)]
            }
            Self::Sun => vec![
                fattened(whole.star(14, 0.76), light, 0.06),
                fill(disc(0.0, 0.0, 0.66).path(), color),
            ],
            Self::Moon => {
                let craters = [[-0.4, -0.3, 0.2], [0.35, 0.4, 0.26], [0.35, -0.45, 0.12]];
                vec![fill(whole.path(), color), fill(discs(&craters), dark)]
            }
            Self::Crater => {
                let oval = |radius: f64, down: f64| {
                    let flat = |at: Point| Point::new(at.x, 0.3 * at.y + down);
                    polygon(arc(radius, [0.0, 1.0], 48).map(flat))
                };
                vec![fill(oval(1.0, 0.04), light), fill(oval(0.85, 0.0), dark)]
            }
            Self::Flower => {
                let petals = arc(0.58, [0.15, 0.95], 4).map(|at| disc(at.x, at.y, 0.42).path());
                let heart = disc(0.0, 0.0, 0.34).path();
                let middle = if color == Color::WHITE { Color::hex(0xffc21a) } else { dark };
                vec![fill(petals.collect(), color), fill(heart, middle)]
            }
            Self::Tree => {
                let crown = [[0.0, -0.5, 0.5], [-0.36, 0.0, 0.42], [0.36, 0.0, 0.42]];
                vec![trunk(), fill(discs(&crown), dark), fill(discs(&[[-0.1, -0.5, 0.3]]), color)]
            }
            Self::Pine => {
                let tier = |(top, half): (f64, f64)| {
                    let corners = [(0.0, top), (half, top + 0.8), (-half, top + 0.8)];
                    polygon(corners.map(|(x, y)| Point::new(x, y)))
                };
                let tiers = [(-1.0, 0.36), (-0.55, 0.48), (-0.1, 0.6)].map(tier);
                vec![trunk(), fattened(tiers.into_iter().collect(), dark, 0.08)]
            }
            Self::Weed => {
                let frond = |(lean, height, color): (f64, f64, Color)| {
                    let at = |step: u8| {
                        let up = height * f64::from(step) / 30.0;
                        Point::new(
                            lean * (0.5 + up) + 0.07 * (8.0 * up + 9.0 * lean).sin(),
                            1.0 - up,
                        )
                    };
                    stroke(line((0..=30).map(at)), color, 0.13)
                };
                [(-0.2, 1.4, dark), (0.22, 1.2, dark), (0.0, 2.0, color)].map(frond).into()
            }
        }
    }

    pub fn shapes(self, room: Disc, color: Color) -> Vec<Shape> {
        let mut shapes = self.drawing(color);
        for shape in &mut shapes {
            reshape(&mut shape.path, |at| room.center + at * room.radius);
            shape.line_width *= room.radius as f32;
        }
        shapes
    }
}
