//! The things that a maze may carry on its cells and passages.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::maze::Maze;
use crate::recipe::limits::{MAX_LOCKS, MAX_RULED_CELLS, MAX_THINGS_TO_HOLD, max_doors};
use crate::refuse;
use crate::support::error::{Error, Result};

/// A locked door and its key. The key is not used up, and opens the door from either side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Lock {
    /// The cells on the two sides of the door. In a generated maze, the start's side is first.
    pub door: (usize, usize),
    /// The cell in which the key lies.
    pub key: usize,
}

/// A question at a fork.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Question {
    /// The fork's cell.
    pub cell: usize,
    /// What is asked.
    pub text: String,
    /// An answer for each way on.
    pub answers: Vec<Answer>,
}

/// One answer to a [`Question`].
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Answer {
    /// The cell that it stands in, one step from the fork.
    pub cell: usize,
    /// What it says.
    pub text: String,
    /// Whether it is the right answer, which marks the way to the goal.
    pub is_right: bool,
}

/// A maze's rules, beyond getting from the start to the goal. [`Maze::solve`] obeys them. Queries
/// about the layout, such as [`Maze::route`] and [`Maze::step`], do not.
///
/// ```
/// let maze = mazesmith::Recipe::default().with_locks(2).generate()?;
/// let lock = maze.rules().locks[0];
/// let (before, after) = lock.door;
/// assert!(!maze.rules().allows(before, after, |_| false));
/// assert!(maze.solve().unwrap().contains(&lock.key));
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
#[non_exhaustive]
pub struct Rules {
    /// The locks. In a generated maze, they can be opened in this order.
    pub locks: Vec<Lock>,
    /// The cells of the items. The goal counts only once all have been picked up.
    pub items: Vec<usize>,
    /// The passages that can be walked only from their first cell to their second.
    pub one_way: Vec<(usize, usize)>,
    /// The questions, in the order in which the route meets them. They bar no way.
    pub questions: Vec<Question>,
    /// More doors that the keys of `locks` open, such as the rest of a door that is several tiles
    /// wide. A generated maze has none.
    pub extra_doors: Vec<Lock>,
}

static NO_RULES: Rules = Rules {
    locks: Vec::new(),
    items: Vec::new(),
    one_way: Vec::new(),
    questions: Vec::new(),
    extra_doors: Vec::new(),
};

impl Rules {
    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        !self.changes_route() && self.questions.is_empty()
    }

    /// Whether they can make the solution differ from the shortest route.
    pub fn changes_route(&self) -> bool {
        !(self.locks.is_empty() && self.items.is_empty() && self.one_way.is_empty())
    }

    /// The index of the lock on the passage between two cells, if it has one.
    pub fn lock_between(&self, one: usize, other: usize) -> Option<usize> {
        self.doors()
            .find(|door| door.1 == (one, other) || door.1 == (other, one))
            .map(|door| door.0)
    }

    /// Every locked passage, after the index of its lock.
    pub fn doors(&self) -> impl Iterator<Item = (usize, (usize, usize))> {
        let extra = self.extra_doors.iter();
        let extra = extra.filter_map(|extra| Some((self.key_at(extra.key)?, extra.door)));
        self.locks.iter().map(|lock| lock.door).enumerate().chain(extra)
    }

    /// The index of the lock whose key lies in a cell, if one does.
    pub fn key_at(&self, cell: usize) -> Option<usize> {
        self.locks.iter().position(|lock| lock.key == cell)
    }

    /// Whether they let a player take a passage. `has_key` is given the index of its lock.
    pub fn allows(&self, from: usize, to: usize, has_key: impl FnOnce(usize) -> bool) -> bool {
        !self.one_way.contains(&(to, from)) && self.lock_between(from, to).is_none_or(has_key)
    }

    /// The cells in which something lies or is written.
    pub(crate) fn cells(&self) -> impl Iterator<Item = usize> {
        let keys = self.locks.iter().map(|lock| lock.key);
        let forks = self.questions.iter().map(|question| question.cell);
        let answers = self.questions.iter().flat_map(|question| &question.answers);
        keys.chain(self.items.iter().copied()).chain(forks).chain(answers.map(|answer| answer.cell))
    }

    /// The passages that have a lock or an arrow.
    pub(crate) fn passages(&self) -> impl Iterator<Item = (usize, usize)> {
        self.doors().map(|door| door.1).chain(self.one_way.iter().copied())
    }

    /// The same rules on other places.
    #[doc(hidden)]
    #[must_use]
    pub fn moved(
        &self,
        cell: impl Fn(usize) -> usize,
        passage: impl Fn((usize, usize)) -> (usize, usize),
    ) -> Self {
        let mut rules = self.clone();
        for lock in rules.locks.iter_mut().chain(&mut rules.extra_doors) {
            *lock = Lock { door: passage(lock.door), key: cell(lock.key) };
        }
        rules.items.iter_mut().for_each(|item| *item = cell(*item));
        rules.one_way.iter_mut().for_each(|way| *way = passage(*way));
        for question in &mut rules.questions {
            question.cell = cell(question.cell);
            question.answers.iter_mut().for_each(|answer| answer.cell = cell(answer.cell));
        }
        rules
    }
}

impl Maze {
    /// Its locks, items, one-way passages and questions.
    pub fn rules(&self) -> &Rules {
        self.rules.as_deref().unwrap_or(&NO_RULES)
    }

    pub(crate) fn set_rules(&mut self, mut rules: Rules) {
        // Their order means nothing, and not every file keeps it.
        rules.items.sort_unstable();
        rules.one_way.sort_unstable();
        self.rules = (!rules.is_empty()).then(|| Arc::new(rules));
    }

    /// The same maze with other rules. If they differ from the recipe's, the maze no longer has a
    /// [`recipe`](Self::recipe). They need not leave it solvable.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if a thing is not on an open cell or passage, or an extra door's key
    ///   is no lock's key.
    /// - `ErrorKind::TooLarge` if there are too many locks, doors, items or cells to search.
    pub fn with_rules(mut self, rules: Rules) -> Result<Self> {
        let (locks, things) = (rules.locks.len() as u64, rules.items.len() as u64);
        if locks > MAX_LOCKS || locks + things > MAX_THINGS_TO_HOLD {
            return Err(Error::too_large(format!(
                "a maze can have at most {MAX_LOCKS} locks, and {MAX_THINGS_TO_HOLD} locks and \
                 items together; this has {locks} and {things}"
            )));
        }
        let (doors, most) = (rules.locks.len() + rules.extra_doors.len(), max_doors(locks));
        if doors > most {
            let cause = format!("{locks} locks can bar at most {most} passages; these bar {doors}");
            return Err(Error::too_large(cause));
        }
        if let Some(extra) = rules.extra_doors.iter().find(|door| rules.key_at(door.key).is_none())
        {
            refuse!("an extra door's key is on place {}, where no lock's key lies", extra.key);
        }
        let count = self.cell_count();
        // A picture of tiles has about four times as many places as its cells.
        if locks + things > 0 && count as u64 > 5 * MAX_RULED_CELLS {
            let cause = format!("a maze of {count} places is too large for locks or items");
            return Err(Error::too_large(cause));
        }
        let on_passages = rules.passages().flat_map(|(one, other)| [one, other]);
        for cell in rules.cells().chain(on_passages) {
            if cell >= count {
                refuse!("a rule is on place {cell}, and the maze has only {count}");
            }
            if !self.is_open(cell) {
                refuse!("a rule is at {}, which is inside a wall", self.name_of(cell));
            }
        }
        let doors = Vec::from_iter(rules.doors().map(|door| door.1));
        for (what, passages) in [("locks", &doors), ("arrows", &rules.one_way)] {
            let mut seen = BTreeSet::new();
            for &(one, other) in passages {
                let between = || format!("{} and {}", self.name_of(one), self.name_of(other));
                if !self.has_passage(one, other) {
                    refuse!("a rule is between {}, where there is no passage", between());
                }
                if !seen.insert((one.min(other), one.max(other))) {
                    refuse!("there are two {what} between {}", between());
                }
            }
        }
        self.set_rules(rules);
        Ok(self)
    }
}
