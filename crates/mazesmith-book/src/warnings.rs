//! What a book's user should know: options that had no effect, and puzzles that fell short.

use std::collections::{HashMap, HashSet};

use mazesmith::options::{GRID, MASK, REVEAL, SIZE};
use mazesmith::{Message, message};
use mazesmith_draw::style::length::MM;

use super::contents::Puzzle;
use super::panel::scaled_size;
use super::print::ink::asks_for_color;
use super::{Book, PuzzleShape};
use crate::options::{COUNT, INK, PAPER, PER_PAGE, PLAIN};

/// A narrower corridor than this, in millimetres, is hard to draw in.
const PENCIL: f64 = 3.0;
/// In a narrower one than this, keys, stars and arrows are hard to make out.
const MARKS: f64 = 4.0;

/// The width that a puzzle's corridors need, in millimetres, and what needs it.
fn least_corridor(puzzle: &Puzzle) -> (f64, &'static str) {
    match puzzle.maze.rules().changes_route() {
        true => (MARKS, "a key, a star or an arrow"),
        false => (PENCIL, "a pencil"),
    }
}

/// The puzzles that a warning is about, by name or else by number.
fn listed(puzzles: &[Puzzle], numbers: &[usize]) -> String {
    const MOST_LISTED: usize = 8;
    let name = |&number: &usize| puzzles[number].name.clone().unwrap_or((number + 1).to_string());
    let mut list = Vec::from_iter(numbers.iter().take(MOST_LISTED).map(name)).join(", ");
    if numbers.len() > MOST_LISTED {
        list += &format!(" and {} more", numbers.len() - MOST_LISTED);
    }
    format!("{} {list}", if numbers.len() == 1 { "puzzle" } else { "puzzles" })
}

impl Book {
    #[doc(hidden)]
    pub fn unused_options(&self) -> Vec<Message> {
        let mut warnings = Vec::new();
        let count = self.count();
        let cycle = self.cycle();
        if self.plain > 0 && self.shapes.is_empty() {
            warnings.push(message!("{PLAIN} has no effect without an outline or a picture"));
        }
        let left_out =
            cycle.iter().skip(count).filter(|shape| !matches!(shape, PuzzleShape::Plain));
        if let left_out @ 1.. = left_out.count() {
            warnings.push(message!(
                "{} leaves out the last {left_out} of the {} outlines; {} would show them all",
                COUNT.with(count),
                self.shapes.len(),
                COUNT.with(cycle.len()),
            ));
        }
        let mut shown: HashSet<_> = (0..count).map(|number| self.kind(number).1).collect();
        let unused = self.grids.iter().filter(|&&grid| shown.insert(grid));
        let unused: Vec<_> = unused.map(ToString::to_string).collect();
        if !unused.is_empty() {
            warnings.push(message!(
                "no puzzle has {}; {} would show every grid",
                GRID.with(unused.join(",")),
                COUNT.with(cycle.len() * self.grids.len()),
            ));
        }
        warnings
    }

    /// Colours that were asked for, and that grey ink will not show.
    fn lost_colors(&self, puzzle: &Puzzle) -> Option<Message> {
        let is_lost = self.is_grey() && self.ink.is_none() && asks_for_color(&puzzle.style);
        is_lost.then(|| message!("its colours print as greys; {} keeps them", INK.with("color")))
    }

    /// How to widen corridors, of which the narrowest are this puzzle's, at `width` millimetres.
    fn way_to_widen(&self, puzzle: &Puzzle, width: f64) -> Message {
        // A shape may be lost at a smaller size.
        let is_plain = |recipe: &mazesmith::Recipe| !recipe.has(MASK) && !recipe.has(REVEAL);
        let is_sized = self.recipe.has(SIZE) && puzzle.maze.origin().is_some_and(is_plain);
        match scaled_size(&puzzle.maze, width / least_corridor(puzzle).0).filter(|_| is_sized) {
            Some(size) => message!("use {}, or larger {PAPER}", SIZE.with(size)),
            // A name already has the least size that shows it.
            None if puzzle.name.is_some() && self.per_page == 1 => {
                message!("choose larger {PAPER}")
            }
            None => message!("choose a smaller {SIZE} or {PER_PAGE}, or larger {PAPER}"),
        }
    }

    /// Each distinct warning once, with its puzzles. `corridors` are their widths, in points.
    pub(crate) fn warnings(&self, puzzles: &[Puzzle], corridors: &[f64]) -> Vec<Message> {
        let finest = puzzles.iter().zip(corridors).min_by(|one, other| one.1.total_cmp(other.1));
        let Some((finest, narrowest)) = finest else { return Vec::new() };
        let narrowest = narrowest / MM;
        // Rounded up, it could seem wide enough.
        let shown = (10.0 * narrowest).floor() / 10.0;
        let advice = self.way_to_widen(finest, narrowest);
        let mut firsts = HashMap::new();
        let mut found: Vec<(Message, Vec<usize>)> = Vec::new();
        for (number, (puzzle, corridor)) in puzzles.iter().zip(corridors).enumerate() {
            let maze = &puzzle.maze;
            let mut own = maze.origin().map(|recipe| recipe.warnings()).unwrap_or_default();
            own.extend(self.warnings_of(maze));
            own.extend(self.lost_colors(puzzle));
            if puzzle.missed_level {
                let stars = "the stars show the level that is measured";
                own.push(message!("could not be given the level asked for; {stars}"));
            }
            let (least, user) = least_corridor(puzzle);
            if corridor / MM < least {
                own.push(message!(
                    "corridors are as narrow as {shown:.1} mm, and {user} needs about \
                     {least} mm; {advice}"
                ));
            }
            let first = *firsts.entry(maze.digest()).or_insert(number);
            own.extend(
                (first != number).then(|| message!("the same maze as puzzle {}", first + 1)),
            );
            for warning in own {
                match found.iter_mut().find(|other| other.0 == warning) {
                    Some((_, numbers)) => numbers.push(number),
                    None => found.push((warning, vec![number])),
                }
            }
        }
        let named = |(warning, numbers): (Message, Vec<usize>)| {
            message!("{}: {warning}", listed(puzzles, &numbers))
        };
        found.into_iter().map(named).collect()
    }
}
