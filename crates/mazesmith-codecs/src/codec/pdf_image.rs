//! A user's picture in a PDF.

use krilla::geom::{Size, Transform};
use krilla::image::{BitsPerComponent, CustomImage, Image, ImageColorspace};
use krilla::surface::Surface;
use mazesmith::geometry::Point;
use mazesmith::{Error, Result};
use mazesmith_draw::scene::bitmap::Bitmap;
use mazesmith_draw::scene::color::Color;

/// A picture with no transparency, in grey or in colour.
#[derive(Clone, Hash)]
struct Opaque {
    is_grey: bool,
    size: (u32, u32),
    pixels: Vec<u8>,
}

impl Opaque {
    fn in_color(bitmap: &Bitmap) -> Self {
        let pixels = bitmap.pixels.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]);
        Self { is_grey: false, size: (bitmap.width, bitmap.height), pixels: pixels.collect() }
    }

    /// In grey ink on white paper.
    fn in_grey(bitmap: &Bitmap) -> Self {
        let on_white = |&[red, green, blue, opacity]: &[u8; 4]| {
            let color = Color::hex(u32::from_be_bytes([0, red, green, blue]));
            Color::WHITE.mix(color, f32::from(opacity) / 255.0).lightness()
        };
        let pixels = bitmap.pixels.iter().map(on_white).collect();
        Self { is_grey: true, size: (bitmap.width, bitmap.height), pixels }
    }
}

impl CustomImage for Opaque {
    fn color_channel(&self) -> &[u8] {
        &self.pixels
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        self.size
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.is_grey { ImageColorspace::Luma } else { ImageColorspace::Rgb }
    }
}

/// Draws it in the box between two corners.
pub(super) fn draw(
    surface: &mut Surface,
    bitmap: &Bitmap,
    [from, to]: [Point; 2],
    is_grey: bool,
) -> Result<()> {
    let opaque = |picture: Opaque| {
        Image::from_custom(picture, false).map_err(|cause| Error::invalid(cause.to_string()))
    };
    let image = match is_grey {
        true => opaque(Opaque::in_grey(bitmap))?,
        // A press takes no mask, even one that hides nothing.
        false if bitmap.pixels.iter().all(|pixel| pixel[3] == u8::MAX) => {
            opaque(Opaque::in_color(bitmap))?
        }
        false => {
            Image::from_rgba8(bitmap.pixels.as_flattened().to_vec(), bitmap.width, bitmap.height)
        }
    };
    let size = Size::from_wh((to.x - from.x) as f32, (to.y - from.y) as f32);
    surface.push_transform(&Transform::from_translate(from.x as f32, from.y as f32));
    surface.draw_image(image, size.expect("an icon has a size"));
    surface.pop();
    Ok(())
}
