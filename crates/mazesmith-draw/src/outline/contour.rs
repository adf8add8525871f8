//! Rings around the part of a field of samples that is above zero, by marching squares.

use std::collections::BTreeMap;

use mazesmith::geometry::Point;

/// Samples a unit apart, in reading order. Beyond them everything is outside.
pub(super) struct Field {
    pub width: usize,
    /// From -1 outside to 1 inside.
    pub depths: Vec<f32>,
}

/// A sample's column and row.
type Place = (i32, i32);
/// Where a ring passes between two neighbours: the one inside, and the one outside.
type Gate = (Place, Place);

impl Field {
    fn depth(&self, (x, y): Place) -> f32 {
        let is_within = (0..self.width as i32).contains(&x) && y >= 0;
        let sample = is_within.then(|| self.depths.get(y as usize * self.width + x as usize));
        sample.flatten().copied().unwrap_or(-1.0)
    }

    fn crossing(&self, (inside, outside): Gate) -> Point {
        let point = |(x, y): Place| Point::new(x.into(), y.into());
        let share = self.depth(inside) / (self.depth(inside) - self.depth(outside));
        point(inside) + (point(outside) - point(inside)) * f64::from(share)
    }

    /// Which samples of a row are inside, with one more sample at each end.
    fn insides(&self, y: i32) -> Vec<bool> {
        let mut insides = vec![false; self.width + 2];
        let row = self.depths.chunks(self.width).nth(y as usize).unwrap_or_default();
        insides[1..].iter_mut().zip(row).for_each(|(inside, &depth)| *inside = depth > 0.0);
        insides
    }

    /// The gate that follows each gate.
    fn links(&self) -> BTreeMap<Gate, Gate> {
        let mut links = BTreeMap::new();
        let mut above = vec![false; self.width + 2];
        for y in -1..(self.depths.len() / self.width) as i32 {
            let below = self.insides(y + 1);
            for (x, (top, bottom)) in (-1..).zip(above.windows(2).zip(below.windows(2))) {
                let inside = [top[0], top[1], bottom[1], bottom[0]];
                if inside == [inside[0]; 4] {
                    continue;
                }
                let corners = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)];
                for first in (0..4).filter(|&at| inside[at] && !inside[(at + 3) % 4]) {
                    let mut last = first;
                    while inside[(last + 1) % 4] {
                        last = (last + 1) % 4;
                    }
                    let entry = (corners[first], corners[(first + 3) % 4]);
                    links.insert(entry, (corners[last], corners[(last + 1) % 4]));
                }
            }
            above = below;
        }
        links
    }

    pub fn rings(&self) -> Vec<Vec<Point>> {
        let mut links = self.links();
        let mut rings = Vec::new();
        while let Some((start, mut gate)) = links.pop_first() {
            let mut ring = vec![self.crossing(start)];
            while let Some(next) = links.remove(&gate) {
                ring.push(self.crossing(gate));
                gate = next;
            }
            rings.push(ring);
        }
        rings
    }
}
