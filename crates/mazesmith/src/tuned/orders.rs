//! Random direction orders, drawn in bulk so that drawing them stays off the walk's critical path.

use super::field::{Field, code};
use crate::carve::Order;
use crate::random::{Rng, split};

/// A whole number of words of 21 rotations each.
pub(super) const BATCH: usize = 21 * 12;

#[derive(Clone, Copy)]
pub(super) enum Orders {
    Rotations,
    Shuffles,
}

impl Orders {
    /// The numbers of the orders that the readable carver would draw next, shifted up to leave room
    /// for a step's [`code`].
    #[inline]
    pub fn draw(self, rng: &mut Rng, batch: &mut [u8; BATCH]) {
        match self {
            Self::Rotations => {
                for run in batch.as_chunks_mut::<21>().0 {
                    let word = rng.word();
                    *run = std::array::from_fn(|place| ((word >> (3 * place)) as u8 & 7) << 3);
                }
            }
            // A shuffle's choices of 4, 3 and 2 are the digits of this one choice of 24.
            Self::Shuffles => batch.fill_with(|| (split(rng.word(), 24).0 as u8) << 3),
        }
    }
}

/// Turns the bytes of a trail, each an order's number and a step's [`code`], back into steps.
pub(super) struct StepTables {
    by_order: [[isize; 4]; 32],
    by_code: [isize; 8],
}

impl StepTables {
    pub fn new(orders: Orders, field: &Field) -> Self {
        let steps = field.steps();
        let mut tables = Self { by_order: [steps; 32], by_code: [0; 8] };
        let (count, order): (usize, fn(usize) -> Order) = match orders {
            Orders::Rotations => (8, |number| Order::rotation(4, number)),
            Orders::Shuffles => {
                (24, |number| Order::shuffle(4, (2 * number as u64 + 1) * (u64::MAX / 48)))
            }
        };
        for number in 0..count {
            for (step, side) in tables.by_order[number].iter_mut().zip(order(number)) {
                *step = steps[side];
            }
        }
        for step in steps {
            tables.by_code[usize::from(code(step))] = step;
        }
        tables
    }

    #[inline]
    pub fn order(&self, entry: u8) -> [isize; 4] {
        self.by_order[usize::from(entry >> 3)]
    }

    #[inline]
    pub fn step(&self, entry: u8) -> isize {
        self.by_code[usize::from(entry & 7)]
    }
}
