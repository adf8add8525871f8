//! `block` and `block-tidy`, tuned. Each tile's byte counts its open side-neighbours, so that "only
//! one" is a single comparison. The trail takes one byte a step.

use std::hint::select_unpredictable;

use wide::u8x16;

use super::field::{Carving, Field, TAKEN, code, first_allowed, gather};
use super::orders::{BATCH, Orders, StepTables};
use crate::generate::carve::block::first_tile;
use crate::grid::{Square, Topology};
use crate::support::bits::{Bits, low_bits};
use crate::support::random::Rng;

/// Neither open nor able to count down to one.
const RING: u8 = 0x40;

/// A position in a [`Field`], read without bounds checks, which would lengthen every step.
///
/// Only [`walk`] makes one, on an untouched field. That is sound because the walk never enters the
/// ring, and touches only the eight neighbours of a tile inside it.
struct Cursor<'a, const TIDY: bool> {
    bytes: &'a mut [u8],
    at: usize,
    steps: [isize; 4],
}

impl<const TIDY: bool> Cursor<'_, TIDY> {
    #[inline]
    fn byte(&mut self, offset: isize) -> &mut u8 {
        let index = self.at.wrapping_add_signed(offset);
        debug_assert!(index < self.bytes.len());
        // SAFETY: see the type's comment.
        unsafe { self.bytes.get_unchecked_mut(index) }
    }

    #[inline]
    fn allows(&mut self, step: isize) -> bool {
        let joins_nothing = *self.byte(step) == 1;
        if !TIDY {
            return joins_nothing;
        }
        // Looking ahead of a ring tile would leave the field, so look from here instead.
        let ahead = select_unpredictable(joins_nothing, 2 * step, 0);
        let across = self.steps[2] + 1 - step.abs();
        joins_nothing & ((*self.byte(ahead + across) | *self.byte(ahead - across)) & TAKEN == 0)
    }

    #[inline]
    fn is_stuck(&mut self) -> bool {
        !self.steps.into_iter().fold(false, |any, step| any | self.allows(step))
    }

    #[inline]
    fn enter(&mut self, step: isize) {
        self.at = self.at.wrapping_add_signed(step);
        *self.byte(0) = TAKEN;
        for step in self.steps {
            *self.byte(step) += 1;
        }
    }
}

/// # Safety
///
/// `field` must be just as `Field::<RING>::start_at` returned it.
#[inline(never)]
unsafe fn walk<const TIDY: bool>(field: &mut Carving, rng: &mut Rng) {
    let steps = field.steps();
    let tables = StepTables::new(Orders::Shuffles, steps);
    let mut cursor = Cursor::<TIDY> { at: field.root(), bytes: field.bytes(), steps };
    cursor.enter(0);
    let mut trail = Vec::<u8>::new();
    let mut depth = 0;
    let mut batch = [0; BATCH];
    loop {
        Orders::Shuffles.draw(rng, &mut batch);
        if trail.len() < depth + BATCH {
            trail.resize(depth + 4 * BATCH, 0);
        }
        let trail = trail.as_mut_slice();
        for &fresh_order in &batch {
            let mut order = fresh_order;
            while cursor.is_stuck() {
                let Some(shallower) = depth.checked_sub(1) else { return };
                depth = shallower;
                cursor.at = cursor.at.wrapping_add_signed(-tables.step(trail[depth]));
                // A refused direction stays refused, so the order can start again from its top.
                order = trail[depth] & !3;
            }
            let step = first_allowed(tables.order(order), |step| cursor.allows(step));
            trail[depth] = order | code(step);
            depth += 1;
            cursor.enter(step);
        }
    }
}

/// The open tiles of `block` or `block-tidy`.
pub(crate) fn carve(tiles: Square, tidy: bool, rng: &mut Rng) -> Bits {
    let inner = Square { width: tiles.width - 2, height: tiles.height - 2 };
    let (x, y) = first_tile(tiles, rng);
    let walk = if tidy { walk::<true> } else { walk::<false> };
    let mut field = Field::<RING>::new(inner).start_at(x - 1, y - 1);
    // SAFETY: nothing has written to the field since it was started.
    unsafe { walk(&mut field, rng) };
    let mut open = Bits::new(tiles.cell_count());
    field.drain(|bytes, cell, len| {
        let (x, y) = inner.position(cell);
        let taken = u8x16::splat(TAKEN);
        let run = gather(bytes, len, |vector| (vector & taken).simd_eq(taken));
        open.or_at(tiles.cell(x + 1, y + 1), run & low_bits(len));
    });
    open
}
