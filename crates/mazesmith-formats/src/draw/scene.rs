//! A drawing in pixels, which every picture format puts down in the same way.

use super::color::Color;
use super::path::Path;

#[derive(Debug, Clone)]
pub(crate) struct Scene {
    pub width: u64,
    pub height: u64,
    pub background: Color,
    /// From back to front.
    pub shapes: Vec<Shape>,
}

#[derive(Debug, Clone)]
pub(crate) struct Shape {
    /// What it is, for those who edit or restyle an SVG.
    pub role: &'static str,
    pub path: Path,
    pub color: Color,
    pub filled: bool,
    /// The width of its stroke, or 0 for none.
    pub line_width: f32,
    /// Whether the stroke's ends and corners are round, and not square.
    pub rounded: bool,
}

impl Shape {
    pub fn fill(role: &'static str, path: Path, color: Color) -> Self {
        Self { role, path, color, filled: true, line_width: 0.0, rounded: false }
    }

    pub fn stroke(role: &'static str, path: Path, color: Color, width: f64) -> Self {
        Self { role, path, color, filled: false, line_width: width as f32, rounded: true }
    }
}

impl Scene {
    pub fn add(&mut self, shape: Shape) {
        if !shape.path.verbs.is_empty() {
            self.shapes.push(shape);
        }
    }
}
