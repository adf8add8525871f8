//! The depth-first walk, tuned. A step is four loads and three conditional moves, so the only
//! unpredictable branches are at the two ends of a retreat. The trail takes one byte a step.

use std::hint::select_unpredictable;

use wide::u8x16;

use super::field::{Field, TAKEN, code, entered_by, gather};
use super::orders::{BATCH, Orders, StepTables};
use crate::bits::Bits;
use crate::carve::block::first_tile;
use crate::grid::{Square, Topology};
use crate::random::Rng;

/// A position in a [`Field`], read without bounds checks, which would lengthen every step.
///
/// It is sound because a walk enters only bytes that its [`Rule`] allows, no rule allows a sentinel,
/// and every byte that a rule touches from an inner cell lies within the field.
struct Cursor<'a> {
    bytes: &'a mut [u8],
    at: usize,
}

impl Cursor<'_> {
    #[inline]
    fn byte(&mut self, offset: isize) -> &mut u8 {
        let index = self.at.wrapping_add_signed(offset);
        debug_assert!(index < self.bytes.len());
        // SAFETY: see the type's comment.
        unsafe { self.bytes.get_unchecked_mut(index) }
    }
}

/// Where a walk may go, and what it leaves behind.
trait Rule {
    fn allows(&self, cursor: &mut Cursor, step: isize) -> bool;

    fn enter(&self, cursor: &mut Cursor, step: isize);

    #[inline]
    fn allows_any(&self, cursor: &mut Cursor, steps: [isize; 4]) -> bool {
        steps.iter().fold(false, |any, &step| any | self.allows(cursor, step))
    }
}

/// Any unvisited cell may be entered.
struct Cells;

impl Rule for Cells {
    #[inline]
    fn allows(&self, cursor: &mut Cursor, step: isize) -> bool {
        *cursor.byte(step) & TAKEN == 0
    }

    #[inline]
    fn enter(&self, cursor: &mut Cursor, step: isize) {
        *cursor.byte(0) = entered_by(step);
    }

    #[inline]
    fn allows_any(&self, cursor: &mut Cursor, steps: [isize; 4]) -> bool {
        steps.iter().fold(TAKEN, |all, &step| all & *cursor.byte(step)) == 0
    }
}

/// Each byte counts its tile's open side-neighbours, so that "only one" is a single comparison.
struct Tiles<const TIDY: bool> {
    stride: isize,
}

/// Neither open nor able to count down to one.
const RING: u8 = 0x40;

impl<const TIDY: bool> Rule for Tiles<TIDY> {
    #[inline]
    fn allows(&self, cursor: &mut Cursor, step: isize) -> bool {
        let joins_nothing = *cursor.byte(step) == 1;
        if !TIDY {
            return joins_nothing;
        }
        // Looking ahead of a ring tile would leave the field, so look from here instead.
        let ahead = select_unpredictable(joins_nothing, 2 * step, 0);
        let across = self.stride + 1 - step.abs();
        joins_nothing & ((*cursor.byte(ahead + across) | *cursor.byte(ahead - across)) & TAKEN == 0)
    }

    #[inline]
    fn enter(&self, cursor: &mut Cursor, _: isize) {
        *cursor.byte(0) = TAKEN;
        for step in [-self.stride, 1, self.stride, -1] {
            *cursor.byte(step) += 1;
        }
    }
}

#[inline(never)]
fn walk(field: &mut Field, start: usize, rule: impl Rule, orders: Orders, rng: &mut Rng) {
    let (tables, steps) = (StepTables::new(orders, field), field.steps());
    let cursor = &mut Cursor { bytes: &mut field.bytes, at: start };
    rule.enter(cursor, 0);
    let (mut trail, mut depth) = (Vec::<u8>::new(), 0);
    let mut batch = [0; BATCH];
    loop {
        orders.draw(rng, &mut batch);
        if trail.len() < depth + BATCH {
            trail.resize(depth + 4 * BATCH, 0);
        }
        let trail = trail.as_mut_slice();
        for &fresh_order in &batch {
            let mut order = fresh_order;
            if !rule.allows_any(cursor, steps) {
                loop {
                    let Some(shallower) = depth.checked_sub(1) else { return };
                    depth = shallower;
                    cursor.at = cursor.at.wrapping_add_signed(-tables.step(trail[depth]));
                    if rule.allows_any(cursor, steps) {
                        break;
                    }
                }
                // A refused direction stays refused, so the order can start again from its top.
                order = trail[depth] & !7;
            }
            let [first, second, third, fourth] = tables.order(order);
            let step = select_unpredictable(rule.allows(cursor, third), third, fourth);
            let step = select_unpredictable(rule.allows(cursor, second), second, step);
            let step = select_unpredictable(rule.allows(cursor, first), first, step);
            trail[depth] = order | code(step);
            depth += 1;
            cursor.at = cursor.at.wrapping_add_signed(step);
            rule.enter(cursor, step);
        }
    }
}

/// The passages of `lattice`, given rotations.
pub(super) fn cells(grid: Square, orders: Orders, rng: &mut Rng) -> Bits {
    let mut field = Field::new(grid, TAKEN);
    let (x, y) = grid.position(rng.below(grid.cell_count()));
    let start = field.index(x, y);
    walk(&mut field, start, Cells, orders, rng);
    field.into_passages()
}

/// The open tiles of `block` or `block-tidy`.
pub(crate) fn block(tiles: Square, tidy: bool, rng: &mut Rng) -> Bits {
    let inner = Square { width: tiles.width - 2, height: tiles.height - 2 };
    let mut field = Field::new(inner, RING);
    let (x, y) = first_tile(tiles, rng);
    let (start, stride) = (field.index(x - 1, y - 1), field.stride as isize);
    if tidy {
        walk(&mut field, start, Tiles::<true> { stride }, Orders::Shuffles, rng);
    } else {
        walk(&mut field, start, Tiles::<false> { stride }, Orders::Shuffles, rng);
    }
    let mut open = Bits::new(tiles.cell_count());
    field.drain(|bytes, cell, in_row| {
        let (x, y) = inner.position(cell);
        let taken = u8x16::splat(TAKEN);
        let run = gather(bytes, |vector| (vector & taken).simd_eq(taken));
        open.or_at(tiles.cell(x + 1, y + 1), run & in_row);
    });
    open
}
