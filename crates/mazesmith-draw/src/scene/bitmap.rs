//! A user's picture, as a scene holds it.

use std::ops::Range;

use mazesmith::geometry::Point;

#[derive(PartialEq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    /// Red, green, blue and opacity, in reading order.
    pub pixels: Vec<[u8; 4]>,
    /// The same as a PNG file, unless only a PDF will show it.
    pub png: Vec<u8>,
}

impl std::fmt::Debug for Bitmap {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Bitmap({}x{})", self.width, self.height)
    }
}

/// The source pixels that pixel `at` covers, when `length` pixels are scaled to `places`.
fn under(at: u32, places: u32, length: u32) -> Range<usize> {
    let start = |at: u32| (u64::from(at) * u64::from(length) / u64::from(places)) as usize;
    start(at)..start(at + 1).max(start(at) + 1)
}

impl Bitmap {
    #[cfg(feature = "images")]
    pub(crate) fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> mazesmith::Result<Self> {
        use image::{ExtendedColorType, ImageEncoder};

        let mut png = Vec::new();
        image::codecs::png::PngEncoder::new(&mut png)
            .write_image(pixels.as_flattened(), width, height, ExtendedColorType::Rgba8)
            .map_err(|cause| mazesmith::Error::invalid(cause.to_string()))?;
        Ok(Self { width, height, pixels, png })
    }

    /// The distance in pixels from its middle to the far side of its furthest visible pixel.
    pub(crate) fn reach(&self) -> f64 {
        let away = |at: usize, side: u32| (at as f64 + 0.5 - f64::from(side) / 2.0).abs() + 0.5;
        let mut reach: f64 = 1.0;
        for (y, row) in self.pixels.chunks(self.width as usize).enumerate() {
            let is_visible = |pixel: &[u8; 4]| pixel[3] > 0;
            let ends = [row.iter().position(is_visible), row.iter().rposition(is_visible)];
            for x in ends.into_iter().flatten() {
                reach = reach.max(Point::new(away(x, self.width), away(y, self.height)).length());
            }
        }
        reach
    }

    /// One pixel of it when it is scaled to a size, premultiplied.
    pub fn scaled_pixel(&self, (x, y): (u32, u32), (width, height): (u32, u32)) -> [u8; 4] {
        let (columns, rows) = (under(x, width, self.width), under(y, height, self.height));
        let count = (columns.len() * rows.len()) as u64;
        let mut sums = [0; 4];
        for row in rows {
            for &[red, green, blue, opacity] in
                &self.pixels[row * self.width as usize..][columns.clone()]
            {
                for (sum, channel) in sums.iter_mut().zip([red, green, blue, u8::MAX]) {
                    *sum += u64::from(channel) * u64::from(opacity);
                }
            }
        }
        sums.map(|sum| (sum / (count * u64::from(u8::MAX))) as u8)
    }
}
