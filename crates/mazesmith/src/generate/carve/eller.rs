//! Eller's algorithm: in each row, coins join neighbours that are not yet connected, and coins open
//! cells southwards. Every connected set keeps at least one way down; the last row joins them all.

use super::{Compass, rows};
use crate::support::bits::ones;
use crate::support::random::Rng;

/// The sets of the current row, each a ring of its columns from left to right. Sets cannot cross in
/// a plane, so two neighbours are connected exactly if one follows the other in a ring.
pub(super) struct Eller {
    next: Vec<u32>,
    previous: Vec<u32>,
}

impl Eller {
    pub fn new(width: usize) -> Self {
        Self { next: (0..width as u32).collect(), previous: (0..width as u32).collect() }
    }

    pub fn carve_row(
        &mut self,
        is_last: bool,
        compass: Compass,
        rng: &mut Rng,
        east: &mut [u64],
        south: &mut [u64],
    ) {
        let width = self.next.len();
        if is_last {
            east.fill(u64::MAX);
            south.fill(0);
            return self.join(east);
        }
        rows::toss(east, width, compass, rng);
        self.join(east);
        rows::toss(south, width, compass, rng);
        self.descend(south);
    }

    /// Joins each cell to its east neighbour where `east` has a 1, and clears the 1s that it
    /// cannot.
    fn join(&mut self, east: &mut [u64]) {
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        rows::truncate(east, next.len() - 1);
        for (index, word) in east.iter_mut().enumerate() {
            for bit in ones(*word) {
                let (left, right) = (64 * index + bit, 64 * index + bit + 1);
                let (after, before) = (next[left], previous[right]);
                *word ^= u64::from(after as usize == right) << bit;
                // Splicing changes nothing if the two are already one set.
                next[before as usize] = after;
                previous[after as usize] = before;
                next[left] = right as u32;
                previous[right] = left as u32;
            }
        }
    }

    /// Walls off each cell where `south` has a 1, unless it is the last of its set, and leaves the
    /// passages in `south`.
    fn descend(&mut self, south: &mut [u64]) {
        let (next, previous) = (&mut self.next[..], &mut self.previous[..]);
        for (index, word) in south.iter_mut().enumerate() {
            let coins = std::mem::replace(word, u64::MAX);
            for bit in ones(coins) {
                let cell = 64 * index + bit;
                let (after, before) = (next[cell], previous[cell]);
                *word ^= u64::from(after as usize != cell) << bit;
                next[before as usize] = after;
                previous[after as usize] = before;
                next[cell] = cell as u32;
                previous[cell] = cell as u32;
            }
        }
        rows::truncate(south, next.len());
    }
}
