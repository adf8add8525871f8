//! Random direction orders, drawn in bulk so that drawing them stays off the walk's critical path.
//!
//! An order is a byte that is ready to be a cell's: it is [`TAKEN`], is never the bare sentinel,
//! and leaves its two lowest bits for a step's [`code`].

use std::sync::LazyLock;

use super::field::{TAKEN, code};
use crate::generate::carve::Order;
use crate::support::random::{Rng, split};

/// A whole number of random words. Each word gives 21 rotations or 6 shuffles.
pub(super) const BATCH: usize = 21 * 14;
/// The number of the first order. It is not 0, which would make the sentinel's byte, and the eight
/// rotations can be or-ed into it.
const FIRST: u8 = 8;

#[derive(Clone, Copy)]
pub(super) enum Orders {
    Rotations,
    Shuffles,
}

const fn numbered(number: usize) -> u8 {
    TAKEN | (FIRST + number as u8) << 2
}

/// A shuffle's choices of 4, 3 and 2 are the digits of this one choice of 24.
#[inline]
pub(super) fn shuffle(word: u64) -> u8 {
    numbered(split(word, 24).0)
}

/// In the same way, two shuffles are the digits of one choice of 576.
static PAIRS: [[u8; 2]; 576] = {
    let mut pairs = [[0; 2]; 576];
    let mut number = 0;
    while number < pairs.len() {
        pairs[number] = [numbered(number / 24), numbered(number % 24)];
        number += 1;
    }
    pairs
};

/// The eight rotations in a word's lowest 24 bits.
#[inline(always)]
fn rotations(word: u64) -> [u8; 8] {
    let word = (word & 0xfff) | (word & 0xff_f000) << 20;
    let word = (word | word << 10) & 0x003f_003f_003f_003f;
    let word = (word | word << 5) & 0x0707_0707_0707_0707;
    (word << 2 | u64::from_le_bytes([numbered(0); 8])).to_le_bytes()
}

/// Writes eight of a word's 21 rotations. A build for size would not unroll a loop over `FROM`.
#[inline(always)]
fn put_rotations<const FROM: usize>(word: u64, run: &mut [u8; 21]) {
    if let Some(eight) = run.split_at_mut(FROM).1.first_chunk_mut() {
        *eight = rotations(word >> (3 * FROM));
    }
}

impl Orders {
    /// The orders that the readable carver would pick next.
    #[inline]
    pub fn draw(self, rng: &mut Rng, batch: &mut [u8; BATCH]) {
        match self {
            Self::Rotations => {
                for run in batch.as_chunks_mut::<21>().0 {
                    let word = rng.word();
                    put_rotations::<0>(word, run);
                    put_rotations::<8>(word, run);
                    put_rotations::<13>(word, run);
                }
            }
            Self::Shuffles => {
                for run in batch.as_chunks_mut::<6>().0 {
                    let mut word = rng.word();
                    for pair in run.as_chunks_mut::<2>().0 {
                        let number;
                        (number, word) = split(word, PAIRS.len());
                        *pair = PAIRS[number];
                    }
                }
            }
        }
    }
}

fn sides(mut order: Order) -> [usize; 4] {
    std::array::from_fn(|_| order.next().unwrap_or_default())
}

static ROTATIONS: LazyLock<[[usize; 4]; 8]> =
    LazyLock::new(|| std::array::from_fn(|number| sides(Order::rotation(4, number))));
static SHUFFLES: LazyLock<[[usize; 4]; 24]> = LazyLock::new(|| {
    std::array::from_fn(|number| {
        sides(Order::shuffle(4, (2 * number as u64 + 1) * (u64::MAX / 48)))
    })
});

/// Turns a byte that holds an order and a step's [`code`] back into steps.
pub(super) struct StepTables {
    by_order: [[isize; 4]; 32],
    by_code: [isize; 4],
}

impl StepTables {
    #[inline(always)]
    pub fn new(orders: Orders, steps: [isize; 4]) -> Self {
        let mut tables = Self { by_order: [[0; 4]; 32], by_code: [0; 4] };
        let sides = match orders {
            Orders::Rotations => &ROTATIONS[..],
            Orders::Shuffles => &SHUFFLES[..],
        };
        for (order, sides) in tables.by_order[FIRST.into()..].iter_mut().zip(sides) {
            *order = sides.map(|side| steps[side % 4]);
        }
        for step in steps {
            tables.by_code[usize::from(code(step))] = step;
        }
        tables
    }

    #[inline(always)]
    pub fn order(&self, byte: u8) -> [isize; 4] {
        self.by_order[usize::from(byte) >> 2 & 31]
    }

    #[inline(always)]
    pub fn step(&self, byte: u8) -> isize {
        self.by_code[usize::from(byte & 3)]
    }
}
