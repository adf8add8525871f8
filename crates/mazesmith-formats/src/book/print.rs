//! From a book's contents to its PDF.

use std::io::Write;

use super::contents::Contents;
use super::labels::Word;
use super::pages::Pages;
use super::sequence::Page;
use super::{Book, Progress};
use crate::codec::pdf::{Document, Fonts};
use crate::support::error::Result;

/// How many pages are laid out side by side, and so held at once.
const BATCH: usize = 32;

impl Book {
    /// Returns the width of each puzzle's corridors, in points.
    fn print_pages(
        &self,
        contents: &Contents,
        sequence: &[Page],
        out: &mut dyn Write,
        progress: Progress,
    ) -> Result<Vec<f64>> {
        let fonts = Fonts::new(self.font.as_ref());
        let pages = Pages::new(self, &fonts, sequence.len())?;
        let puzzles = &contents.puzzles;
        let lay_out = |&(number, page): &(usize, &Page)| {
            let mut leaf = pages.leaf(number, &[]);
            let mut corridors = Vec::new();
            let mut sheet = match page {
                Page::Title => pages.title_page(leaf)?,
                Page::Copyright => pages.copyright_page(leaf)?,
                Page::Blank => pages.sheet(),
                Page::Words(insert) => pages.words_page(leaf, insert)?,
                Page::Answers(numbers) => pages.answer_page(leaf, puzzles, numbers.clone())?,
                Page::Puzzles(numbers) => {
                    leaf = pages.leaf(number, &puzzles[numbers.clone()]);
                    let sheet;
                    (sheet, corridors) = pages.puzzle_page(leaf, puzzles, numbers.clone())?;
                    sheet
                }
            };
            self.press.map_or(Ok(()), |press| press.conform(&mut sheet.items))?;
            Result::<_>::Ok((leaf.size, sheet.items, corridors))
        };
        let title = self.labels.get(Word::Title);
        let mut document = Document::new(&fonts, title, self.author.as_deref());
        document.is_grey = self.press.is_some();
        let mut all_corridors = Vec::new();
        for batch in Vec::from_iter((1..).zip(sequence)).chunks(BATCH) {
            for page in mazesmith::map_in_parallel(batch, lay_out) {
                let (size, items, corridors) = page?;
                progress(0)?;
                document.add_page(size, &items)?;
                all_corridors.extend(corridors);
            }
        }
        document.finish(out)?;
        Ok(all_corridors)
    }

    /// Returns any warnings.
    pub(crate) fn print(
        &self,
        contents: &Contents,
        out: &mut dyn Write,
        progress: Progress,
    ) -> Result<Vec<String>> {
        let sequence = self.sequence(contents.puzzles.len(), &contents.inserts);
        let corridors = self.print_pages(contents, &sequence, out, progress)?;
        Ok(self.warnings(&contents.puzzles, &corridors))
    }

    /// The answers alone, which go to no press.
    pub(crate) fn print_answers(&self, contents: &Contents, out: &mut dyn Write) -> Result<()> {
        let book = Self { press: None, ..self.clone() };
        let sequence: Vec<_> = book.answer_pages(0..contents.puzzles.len()).collect();
        book.print_pages(contents, &sequence, out, &mut |_| Ok(())).map(drop)
    }
}
