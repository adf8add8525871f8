//! Open areas. The passages that already led into one become its doors.

use std::collections::BTreeSet;

use super::Rejoin;
use crate::grid::Topology;
use crate::grid::geometry::Point;
use crate::support::bits::Bits;
use crate::support::error::{Result, refuse};
use crate::support::random::Rng;

/// In cells. A larger room would be a hall with no maze in it.
const LONGEST_SIDE: usize = 6;
/// Random tries are given up after this many failures in a row.
const PATIENCE: usize = 2000;

/// The cells joined to `first` whose centres lie in a box that starts at its centre.
fn cells_in_box(
    grid: &impl Topology,
    center: impl Fn(usize) -> Point,
    first: usize,
    size: Point,
) -> BTreeSet<usize> {
    // The margin is under half a cell, so that no centre lies on the box's edge.
    let corner = center(first) - Point::new(0.4, 0.4);
    let is_inside = |cell| {
        let offset = center(cell) - corner;
        (0.0..size.x).contains(&offset.x) && (0.0..size.y).contains(&offset.y)
    };
    let mut room = BTreeSet::from([first]);
    let mut pending = vec![first];
    while let Some(cell) = pending.pop() {
        let beside = grid.links(cell).map(|(_, beside)| beside);
        pending.extend(beside.filter(|&beside| is_inside(beside) && room.insert(beside)));
    }
    room
}

/// Opens `count` rooms that do not touch, and returns their cells.
pub(super) fn open(
    grid: &impl Topology,
    center: impl Fn(usize) -> Point,
    count: u64,
    rejoin: &mut Rejoin,
    rng: &mut Rng,
) -> Result<Bits> {
    let cells_each = grid.cell_count() as u64 / count.max(1);
    // Rooms take at most two thirds of their share each way, which leaves corridors between them.
    let longest = (cells_each.isqrt() as usize * 2 / 3).clamp(2, LONGEST_SIDE);
    let mut taken = Bits::new(grid.cell_count());
    let mut placed = 0;
    let mut failures = 0;
    while placed < count {
        let mut side = || (longest - rng.below((longest - 1).min(longest / 2 + 1))) as f64;
        let size = Point::new(side(), side());
        let room = cells_in_box(grid, &center, rng.below(grid.cell_count()), size);
        let links = || room.iter().flat_map(|&cell| grid.links(cell).map(move |link| (cell, link)));
        let inner_links = || links().filter(|(_, (_, beside))| room.contains(beside));
        // Without a loop in it, it would be just a corridor.
        let is_area = inner_links().count() / 2 >= room.len();
        if is_area && links().all(|(_, (_, beside))| !taken.get(beside)) {
            for (cell, (side, _)) in inner_links() {
                rejoin.force(grid, cell, side);
            }
            for &cell in &room {
                taken.set(cell);
            }
            placed += 1;
            failures = 0;
        } else if failures < PATIENCE {
            failures += 1;
        } else {
            refuse!("only {placed} of {count} rooms fit; ask for fewer, or choose a larger size");
        }
    }
    Ok(taken)
}
