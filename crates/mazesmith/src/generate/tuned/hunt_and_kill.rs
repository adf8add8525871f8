//! Hunt-and-kill, tuned. On a whole rectangle the hunt needs neither a scan from the top nor a heap.

use super::field::{FREE, Field, entered_by, first_allowed, is_carved};
use super::orders::{Orders, StepTables, shuffle};
use crate::support::random::Rng;

pub(super) fn carve(field: &mut Field, rng: &mut Rng) {
    let tables = StepTables::new(Orders::Shuffles, field);
    let (corner, mut cell) = (field.index(0, 0), field.choose_root(rng));
    let (second_row, mut hunted_to, mut entry) = (corner + field.stride, corner, 0);
    // The first visited cell, and the first place that has a visited cell below it.
    let (mut first_visited, mut first_above) = (cell, usize::MAX);
    loop {
        field.bytes[cell] = entered_by(entry);
        first_visited = first_visited.min(cell);
        first_above = first_above.min(cell.wrapping_sub(second_row));
        let order = tables.order(shuffle(rng.word()));
        let is_free = |step| field.bytes[cell.wrapping_add_signed(step)] == FREE;
        entry = first_allowed(order, is_free);
        if is_free(entry) {
            cell = cell.wrapping_add_signed(entry);
            continue;
        }
        // Until the corner is reached, the first cell beside the maze is above a visited one, or before
        // one in the top row. After that, it is the first that is unvisited.
        cell = if first_visited > corner {
            corner + first_above.min(first_visited - 1 - corner)
        } else {
            let Some(found) = field.next_free(hunted_to) else { return };
            hunted_to = found;
            found
        };
        entry =
            -first_allowed(order, |step| is_carved(field.bytes[cell.wrapping_add_signed(step)]));
    }
}
