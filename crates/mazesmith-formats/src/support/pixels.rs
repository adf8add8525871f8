//! From a user's bytes to pixels.

use std::io::Cursor;
use std::ops::RangeInclusive;

use image::{DynamicImage, ImageDecoder, ImageReader};

use super::decode::MAX_IMAGE_PIXELS;
use super::error::{Error, Result};
use super::{signature, vector};

pub(crate) type Pixels = image::RgbaImage;

/// An image, turned as its camera recorded. An SVG is drawn with its longer side in `vector_sides`.
pub(crate) fn decode(bytes: &[u8], vector_sides: RangeInclusive<f32>) -> Result<Pixels> {
    if signature::is_svg(bytes) {
        return vector::draw(bytes, vector_sides);
    }
    let damaged = |cause| Error::invalid(format!("the image is damaged or cut short: {cause}"));
    let mut reader =
        ImageReader::new(Cursor::new(bytes.trim_ascii_start())).with_guessed_format()?;
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    let job = format!("an image of {width}x{height} pixels");
    if pixels == 0 {
        return Err(Error::invalid(format!("{job} is empty")));
    }
    if pixels > MAX_IMAGE_PIXELS {
        return Err(Error::too_large(format!("{job} is over the limit of {MAX_IMAGE_PIXELS}")));
    }
    mazesmith::ensure_memory(decoder.total_bytes() + 4 * pixels, || job)?;
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    image.apply_orientation(orientation);
    Ok(image.into_rgba8())
}
