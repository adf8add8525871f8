//! Watching an algorithm work: its real events, applied one at a time.

use crate::bits::Bits;
pub use crate::carve::{Event, Refusal};
use crate::grid::Topology;
use crate::maze::Layout;
use crate::{Error, Maze, Recipe, Result};

/// The most cells or tiles that can be replayed.
pub const MAX_CELLS: u64 = 1_100_000;

/// How far the algorithm has got with a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// Not reached yet.
    Untouched,
    /// On the trail, or otherwise still in play.
    Active,
    /// Finished with.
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
    finished: Maze,
    partial: Maze,
    progress: Vec<Progress>,
    head: Option<usize>,
    trail: Vec<usize>,
    backtracks: bool,
}

impl Replay {
    /// Runs the recipe's algorithm and records it. The replay stands before the first event.
    pub fn record(recipe: &Recipe) -> Result<Self> {
        recipe.check()?;
        let (width, height) = recipe.extent();
        if width * height > MAX_CELLS {
            return Err(Error::TooLarge(format!(
                "a {} maze is too large to animate; the limit is {MAX_CELLS} cells or tiles",
                recipe.size()
            )));
        }
        recipe.check_fits(10 * size_of::<Event>() as u64)?;
        let mut events = Vec::new();
        let finished = recipe.build(Some(&mut |event| events.push(event)))?;
        let mut replay = Self {
            events,
            position: 0,
            partial: finished.clone(),
            progress: vec![Progress::Untouched; finished.cell_count()],
            finished,
            head: None,
            trail: Vec::new(),
            backtracks: recipe.algorithm.backtracks(),
        };
        replay.rewind();
        Ok(replay)
    }

    fn rewind(&mut self) {
        self.partial.open = Bits::new(self.finished.open.len());
        self.progress.fill(Progress::Untouched);
        self.trail.clear();
        (self.position, self.head) = (0, None);
    }

    fn enter(&mut self, cell: usize) {
        if matches!(self.partial.layout, Layout::Tiles(_)) {
            self.partial.open.set(cell);
        }
        self.head = Some(cell);
        self.progress[cell] = if self.backtracks { Progress::Active } else { Progress::Done };
        if self.backtracks {
            self.trail.push(cell);
        }
    }

    /// Applies the next event and returns it, until there are no more.
    pub fn step(&mut self) -> Option<Event> {
        let event = *self.events.get(self.position)?;
        self.position += 1;
        match event {
            Event::Start { cell } => self.enter(cell),
            Event::Carve { from, side, to } => {
                match &self.partial.layout {
                    Layout::Square(grid) => self.partial.open.set(grid.edge(from, side)),
                    Layout::Tiles(_) => {}
                }
                self.enter(to);
            }
            Event::Refuse { from, .. } => self.head = Some(from),
            Event::Backtrack { from, to } => {
                self.progress[from] = Progress::Done;
                self.trail.pop();
                self.head = to;
            }
        }
        if self.is_finished() {
            self.head = None;
        }
        Some(event)
    }

    /// Applies events up to and including the next one that is not a refusal.
    pub fn advance(&mut self) {
        while matches!(self.step(), Some(Event::Refuse { .. })) {}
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

    /// The maze as carved so far; after the last event, the finished maze.
    pub fn maze(&self) -> &Maze {
        if self.is_finished() { &self.finished } else { &self.partial }
    }

    /// How far the algorithm has got with a cell.
    pub fn progress(&self, cell: usize) -> Progress {
        self.progress[cell]
    }

    /// The cell that the algorithm stands on.
    pub fn head(&self) -> Option<usize> {
        self.head
    }

    /// A depth-first carver's stack, from the first cell to the head.
    pub fn trail(&self) -> &[usize] {
        &self.trail
    }

    /// Whether the last event went back along the trail.
    pub fn is_backtracking(&self) -> bool {
        matches!(self.events[..self.position].last(), Some(Event::Backtrack { .. }))
    }
}
