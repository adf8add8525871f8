//! Chooses the start and the goals. In order of priority: the user's options, marks in the file, a
//! pair of openings, the format's convention, and the first and last open positions.

use mazesmith::{End, Maze, Message, Place, Result, Unit, message};

use super::hints::{Hints, Role};
use super::interpretation::{Guess, Interpretation};
use crate::options::{FROM, TO};

/// A maze as its file gives it, before its ends are chosen. The maze's own ends are used only if
/// nothing else gives any.
pub(crate) struct MazeDraft {
    pub maze: Maze,
    pub start: Option<End>,
    pub goals: Vec<End>,
    /// The gaps in the border, in reading order.
    pub openings: Vec<End>,
    /// What marks the start and the goals in the file, such as "'A'" or "the green dot".
    pub signs: [Option<String>; 2],
    /// Where the ends are if nothing else says.
    pub convention: Option<EndConvention>,
    /// Whether the user will be asked for the ends, so that a guess at them needs no note.
    pub asks_for_ends: bool,
    /// Warnings. Everything else that was understood goes in the interpretation.
    pub notes: Vec<Message>,
    pub interpretation: Interpretation,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum EndConvention {
    /// From the bottom-left to the centre, as the micromouse formats define.
    Contest,
    /// From the top-left to the bottom-right, as in programming exercises.
    Corners,
}

/// A maze with its ends, and what its user should know.
pub(crate) struct Settled {
    pub maze: Maze,
    pub notes: Vec<Message>,
    pub interpretation: Interpretation,
}

fn name_of(maze: &Maze, end: End) -> String {
    let (x, y) = maze.position(end.cell());
    match maze.floors() {
        1 => format!("{x},{y}"),
        _ => format!("{x},{y},{}", maze.floor(end.cell())),
    }
}

const WEST: Option<usize> = Some(3);
const EAST: Option<usize> = Some(1);

/// A micromouse contest runs from the bottom-left to the middle 1, 2 or 4 cells.
pub(crate) fn convention((width, height): (usize, usize)) -> (End, Vec<End>) {
    let middle = |length: usize| (length - 1) / 2..=length / 2;
    let goals = middle(height).flat_map(|y| middle(width).map(move |x| End::at(y * width + x)));
    (End::at((height - 1) * width), goals.collect())
}

/// The maze as tiles, converted from cells if necessary.
pub(crate) fn on_tiles(maze: &Maze) -> std::borrow::Cow<'_, Maze> {
    let tiles = (maze.unit() == Unit::Cell).then(|| maze.to_tiles()).flatten();
    tiles.map_or(std::borrow::Cow::Borrowed(maze), std::borrow::Cow::Owned)
}

impl MazeDraft {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            start: None,
            goals: Vec::new(),
            openings: Vec::new(),
            signs: [None, None],
            convention: None,
            notes: Vec::new(),
            asks_for_ends: false,
            interpretation: Interpretation::default(),
        }
    }

    pub fn with_own_ends(maze: Maze) -> Self {
        Self { start: Some(maze.start()), goals: maze.goals().to_vec(), ..Self::new(maze) }
    }

    fn apply_flags(&mut self, hints: &Hints) -> Result<()> {
        let known: Vec<_> = self.start.iter().chain(&self.goals).copied().collect();
        let end = |role: Role, place, other: Option<End>| -> Result<End> {
            let other = other.unwrap_or(self.maze.start()).cell();
            let cell = self.maze.locate(role.name(), place, other);
            let cell = cell.map_err(|error| role.blame(error))?;
            Ok(known.iter().copied().find(|end| end.cell() == cell).unwrap_or(End::at(cell)))
        };
        let start = |goals: &[End]| {
            hints.start.map(|place| end(Role::Start, place, goals.first().copied())).transpose()
        };
        let goals = |start| {
            hints
                .goals
                .iter()
                .map(|&place| end(Role::Goal, place, start))
                .collect::<Result<Vec<_>>>()
        };
        let mut placed = (start(&self.goals)?.or(self.start), Vec::new());
        placed.1 = goals(placed.0)?;
        if hints.start == Some(Place::Farthest) && !placed.1.is_empty() {
            placed.0 = start(&placed.1)?;
        }
        self.start = placed.0;
        if !placed.1.is_empty() {
            self.goals = placed.1;
        }
        Ok(())
    }

    /// `is_start_marked` is whether the start is the file's own, and not the user's.
    fn use_openings(&mut self, is_start_marked: bool) {
        let mut free = self.openings.clone();
        if let [first, second] = &mut free[..]
            && (first.opening_side(), second.opening_side()) == (EAST, WEST)
        {
            std::mem::swap(first, second);
        }
        let is_pair = free.len() == 2;
        // Among many gaps in a border of tiles, none is special. A maze of cells has a gap only at
        // an end, so there the end must keep it.
        let are_doors = free.len() <= 2 || self.maze.unit() == Unit::Cell;
        for end in self.start.iter_mut().chain(&mut self.goals).filter(|_| are_doors) {
            if let Some(at) = free.iter().position(|opening| opening.cell() == end.cell()) {
                *end = free.remove(at);
            }
        }
        let is_taken = |opening: &End| {
            self.start.iter().chain(&self.goals).any(|end| end.cell() == opening.cell())
        };
        free.retain(|opening| is_pair || !is_taken(opening));
        match (self.start, &self.goals[..], &free[..]) {
            (None, [], &[start, goal]) => (self.start, self.goals) = (Some(start), vec![goal]),
            (None, [_, ..], &[start] | &[start, _]) => self.start = Some(start),
            (Some(start), [], [_, _, ..]) if is_start_marked => {
                // The opening beside the start is the way in.
                let beside = self.maze.exits(start.cell());
                self.goals.extend(free.iter().filter(|opening| !beside.contains(&opening.cell())));
            }
            (Some(_), [], &[goal] | &[_, goal]) => self.goals.push(goal),
            _ => {}
        }
    }

    /// Whether the ends are marked, and every other gap in the border has one opposite it.
    fn looks_wrapped(&self) -> bool {
        let is_end =
            |gap: &End| self.start.iter().chain(&self.goals).any(|end| end.cell() == gap.cell());
        let line = |gap: &End| {
            let (side, (x, y)) = (gap.opening_side().unwrap_or(0), self.maze.position(gap.cell()));
            (side, if side % 2 == 0 { x } else { y })
        };
        let lines = std::collections::BTreeSet::from_iter(self.openings.iter().map(line));
        let mut others = self.openings.iter().filter(|gap| !is_end(gap)).map(line).peekable();
        self.has_ends() == [true; 2]
            && others.peek().is_some()
            && others.all(|(side, at)| lines.contains(&((side + 2) % 4, at)))
    }

    fn has_ends(&self) -> [bool; 2] {
        [self.start.is_some(), !self.goals.is_empty()]
    }

    /// Takes the ends that are still missing from the convention, else from the maze itself.
    fn fall_back(&mut self) {
        let (start, goals) = match self.convention {
            Some(EndConvention::Contest) => convention(self.maze.size()),
            Some(EndConvention::Corners) | None => (self.maze.start(), self.maze.goals().to_vec()),
        };
        let ends = [(Guess::Start, start, "first"), (Guess::Goal, goals[0], "last")];
        let missing = ends.into_iter().zip(self.has_ends()).filter(|&(_, is_known)| !is_known);
        let mut guesses = Vec::new();
        for ((guess, end, which), _) in missing {
            if self.convention == Some(EndConvention::Contest) {
                continue;
            }
            self.interpretation.guess(guess);
            let place = name_of(&self.maze, end);
            guesses.push(format!("the {guess} is the {which} open position, {place}"));
        }
        if !guesses.is_empty() && !self.asks_for_ends {
            self.notes.push(message!(
                "with no mark or pair of openings, {}; choose with {FROM} and {TO}",
                guesses.join(" and ")
            ));
        }
        self.start.get_or_insert(start);
        if self.goals.is_empty() {
            self.goals = goals;
        }
    }

    pub fn settle(mut self, hints: &Hints) -> Result<Settled> {
        let are_given = [hints.start.is_some(), !hints.goals.is_empty()];
        let are_marked = self.has_ends();
        for (guess, _) in [Guess::Start, Guess::Goal].into_iter().zip(are_given).filter(|g| g.1) {
            self.interpretation.settle(guess);
        }
        if self.looks_wrapped() {
            self.interpretation.hidden_way = Some(
                "the gaps in its borders face each other as in a wrapped maze, and the file has no \
                 wrap (json and tmx keep one)",
            );
        }
        self.apply_flags(hints)?;
        self.use_openings(are_marked[0] && !are_given[0]);
        let are_found = self.has_ends();
        self.fall_back();

        let reason = |end: usize| match (&self.signs[end], self.convention) {
            _ if are_given[end] => ", as given".into(),
            (Some(sign), _) if are_marked[end] => format!(", at {sign}"),
            _ if are_marked[end] => String::new(),
            _ if are_found[end] => ", at an opening".into(),
            (_, Some(EndConvention::Contest)) => ", as in a contest".into(),
            _ => ", by a guess".into(),
        };
        let start = self.start.expect("it has just been settled");
        let goals = match self.goals[..] {
            [goal] => format!("the goal is {}", name_of(&self.maze, goal)),
            ref goals => format!("there are {} goals", goals.len()),
        };
        let start_fact = format!("the start is {}{}", name_of(&self.maze, start), reason(0));
        let goal_fact = goals + &reason(1);
        self.interpretation.facts.extend([start_fact, goal_fact]);
        let maze = self.maze.with_ends(start, self.goals)?;
        Ok(Settled { maze, notes: self.notes, interpretation: self.interpretation })
    }
}
