//! From a book's contents to its pages.

pub(crate) mod ink;
pub(crate) mod press;
pub(crate) mod sequence;

use std::io::Write;
use std::ops::Range;

use mazesmith::geometry::Point;
use mazesmith::{Message, Result, refuse};
use mazesmith_codecs::codec::pdf::{Document, Fonts, PageItem};
use mazesmith_codecs::codec::svg_page;

use self::sequence::PageKind;
use crate::contents::{Contents, Puzzle};
use crate::options::{ANSWERS_PER_PAGE, PER_PAGE};
use crate::page::Pages;
use crate::{Book, Progress};

/// How many pages are laid out in parallel, and so are in memory at once.
const BATCH: usize = 32;

/// A page that is ready to be written.
pub(crate) struct LaidOut {
    pub size: Point,
    pub items: Vec<PageItem>,
    /// The width of each of its puzzles' corridors, in points.
    corridors: Vec<f64>,
}

impl Book {
    /// `number` counts from 1. An error advises no change that the book already has.
    pub(crate) fn lay_out(
        &self,
        pages: &Pages,
        puzzles: &[Puzzle],
        page: (usize, &PageKind),
    ) -> Result<LaidOut> {
        self.fill_page(pages, puzzles, page).map_err(|error| {
            let own =
                [PER_PAGE.with(self.per_page), ANSWERS_PER_PAGE.with(self.answers_per_page())];
            let mut advice = error.advice().clone();
            advice.remedies.retain(|remedy| !remedy.iter().all(|change| own.contains(change)));
            error.with_advice(advice)
        })
    }

    fn fill_page(
        &self,
        pages: &Pages,
        puzzles: &[Puzzle],
        (number, page): (usize, &PageKind),
    ) -> Result<LaidOut> {
        let spec = pages.spec(number, puzzles);
        let mut corridors = Vec::new();
        let mut page = match page {
            PageKind::Title => pages.title_page(spec)?,
            PageKind::Extra(extra) => pages.extra_page(spec, *extra, puzzles.len())?,
            PageKind::Copyright => pages.copyright_page(spec)?,
            PageKind::Blank => pages.page(),
            PageKind::Words(insert) => pages.words_page(spec, insert)?,
            PageKind::Answers(numbers) => pages.answer_page(spec, puzzles, numbers.clone())?,
            PageKind::Puzzles(numbers) => {
                let page;
                (page, corridors) = pages.puzzle_page(spec, puzzles, numbers.clone())?;
                page
            }
        };
        self.press.map_or(Ok(()), |press| press.conform(&mut page.items))?;
        Ok(LaidOut { size: spec.size, items: page.items, corridors })
    }

    /// The puzzles on each page.
    #[doc(hidden)]
    pub fn puzzles_by_page(&self, contents: &Contents) -> Vec<Range<usize>> {
        let on = |page| if let PageKind::Puzzles(numbers) = page { numbers } else { 0..0 };
        self.sequence(contents.puzzles.len(), &contents.inserts).into_iter().map(on).collect()
    }

    /// A page as SVG, by its place from 0.
    #[doc(hidden)]
    pub fn preview(&self, contents: &Contents, place: usize) -> Result<String> {
        let sequence = self.bound_sequence(Some(contents))?;
        let Some(page) = sequence.get(place) else { refuse!("there is no page {}", place + 1) };
        let fonts = Fonts::new(self.font.as_ref());
        let pages = Pages::new(self, &fonts, sequence.len())?;
        let LaidOut { size, mut items, .. } =
            self.lay_out(&pages, &contents.puzzles, (place + 1, page))?;
        if self.is_grey() {
            ink::drain_color(&mut items);
        }
        svg_page::page(size, &items, &self.font.clone().unwrap_or_default())
    }

    /// Refuses and warns as printing would.
    #[doc(hidden)]
    pub fn dry_run(&self, contents: &Contents) -> Result<Vec<Message>> {
        let sequence = self.bound_sequence(Some(contents))?;
        let fonts = Fonts::new(self.font.as_ref());
        let pages = Pages::new(self, &fonts, sequence.len())?;
        let mut corridors = Vec::new();
        for page in (1..).zip(&sequence) {
            corridors.extend(self.lay_out(&pages, &contents.puzzles, page)?.corridors);
        }
        Ok(self.warnings(&contents.puzzles, &corridors))
    }

    /// Refuses as printing would, but makes only the first puzzle and the last. That is enough to
    /// try advice on a long book.
    #[doc(hidden)]
    pub fn try_sample(&self) -> Result<()> {
        let sample = Self { count: self.count.min(2), ..self.clone() };
        let fonts = Fonts::new(self.font.as_ref());
        let pages = Pages::new(&sample, &fonts, self.bound_sequence(None)?.len())?;
        let puzzles = sample.choose(pages.room_for_a_maze(), &mut |_| Ok(()))?;
        let sequence = sample.sequence(puzzles.len(), &[]);
        (1..).zip(&sequence).try_for_each(|page| sample.lay_out(&pages, &puzzles, page).map(drop))
    }

    /// Returns the width of each puzzle's corridors, in points.
    fn print_pages(
        &self,
        contents: &Contents,
        sequence: &[PageKind],
        out: &mut dyn Write,
        progress: Progress,
    ) -> Result<Vec<f64>> {
        let fonts = Fonts::new(self.font.as_ref());
        let pages = Pages::new(self, &fonts, sequence.len())?;
        let lay_out = |&page: &(usize, &PageKind)| self.lay_out(&pages, &contents.puzzles, page);
        let title = self.title();
        let mut document = Document::new(&fonts, title, self.author.as_deref());
        document.is_grey = self.is_grey();
        let mut all_corridors = Vec::new();
        for batch in Vec::from_iter((1..).zip(sequence)).chunks(BATCH) {
            for page in mazesmith::map_in_parallel(batch, lay_out) {
                let LaidOut { size, items, corridors } = page?;
                progress(0)?;
                document.add_page(size, &items)?;
                all_corridors.extend(corridors);
            }
        }
        document.finish(out)?;
        Ok(all_corridors)
    }

    /// Returns any warnings.
    #[doc(hidden)]
    pub fn print(
        &self,
        contents: &Contents,
        out: &mut dyn Write,
        progress: Progress,
    ) -> Result<Vec<Message>> {
        let sequence = self.bound_sequence(Some(contents))?;
        let corridors = self.print_pages(contents, &sequence, out, progress)?;
        Ok(self.warnings(&contents.puzzles, &corridors))
    }

    /// Writes only the answers. A press's rules do not apply to them.
    #[doc(hidden)]
    pub fn print_answers(&self, contents: &Contents, out: &mut dyn Write) -> Result<()> {
        let book = Self { press: None, ink: Some(self.ink()), ..self.clone() };
        let sequence: Vec<_> = book.answer_pages(0..contents.puzzles.len()).collect();
        book.print_pages(contents, &sequence, out, &mut |_| Ok(())).map(drop)
    }
}
