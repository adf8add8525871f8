//! Union-find, with union by rank and path halving.

use std::hint::select_unpredictable;

pub(crate) struct DisjointSets {
    parents: Vec<u32>,
    ranks: Vec<u8>,
    count: usize,
}

impl DisjointSets {
    pub fn new(len: usize) -> Self {
        Self { parents: (0..len as u32).collect(), ranks: vec![0; len], count: len }
    }

    /// The number of sets.
    pub fn count(&self) -> usize {
        self.count
    }

    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
        // Most paths are short, and two steps that may be idle cost less than a wrong guess.
        let start = member;
        member = self.parents[self.parents[member] as usize] as usize;
        self.parents[start] = member as u32;
        while self.parents[member] as usize != member {
            self.parents[member] = self.parents[self.parents[member] as usize];
            member = self.parents[member] as usize;
        }
        member
    }

    /// Makes each member's [`parent`](Self::parent) its set's root.
    pub fn flatten(&mut self) {
        for member in 0..self.parents.len() {
            self.parents[member] = self.find(member) as u32;
        }
    }

    #[inline]
    pub fn parent(&self, member: usize) -> u32 {
        self.parents[member]
    }

    /// Joins two members' sets, and tells whether they were apart.
    #[inline]
    pub fn join(&mut self, one: usize, other: usize) -> bool {
        let (one, other) = (self.find(one), self.find(other));
        if one == other {
            return false;
        }
        let is_lower = self.ranks[one] < self.ranks[other];
        let low = select_unpredictable(is_lower, one, other);
        let high = select_unpredictable(is_lower, other, one);
        self.count -= 1;
        self.parents[low] = high as u32;
        self.ranks[high] += u8::from(self.ranks[low] == self.ranks[high]);
        true
    }
}
