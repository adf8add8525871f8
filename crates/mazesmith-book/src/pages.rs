//! A book's margins, and its pages of puzzles and answers. Lengths are in points, or in
//! ems of the text beside them, so that a page keeps its proportions on any paper.

use std::ops::Range;

use mazesmith::geometry::Point;
use mazesmith::options::REVEAL;
use mazesmith::{Error, ErrorKind, Maze, Result, message};
use mazesmith_codecs::codec::pdf::{Fonts, PageItem};
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::size::bands::Band;
use mazesmith_draw::size::bands::legend::Rule;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::MM;

use super::Book;
use super::contents::Puzzle;
use super::labels::Word;
use super::page_builder::{ASCENT, FAINT, GREY, PageBox, PageBuilder};
use crate::options::{BINDING, PAPER, PER_PAGE};

/// The margin as a share of the paper's shorter side, and the smallest margin that printers allow.
const MARGIN: f64 = 0.075;
const LEAST_MARGIN: f64 = 6.0 * MM;
/// The footer's letters and the ends of rules reach this many ems into the margin.
const OVERSHOOT: f64 = 0.4;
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
/// A worksheet is turned for a maze that is this many times as wide as it is tall.
const WIDE: f64 = 1.4;

/// A page's number, from 1, and its size.
#[derive(Clone, Copy)]
pub(crate) struct PageSpec {
    pub number: usize,
    pub size: Point,
}

pub(crate) struct Pages<'a> {
    pub book: &'a Book,
    fonts: &'a Fonts,
    margin: f64,
    binding: f64,
    /// The size of ordinary text.
    pub em: f64,
}

/// The size of a puzzle's heading, and the part of its frame that the maze and its labels may use.
fn below_heading(frame: PageBox) -> (f64, PageBox) {
    let size = (frame.size().x.min(frame.size().y) / 24.0).max(LEAST_HEADING);
    (size, frame.trimmed(1.7 * size, 0.7 * size))
}

fn aspect(puzzle: &Puzzle) -> f64 {
    let extent = puzzle.maze.floor_extent();
    extent.x / extent.y
}

/// Says which puzzle an error is about.
pub fn blame(number: usize, puzzle: &Puzzle) -> impl Fn(Error) -> Error {
    move |error| match &puzzle.name {
        _ if error.kind() == ErrorKind::Io => error,
        Some(name) => error.within(format_args!("the maze of {name}")),
        None => error.within(format_args!("puzzle {}", number + 1)),
    }
}

impl<'a> Pages<'a> {
    /// For a book of `count` pages.
    pub fn new(book: &'a Book, fonts: &'a Fonts, count: usize) -> Result<Self> {
        let paper = book.paper.size();
        let shorter = paper.x.min(paper.y);
        if book.binding > paper.x / 4.0 {
            let cause = message!(
                "a {BINDING} margin of {:.0} mm is over a quarter of the paper's width",
                book.binding / MM
            );
            let most = BINDING.with(format!("{}mm", (paper.x / 4.0 / MM).floor()));
            return Err(Error::invalid(cause).advising([most]));
        }
        let em = (shorter / EMS_ACROSS).max(LEAST_TEXT);
        let mut margin = (shorter * MARGIN).max(LEAST_MARGIN);
        let mut binding = book.binding;
        if let Some(press) = book.press {
            let (outer, gutter) = press.margins(count);
            margin = margin.max(outer + OVERSHOOT * em);
            binding = binding.max(gutter + OVERSHOOT * em - margin);
        }
        let pages = Self { book, fonts, margin, binding, em };
        let fits = |&count: &usize| {
            let room = pages.room_among(count);
            room.x.min(room.y) >= LEAST_ROOM
        };
        if !fits(&book.per_page) {
            let cause = message!("{} puzzles do not fit on a page of this size", book.per_page);
            let fewer = (1..book.per_page).rfind(fits).map(|count| PER_PAGE.with(count));
            return Err(Error::invalid(cause).advising(fewer.into_iter().chain([PAPER.with("a4")])));
        }
        Ok(pages)
    }

    /// A worksheet with one wide maze is turned to landscape.
    pub fn spec(&self, number: usize, puzzles: &[Puzzle]) -> PageSpec {
        let Book { are_worksheets, per_page, press, paper, .. } = *self.book;
        let Point { x, y } = paper.size();
        let is_loose = are_worksheets && per_page == 1 && press.is_none();
        let is_turned = is_loose && x < y && puzzles.iter().any(|puzzle| aspect(puzzle) > WIDE);
        PageSpec { number, size: if is_turned { Point::new(y, x) } else { Point::new(x, y) } }
    }

    /// Inside the margins. The binding is on the left of an odd page, and the right of an even one.
    pub fn frame(&self, spec: PageSpec) -> PageBox {
        let margin = Point::new(self.margin, self.margin);
        let binding = Point::new(self.binding, 0.0);
        let from = margin + binding * (spec.number % 2) as f64;
        PageBox { from, to: from + spec.size - margin * 2.0 - binding }
    }

    /// The area inside the margins and above the footer.
    pub fn body(&self, spec: PageSpec) -> PageBox {
        self.frame(spec).trimmed(0.0, 2.2 * self.em)
    }

    pub fn room_for_a_maze(&self) -> Point {
        self.room_among(self.book.per_page)
    }

    /// The room that a maze's walls may fill. An illustrated puzzle has a caption, and a picture
    /// above and below it. A shape gets more, where the pictures stand in its free corners.
    pub fn room_for_walls(&self, is_illustrated: bool) -> Point {
        let panels = self.body(self.spec(1, &[])).divided(self.book.per_page, 2.0 * self.em, 1.0);
        let (size, frame) = below_heading(panels[0]);
        let taken = if is_illustrated { 9.0 } else { 1.5 };
        let taken = taken + if self.book.are_worksheets { 2.0 } else { 0.0 };
        frame.trimmed((taken * size).min(frame.size().y / 2.0), 0.0).size()
    }

    /// The room for each of `count` mazes on a page.
    fn room_among(&self, count: usize) -> Point {
        let panels = self.body(self.spec(1, &[])).divided(count, 2.0 * self.em, 1.0);
        let (size, frame) = below_heading(panels[0]);
        frame.trimmed(LABEL_ROOM * size, LABEL_ROOM * size).size()
    }

    pub fn page(&self) -> PageBuilder<'a> {
        PageBuilder { items: Vec::new(), fonts: self.fonts, press: self.book.press }
    }

    /// A page with the title and the page number in its footer. Worksheets have no number, and a
    /// title only if the user gave one.
    pub fn numbered(&self, spec: PageSpec) -> Result<PageBuilder<'a>> {
        let Book { labels, are_worksheets, .. } = self.book;
        let frame = self.frame(spec);
        let outer = if *are_worksheets { 1.0 } else { (spec.number % 2) as f64 };
        let inner = 1.0 - outer;
        let most = frame.size().x * 0.85;
        let title = match are_worksheets {
            true => labels.own(Word::Title).unwrap_or_default(),
            false => labels.get(Word::Title),
        };
        let mut page = self.page();
        let size = page.printable(0.8 * self.em);
        let title = match &page.wrap(title, most / size - 2.0)?[..] {
            [first, _, ..] => format!("{first} …"),
            _ => title.into(),
        };
        page.text(&title, (frame.at(inner, 1.0), inner), (size, most), GREY)?;
        if !are_worksheets {
            let number = spec.number.to_string();
            page.text(&number, (frame.at(outer, 1.0), outer), (self.em, most), Color::INK)?;
        }
        Ok(page)
    }

    /// A puzzle's name or number, and any stars, over a rule.
    fn heading(
        &self,
        page: &mut PageBuilder,
        (number, puzzle): (usize, &Puzzle),
        frame: PageBox,
        size: f64,
    ) -> Result<()> {
        let numbered = format!("{} {}", self.book.labels.get(Word::Puzzle), number + 1);
        let name = puzzle.name.as_deref().unwrap_or(numbered.trim());
        let (left, right) = (frame.from, frame.at(1.0, 0.0));
        let baseline = Point::new(0.0, size * ASCENT);
        let room = frame.size().x - STARS * size;
        // Drop the stars if the name would otherwise be smaller than the press allows.
        let is_cramped = room < page.printable(0.0) * self.fonts.width(name)?;
        let has_stars = puzzle.stars > 0 && !is_cramped;
        let most = if has_stars { room } else { frame.size().x };
        page.text(name, (left + baseline, 0.0), (size, most), Color::INK)?;
        if has_stars {
            page.stars(puzzle.stars, right + baseline, size * 0.9);
        }
        let under = Point::new(0.0, size * 1.3);
        page.rule(left + under, right + under, FAINT);
        Ok(())
    }

    /// Lines to write a name and a date on. Returns the rest of the frame.
    fn name_line(&self, page: &mut PageBuilder, frame: PageBox) -> Result<PageBox> {
        let size = page.printable(0.65 * below_heading(frame).0);
        let down = Point::new(0.0, 1.2 * size);
        for (word, from, to) in [(Word::Name, 0.0, 0.6), (Word::Date, 0.64, 1.0)] {
            let word = self.book.labels.get(word);
            let [from, to] = [from, to].map(|along| frame.at(along, 0.0) + down);
            let most = 0.6 * (to.x - from.x);
            page.text(word, (from, 0.0), (size, most), GREY)?;
            let width = (self.fonts.width(word)? * size).min(most);
            page.rule(from + Point::new(width + 0.5 * size, 0.0), to, GREY);
        }
        Ok(frame.trimmed(3.0 * size, 0.0))
    }

    /// The command that makes a puzzle again, in small print at the foot of its frame. Returns the
    /// height that it takes beyond what is kept for it.
    fn command(
        &self,
        page: &mut PageBuilder,
        puzzle: &Puzzle,
        frame: PageBox,
        heading: f64,
    ) -> Result<f64> {
        const LINE: f64 = 1.2;
        // Only flags from `add_mask` can have characters that the fonts lack.
        let is_missing = |letter: char| {
            letter.is_control()
                || !letter.is_ascii() && self.fonts.width(&letter.to_string()).is_err()
        };
        let parts =
            Vec::from_iter(puzzle.command().iter().map(|part| part.replace(is_missing, "?")));
        let width = frame.size().x;
        // One line is easier to copy than two.
        let fitting = width / self.fonts.width(&parts.join(" "))? - 0.01;
        let size = page.printable((0.31 * heading).min(fitting).max(LEAST_COMMAND));
        let lines = page.fill_lines(parts.iter().map(String::as_str), " ", width / size)?;
        for (above, text) in lines.iter().rev().enumerate().rev() {
            let anchor = frame.at(0.5, 1.0) - Point::new(0.0, LINE * size * above as f64);
            page.text(text, (anchor, 0.5), (size, width), GREY)?;
        }
        Ok((LINE * size * lines.len() as f64 - 0.5 * heading).max(0.0))
    }

    /// The lines that give a puzzle's rules, at the foot of its room. Returns their height.
    fn legend(
        &self,
        page: &mut PageBuilder,
        (maze, style): (&Maze, &Style),
        room: PageBox,
        size: f64,
    ) -> Result<f64> {
        /// They are set this much larger and scaled down, so that the PDF's rounding does not show.
        const ENLARGED: f64 = 10.0;
        let width = room.size().x * ENLARGED;
        let mut shapes = Vec::new();
        let mut height = 0.0;
        for rule in Rule::all_of(maze) {
            let line = rule.line(self.book.labels.get(rule.into()));
            let band = Band { size: size / room.size().x, ..line };
            shapes.extend(band.shapes(style, Point::new(0.0, height), width)?);
            height += band.height(style, width)?;
        }
        let origin = room.at(0.0, 1.0) - Point::new(0.0, height / ENLARGED);
        if !shapes.is_empty() {
            page.items.push(PageItem::Shapes { shapes, scale: 1.0 / ENLARGED, origin });
        }
        Ok(height / ENLARGED)
    }

    /// A style as this book prints it.
    pub fn printed(&self, style: &Style) -> Result<Style> {
        let style = Style { font: self.book.font.clone().unwrap_or_default(), ..style.clone() };
        let style = self.book.press.map_or(Ok(style.clone()), |press| press.restyle(&style))?;
        Ok(if self.book.is_grey() { crate::ink::in_grey(style) } else { style })
    }

    /// Returns the width of its corridors.
    fn puzzle(
        &self,
        page: &mut PageBuilder,
        numbered: (usize, &Puzzle),
        mut frame: PageBox,
    ) -> Result<f64> {
        let (_, puzzle) = numbered;
        if self.book.are_worksheets {
            frame = self.name_line(page, frame)?;
        }
        let (size, mut room) = below_heading(frame);
        self.heading(page, numbered, frame, size)?;
        let told = puzzle.story.map(|story| self.book.labels.translate(&story.caption));
        if let Some(caption) = puzzle.caption.as_deref().or(told) {
            let strip = PageBox { to: room.at(1.0, 0.15), ..room }.trimmed(0.3 * size, 0.0);
            let (size, lines) = page.fitted(caption, strip, page.printable(0.95 * size))?;
            room.from.y = page.lines(&lines, (strip, 0.5), size, Color::INK)?.from.y;
        }
        // The name of a hidden picture would give it away.
        let is_hidden = puzzle.maze.origin().is_some_and(|recipe| recipe.has(REVEAL));
        if self.book.has_commands == Some(true) && !is_hidden {
            room = room.trimmed(0.0, self.command(page, puzzle, frame, size)?);
        }
        // A heatmap would give the route away.
        let style = self.printed(&puzzle.style)?.with_heatmap(false);
        // A long line shrinks by a quarter before it wraps, but stays large enough to print.
        let text = (0.62 * size).max(LEAST_TEXT).max(1.4 * page.printable(0.0));
        let on_paper = Style { wall_color: Color::INK, ..style.clone() };
        room = room.trimmed(0.0, self.legend(page, (&puzzle.maze, &on_paper), room, text)?);
        let inside = room.trimmed(LABEL_ROOM * size, LABEL_ROOM * size);
        let placed = page.maze(&puzzle.maze, None, &style, inside)?;
        let words = [Word::Start, Word::Finish].map(|word| self.book.labels.get(word));
        page.label_ends(&placed, words, page.printable((0.58 * size).max(LEAST_LABEL)), room)?;
        Ok(placed.corridor)
    }

    /// Returns the page, and the width of each puzzle's corridors.
    pub fn puzzle_page(
        &self,
        spec: PageSpec,
        all: &[Puzzle],
        numbers: Range<usize>,
    ) -> Result<(PageBuilder<'a>, Vec<f64>)> {
        let frames = self.body(spec).divided(self.book.per_page, 2.0 * self.em, 1.0);
        let mut page = self.numbered(spec)?;
        let mut corridors = Vec::new();
        for (number, frame) in numbers.zip(frames) {
            let drawn = self.puzzle(&mut page, (number, &all[number]), frame);
            corridors.push(drawn.map_err(blame(number, &all[number]))?);
        }
        Ok((page, corridors))
    }

    /// An answer is small, so it has no icons outside the maze. For a press it has no letters
    /// either.
    fn answer(
        &self,
        page: &mut PageBuilder,
        numbered: (usize, &Puzzle),
        frame: PageBox,
    ) -> Result<()> {
        let Puzzle { maze, style, .. } = numbered.1;
        let size = page.printable(self.em.min(frame.size().x / 12.0));
        self.heading(page, numbered, frame, size)?;
        let mut style = self.printed(style)?;
        style.start_icon.take_if(|_| maze.start().opening_side().is_some());
        style.goal_icon.take_if(|_| maze.goal().opening_side().is_some());
        style.letters.take_if(|_| self.book.press.is_some());
        page.maze(maze, maze.solve().as_deref(), &style, frame.trimmed(1.6 * size, 0.0)).map(drop)
    }

    pub fn answer_page(
        &self,
        spec: PageSpec,
        all: &[Puzzle],
        numbers: Range<usize>,
    ) -> Result<PageBuilder<'a>> {
        let body = self.body(spec);
        let size = 2.0 * self.em;
        let top = body.at(0.5, 0.0) + Point::new(0.0, ASCENT * size);
        let mut page = self.numbered(spec)?;
        let answers = self.book.labels.get(Word::Answers);
        page.text(answers, (top, 0.5), (size, body.size().x), Color::INK)?;

        let aspect = match self.book.are_worksheets {
            true => all.iter().map(aspect).sum::<f64>() / all.len() as f64,
            false => 1.0,
        };
        let count = self.book.answers_per_page();
        let frames = body.trimmed(1.8 * size, 0.0).divided(count, 2.0 * self.em, aspect);
        for (number, frame) in numbers.zip(frames) {
            let drawn = self.answer(&mut page, (number, &all[number]), frame);
            drawn.map_err(blame(number, &all[number]))?;
        }
        Ok(page)
    }
}
