//! NumPy's `.npy`: a matrix of tiles, or maze-dataset's `(2, rows, columns)` connections.

use std::io::Write;

use mazesmith::Maze;
use npyz::{DType, NpyHeader, Order, WriterBuilder};

use super::tile_bytes::write_rows;
use crate::draft::ends::Draft;
use crate::draft::hints::Wall;
use crate::draft::tile_map::TileMap;
use crate::draw::tile_rows::{Tile, TileRows};
use crate::support::error::{Error, Result, refuse};

/// npyz trusts a header: it allocates the length claimed, recurses at each bracket, and multiplies
/// the shape unchecked. A plain array's header is short, flat, and has modest numbers.
fn is_plain(bytes: &[u8]) -> bool {
    let header = match *bytes {
        [_, _, _, _, _, _, 1, _, low, high, ref rest @ ..]
        | [_, _, _, _, _, _, 2 | 3, _, low, high, 0, 0, ref rest @ ..] => {
            rest.get(..u16::from_le_bytes([low, high]).into())
        }
        _ => None,
    };
    header.map(String::from_utf8_lossy).is_some_and(|header| {
        let mut numbers =
            header.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        let product = numbers.try_fold(1_u64, |product, digits| {
            product.checked_mul(digits.parse::<u64>().ok()?.max(1))
        });
        header.matches(['(', '[', '{']).count() <= 2 && product.is_some()
    })
}

pub(crate) fn read(mut bytes: &[u8], wall: Option<Wall>) -> Result<Draft> {
    if !is_plain(bytes) {
        refuse!(
            "the array's header is damaged or cut short, or is not that of a plain array of numbers"
        );
    }
    let header = NpyHeader::from_reader(&mut bytes)
        .map_err(|cause| Error::invalid(format!("the array's header is damaged: {cause}")))?;
    let item = match header.dtype() {
        DType::Plain(kind) if kind.to_string().contains(['b', 'i', 'u', 'f']) => {
            kind.num_bytes().unwrap_or(1)
        }
        other => refuse!("the array holds {}; save it as numbers or booleans", other.descr()),
    };
    let (planes, height, width) = match *header.shape() {
        [height, width] => (1, height, width),
        [2, height, width] => (2, height, width),
        _ => refuse!(
            "the array's shape is {:?}; give one maze, as (rows, columns) or (2, rows, columns)",
            header.shape()
        ),
    };
    let needed = planes * height * width * item as u64;
    if needed == 0 || needed > bytes.len() as u64 {
        refuse!(
            "the array's shape {:?} needs {needed} bytes, and the file has {}; is it empty or cut \
             short?",
            header.shape(),
            bytes.len()
        );
    }
    let [planes, height, width] = [planes, height, width].map(|length| length as usize);
    let is_set = |plane: usize, x: usize, y: usize| {
        let index = match header.order() {
            Order::C => (plane * height + y) * width + x,
            Order::Fortran => (x * height + y) * planes + plane,
        };
        bytes[index * item..][..item].iter().any(|&byte| byte != 0)
    };
    if planes == 2 {
        return Ok(Draft::new(Maze::from_cells(width, height, |x, y| {
            [is_set(1, x, y), is_set(0, x, y)]
        })?));
    }
    let open =
        (0..height).flat_map(|y| (0..width).map(move |x| (x, y))).map(|(x, y)| !is_set(0, x, y));
    let mut map = TileMap::new(width, open.collect());
    map.settle_wall(wall)?;
    map.into_tiles()
}

/// The start of a `.npy` file whose values follow in C order. `kind` is a type string such as
/// `<i2`.
pub(crate) fn write_npy_header(kind: &str, shape: &[u64], out: &mut dyn Write) -> Result<()> {
    let kind = npyz::DType::Plain(kind.parse().expect("the type string is valid"));
    npyz::WriteOptions::new_header_only()
        .dtype(kind)
        .shape(shape)
        .writer(out)
        .write_header_only()?;
    Ok(())
}

pub(crate) fn write(rows: TileRows, out: &mut dyn Write) -> Result<()> {
    write_npy_header("|u1", &[rows.picture.height() as u64, rows.picture.width() as u64], out)?;
    write_rows(rows, |tile| u8::from(tile == Tile::WALL), b"", b"", out)
}
