//! Paints a scene into pixels.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::color::Color;
use super::path::Pen;
use super::scene::{Scene, Shape};
use crate::support::error::{Error, Result};
use crate::support::mentions::CELL_SIZE;

/// The most pixels in a drawn picture, which is held whole.
const MAX_PIXELS: u64 = 400_000_000;

impl Pen for PathBuilder {
    fn move_to(&mut self, [x, y]: [f32; 2]) {
        self.move_to(x, y);
    }

    fn line_to(&mut self, [x, y]: [f32; 2]) {
        self.line_to(x, y);
    }

    fn curve_to(&mut self, [x1, y1]: [f32; 2], [x2, y2]: [f32; 2], [x, y]: [f32; 2]) {
        self.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.close();
    }
}

fn skia_color(color: Color) -> tiny_skia::Color {
    let [red, green, blue, alpha] = color.rgba();
    tiny_skia::Color::from_rgba8(red, green, blue, alpha)
}

pub(crate) fn rasterize(scene: &Scene) -> Result<Pixmap> {
    let (width, height) = (scene.width, scene.height);
    let job = || format!("a picture of {width}x{height} pixels");
    let too_large = || {
        let advice = format!("use svg, or a smaller {CELL_SIZE}");
        Error::too_large(format!("{} is over the limit of {MAX_PIXELS}; {advice}", job()))
    };
    if width.saturating_mul(height) > MAX_PIXELS {
        return Err(too_large());
    }
    // Four bytes a pixel, and about one for its file.
    mazesmith::ensure_memory(5 * width * height, job)?;
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or_else(too_large)?;
    pixmap.fill(skia_color(scene.background));
    scene.shapes.iter().for_each(|shape| paint(&mut pixmap, shape));
    Ok(pixmap)
}

pub(crate) fn paint(pixmap: &mut Pixmap, shape: &Shape) {
    let mut builder = PathBuilder::new();
    shape.path.trace(&mut builder);
    let Some(path) = builder.finish() else { return };
    let mut paint = Paint::default();
    paint.set_color(skia_color(shape.color));
    if shape.filled {
        pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
    }
    if shape.line_width > 0.0 {
        let (line_cap, line_join) = match shape.rounded {
            true => (LineCap::Round, LineJoin::Round),
            false => (LineCap::Square, LineJoin::Miter),
        };
        let stroke = Stroke { width: shape.line_width, line_cap, line_join, ..Stroke::default() };
        pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None);
    }
}
