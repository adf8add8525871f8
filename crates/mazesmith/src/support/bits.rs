//! A fixed-length bit array that can also be read and written 64 bits at a time, at any offset.

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Bits {
    /// Ends in spare zero words, so that an unaligned access needs no special case.
    words: Vec<u64>,
    len: usize,
}

/// A word with its lowest `count` bits set; all of them from 64 up.
#[inline]
pub(crate) fn low_bits(count: usize) -> u64 {
    if count >= 64 { u64::MAX } else { (1 << count) - 1 }
}

/// The positions of a word's set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let position = (word != 0).then(|| word.trailing_zeros() as usize);
        word &= word.wrapping_sub(1);
        position
    })
}

/// Moves bit `n` of `byte` to the lowest bit of byte `n`.
#[doc(hidden)]
#[inline]
pub fn bit_per_byte(byte: u8) -> u64 {
    let apart = (u64::from(byte) * 0x0101_0101_0101_0101) & 0x8040_2010_0804_0201;
    (apart + 0x7f7f_7f7f_7f7f_7f7f) >> 7 & 0x0101_0101_0101_0101
}

impl Bits {
    pub fn new(len: usize) -> Self {
        Self { words: vec![0; len / 64 + 2], len }
    }

    #[inline]
    pub fn get(&self, index: usize) -> bool {
        self.words[index / 64] >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, index: usize) {
        self.words[index / 64] |= 1 << (index % 64);
    }

    #[inline]
    pub fn clear(&mut self, index: usize) {
        self.words[index / 64] &= !(1 << (index % 64));
    }

    #[inline]
    pub fn flip_if(&mut self, index: usize, flips: bool) {
        self.words[index / 64] ^= u64::from(flips) << (index % 64);
    }

    /// Replaces every bit, a word at a time.
    #[inline]
    pub fn fill_with(&mut self, word: impl FnMut() -> u64) {
        self.words[..self.len.div_ceil(64)].fill_with(word);
        self.words[self.len / 64] &= low_bits(self.len % 64);
    }

    /// Sets a bit and tells whether it was clear.
    #[inline]
    pub fn insert(&mut self, index: usize) -> bool {
        let fresh = !self.get(index);
        self.set(index);
        fresh
    }

    /// The 64 bits from `index` on.
    #[inline]
    pub fn word_at(&self, index: usize) -> u64 {
        let word = index / 64;
        let shift = index % 64;
        self.words[word] >> shift | self.words[word + 1] << 1 << (63 - shift)
    }

    /// Sets the bits of `value`, shifted up to `index`.
    #[inline]
    pub fn or_at(&mut self, index: usize, value: u64) {
        let word = index / 64;
        let shift = index % 64;
        self.words[word] |= value << shift;
        self.words[word + 1] |= value >> 1 >> (63 - shift);
    }

    /// Sets `len` bits from `start` on.
    #[inline]
    pub fn set_run(&mut self, mut start: usize, mut len: usize) {
        while len > 64 {
            self.or_at(start, u64::MAX);
            start += 64;
            len -= 64;
        }
        self.or_at(start, low_bits(len));
    }

    /// Copies `len` bits from `start` into `row`, and clears the rest of its last word.
    #[inline]
    pub fn read_row(&self, start: usize, len: usize, row: &mut [u64]) {
        if let [only] = row {
            *only = self.word_at(start) & low_bits(len);
            return;
        }
        for (word, offset) in row.iter_mut().zip((0..len).step_by(64)) {
            *word = self.word_at(start + offset) & low_bits(len - offset);
        }
    }

    /// Sets the bits of `row`, shifted up to `start`.
    pub fn write_row(&mut self, start: usize, row: &[u64]) {
        for (index, &word) in row.iter().enumerate() {
            self.or_at(start + 64 * index, word);
        }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn count_ones(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The positions of the set bits, lowest first.
    pub fn ones(&self) -> impl Iterator<Item = usize> {
        self.words
            .iter()
            .enumerate()
            .flat_map(|(at, &word)| ones(word).map(move |bit| 64 * at + bit))
    }

    pub fn last_one(&self) -> Option<usize> {
        let at = self.words.iter().rposition(|&word| word != 0)?;
        Some(64 * at + self.words[at].ilog2() as usize)
    }

    pub fn words(&self) -> &[u64] {
        &self.words[..self.len.div_ceil(64)]
    }

    /// Eight bits a byte, lowest first.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes =
            self.words().iter().map(|word| word.to_le_bytes()).collect::<Vec<_>>().into_flattened();
        bytes.truncate(self.len.div_ceil(8));
        bytes
    }
}

impl Default for Bits {
    fn default() -> Self {
        Self::new(0)
    }
}

impl FromIterator<bool> for Bits {
    fn from_iter<I: IntoIterator<Item = bool>>(bits: I) -> Self {
        let mut words = Vec::new();
        let mut len = 0;
        for bit in bits {
            words.resize(len / 64 + 1, 0);
            words[len / 64] |= u64::from(bit) << (len % 64);
            len += 1;
        }
        words.resize(len / 64 + 2, 0);
        Self { words, len }
    }
}
