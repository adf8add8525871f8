//! `png`: a drawn picture, or the tile picture streamed row by row.

mod data;
mod deflate;
mod digest;
mod drawn;
mod palette;
mod square;

use std::io::{self, Cursor, Write};

use image::RgbaImage;
use mazesmith::{Error, Result, message};
use mazesmith_draw::size::limit::check_pixels;
use mazesmith_draw::size::proportions::square_pixels;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::options::{CELL_SIZE, TILE_SIZE};
use mazesmith_draw::tiles::rows::{Tile, TileRows};
use png::{BitDepth, ColorType, Compression, Decoder, Encoder, PixelDimensions, Unit};
use tiny_skia::Pixmap;

use self::data::ImageData;
use super::embedded::{self, KEYWORD, VerifiedMaze};
use super::pbm;

pub(crate) use self::drawn::write_scene;
pub use self::square::square_image;

/// The text of a PNG's embedded maze, if it has one.
pub(crate) fn embedded_text(bytes: &[u8]) -> Option<String> {
    let reader = Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = reader.info();
    let plain = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
    // Other programs compress a long text when they save.
    let compressed = info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
    plain.map(|chunk| chunk.text.clone()).or_else(|| compressed?.get_text().ok())
}

pub(crate) fn read_embedded(text: &str, image: &RgbaImage) -> Result<Option<VerifiedMaze>> {
    embedded::read(text, digest::of_image(image))
}

/// Writes opaque pixels. A photograph (`is_noisy`) gets fast compression, because searching noise
/// for repeats takes seconds and saves nothing.
pub(crate) fn write_pixmap(pixmap: &Pixmap, is_noisy: bool, out: &mut dyn Write) -> Result<()> {
    let pixels = pixmap.data().as_chunks::<4>().0.iter();
    let colors: Vec<_> = pixels.map(|&[red, green, blue, _]| [red, green, blue]).collect();
    let mut encoder = Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(ColorType::Rgb);
    encoder.set_compression(if is_noisy { Compression::Fast } else { Compression::Balanced });
    let mut writer = encoder.write_header().map_err(io::Error::other)?;
    writer.write_image_data(colors.as_flattened()).map_err(io::Error::other)?;
    Ok(writer.finish().map_err(io::Error::other)?)
}

/// The PNG resolution for a `density` in pixels per millimetre.
fn resolution(density: f64) -> PixelDimensions {
    let per_metre = (density * 1000.0).round() as u32;
    PixelDimensions { xppu: per_metre, yppu: per_metre, unit: Unit::Meter }
}

/// Turns each write into one IDAT chunk.
struct Chunks<W: Write>(png::Writer<W>);

impl<W: Write> Write for Chunks<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write_chunk(png::chunk::IDAT, bytes)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// The pixels of a cell and of a wall in a picture of tiles.
fn tile_pixels(style: &Style) -> (u32, u32) {
    match (style.cell_size, style.wall_width, style.tile_size) {
        (None, None, None) => (2, 1),
        _ => square_pixels(style, f64::INFINITY),
    }
}

/// The width and height in pixels of a picture of so many tiles.
fn size_of((columns, rows): (usize, usize), (cell, wall): (u32, u32)) -> (u64, u64) {
    let pixels =
        |tiles: usize| tiles as u64 / 2 * u64::from(cell) + tiles as u64 % 2 * u64::from(wall);
    (pixels(columns), pixels(rows))
}

/// Refuses too large a picture of tiles. With one pixel a tile it is data rather than a picture to
/// view, and only PNG's own limit holds.
pub(crate) fn check_tiles(tiles: (usize, usize), style: &Style) -> Result<()> {
    let (cell, wall) = tile_pixels(style);
    let (width, height) = size_of(tiles, (cell, wall));
    if cell == 2 {
        let longer = width.max(height);
        let too_long =
            |_| Error::too_large(message!("a PNG cannot be {longer} pixels across; use pbm"));
        return i32::try_from(longer).map(drop).map_err(too_long);
    }
    check_pixels((width, height)).map_err(|error| {
        let fits = |cell| check_pixels(size_of(tiles, (cell, cell))).is_ok();
        let largest = (2..cell).rev().find(|&cell| fits(cell)).unwrap_or(2);
        error.advising([match style.tile_size {
            Some(_) => TILE_SIZE.with(largest / 2),
            None => CELL_SIZE.with(largest),
        }])
    })
}

pub(crate) fn write_tiles(mut rows: TileRows, style: &Style, out: &mut dyn Write) -> Result<()> {
    let (cell, wall) = tile_pixels(style);
    let thickness = |tile: usize| if tile.is_multiple_of(2) { wall } else { cell - wall } as usize;
    let (tiles_wide, tiles_high) = (rows.picture.width(), rows.picture.height());
    check_tiles((tiles_wide, tiles_high), style)?;
    let (width, height) = size_of((tiles_wide, tiles_high), (cell, wall));
    let mut encoder = Encoder::new(out, width as u32, height as u32);
    encoder.set_pixel_dims(style.real_density().map(resolution));
    let two_tone = rows.is_bare();
    let tiles: Vec<_> =
        if two_tone { vec![Tile::FLOOR, Tile::WALL] } else { Tile::all().collect() };
    let colors = || tiles.iter().map(|tile| tile.color(style));
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(if two_tone { BitDepth::One } else { BitDepth::Eight });
    encoder.set_palette(colors().flat_map(|color| color.rgb()).collect::<Vec<_>>());
    if colors().any(|color| color.opacity() < 255) {
        encoder.set_trns(colors().map(|color| color.opacity()).collect::<Vec<_>>());
    }
    let mut data = ImageData::new(
        Chunks(encoder.write_header().map_err(io::Error::other)?),
        !two_tone || cell > 2,
    )?;

    let mut line = Vec::new();
    for y in 0..tiles_high {
        line.clear();
        if two_tone && cell == 2 {
            if let Some(row) = rows.picture.next_row() {
                pbm::pack(row, tiles_wide, &mut line);
            }
        } else {
            for (x, tile) in rows.next_row().unwrap_or_default().iter().enumerate() {
                line.extend(std::iter::repeat_n(tile.0, thickness(x)));
            }
            if two_tone {
                let packed = |eight: &[u8]| pbm::wall_bits(eight.iter().copied().map(Tile));
                line = line.chunks(8).map(packed).collect();
            }
        }
        data.add_row(&line)?;
        (1..thickness(y)).try_for_each(|_| data.repeat_row(line.len()))?;
    }
    Ok(data.finish()?.0.finish().map_err(io::Error::other)?)
}
