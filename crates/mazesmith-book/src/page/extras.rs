//! The pages that make a book a child's own: its owner's name, how to play, and a certificate.

use mazesmith::geometry::Point;
use mazesmith::{Named, Result};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::text::HALF_CAPITAL;

use super::builder::{GREY, LEADING, PageBox, PageBuilder};
use super::text::strip;
use super::{PageSpec, Pages};
use crate::look::figures::{Disc, fattened, rounded};
use crate::look::hero::Hero;
use crate::words::labels::Word;

mazesmith::named_enum! {
    /// A page that a children's book has besides its puzzles.
    Extra, "extra page" {
        BelongsTo = "belongs-to": "\"This book belongs to\", with a line for a name",
        HowToPlay = "how-to-play": "The rules, with a small solved maze",
        Certificate = "certificate": "An award to fill in, at the end",
    }
}

/// Takes `all`, `none`, or names with commas between them.
pub(crate) fn parse_extras(text: &str) -> Result<Vec<Extra>> {
    match text.trim().to_lowercase().as_str() {
        "all" => Ok(Extra::ALL.to_vec()),
        "none" => Ok(Vec::new()),
        names => names.split(',').map(|name| name.trim().parse()).collect(),
    }
}

impl<'a> Pages<'a> {
    /// A page with a border of stars, the room inside that, and a hundredth of the room's size.
    fn bordered(&self, spec: PageSpec) -> (PageBuilder<'a>, PageBox, f64) {
        let colors = &self.book.design().colors;
        let frame = self.frame(spec);
        let unit = frame.size().x.min(frame.size().y / 1.2) / 100.0;
        let track = frame.grown(-3.0 * unit);
        let mut page = self.page();
        for inset in [0.3, 5.7] {
            let line = rounded(frame.grown(-inset * unit), (6.5 - inset) * unit);
            page.stroke(line, colors.ink, 0.45 * unit);
        }
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0), (0.0, 0.0)];
        let mut fills = [colors.badge, colors.maze].into_iter().cycle();
        for side in corners.map(|(across, down)| track.at(across, down)).windows(2) {
            let count = ((side[1] - side[0]).length() / (7.0 * unit)).round();
            for (step, fill) in (1..count as u16).zip(&mut fills) {
                let center = side[0] + (side[1] - side[0]) * (f64::from(step) / count);
                let star = Disc { center, radius: 1.5 * unit }.star(5, 0.5);
                let edge = fattened(star.clone(), colors.ink, 0.7 * unit);
                page.paint([edge, fattened(star, fill, 0.2 * unit)]);
            }
        }
        (page, frame.grown(-11.0 * unit), unit)
    }

    /// A line to write on at the foot of a frame, with a word under it.
    fn blank(&self, page: &mut PageBuilder, word: Word, frame: PageBox, unit: f64) -> Result<()> {
        let size = page.printable(3.0 * unit);
        let line = PageBox { from: frame.at(0.0, 1.0), ..frame }.grown(0.18 * unit);
        page.block(line, Color::INK);
        let under = frame.at(0.5, 1.0) + Point::new(0.0, 1.4 * size);
        page.heading(self.book.labels.get(word), (under, 0.5), (size, frame.size().x), GREY)
    }

    /// The design's pictures in a row, of which the middle one is largest.
    fn parade(&self, page: &mut PageBuilder, frame: PageBox) -> Result<()> {
        let design = self.book.design();
        let names = design.hero.ends.iter().flatten().take(1);
        let names = names.chain(&design.standing).chain(&design.floating);
        let radius = (frame.size().x / 4.6).min(frame.size().y / 2.0);
        for (name, (across, share)) in names.zip([(0.5, 1.0), (0.14, 0.62), (0.86, 0.62)]) {
            let center = frame.at(across, 0.5) + Point::new(0.0, (1.0 - share) * radius);
            page.sticker(name, Disc { center, radius: share * radius })?;
        }
        Ok(())
    }

    fn belongs_to(&self, spec: PageSpec) -> Result<PageBuilder<'a>> {
        let (mut page, room, unit) = self.bordered(spec);
        self.display(&mut page, self.book.labels.get(Word::BelongsTo), strip(room, 0.04, 0.32))?;
        self.blank(&mut page, Word::Name, strip(room, 0.32, 0.52), unit)?;
        self.parade(&mut page, strip(room, 0.63, 0.98))?;
        Ok(page)
    }

    /// Numbered steps, one for each line of the rules.
    fn steps(&self, page: &mut PageBuilder, frame: PageBox) -> Result<()> {
        let colors = &self.book.design().colors;
        let steps = Vec::from_iter(self.book.labels.get(Word::Steps).lines());
        let pitch = frame.size().y / steps.len() as f64;
        let radius = (0.36 * pitch).min(frame.size().x / 20.0);
        let words = PageBox {
            from: frame.from + Point::new(3.0 * radius, 0.0),
            to: frame.at(1.0, 0.0) + Point::new(0.0, pitch),
        };
        let mut size = page.printable(0.85 * radius);
        for step in &steps {
            size = page.fitted(step, words, size)?.0;
        }
        for (number, step) in steps.iter().enumerate() {
            let top = number as f64 * pitch;
            let center = frame.from + Point::new(1.1 * radius, top + pitch / 2.0);
            let disc = Disc { center, radius }.path();
            page.paint([fattened(disc.clone(), colors.ink, 0.16 * radius)]);
            page.fill(disc, colors.badge);
            let digit = page.printable(1.2 * radius);
            let baseline = (center + Point::new(0.0, HALF_CAPITAL * digit), 0.5);
            let ink = colors.text_on(colors.badge);
            page.heading(&(number + 1).to_string(), baseline, (digit, 2.0 * digit), ink)?;
            let lines = page.wrap(step, words.size().x / size)?;
            let spare = pitch - (lines.len() as f64 * LEADING - 0.4) * size;
            page.lines(&lines, (words.trimmed(top + spare / 2.0, 0.0), 0.0), size, Color::INK)?;
        }
        Ok(())
    }

    fn how_to_play(&self, spec: PageSpec) -> Result<PageBuilder<'a>> {
        /// Cells across, which leave room for a wrong turn.
        const EXAMPLE: u32 = 4;
        let labels = &self.book.labels;
        let body = self.body(spec);
        let mut page = self.numbered(spec)?;
        self.display(&mut page, labels.get(Word::HowToPlay), strip(body, 0.0, 0.13))?;
        self.steps(&mut page, PageBox { from: body.at(0.06, 0.16), to: body.at(0.94, 0.48) })?;
        let ends = self.book.design().hero.ends.clone();
        let example = Hero { size: EXAMPLE, ends, ..Hero::default() };
        let has_pictures = example.ends.is_some();
        let maze = example.maze(0)?;
        let frame = PageBox { from: body.at(0.06, 0.52), to: body.at(0.94, 0.98) };
        let frame = if has_pictures { frame } else { frame.grown(-0.12 * frame.size().y) };
        let placed = page.hero(&(example, maze), &self.on_paper(), frame)?;
        for (word, end) in [Word::Start, Word::Finish].into_iter().zip(placed.ends) {
            let size = page.printable(0.36 * end.radius);
            let down = if has_pictures { end.radius + size } else { HALF_CAPITAL * size };
            let baseline = (end.center + Point::new(0.0, down), 0.5);
            let most =
                (1.9 * end.radius).max(page.printable(0.0) * page.fonts.width(labels.get(word))?);
            page.heading(labels.get(word), baseline, (size, most + 0.01), Color::INK)?;
        }
        Ok(page)
    }

    fn certificate(&self, spec: PageSpec, count: usize) -> Result<PageBuilder<'a>> {
        let labels = &self.book.labels;
        let design = self.book.design();
        let (mut page, room, unit) = self.bordered(spec);
        self.display(&mut page, labels.get(Word::Certificate), strip(room, 0.0, 0.17))?;
        self.blank(&mut page, Word::Name, strip(room, 0.17, 0.31), unit)?;
        let size = page.printable(4.6 * unit);
        page.headings(labels.get(Word::WellDone), strip(room, 0.38, 0.57), size, Color::INK)?;
        let row = strip(room, 0.58, 0.83);
        let radius = (0.46 * row.size().y).min(row.size().x / 5.0);
        page.badge(count, Disc { center: row.at(0.5, 0.5), radius }, &design.colors)?;
        for (name, across) in design.hero.ends.iter().flatten().zip([0.13, 0.87]) {
            page.sticker(name, Disc { center: row.at(across, 0.55), radius: 0.66 * radius })?;
        }
        let date = PageBox { from: room.at(0.25, 0.85), to: room.at(0.75, 0.95) };
        self.blank(&mut page, Word::Date, date, unit)?;
        Ok(page)
    }

    /// `count` is the number of puzzles.
    pub fn extra_page(
        &self,
        spec: PageSpec,
        extra: Extra,
        count: usize,
    ) -> Result<PageBuilder<'a>> {
        match extra {
            Extra::BelongsTo => self.belongs_to(spec),
            Extra::HowToPlay => self.how_to_play(spec),
            Extra::Certificate => self.certificate(spec, count),
        }
    }
}
