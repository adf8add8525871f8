//! A page of answers.

use std::ops::Range;

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;

use super::builder::{FAINT, PageBox, PageBuilder};
use super::doodle::Doodle;
use super::{PageSpec, Pages, aspect, blame};
use crate::contents::Puzzle;
use crate::panel::{Panel, Wording};
use crate::words::labels::Word;

impl<'a> Pages<'a> {
    /// An answer is small, so it has no icons outside the maze. For a press it has no letters
    /// either.
    fn answer(
        &self,
        page: &mut PageBuilder,
        (number, puzzle): (usize, &Puzzle),
        mut frame: PageBox,
    ) -> Result<()> {
        let Puzzle { maze, style, .. } = puzzle;
        let size = page.printable((1.2 * self.em).min(frame.size().x / 12.0));
        if self.is_playful() {
            let mut card = Doodle::new(frame.from, 1.0);
            card.card([(0.0, 0.0), (frame.size().x, frame.size().y)], size, Color::WHITE);
            card.edge(self.tint().mix(FAINT, 0.4), 1.0);
            card.add_to(page);
            frame = frame.grown(-0.7 * size);
        }
        let name = self.book.heading_of(number, puzzle, true);
        self.quiet_heading(page, (&name, puzzle.stars), frame, size)?;
        let mut style = self.printed(style)?;
        style.start_icon.take_if(|_| maze.start().opening_side().is_some());
        style.goal_icon.take_if(|_| maze.goal().opening_side().is_some());
        style.letters.take_if(|_| self.book.press.is_some());
        let room = self.answer_key(page, (puzzle, &mut style), frame.trimmed(1.8 * size, 0.0))?;
        let floor = self.book.labels.get(Word::Floor);
        let route = maze.solve();
        let panel = Panel {
            wording: Wording { ends: None, floor, size: page.printable(0.7 * size) },
            is_faded: self.book.is_grey(),
            paths: self.laid_paths(number, maze),
            ..Panel::new(maze, route.as_deref(), &style)
        };
        panel.draw(page, room).map(drop)
    }

    pub fn answer_page(
        &self,
        spec: PageSpec,
        all: &[Puzzle],
        numbers: Range<usize>,
    ) -> Result<PageBuilder<'a>> {
        let body = self.body(spec);
        let size = 2.0 * self.em;
        let mut page = self.numbered(spec)?;
        let answers = self.book.labels.get(Word::Answers);
        if self.is_playful() {
            self.banner(&mut page, answers, body, size, 0.0)?;
        } else {
            let top = body.at(0.5, 0.0) + Point::new(0.0, size);
            page.heading(answers, (top, 0.5), (size, body.size().x), self.accent())?;
        }

        let aspect = match self.book.are_worksheets {
            true => all.iter().map(aspect).sum::<f64>() / all.len() as f64,
            false => 1.0,
        };
        let count = self.book.answers_per_page();
        let gap = if self.is_playful() { 1.2 } else { 2.0 } * self.em;
        let frames = body.trimmed(2.2 * size, 0.0).divided(count, gap, aspect);
        for (number, frame) in numbers.zip(frames) {
            let drawn = self.answer(&mut page, (number, &all[number]), frame);
            drawn.map_err(blame(number, &all[number]))?;
        }
        Ok(page)
    }
}
