//! `pbm`: binary P4, one pixel a tile.

use std::io::Write;

use mazesmith::{Picture, Row};

use crate::Result;

/// Packs a row as PBM and PNG both want it: leftmost tile in the highest bit, 1 for wall.
pub(super) fn pack(row: Row, width: usize, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    bytes.resize(start + 8 * row.words().len(), 0);
    for (eight, word) in bytes[start..].as_chunks_mut().0.iter_mut().zip(row.words()) {
        *eight = (!word).reverse_bits().to_be_bytes();
    }
    bytes.truncate(start + width.div_ceil(8));
    bytes[start + (width - 1) / 8] &= 0xff << (width.wrapping_neg() % 8);
}

pub(crate) fn write(mut picture: Picture, out: &mut dyn Write) -> Result<()> {
    const BLOCK: usize = 1 << 17;
    let width = picture.width();
    let mut bytes = format!("P4\n{width} {}\n", picture.height()).into_bytes();
    while let Some(row) = picture.next_row() {
        pack(row, width, &mut bytes);
        if bytes.len() >= BLOCK {
            out.write_all(&bytes)?;
            bytes.clear();
        }
    }
    Ok(out.write_all(&bytes)?)
}
