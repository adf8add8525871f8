//! The order in which a depth-first walk tries a cell's sides.

use crate::random::split;

/// The sides still to try, four bits each and stored plus one, so a cell has at most 15.
#[derive(Clone, Copy)]
pub(crate) struct Order(u64);

impl Order {
    pub(super) fn of(sides: impl DoubleEndedIterator<Item = usize>) -> Self {
        Self(sides.rfold(0, |packed, side| packed << 4 | (side as u64 + 1)))
    }

    /// One of the `2 * count` rotations: `choice` picks the first side and the sense.
    #[inline]
    pub fn rotation(count: usize, choice: usize) -> Self {
        let (first, clockwise) = (choice / 2, choice.is_multiple_of(2));
        Self::of((0..count).map(|turn| {
            let side = if clockwise { first + turn } else { first + count - turn };
            if side >= count { side - count } else { side }
        }))
    }

    /// A Fisher-Yates shuffle that takes all its choices from one random word.
    #[inline]
    pub fn shuffle(count: usize, mut word: u64) -> Self {
        let mut sides: [u8; 16] = std::array::from_fn(|side| side as u8);
        for place in 0..count {
            let (offset, rest) = split(word, count - place);
            sides.swap(place, place + offset);
            word = rest;
        }
        Self::of(sides[..count].iter().map(|&side| side.into()))
    }
}

impl Iterator for Order {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let side = ((self.0 & 15) as usize).checked_sub(1);
        self.0 >>= 4;
        side
    }
}
