//! What frames a puzzle in its theme's look: its heading, and the footer of its page.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;

use super::builder::{ASCENT, FAINT, GOLD, GREY, PageBox, PageBuilder};
use super::doodle::Doodle;
use super::trail::Trail;
use super::{PageSpec, Pages};
use crate::contents::Puzzle;
use crate::words::labels::Word;

/// The ems that five stars take.
const STARS: f64 = 5.5;
/// A banner's height, in ems.
const BANNER: f64 = 1.6;
/// The share of white in the accent's tint.
const TINT: f32 = 0.55;

impl<'a> Pages<'a> {
    /// Whether the theme is one for children.
    pub fn is_playful(&self) -> bool {
        self.book.theme().data().trail != Trail::Rule
    }

    /// The colour of headings. In grey it is black, which a press prints without dots.
    pub fn accent(&self) -> Color {
        if self.book.is_grey() { Color::INK } else { self.book.theme().data().accent.0 }
    }

    fn star_color(&self) -> Color {
        if self.book.is_grey() { Color::INK } else { GOLD }
    }

    pub fn tint(&self) -> Color {
        self.accent().mix(Color::WHITE, TINT)
    }

    /// A page with the title and the page number in its footer. Worksheets have no number, and a
    /// title only if the user gave one.
    pub fn numbered(&self, spec: PageSpec) -> Result<PageBuilder<'a>> {
        self.with_footer(spec, false)
    }

    /// The same, and if `has_tick`, a box for a child to tick.
    pub fn with_footer(&self, spec: PageSpec, has_tick: bool) -> Result<PageBuilder<'a>> {
        let (labels, is_loose) = (&self.book.labels, self.book.are_worksheets);
        let frame = self.frame(spec);
        let outer = if is_loose { 1.0 } else { (spec.number % 2) as f64 };
        let inner = 1.0 - outer;
        let mut page = self.page();
        let is_round = self.is_playful() && !is_loose;
        // A disc around the number stays within the margin.
        let frame = if is_round { frame.trimmed(0.0, 0.3 * self.em) } else { frame };
        let most = frame.size().x * if has_tick { 0.36 } else { 0.85 };
        let title = match is_loose {
            true => labels.own(Word::Title).unwrap_or_default(),
            false => self.book.title(),
        };
        let size = page.printable(0.8 * self.em);
        // A long word may overrun its line by about a third, so the line is that much shorter.
        let line = (most / size - 2.0) / 1.3;
        let title = match &page.wrap(title, line)?[..] {
            [first, _, ..] if page.fonts.width(title)? * size > most => format!("{first} …"),
            _ => title.into(),
        };
        page.text(&title, (frame.at(inner, 1.0), inner), (size, most), GREY)?;
        let number = spec.number.to_string();
        if is_round {
            let anchor = frame.at(outer, 1.0) + Point::new((inner - outer) * self.em, 0.0);
            let mut disc = Doodle::new(anchor, self.em);
            disc.disc((0.0, -0.36), 1.0, self.accent().mix(Color::WHITE, 0.85));
            disc.add_to(&mut page);
            page.text(&number, (anchor, 0.5), (self.em, most), Color::INK)?;
        } else if !is_loose {
            page.text(&number, (frame.at(outer, 1.0), outer), (self.em, most), Color::INK)?;
        }
        if has_tick {
            let (done, size) = (labels.get(Word::Done), 1.25 * self.em);
            let most = 0.22 * frame.size().x;
            let size = page.printable(size.min(most / page.fonts.width(done)?));
            let width = page.fonts.width(done)? * size;
            let left = frame.at(0.5, 1.0) - Point::new(width / 2.0 + self.em, -0.1 * self.em);
            self.tick_box(&mut page, left + Point::new(0.75, -0.45) * self.em, 1.5 * self.em);
            let anchor = left + Point::new(2.1 * self.em, 0.0);
            page.heading(done, (anchor, 0.0), (size, 1.2 * width), self.accent())?;
        }
        Ok(page)
    }

    fn tick_box(&self, page: &mut PageBuilder, middle: Point, side: f64) {
        let mut doodle = Doodle::new(middle, side);
        doodle.card([(-0.5, -0.5), (0.5, 0.5)], 0.22, Color::WHITE);
        doodle.edge(self.accent(), 0.08);
        doodle.add_to(page);
    }

    /// White words on a rounded tab, and the theme's trail up to `kept` points from the right.
    pub fn banner(
        &self,
        page: &mut PageBuilder,
        text: &str,
        frame: PageBox,
        size: f64,
        kept: f64,
    ) -> Result<()> {
        /// In ems: beside the words, and at each end of the trail.
        const PADDING: f64 = 0.7;
        const GAP: f64 = 0.5;
        let ems = (frame.size().x - kept) / size;
        let tab = (page.fonts.width(text)? + 2.0 * PADDING).min(ems);
        let mut doodle = Doodle::new(frame.from, size);
        doodle.card([(0.0, 0.0), (tab.max(BANNER), BANNER)], BANNER / 2.0, self.accent());
        doodle.add_to(page);
        let anchor = doodle.on_page((tab / 2.0, BANNER / 2.0 + 0.35));
        page.heading(text, (anchor, 0.5), (size, (tab - PADDING) * size), Color::WHITE)?;
        let length = (ems - tab - GAP) * size - if kept > 0.0 { GAP * size } else { 0.0 };
        let from = doodle.on_page((tab + GAP, BANNER / 2.0));
        self.book.theme().data().trail.draw(page, from, length, size, self.tint());
        Ok(())
    }

    /// A puzzle's name or number, and any stars, over a rule.
    pub fn quiet_heading(
        &self,
        page: &mut PageBuilder,
        (name, stars): (&str, u8),
        frame: PageBox,
        size: f64,
    ) -> Result<()> {
        let (left, right) = (frame.from, frame.at(1.0, 0.0));
        let baseline = Point::new(0.0, size * ASCENT);
        let room = frame.size().x - STARS * size;
        // Drop the stars if the name would otherwise be smaller than the press allows.
        let is_cramped = room < 1.15 * page.printable(0.0) * page.fonts.width(name)?;
        let has_stars = stars > 0 && !is_cramped;
        let most = if has_stars { room } else { frame.size().x };
        page.heading(name, (left + baseline, 0.0), (size, most), self.accent())?;
        if has_stars {
            page.stars(stars, right + baseline, size * 0.75, self.star_color());
        }
        let under = Point::new(0.0, size * 1.3);
        page.rule(left + under, right + under, FAINT);
        Ok(())
    }

    /// A puzzle's heading, which is a banner in a theme for children if there is room for one.
    /// Returns the rest of the frame.
    pub fn puzzle_heading(
        &self,
        page: &mut PageBuilder,
        numbered: (usize, &Puzzle),
        frame: PageBox,
        size: f64,
    ) -> Result<PageBox> {
        /// In ems: the size of the stars, and what a box to tick takes.
        const STAR: f64 = 0.85;
        const TICK: f64 = 1.6;
        let name = self.book.heading_of(numbered.0, numbered.1, false);
        let tick = if self.book.per_page > 1 { TICK * size } else { 0.0 };
        let kept = tick + if numbered.1.stars > 0 { STARS * STAR * size } else { 0.0 };
        let fits = (page.fonts.width(&name)? + 2.0) * size + kept <= frame.size().x;
        // A photocopier would waste toner on a banner.
        if !self.is_playful() || self.book.are_worksheets || !fits {
            self.quiet_heading(page, (&name, numbered.1.stars), frame, size)?;
            return Ok(frame.trimmed(1.8 * size, 0.0));
        }
        self.banner(page, &name, frame, size, kept)?;
        let right = frame.at(1.0, 0.0) + Point::new(0.0, BANNER / 2.0 * size);
        if numbered.1.stars > 0 {
            page.stars(
                numbered.1.stars,
                right + Point::new(-tick, 0.4 * STAR * size),
                STAR * size,
                self.star_color(),
            );
        }
        if tick > 0.0 {
            self.tick_box(page, right - Point::new(0.6 * size, 0.0), 1.1 * size);
        }
        Ok(frame.trimmed((BANNER + 0.5) * size, 0.0))
    }
}
