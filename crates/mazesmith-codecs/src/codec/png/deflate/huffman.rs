//! Huffman codes in deflate's canonical form, and the bits that they are written to.

/// Bits in the order of a deflate stream: lowest first.
pub(super) struct Bits {
    bytes: Vec<u8>,
    held: u64,
    count: u32,
}

impl Bits {
    pub fn with_capacity(bytes: usize) -> Self {
        Self { bytes: Vec::with_capacity(bytes), held: 0, count: 0 }
    }

    #[inline]
    pub fn put(&mut self, value: u32, count: u32) {
        self.held |= u64::from(value) << self.count;
        self.count += count;
        // Writing every byte and taking back the unfinished ones needs no branch.
        let whole = self.count / 8;
        let length = self.bytes.len() + whole as usize;
        self.bytes.extend_from_slice(&self.held.to_le_bytes());
        self.bytes.truncate(length);
        self.held >>= 8 * whole;
        self.count %= 8;
    }

    /// The last byte is filled with zeros.
    pub fn into_bytes(mut self) -> Vec<u8> {
        self.bytes.extend(&self.held.to_le_bytes()[..self.count.div_ceil(8) as usize]);
        self.bytes
    }
}

/// A code for an alphabet of `N` symbols.
pub(super) struct Code<const N: usize> {
    /// The bits in each symbol's word, or 0 if it is never used.
    pub lengths: [u8; N],
    words: [u16; N],
}

/// The depth of each leaf in a Huffman tree. The weights are in rising order.
fn depths(mut weights: Vec<u32>) -> Vec<u8> {
    let leaves = weights.len();
    let mut parents = vec![0; 2 * leaves - 1];
    // Branches are made in rising order too, so the lightest node is the next leaf or branch.
    let (mut leaf, mut branch) = (0, leaves);
    for parent in leaves..parents.len() {
        let mut weight = 0;
        for _ in 0..2 {
            let is_leaf = leaf < leaves && (branch == parent || weights[leaf] <= weights[branch]);
            let next = if is_leaf { &mut leaf } else { &mut branch };
            parents[*next] = parent;
            weight += weights[*next];
            *next += 1;
        }
        weights.push(weight);
    }
    let mut depths = vec![0; parents.len()];
    for node in (0..parents.len() - 1).rev() {
        depths[node] = depths[parents[node]] + 1;
    }
    depths.truncate(leaves);
    depths
}

impl<const N: usize> Code<N> {
    /// A code for symbols with these counts, with no word of more than `longest` bits.
    pub fn new(counts: &[u32; N], longest: u8) -> Self {
        let mut used = Vec::with_capacity(N);
        used.extend((0..N).filter(|&symbol| counts[symbol] > 0));
        // Decoders refuse a tree with fewer than two leaves.
        let missing = 2_usize.saturating_sub(used.len());
        used.extend((0..N).filter(|&symbol| counts[symbol] == 0).take(missing));
        used.sort_by_key(|&symbol| counts[symbol]);
        // Halving the counts evens them out, until the tree is shallow enough.
        let halved = |times: u32| used.iter().map(move |&symbol| (counts[symbol] >> times).max(1));
        let mut trees = (0..u32::BITS).map(|times| depths(halved(times).collect()));
        let depths = trees.find(|depths| depths.iter().all(|&depth| depth <= longest));
        let mut by_length =
            Vec::from_iter(depths.expect("an even tree fits").into_iter().zip(used));
        by_length.sort_unstable();

        let mut code = Self { lengths: [0; N], words: [0; N] };
        // Words count up from their highest bit, which is written first.
        let mut word: u16 = 0;
        for (length, symbol) in by_length {
            code.lengths[symbol] = length;
            code.words[symbol] = word.reverse_bits();
            word = word.wrapping_add(1 << (u16::BITS - u32::from(length)));
        }
        code
    }

    #[inline]
    pub fn put(&self, symbol: Symbol, bits: &mut Bits) {
        let number = usize::from(symbol.number);
        let length = u32::from(self.lengths[number]);
        let value = u32::from(self.words[number]) | u32::from(symbol.extra) << length;
        bits.put(value, length + u32::from(symbol.extra_bits));
    }
}

/// A symbol, and the plain bits that follow its word.
#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub number: u16,
    pub extra: u16,
    pub extra_bits: u8,
}

impl Symbol {
    pub const fn plain(number: u16) -> Self {
        Self { number, extra: 0, extra_bits: 0 }
    }
}
