//! The layout of a book's pages.

use mazesmith::geometry::Point;
use mazesmith::{Algorithm, Grid, Recipe};

use super::Book;
use super::labels::Word;
use super::puzzles::Puzzle;
use super::sheet::{Frame, GREY, Sheet};
use crate::codec::pdf::{Fonts, Item};
use crate::draw::color::Color;
use crate::draw::paper::MM;
use crate::support::error::{Result, refuse};
use crate::support::mentions::{BINDING, PER_PAGE};

pub(super) struct Pages<'a> {
    book: &'a Book,
    fonts: &'a Fonts,
    margin: f64,
    /// The size of ordinary text.
    em: f64,
}

/// The size of a puzzle's heading, and the part of its frame that the maze and its labels may use.
fn below_heading(frame: Frame) -> (f64, Frame) {
    let size = (frame.size().x.min(frame.size().y) / 24.0).max(8.0);
    (size, frame.trimmed(1.7 * size, 0.7 * size))
}

impl<'a> Pages<'a> {
    pub fn new(book: &'a Book, fonts: &'a Fonts) -> Result<Self> {
        let shorter = book.paper.size().x.min(book.paper.size().y);
        if book.binding > book.paper.size().x / 4.0 {
            refuse!(
                "a {BINDING} margin of {:.0} mm is over a quarter of the paper's width",
                book.binding / MM
            );
        }
        let pages = Self {
            book,
            fonts,
            margin: (shorter * 0.075).max(6.0 * MM),
            em: (shorter / 60.0).max(7.0),
        };
        let room = pages.room_for_a_maze();
        if room.x.min(room.y) < 20.0 * MM {
            refuse!(
                "{} puzzles do not fit on a page of this size; choose a smaller {PER_PAGE}",
                book.per_page
            );
        }
        Ok(pages)
    }

    /// Inside the margins. The binding is on the left of an odd page, and the right of an even one.
    fn frame(&self, page: usize) -> Frame {
        let (margin, binding) =
            (Point::new(self.margin, self.margin), Point::new(self.book.binding, 0.0));
        let from = margin + binding * (page % 2) as f64;
        Frame { from, to: from + self.book.paper.size() - margin * 2.0 - binding }
    }

    fn panels(&self, page: usize, count: usize, top: f64) -> Vec<Frame> {
        self.frame(page).trimmed(top, 2.2 * self.em).divided(count, 2.0 * self.em)
    }

    pub fn room_for_a_maze(&self) -> Point {
        let (size, frame) = below_heading(self.panels(1, self.book.per_page, 0.0)[0]);
        frame.trimmed(0.7 * size, 0.7 * size).size()
    }

    fn sheet(&self) -> Sheet<'a> {
        Sheet { items: Vec::new(), fonts: self.fonts }
    }

    /// A sheet with the title and the page's number at its foot.
    fn numbered(&self, page: usize) -> Result<Sheet<'a>> {
        let (mut sheet, frame, outer) = (self.sheet(), self.frame(page), (page % 2) as f64);
        let (title, most) = (self.book.labels.get(Word::Title), frame.size().x * 0.8);
        sheet.text(
            title,
            (frame.at(1.0 - outer, 1.0), 1.0 - outer),
            (0.8 * self.em, most),
            GREY,
        )?;
        sheet.text(
            &page.to_string(),
            (frame.at(outer, 1.0), outer),
            (self.em, most),
            Color::INK,
        )?;
        Ok(sheet)
    }

    fn title_page(&self, top_level: u8) -> Result<Vec<Item>> {
        let (mut sheet, frame, book) = (self.sheet(), self.frame(1), self.book);
        let (title, width) = (book.labels.get(Word::Title), frame.size().x);
        let (space, length) = (frame.size().y * 0.2, self.fonts.width(title)?.max(1.0));
        let size = (width / 11.0)
            .min(space / 1.5)
            .min((0.6 * width * space / length).sqrt())
            .max((width / length).min(width / 24.0));
        let lines = sheet.wrap(title, width / size)?;
        let middle = frame.at(0.5, 0.13);
        for (number, line) in lines.iter().enumerate() {
            let down = (number as f64 + 0.8 - lines.len() as f64 / 2.0) * 1.18 * size;
            sheet.text(line, (middle + Point::new(0.0, down), 0.5), (size, width), Color::INK)?;
        }
        sheet.stars(top_level, (frame.at(0.5, 0.285), 0.5), 2.0 * self.em);
        let cover = Recipe::new(Algorithm::Backtracker)
            .with_grid(Grid::Polar)
            .with_size(11)
            .with_seed(book.recipe.seed())
            .generate()?;
        let style = book.style.clone().with_solution_color(Color::hex(0xf5a50b));
        sheet.maze(
            &cover,
            cover.solve().as_deref(),
            &style,
            Frame { from: frame.at(0.04, 0.32), to: frame.at(0.96, 0.9) },
        );
        sheet.text(
            book.author.as_deref().unwrap_or_default(),
            (frame.at(0.5, 0.97), 0.5),
            (1.8 * self.em, width),
            Color::INK,
        )?;
        Ok(sheet.items)
    }

    fn heading(
        &self,
        sheet: &mut Sheet,
        number: usize,
        level: u8,
        frame: Frame,
        size: f64,
    ) -> Result<()> {
        let (down, name) =
            (Point::new(0.0, size), format!("{} {number}", self.book.labels.get(Word::Puzzle)));
        sheet.text(
            name.trim(),
            (frame.from + down * 0.8, 0.0),
            (size, frame.size().x - 5.5 * size),
            Color::INK,
        )?;
        sheet.stars(level, (frame.at(1.0, 0.0) + down * 0.8, 1.0), size * 0.9);
        sheet.rule(frame.from + down * 1.3, frame.at(1.0, 0.0) + down * 1.3);
        Ok(())
    }

    /// Returns the page, and the width of its narrowest corridors.
    fn puzzle_page(&self, page: usize, puzzles: &[(usize, &Puzzle)]) -> Result<(Vec<Item>, f64)> {
        let (mut sheet, mut narrowest, book) = (self.numbered(page)?, f64::MAX, self.book);
        for (&(number, puzzle), frame) in puzzles.iter().zip(self.panels(page, book.per_page, 0.0))
        {
            let (size, room) = below_heading(frame);
            self.heading(&mut sheet, number, puzzle.level, frame, size)?;
            let placed =
                sheet.maze(&puzzle.maze, None, &book.style, room.trimmed(0.7 * size, 0.7 * size));
            sheet.label_ends(
                &placed,
                [Word::Start, Word::Finish].map(|word| book.labels.get(word)),
                (0.58 * size).max(6.5),
                room,
            )?;
            narrowest = narrowest.min(placed.corridor);
            // A file's name may have letters that no font here has.
            let command = puzzle.command.replace(
                |c: char| {
                    !c.is_ascii() && self.fonts.width(&c.to_string()).is_err() || c.is_control()
                },
                "?",
            );
            // There is room for two lines.
            let small =
                (0.31 * size).max(4.5).min(1.7 * frame.size().x / self.fonts.width(&command)?);
            for (line, text) in sheet.wrap(&command, frame.size().x / small)?.iter().enumerate() {
                let anchor = frame.at(0.5, 1.0) + Point::new(0.0, 1.2 * small * line as f64);
                sheet.text(text, (anchor, 0.5), (small, frame.size().x), GREY)?;
            }
        }
        Ok((sheet.items, narrowest))
    }

    fn answer_page(
        &self,
        page: usize,
        puzzles: &[(usize, &Puzzle)],
        per_page: usize,
    ) -> Result<Vec<Item>> {
        let (mut sheet, whole, size) = (self.numbered(page)?, self.frame(page), 2.0 * self.em);
        sheet.text(
            self.book.labels.get(Word::Answers),
            (whole.at(0.5, 0.0) + Point::new(0.0, 0.8 * size), 0.5),
            (size, whole.size().x),
            Color::INK,
        )?;
        for (&(number, puzzle), frame) in
            puzzles.iter().zip(self.panels(page, per_page, 1.8 * size))
        {
            let size = self.em.min(frame.size().x / 12.0);
            self.heading(&mut sheet, number, puzzle.level, frame, size)?;
            sheet.maze(
                &puzzle.maze,
                puzzle.maze.solve().as_deref(),
                &self.book.style,
                frame.trimmed(1.6 * size, 0.0),
            );
        }
        Ok(sheet.items)
    }

    /// Hands each page to `take`, and returns the width of the narrowest corridors.
    pub fn write(
        &self,
        puzzles: &[Puzzle],
        take: &mut dyn FnMut(&[Item]) -> Result<()>,
    ) -> Result<f64> {
        const BATCH: usize = 32;
        let (book, mut narrowest) = (self.book, f64::MAX);
        let per_answer_page = book
            .answers_per_page
            .unwrap_or(if book.per_page > 4 { 9 } else { 4 }.max(book.per_page));
        let numbered: Vec<_> = (1..).zip(puzzles).collect();
        let questions = numbered.chunks(book.per_page).map(|some| (some, false));
        let pages: Vec<_> = (2..)
            .zip(questions.chain(numbered.chunks(per_answer_page).map(|some| (some, true))))
            .collect();
        take(&self.title_page(puzzles.last().map_or(1, |hardest| hardest.level))?)?;
        for batch in pages.chunks(BATCH) {
            let lay_out =
                |&(page, (puzzles, are_answers)): &(usize, (&[_], bool))| match are_answers {
                    true => Ok((self.answer_page(page, puzzles, per_answer_page)?, f64::MAX)),
                    false => self.puzzle_page(page, puzzles),
                };
            for page in mazesmith::map_in_parallel(batch, lay_out) {
                let (items, corridor) = page?;
                narrowest = narrowest.min(corridor);
                take(&items)?;
            }
        }
        Ok(narrowest)
    }
}
