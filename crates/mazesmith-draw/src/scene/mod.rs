//! A drawing in pixel coordinates. Every picture format writes the same scene.

pub mod bitmap;
pub mod color;
pub(crate) mod curve;
pub(crate) mod digits;
pub(crate) mod heat;
pub mod path;
pub mod window;

use std::sync::Arc;

use mazesmith::geometry::Point;

use self::bitmap::Bitmap;
use self::color::Color;
use self::path::Path;

#[derive(Debug, Clone)]
pub struct Scene {
    pub width: u64,
    pub height: u64,
    /// The pixels in a millimetre, if it has a real size.
    pub density: Option<f64>,
    pub background: Color,
    /// What a viewer or a screen reader calls it.
    pub title: Option<String>,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Clone)]
pub struct Shape {
    /// What it is, for those who edit or restyle an SVG.
    pub role: &'static str,
    pub path: Path,
    pub color: Color,
    pub filled: bool,
    /// The width of its stroke, or 0 for none.
    pub line_width: f32,
    /// Whether the stroke's ends and corners are round, and not square.
    pub rounded: bool,
    pub content: Content,
}

/// What a shape's path represents.
#[derive(Debug, Clone)]
pub enum Content {
    /// Just a path.
    Path,
    /// The outlines of this text. `origin` is the left end of its baseline.
    Text { text: String, size: f64, origin: Point },
    /// A rectangle between two corners, which shows this bitmap.
    Bitmap { bitmap: Arc<Bitmap>, from: Point, to: Point },
}

impl Shape {
    pub fn fill(role: &'static str, path: Path, color: Color) -> Self {
        Self {
            role,
            path,
            color,
            filled: true,
            line_width: 0.0,
            rounded: false,
            content: Content::Path,
        }
    }

    pub fn stroke(role: &'static str, path: Path, color: Color, width: f64) -> Self {
        Self {
            filled: false,
            line_width: width as f32,
            rounded: true,
            ..Self::fill(role, path, color)
        }
    }
}

impl Scene {
    pub fn new((width, height): (u64, u64), background: Color, shapes: Vec<Shape>) -> Self {
        Self { width, height, density: None, title: None, background, shapes }
    }

    pub fn add(&mut self, shape: Shape) {
        if !shape.path.verbs.is_empty() {
            self.shapes.push(shape);
        }
    }
}
