//! Deflate (RFC 1951) for pictures of mazes.
//!
//! Their rows are long runs and a few patterns. A general compressor spends most of its time on
//! indexing the inside of those, and for a small maze on clearing its tables.

mod huffman;
mod matches;

use self::huffman::{Bits, Code, Symbol};
use self::matches::{LONGEST, Match, SHORTEST};

/// An empty block that is marked as the last.
pub(super) const LAST_BLOCK: [u8; 2] = [0x03, 0x00];

/// The sizes of the format's three alphabets, and the most bits in their words.
const LITERALS_AND_LENGTHS: usize = 286;
const DISTANCES: usize = 30;
const HEADER_SYMBOLS: usize = 19;
const LONGEST_WORD: u8 = 15;
const LONGEST_HEADER_WORD: u8 = 7;

const END_OF_BLOCK: u16 = 256;
/// The order in which a block gives the lengths of its header's words.
const HEADER_ORDER: [usize; HEADER_SYMBOLS] =
    [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/// A value's highest bit and the `kept` bits below it choose its symbol. The rest are extra.
#[inline]
fn ranged(value: u16, kept: u32, first: u16) -> Symbol {
    let extra_bits = (value | 1 << kept).ilog2() - kept;
    let number = first + ((extra_bits as u16) << kept) + (value >> extra_bits);
    Symbol { number, extra: value & ((1 << extra_bits) - 1), extra_bits: extra_bits as u8 }
}

#[inline]
fn length_symbol(found: &Match) -> Symbol {
    match usize::from(found.length) {
        LONGEST => Symbol::plain(LITERALS_AND_LENGTHS as u16 - 1),
        _ => ranged(found.length - SHORTEST as u16, 2, END_OF_BLOCK + 1),
    }
}

#[inline]
fn distance_symbol(found: &Match) -> Symbol {
    ranged(found.distance - 1, 1, 0)
}

/// Word lengths as the header's symbols, in which 17 and 18 stand for runs of zeros.
fn header_symbols(lengths: &[u8]) -> Vec<Symbol> {
    let mut symbols = Vec::with_capacity(lengths.len());
    for run in lengths.chunk_by(u8::eq).flat_map(|run| run.chunks(138)) {
        match (run[0], run.len() as u16) {
            (0, count @ 3..=10) => {
                symbols.push(Symbol { number: 17, extra: count - 3, extra_bits: 3 })
            }
            (0, count @ 11..) => {
                symbols.push(Symbol { number: 18, extra: count - 11, extra_bits: 7 })
            }
            _ => symbols.extend(run.iter().map(|&length| Symbol::plain(length.into()))),
        }
    }
    symbols
}

/// Starts a block that has codes of its own, and is not the last.
fn put_header(main: &Code<LITERALS_AND_LENGTHS>, distances: &Code<DISTANCES>, bits: &mut Bits) {
    let symbols = header_symbols(&[&main.lengths[..], &distances.lengths].concat());
    let mut counts = [0; HEADER_SYMBOLS];
    symbols.iter().for_each(|symbol| counts[usize::from(symbol.number)] += 1);
    let code = Code::new(&counts, LONGEST_HEADER_WORD);
    bits.put(0b100, 3);
    // Each alphabet's size is given as its excess over the least that the format allows.
    bits.put(LITERALS_AND_LENGTHS as u32 - 257, 5);
    bits.put(DISTANCES as u32 - 1, 5);
    bits.put(HEADER_SYMBOLS as u32 - 4, 4);
    HEADER_ORDER.iter().for_each(|&symbol| bits.put(code.lengths[symbol].into(), 3));
    symbols.into_iter().for_each(|symbol| code.put(symbol, bits));
}

/// The bytes as matches, each with the literals before it. The last literals have no match.
fn sequences<'a>(
    bytes: &'a [u8],
    matches: &'a [Match],
) -> impl Iterator<Item = (&'a [u8], Option<&'a Match>)> {
    let mut done = 0;
    (0..=matches.len()).map(move |number| {
        let found = matches.get(number);
        let start = found.map_or(bytes.len(), |found| found.start as usize);
        let literals = &bytes[done..start];
        done = start + found.map_or(0, |found| usize::from(found.length));
        (literals, found)
    })
}

/// Compresses `bytes` into blocks that end on a whole byte, so that others can follow them.
pub(super) fn compress(bytes: &[u8], has_repeats: bool) -> Vec<u8> {
    let matches = if has_repeats { matches::find(bytes) } else { Vec::new() };
    let mut main_counts = [0; LITERALS_AND_LENGTHS];
    let mut distance_counts = [0; DISTANCES];
    main_counts[usize::from(END_OF_BLOCK)] = 1;
    for (literals, found) in sequences(bytes, &matches) {
        literals.iter().for_each(|&byte| main_counts[usize::from(byte)] += 1);
        if let Some(found) = found {
            main_counts[usize::from(length_symbol(found).number)] += 1;
            distance_counts[usize::from(distance_symbol(found).number)] += 1;
        }
    }
    let main = Code::new(&main_counts, LONGEST_WORD);
    let distances = Code::new(&distance_counts, LONGEST_WORD);

    // A literal or a match seldom takes more than two bytes.
    let mut bits = Bits::with_capacity(2 * main_counts.iter().sum::<u32>() as usize);
    put_header(&main, &distances, &mut bits);
    for (literals, found) in sequences(bytes, &matches) {
        literals.iter().for_each(|&byte| main.put(Symbol::plain(byte.into()), &mut bits));
        if let Some(found) = found {
            main.put(length_symbol(found), &mut bits);
            distances.put(distance_symbol(found), &mut bits);
        }
    }
    main.put(Symbol::plain(END_OF_BLOCK), &mut bits);
    // An empty stored block: its header, the rest of the byte, its length and that inverted.
    bits.put(0, 3);
    let mut compressed = bits.into_bytes();
    compressed.extend([0x00, 0x00, 0xff, 0xff]);
    compressed
}
