//! The depth-first walk on any grid, tuned: it looks at all of a cell's neighbours at once, and not at
//! one after another with a branch for each.

use super::prefetch;
use crate::bits::Bits;
use crate::carve::Order;
use crate::grid::{Graph, Topology};
use crate::random::Rng;

pub(super) fn carve(
    graph: &Graph,
    rng: &mut Rng,
    order: impl Fn(usize, &mut Rng) -> Order,
) -> Bits {
    // One more cell stands for the outside.
    let outside = graph.cell_count();
    let (mut is_free, mut open) = (vec![true; outside + 1], Bits::new(graph.edge_bound()));
    is_free[outside] = false;
    let (mut cell, mut trail) = (rng.below(outside), Vec::new());
    loop {
        is_free[cell] = false;
        let free_sides = |cell| {
            let sides = graph.neighbours(cell).iter().rev();
            sides
                .fold(0_u32, |set, &next| set << 1 | u32::from(is_free[outside.min(next as usize)]))
        };
        let (mut sides, mut free) = (order(graph.side_count(cell), rng), free_sides(cell));
        while free == 0 {
            let Some((earlier, its_sides)) = trail.pop() else { return open };
            (cell, sides, free) = (earlier, its_sides, free_sides(earlier));
        }
        if !free.is_power_of_two() {
            trail.push((cell, sides));
        }
        // The next step reads one of these cells' lists.
        for &next in graph.neighbours(cell) {
            prefetch(graph.neighbours_near(next));
        }
        let side = sides.first_among(free, graph.side_count(cell));
        open.set(graph.edge(cell, side));
        cell = graph.neighbours(cell)[side] as usize;
    }
}
