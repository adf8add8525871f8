//! Text in a PDF, with the characters that each glyph stands for, so that it can be searched.

use std::sync::{Mutex, PoisonError};

use krilla::surface::Surface;
use krilla::text::{GlyphId, KrillaGlyph};
use mazesmith::geometry::Point;
use mazesmith::{Error, Result};
use mazesmith_draw::text::font::{Face, Font};
use mazesmith_draw::text::shaping::Glyph;

/// A document's fonts. Each is embedded when it is first used.
pub struct Fonts {
    font: Font,
    embedded: Mutex<Vec<(Face, krilla::text::Font)>>,
}

/// A heading's font, and what is done to it. Lengths are in ems.
#[derive(Clone)]
pub struct Cut {
    pub font: Font,
    /// What is added to the width of each stroke, and after each letter.
    pub weight: f64,
    pub spacing: f64,
    /// How far a letter leans to the right for each em of its height.
    pub slant: f64,
}

/// PDF viewers reverse right-to-left text one character at a time. That would scramble the
/// characters of a ligature, or of a letter with vowel marks. So they are stored in visual order.
fn as_on_the_page(line: &str, glyphs: &mut [Glyph]) -> String {
    let mut text = String::new();
    for cluster in glyphs.chunk_by_mut(|one, other| one.cluster == other.cluster) {
        let start = text.len();
        let characters = line[cluster[0].cluster.clone()].chars();
        match cluster[0].is_right_to_left {
            true => text.extend(characters.rev()),
            false => text.extend(characters),
        }
        cluster.iter_mut().for_each(|glyph| glyph.cluster = start..text.len());
    }
    text
}

fn to_krilla(glyph: &Glyph) -> KrillaGlyph {
    let [right, up] = glyph.offset;
    let id = GlyphId::new(glyph.id.to_u32());
    KrillaGlyph::new(id, glyph.advance(), right, up, 0.0, glyph.cluster.clone(), None)
}

impl Fonts {
    pub fn new(own: Option<&Font>) -> Self {
        Self { font: own.cloned().unwrap_or_default(), embedded: Mutex::default() }
    }

    /// The width of a line at size 1. Fails if a glyph is missing.
    pub fn width(&self, text: &str) -> Result<f64> {
        self.font.width(text, 1.0)
    }

    fn embedded(&self, face: &Face) -> Result<krilla::text::Font> {
        let mut embedded = self.embedded.lock().unwrap_or_else(PoisonError::into_inner);
        // A font may be many megabytes, so its address is compared first.
        let is_it = |other: &Face| {
            let [(bytes, index), (other_bytes, other_index)] = [face, other].map(Face::file);
            index == other_index && std::ptr::eq(bytes, other_bytes) || face == other
        };
        if let Some((_, font)) = embedded.iter().find(|known| is_it(&known.0)) {
            return Ok(font.clone());
        }
        let (bytes, index) = face.file();
        let font = krilla::text::Font::new(bytes.to_vec().into(), index);
        let font = font.ok_or_else(|| Error::invalid("the font cannot be embedded in a PDF"))?;
        embedded.push((face.clone(), font.clone()));
        Ok(font)
    }

    /// Draws a line from the left end of its baseline.
    pub(super) fn draw(
        &self,
        surface: &mut Surface,
        cut: Option<&Cut>,
        line: &str,
        mut origin: Point,
        size: f64,
    ) -> Result<()> {
        let (font, spacing) = cut.map_or((&self.font, 0.0), |cut| (&cut.font, cut.spacing));
        let faces = Vec::from_iter(font.faces());
        let mut glyphs = font.shape(line)?;
        for glyph in glyphs.iter_mut().filter(|glyph| glyph.may_be_spaced) {
            glyph.adjustment += spacing as f32;
        }
        let text = as_on_the_page(line, &mut glyphs);
        for run in glyphs.chunk_by(|one, other| one.face == other.face) {
            let start = krilla::geom::Point::from_xy(origin.x as f32, origin.y as f32);
            let placed: Vec<_> = run.iter().map(to_krilla).collect();
            let font = self.embedded(faces[run[0].face])?;
            surface.draw_glyphs(start, &placed, font, &text, size as f32, false);
            origin.x += mazesmith_draw::text::glyphs::width(run, size, 0.0);
        }
        Ok(())
    }
}
