//! What a puzzle may have that needs explaining, and a small picture of each.

use std::f64::consts::TAU;

use mazesmith::geometry::Point;
use mazesmith::{Maze, Result};
use mazesmith_draw::icons::tokens::Token;
use mazesmith_draw::scene::color::Color;

use super::builder::PageBuilder;
use super::doodle::{Doodle, Xy};
use crate::panel::stairs::Landing;
use crate::words::labels::Word;

/// A picture is this many times as wide as it is tall.
pub(crate) const PICTURE_ASPECT: f64 = 2.2;
/// In a picture's heights: the width of a path, and of a line.
const PATH: f64 = 0.66;
const LINE: f64 = 0.035;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Feature {
    Items,
    Locks,
    OneWay,
    Floors,
    Wraps,
    Bridges,
    Center,
}

fn has_central_goal(maze: &Maze) -> bool {
    let goal = maze.goal();
    let middle = maze.floor_origin(goal.cell()) + maze.floor_extent() * 0.5;
    maze.grid().is_round()
        && goal.opening_side().is_none()
        && (maze.center(goal.cell()) - middle).length() < 1.0
}

/// A white path with edges.
fn path(doodle: &mut Doodle, [from, to]: [Xy; 2], width: f64) {
    let along = (Point::new(to.0, to.1) - Point::new(from.0, from.1)).unit();
    let [left, right] = [-0.5, 0.5].map(|side| {
        let aside = along.right() * (side * width);
        [from, to].map(|(x, y)| (x + aside.x, y + aside.y))
    });
    doodle.polygon([left[0], left[1], right[1], right[0]], Color::WHITE);
    doodle.line(left, Color::INK, LINE);
    doodle.line(right, Color::INK, LINE);
}

/// A pencil's line with an arrowhead, heading right.
fn pencil(doodle: &mut Doodle, [from, to]: [f64; 2]) {
    doodle.line([(from, 0.0), (to - 0.1, 0.0)], Color::INK, 1.6 * LINE);
    doodle.polygon([(to, 0.0), (to - 0.2, 0.11), (to - 0.2, -0.11)], Color::INK);
}

impl Feature {
    const ALL: [Self; 7] = {
        use Feature::{Bridges, Center, Floors, Items, Locks, OneWay, Wraps};
        [Items, Locks, OneWay, Floors, Wraps, Bridges, Center]
    };

    pub fn is_in(self, maze: &Maze) -> bool {
        match self {
            Self::Items => !maze.rules().items.is_empty(),
            Self::Locks => !maze.rules().locks.is_empty(),
            Self::OneWay => !maze.rules().one_way.is_empty(),
            Self::Floors => maze.floors() > 1,
            Self::Wraps => maze.wrap().is_some(),
            Self::Bridges => !maze.crossings().is_empty(),
            Self::Center => has_central_goal(maze),
        }
    }

    pub fn all_of(maze: &Maze) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|feature| feature.is_in(maze))
    }

    /// Whether a solver who opens the book in the middle must be told of it.
    pub fn needs_reminder(self) -> bool {
        !matches!(self, Self::Bridges | Self::Center)
    }

    /// Whether it can send a solver back along their own line.
    pub fn doubles_back(self) -> bool {
        matches!(self, Self::Items | Self::Locks)
    }

    pub fn sentence(self) -> Word {
        match self {
            Self::Items => Word::Collect,
            Self::Locks => Word::Locks,
            Self::OneWay => Word::OneWay,
            Self::Floors => Word::Stairs,
            Self::Wraps => Word::Wraps,
            Self::Bridges => Word::Bridges,
            Self::Center => Word::Center,
        }
    }

    /// Draws a scrap of a maze that has it.
    pub fn draw(
        self,
        page: &mut PageBuilder,
        middle: Point,
        height: f64,
        ground: Color,
    ) -> Result<()> {
        let mut doodle = Doodle::new(middle, height);
        let end = PICTURE_ASPECT / 2.0;
        let across = [(-end, 0.0), (end, 0.0)];
        let plot = |doodle: &mut Doodle, [left, right]: [f64; 2]| {
            doodle.card([(left, -0.5), (right, 0.5)], 0.1, ground);
        };
        if matches!(self, Self::Items | Self::Locks | Self::OneWay) {
            plot(&mut doodle, [-end, end]);
            path(&mut doodle, across, PATH);
        }
        match self {
            Self::Items => {
                for x in [-0.68, 0.0, 0.68] {
                    doodle.token(Token::Star, (x, 0.02), 0.3);
                }
            }
            Self::Locks => {
                doodle.token(Token::Key(0), (-0.7, 0.0), 0.32);
                pencil(&mut doodle, [-0.25, 0.3]);
                doodle.token(Token::Door(0), (0.7, 0.0), PATH / 1.8);
            }
            Self::OneWay => {
                pencil(&mut doodle, [-0.95, -0.42]);
                doodle.token(Token::Arrow(Point::new(1.0, 0.0)), (0.0, 0.0), 0.36);
                pencil(&mut doodle, [0.45, 0.98]);
            }
            Self::Floors => {
                for x in [-0.6, 0.6] {
                    plot(&mut doodle, [x - 0.5, x + 0.5]);
                    doodle.disc((x, 0.0), 0.44, Color::WHITE);
                }
                doodle.add_to(page);
                for (x, goes_up) in [(-0.6, true), (0.6, false)] {
                    let (middle, radius) = (doodle.on_page((x, 0.0)), 0.38 * height);
                    Landing { middle, radius, goes_up, flight: 0 }.draw(page, true)?;
                }
            }
            Self::Wraps => {
                plot(&mut doodle, [-0.75, 0.75]);
                for (from, to, x) in [(-0.75, -0.15, -0.95), (0.15, 0.75, 0.95)] {
                    path(&mut doodle, [(from, 0.0), (to, 0.0)], 0.5);
                    pencil(&mut doodle, [from + 0.06, to - 0.06]);
                    let one = [(x - 0.08, -0.12), (x + 0.02, -0.2), (x + 0.02, 0.2)];
                    doodle.line(one, Color::distinct(1), 2.0 * LINE);
                }
            }
            Self::Bridges => {
                plot(&mut doodle, [-end, end]);
                path(&mut doodle, across, 0.5);
                pencil(&mut doodle, [-1.0, 1.0]);
                path(&mut doodle, [(0.0, -0.5), (0.0, 0.5)], 0.5);
            }
            Self::Center => {
                doodle.disc((0.25, 0.0), 0.5, ground);
                // The outer ring is open to the left, and the inner one to the right.
                for (radius, gap) in [(0.5, 0.5), (0.27, 0.0)] {
                    let ring = (3..=37).map(|step| {
                        let (sine, cosine) = (TAU * (gap + f64::from(step) / 40.0)).sin_cos();
                        (0.25 + radius * cosine, radius * sine)
                    });
                    doodle.line(ring, Color::INK, 1.3 * LINE);
                }
                doodle.disc((0.25, 0.0), 0.11, Color::INK);
                pencil(&mut doodle, [-0.8, -0.25]);
            }
        }
        doodle.add_to(page);
        Ok(())
    }
}
