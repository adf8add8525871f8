//! From a user's bytes to text or pixels, within stated limits.

use std::io::{Cursor, Read};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};

use crate::{Error, Result};

/// The most bytes in a file that is read.
pub const MAX_FILE_BYTES: u64 = 1 << 30;
/// The most pixels in an image that is read.
pub const MAX_IMAGE_PIXELS: u64 = 270_000_000;

/// UTF-8, or UTF-16 with its byte order mark.
pub(crate) fn text(bytes: &[u8]) -> Result<String> {
    let mut text = String::new();
    encoding_rs_io::DecodeReaderBytes::new(bytes).read_to_string(&mut text).map_err(|_| {
        Error::invalid("this is neither text in UTF-8 or UTF-16 nor a file of a known kind")
    })?;
    Ok(text)
}

pub(crate) fn is_image(bytes: &[u8]) -> bool {
    matches!(image::guess_format(bytes), Ok(ImageFormat::Png | ImageFormat::Jpeg))
        || matches!(
            bytes,
            [b'P', b'1'..=b'6', b'\n' | b'\r' | b' ', b'#' | b'\n' | b'0'..=b'9', ..]
        )
}

/// A PNG, JPEG or Netpbm image, turned as its camera recorded.
pub(crate) fn image(bytes: &[u8]) -> Result<RgbaImage> {
    let damaged = |cause| Error::invalid(format!("the image is damaged or cut short: {cause}"));
    let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    reader.no_limits();
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    let (pixels, job) =
        (u64::from(width) * u64::from(height), format!("an image of {width}x{height} pixels"));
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
