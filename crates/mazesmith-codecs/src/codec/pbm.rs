//! `pbm`: binary P4, one pixel a tile.

use std::io::Write;

use mazesmith::{Result, Row};
use mazesmith_draw::tiles::rows::{Tile, TileRows};

/// Packs a row as PBM and PNG both want it: leftmost tile in the highest bit, 1 for wall.
#[inline]
pub(super) fn pack(row: Row, width: usize, bytes: &mut Vec<u8>) {
    let packed = |walls: u64| walls.reverse_bits().to_be_bytes();
    let (&last, whole) = row.words().split_last().expect("a picture is never empty");
    let end = bytes.len() + width.div_ceil(8);
    if !whole.is_empty() {
        bytes.extend(whole.iter().flat_map(|&word| packed(!word)));
    }
    bytes.extend_from_slice(&packed(!last & u64::MAX >> (width.wrapping_neg() % 64)));
    bytes.truncate(end);
}

/// Up to eight pixels as a byte, the first in the highest bit.
pub(super) fn wall_bits(pixels: impl Iterator<Item = Tile>) -> u8 {
    let is_wall = pixels.map(|pixel| u8::from(pixel == Tile::WALL));
    is_wall.enumerate().fold(0, |byte, (place, bit)| byte | bit << (7 - place))
}

/// Appends the next row, if there is one.
#[inline]
fn pack_next(rows: &mut TileRows, is_wide: bool, bytes: &mut Vec<u8>) -> Option<()> {
    if is_wide {
        bytes.extend(rows.next_row()?.chunks(8).map(|eight| wall_bits(eight.iter().copied())));
    } else {
        let width = rows.picture.width();
        pack(rows.picture.next_row()?, width, bytes);
    }
    Some(())
}

pub fn write(mut rows: TileRows, out: &mut dyn Write) -> Result<()> {
    /// Rows are gathered into blocks, which a buffered writer passes on without copying.
    const BLOCK: usize = 1 << 16;
    /// A batch's small mazes then need one allocation each.
    const SMALL_FILE: usize = 1000;
    let (width, height) = rows.size();
    let mut bytes = Vec::with_capacity(SMALL_FILE);
    write!(bytes, "P4\n{width} {height}\n")?;
    let is_wide = !rows.widening().is_none();
    while pack_next(&mut rows, is_wide, &mut bytes).is_some() {
        if bytes.len() >= BLOCK {
            out.write_all(&bytes)?;
            bytes.clear();
        }
    }
    Ok(out.write_all(&bytes)?)
}
