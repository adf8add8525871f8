//! The back of the cover: the blurb, and small pictures of the book's own pages.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_codecs::codec::pdf::{Cut, PageItem};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::{Content, Shape};
use mazesmith_draw::style::length::INCH;
use mazesmith_draw::text::font::Font;

use super::front::PICTURE;
use super::{Cover, SAFE};
use crate::contents::Puzzle;
use crate::look::figures::{Disc, fattened, reshape, rounded};
use crate::page::Pages;
use crate::page::builder::{LEADING, PageBox, PageBuilder, TENTHS};
use crate::page::text::strip;
use crate::print::ink::drain_color;
use crate::print::sequence::{Answers, PageKind};
use crate::words::labels::Word;

/// KDP prints its barcode in a box of 2 by 1.2 inches, a quarter of an inch from the spine and the
/// foot. This is that corner, with a little to spare.
const BARCODE: Point = Point::new(2.35 * INCH, 1.55 * INCH);
/// The most sample pages, and the degrees by which each is turned from the last.
const SAMPLES: usize = 3;
const FAN: f64 = 5.0;

/// A line of text as enlarged outlines. It has no added weight, which a press would thicken.
fn outlines(text: &str, cut: &Cut, size: f64, color: Color) -> Result<Shape> {
    let Cut { font, spacing, slant, .. } = cut;
    let size = size * TENTHS;
    let glyphs = font.outlines(&font.shape(text)?, size, spacing * size, Point::default())?;
    let mut path = glyphs.into_iter().collect();
    reshape(&mut path, |at| Point::new(at.x - slant * at.y, at.y));
    Ok(Shape::fill("text", path, color))
}

/// A page's item in a picture of that page, which has no live text to be too small.
fn pictured(item: PageItem, font: &Font, by: f64) -> Result<PageItem> {
    let (mut shapes, scale, origin) = match item {
        PageItem::Shapes { shapes, scale, origin } => (shapes, scale, origin),
        PageItem::Text { text, origin, size, color } => {
            let cut = Cut { font: font.clone(), weight: 0.0, spacing: 0.0, slant: 0.0 };
            (vec![outlines(&text, &cut, size, color)?], 1.0 / TENTHS, origin)
        }
        PageItem::Heading { text, origin, size, color, cut } => {
            (vec![outlines(&text, &cut, size, color)?], 1.0 / TENTHS, origin)
        }
        PageItem::Turned { items, origin, degrees } => {
            let items = items.into_iter().map(|item| pictured(item, font, by));
            let items = items.collect::<Result<_>>()?;
            return Ok(PageItem::Turned { items, origin: origin * by, degrees });
        }
    };
    for shape in &mut shapes {
        if let Content::Text { .. } = shape.content {
            shape.content = Content::Path;
        }
        // A cover takes no transparency.
        let opacity = f32::from(shape.color.opacity()) / f32::from(u8::MAX);
        shape.color = Color::WHITE.mix(shape.color.opaque(), opacity);
    }
    Ok(PageItem::Shapes { shapes, scale: scale * by, origin: origin * by })
}

impl Cover<'_> {
    /// The first page of puzzles, a middle one and the last, fanned out in a frame.
    fn samples(
        &mut self,
        pages: &Pages,
        sequence: &[PageKind],
        puzzles: &[Puzzle],
        frame: PageBox,
    ) -> Result<()> {
        let has_puzzles = |page: &(usize, &PageKind)| matches!(page.1, PageKind::Puzzles(_));
        let all = Vec::from_iter((1..).zip(sequence).filter(has_puzzles));
        let count = all.len().min(SAMPLES);
        let font = self.book.font.clone().unwrap_or_default();
        // The middle page is drawn last, so that it lies on top.
        for place in (0..count).step_by(2).chain((1..count).step_by(2)) {
            let chosen = all[place * (all.len() - 1) / (count - 1).max(1)];
            let mut page = self.book.lay_out(pages, puzzles, chosen)?;
            if self.book.is_grey() {
                drain_color(&mut page.items);
            }
            let by = (0.325 * frame.size().x / page.size.x).min(0.9 * frame.size().y / page.size.y);
            let size = page.size * by;
            let paper = PageBox { from: Point::default(), to: size };
            let mut sample = PageBuilder { items: Vec::new(), ..self.page };
            let shadow = Point::new(0.4, 0.6) * self.unit;
            let under = PageBox { from: shadow, to: size + shadow };
            sample.fill(rounded(under.grown(0.25 * self.unit), 0.8 * self.unit), self.colors.ink);
            sample.paint([fattened(
                rounded(paper, self.unit / 2.0),
                self.colors.ink,
                self.unit / 2.0,
            )]);
            sample.fill(rounded(paper, self.unit / 2.0), Color::WHITE);
            for item in page.items {
                sample.items.push(pictured(item, &font, by)?);
            }
            let side = place as f64 - (count - 1) as f64 / 2.0;
            let aside = Point::new(side * size.x, (side.abs() - 0.5) * 0.04 * size.y);
            let centred =
                PageItem::Turned { items: sample.items, origin: size * -0.5, degrees: 0.0 };
            let origin = frame.at(0.5, 0.5) + aside;
            let degrees = FAN * side;
            self.page.items.push(PageItem::Turned { items: vec![centred], origin, degrees });
        }
        Ok(())
    }

    /// The blurb on a plate at the top of a frame. Returns the rest of the frame.
    fn blurb(&mut self, frame: PageBox) -> Result<PageBox> {
        let book = self.book;
        let usual = if book.is_for_children() { Word::ChildrensBlurb } else { Word::Blurb };
        let text = book.blurb.as_deref().unwrap_or(book.labels.get(usual));
        if text.is_empty() {
            return Ok(frame);
        }
        let padding = 4.0 * self.unit;
        let most = strip(frame, 0.0, 0.6).grown(-padding);
        let (size, lines) = self.page.fitted(text, most, self.page.printable(3.1 * self.unit))?;
        let bottom = most.from.y + lines.len() as f64 * LEADING * size;
        let inside = PageBox { to: Point::new(most.to.x, bottom), ..most };
        self.plate(inside.grown(padding));
        self.page.headings(
            text,
            inside.grown(0.01),
            size,
            self.colors.text_on(self.colors.plate),
        )?;
        Ok(PageBox { from: Point::new(frame.from.x, bottom + padding), ..frame })
    }

    /// What the book holds and who it is for, in a few words each.
    fn facts(&self, count: usize) -> String {
        let labels = &self.book.labels;
        let mazes = format!("{count} {}", labels.counted(Word::Mazes, count));
        let has_answers = self.book.answers != Answers::None;
        let answers = has_answers.then(|| labels.get(Word::WithAnswers).into());
        Vec::from_iter([Some(mazes), self.book.readers(), answers].into_iter().flatten())
            .join("  ·  ")
    }

    pub(super) fn back(
        &mut self,
        pages: &Pages,
        sequence: &[PageKind],
        puzzles: &[Puzzle],
    ) -> Result<()> {
        let unit = self.unit;
        let safe = self.back.grown(-SAFE);
        let barcode = self.back.to - BARCODE;
        let above = PageBox { to: Point::new(safe.to.x, barcode.y), ..safe };
        let title = PageBox { from: above.at(0.1, 0.0), to: above.at(0.9, 0.19) };
        self.title(title)?;
        let rest = self.blurb(strip(above, 0.21, 1.0))?.trimmed(2.0 * unit, 0.0);
        let facts = rest.trimmed(rest.size().y - 7.0 * unit, 0.0);
        self.samples(pages, sequence, puzzles, rest.trimmed(0.0, 8.0 * unit))?;
        self.label(&self.facts(puzzles.len()), (facts, 0.5), 3.4, self.colors.badge)?;

        let beside = PageBox { from: above.at(0.0, 1.0), to: Point::new(barcode.x, safe.to.y) };
        let radius = (PICTURE * unit).min(0.46 * beside.size().y);
        let Cover { design, .. } = *self;
        let names = design.standing.iter().rev().chain(&design.floating);
        let room = (beside.size().x / (2.5 * radius)) as usize;
        let names = names.take(room.min(design.standing.len().max(design.floating.len())));
        for (place, name) in names.filter(|_| self.book.cover_image.is_none()).enumerate() {
            let center = beside.at((place as f64 + 0.5) / room as f64, 0.54);
            self.page.sticker(name, Disc { center, radius })?;
        }
        Ok(())
    }
}
