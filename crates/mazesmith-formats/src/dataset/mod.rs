//! Solved mazes with distinct layouts, as arrays for research.

mod npz;
mod options;
mod rows;
mod selection;

use std::ops::{Range, RangeInclusive};

use mazesmith::{Maze, Recipe};
use serde_json::json;

use crate::codec::json::recipe_object;
use crate::support::error::{Error, Result, refuse};
use crate::support::mentions::{COUNT, FORMAT};

pub use self::rows::{Array, Rows, connections};
#[doc(hidden)]
pub use self::selection::{Candidate, Selection};

const VERSION: u32 = 1;

/// A round holds several mazes at once, with their arrays.
const MOST_CELLS: u64 = 20_000_000;
/// About how many cells make one thread's task, and how many tasks a round.
const CELLS_PER_TASK: u64 = 1 << 15;
const TASKS_PER_ROUND: u64 = 16;
/// Mazes with more cells than this are made only two at a time, to spare memory.
const HUGE: u64 = 100 * CELLS_PER_TASK;
/// However small a maze is, setting it up costs about as much as this many cells.
const LEAST_COST: u64 = 16;
/// About how many mazes are tried to reach a level.
const TRIES_FOR_A_LEVEL: u64 = 200;

/// What a dataset holds: the first mazes of a recipe's batch that pass its filters and repeat no
/// layout.
///
/// ```
/// use mazesmith_formats::dataset::Dataset;
///
/// let recipe = mazesmith::Recipe::default().with_size(5);
/// let dataset = Dataset::new(recipe).with_count(10).with_split(80.0, 10.0, 10.0);
/// let parts = dataset.collect(&mut |_| Ok(()))?;
/// assert_eq!(parts.iter().map(|rows| rows.len()).collect::<Vec<_>>(), [8, 1, 1]);
/// # Ok::<(), mazesmith_formats::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Dataset {
    recipe: Recipe,
    count: u64,
    /// The weights of train, validation and test.
    split: Option<[f64; 3]>,
    lengths: RangeInclusive<usize>,
    scores: RangeInclusive<f64>,
    has_pictures: bool,
    is_compressed: bool,
}

/// Is told how many mazes each round has added, and can stop the work with an error.
pub type Progress<'a> = &'a mut dyn FnMut(usize) -> std::io::Result<()>;

impl Dataset {
    /// A thousand mazes, with no split or filter.
    pub fn new(recipe: Recipe) -> Self {
        Self {
            recipe: recipe.with_index(0),
            count: 1000,
            split: None,
            lengths: 0..=usize::MAX,
            scores: 0.0..=f64::MAX,
            has_pictures: false,
            is_compressed: false,
        }
    }

    /// Each part's name and exact count: `all`, or with a split `train`, `validation` and `test`.
    pub fn parts(&self) -> Vec<(&'static str, u64)> {
        let Some(weights) = self.split else { return vec![("all", self.count)] };
        let weights = weights.map(|weight| u128::from(options::whole_weight(weight)));
        let total = weights.iter().sum::<u128>().max(1);
        // Rounding the running totals, and not each part, makes the parts add up.
        let up_to = |parts: usize| {
            let weight: u128 = weights[..parts].iter().sum();
            ((weight * u128::from(self.count) + total / 2) / total) as u64
        };
        let names = ["train", "validation", "test"].into_iter().enumerate();
        names.map(|(part, name)| (name, up_to(part + 1) - up_to(part))).collect()
    }

    /// The recipe and the dataset's own options, as JSON.
    pub fn describe(&self) -> String {
        let counts: serde_json::Map<_, _> =
            self.parts().into_iter().map(|(name, count)| (name.into(), count.into())).collect();
        json!({
            "version": VERSION,
            "recipe": recipe_object(&self.recipe),
            "counts": counts,
            "min_length": Some(self.lengths.start()).filter(|&&least| least > 0),
            "max_length": Some(self.lengths.end()).filter(|&&most| most < usize::MAX),
            "min_difficulty": Some(self.scores.start()).filter(|&&least| least > 0.0),
            "max_difficulty": Some(self.scores.end()).filter(|&&most| most < f64::MAX),
            "pictures": self.has_pictures,
        })
        .to_string()
    }

    /// A maze of the dataset's kind. Refuses a dataset that cannot be made.
    pub fn sample(&self) -> Result<Maze> {
        self.check_values()?;
        self.recipe.check()?;
        if !self.recipe.has_picture() || self.recipe.has("wrap") {
            refuse!(
                "a dataset's arrays hold square cells on one floor, with no wrap or weave; for \
                 other grids use generate with {COUNT} and {}",
                FORMAT.with("graph")
            );
        }
        if self.recipe.places() > MOST_CELLS {
            return Err(Error::too_large(format!(
                "a dataset's mazes have at most {MOST_CELLS} cells, and {} is more",
                self.recipe.size()
            )));
        }
        if self.lengths.is_empty() || self.scores.is_empty() {
            refuse!("a filter's least is above its most, so no maze can pass");
        }
        // One maze may miss its level where others do not.
        Ok(self.maze(0).or_else(|_| self.maze(1)).or_else(|_| self.maze(2))?)
    }

    fn maze(&self, index: u64) -> mazesmith::Result<Maze> {
        self.recipe.clone().with_index(index).generate()
    }

    /// The mazes with these indexes that pass the filters, added to `rows`. Repeats are not
    /// removed.
    #[doc(hidden)]
    pub fn scan(&self, indexes: impl IntoIterator<Item = u64>, rows: &mut Rows) -> Vec<Candidate> {
        self.scan_parts(indexes, [true; 3], rows)
    }

    fn scan_parts(
        &self,
        indexes: impl IntoIterator<Item = u64>,
        is_wanted: [bool; 3],
        rows: &mut Rows,
    ) -> Vec<Candidate> {
        let add = |index| {
            let maze = self.maze(index).ok()?;
            let digest = maze.digest();
            let candidate = Candidate::new(index, digest, self.split.is_some());
            if !is_wanted[candidate.part()] {
                return None;
            }
            let (route, difficulty) = maze.solve_and_rate()?;
            let score = difficulty.score();
            if !self.lengths.contains(&route.len()) || !self.scores.contains(&score) {
                return None;
            }
            rows.push(&maze, index, digest, &route, score);
            Some(candidate)
        };
        indexes.into_iter().filter_map(add).collect()
    }

    /// Fills `parts`, and calls `after_round` with them and the number of rows added.
    fn run(
        &self,
        parts: &mut [Rows],
        after_round: &mut dyn FnMut(&mut [Rows], usize) -> Result<()>,
    ) -> Result<()> {
        let mut selection = Selection::new(self)?;
        let empty = parts[0].clone();
        let group = (CELLS_PER_TASK / self.cost()).max(1);
        let tasks_at_once = if self.cost() > HUGE { 2 } else { TASKS_PER_ROUND };
        let mut next = 0;
        while selection.missing() > 0 {
            let missing = selection.missing();
            let is_wanted = selection.wanted();
            // When few candidates pass, rounds grow with the tries so far, and do not dwindle.
            let end = next + missing.max(next / 4).min(group * tasks_at_once);
            let tasks: Vec<Range<u64>> = (next..end)
                .step_by(group as usize)
                .map(|first| first..end.min(first + group))
                .collect();

            let scan = |task: &Range<u64>| {
                let mut rows = empty.with_room(group as usize);
                let candidates = self.scan_parts(task.clone(), is_wanted, &mut rows);
                (candidates, rows)
            };
            for (candidates, rows) in mazesmith::map_in_parallel(&tasks, scan) {
                // With nothing between them, the look-ups wait for memory side by side.
                let offers = candidates.iter().map(|&one| selection.offer(one));
                let are_kept = offers.collect::<Result<Vec<_>>>()?;
                for row in (0..candidates.len()).filter(|&row| are_kept[row]) {
                    parts[candidates[row].part()].push_from(&rows, row);
                }
            }
            selection.reach(end)?;
            after_round(parts, (missing - selection.missing()) as usize)?;
            next = end;
        }
        Ok(())
    }

    /// The work of one maze, in cells.
    fn cost(&self) -> u64 {
        let tries = if self.recipe.has("difficulty") { TRIES_FOR_A_LEVEL } else { 1 };
        self.recipe.places().max(LEAST_COST) * tries
    }

    /// No rows yet, in this dataset's shapes.
    #[doc(hidden)]
    pub fn no_rows(&self) -> Result<Rows> {
        Ok(Rows::new(&self.sample()?, self.has_pictures))
    }

    /// The whole dataset in memory, in the order of [`parts`](Self::parts).
    pub fn collect(&self, progress: Progress) -> Result<Vec<Rows>> {
        let empty = self.no_rows()?;
        let job = || format!("holding {} mazes, and not writing them to a file,", self.count);
        mazesmith::ensure_memory(self.count.saturating_mul(2 * empty.bytes_per_row()), job)?;
        let mut parts: Vec<_> =
            self.parts().into_iter().map(|(_, count)| empty.with_room(count as usize)).collect();
        self.run(&mut parts, &mut |_, added| Ok(progress(added)?))?;
        Ok(parts)
    }
}
