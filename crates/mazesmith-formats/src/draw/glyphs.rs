//! Text as outlines, in the bundled font or the user's.

use mazesmith::geometry::Point;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};

use super::font::Font;
use super::path::{Path, Verb};
use crate::support::error::{Error, Result};
use crate::support::mentions::FONT;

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
        // The same curve as a cubic has its controls two thirds of the way to this one's.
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

pub(super) fn face(font: &Font) -> Result<FontRef<'_>> {
    FontRef::from_index(&font.0, 0).map_err(|cause| {
        Error::invalid(format!("this is not a TrueType or OpenType font: {cause}"))
    })
}

impl Font {
    pub(crate) fn glyphs(&self, text: &str) -> Result<Vec<GlyphId>> {
        let characters = face(self)?.charmap();
        let glyph = |character: char| {
            characters.map(character).ok_or_else(|| {
                let code = u32::from(character);
                Error::invalid(format!(
                    "the font has no glyph for {character:?} (U+{code:04X}); give one that has \
                     with {FONT}"
                ))
            })
        };
        text.chars().map(glyph).collect()
    }

    /// Each character's glyph, and its advance in ems.
    pub(crate) fn advances(&self, text: &str) -> Result<Vec<(GlyphId, f32)>> {
        let face = face(self)?;
        let metrics = face.glyph_metrics(Size::unscaled(), LocationRef::default());
        let em =
            f32::from(face.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1));
        let advance = |id| metrics.advance_width(id).unwrap_or(0.0) / em;
        Ok(self.glyphs(text)?.into_iter().map(|id| (id, advance(id))).collect())
    }

    /// The width of a line of text at a font size.
    pub(crate) fn width(&self, text: &str, size: f64) -> Result<f64> {
        Ok(self.advances(text)?.into_iter().map(|glyph| f64::from(glyph.1)).sum::<f64>() * size)
    }

    /// Adds a line of text whose baseline starts at `origin`, with `spacing` between letters.
    pub(crate) fn outline(
        &self,
        text: &str,
        size: f64,
        spacing: f64,
        origin: Point,
        path: &mut Path,
    ) -> Result<()> {
        let face = face(self)?;
        let size = Size::new(size as f32);
        let metrics = face.glyph_metrics(size, LocationRef::default());
        let outlines = face.outline_glyphs();
        let mut pen = GlyphPen { path, origin, here: [0.0; 2] };
        for id in self.glyphs(text)? {
            if let Some(outline) = outlines.get(id) {
                outline
                    .draw(size, &mut pen)
                    .map_err(|cause| Error::invalid(format!("the font is damaged: {cause}")))?;
            }
            pen.origin.x += f64::from(metrics.advance_width(id).unwrap_or(0.0)) + spacing;
        }
        Ok(())
    }
}
