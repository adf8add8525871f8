//! Recursive division: split a chamber across its longer side with a wall that has one door, and
//! divide both halves in turn, until every chamber is a corridor.

use super::{Compass, Event, Sink};
use crate::grid::{EAST, SOUTH, Square};
use crate::random::{Rng, split};

/// Carves a spanning tree of `grid`. Index 0 of a pair is across, and index 1 is down.
pub(super) fn carve(grid: Square, compass: Compass, rng: &mut Rng, sink: &mut impl Sink) {
    let mut open = |[x, y]: [usize; 2], axis: usize| {
        let (from, (side, distance)) = (grid.cell(x, y), [(EAST, 1), (SOUTH, grid.width)][axis]);
        sink.report(Event::Carve { from, side, to: from + distance });
    };
    let moved = |mut corner: [usize; 2], axis: usize, by: usize| {
        corner[axis] += by;
        corner
    };
    let mut chambers = vec![([0, 0], [grid.width, grid.height])];
    while let Some((corner, size)) = chambers.pop() {
        if let Some(narrow) = size.iter().position(|&cells| cells == 1) {
            let axis = 1 - narrow;
            (0..size[axis] - 1).for_each(|step| open(moved(corner, axis, step), axis));
            continue;
        }
        let (tie_break, word) = split(rng.word(), 2);
        let length = |axis: usize| size[axis] as u64 * compass.0[axis] as u64;
        let axis = usize::from(length(1) + tie_break as u64 > length(0));
        let (wall, word) = split(word, size[axis] - 1);
        let (door, _) = split(word, size[1 - axis]);
        open(moved(moved(corner, axis, wall), 1 - axis, door), axis);

        let (mut near, mut far) = (size, size);
        (near[axis], far[axis]) = (wall + 1, size[axis] - wall - 1);
        chambers.extend([(moved(corner, axis, wall + 1), far), (corner, near)]);
    }
}
