//! The outer edge of the ground, and places along it.

use mazesmith::Maze;
use mazesmith::geometry::{Buckets, Point, distance_to_line, edges};

use super::pose::{Pose, tangent, trimmed_ring};
use crate::walls::Polyline;
use crate::walls::lines::piece::between;
use crate::walls::lines::{Lines, unit_buckets};
use crate::walls::polylines::flatten;

/// An opening's place on the border is at most this far from its cell's side.
const SEARCH: f64 = 1.0;

/// A place on a ring of the border.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Station {
    pub ring: usize,
    /// The number of the point before it, plus the share of the way to the next. It may be
    /// negative, or go round more than once.
    pub along: f64,
}

pub(super) struct Border {
    /// They have the ground on their right, and do not repeat their first point.
    pub rings: Vec<Polyline>,
    /// The ring and the first point of each line in `buckets`.
    lines: Vec<(usize, usize)>,
    buckets: Buckets,
}

/// A smooth ring, moved to its left.
fn grown(mut ring: Polyline, distance: f64) -> Polyline {
    ring.reverse();
    let point = |number: usize| ring[number % ring.len()];
    let moved = |number: usize| {
        let at = point(number + 1);
        Pose { at, heading: tangent(point(number), at, point(number + 2)) }.beside(distance)
    };
    let poses = trimmed_ring((0..ring.len()).map(moved).collect());
    poses.iter().skip(1).rev().map(|pose| pose.at).collect()
}

impl Border {
    pub fn of(maze: &Maze, overhang: f64) -> Self {
        let ring = |pieces: &Vec<_>| {
            let mut ring = flatten(pieces);
            ring.pop();
            if overhang > 0.0 { grown(ring, overhang) } else { ring }
        };
        let mut rings = Vec::from_iter(Lines::of_border(maze).border().iter().map(ring));
        rings.retain(|ring| ring.len() > 2);
        let mut lines = Vec::new();
        let mut buckets = unit_buckets(maze.extent());
        for (ring, points) in rings.iter().enumerate() {
            for (first, (from, to)) in edges(points).enumerate() {
                buckets.add(lines.len(), from, to);
                lines.push((ring, first));
            }
        }
        Self { rings, lines, buckets }
    }

    /// The point with this number, counted round and round its ring.
    fn corner(&self, ring: usize, number: f64) -> Point {
        let points = &self.rings[ring];
        points[number.rem_euclid(points.len() as f64) as usize]
    }

    pub fn point(&self, Station { ring, along }: Station) -> Point {
        let first = along.floor();
        between(self.corner(ring, first), self.corner(ring, first + 1.0), along - first)
    }

    /// The nearest place to a point at which the border faces `outward`.
    pub fn nearest(&self, point: Point, outward: Point) -> Option<Station> {
        let line = |number: usize| {
            let (ring, first) = self.lines[number];
            let [from, to] = [first, first + 1].map(|at| self.corner(ring, at as f64));
            let ahead = to - from;
            let share = ((point - from).dot(ahead) / ahead.dot(ahead)).clamp(0.0, 1.0);
            let station = Station { ring, along: first as f64 + share };
            (ahead.dot(outward.right()) > 0.0).then(|| (distance_to_line(from, to, point), station))
        };
        let near = self.buckets.near(point, SEARCH).filter_map(line);
        near.min_by(|one, other| one.0.total_cmp(&other.0)).map(|nearest| nearest.1)
    }

    /// Follows the border from a place until it has come `distance` in the direction `sideways`,
    /// but not past `limit`, which may lie ahead or behind.
    pub fn follow(&self, from: Station, limit: f64, sideways: Point, distance: f64) -> Station {
        /// At a narrow tip the border may never come so far sideways. It is followed for at most
        /// this many times the distance, or the gap would take a whole side of the shape.
        const FURTHEST: f64 = 3.0;
        let origin = self.point(from);
        let gone = |along: f64| {
            let offset = self.point(Station { along, ..from }) - origin;
            offset.dot(sideways).max(offset.length() / FURTHEST)
        };
        let mut along = from.along;
        while along != limit {
            let next = match limit > along {
                true => (along.floor() + 1.0).min(limit),
                false => (along.ceil() - 1.0).max(limit),
            };
            if gone(next) >= distance {
                let share = (distance - gone(along)) / (gone(next) - gone(along));
                return Station { along: along + (next - along) * share, ..from };
            }
            along = next;
        }
        Station { along, ..from }
    }

    /// The border from one place forwards to another.
    pub fn stretch(&self, from: Station, to: Station) -> Polyline {
        let count = self.rings[from.ring].len() as f64;
        let end = from.along + (to.along - from.along).rem_euclid(count);
        let numbers = (1..).map(|step| from.along.floor() + f64::from(step));
        let corners = numbers.take_while(|&at| at < end).map(|at| self.corner(from.ring, at));
        [self.point(from)].into_iter().chain(corners).chain([self.point(to)]).collect()
    }

    /// Points along the border, about `spacing` apart, and at each sharp corner.
    pub fn samples(&self, spacing: f64) -> Vec<Point> {
        /// The cosine of the least turn that counts as a corner.
        const SHARP: f64 = 0.85;
        let mut samples = Vec::new();
        for ring in &self.rings {
            let mut heading = Point::default();
            let mut next = 0.0;
            for (from, to) in edges(ring) {
                let (ahead, length) = ((to - from).unit(), (to - from).length());
                if ahead.dot(heading) < SHARP {
                    next = 0.0;
                }
                while next < length {
                    samples.push(from + ahead * next);
                    next += spacing;
                }
                next -= length;
                heading = ahead;
            }
        }
        samples
    }
}
