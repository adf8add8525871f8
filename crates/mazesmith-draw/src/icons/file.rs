//! An icon, or a cover's art, from the user's image.

use image::imageops;
use mazesmith::{Result, refuse};
use mazesmith_input::{pixels, signature};
use mazesmith_vision::raster::Bounds;

use crate::scene::bitmap::Bitmap;

/// This many pixels a side print an icon of 5 cm at 300 dpi.
const FINEST: u32 = 600;

pub(super) fn read(bytes: &[u8]) -> Result<Bitmap> {
    signature::refuse_unread(bytes)?;
    if !signature::is_image(bytes) {
        refuse!("this is not a picture; an icon can be SVG, PNG, JPEG, GIF, WebP, BMP or TIFF");
    }
    let image = pixels::decode(bytes, FINEST as f32..=FINEST as f32)?.into_rgba8();
    let seen = image.enumerate_pixels().filter(|(.., pixel)| pixel[3] > 0);
    let bounds = seen.map(|(x, y, _)| Bounds::of((x as usize, y as usize))).reduce(Bounds::joined);
    let Some(bounds) = bounds else { refuse!("the picture is completely transparent") };
    let (left, top) = bounds.from;
    let [width, height] = [bounds.size().width, bounds.size().height].map(|side| side as u32);
    let mut image = imageops::crop_imm(&image, left as u32, top as u32, width, height).to_image();
    let longer = width.max(height);
    if longer > FINEST {
        let reduced =
            |side: u32| (u64::from(side) * u64::from(FINEST)).div_ceil(longer.into()) as u32;
        image = imageops::thumbnail(&image, reduced(width), reduced(height));
    }
    Bitmap::new(image.width(), image.height(), image.pixels().map(|pixel| pixel.0).collect())
}

/// The largest middle part of an image that has these proportions, on white and with all of its
/// pixels. An SVG is drawn at about this size. The bitmap is for a PDF, so it has no PNG.
pub fn read_opaque(bytes: &[u8], [across, down]: [u32; 2]) -> Result<Bitmap> {
    let shown = |(width, height): (u32, u32)| {
        let scale = (f64::from(width) / f64::from(across)).min(f64::from(height) / f64::from(down));
        let side = |wanted: u32| ((f64::from(wanted) * scale).round() as u32).max(1);
        (side(across), side(down))
    };
    // An SVG may be wider than what shows of it, so a small trial finds the size that it needs.
    let mut side = FINEST as f32;
    if signature::is_svg(bytes) {
        /// Past this, an SVG of absurd proportions would fill the memory.
        const LONGEST: f32 = 12_000.0;
        let trial = pixels::on_white(bytes, side..=side)?;
        side = (1.005 * side * down as f32 / shown(trial.dimensions()).1 as f32).min(LONGEST);
    }
    let image = pixels::on_white(bytes, side..=side)?;
    let (width, height) = shown(image.dimensions());
    let (left, top) = ((image.width() - width) / 2, (image.height() - height) / 2);
    let rows = image.as_raw().chunks(3 * image.width() as usize).skip(top as usize);
    let mut pixels = Vec::with_capacity(width as usize * height as usize);
    for row in rows.take(height as usize) {
        let shown = &row.as_chunks().0[left as usize..][..width as usize];
        pixels.extend(shown.iter().map(|&[red, green, blue]| [red, green, blue, u8::MAX]));
    }
    Ok(Bitmap { width, height, pixels, png: Vec::new() })
}
