//! A maze as a phone's 12-megapixel JPEG: slanted, unevenly lit and a little noisy.

use std::path::PathBuf;

use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage};

use crate::races;

pub const NAME: &str = "photograph of 12 megapixels, solved";
pub const WIDTH: u32 = 3000;
pub const HEIGHT: u32 = 4000;

/// It is kept beside the benchmark's own program.
pub fn path() -> PathBuf {
    std::env::current_exe().unwrap().with_file_name("photograph.jpg")
}

pub fn take() {
    let png = races::generate("--size 20 --cell-size 100 -f png").output();
    let page = image::load_from_memory(&png).unwrap().into_rgb8();
    let mut random = fastrand::Rng::with_seed(1);
    let photo = RgbImage::from_fn(WIDTH, HEIGHT, |x, y| {
        let (x, y) = (x as f32, y as f32);
        let (across, down) = (x + 0.1 * y - 600.0, y - 0.1 * x - 750.0);
        let seen = page.get_pixel_checked(across as i32 as u32, down as i32 as u32);
        let light = 0.9 - (x + y) / 16_000.0;
        let noise = 6.0 * random.f32();
        Rgb(seen
            .map_or([255; 3], |pixel| pixel.0)
            .map(|tone| (f32::from(tone) * light + noise) as u8))
    });
    let mut jpeg = Vec::new();
    JpegEncoder::new_with_quality(&mut jpeg, 88).encode_image(&photo).unwrap();
    std::fs::write(path(), jpeg).unwrap();
}
