//! The author's own art for the front of the cover.

use std::sync::Arc;

use mazesmith::geometry::Point;
use mazesmith::{Message, Result, message, refuse};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::icons::read_opaque;
use mazesmith_draw::scene::bitmap::Bitmap;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use mazesmith_draw::scene::{Content, Shape};
use mazesmith_draw::style::length::INCH;
use mazesmith_input::signature;

use crate::options::COVER_IMAGE;
use crate::page::builder::PageBox;

/// The pixels per inch that KDP asks for.
const SHARP: f64 = 300.0;

/// An image file. It is decoded only when a cover is written.
#[derive(Clone)]
pub struct CoverImage(Arc<[u8]>);

impl std::fmt::Debug for CoverImage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "CoverImage({} bytes)", self.0.len())
    }
}

/// The part of an image that shows, and where.
pub(super) struct FrontImage {
    is_svg: bool,
    bitmap: Bitmap,
    frame: PageBox,
}

impl CoverImage {
    pub fn read(bytes: &[u8]) -> Result<Self> {
        signature::refuse_unread(bytes)?;
        if !signature::is_image(bytes) {
            refuse!("this is not a picture; give a JPEG, PNG, SVG or other image");
        }
        Ok(Self(bytes.into()))
    }

    /// The largest part of its middle that has the frame's proportions.
    pub(super) fn filling(&self, frame: PageBox) -> Result<FrontImage> {
        let Point { x, y } = frame.size() * (SHARP / INCH);
        let bitmap = read_opaque(&self.0, [x.ceil() as u32, y.ceil() as u32]);
        let bitmap = bitmap.map_err(|error| error.within("the cover's image"))?;
        Ok(FrontImage { is_svg: signature::is_svg(&self.0), bitmap, frame })
    }
}

impl FrontImage {
    pub fn mean_color(&self) -> Color {
        let [red, green, blue, _] = self.bitmap.scaled_pixel((0, 0), (1, 1));
        Color::hex(u32::from_be_bytes([0, red, green, blue]))
    }

    pub fn warning(&self) -> Option<Message> {
        if self.is_svg {
            return Some(message!(
                "{COVER_IMAGE} draws only the plain shapes of an SVG; if it has text, pictures or \
                 gradients, save it as PNG"
            ));
        }
        let inches = self.frame.size() * (1.0 / INCH);
        let density = (f64::from(self.bitmap.height) / inches.y).round();
        let [width, height] = [inches.x, inches.y].map(|side| (side * SHARP).round());
        (density < SHARP).then(|| {
            message!(
                "{COVER_IMAGE} has {density} pixels to the inch, and may print blurred; \
                 {width}x{height} pixels would give {SHARP}"
            )
        })
    }

    pub fn into_item(self) -> PageItem {
        let PageBox { from, to } = self.frame;
        let content = Content::Bitmap { bitmap: self.bitmap.into(), from, to };
        let shapes = vec![Shape { content, ..Shape::fill("art", Path::default(), Color::CLEAR) }];
        PageItem::Shapes { shapes, scale: 1.0, origin: Point::default() }
    }
}
