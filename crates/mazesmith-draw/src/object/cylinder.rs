//! Rolls a flat solid into a tube. It is cut into narrow strips, each of which stays flat.

use std::f64::consts::{PI, TAU};

use super::mesh::Corner;
use super::region::{MicronLine, MicronPoint, Region, to_mm};
use super::strips::cut;

/// How far a strip may lie from the true circle, in millimetres.
const SAG: f64 = 0.03;

/// A region and its copies a turn to the left and to the right, as far as `spare` beyond one turn.
pub(super) fn repeated(region: &Region, period: i32, spare: i32) -> Region {
    // A cut bends a slanted edge a little. Both ends of the turn must be bent alike to meet.
    let cuts = [-spare, spare, period - spare, period + spare];
    let copy = |by: i32| {
        let rings = cut(region.rings(), &cuts.map(|x| x - by)).into_iter().flatten();
        let moved = move |point: MicronPoint| MicronPoint::new(point.x + by, point.y);
        rings.map(move |ring| MicronLine::from_iter(ring.into_iter().map(moved)))
    };
    Region::inside(&Vec::from_iter([-period, 0, period].into_iter().flat_map(copy)))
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

    /// The x of each strip's edge, from the beginning of the turn to its end.
    pub fn cuts(self) -> Vec<i32> {
        let x = |edge| i64::from(self.period) * i64::from(edge) / i64::from(self.strips);
        (0..=self.strips).map(|edge| x(edge) as i32).collect()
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
