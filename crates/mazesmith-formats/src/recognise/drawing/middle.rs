//! The shortest route along the middle of corridors: Dijkstra's search, with steps near a wall
//! costing more, and a ring of buckets for its queue so that time is linear.

use mazesmith::solve::Moves;

use super::Drawing;

/// Each move, and its cost in the middle of a corridor.
const MOVES: [(isize, isize, u32); 8] =
    [(0, -1, 5), (1, 0, 5), (0, 1, 5), (-1, 0, 5), (1, -1, 7), (1, 1, 7), (-1, 1, 7), (-1, -1, 7)];
/// A move's cost is multiplied by from this, in the middle, to nine times this, at a wall.
const LEAST_WEIGHT: u32 = 4;
const BUCKETS: usize = 256;
const UNSEEN: u8 = u8::MAX;

impl Drawing {
    pub(super) fn middle_route(
        &self,
        is_open: impl Fn(usize) -> bool,
        start: usize,
        goals: &[usize],
        moves: Moves,
    ) -> Option<Vec<usize>> {
        let raster = self.raster;
        let weight = |pixel: usize| {
            LEAST_WEIGHT
                + 8 * LEAST_WEIGHT
                    * u32::from(self.half_width.saturating_sub(self.clearance[pixel]))
                    / u32::from(self.half_width)
        };
        let moved = |(x, y): (usize, usize), across: isize, down: isize| {
            raster
                .at(x.wrapping_add_signed(across), y.wrapping_add_signed(down))
                .filter(|&pixel| is_open(pixel))
        };
        let goals: std::collections::BTreeSet<_> = goals.iter().copied().collect();
        let (mut came_by, mut costs) = (vec![UNSEEN; raster.len()], vec![u32::MAX; raster.len()]);
        let mut buckets = vec![Vec::new(); BUCKETS];
        let (mut cost, mut waiting) = (0_u32, 1);
        buckets[0].push((start as u32, 0));
        let mut at = loop {
            let Some((pixel, by)) = buckets[cost as usize % BUCKETS].pop() else {
                cost = cost.checked_add(1).filter(|_| waiting > 0)?;
                continue;
            };
            let pixel = pixel as usize;
            waiting -= 1;
            if came_by[pixel] != UNSEEN {
                continue;
            }
            came_by[pixel] = by;
            if goals.contains(&pixel) {
                break pixel;
            }
            let here = raster.position(pixel);
            for (by, (across, down, length)) in (0..).zip(MOVES) {
                let Some(next) = moved(here, across, down).filter(|&next| came_by[next] == UNSEEN)
                else {
                    continue;
                };
                let total = cost.saturating_add(length * weight(next));
                if total < costs[next] && moved(here, across, 0).and(moved(here, 0, down)).is_some()
                {
                    costs[next] = total;
                    buckets[total as usize % BUCKETS].push((next as u32, by));
                    waiting += 1;
                }
            }
        };
        let mut route = vec![at];
        while at != start {
            let (across, down, _) = MOVES[usize::from(came_by[at])];
            let corner = at.wrapping_add_signed(-across);
            at = corner.wrapping_add_signed(-down * raster.width as isize);
            route.extend((moves == Moves::Four && across * down != 0).then_some(corner));
            route.push(at);
        }
        route.reverse();
        Some(route)
    }
}
