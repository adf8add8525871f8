//! A page of puzzles.

use std::ops::Range;

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith::options::REVEAL;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::walls::style::WallStyle;

use super::builder::{GREY, PageBox, PageBuilder};
use super::explain::TYPE;
use super::{LEAST_TEXT, PageSpec, Pages, blame, heading_size};
use crate::contents::Puzzle;
use crate::panel::{Panel, Wording};
use crate::print::ink::GREY_GROUND;
use crate::words::labels::Word;

/// The smallest sizes that still read well: of an end's label, and of the command under a puzzle.
const LEAST_LABEL: f64 = 6.5;
const LEAST_COMMAND: f64 = 4.5;

impl<'a> Pages<'a> {
    /// Lines to write a name and a date on. Returns the rest of the frame.
    fn name_line(&self, page: &mut PageBuilder, frame: PageBox) -> Result<PageBox> {
        let size = page.printable(0.65 * heading_size(frame));
        let down = Point::new(0.0, 1.2 * size);
        for (word, from, to) in [(Word::Name, 0.0, 0.6), (Word::Date, 0.64, 1.0)] {
            let word = self.book.labels.get(word);
            let [from, to] = [from, to].map(|along| frame.at(along, 0.0) + down);
            let most = 0.6 * (to.x - from.x);
            page.text(word, (from, 0.0), (size, most), GREY)?;
            let width = (page.fonts.width(word)? * size).min(most);
            page.rule(from + Point::new(width + 0.5 * size, 0.0), to, GREY);
        }
        Ok(frame.trimmed(3.0 * size, 0.0))
    }

    /// The command that makes a puzzle again, in small print at the foot of its frame. Returns the
    /// height that it takes.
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
                || !letter.is_ascii() && page.fonts.width(&letter.to_string()).is_err()
        };
        let parts =
            Vec::from_iter(puzzle.command().iter().map(|part| part.replace(is_missing, "?")));
        let width = frame.size().x;
        // One line is easier to copy than two.
        let fitting = width / page.fonts.width(&parts.join(" "))? - 0.01;
        let size = page.printable((0.31 * heading).min(fitting).max(LEAST_COMMAND));
        let lines = page.fill_lines(parts.iter().map(String::as_str), " ", width / size)?;
        for (above, text) in lines.iter().rev().enumerate().rev() {
            let anchor = frame.at(0.5, 1.0) - Point::new(0.0, LINE * size * above as f64);
            page.text(text, (anchor, 0.5), (size, width), GREY)?;
        }
        Ok(LINE * size * lines.len() as f64 + 0.5 * heading)
    }

    /// Returns the width of its corridors.
    fn puzzle(
        &self,
        page: &mut PageBuilder,
        (number, all): (usize, &[Puzzle]),
        mut frame: PageBox,
    ) -> Result<f64> {
        let (puzzle, labels) = (&all[number], &self.book.labels);
        if self.book.are_worksheets {
            frame = self.name_line(page, frame)?;
        }
        let size = heading_size(frame);
        let mut room = self.puzzle_heading(page, (number, puzzle), frame, size)?;
        room.to.y -= 0.3 * size;
        let told = puzzle.story.map(|story| labels.translate(&story.caption));
        if let Some(caption) = puzzle.caption.as_deref().or(told) {
            let strip = PageBox { to: room.at(1.0, 0.15), ..room }.trimmed(0.15 * size, 0.0);
            let (size, lines) = page.fitted(caption, strip, page.printable(0.9 * size))?;
            room.from.y = page.lines(&lines, (strip, 0.5), size, Color::INK)?.from.y + 0.3 * size;
        }
        // The name of a hidden picture would give it away.
        let is_hidden = puzzle.maze.origin().is_some_and(|recipe| recipe.has(REVEAL));
        if self.book.has_commands == Some(true) && !is_hidden {
            room = room.trimmed(0.0, self.command(page, puzzle, frame, size)? - 0.3 * size);
        }
        // A heatmap would give the route away.
        let mut style = self.printed(&puzzle.style)?.with_heatmap(false);
        let ground = style.fill.filter(|_| style.walls == Some(WallStyle::Paths));
        let look = ((TYPE * size).max(LEAST_TEXT), ground.unwrap_or(GREY_GROUND));
        room = self.explain(page, (number, all), room, look)?;
        room = self.task(page, (puzzle, &mut style), room, size)?;
        let wording = Wording {
            ends: Some([Word::Start, Word::Finish].map(|word| labels.get(word))),
            floor: labels.get(Word::Floor),
            size: page.printable((0.6 * size).max(LEAST_LABEL)),
        };
        let drawn = Panel { wording, ..Panel::new(&puzzle.maze, None, &style) }.draw(page, room)?;
        if let Some(story) = puzzle.story.filter(|_| !self.book.are_worksheets) {
            self.backdrop(page, (number, story), [room, drawn.used], ground);
        }
        if let Some(paths) = drawn.paths {
            self.keep_paths(number, &puzzle.maze, paths);
        }
        Ok(drawn.corridor)
    }

    /// Returns the page, and the width of each puzzle's corridors.
    pub fn puzzle_page(
        &self,
        spec: PageSpec,
        all: &[Puzzle],
        numbers: Range<usize>,
    ) -> Result<(PageBuilder<'a>, Vec<f64>)> {
        let frames = self.body(spec).divided(self.book.per_page, 2.0 * self.em, 1.0);
        let mut page = self.with_footer(spec, self.is_playful() && self.book.per_page == 1)?;
        let mut corridors = Vec::new();
        for (number, frame) in numbers.zip(frames) {
            let drawn = self.puzzle(&mut page, (number, all), frame);
            corridors.push(drawn.map_err(blame(number, &all[number]))?);
        }
        page.hide_letters();
        Ok((page, corridors))
    }
}
