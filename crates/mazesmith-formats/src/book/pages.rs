//! The layout of a book's pages. Lengths are in points, or in ems of the text beside them, so that
//! a page keeps its proportions on any paper.

use mazesmith::geometry::Point;
use mazesmith::{Algorithm, Grid, Recipe};

use super::Book;
use super::labels::Word;
use super::puzzles::Puzzle;
use super::sheet::{Frame, GOLD, GREY, Sheet};
use crate::codec::pdf::{Fonts, Item};
use crate::draw::color::Color;
use crate::draw::paper::MM;
use crate::support::error::{Result, refuse};
use crate::support::mentions::{BINDING, PER_PAGE};

/// A margin's share of the paper's shorter side, and the least that printers can leave.
const MARGIN: f64 = 0.075;
const LEAST_MARGIN: f64 = 6.0 * MM;
/// The ems across the paper's shorter side, which gives 10-point text on A4.
const EMS_ACROSS: f64 = 60.0;
/// The smallest sizes that still read well: of a heading, of ordinary text, of an end's label, and
/// of the command under a puzzle.
const LEAST_HEADING: f64 = 8.0;
const LEAST_TEXT: f64 = 7.0;
const LEAST_LABEL: f64 = 6.5;
const LEAST_COMMAND: f64 = 4.5;
/// Less room than this holds no maze worth solving.
const LEAST_ROOM: f64 = 20.0 * MM;
/// The ems kept free above and below a maze, for the labels of its ends.
const LABEL_ROOM: f64 = 0.7;
/// The ems that five stars take.
const STARS: f64 = 5.5;
/// From the top of a line of text down to its baseline, in ems.
const ASCENT: f64 = 0.8;

/// A puzzle and its number.
type Numbered<'a> = (usize, &'a Puzzle);

pub(super) struct Pages<'a> {
    book: &'a Book,
    fonts: &'a Fonts,
    margin: f64,
    /// The size of ordinary text.
    em: f64,
}

/// The size of a puzzle's heading, and the part of its frame that the maze and its labels may use.
fn below_heading(frame: Frame) -> (f64, Frame) {
    let size = (frame.size().x.min(frame.size().y) / 24.0).max(LEAST_HEADING);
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
            margin: (shorter * MARGIN).max(LEAST_MARGIN),
            em: (shorter / EMS_ACROSS).max(LEAST_TEXT),
        };
        let room = pages.room_for_a_maze();
        if room.x.min(room.y) < LEAST_ROOM {
            refuse!(
                "{} puzzles do not fit on a page of this size; choose a smaller {PER_PAGE}",
                book.per_page
            );
        }
        Ok(pages)
    }

    /// Inside the margins. The binding is on the left of an odd page, and the right of an even one.
    fn frame(&self, page: usize) -> Frame {
        let margin = Point::new(self.margin, self.margin);
        let binding = Point::new(self.book.binding, 0.0);
        let from = margin + binding * (page % 2) as f64;
        Frame { from, to: from + self.book.paper.size() - margin * 2.0 - binding }
    }

    fn panels(&self, page: usize, count: usize, top: f64) -> Vec<Frame> {
        self.frame(page).trimmed(top, 2.2 * self.em).divided(count, 2.0 * self.em)
    }

    pub fn room_for_a_maze(&self) -> Point {
        let (size, frame) = below_heading(self.panels(1, self.book.per_page, 0.0)[0]);
        frame.trimmed(LABEL_ROOM * size, LABEL_ROOM * size).size()
    }

    fn sheet(&self) -> Sheet<'a> {
        Sheet { items: Vec::new(), fonts: self.fonts }
    }

    /// A sheet with the title and the page's number at its foot.
    fn numbered(&self, page: usize) -> Result<Sheet<'a>> {
        let frame = self.frame(page);
        let outer = (page % 2) as f64;
        let inner = 1.0 - outer;
        let most = frame.size().x * 0.8;
        let title = self.book.labels.get(Word::Title);
        let mut sheet = self.sheet();
        sheet.text(title, (frame.at(inner, 1.0), inner), (0.8 * self.em, most), GREY)?;
        sheet.text(
            &page.to_string(),
            (frame.at(outer, 1.0), outer),
            (self.em, most),
            Color::INK,
        )?;
        Ok(sheet)
    }

    /// The title, on as many lines as it needs in the top fifth of the page.
    fn title(&self, sheet: &mut Sheet, frame: Frame) -> Result<()> {
        const LEADING: f64 = 1.18;
        let title = self.book.labels.get(Word::Title);
        let width = frame.size().x;
        let space = frame.size().y * 0.2;
        let length = self.fonts.width(title)?.max(1.0);
        // Wrapped lines are ragged, and fill only about 60% of their space.
        let filling = (0.6 * width * space / length).sqrt();
        let largest = (width / 11.0).min(space / 1.5);
        let smallest = (width / length).min(width / 24.0);
        let size = largest.min(filling).max(smallest);

        let lines = sheet.wrap(title, width / size)?;
        let middle = frame.at(0.5, 0.13);
        for (number, line) in lines.iter().enumerate() {
            let down = (number as f64 + ASCENT - lines.len() as f64 / 2.0) * LEADING * size;
            sheet.text(line, (middle + Point::new(0.0, down), 0.5), (size, width), Color::INK)?;
        }
        Ok(())
    }

    /// From the top: the title, stars, a solved round maze, and the author.
    fn title_page(&self, top_level: u8) -> Result<Vec<Item>> {
        let book = self.book;
        let frame = self.frame(1);
        let mut sheet = self.sheet();
        self.title(&mut sheet, frame)?;
        sheet.stars(top_level, (frame.at(0.5, 0.285), 0.5), 2.0 * self.em);

        let round = Recipe::new(Algorithm::Backtracker).with_grid(Grid::Polar).with_size(11);
        let cover = round.with_seed(book.recipe.seed()).generate()?;
        let style = book.style.clone().with_solution_color(GOLD);
        let room = Frame { from: frame.at(0.04, 0.32), to: frame.at(0.96, 0.9) };
        sheet.maze(&cover, cover.solve().as_deref(), &style, room)?;

        let author = book.author.as_deref().unwrap_or_default();
        let foot = frame.at(0.5, 0.97);
        sheet.text(author, (foot, 0.5), (1.8 * self.em, frame.size().x), Color::INK)?;
        Ok(sheet.items)
    }

    /// A puzzle's number and its stars, over a rule.
    fn heading(
        &self,
        sheet: &mut Sheet,
        (number, puzzle): Numbered,
        frame: Frame,
        size: f64,
    ) -> Result<()> {
        let name = format!("{} {number}", self.book.labels.get(Word::Puzzle));
        let (left, right) = (frame.from, frame.at(1.0, 0.0));
        let baseline = Point::new(0.0, size * ASCENT);
        let most = frame.size().x - STARS * size;
        sheet.text(name.trim(), (left + baseline, 0.0), (size, most), Color::INK)?;
        sheet.stars(puzzle.level, (right + baseline, 1.0), size * 0.9);
        let under = Point::new(0.0, size * 1.3);
        sheet.rule(left + under, right + under);
        Ok(())
    }

    /// The command that makes a puzzle again, in small print at the foot of its frame.
    fn command(&self, sheet: &mut Sheet, command: &str, frame: Frame, heading: f64) -> Result<()> {
        /// There is room for two lines, less what wrapping wastes.
        const LINES: f64 = 1.7;
        // A file's name may have letters that no font here has.
        let has_glyph = |c: char| c.is_ascii() || self.fonts.width(&c.to_string()).is_ok();
        let command = command.replace(|c: char| c.is_control() || !has_glyph(c), "?");
        let width = frame.size().x;
        let fitting = LINES * width / self.fonts.width(&command)?;
        let size = (0.31 * heading).max(LEAST_COMMAND).min(fitting);
        for (line, text) in sheet.wrap(&command, width / size)?.iter().enumerate() {
            let anchor = frame.at(0.5, 1.0) + Point::new(0.0, 1.2 * size * line as f64);
            sheet.text(text, (anchor, 0.5), (size, width), GREY)?;
        }
        Ok(())
    }

    /// Returns the page, and the width of its narrowest corridors.
    fn puzzle_page(&self, page: usize, puzzles: &[Numbered]) -> Result<(Vec<Item>, f64)> {
        let book = self.book;
        let words = [Word::Start, Word::Finish].map(|word| book.labels.get(word));
        let frames = self.panels(page, book.per_page, 0.0);
        let mut sheet = self.numbered(page)?;
        let mut narrowest = f64::MAX;
        for (&(number, puzzle), frame) in puzzles.iter().zip(frames) {
            let (size, room) = below_heading(frame);
            self.heading(&mut sheet, (number, puzzle), frame, size)?;
            let inside = room.trimmed(LABEL_ROOM * size, LABEL_ROOM * size);
            let placed = sheet.maze(&puzzle.maze, None, &book.style, inside)?;
            sheet.label_ends(&placed, words, (0.58 * size).max(LEAST_LABEL), room)?;
            self.command(&mut sheet, &puzzle.command, frame, size)?;
            narrowest = narrowest.min(placed.corridor);
        }
        Ok((sheet.items, narrowest))
    }

    fn answer_page(&self, page: usize, puzzles: &[Numbered]) -> Result<Vec<Item>> {
        let whole = self.frame(page);
        let size = 2.0 * self.em;
        let top = whole.at(0.5, 0.0) + Point::new(0.0, ASCENT * size);
        let answers = self.book.labels.get(Word::Answers);
        let mut sheet = self.numbered(page)?;
        sheet.text(answers, (top, 0.5), (size, whole.size().x), Color::INK)?;

        let frames = self.panels(page, self.answers_per_page(), 1.8 * size);
        for (&(number, puzzle), frame) in puzzles.iter().zip(frames) {
            let size = self.em.min(frame.size().x / 12.0);
            self.heading(&mut sheet, (number, puzzle), frame, size)?;
            let route = puzzle.maze.solve();
            let room = frame.trimmed(1.6 * size, 0.0);
            sheet.maze(&puzzle.maze, route.as_deref(), &self.book.style, room)?;
        }
        Ok(sheet.items)
    }

    /// By default answers stand two by two or three by three, and are never larger than puzzles.
    fn answers_per_page(&self) -> usize {
        let per_page = self.book.per_page;
        let usual = if per_page > 4 { 9 } else { 4 };
        self.book.answers_per_page.unwrap_or(usual.max(per_page))
    }

    /// Hands each page to `take`, and returns the width of the narrowest corridors.
    pub fn write(
        &self,
        puzzles: &[Puzzle],
        take: &mut dyn FnMut(&[Item]) -> Result<()>,
    ) -> Result<f64> {
        /// How many pages are laid out side by side, and so held at once.
        const BATCH: usize = 32;
        let top_level = puzzles.last().map_or(1, |hardest| hardest.level);
        take(&self.title_page(top_level)?)?;

        let numbered: Vec<_> = (1..).zip(puzzles).collect();
        let questions = numbered.chunks(self.book.per_page);
        let first_answers = 2 + questions.len();
        let answers = numbered.chunks(self.answers_per_page());
        let pages: Vec<_> = (2..).zip(questions.chain(answers)).collect();
        let lay_out = |&(page, puzzles): &(usize, &[Numbered])| {
            if page < first_answers {
                self.puzzle_page(page, puzzles)
            } else {
                Ok((self.answer_page(page, puzzles)?, f64::MAX))
            }
        };
        let mut narrowest = f64::MAX;
        for batch in pages.chunks(BATCH) {
            for page in mazesmith::map_in_parallel(batch, lay_out) {
                let (items, corridor) = page?;
                narrowest = narrowest.min(corridor);
                take(&items)?;
            }
        }
        Ok(narrowest)
    }
}
