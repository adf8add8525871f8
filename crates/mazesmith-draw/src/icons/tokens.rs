//! The small pictures of a maze's rules: keys, doors, stars and one-way arrows.

use std::f64::consts::PI;

use mazesmith::geometry::Point;

use super::emblems::{self, spoke};
use crate::scene::Shape;
use crate::scene::color::Color;
use crate::scene::path::Path;

pub(crate) const GOLD: Color = Color::hex(0xffc61a);
/// Unlike the ends' arrows, the stairs and the route.
pub(crate) const ARROW_COLOR: Color = Color::hex(0xd9b8ff);
/// The width of a token's outline, as a share of its radius.
const EDGE: f64 = 0.085;

/// In a key's radii: the size of its bow, and how far that is from the key's middle.
const BOW: f64 = 0.53;
const BOW_SHIFT: f64 = 0.38;
/// The radius of the hole in a bow, as a share of the bow's.
const HOLE: f64 = 0.2;
/// A key slopes down to the right, so that no bow makes it look like an arrow.
const SLOPE: Point = Point::new(0.8, 0.6);
/// Half of the shaft's width, and the corners of the tip and two teeth, along and across it.
const SHAFT: f64 = 0.085;
const BIT: [(f64, f64); 8] = [
    (0.84, -SHAFT),
    (0.84, 0.36),
    (0.7, 0.36),
    (0.7, 0.14),
    (0.56, 0.14),
    (0.56, 0.36),
    (0.42, 0.36),
    (0.42, SHAFT),
];
/// Half of the thickness of a door's bar, as a share of its emblem's radius.
const BAR: f64 = 0.28;
/// The right half of an arrow, along and across it. Its shaft sets it apart from stairs and ends.
const ARROW: [(f64, f64); 4] = [(-0.86, 0.19), (0.1, 0.19), (0.1, 0.54), (0.9, 0.0)];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Token {
    /// With the index of its lock.
    Key(usize),
    Door(usize),
    Star,
    /// With its direction, of length 1.
    Arrow(Point),
}

impl Token {
    /// Its picture in a circle, for a path that runs across the page. So a door stands upright.
    pub fn shapes(self, middle: Point, radius: f64) -> Vec<Shape> {
        let brush = Brush { role: "token", ink: Color::INK, is_plotted: false };
        let Self::Door(lock) = self else { return brush.token(self, middle, radius) };
        let posts = [-0.9, 0.9].map(|side| middle + Point::new(0.0, side * radius));
        brush.door(lock, posts, middle, 0.6 * radius)
    }
}

/// How tokens are outlined.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Brush {
    pub role: &'static str,
    pub ink: Color,
    /// A plotter draws each outline once, and fills nothing.
    pub is_plotted: bool,
}

fn polygon(corners: impl IntoIterator<Item = Point>) -> Path {
    let mut path = Path::default();
    path.polygon(corners);
    path
}

/// Where a line in the direction `along` last leaves an outline.
fn exit(outline: &[Point], from: Point, along: Point) -> Point {
    let edges = outline.iter().zip(outline.iter().cycle().skip(1));
    let crossings = edges.filter_map(|(&one, &next)| {
        let [before, after] = [one, next].map(|corner| (corner - from).dot(along.right()));
        let crossing = || one + (next - one) * (before / (before - after));
        (before * after <= 0.0 && before != after).then(|| (crossing() - from).dot(along))
    });
    from + along * crossings.fold(0.0, f64::max)
}

impl Brush {
    /// Areas of one colour. The outline lies behind them all, so they look like one thing.
    fn paint(self, parts: &[Path], color: Color, edge: f64) -> Vec<Shape> {
        let width = if self.is_plotted { edge } else { 2.0 * edge };
        let outline = Shape::stroke(self.role, parts.iter().cloned().collect(), self.ink, width);
        let fills = parts.iter().filter(|_| !self.is_plotted);
        let fills = fills.map(|part| Shape::fill(self.role, part.clone(), color));
        [outline].into_iter().chain(fills).collect()
    }

    fn key(self, lock: usize, middle: Point, radius: f64) -> Vec<Shape> {
        let at = |(along, across): (f64, f64)| {
            middle + (SLOPE * along + SLOPE.right() * across) * radius
        };
        let hub = at((-BOW_SHIFT, 0.0));
        let bow = emblems::outline(lock).into_iter().map(|corner| hub + corner * (BOW * radius));
        let bow = Vec::from_iter(bow);
        // A shaft runs on under its bow, except where a plotter would show that.
        let [first, last] = [-SHAFT, SHAFT]
            .map(|across| at((-BOW_SHIFT, across)))
            .map(|root| if self.is_plotted { exit(&bow, root, SLOPE) } else { root });
        let mut shaft = Path::default();
        shaft.polyline([first].into_iter().chain(BIT.map(at)).chain([last]));
        let mut shapes = self.paint(&[shaft, polygon(bow)], emblems::color(lock), EDGE * radius);
        let mut hole = Path::default();
        hole.circle(hub, HOLE * BOW * radius);
        shapes.push(Shape::fill(self.role, hole, Color::INK));
        shapes
    }

    /// A bar from each post to the lock's emblem, which has a keyhole.
    pub fn door(self, lock: usize, posts: [Point; 2], middle: Point, radius: f64) -> Vec<Shape> {
        /// An emblem is smaller than a key, and its outline is as heavy.
        const DOOR_EDGE: f64 = 1.3 * EDGE;
        let emblem = emblems::outline(lock).into_iter().map(|corner| middle + corner * radius);
        let emblem = Vec::from_iter(emblem);
        let bars = posts.map(|post| {
            let along = (post - middle).unit();
            let [one, other] = [-BAR, BAR].map(|side| along.right() * (side * radius));
            let root = |side: Point| match self.is_plotted {
                true => exit(&emblem, middle + side, along),
                false => middle + side,
            };
            let mut bar = Path::default();
            bar.polyline([root(one), post + one, post + other, root(other)]);
            bar
        });
        let color = emblems::color(lock);
        // A darker bar leaves the emblem's shape plain, also in grey.
        let mut shapes = self.paint(&bars, color.mix(Color::INK, 0.5), DOOR_EDGE * radius);
        shapes.extend(self.paint(&[polygon(emblem)], color, DOOR_EDGE * radius));
        let head = (-4..=4).map(|step| spoke(f64::from(step) * PI / 5.0, 0.17));
        let head = head.map(|corner| corner - Point::new(0.0, 0.12));
        let foot = [Point::new(0.15, 0.32), Point::new(-0.15, 0.32)];
        let keyhole = polygon(head.chain(foot).map(|corner| middle + corner * radius));
        shapes.push(Shape::fill(self.role, keyhole, Color::INK));
        shapes
    }

    /// A token whose ink lies in a circle.
    pub fn token(self, token: Token, middle: Point, radius: f64) -> Vec<Shape> {
        let filled = |corners: Vec<Point>, color| {
            let path = polygon(corners.into_iter().map(|corner| middle + corner * radius));
            self.paint(&[path], color, EDGE * radius)
        };
        match token {
            Token::Key(lock) => self.key(lock, middle, radius),
            Token::Door(lock) => {
                let posts = [-0.9, 0.9].map(|side| middle + Point::new(side * radius, 0.0));
                self.door(lock, posts, middle, 0.6 * radius)
            }
            Token::Star => {
                let length = |corner: u8| if corner.is_multiple_of(2) { 0.9 } else { 0.44 };
                let corner = |corner: u8| spoke(f64::from(corner) * PI / 5.0, length(corner));
                filled((0..10).map(corner).collect(), GOLD)
            }
            Token::Arrow(heading) => {
                let left = ARROW.into_iter().rev().skip(1).map(|(along, across)| (along, -across));
                let at = |(along, across): (f64, f64)| heading * along + heading.right() * across;
                filled(ARROW.into_iter().chain(left).map(at).collect(), ARROW_COLOR)
            }
        }
    }
}
