//! The Voronoi cell (plot) of each seed, and Lloyd's relaxation, which moves the seeds until the
//! plots are even.

use super::border::Border;
use super::flow::Flow;
use crate::grid::buckets::Buckets;
use crate::grid::geometry::Point;
use crate::grid::polygon;
use crate::grid::voronoi_cell::{Cell, OUTSIDE};

/// More rounds would even out the plots' areas, but turn the rows into a honeycomb.
const ROUNDS: usize = 8;
/// How much of a seed's move lines it up with its neighbours. The rest centres it in its plot.
const ALIGNMENT: f64 = 0.5;
/// A hole no wider than this becomes a corner of the plots round it, so that it blocks no passage.
const SMALL_HOLE: f64 = 0.8;
/// The plots of the seeds within this distance of a small hole's middle meet at that hole.
const HOLE_REACH: f64 = 1.1;

/// A corner of a plot, and the seed beyond the side that starts there.
pub(super) type Corner = (Point, Option<u32>);

pub(super) struct VoronoiCells<'a> {
    seeds: &'a [Point],
    buckets: Buckets,
    /// No plot goes farther than this from its seed, either across or down.
    reach: f64,
    corners: Vec<Corner>,
    cell: Cell,
    /// Room for the seeds that may cut a plot.
    rivals: Vec<u32>,
}

impl<'a> VoronoiCells<'a> {
    pub fn new(border: &Border, seeds: &'a [Point], reach: f64) -> Self {
        let buckets = Buckets::of_points(border.extent, seeds);
        Self {
            seeds,
            buckets,
            reach,
            corners: Vec::new(),
            cell: Cell::new(),
            rivals: vec![0; seeds.len() + 1],
        }
    }

    /// The seeds within `reach` of a point, nearest first, each with its distance.
    pub fn nearest(&self, point: Point, reach: f64) -> Vec<(usize, f64)> {
        let near = self.buckets.near(point, reach);
        let mut near: Vec<_> =
            near.map(|seed| (seed, (self.seeds[seed] - point).length())).collect();
        near.retain(|seed| seed.1 <= reach);
        near.sort_by(|one, other| one.1.total_cmp(&other.1));
        near
    }

    /// A seed's plot, clockwise. It ignores the border.
    pub fn cut(&mut self, seed: usize) -> &[Corner] {
        /// The seeds of a square plot's eight neighbours are nearer than this.
        const FIRST_REACH: f64 = 1.6;
        let own = self.seeds[seed];
        let squared = |point: Point| (point - own).dot(point - own);
        let corner = Point::new(self.reach, self.reach);
        self.cell.reset(own - corner, own + corner);
        let mut done = 0.0;
        let mut reach = FIRST_REACH;
        for _ in 0..2 {
            // They are gathered with no branch, because which are in range cannot be predicted.
            let count = self.buckets.near(own, reach).fold(0, |count, other| {
                let apart = squared(self.seeds[other]);
                self.rivals[count] = other as u32;
                count + usize::from((apart > done * done) & (apart <= reach * reach))
            });
            for &other in &self.rivals[..count] {
                self.cell.clip(own, self.seeds[other as usize], other);
            }
            done = reach;
            // A seed over twice as far as the farthest corner cannot cut the plot.
            reach = 2.0 * self.cell.radius_squared(own).sqrt();
            if reach <= done {
                break;
            }
        }
        let beyond = self.cell.sites().iter().map(|&seed| (seed != OUTSIDE).then_some(seed));
        self.corners.clear();
        self.corners.extend(self.cell.points().iter().copied().zip(beyond));
        &self.corners
    }
}

/// The centroid of the part of a plot that is inside the shape.
fn centroid(border: &Border, plot: &[Corner]) -> Option<Point> {
    let (low, high) = polygon::bounds(plot.iter().map(|corner| corner.0));
    let mut moment = Point::default();
    let mut mass = 0.0;
    for line in Border::first_line_past(low.y)..Border::first_line_past(high.y) {
        let y = Border::height_of(line);
        let (mut left, mut right) = (high.x, low.x);
        let mut from = plot[plot.len() - 1].0;
        for &(to, _) in plot {
            if (from.y <= y) != (to.y <= y) {
                let x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
                (left, right) = (left.min(x), right.max(x));
            }
            from = to;
        }
        for (start, end) in border.spans(line, left, right).filter(|span| span.0 < span.1) {
            moment = moment + Point::new((start + end) / 2.0, y) * (end - start);
            mass += end - start;
        }
    }
    (mass > 0.0).then(|| moment * (1.0 / mass))
}

/// The move that would put a seed in line with its neighbours, along and across the direction
/// field. A neighbour's weight depends on the length of the shared side.
fn alignment(flow: &Flow, seeds: &[Point], own: Point, plot: &[Corner]) -> Point {
    let [ahead, across, ..] = flow.at(own);
    let mut sum = Point::default();
    let mut weight = 1.0;
    for ((from, other), (to, _)) in polygon::edges(plot) {
        let Some(other) = other else { continue };
        let apart = seeds[other as usize] - own;
        let aside = if apart.dot(ahead).abs() > apart.dot(across).abs() { across } else { ahead };
        let shared = (to - from).length().min(1.0);
        sum = sum + aside * (apart.dot(aside) * shared * shared);
        weight += shared * shared / 4.0;
    }
    sum * (1.0 / weight)
}

/// Puts the seeds round each small hole equally far from it.
fn gather_round_holes(border: &Border, seeds: &mut [Point]) {
    let before = seeds.to_vec();
    let plots = VoronoiCells::new(border, &before, 0.0);
    for ring in &border.rings[1..] {
        let (low, high) = polygon::bounds(ring.iter().copied());
        if (high.x - low.x).max(high.y - low.y) > SMALL_HOLE {
            continue;
        }
        let middle = (low + high) * 0.5;
        let mut near = plots.nearest(middle, HOLE_REACH);
        near.truncate(4);
        let mean = near.iter().map(|seed| seed.1).sum::<f64>() / near.len() as f64;
        for (rank, &(seed, distance)) in near.iter().enumerate().filter(|seed| seed.1.1 > 0.0) {
            // With exactly equal distances, rounding errors would decide which plots meet.
            let wanted = mean + 0.001 * (rank * rank) as f64;
            let moved = middle + (before[seed] - middle) * (wanted / distance);
            if border.contains(moved) {
                seeds[seed] = moved;
            }
        }
    }
}

pub(super) fn relax(
    border: &Border,
    flow: &Flow,
    mut seeds: Vec<Point>,
    spacing: f64,
) -> Vec<Point> {
    for _ in 0..ROUNDS {
        let mut plots = VoronoiCells::new(border, &seeds, spacing);
        let moved = |(seed, &own): (usize, &Point)| {
            let plot = plots.cut(seed);
            let centring = centroid(border, plot).unwrap_or(own) - own;
            let moved = own + centring + alignment(flow, &seeds, own, plot) * ALIGNMENT;
            if border.lets_pass(own, moved) { moved } else { own }
        };
        seeds = seeds.iter().enumerate().map(moved).collect();
        gather_round_holes(border, &mut seeds);
    }
    seeds
}
