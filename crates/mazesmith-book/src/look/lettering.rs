//! Display lettering: a title that is drawn from its glyphs' outlines, as large as its box allows.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use mazesmith_draw::text::font::Font;
use mazesmith_draw::text::{HALF_CAPITAL, glyphs};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use super::figures::{bounds, corners, fattened, reshape, turned};
use super::typeface::{FIRST_IDEOGRAPH, Typeface};
use crate::page::builder::{PageBox, PageBuilder};

/// Glyphs are traced at this size, since a font rounds its measures.
const TRACED: f64 = 1000.0;
/// In a title with an outline, a short line grows to at most this many times the smallest.
const MOST_GROWTH: f64 = 1.55;
/// A title takes another line only if that makes its letters this much larger.
const GAIN_PER_LINE: f64 = 1.08;

/// One line at size 1, from the left end of its baseline.
struct Line {
    text: String,
    glyphs: Vec<Path>,
    ink: PageBox,
    /// Whether its letters stand apart, so that each can move by itself.
    is_loose: bool,
}

/// Greek drops its accents in capitals.
fn in_capitals(text: &str) -> String {
    let mut capitals = String::new();
    for letter in text.to_uppercase().nfd() {
        if letter != '\u{301}' || !capitals.ends_with(|last| ('Α'..='Ω').contains(&last)) {
            capitals.push(letter);
        }
    }
    capitals.nfc().collect()
}

/// The parts between which a line may break: after a space or a hyphen, and between ideographs.
fn parts(text: &str) -> Vec<&str> {
    let is_ideograph = |letter: char| letter >= FIRST_IDEOGRAPH && letter.is_alphabetic();
    let may_break = |&(at, letter): &(usize, &str)| {
        let before = &text[..at];
        let is_between = letter.starts_with(is_ideograph) && !text.contains(' ');
        // A word of one letter stays with the next.
        let is_short =
            before.trim_end().rsplit(' ').next().is_some_and(|word| word.chars().count() == 1);
        at == 0 || letter != " " && before.ends_with([' ', '-']) && !is_short || is_between
    };
    let starts = text.grapheme_indices(true).filter(may_break).map(|(at, _)| at);
    let cuts = Vec::from_iter(starts.chain([text.len()]));
    cuts.windows(2).map(|cut| &text[cut[0]..cut[1]]).collect()
}

struct Letterer {
    font: Font,
    face: Typeface,
}

impl Letterer {
    fn shown(&self, text: &str) -> String {
        if self.face.capitals { in_capitals(text) } else { text.into() }
    }

    fn gap(&self) -> f64 {
        self.face.weight + self.face.spacing
    }

    fn width(&self, text: &str) -> Result<f64> {
        Ok(glyphs::width(&self.font.shape(&self.shown(text))?, 1.0, self.gap()))
    }

    /// The size of each line in a room, given its width and height at size 1.
    fn sizes(&self, extents: &[Point], room: Point) -> Vec<f64> {
        let Typeface { weight, outline, shadow, bounce, leading, .. } = self.face;
        let edge = weight + 2.0 * outline;
        let filling = extents.iter().map(|extent| room.x / (extent.x + edge));
        let smallest = filling.clone().fold(f64::MAX, f64::min);
        let growth = if outline > 0.0 { MOST_GROWTH } else { 1.0 };
        let sizes = Vec::from_iter(filling.map(|size| size.min(growth * smallest)));
        let each = |(extent, size): (&Point, &f64)| (extent.y + weight + leading) * size;
        let around = (2.0 * (outline + bounce) + shadow) * growth * smallest;
        let height = extents.iter().zip(&sizes).map(each).sum::<f64>() + around;
        sizes.iter().map(|size| size * (room.y / height).min(1.0)).collect()
    }

    /// The lines in which the smallest letters are largest.
    fn broken(&self, text: &str, room: Point) -> Result<Vec<String>> {
        let parts = parts(text);
        let widths = parts.iter().map(|part| self.width(part)).collect::<Result<Vec<_>>>()?;
        let widest = widths.iter().copied().fold(0.1, f64::max);
        let mut most = widths.iter().sum::<f64>() + widest;
        let mut best = (0.0, Vec::new());
        while most >= 0.97 * widest {
            let mut lines: Vec<(String, Point)> = Vec::new();
            for (part, &width) in parts.iter().zip(&widths) {
                match lines.last_mut().filter(|line| line.1.x + width <= most) {
                    Some(line) => *line = (line.0.clone() + part, line.1 + Point::new(width, 0.0)),
                    None => lines.push((part.to_string(), Point::new(width, 2.0 * HALF_CAPITAL))),
                }
            }
            let (lines, extents): (Vec<_>, Vec<_>) = lines.into_iter().unzip();
            let smallest = self.sizes(&extents, room).into_iter().fold(f64::MAX, f64::min);
            let merit = smallest / GAIN_PER_LINE.powi(lines.len() as i32);
            if merit > best.0 {
                best = (merit, lines);
            }
            most *= 0.97;
        }
        Ok(best.1)
    }

    fn line(&self, text: &str) -> Result<Option<Line>> {
        let shaped = self.font.shape(&self.shown(text))?;
        let mut glyphs =
            self.font.outlines(&shaped, TRACED, self.gap() * TRACED, Point::default())?;
        glyphs.retain(|glyph| !glyph.verbs.is_empty());
        let slanted = |at: Point| Point::new(at.x - self.face.slant * at.y, at.y) * (1.0 / TRACED);
        glyphs.iter_mut().for_each(|glyph| reshape(glyph, slanted));
        let is_loose = shaped.iter().all(|glyph| glyph.may_be_spaced);
        let ink = bounds(glyphs.iter().flat_map(corners));
        Ok(ink.map(|ink| Line { text: text.into(), glyphs, ink, is_loose }))
    }

    /// Moves a glyph of this size onto the arch over a frame, and gives it its hop.
    fn pose(&self, glyph: &mut Path, number: usize, size: f64, frame: PageBox) {
        /// An uneven beat looks drawn by hand.
        const HOPS: [f64; 5] = [-0.8, 0.7, -0.3, 1.0, -1.0];
        let Typeface { arch, bounce, tilt, .. } = self.face;
        let Some(middle) = bounds(corners(glyph)).map(|ink| ink.at(0.5, 0.5)) else { return };
        let hop = HOPS[number % HOPS.len()];
        let across = 2.0 * (middle.x - frame.at(0.5, 0.0).x) / frame.size().x;
        let drop = arch * frame.size().x * (across * across - 0.5) + hop * bounce * size;
        let angle = 4.0 * arch * across + hop * tilt;
        reshape(glyph, |at| middle + turned(at - middle, angle) + Point::new(0.0, drop));
    }
}

impl PageBuilder<'_> {
    /// Fills a frame with a title, in `fills` by turns and with any outline in `ink`.
    pub fn lettering(
        &mut self,
        text: &str,
        frame: PageBox,
        fills: &[Color],
        ink: Color,
    ) -> Result<()> {
        let (font, face) = self.book.typeface(text);
        let mut letterer = Letterer { font, face };
        // A font may lack the capitals of the letters that it has.
        letterer.face.capitals &= letterer.width(text).is_ok();
        // On an arch, the outer letters also lean outwards.
        let room = frame.size() - Point::new(1.0, 1.0) * (face.arch * frame.size().x);
        let mut lines = Vec::new();
        for text in letterer.broken(text, room)? {
            lines.extend(letterer.line(text.trim())?);
        }
        let sizes = letterer.sizes(&Vec::from_iter(lines.iter().map(|one| one.ink.size())), room);
        let pitch =
            |line: &Line, size: f64| (line.ink.size().y + face.weight + face.leading) * size;
        let height: f64 = lines.iter().zip(&sizes).map(|(line, &size)| pitch(line, size)).sum();
        let mut top = frame.at(0.5, 0.5) - Point::new(0.0, height / 2.0);
        let (mut edges, mut letters) = (Vec::new(), Vec::new());
        for (row, (line, size)) in lines.into_iter().zip(sizes).enumerate() {
            let half = Point::new(0.0, pitch(&line, size) / 2.0);
            let origin = top + half - line.ink.at(0.5, 0.5) * size;
            top = top + half * 2.0;
            self.findable(&line, origin, size)?;
            for mut glyph in line.glyphs {
                reshape(&mut glyph, |at| origin + at * size);
                if line.is_loose {
                    letterer.pose(&mut glyph, letters.len(), size, frame);
                }
                // Copies in a row make the shadow solid.
                for depth in [0.0, 0.5, 1.0].into_iter().filter(|_| face.outline > 0.0) {
                    let mut edge = glyph.clone();
                    reshape(&mut edge, |at| {
                        at + Point::new(0.4, 1.0) * (depth * face.shadow * size)
                    });
                    edges.push(fattened(edge, ink, (face.weight + 2.0 * face.outline) * size));
                }
                let fill = fills[if face.motley { letters.len() } else { row } % fills.len()];
                letters.push(fattened(glyph, fill, face.weight * size));
            }
        }
        self.paint(edges.into_iter().chain(letters));
        Ok(())
    }

    /// Outlines cannot be searched or read aloud, so the line is also set as text. That is in the
    /// paper's colour, and under everything else on the page.
    fn findable(&mut self, line: &Line, origin: Point, size: f64) -> Result<()> {
        let size = size.min(size * line.ink.size().x / self.fonts.width(&line.text)?);
        let place = self.items.iter().take_while(|item| matches!(item, PageItem::Text { .. }));
        let text = PageItem::Text { text: line.text.clone(), origin, size, color: Color::WHITE };
        self.items.insert(place.count(), text);
        Ok(())
    }
}
