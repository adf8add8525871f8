//! Text in the middle of a cell.

use mazesmith::Result;
use mazesmith::geometry::Point;

use super::Canvas;
use super::room::MARK_REACH;
use crate::scene::color::Color;
use crate::scene::path::Path;
use crate::scene::{Content, Shape};
use crate::text::HALF_CAPITAL;

impl Canvas<'_> {
    /// Writes text at this size, or smaller if the room in its cell is too narrow.
    pub(super) fn label(
        &mut self,
        role: &'static str,
        (cell, room): (usize, f64),
        text: &str,
        size: f64,
        ink: Color,
    ) -> Result<()> {
        let font = &self.style.font;
        let (middle, width) = (self.center(cell), font.width(text, 1.0)?);
        let origin = |size: f64| middle + Point::new(-width / 2.0, HALF_CAPITAL) * size;
        let reach = font.outline(text, size, origin(size))?.reach_from(middle);
        let size = size * (MARK_REACH * room / reach).min(1.0);
        let origin = origin(size);
        let path = font.outline(text, size, origin)?;
        let content = Content::Text { text: text.into(), size, origin };
        self.scene.add(Shape { content, ..Shape::fill(role, path, ink) });
        Ok(())
    }

    /// Draws discs in the floor's colour, edged in the route's, so that it crosses out no label.
    pub(super) fn ring(&mut self, role: &'static str, discs: Path, line: f64) {
        let style = self.style;
        let paper = style.fill.filter(|_| !self.placement.has_paths).unwrap_or(style.background);
        let paper = if paper.opacity() == u8::MAX { paper } else { Color::WHITE };
        self.scene.add(Shape::fill(role, discs.clone(), paper));
        self.scene.add(Shape::stroke(role, discs, style.solution_color, line));
    }
}
