//! `csv`, `npy` and `movingai`: a value for each tile.

use std::io::Write;

use npyz::WriterBuilder;

use crate::Result;
use crate::draw::{Tile, TileRows};

/// Writes each row as the byte that `value` gives each tile, with `between` after all but the last.
fn write_rows(
    mut rows: TileRows,
    value: impl Fn(Tile) -> u8,
    between: &[u8],
    end: &[u8],
    out: &mut dyn Write,
) -> Result<()> {
    let mut line = Vec::new();
    while let Some(row) = rows.next_row() {
        line.clear();
        for &tile in row {
            line.push(value(tile));
            line.extend(between);
        }
        line.truncate(line.len() - between.len());
        line.extend(end);
        out.write_all(&line)?;
    }
    Ok(())
}

pub(crate) fn write_csv(rows: TileRows, out: &mut dyn Write) -> Result<()> {
    let value = |tile| match tile {
        Tile::WALL => b'1',
        Tile::START => b'S',
        Tile::GOAL => b'F',
        _ => b'0',
    };
    write_rows(rows, value, b",", b"\n", out)
}

/// The start of a `.npy` file whose values follow in C order. `kind` is a type string such as `<i2`.
pub(crate) fn write_npy_header(kind: &str, shape: &[u64], out: &mut dyn Write) -> Result<()> {
    let kind = npyz::DType::Plain(kind.parse().expect("the type string is valid"));
    npyz::WriteOptions::new_header_only()
        .dtype(kind)
        .shape(shape)
        .writer(out)
        .write_header_only()?;
    Ok(())
}

pub(crate) fn write_npy(rows: TileRows, out: &mut dyn Write) -> Result<()> {
    write_npy_header("|u1", &[rows.picture.height() as u64, rows.picture.width() as u64], out)?;
    write_rows(rows, |tile| u8::from(tile == Tile::WALL), b"", b"", out)
}

pub(crate) fn write_movingai(rows: TileRows, out: &mut dyn Write) -> Result<()> {
    writeln!(
        out,
        "type octile\nheight {}\nwidth {}\nmap",
        rows.picture.height(),
        rows.picture.width()
    )?;
    write_rows(rows, |tile| if tile == Tile::WALL { b'@' } else { b'.' }, b"", b"\n", out)
}
