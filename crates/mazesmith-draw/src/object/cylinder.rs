//! Rolls a flat solid into a tube. It is cut into narrow strips, each of which stays flat.

use std::f64::consts::{PI, TAU};

use i_triangle::i_overlay::core::overlay_rule::OverlayRule::Intersect;

use super::mesh::Corner;
use super::region::{MicronLine, MicronPoint, Region, rectangle, to_mm};

/// How far a strip may lie from the true circle, in millimetres.
const SAG: f64 = 0.03;
/// More than the height of any solid, in micrometres.
const FAR: i32 = 20_000_000;

/// A region with two copies of itself, one full turn to the left and one to the right.
pub(super) fn repeated(region: &Region, period: i32) -> Region {
    let moved = |ring: &MicronLine, by| {
        ring.iter().map(|point| MicronPoint::new(point.x + by, point.y)).collect()
    };
    let copies = region.rings().flat_map(|ring| [-period, 0, period].map(|by| moved(ring, by)));
    Region::inside(&Vec::from_iter(copies))
}

/// Lengths are in micrometres.
#[derive(Clone, Copy)]
pub(super) struct Cylinder {
    /// The circumference at the height of the floor, so the corridors keep their width there.
    pub period: i32,
    floor: i32,
    top: i32,
    /// The y of the flat solid's lower edge.
    foot: i32,
    strips: i32,
}

impl Cylinder {
    /// Each `attempt` uses a different number of strips, so that they meet in different places.
    pub fn new(period: i32, [floor, top]: [i32; 2], foot: i32, attempt: i32) -> Self {
        let radius = to_mm(period) / TAU + to_mm(top - floor);
        let least = PI / (1.0 - SAG / radius).acos();
        // With a multiple of four strips, the cylinder has its full diameter along both axes.
        let strips = 4 * ((least / 4.0).ceil() as i32 + attempt);
        Self { period, floor, top, foot, strips }
    }

    fn strip_edge(self, strip: i32) -> i32 {
        (i64::from(self.period) * i64::from(strip) / i64::from(self.strips)) as i32
    }

    /// One turn of a [repeated] region, in strips.
    pub fn in_strips(self, region: &Region) -> Region {
        let strip = |number| {
            let [left, right] = [number, number + 1].map(|edge| self.strip_edge(edge));
            vec![rectangle(MicronPoint::new(left, -FAR), MicronPoint::new(right, FAR))]
        };
        // Strips that touch would be merged, so every other one is taken at a time.
        let halves = [0, 1].into_iter().flat_map(|first| {
            let strips = Region((first..self.strips).step_by(2).map(strip).collect());
            let [half] = region.combined(&strips, [Intersect]);
            half.0
        });
        Region(halves.collect())
    }

    /// The cosine and the sine of the angle at each strip's edge.
    pub fn spokes(self) -> Vec<[f64; 2]> {
        let angle = |edge| f64::from(edge) / f64::from(self.strips) * TAU;
        (0..=self.strips).map(angle).map(|angle| [angle.cos(), angle.sin()]).collect()
    }

    pub fn place(self, [x, y, z]: Corner, spokes: &[[f64; 2]]) -> [f64; 3] {
        let turns = f64::from(x) / f64::from(self.period) * f64::from(self.strips);
        let share = turns.fract();
        let [before, after] = [spokes[turns as usize], spokes[turns as usize + 1]];
        let radius = |height| to_mm(self.period) / TAU + to_mm(height - self.floor);
        let along = |axis: usize| {
            radius(self.top) + radius(z) * (before[axis] * (1.0 - share) + after[axis] * share)
        };
        [along(0), along(1), to_mm(y - self.foot)]
    }
}
