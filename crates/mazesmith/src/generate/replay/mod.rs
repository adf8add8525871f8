//! Watching a maze being made: the real events, applied one at a time.
//!
//! The events build exactly the finished maze, whatever the recipe. [`Replay::step`] gives every
//! one, with the algorithm's moves and refusals. [`Replay::next_change`] gives only what alters the
//! maze, for a game that shows its level being built.

mod change;
mod finishing;

use self::change::Building;
pub use self::change::Change;
pub use crate::generate::carve::{Event, Refusal};
use crate::maze::Maze;
use crate::recipe::algorithm::Keeps;
use crate::recipe::{Algorithm, Recipe};
use crate::refuse;
use crate::solve::{Attempt, Moves, Solver};
use crate::support::error::{Error, Result};

/// The most cells or tiles that can be replayed.
pub const MAX_CELLS: u64 = 1_100_000;
/// The most events of an algorithm in a replay. Only a random walk can reach this.
pub const MAX_EVENTS: usize = 10_000_000;

/// For estimating memory. A depth-first carver reports five events for each square cell, and a
/// growing list may reserve twice its length.
const EVENTS_PER_CELL: u64 = 10;

/// How far the algorithm has got with a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Not reached yet.
    Untouched,
    /// On the trail, or still in use in some other way.
    Active,
    /// The algorithm has finished with it.
    Done,
}

/// A recording of an algorithm at work, and the state that it had reached at some event.
///
/// ```
/// use mazesmith::{Recipe, replay::Replay};
///
/// let recipe = Recipe::default().with_seed(3);
/// let mut replay = Replay::record(&recipe)?;
/// while replay.step().is_some() {}
/// assert_eq!(replay.maze().digest(), recipe.generate()?.digest());
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Replay {
    events: Vec<Event>,
    position: usize,
    building: Building,
    progress: Vec<Progress>,
    head: Option<usize>,
    trail: Vec<usize>,
    algorithm: Algorithm,
    /// What a solver did, if that is what was recorded.
    attempt: Option<Attempt>,
}

impl Replay {
    /// Runs the recipe's algorithm and records it. The replay starts before the first event.
    ///
    /// # Errors
    ///
    /// Those of [`Recipe::generate`], and:
    ///
    /// - `ErrorKind::Invalid` if the maze is not carved step by step: it reveals a picture, is a
    ///   labyrinth, or is made by `scatter`.
    /// - `ErrorKind::TooLarge` if it has too many cells or steps to animate.
    pub fn record(recipe: &Recipe) -> Result<Self> {
        recipe.check()?;
        if recipe.reveal.is_some() {
            refuse!(
                "a maze that reveals a picture is not carved step by step, so it cannot be \
                 animated"
            );
        }
        if recipe.labyrinth {
            refuse!("a labyrinth is not carved step by step, so it cannot be animated");
        }
        if recipe.algorithm == Algorithm::Scatter {
            refuse!("scatter places its walls all at once, so it cannot be animated");
        }
        let too_large = |limit: String| {
            let size = recipe.size();
            let algorithm = recipe.algorithm;
            Err(Error::too_large(format!(
                "{algorithm} at {size} is too large to animate; the limit is {limit}"
            )))
        };
        if recipe.places() > MAX_CELLS {
            return too_large(format!("{MAX_CELLS} cells or tiles"));
        }
        recipe.check_fits(EVENTS_PER_CELL * size_of::<Event>() as u64)?;
        let mut events = Vec::new();
        let finished = recipe.build(Some(&mut |event| {
            if events.len() <= MAX_EVENTS {
                events.push(event);
            }
        }))?;
        if events.len() > MAX_EVENTS {
            return too_large(format!("{MAX_EVENTS} steps"));
        }
        let closed = Building::closed(&finished, recipe.layout()?.0);
        let mut carved = closed.clone();
        for &event in &events {
            carved.apply(event);
        }
        events.extend(finishing::events(carved, &finished));
        Ok(Self {
            events,
            position: 0,
            building: closed,
            progress: vec![Progress::Untouched; finished.cell_count()],
            head: None,
            trail: Vec::new(),
            algorithm: recipe.algorithm,
            attempt: None,
        })
    }

    /// Runs a solver and records it. The places that it has visited are [`Progress::Active`].
    ///
    /// # Errors
    ///
    /// Those of [`Maze::attempt`], and:
    ///
    /// - `ErrorKind::TooLarge` if the maze has too many cells to animate.
    pub fn record_solver(maze: &Maze, solver: Solver, moves: Moves) -> Result<Self> {
        if maze.cell_count() as u64 > MAX_CELLS {
            let limit = format!("the limit is {MAX_CELLS} cells, tiles or pixels");
            return Err(Error::too_large(format!("this maze is too large to animate; {limit}")));
        }
        let mut events = Vec::new();
        let note = |cell| events.extend([Event::Frontier { cell }, Event::Move { to: cell }]);
        let attempt = Some(maze.attempt(solver, moves, note)?);
        Ok(Self {
            events,
            position: 0,
            building: Building::whole(maze.clone()),
            progress: vec![Progress::Done; maze.cell_count()],
            head: None,
            trail: Vec::new(),
            algorithm: Algorithm::default(),
            attempt,
        })
    }

    /// What the solver did, if a solver was recorded.
    pub fn attempt(&self) -> Option<&Attempt> {
        self.attempt.as_ref()
    }

    fn rewind(&mut self) {
        if self.attempt.is_some() {
            self.progress.fill(Progress::Done);
        } else {
            self.building.close_all();
            self.progress.fill(Progress::Untouched);
        }
        self.trail.clear();
        self.position = 0;
        self.head = None;
    }

    fn enter(&mut self, cell: usize) {
        self.head = Some(cell);
        let stays_active = match self.algorithm.abilities().keeps {
            Keeps::Trail | Keeps::ActiveCells | Keeps::Route => true,
            Keeps::WallWeights | Keeps::NoCourse | Keeps::Rim => false,
        };
        self.progress[cell] = if stays_active { Progress::Active } else { Progress::Done };
        if self.algorithm.backtracks() {
            self.trail.push(cell);
        }
    }

    fn wander(&mut self, to: usize) {
        while self.progress[to] == Progress::Active
            && let Some(erased) = self.trail.pop()
        {
            self.progress[erased] = Progress::Untouched;
        }
        self.trail.push(to);
        self.progress[to] = Progress::Active;
        self.head = Some(to);
    }

    /// The head visits `cell` to alter it, once the algorithm has ended.
    fn revisit(&mut self, cell: usize) {
        self.trail.clear();
        self.progress[cell] = Progress::Done;
        self.head = Some(cell);
    }

    /// Updates the head, the trail and each cell's progress for an event.
    fn follow(&mut self, event: Event) {
        match event {
            Event::Start { cell } => self.enter(cell),
            Event::Carve { from, to, .. } => {
                if self.progress[from] == Progress::Untouched {
                    self.progress[from] = Progress::Done;
                }
                self.enter(to);
            }
            Event::Attach { cell, .. } => {
                self.trail.clear();
                self.enter(cell);
                self.progress[cell] = Progress::Done;
            }
            Event::Frontier { cell } => self.progress[cell] = Progress::Active,
            Event::Retire { cell } => {
                self.progress[cell] = Progress::Done;
                self.head = Some(cell);
            }
            Event::Move { to } => self.head = Some(to),
            Event::Wander { to } => self.wander(to),
            Event::Refuse { from, .. } => self.head = Some(from),
            Event::Backtrack { from, to } => {
                self.progress[from] = Progress::Done;
                self.trail.pop();
                self.head = to;
            }
            Event::Open { from, to, .. } | Event::Close { from, to, .. } => {
                self.progress[from] = Progress::Done;
                self.revisit(to);
            }
            Event::Cross { cell, from, to, .. } => {
                self.progress[from] = Progress::Done;
                self.progress[to] = Progress::Done;
                self.revisit(cell);
            }
            Event::OpenBorder { cell, .. } => self.revisit(cell),
        }
    }

    fn apply_next(&mut self) -> Option<(Event, Option<Change>)> {
        let event = *self.events.get(self.position)?;
        self.position += 1;
        self.follow(event);
        if self.is_finished() {
            self.head = None;
        }
        Some((event, self.building.apply(event)))
    }

    /// Applies the next event and returns it, until there are no more.
    pub fn step(&mut self) -> Option<Event> {
        self.apply_next().map(|(event, _)| event)
    }

    /// Applies events up to and including the next one that alters the maze, and tells how it did.
    /// Gives `None` once the maze is finished. A solver alters nothing.
    ///
    /// ```
    /// use std::collections::BTreeSet;
    ///
    /// use mazesmith::Recipe;
    /// use mazesmith::replay::{Change, Replay};
    ///
    /// let recipe = Recipe::default().with_size((30, 20)).with_rooms(5).with_loops(6);
    /// let mut replay = Replay::record(&recipe)?;
    /// let mut passages = BTreeSet::new();
    /// // A game would take one change a frame.
    /// while let Some(change) = replay.next_change() {
    ///     match change {
    ///         Change::Opened { from, to, .. } => passages.extend([(from, to), (to, from)]),
    ///         Change::Closed { from, to, .. } => {
    ///             passages.remove(&(from, to));
    ///             passages.remove(&(to, from));
    ///         }
    ///         _ => {}
    ///     }
    /// }
    /// let maze = recipe.generate()?;
    /// let exits = |cell| maze.exits(cell).into_iter().map(move |next| (cell, next));
    /// assert_eq!(passages, (0..maze.cell_count()).flat_map(exits).collect());
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    pub fn next_change(&mut self) -> Option<Change> {
        std::iter::from_fn(|| self.apply_next()).find_map(|(_, change)| change)
    }

    /// Applies events up to and including the next one that [moves the head](Event::is_move).
    pub fn advance(&mut self) {
        while self.step().is_some_and(|event| !event.is_move()) {}
    }

    /// Goes to the state after `position` events, forwards or backwards.
    pub fn seek(&mut self, position: usize) {
        if position < self.position {
            self.rewind();
        }
        while self.position < position && self.step().is_some() {}
    }

    /// Every event, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// How many events have been applied.
    pub fn position(&self) -> usize {
        self.position
    }

    /// Whether every event has been applied.
    pub fn is_finished(&self) -> bool {
        self.position == self.events.len()
    }

    /// The maze as built by the events so far. After the last event, it is the finished maze. Its
    /// ends are in place from the start, but have no opening until [`Event::OpenBorder`]. Its
    /// [`recipe`](Maze::recipe) and its [`rooms`](Maze::rooms) are those of the finished maze.
    pub fn maze(&self) -> &Maze {
        &self.building.maze
    }

    /// How far the algorithm has got with a cell.
    pub fn progress(&self, cell: usize) -> Progress {
        self.progress[cell]
    }

    /// The algorithm's current cell.
    pub fn head(&self) -> Option<usize> {
        self.head
    }

    /// A depth-first carver's stack or Wilson's walk, from the first cell to the head.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    /// Whether the last event went back along the trail.
    pub fn is_backtracking(&self) -> bool {
        matches!(self.events[..self.position].last(), Some(Event::Backtrack { .. }))
    }
}
