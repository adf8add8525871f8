//! The depth-first walk that `lattice` and `block` share. They differ only in the order in which
//! they try directions, and in when they refuse one.

use super::{Event, Refusal, Sink};
use crate::grid::Topology;
use crate::support::bits::Bits;

/// Walks from `start`, going on wherever `refusal` allows and backtracking when it is stuck.
/// Returns the cells reached.
///
/// `order` is asked once per cell, on entering it. `refusal` is given the cells reached so far, a
/// neighbour not among them, and the side that leads to it.
pub(super) fn walk<Sides: Iterator<Item = usize>>(
    grid: &impl Topology,
    start: usize,
    mut order: impl FnMut(usize) -> Sides,
    refusal: impl Fn(&Bits, usize, usize) -> Option<Refusal>,
    sink: &mut impl Sink,
) -> Bits {
    let mut reached = Bits::new(grid.cell_count());
    reached.set(start);
    sink.report(Event::Start { cell: start });
    let mut trail = vec![(start, order(start))];

    while let Some((from, untried)) = trail.last_mut() {
        let from = *from;
        let Some(side) = untried.next() else {
            trail.pop();
            sink.report(Event::Backtrack { from, to: trail.last().map(|&(cell, _)| cell) });
            continue;
        };
        let verdict = match grid.neighbour(from, side) {
            None => Err(Refusal::Border),
            Some(to) if reached.get(to) => Err(Refusal::Visited),
            Some(to) => refusal(&reached, to, side).map_or(Ok(to), Err),
        };
        match verdict {
            Ok(to) => {
                reached.set(to);
                sink.report(Event::Carve { from, side, to });
                trail.push((to, order(to)));
            }
            Err(reason) => sink.report(Event::Refuse { from, side, reason }),
        }
    }
    reached
}
