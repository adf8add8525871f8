//! A* among tiles, step for step as Searchformer's deterministic search takes it.

/// What the search does with a tile.
#[derive(Clone, Copy)]
pub(super) enum Action {
    /// It has found a way there, or a shorter one.
    Create,
    /// It goes on from there.
    Close,
}

/// Tiles in reading order, within a rim of wall. A row's length is a power of two.
pub(super) struct Board {
    shift: u32,
    /// The cost of the best way found to each tile. A wall's is 0, which no way can beat.
    costs: Vec<u32>,
}

/// The created tiles that are not yet closed. A step changes the cost plus the estimate by 0 or 2,
/// so they are of just two ranks.
struct Queue {
    /// A bit for each tile of the better rank, so that the first in reading order is soon found.
    now: Vec<u64>,
    count: usize,
    /// No word before this has a bit.
    first: usize,
    /// The others, with the cost at which each was created.
    later: Vec<(usize, u32)>,
}

impl Queue {
    #[inline]
    fn add(&mut self, tile: usize) {
        self.now[tile / 64] |= 1 << (tile % 64);
        self.first = if self.count == 0 { tile / 64 } else { self.first.min(tile / 64) };
        self.count += 1;
    }

    #[inline]
    fn take(&mut self, costs: &[u32]) -> Option<usize> {
        while self.count == 0 && !self.later.is_empty() {
            while let Some((tile, cost)) = self.later.pop() {
                if costs[tile] == cost {
                    self.add(tile);
                }
            }
        }
        self.count = self.count.checked_sub(1)?;
        while self.now[self.first] == 0 {
            self.first += 1;
        }
        let word = &mut self.now[self.first];
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * self.first + bit)
    }
}

impl Board {
    /// All wall.
    pub fn new(width: usize, height: usize) -> Self {
        let shift = (width + 1).next_power_of_two().ilog2();
        Self { shift, costs: vec![0; (height + 2) << shift] }
    }

    fn tile(&self, (x, y): (usize, usize)) -> usize {
        ((y + 1) << self.shift) + x
    }

    #[inline]
    fn position(&self, tile: usize) -> (usize, usize) {
        (tile & ((1 << self.shift) - 1), (tile >> self.shift) - 1)
    }

    /// Opens the tiles of a row whose bits are set.
    pub fn open_row(&mut self, y: usize, width: usize, words: &[u64]) {
        let first = self.tile((0, y));
        for (costs, word) in self.costs[first..][..width].chunks_mut(64).zip(words) {
            for (bit, cost) in costs.iter_mut().enumerate() {
                *cost = ((word >> bit & 1) as u32).wrapping_neg();
            }
        }
    }

    /// Reports each action with its position, cost and estimate, and returns the route.
    pub fn search(
        mut self,
        start: (usize, usize),
        goal: (usize, usize),
        mut report: impl FnMut(Action, (usize, usize), u32, usize),
    ) -> Option<Vec<(usize, usize)>> {
        let estimate = |(x, y): (usize, usize)| x.abs_diff(goal.0) + y.abs_diff(goal.1);
        let row = 1 << self.shift;
        let steps = [row, -row, -1, 1];
        let mut arrivals = vec![0_u8; self.costs.len()];
        let now = vec![0; self.costs.len().div_ceil(64)];
        let mut queue = Queue { now, count: 0, first: 0, later: Vec::with_capacity(64) };
        let first = self.tile(start);
        self.costs[first] = 0;
        queue.add(first);
        report(Action::Create, start, 0, estimate(start));
        let mut tile = loop {
            let tile = queue.take(&self.costs)?;
            let (here, cost) = (self.position(tile), self.costs[tile]);
            report(Action::Close, here, cost, estimate(here));
            if here == goal {
                break tile;
            }
            // One bit a side spares a hard-to-predict branch for each.
            let is_shorter =
                |side: usize| cost + 1 < self.costs[tile.wrapping_add_signed(steps[side])];
            let mut sides =
                (0..4).fold(0_u32, |bits, side| bits | u32::from(is_shorter(side)) << side);
            while sides != 0 {
                let side = sides.trailing_zeros() as usize;
                sides &= sides - 1;
                let next = tile.wrapping_add_signed(steps[side]);
                let there = self.position(next);
                self.costs[next] = cost + 1;
                arrivals[next] = side as u8;
                report(Action::Create, there, cost + 1, estimate(there));
                match estimate(there) < estimate(here) {
                    true => queue.add(next),
                    false => queue.later.push((next, cost + 1)),
                }
            }
        };
        let mut route = vec![start; self.costs[tile] as usize + 1];
        for place in route[1..].iter_mut().rev() {
            *place = self.position(tile);
            tile = tile.wrapping_add_signed(-steps[usize::from(arrivals[tile])]);
        }
        Some(route)
    }
}
