//! Rings around a central cell. A ring's cells split in two once they grow too wide.

use std::f64::consts::TAU;

use super::Dir;
use super::tiling::{Facing, Tiling};
use crate::grid::geometry::{Point, Segment};

/// The goal's cell is wider than a ring, so that the first ring's cells are not too narrow inside.
const CENTER_RADIUS: f64 = 0.8;
/// Six cells around it are each about 1.4 wide at their middles.
const FIRST_RING: usize = 6;
/// Splitting at this width keeps every cell between 0.75 and 1.5 wide at its middle.
const WIDEST: f64 = 1.5;

/// A cell's sides after its outward ones.
const OTHER_SIDES: [Dir; 3] = [Dir::Clockwise, Dir::Inward, Dir::Anticlockwise];

/// A site's position is its place clockwise from the top, and its ring; the centre is ring 0.
/// Its sides are: one or two outward, clockwise, inward, anticlockwise.
#[derive(Debug)]
pub(super) struct Polar {
    /// The first site of each ring, then the number of sites.
    firsts: Vec<usize>,
}

fn outer_radius(ring: usize) -> f64 {
    CENTER_RADIUS + ring as f64
}

impl Polar {
    pub fn new(rings: usize) -> Self {
        let mut firsts = vec![0, 1];
        let mut count = FIRST_RING;
        for ring in 1..rings {
            if TAU * (outer_radius(ring) - 0.5) / count as f64 >= WIDEST {
                count *= 2;
            }
            firsts.push(firsts[ring] + count);
        }
        Self { firsts }
    }

    fn rings(&self) -> usize {
        self.firsts.len() - 1
    }

    fn count(&self, ring: usize) -> usize {
        self.firsts[ring + 1] - self.firsts[ring]
    }

    fn outward_sides(&self, ring: usize) -> usize {
        match ring {
            0 => FIRST_RING,
            _ if ring + 1 == self.rings() => 1,
            _ => self.count(ring + 1) / self.count(ring),
        }
    }

    fn middle(&self) -> Point {
        self.extent() * 0.5
    }

    /// `libm` gives the same sines on every platform, and masks and rooms depend on them.
    fn point(&self, radius: f64, turns: f64) -> Point {
        let (sine, cosine) = libm::sincos(turns * TAU);
        self.middle() + Point::new(sine, -cosine) * radius
    }
}

impl Tiling for Polar {
    fn site_count(&self) -> usize {
        self.firsts[self.rings()]
    }

    fn facings(&self, site: usize, out: &mut Vec<Option<Facing>>) {
        let (place, ring) = self.position(site);
        let count = self.count(ring);
        let outward = self.outward_sides(ring);
        out.extend((0..outward).map(|side| {
            let child = self.firsts[ring + 1] + place * outward + side;
            (ring + 1 < self.rings()).then(|| (child, self.outward_sides(ring + 1) + 1))
        }));
        if ring > 0 {
            let siblings = self.outward_sides(ring - 1);
            out.push(Some((self.firsts[ring] + (place + 1) % count, outward + 2)));
            out.push(Some((self.firsts[ring - 1] + place / siblings, place % siblings)));
            out.push(Some((self.firsts[ring] + (place + count - 1) % count, outward)));
        }
    }

    fn outline(&self, site: usize) -> Vec<Segment> {
        let ring = self.position(site).1;
        let others = if ring == 0 { 0 } else { OTHER_SIDES.len() };
        (0..self.outward_sides(ring) + others).map(|side| self.side(site, side)).collect()
    }

    fn direction(&self, site: usize, side: usize) -> Dir {
        let outward = self.outward_sides(self.position(site).1);
        side.checked_sub(outward).map_or(Dir::Outward, |other| OTHER_SIDES[other])
    }

    fn side(&self, site: usize, side: usize) -> Segment {
        let (place, ring) = self.position(site);
        let outer = outer_radius(ring);
        let outward = self.outward_sides(ring);
        let corner = |radius, side: usize| {
            self.point(
                radius,
                (place * outward + side) as f64 / (self.count(ring) * outward) as f64,
            )
        };
        let arc = |from, to| Segment::arc(from, to, self.middle());
        let inner = outer - 1.0;
        match side.checked_sub(outward) {
            None => arc(corner(outer, side), corner(outer, side + 1)),
            Some(0) => Segment::line(corner(outer, outward), corner(inner, outward)),
            Some(1) => arc(corner(inner, outward), corner(inner, 0)),
            Some(_) => Segment::line(corner(inner, 0), corner(outer, 0)),
        }
    }

    fn center(&self, site: usize) -> Point {
        match self.position(site) {
            (_, 0) => self.middle(),
            (place, ring) => {
                self.point(outer_radius(ring) - 0.5, (place as f64 + 0.5) / self.count(ring) as f64)
            }
        }
    }

    fn extent(&self) -> Point {
        Point::new(2.0, 2.0) * outer_radius(self.rings() - 1)
    }

    fn size(&self) -> (usize, usize) {
        (self.count(self.rings() - 1), self.rings())
    }

    fn position(&self, site: usize) -> (usize, usize) {
        let ring = self.firsts.partition_point(|&first| first <= site) - 1;
        (site - self.firsts[ring], ring)
    }

    fn site_at(&self, place: usize, ring: usize) -> Option<usize> {
        (ring < self.rings() && place < self.count(ring)).then(|| self.firsts[ring] + place)
    }

    fn pivot(&self) -> Option<Point> {
        Some(self.middle())
    }
}
