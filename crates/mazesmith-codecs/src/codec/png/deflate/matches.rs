//! Finds bytes that repeat earlier ones.

/// The format's limits on a match.
pub(super) const LONGEST: usize = 258;
const FURTHEST: usize = 1 << 15;
pub(super) const SHORTEST: usize = 3;

/// A place is looked up by its next 32 bytes, and by its next 8. In a maze the short key alone
/// would mostly find the last cell, and match no further.
const KEY: usize = 32;
const SHORT_KEY: usize = 8;
/// Tables of this many slots stay in the fastest cache, and are quickly cleared.
const SLOT_BITS: u32 = 12;

pub(super) struct Match {
    pub start: u32,
    pub length: u16,
    pub distance: u16,
}

/// The low 16 bits of where each key was last seen. Any bytes found there are compared, so a stale
/// place does no harm.
struct Seen([[u16; 1 << SLOT_BITS]; 2]);

impl Seen {
    /// Records a place, and gives the distances back to the last with its long and its short key.
    #[inline]
    fn visit(&mut self, key: &[u8; KEY], at: usize) -> [usize; 2] {
        /// Odd multipliers with their bits well mixed: those of XXH64.
        const SCATTER: [u64; KEY / SHORT_KEY] = [
            0x9e37_79b1_85eb_ca87,
            0xc2b2_ae3d_27d4_eb4f,
            0x1656_67b1_9e37_79f9,
            0x85eb_ca77_c2b2_ae63,
        ];
        let hash = |n: usize| u64::from_le_bytes(key.as_chunks().0[n]).wrapping_mul(SCATTER[n]);
        let hashes = [hash(0) ^ hash(1) ^ hash(2) ^ hash(3), hash(0)];
        [0, 1].map(|table| {
            let slot = &mut self.0[table][(hashes[table] >> (u64::BITS - SLOT_BITS)) as usize];
            (at as u16).wrapping_sub(std::mem::replace(slot, at as u16)).into()
        })
    }
}

/// How many bytes from `at` equal those `distance` before them. The last few are not compared.
#[inline]
fn common(bytes: &[u8], at: usize, distance: usize) -> usize {
    let [old, new] = [at - distance, at].map(|start| bytes[start..].as_chunks::<16>().0);
    let mut length = 0;
    for (old, new) in old.iter().zip(new).take(LONGEST.div_ceil(16)) {
        let difference = u128::from_le_bytes(*old) ^ u128::from_le_bytes(*new);
        if difference != 0 {
            return LONGEST.min(length + difference.trailing_zeros() as usize / 8);
        }
        length += 16;
    }
    LONGEST.min(length)
}

/// The length and distance of the longest match at a place: a run, or what followed the same key.
#[inline]
fn longest(bytes: &[u8], at: usize, key: &[u8; KEY], seen: &mut Seen) -> (usize, usize) {
    let mut best = (common(bytes, at, 1), 1);
    if best.0 == LONGEST {
        return best;
    }
    for distance in seen.visit(key, at) {
        if (1..=at.min(FURTHEST)).contains(&distance) {
            let length = common(bytes, at, distance);
            if length >= KEY.max(best.0 + 1) {
                return (length, distance);
            }
            if length >= SHORT_KEY.max(best.0 + 1) {
                best = (length, distance);
            }
        }
    }
    best
}

/// Matches in order, which do not overlap.
pub(super) fn find(bytes: &[u8]) -> Vec<Match> {
    let key = |at: usize| bytes[at..].first_chunk();
    // Most matches in a maze are longer than a key.
    let mut matches = Vec::with_capacity(bytes.len() / KEY);
    let mut seen = Seen([[0; _]; 2]);
    let (mut at, mut done) = (bytes.len().min(1), 0);
    while let Some(next) = key(at) {
        let (length, distance) = longest(bytes, at, next, &mut seen);
        if length < SHORTEST {
            at += 1;
            continue;
        }
        let end = at + length;
        // Matches start where a row changes, so only the places near a match's ends are recorded.
        if distance > 1 {
            for inside in [at + 1, at + 2, end - 1] {
                if let Some(key) = key(inside) {
                    seen.visit(key, inside);
                }
            }
        }
        let earliest = done.max(distance).max(end.saturating_sub(LONGEST));
        while at > earliest && bytes[at - 1] == bytes[at - 1 - distance] {
            at -= 1;
        }
        matches.push(Match {
            start: at as u32,
            length: (end - at) as u16,
            distance: distance as u16,
        });
        at = end;
        // A match that the format cut short mostly goes on, as in the zeros of a repeated row.
        while length == LONGEST
            && let Some(next) = bytes.get(at..at + LONGEST)
            // A run's distance takes the fewest bits.
            && let Some(back) =
                [1, distance].into_iter().find(|back| bytes[at - back..].starts_with(next))
        {
            matches.push(Match { start: at as u32, length: LONGEST as u16, distance: back as u16 });
            at += LONGEST;
        }
        done = at;
    }
    matches
}
