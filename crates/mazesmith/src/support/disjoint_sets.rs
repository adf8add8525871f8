//! Union-find, with union by rank and path halving.

pub(crate) struct DisjointSets {
    parents: Vec<u32>,
    ranks: Vec<u8>,
}

impl DisjointSets {
    pub fn new(len: usize) -> Self {
        Self { parents: (0..len as u32).collect(), ranks: vec![0; len] }
    }

    #[inline]
    pub fn find(&mut self, mut member: usize) -> usize {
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
        let (low, high) =
            if self.ranks[one] < self.ranks[other] { (one, other) } else { (other, one) };
        self.parents[low] = high as u32;
        self.ranks[high] += u8::from(self.ranks[low] == self.ranks[high]);
        true
    }
}
