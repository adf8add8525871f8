//! `png`: a drawn picture, or the tile picture streamed row by row.

mod data;

use std::io::{Cursor, Write};

use image::RgbaImage;
use png::{BitDepth, ColorType, Decoder, Encoder, Filter};
use tiny_skia::ColorU8;
use xxhash_rust::xxh3::{Xxh3, xxh3_128_with_seed};

use self::data::ImageData;
use super::pbm;
use super::stamp::{self, Found, KEYWORD, Stamp};
use crate::draw::raster::rasterize;
use crate::draw::scene::Scene;
use crate::draw::style::Style;
use crate::draw::tile_rows::{Tile, TileRows};
use crate::support::error::{Error, Result};

pub(crate) fn write_scene(scene: &Scene, stamp: Option<&Stamp>, out: &mut dyn Write) -> Result<()> {
    write_pixmap(&rasterize(scene)?, scene.background.opacity() < 255, stamp, out)
}

/// The text of a PNG's stamp, if it has one.
pub(crate) fn stamp_text(bytes: &[u8]) -> Option<String> {
    let reader = Decoder::new(Cursor::new(bytes)).read_info().ok()?;
    let info = reader.info();
    let plain = info.uncompressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
    // Other programs compress a long text when they save.
    let compressed = info.compressed_latin1_text.iter().find(|chunk| chunk.keyword == KEYWORD);
    plain.map(|chunk| chunk.text.clone()).or_else(|| compressed?.get_text().ok())
}

/// Opens a stamp. Its digest is of the pixels, premultiplied as they were drawn, so it outlasts
/// another compression.
pub(crate) fn read_stamp(text: &str, image: &RgbaImage) -> Result<Option<Found>> {
    let mut digest = Xxh3::with_seed(image.width().into());
    let mut line = Vec::new();
    for row in image.rows() {
        line.clear();
        for &image::Rgba([red, green, blue, opacity]) in row {
            let pixel = ColorU8::from_rgba(red, green, blue, opacity).premultiply();
            line.push([pixel.red(), pixel.green(), pixel.blue(), opacity]);
        }
        digest.update(line.as_flattened());
    }
    stamp::read(text, digest.digest128())
}

pub(crate) fn write_pixmap(
    pixmap: &tiny_skia::Pixmap,
    has_alpha: bool,
    stamp: Option<&Stamp>,
    out: &mut dyn Write,
) -> Result<()> {
    let mut encoder = Encoder::new(out, pixmap.width(), pixmap.height());
    let channels = if has_alpha { 4 } else { 3 };
    encoder.set_color(if has_alpha { ColorType::Rgba } else { ColorType::Rgb });
    if let Some(stamp) = stamp {
        let digest = xxh3_128_with_seed(pixmap.data(), pixmap.width().into());
        encoder.add_text_chunk(KEYWORD.into(), stamp.text(digest))?;
    }
    // Most rows of a maze repeat the one above.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer()?;
    let mut line = Vec::new();
    for row in pixmap.pixels().chunks(pixmap.width() as usize) {
        line.clear();
        for pixel in row.iter().map(|pixel| pixel.demultiply()) {
            line.extend(&[pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()][..channels]);
        }
        stream.write_all(&line)?;
    }
    stream.finish()?;
    Ok(writer.finish()?)
}

pub(crate) fn write_tiles(mut rows: TileRows, style: &Style, out: &mut dyn Write) -> Result<()> {
    let (cell, wall) = match (style.cell_size, style.wall_width, style.tile_size) {
        (None, None, None) => (2, 1),
        _ => style.pixels(f64::INFINITY),
    };
    let thickness = |tile: usize| if tile.is_multiple_of(2) { wall } else { cell - wall } as usize;
    let pixels = |tiles: usize| {
        let pixels = tiles as u64 / 2 * u64::from(cell) + tiles as u64 % 2 * u64::from(wall);
        i32::try_from(pixels).map(i32::cast_unsigned).map_err(|_| {
            Error::too_large(format!("a PNG cannot be {pixels} pixels across; use pbm"))
        })
    };
    let (tiles_wide, tiles_high) = (rows.picture.width(), rows.picture.height());
    let mut encoder = Encoder::new(out, pixels(tiles_wide)?, pixels(tiles_high)?);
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
    let mut data = ImageData::new(encoder.write_header()?, !two_tone || cell > 2)?;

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
                line = line.chunks(8).map(wall_bits).collect();
            }
        }
        (0..thickness(y)).try_for_each(|_| data.add_row(&line))?;
    }
    data.finish()
}

/// Up to eight pixels as a byte, the first in the highest bit.
fn wall_bits(pixels: &[u8]) -> u8 {
    let is_wall = pixels.iter().map(|&pixel| u8::from(pixel == Tile::WALL.0));
    is_wall.enumerate().fold(0, |byte, (place, bit)| byte | bit << (7 - place))
}

impl From<png::EncodingError> for Error {
    fn from(error: png::EncodingError) -> Self {
        std::io::Error::other(error).into()
    }
}
