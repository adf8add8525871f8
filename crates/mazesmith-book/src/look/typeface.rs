//! A theme's type, and the headings and labels that are set in it.

use std::sync::LazyLock;

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_codecs::codec::pdf::{Cut, PageItem};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::text::font::{Face, Font};
use mazesmith_draw::text::{HALF_CAPITAL, glyphs};
use serde::Deserialize;

use super::figures::rounded;
use crate::Book;
use crate::page::builder::{LEADING, PageBox, PageBuilder};
use crate::print::press::LEAST_LINE;

static SERIF: LazyLock<Font> = LazyLock::new(|| {
    Font::from_bytes(dejavu::serif_condensed::regular().into()).expect("a test prints the serif")
});

/// The radicals are the first characters of Chinese, Japanese and Korean.
pub(super) const FIRST_IDEOGRAPH: char = '\u{2e80}';
/// More weight than this would fill the gaps between an ideograph's strokes.
const IDEOGRAPH_WEIGHT: f64 = 0.05;
/// A heading is small, so it takes only this share of the title's weight and spacing.
const HEADING_SHARE: f64 = 0.6;

/// How a title's letters are drawn. Lengths are in ems, and angles in radians.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub(crate) struct Typeface {
    pub serif: bool,
    pub capitals: bool,
    /// What is added to the width of each stroke. It also rounds the corners.
    pub weight: f64,
    pub spacing: f64,
    /// The gap between the ink of two lines.
    pub leading: f64,
    pub slant: f64,
    /// How far the letters hop up and down, and lean to and fro.
    pub bounce: f64,
    pub tilt: f64,
    /// How far the title's middle rises, as a share of its width.
    pub arch: f64,
    /// The dark edge around the letters, and how far their shadow drops. A title with no edge is
    /// set on a plate.
    pub outline: f64,
    pub shadow: f64,
    /// Whether the colours change from letter to letter, and not from line to line.
    pub motley: bool,
}

impl Book {
    /// The font and the type of a text. The user's own font keeps the shapes of its letters.
    pub(crate) fn typeface(&self, text: &str) -> (Font, Typeface) {
        let font = self.font.clone().unwrap_or_default();
        let mut face = self.design().lettering;
        if font.faces().next() != Some(&Face::Bundled) {
            return (font, Typeface { weight: 0.0, slant: 0.0, capitals: false, ..face });
        }
        if text.chars().any(|letter| letter >= FIRST_IDEOGRAPH) {
            face.weight = face.weight.min(IDEOGRAPH_WEIGHT);
        }
        (if face.serif { SERIF.clone().with_fallback(font) } else { font }, face)
    }

    fn cut(&self, text: &str) -> Cut {
        /// Poppler takes a wider gap than a tenth of an em for the end of a word.
        const MOST_SPACING: f64 = 0.06;
        let (font, face) = self.typeface(text);
        let weight = HEADING_SHARE * face.weight;
        let spacing = (weight + HEADING_SHARE * face.spacing.min(0.04)).min(MOST_SPACING);
        Cut { font, weight, spacing, slant: face.slant }
    }
}

impl PageBuilder<'_> {
    /// The width of a heading at size 1.
    pub fn heading_width(&self, text: &str) -> Result<f64> {
        let Cut { font, spacing, .. } = self.book.cut(text);
        Ok(glyphs::width(&font.shape(text)?, 1.0, spacing))
    }

    /// A line in the theme's type. It is placed as [`text`](Self::text) is, and is set as plain
    /// text where only that is narrow enough for the press.
    pub fn heading(
        &mut self,
        text: &str,
        (anchor, along): (Point, f64),
        (wanted, most): (f64, f64),
        color: Color,
    ) -> Result<()> {
        let width = self.heading_width(text)?;
        let size = wanted.min(most / width);
        if text.is_empty() || size < self.printable(0.0) {
            return self.text(text, (anchor, along), (wanted, most), color);
        }
        let mut cut = self.book.cut(text);
        // The weight is a stroke, and a press takes no finer one.
        if cut.weight * size <= LEAST_LINE {
            cut.weight = 0.0;
        }
        let origin = anchor - Point::new(width * size * along, 0.0);
        self.items.push(PageItem::Heading { text: text.into(), origin, size, color, cut });
        Ok(())
    }

    /// The lines of a heading, and the size at which all of them fit in a frame.
    fn fitted_heading(&self, text: &str, frame: PageBox, size: f64) -> Result<(f64, Vec<String>)> {
        let (mut size, lines) = self.fitted(text, frame, size)?;
        for line in &lines {
            size = size.min(frame.size().x / self.heading_width(line)?);
        }
        Ok((size, lines))
    }

    /// Centred headings in the middle of a frame, at `size` or as large as fits.
    pub fn headings(&mut self, text: &str, frame: PageBox, size: f64, color: Color) -> Result<()> {
        let (size, lines) = self.fitted_heading(text, frame, size)?;
        for (number, line) in lines.iter().enumerate() {
            let from_middle = number as f64 - (lines.len() - 1) as f64 / 2.0;
            let down = Point::new(0.0, (from_middle * LEADING + HALF_CAPITAL) * size);
            self.heading(line, (frame.at(0.5, 0.5) + down, 0.5), (size, frame.size().x), color)?;
        }
        Ok(())
    }

    /// Headings on a label that is just large enough for them, at the share `along` of a frame.
    pub fn label(
        &mut self,
        text: &str,
        (frame, along): (PageBox, f64),
        size: f64,
        [ground, ink]: [Color; 2],
    ) -> Result<()> {
        let padding = Point::new(0.7, 0.14) * size;
        let inside = PageBox { from: frame.from + padding, to: frame.to - padding };
        let (fitting, lines) = self.fitted_heading(text, inside, size)?;
        let mut used = Point::new(0.0, lines.len() as f64 * LEADING * fitting);
        for line in &lines {
            used.x = used.x.max(self.heading_width(line)? * fitting);
        }
        let from = inside.at(along, 0.5) - Point::new(used.x * along, used.y / 2.0);
        let label = PageBox { from: from - padding, to: from + used + padding };
        let radius = if self.book.design().lettering.serif { 0.1 } else { 0.75 } * fitting;
        if !lines.is_empty() {
            self.fill(rounded(label, radius), ground);
        }
        let moved = label.at(0.5, 0.5) - inside.at(0.5, 0.5);
        self.headings(text, PageBox { from: inside.from + moved, to: inside.to + moved }, size, ink)
    }
}
