//! Irregular cells: one random point in each unit square, relaxed, each owning what is nearest it.
//!
//! Points stay near their squares, so a cell is cut from the few around it and no triangulation is
//! needed. Only IEEE arithmetic is used, in a fixed order, so every platform gets the same cells.

use super::Square;
use super::tiling::{Facing, Tiling};
use crate::grid::geometry::{Point, Segment, polygon};
use crate::support::random::Rng;

/// Each round makes the cells more even, and too many would make them all hexagons.
const RELAXATIONS: usize = 2;
/// A shorter side is always a wall, since a gap in it would be hard to see.
const NARROWEST_PASSAGE: f64 = 0.36;
/// No point is farther than this many squares from one whose cell touches its own.
const REACH: usize = 3;

/// A point has this many places each way in its square, all exact as floats.
const PLACES: usize = 1 << 20;

/// A corner of a cell, and the site beyond the side that starts there.
pub(super) type Corner = (Point, Option<u32>);

#[derive(Debug)]
pub(super) struct Voronoi {
    sites: Square,
    points: Vec<Point>,
    /// Where each site's corners start in `corners`, then their number.
    firsts: Vec<usize>,
    corners: Vec<Corner>,
}

/// Keeps the part of a convex cell that is nearer to `own` than to `other`.
pub(super) fn clip(
    cell: &[Corner],
    own: Point,
    other: Point,
    other_site: u32,
    kept: &mut Vec<Corner>,
) {
    let beyond = |point: Point| (point - (own + other) * 0.5).dot(other - own);
    kept.clear();
    for (&(from, site), &(to, _)) in cell.iter().zip(cell.iter().cycle().skip(1)) {
        let (before, after) = (beyond(from), beyond(to));
        if before <= 0.0 {
            kept.push((from, site));
        }
        if (before <= 0.0) != (after <= 0.0) {
            let crossing = from + (to - from) * (before / (before - after));
            kept.push((crossing, if before <= 0.0 { Some(other_site) } else { site }));
        }
    }
}

fn centroid(cell: &[Corner]) -> Point {
    let origin = cell[0].0;
    let mut sum = Point::default();
    let mut area = 0.0;
    for pair in cell[1..].windows(2) {
        let (first, second) = (pair[0].0 - origin, pair[1].0 - origin);
        let weight = first.right().dot(second);
        sum = sum + (first + second) * weight;
        area += weight;
    }
    origin + sum * (1.0 / (3.0 * area))
}

impl Voronoi {
    pub fn new(sites: Square, rng: &mut Rng) -> Self {
        let mut within =
            |square: usize| square as f64 + (rng.below(PLACES) as f64 + 0.5) / PLACES as f64;
        let squares = (0..sites.width * sites.height).map(|site| sites.position(site));
        let points = squares.map(|(x, y)| Point::new(within(x), within(y))).collect();
        let mut tiling = Self { sites, points, firsts: Vec::new(), corners: Vec::new() };
        for _ in 0..RELAXATIONS {
            tiling.cut_cells();
            tiling.points =
                (0..tiling.site_count()).map(|site| centroid(tiling.cell(site))).collect();
        }
        tiling.cut_cells();
        tiling
    }

    fn cut_cells(&mut self) {
        let Point { x: right, y: bottom } = self.extent();
        let frame = [(0.0, 0.0), (right, 0.0), (right, bottom), (0.0, bottom)];
        let span = -(REACH as isize)..=REACH as isize;
        let mut offsets: Vec<_> =
            span.clone().flat_map(|y| span.clone().map(move |x| (x, y))).collect();
        offsets.sort_by_key(|(x, y)| x * x + y * y);
        let mut cell = Vec::new();
        let mut kept = Vec::new();
        self.corners.clear();
        self.firsts = vec![0];
        for (site, &own) in self.points.iter().enumerate() {
            let (x, y) = self.sites.position(site);
            cell.extend(frame.map(|(x, y)| (Point::new(x, y), None)));
            let squared = |point: Point| (point - own).dot(point - own);
            let mut radius_squared = f64::INFINITY;
            for &(dx, dy) in &offsets[1..] {
                let other = self.site_at(x.wrapping_add_signed(dx), y.wrapping_add_signed(dy));
                // A point over twice as far as the farthest corner cannot cut the cell.
                let can_cut = |&at: &usize| squared(self.points[at]) < 4.0 * radius_squared;
                if let Some(other) = other.filter(can_cut) {
                    clip(&cell, own, self.points[other], other as u32, &mut kept);
                    std::mem::swap(&mut cell, &mut kept);
                    radius_squared =
                        cell.iter().map(|corner| squared(corner.0)).fold(0.0, f64::max);
                }
            }
            self.corners.append(&mut cell);
            self.firsts.push(self.corners.len());
        }
    }

    fn cell(&self, site: usize) -> &[Corner] {
        &self.corners[self.firsts[site]..self.firsts[site + 1]]
    }

    /// The site beyond a side, if the side is wide enough to pass through.
    fn passable(&self, site: usize, side: usize) -> Option<usize> {
        let cell = self.cell(site);
        let width = (cell[(side + 1) % cell.len()].0 - cell[side].0).length();
        cell[side].1.filter(|_| width >= NARROWEST_PASSAGE).map(|other| other as usize)
    }
}

impl Tiling for Voronoi {
    fn site_count(&self) -> usize {
        self.points.len()
    }

    fn facings(&self, site: usize, out: &mut Vec<Option<Facing>>) {
        out.extend((0..self.cell(site).len()).map(|side| {
            let other = self.passable(site, side)?;
            let back = self.cell(other).iter().position(|corner| corner.1 == Some(site as u32))?;
            self.passable(other, back).map(|_| (other, back))
        }));
    }

    fn outline(&self, site: usize) -> Vec<Segment> {
        polygon(&self.cell(site).iter().map(|corner| corner.0).collect::<Vec<_>>())
    }

    fn side(&self, site: usize, side: usize) -> Segment {
        let cell = self.cell(site);
        Segment::line(cell[side].0, cell[(side + 1) % cell.len()].0)
    }

    fn touches(&self, site: usize, side: usize) -> Option<usize> {
        let other = self.cell(site)[side].1? as usize;
        self.cell(other).iter().any(|corner| corner.1 == Some(site as u32)).then_some(other)
    }

    fn center(&self, site: usize) -> Point {
        self.points[site]
    }

    fn extent(&self) -> Point {
        Point::new(self.sites.width as f64, self.sites.height as f64)
    }

    fn size(&self) -> (usize, usize) {
        (self.sites.width, self.sites.height)
    }
}
