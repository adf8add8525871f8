//! Text shaping: chooses the font, glyph and position for each character.
//!
//! Text that needs only one glyph for each character gets no kerning and no ligatures, because
//! saved mazes depend on that shape.

use std::ops::Range;

use harfrust::{Direction, Feature, GlyphBuffer, ShapeOptions, ShaperData, Tag, UnicodeBuffer};
use mazesmith::{Error, Result, refuse};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, GlyphId, MetadataProvider};
use unicode_bidi::{BidiClass, bidi_class};
use unicode_script::Script;
use unicode_segmentation::UnicodeSegmentation;

use super::font::{Face, Font};
use super::runs::{TextRun, runs};
use crate::text::font::FONT;

/// A glyph of a line. Lengths are in ems.
#[derive(Clone)]
pub struct Glyph {
    /// Its place among the font's [faces](Font::faces).
    pub face: usize,
    pub id: GlyphId,
    own_advance: f32,
    /// What shaping adds to the font's own advance.
    pub adjustment: f32,
    /// To the right and up.
    pub offset: [f32; 2],
    /// The bytes of the line that it represents. Neighbouring glyphs may share them.
    pub cluster: Range<usize>,
    pub is_right_to_left: bool,
    /// Whether space can be added on its right without separating joined letters or accents.
    pub may_be_spaced: bool,
}

impl Glyph {
    pub fn advance(&self) -> f32 {
        self.own_advance + self.adjustment
    }
}

/// How the letters of a script connect to each other.
#[derive(PartialEq)]
enum Writing {
    /// Each has one form, and stands alone.
    Plain,
    /// Neighbours may change each other's forms, but do not touch.
    Shaped,
    /// Most are joined to their neighbours.
    Cursive,
    /// They hang from a line that runs through the word.
    Hanging,
}

fn writing(script: Script) -> Writing {
    use Script::*;
    match script {
        Common | Latin | Greek | Cyrillic | Armenian | Georgian | Han | Hiragana | Katakana
        | Hangul | Bopomofo | Ethiopic => Writing::Plain,
        Arabic | Syriac | Nko | Mongolian | Mandaic | Adlam | Hanifi_Rohingya => Writing::Cursive,
        Devanagari | Bengali | Gurmukhi => Writing::Hanging,
        _ => Writing::Shaped,
    }
}

pub fn open(face: &Face) -> Result<FontRef<'_>> {
    let (bytes, index) = face.file();
    FontRef::from_index(bytes, index).map_err(|cause| {
        Error::invalid(format!("this is not a TrueType or OpenType font: {cause}"))
    })
}

/// Whether a character is an accent, or is not meant to be seen.
fn has_no_room(character: char) -> bool {
    use BidiClass::*;
    let is_direction_mark = matches!(character, '\u{200e}' | '\u{200f}' | '\u{61c}');
    let class = bidi_class(character);
    is_direction_mark
        || matches!(class, NSM | BN | LRE | RLE | LRO | RLO | PDF | LRI | RLI | FSI | PDI)
}

/// The font's own glyph for each character, if it has them all.
pub(crate) fn own_glyphs(face: &FontRef, text: &str) -> Option<Vec<GlyphId>> {
    let characters = face.charmap();
    text.chars().map(|character| characters.map(character)).collect()
}

fn substitute(face: &FontRef, text: &str, run: &TextRun) -> GlyphBuffer {
    /// These features are off, so that a letter with a combining accent gives the same maze as the
    /// precomposed letter.
    const REFINEMENTS: [&[u8; 4]; 4] = [b"kern", b"liga", b"clig", b"calt"];
    let refinements = REFINEMENTS.map(|tag| Feature::new(Tag::new(tag), 0, ..));
    let features = if writing(run.script) == Writing::Plain { &refinements[..] } else { &[] };
    let mut buffer = UnicodeBuffer::new();
    buffer.push_str(text);
    buffer.set_direction(match run.is_right_to_left {
        true => Direction::RightToLeft,
        false => Direction::LeftToRight,
    });
    buffer.set_flags(harfrust::BufferFlags::REMOVE_DEFAULT_IGNORABLES);
    buffer.guess_segment_properties();
    let data = ShaperData::new(face);
    data.shaper(face).build().shape(buffer, ShapeOptions::new().features(features))
}

/// The glyphs of a run from left to right, unless the face lacks one.
pub(crate) fn set(face: &FontRef, number: usize, line: &str, run: &TextRun) -> Option<Vec<Glyph>> {
    let text = &line[run.bytes.clone()];
    let metrics = face.glyph_metrics(Size::unscaled(), LocationRef::default());
    let em = f32::from(face.metrics(Size::unscaled(), LocationRef::default()).units_per_em.max(1));
    let plain = |id: GlyphId, cluster: Range<usize>| Glyph {
        face: number,
        id,
        own_advance: metrics.advance_width(id).unwrap_or(0.0) / em,
        adjustment: 0.0,
        offset: [0.0; 2],
        cluster: run.bytes.start + cluster.start..run.bytes.start + cluster.end,
        is_right_to_left: run.is_right_to_left,
        may_be_spaced: true,
    };
    let writing = writing(run.script);
    let own = own_glyphs(face, text).filter(|_| !text.contains(has_no_room));
    let stands_alone = || text.is_ascii() || text.graphemes(true).count() == text.chars().count();
    if let Some(own) = &own
        && writing == Writing::Plain
        && !run.is_right_to_left
        && stands_alone()
    {
        let clusters = text.char_indices().map(|(at, character)| at..at + character.len_utf8());
        return Some(own.iter().zip(clusters).map(|(&id, cluster)| plain(id, cluster)).collect());
    }

    let shaped = substitute(face, text, run);
    let infos = shaped.glyph_infos();
    let ids: Vec<_> = infos.iter().map(|info| GlyphId::new(info.glyph_id)).collect();
    if ids.contains(&GlyphId::NOTDEF) {
        return None;
    }
    let needs_shaping = own.as_ref() != Some(&ids);
    let starts = || infos.iter().map(|info| info.cluster as usize);
    let mut glyphs = Vec::new();
    for (at, (start, position)) in starts().zip(shaped.glyph_positions()).enumerate() {
        let end = starts().filter(|&other| other > start).min().unwrap_or(text.len());
        let mut glyph = plain(ids[at], start..end);
        if needs_shaping {
            glyph.adjustment = position.x_advance as f32 / em - glyph.own_advance;
            glyph.offset = [position.x_offset, position.y_offset].map(|units| units as f32 / em);
            glyph.may_be_spaced = infos.get(at + 1).is_none_or(|next| {
                let later = if run.is_right_to_left { &infos[at] } else { next };
                let is_joined = match writing {
                    Writing::Plain | Writing::Shaped => false,
                    Writing::Cursive => later.unsafe_to_break(),
                    Writing::Hanging => !text[start..].starts_with(char::is_whitespace),
                };
                next.cluster as usize != start && !is_joined
            });
        }
        glyphs.push(glyph);
    }
    Some(glyphs)
}

/// Each letter of a run with its accents, as a run of its own.
pub(super) fn letters<'a>(line: &'a str, run: &'a TextRun) -> impl Iterator<Item = TextRun> + 'a {
    line[run.bytes.clone()].grapheme_indices(true).map(|(at, letter)| {
        let start = run.bytes.start + at;
        TextRun { bytes: start..start + letter.len(), ..*run }
    })
}

/// The glyphs of a run in the first face that has them all.
pub(crate) fn set_in_any(faces: &[FontRef], line: &str, run: &TextRun) -> Option<Vec<Glyph>> {
    faces.iter().enumerate().find_map(|(number, face)| set(face, number, line, run))
}

fn refuse_missing<T>(faces: &[FontRef], letter: &str) -> Result<T> {
    let is_missing = |&character: &char| faces.iter().all(|f| f.charmap().map(character).is_none());
    let character = letter.chars().find(is_missing).or(letter.chars().last()).unwrap_or_default();
    let code = u32::from(character);
    refuse!(
        "no font here has the character {character:?} (U+{code:04X}); leave it out, or give a font \
         that has it with {FONT}"
    )
}

/// Shapes a run that no single face covers. Each face is used for as long as possible, so that
/// joined letters stay joined.
fn set_in_pieces(faces: &[FontRef], line: &str, run: &TextRun) -> Result<Vec<Glyph>> {
    let mut pieces: Vec<(TextRun, Vec<Glyph>)> = Vec::new();
    for letter in letters(line, run) {
        if let Some((piece, glyphs)) = pieces.last_mut() {
            let longer = TextRun { bytes: piece.bytes.start..letter.bytes.end, ..*run };
            if let Some(more) = set_in_any(faces, line, &longer) {
                (*piece, *glyphs) = (longer, more);
                continue;
            }
        }
        let Some(glyphs) = set_in_any(faces, line, &letter) else {
            return refuse_missing(faces, &line[letter.bytes]);
        };
        pieces.push((letter, glyphs));
    }
    if run.is_right_to_left {
        pieces.reverse();
    }
    Ok(pieces.into_iter().flat_map(|(_, glyphs)| glyphs).collect())
}

impl Font {
    /// The glyphs of a line of text, from left to right.
    #[doc(hidden)]
    pub fn shape(&self, line: &str) -> Result<Vec<Glyph>> {
        let faces = self.faces().map(open).collect::<Result<Vec<_>>>()?;
        let mut glyphs = Vec::new();
        for run in runs(line) {
            match set_in_any(&faces, line, &run) {
                Some(whole) => glyphs.extend(whole),
                None => glyphs.extend(set_in_pieces(&faces, line, &run)?),
            }
        }
        Ok(glyphs)
    }
}
