//! A fast depth-first search between cells. A step is four loads and three conditional moves.
//!
//! Each step waits for the loads of the previous step, and each retreat costs two mispredicted
//! branches, one at each end. So move tables, branch-free retreats and interleaving several small
//! mazes are no faster.
//!
//! Each cell's byte holds its order of sides and the step that entered it, which is enough to
//! backtrack. For speed, a short stack also holds the latest cells that had another way to go.

use std::hint::select_unpredictable;
use std::mem::MaybeUninit;

use super::field::{Carving, Field, code};
use super::orders::{BATCH, Orders, StepTables};
use super::prefetch;
use crate::support::bits::Bits;
use crate::support::random::Rng;

/// The most cells on the stack. The older half is dropped when it fills.
const STACK: usize = 1 << 16;
/// A field of up to this many bytes needs no stack from the heap.
const SMALL: usize = 2048;
/// A field of more bytes than this does not fit in the fastest caches.
const LARGE: usize = 1 << 18;

/// A cell's four neighbours and their bytes, which are negative if taken. This avoids `map`, which
/// is not inlined in a build optimised for size.
///
/// # Safety
///
/// Each step must stay in the field.
#[inline(always)]
unsafe fn look(here: *mut u8, [a, b, c, d]: [isize; 4]) -> ([*mut u8; 4], [i8; 4]) {
    // SAFETY: the caller guarantees that each step stays in the field.
    unsafe {
        let beside @ [a, b, c, d] =
            [here.offset(a), here.offset(b), here.offset(c), here.offset(d)];
        (beside, [*a as i8, *b as i8, *c as i8, *d as i8])
    }
}

/// What a cell offers a walk. Keeping only this, and not the four neighbours, spares the few
/// registers that WebAssembly gets.
struct Choice {
    is_stuck: bool,
    /// The first free neighbour, unless it is stuck.
    next: *mut u8,
    has_two_free: bool,
}

/// # Safety
///
/// Each step must stay in the field.
#[inline(always)]
unsafe fn choose(here: *mut u8, steps: [isize; 4]) -> Choice {
    // SAFETY: the caller's contract is the same.
    let (beside, [a, b, c, d]) = unsafe { look(here, steps) };
    let next = select_unpredictable(c >= 0, beside[2], beside[3]);
    let next = select_unpredictable(b >= 0, beside[1], next);
    let next = select_unpredictable(a >= 0, beside[0], next);
    // In WebAssembly, reading `next` again is faster, because the choice is then made before the
    // branch, and the four neighbours need no registers after it.
    // SAFETY: `next` is one of those that `look` has read.
    let all = if cfg!(target_family = "wasm") { unsafe { *next as i8 } } else { a & b & c & d };
    Choice { is_stuck: all < 0, next, has_two_free: (a | b) & (c | d) & (a & b | c & d) >= 0 }
}

/// # Safety
///
/// `field` must be just as [`Field::start`] returned it.
#[inline(never)]
unsafe fn walk<const PREFETCH: bool>(field: &mut Carving, orders: Orders, rng: &mut Rng) {
    let tables = StepTables::new(orders, field.steps());
    let stride = field.stride() as isize;
    let root = field.root();
    let bytes = field.bytes();
    let mut small = MaybeUninit::<[*mut u8; SMALL]>::uninit();
    let mut large = Vec::new();
    let bottom = if bytes.len() <= SMALL {
        small.as_mut_ptr().cast::<*mut u8>()
    } else {
        large.reserve(bytes.len().min(STACK + BATCH));
        large.as_mut_ptr()
    };
    let root = bytes.as_mut_ptr().wrapping_add(root);
    let mut top = bottom;
    let mut here = root;
    let mut step = 0;
    let mut batch = [0; BATCH];
    // SAFETY: `here` is always a cell that was free, and sentinels surround those, so its four
    // neighbours are in the field. The stack holds each cell at most once, is cut back to at most
    // `STACK` before a batch, and grows by at most one for each of the batch's steps.
    unsafe {
        loop {
            orders.draw(rng, &mut batch);
            let len = top.offset_from_unsigned(bottom);
            if len > STACK {
                bottom.copy_from(top.sub(STACK / 2), STACK / 2);
                top = bottom.add(STACK / 2);
            }
            for &order in &batch {
                let mut choice = choose(here, tables.order(order));
                // Storing after the loads keeps them from waiting for it.
                here.write(order | code(step));
                if PREFETCH {
                    prefetch(here.wrapping_offset(3 * stride));
                    prefetch(here.wrapping_offset(-3 * stride));
                }
                if choice.is_stuck {
                    let order = loop {
                        if top > bottom {
                            top = top.sub(1);
                            here = top.read();
                        } else if here == root {
                            return;
                        } else {
                            here = here.offset(-tables.step(here.read()));
                            prefetch(here.wrapping_offset(4 * stride));
                            prefetch(here.wrapping_offset(-4 * stride));
                        }
                        // Read the cell's order now, so that it is ready when the retreat ends.
                        let own = here.read_volatile();
                        let (_, around) = look(here, [-stride, 1, stride, -1]);
                        if around[0] & around[1] & around[2] & around[3] >= 0 {
                            break own;
                        }
                    };
                    // A refused direction stays refused, so the order can restart from its first
                    // side.
                    choice = choose(here, tables.order(order));
                }
                let Choice { next, has_two_free, .. } = choice;
                top.write(here);
                top = top.add(has_two_free.into());
                step = next.offset_from(here);
                here = next;
            }
        }
    }
}

/// Carves as `lattice` does, given rotations, or as `backtracker` does, given shuffles.
pub(super) fn carve(field: Field, orders: Orders, rng: &mut Rng) -> Bits {
    let mut field = field.start(rng);
    let walk = if field.bytes().len() > LARGE { walk::<true> } else { walk::<false> };
    // SAFETY: nothing has written to the field since it was started.
    unsafe { walk(&mut field, orders, rng) };
    field.into_passages()
}
