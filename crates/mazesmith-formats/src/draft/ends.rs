//! Settling the ends: flags, else marks, else two openings, else the convention, else first and
//! last.

use mazesmith::{End, Maze, Place, Unit};

use super::hints::Hints;
use crate::support::error::Result;
use crate::support::mentions::{FROM, TO};

/// A maze as its file gives it. Its own ends are the last resort.
pub(crate) struct Draft {
    pub maze: Maze,
    pub start: Option<End>,
    pub goals: Vec<End>,
    /// The gaps in the border, in reading order.
    pub openings: Vec<End>,
    /// Whether the format has the micromouse convention.
    pub is_contest: bool,
    pub notes: Vec<String>,
}

const WEST: Option<usize> = Some(3);
const EAST: Option<usize> = Some(1);

/// A micromouse contest runs from the bottom-left to the middle 1, 2 or 4 cells.
pub(crate) fn convention((width, height): (usize, usize)) -> (End, Vec<End>) {
    let middle = |length: usize| (length - 1) / 2..=length / 2;
    let goals = middle(height).flat_map(|y| middle(width).map(move |x| End::at(y * width + x)));
    (End::at((height - 1) * width), goals.collect())
}

/// The maze with tiles as its places.
pub(crate) fn on_tiles(maze: &Maze) -> std::borrow::Cow<'_, Maze> {
    let tiles = (maze.unit() == Unit::Cell).then(|| maze.to_tiles()).flatten();
    tiles.map_or(std::borrow::Cow::Borrowed(maze), std::borrow::Cow::Owned)
}

impl Draft {
    pub fn new(maze: Maze) -> Self {
        Self {
            maze,
            start: None,
            goals: Vec::new(),
            openings: Vec::new(),
            is_contest: false,
            notes: Vec::new(),
        }
    }

    pub fn with_own_ends(maze: Maze) -> Self {
        Self { start: Some(maze.start()), goals: maze.goals().to_vec(), ..Self::new(maze) }
    }

    fn apply_flags(&mut self, hints: &Hints) -> Result<()> {
        let known: Vec<_> = self.start.iter().chain(&self.goals).copied().collect();
        let end = |name, place, other: Option<End>| -> Result<End> {
            let cell = self.maze.locate(name, place, other.unwrap_or(self.maze.start()).cell())?;
            Ok(known.iter().copied().find(|end| end.cell() == cell).unwrap_or(End::at(cell)))
        };
        let start = |goals: &[End]| {
            hints.start.map(|place| end("start", place, goals.first().copied())).transpose()
        };
        let goals = |start| {
            hints.goals.iter().map(|&place| end("goal", place, start)).collect::<Result<Vec<_>>>()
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

    fn use_openings(&mut self) {
        let mut free = self.openings.clone();
        if let [first, second] = &mut free[..]
            && (first.opening_side(), second.opening_side()) == (EAST, WEST)
        {
            std::mem::swap(first, second);
        }
        let is_pair = free.len() == 2;
        for end in self.start.iter_mut().chain(&mut self.goals).filter(|_| is_pair) {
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
            (Some(_), [], &[goal] | &[_, goal]) => self.goals.push(goal),
            _ => {}
        }
    }

    /// The maze with its ends, and what its user should know.
    pub fn settle(mut self, hints: &Hints) -> Result<(Maze, Vec<String>)> {
        self.apply_flags(hints)?;
        self.use_openings();
        let (start, goals) = match self.is_contest {
            true => convention(self.maze.size()),
            false => (self.maze.start(), self.maze.goals().to_vec()),
        };
        let guessed = |name, end: End, which| {
            let (x, y) = self.maze.position(end.cell());
            format!("the {name} is the {which} open position, {x},{y}")
        };
        let guesses = [
            self.start.is_none().then(|| guessed("start", start, "first")),
            self.goals.is_empty().then(|| guessed("goal", goals[0], "last")),
        ];
        let guesses = guesses.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        if !guesses.is_empty() && !self.is_contest {
            self.notes.push(format!(
                "with no mark or pair of openings to go by, {guesses}; choose with {FROM} and {TO}"
            ));
        }
        let goals = if self.goals.is_empty() { goals } else { self.goals };
        Ok((self.maze.with_ends(self.start.unwrap_or(start), goals)?, self.notes))
    }
}
