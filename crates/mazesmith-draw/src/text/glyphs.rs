//! Text as outlines, in the bundled font or the user's.

use mazesmith::geometry::Point;
use mazesmith::{Error, Result};
use skrifa::MetadataProvider;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;

use super::font::Font;
use super::shaping::{Glyph, open};
use crate::scene::path::{Path, Verb};

/// Puts a glyph's outline, whose y runs up, into a path.
struct GlyphPen<'a> {
    path: &'a mut Path,
    origin: Point,
    here: [f32; 2],
}

impl GlyphPen<'_> {
    fn place(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [self.origin.x as f32 + x, self.origin.y as f32 - y]
    }
}

impl OutlinePen for GlyphPen<'_> {
    fn move_to(&mut self, x: f32, y: f32) {
        self.here = [x, y];
        self.path.verbs.push(Verb::Move(self.place(self.here)));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.here = [x, y];
        self.path.verbs.push(Verb::Line(self.place(self.here)));
    }

    fn quad_to(&mut self, cx: f32, cy: f32, x: f32, y: f32) {
        // As a cubic curve, each control point is two thirds of the way from an end to the
        // quadratic's control point.
        let toward = |end: f32, control: f32| (end + 2.0 * control) / 3.0;
        let [from_x, from_y] = self.here;
        self.curve_to(toward(from_x, cx), toward(from_y, cy), toward(x, cx), toward(y, cy), x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.here = [x, y];
        self.path.verbs.push(Verb::Curve([[x1, y1], [x2, y2], [x, y]].map(|at| self.place(at))));
    }

    fn close(&mut self) {
        self.path.verbs.push(Verb::Close);
    }
}

/// The number of gaps that can take extra spacing. Accents and joined letters cannot.
fn gaps(glyphs: &[Glyph]) -> usize {
    glyphs.iter().filter(|glyph| glyph.may_be_spaced).count()
}

/// The width of shaped text at a font size, with `spacing` after each letter.
pub fn width(glyphs: &[Glyph], size: f64, spacing: f64) -> f64 {
    let ems: f64 = glyphs.iter().map(|glyph| f64::from(glyph.advance())).sum();
    ems * size + spacing * gaps(glyphs) as f64
}

impl Font {
    /// The width of a line of text at a font size.
    #[doc(hidden)]
    pub fn width(&self, text: &str, size: f64) -> Result<f64> {
        Ok(width(&self.shape(text)?, size, 0.0))
    }

    /// The outline of a line whose baseline starts at `origin`.
    #[doc(hidden)]
    pub fn outline(&self, text: &str, size: f64, origin: Point) -> Result<Path> {
        let glyphs = self.outlines(&self.shape(text)?, size, 0.0, origin)?;
        Ok(Path::from_iter(glyphs))
    }

    /// The outline of each glyph of a line whose baseline starts at `origin`.
    #[doc(hidden)]
    pub fn outlines(
        &self,
        glyphs: &[Glyph],
        size: f64,
        spacing: f64,
        mut origin: Point,
    ) -> Result<Vec<Path>> {
        let faces = self.faces().map(open).collect::<Result<Vec<_>>>()?;
        let scaled = Size::new(size as f32);
        let mut paths = Vec::new();
        for glyph in glyphs {
            let face = &faces[glyph.face];
            let mut path = Path::default();
            if let Some(outline) = face.outline_glyphs().get(glyph.id) {
                let offset = Point::new(glyph.offset[0].into(), (-glyph.offset[1]).into());
                let origin = origin + offset * size;
                outline
                    .draw(scaled, &mut GlyphPen { path: &mut path, origin, here: [0.0; 2] })
                    .map_err(|cause| Error::invalid(format!("the font is damaged: {cause}")))?;
            }
            paths.push(path);
            // Use the font's own rounding of the advance at this size, because saved mazes depend
            // on it.
            let own = face.glyph_metrics(scaled, LocationRef::default()).advance_width(glyph.id);
            let gap = if glyph.may_be_spaced { spacing } else { 0.0 };
            origin.x += f64::from(own.unwrap_or(0.0)) + gap + f64::from(glyph.adjustment) * size;
        }
        Ok(paths)
    }
}
