//! The line that runs through a heading, which gives a theme's pages their look.

use std::f64::consts::TAU;

use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;
use serde::Deserialize;

use super::builder::PageBuilder;
use super::doodle::Doodle;

#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Trail {
    /// A plain line under a quiet heading.
    #[default]
    Rule,
    /// As on a treasure map.
    Dashes,
    Paws,
    Sparkles,
    Waves,
    Road,
}

/// Points along a sine wave between two places, with one crest in each `period`.
fn wave([from, to]: [f64; 2], period: f64, height: f64) -> impl Iterator<Item = (f64, f64)> {
    const STEPS_PER_PERIOD: f64 = 14.0;
    let steps = ((to - from) / period * STEPS_PER_PERIOD).ceil();
    (0..=steps as usize).map(move |step| {
        let x = from + (to - from) * step as f64 / steps;
        (x, height * (TAU * x / period).sin())
    })
}

fn paw(doodle: &mut Doodle, (x, y): (f64, f64), color: Color) {
    doodle.disc((x - 0.08, y), 0.15, color);
    for (ahead, aside) in [(0.06, -0.22), (0.2, -0.085), (0.2, 0.085), (0.06, 0.22)] {
        doodle.disc((x + ahead, y + aside), 0.068, color);
    }
}

fn sparkle(doodle: &mut Doodle, (x, y): (f64, f64), radius: f64, color: Color) {
    let tips = std::iter::successors(Some(Point::new(radius, 0.0)), |tip| Some(tip.right()));
    let corners = tips.take(4).flat_map(|tip| [tip, (tip + tip.right()) * 0.22]);
    doodle.polygon(corners.map(|corner| (x + corner.x, y + corner.y)), color);
}

impl Trail {
    /// Draws it `length` points to the right of `from`. It is about `size` tall.
    pub fn draw(self, page: &mut PageBuilder, from: Point, length: f64, size: f64, color: Color) {
        /// In sizes. A shorter trail would look like a stray mark.
        const SHORTEST: f64 = 1.5;
        let length = length / size;
        if length < SHORTEST {
            return;
        }
        let mut doodle = Doodle::new(from, size);
        // The middles of equal steps of about this length.
        let steps = |pitch: f64| {
            let count = (length / pitch).round();
            (0..count as usize).map(move |step| (step, (step as f64 + 0.5) * length / count))
        };
        match self {
            Self::Rule => doodle.line([(0.0, 0.0), (length, 0.0)], color, 0.04),
            Self::Dashes => {
                for (_, x) in steps(0.55) {
                    doodle.line(wave([x - 0.14, x + 0.14], 4.0, 0.25), color, 0.11);
                }
            }
            Self::Paws => {
                for (step, x) in steps(0.9) {
                    paw(&mut doodle, (x, [0.2, -0.2][step % 2]), color);
                }
            }
            Self::Sparkles => {
                for (step, x) in steps(0.62) {
                    let y = [0.05, -0.25, 0.22, -0.1, 0.28][step % 5];
                    match step % 2 {
                        0 => sparkle(&mut doodle, (x, y), [0.38, 0.22, 0.28][step / 2 % 3], color),
                        _ => doodle.disc((x, y), 0.06, color),
                    }
                }
            }
            Self::Waves => {
                for lift in [-0.15, 0.15] {
                    let line = wave([0.0, length], 1.3, 0.11).map(|(x, y)| (x, y + lift));
                    doodle.line(line, color, 0.09);
                }
            }
            Self::Road => {
                doodle.card([(0.0, -0.28), (length, 0.28)], 0.1, color);
                for (_, x) in steps(0.95) {
                    doodle.line([(x - 0.22, 0.0), (x + 0.22, 0.0)], Color::WHITE, 0.08);
                }
            }
        }
        doodle.add_to(page);
    }
}
