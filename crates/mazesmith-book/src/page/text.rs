//! The pages that hold no puzzle: the title, the copyright, chapters and other words.

use mazesmith::geometry::Point;
use mazesmith::{Result, refuse};
use mazesmith_draw::scene::color::Color;

use super::builder::{ASCENT, FAINT, GREY, LEADING, PageBox, PageBuilder};
use super::{PageSpec, Pages};
use crate::contents::Insert;
use crate::look::Design;
use crate::look::hero::HeroColors;
use crate::look::palette::darker;
use crate::print::ink::{GREY_GROUND, MID_GREY};

/// Text that would have to be smaller than this many points does not fit on its page.
const LEAST_BODY: f64 = 7.0;

/// The part of a frame between two shares of its height.
pub(crate) fn strip(frame: PageBox, top: f64, bottom: f64) -> PageBox {
    PageBox { from: frame.at(0.0, top), to: frame.at(1.0, bottom) }
}

impl PageBuilder<'_> {
    /// Wraps paragraphs at `size`, or smaller if they do not fit. `name` describes them in an
    /// error.
    fn prose(
        &self,
        name: &str,
        text: &str,
        frame: PageBox,
        size: f64,
    ) -> Result<(f64, Vec<String>)> {
        let (size, lines) = self.fitted(text, frame, size)?;
        if size < LEAST_BODY {
            refuse!("the text of {name} does not fit on one page; shorten it, or split it in two");
        }
        Ok((size, lines))
    }
}

impl<'a> Pages<'a> {
    /// A page's title in the theme's lettering.
    pub fn display(&self, page: &mut PageBuilder, text: &str, frame: PageBox) -> Result<()> {
        let Design { lettering, colors, .. } = self.book.design();
        let fills = match lettering.outline > 0.0 {
            // Greys would look muddy, and white letters can be coloured in.
            true if self.book.is_grey() => vec![Color::WHITE],
            true => colors.letters.clone(),
            false => vec![self.book.theme().data().accent.0],
        };
        page.lettering(text, frame, &fills, colors.ink)
    }

    /// The colours of a hero inside the book. The book's own style comes before its theme's.
    pub fn on_paper(&self) -> HeroColors {
        let (style, colors) = (&self.book.style, &self.book.design().colors);
        let is_own = style.solution_color != Color::ROUTE;
        let (ground, route) = match self.book.is_grey() {
            true => (GREY_GROUND, MID_GREY),
            false => (style.fill.unwrap_or(colors.maze), darker(colors.route, 0.1)),
        };
        let route = if is_own { style.solution_color } else { route };
        HeroColors { walls: style.wall_color, ground, route, plate: None }
    }

    pub fn title_page(&self, spec: PageSpec) -> Result<PageBuilder<'a>> {
        let book = self.book;
        let frame = self.frame(spec);
        let mut page = self.page();
        let mut title = strip(frame, 0.0, 0.3);
        if book.design().lettering.outline == 0.0 {
            title = strip(frame, 0.04, 0.27);
            for down in [0.0, 1.0] {
                page.rule(title.at(0.0, down), title.at(1.0, down), GREY);
            }
            title = title.grown(-2.0 * self.em);
        }
        self.display(&mut page, book.title(), title)?;
        let subtitle = book.subtitle.as_deref().unwrap_or_default();
        page.headings(subtitle, strip(frame, 0.3, 0.37), 2.4 * self.em, Color::INK)?;
        let stage = PageBox { from: frame.at(0.02, 0.38), to: frame.at(0.98, 0.9) };
        page.hero(&book.hero()?, &self.on_paper(), stage)?;
        let author = book.author.as_deref().unwrap_or_default();
        page.headings(author, strip(frame, 0.92, 1.0), 1.9 * self.em, Color::INK)?;
        Ok(page)
    }

    /// Small print at the foot of the page.
    pub fn copyright_page(&self, spec: PageSpec) -> Result<PageBuilder<'a>> {
        let frame = self.frame(spec);
        let mut page = self.page();
        let text = self.book.copyright.as_deref().unwrap_or_default();
        let (size, lines) = page.prose("the copyright", text, frame, self.em.max(8.0))?;
        let spare = frame.size().y - lines.len() as f64 * LEADING * size;
        page.lines(&lines, (frame.trimmed(spare, 0.0), 0.0), size, Color::INK)?;
        Ok(page)
    }

    /// A chapter opens in the middle of its page. Other words start at the top.
    pub fn words_page(&self, spec: PageSpec, insert: &Insert) -> Result<PageBuilder<'a>> {
        let Insert { title, text, is_chapter, .. } = insert;
        if title.is_empty() && text.is_empty() {
            return Ok(self.page());
        }
        let mut page = self.numbered(spec)?;
        let (top, along, ems) = if *is_chapter { (0.3, 0.5, 4.0) } else { (0.03, 0.0, 2.6) };
        let mut frame = strip(self.body(spec), top, 1.0);
        if !title.is_empty() {
            let (size, lines) = page.fitted(title, strip(frame, 0.0, 0.3), ems * self.em)?;
            for line in &lines {
                let baseline = frame.at(along, 0.0) + Point::new(0.0, ASCENT * size);
                page.heading(line, (baseline, along), (size, frame.size().x), Color::INK)?;
                frame = frame.trimmed(LEADING * size, 0.0);
            }
            let [from, to] = if *is_chapter { [0.35, 0.65] } else { [0.0, 1.0] };
            page.rule(frame.at(from, 0.01), frame.at(to, 0.01), FAINT);
            frame = frame.trimmed(2.5 * self.em, 0.0);
        }
        let name = format!("page {}", spec.number);
        let (size, lines) = page.prose(&name, text, frame, (1.35 * self.em).max(10.5))?;
        page.lines(&lines, (frame, along), size, Color::INK)?;
        Ok(page)
    }
}
