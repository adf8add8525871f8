//! A scene as a PNG: with a palette if its colours fit one, and otherwise in true colour.

use std::io::{self, Write};

use mazesmith::Result;
use mazesmith_draw::paint::bands::{Band, Bands, Pixel, straight};
use mazesmith_draw::scene::Scene;
use png::{ColorType, Encoder};

use super::data::ImageData;
use super::digest::{self, row_digest};
use super::palette::PngPalette;
use crate::codec::embedded::{EmbeddedMaze, KEYWORD};

/// A band's rows as the file holds them.
struct BandRows {
    /// The rows that differ from the row above, concatenated.
    bytes: Vec<u8>,
    /// The digest of each, and `None` for a repeat.
    digests: Vec<Option<u64>>,
}

impl BandRows {
    fn of(band: &Band, bytes: Vec<u8>) -> Self {
        Self { bytes, digests: band.rows().map(|row| row.map(row_digest)).collect() }
    }
}

/// The compressed rows are buffered, because the palette and the embedded maze come before them in
/// the file.
struct CompressedRows {
    data: ImageData<Vec<u8>>,
    digests: Vec<u64>,
}

impl CompressedRows {
    fn new() -> Result<Self> {
        Ok(Self { data: ImageData::new(Vec::new(), true)?, digests: Vec::new() })
    }

    fn add(&mut self, rows: &BandRows) -> Result<()> {
        let length = rows.bytes.len() / rows.digests.iter().flatten().count();
        let mut new_rows = rows.bytes.chunks(length);
        for digest in &rows.digests {
            match digest.and_then(|_| new_rows.next()) {
                Some(row) => self.data.add_row(row)?,
                None => self.data.repeat_row(length)?,
            }
            self.digests.extend(digest.or(self.digests.last().copied()));
        }
        Ok(())
    }
}

/// A band in a palette of its own, so that no thread waits for another's colours.
fn indexed_band(band: &Band) -> Option<(BandRows, Vec<Pixel>)> {
    let mut palette = PngPalette::new();
    let mut bytes = Vec::with_capacity(band.rows().flatten().map(<[_]>::len).sum());
    band.rows().flatten().try_for_each(|row| palette.index_row(row, &mut bytes))?;
    Some((BandRows::of(band, bytes), palette.colors))
}

/// The picture and its palette, unless it has too many colours.
fn indexed(bands: &Bands) -> Result<Option<(CompressedRows, Vec<Pixel>)>> {
    let mut palette = PngPalette::new();
    let mut body = CompressedRows::new()?;
    for band in bands.painted(indexed_band) {
        let Some((mut rows, colors)) = band else { return Ok(None) };
        let mut numbers = [0; 256];
        for (number, &color) in numbers.iter_mut().zip(&colors) {
            let Some(index) = palette.index(color) else { return Ok(None) };
            *number = index;
        }
        if !palette.colors.starts_with(&colors) {
            rows.bytes.iter_mut().for_each(|byte| *byte = numbers[usize::from(*byte)]);
        }
        body.add(&rows)?;
    }
    Ok(Some((body, palette.colors)))
}

fn true_color(bands: &Bands, has_alpha: bool) -> Result<CompressedRows> {
    let convert = |band: &Band| {
        let mut bytes = Vec::new();
        for row in band.rows().flatten() {
            if has_alpha {
                bytes.extend(row.iter().flat_map(|&pixel| straight(pixel)));
            } else {
                bytes.extend(row.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]));
            }
        }
        BandRows::of(band, bytes)
    };
    let mut body = CompressedRows::new()?;
    bands.painted(convert).try_for_each(|rows| body.add(&rows))?;
    Ok(body)
}

pub(crate) fn write_scene(
    scene: &Scene,
    embedded: Option<&EmbeddedMaze>,
    out: &mut dyn Write,
) -> Result<()> {
    let bands = Bands::of(scene)?;
    let has_alpha = scene.background.opacity() < u8::MAX;
    let mut encoder = Encoder::new(out, scene.width as u32, scene.height as u32);
    encoder.set_pixel_dims(scene.density.map(super::resolution));
    let body = match indexed(&bands)? {
        Some((body, colors)) => {
            let colors = || colors.iter().map(|&color| straight(color));
            encoder.set_color(ColorType::Indexed);
            encoder.set_palette(Vec::from_iter(colors().flat_map(|[r, g, b, _]| [r, g, b])));
            if has_alpha {
                encoder.set_trns(Vec::from_iter(colors().map(|[.., opacity]| opacity)));
            }
            body
        }
        None => {
            encoder.set_color(if has_alpha { ColorType::Rgba } else { ColorType::Rgb });
            true_color(&bands, has_alpha)?
        }
    };
    if let Some(embedded) = embedded {
        encoder
            .add_text_chunk(KEYWORD.into(), embedded.text(digest::of_rows(&body.digests)))
            .map_err(io::Error::other)?;
    }
    let mut writer = encoder.write_header().map_err(io::Error::other)?;
    writer.write_chunk(png::chunk::IDAT, &body.data.finish()?).map_err(io::Error::other)?;
    Ok(writer.finish().map_err(io::Error::other)?)
}
