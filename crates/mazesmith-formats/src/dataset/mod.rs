//! Solved mazes with distinct layouts, as arrays for research.

mod episodes;
pub(crate) mod images;
mod labels;
mod lines;
mod npz;
mod options;
mod own;
mod rows;
mod score;
mod selection;
mod symmetry;

use std::ops::{Range, RangeInclusive};

use mazesmith::options::Mention;
use mazesmith::{Algorithm, Digest, Maze, Recipe};
use serde_json::json;

use self::own::Own;
use self::rows::is_planar;
use crate::codec::json::recipe_object;
use crate::draw::style::Style;
use crate::support::error::{Error, Result, refuse};

#[doc(hidden)]
pub use self::episodes::{Episodes, Outcome};
pub use self::images::{drawn_image, palette, tile_image};
pub use self::labels::labels;
pub(crate) use self::npz::Seekable;
pub use self::rows::{Array, Rows, connections};
pub use self::score::score;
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
/// However few mazes pass, a task sifts at most this many indexes: some milliseconds' work.
const MOST_SIFTED: u64 = 1 << 12;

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
    has_labels: bool,
    has_rgb: bool,
    /// The pixels along the side of each drawn image.
    image_side: Option<u32>,
    style: Style,
    /// The options of the style as they were typed, for the description.
    looks: Vec<(&'static str, String)>,
    /// Whether rotations and reflections of a layout count as that layout.
    is_symmetric: bool,
    is_compressed: bool,
    own: Option<Own>,
}

// The release promised these. A maze lacks them, but a dataset only ever reads its own.
impl std::panic::UnwindSafe for Dataset {}
impl std::panic::RefUnwindSafe for Dataset {}

/// A maze that has passed the filters.
struct Found {
    candidate: Candidate,
    maze: Maze,
    digest: Digest,
    /// The digest that decides its part.
    canonical: Digest,
    /// Empty if nothing has needed it.
    route: Vec<usize>,
    score: f64,
}

/// What a task has made of its mazes, and the row and the part of each that is kept.
type Made<T> = (T, Vec<(usize, usize)>);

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
            has_labels: false,
            has_rgb: false,
            image_side: None,
            style: Style::default(),
            looks: Vec::new(),
            is_symmetric: false,
            is_compressed: false,
            own: None,
        }
    }

    /// Each part's name and exact count: `all`, or with a split `train`, `validation` and `test`.
    pub fn parts(&self) -> Vec<(&'static str, u64)> {
        let Some(weights) = self.split else { return vec![("all", self.count)] };
        if let Some(counts) = self.own.as_ref().and_then(|own| own.counts) {
            return selection::PART_NAMES.into_iter().zip(counts).collect();
        }
        let weights = weights.map(|weight| u128::from(options::whole_weight(weight)));
        let total = weights.iter().sum::<u128>().max(1);
        // Rounding the running totals, and not each part, makes the parts add up.
        let up_to = |parts: usize| {
            let weight: u128 = weights[..parts].iter().sum();
            ((weight * u128::from(self.count) + total / 2) / total) as u64
        };
        let names = selection::PART_NAMES.into_iter().enumerate();
        names.map(|(part, name)| (name, up_to(part + 1) - up_to(part))).collect()
    }

    /// The recipe and the dataset's own options, as JSON.
    pub fn describe(&self) -> String {
        let counts: serde_json::Map<_, _> =
            self.parts().into_iter().map(|(name, count)| (name.into(), count.into())).collect();
        let mut fields = json!({
            "version": VERSION,
            "recipe": self.own.is_none().then(|| recipe_object(&self.recipe)),
            "counts": counts,
            "min_length": Some(self.lengths.start()).filter(|&&least| least > 0),
            "max_length": Some(self.lengths.end()).filter(|&&most| most < usize::MAX),
            "min_difficulty": Some(self.scores.start()).filter(|&&least| least > 0.0),
            "max_difficulty": Some(self.scores.end()).filter(|&&most| most < f64::MAX),
            "pictures": self.has_pictures,
        });
        // What the first release lacked is named only where it is used, so that its folders match.
        let switches =
            [("labels", self.has_labels), ("rgb", self.has_rgb), ("symmetry", self.is_symmetric)];
        for (name, _) in switches.into_iter().filter(|&(_, is_on)| is_on) {
            fields[name] = true.into();
        }
        if let Some(side) = self.image_side {
            fields["images"] = side.into();
        }
        for (name, value) in &self.looks {
            fields["style"][name] = value.as_str().into();
        }
        fields.to_string()
    }

    /// A maze of the dataset's kind. Refuses a dataset that cannot be made.
    pub fn sample(&self) -> Result<Maze> {
        self.check_values()?;
        self.recipe.check()?;
        if self.recipe.places() > MOST_CELLS {
            return Err(Error::too_large(format!(
                "a dataset's mazes have at most {MOST_CELLS} cells, and {} is more",
                self.recipe.size()
            )));
        }
        if self.lengths.is_empty() || self.scores.is_empty() {
            refuse!("a filter's least is above its most, so no maze can pass");
        }
        if self.own.as_ref().is_some_and(|own| own.mazes.is_empty()) {
            refuse!("there are no mazes to make a dataset of");
        }
        let sample = match &self.own {
            Some(own) => own.mazes[0].clone(),
            // One maze may miss its level where others do not.
            None => self.generate(0).or_else(|_| self.generate(1)).or_else(|_| self.generate(2))?,
        };
        let mazes = self.own.as_ref().map_or(std::slice::from_ref(&sample), |own| &own.mazes);
        let of_squares = [
            ("pictures", self.has_pictures),
            ("rgb", self.has_rgb),
            ("symmetry", self.is_symmetric),
        ];
        if let Some((option, _)) = of_squares.into_iter().find(|&(_, is_on)| is_on)
            && !mazes.iter().all(is_planar)
        {
            let [option, images] = [option, "images"].map(Mention::of);
            refuse!(
                "{option} needs square cells on one floor, with no wrap or weave; {images} draws \
                 any grid"
            );
        }
        Ok(sample)
    }

    fn generate(&self, index: u64) -> mazesmith::Result<Maze> {
        self.recipe.clone().with_index(index).generate()
    }

    fn filters_lengths(&self) -> bool {
        self.lengths != (0..=usize::MAX)
    }

    fn filters_scores(&self) -> bool {
        self.scores != (0.0..=f64::MAX)
    }

    /// Whether a maze's length is known long before the maze is.
    fn has_quick_lengths(&self) -> bool {
        self.own.is_none() && self.recipe.quick_lengths().is_some()
    }

    /// Leaves out the indexes whose mazes are quickly seen to be too short or too long. What is
    /// left is then sure to have the right length.
    fn sift(&self, indexes: impl IntoIterator<Item = u64>) -> impl Iterator<Item = u64> {
        let is_sifted = self.own.is_none() && self.filters_lengths();
        let mut length_at = is_sifted.then(|| self.recipe.quick_lengths()).flatten();
        indexes.into_iter().filter(move |&index| match &mut length_at {
            Some(length_at) => {
                length_at(index).is_some_and(|length| self.lengths.contains(&length))
            }
            None => true,
        })
    }

    /// The maze at a [sifted](Self::sift) index, if it passes the filters and its part is wanted.
    /// Unless it `is_rated`, its route and its score are found only if a filter needs them.
    fn examine(&self, index: u64, is_wanted: [bool; 3], is_rated: bool) -> Option<Found> {
        let maze = match &self.own {
            Some(own) => own.mazes.get(usize::try_from(index).ok()?)?.clone(),
            None => self.generate(index).ok()?,
        };
        let digest = maze.digest();
        let canonical = if self.is_symmetric { symmetry::canonical_digest(&maze) } else { digest };
        let candidate = Candidate::new(index, canonical, self.split.is_some());
        if !is_wanted[candidate.part()] {
            return None;
        }
        let mut found = Found { candidate, maze, digest, canonical, route: Vec::new(), score: 0.0 };
        let is_scattered = self.own.is_none() && self.recipe.algorithm() == Algorithm::Scatter;
        let is_sure = is_scattered && (!self.filters_lengths() || self.has_quick_lengths());
        if is_sure && !is_rated && !self.filters_scores() {
            return Some(found);
        }
        let (route, difficulty) = found.maze.solve_and_rate()?;
        found.route = route;
        found.score = difficulty.score();
        let passes =
            self.lengths.contains(&found.route.len()) && self.scores.contains(&found.score);
        passes.then_some(found)
    }

    /// The mazes with these indexes that pass the filters, added to `rows`. Repeats are not
    /// removed.
    #[doc(hidden)]
    pub fn scan(&self, indexes: impl IntoIterator<Item = u64>, rows: &mut Rows) -> Vec<Candidate> {
        let add = |index| {
            let found = self.examine(index, [true; 3], true)?;
            rows.push(&found, self).ok().map(|()| found.candidate)
        };
        self.sift(indexes).filter_map(add).collect()
    }

    /// The same mazes, with no rows made of them.
    #[doc(hidden)]
    pub fn candidates(&self, indexes: Range<u64>) -> Vec<Candidate> {
        let examine = |index| Some(self.examine(index, [true; 3], false)?.candidate);
        self.sift(indexes).filter_map(examine).collect()
    }

    /// Tries the next indexes on several threads. Each task `start`s with room for about so many
    /// mazes, and `add`s each that passes.
    fn round<T: Send>(
        &self,
        selection: &mut Selection,
        is_rated: bool,
        start: impl Fn(usize) -> T + Sync,
        add: impl Fn(&mut T, &Found) -> Result<()> + Sync,
    ) -> Result<Vec<Made<T>>> {
        let next = selection.tried();
        let room = (CELLS_PER_TASK / self.cost()).max(1);
        let tries_for_each = if self.has_quick_lengths() { selection.tries_for_each() } else { 1 };
        let group = (room * tries_for_each).min(MOST_SIFTED.max(room));
        let tasks_at_once = if self.cost() > HUGE { 2 } else { TASKS_PER_ROUND };
        // When few candidates pass, rounds grow with the tries so far, and do not dwindle.
        let end = next + selection.missing().max(next / 4).min(group * tasks_at_once);
        let tasks: Vec<Range<u64>> = (next..end)
            .step_by(group as usize)
            .map(|first| first..end.min(first + group))
            .collect();

        let is_wanted = selection.wanted();
        let scan = |task: &Range<u64>| -> Result<_> {
            let mut made = start(room as usize);
            let mut candidates = Vec::new();
            let examine = |index| self.examine(index, is_wanted, is_rated);
            for found in self.sift(task.clone()).filter_map(examine) {
                add(&mut made, &found)?;
                candidates.push(found.candidate);
            }
            Ok((made, candidates))
        };
        let mut results = Vec::new();
        for task in mazesmith::map_in_parallel(&tasks, scan) {
            let (made, candidates) = task?;
            // With nothing between them, the look-ups wait for memory side by side.
            let mut kept = Vec::with_capacity(candidates.len());
            for (row, &candidate) in candidates.iter().enumerate() {
                kept.extend(selection.offer(candidate)?.then(|| (row, candidate.part())));
            }
            results.push((made, kept));
        }
        selection.finish_round(end)?;
        Ok(results)
    }

    /// Fills `parts`, and calls `after_round` with them and the number of rows added.
    fn run(
        &self,
        parts: &mut [Rows],
        after_round: &mut dyn FnMut(&mut [Rows], usize) -> Result<()>,
    ) -> Result<()> {
        let mut selection = Selection::new(self)?;
        let empty = parts[0].clone();
        while selection.missing() > 0 {
            let missing = selection.missing();
            let add = |rows: &mut Rows, found: &Found| rows.push(found, self);
            for (rows, kept) in
                self.round(&mut selection, true, |room| empty.with_room(room), add)?
            {
                kept.into_iter().for_each(|(row, part)| parts[part].push_from(&rows, row));
            }
            after_round(parts, (missing - selection.missing()) as usize)?;
        }
        Ok(())
    }

    /// The work of finding one maze, in cells.
    fn search_cost(&self) -> u64 {
        let tries = if self.recipe.has("difficulty") { TRIES_FOR_A_LEVEL } else { 1 };
        let places = match self.own.as_ref().and_then(|own| own.mazes.first()) {
            Some(maze) => maze.cell_count() as u64,
            None => self.recipe.places(),
        };
        places.max(LEAST_COST) * tries
    }

    /// The same, with its image.
    fn cost(&self) -> u64 {
        const PIXELS_PER_CELL: u64 = 4;
        let pixels = self.image_side.map_or(0, |side| u64::from(side).pow(2));
        self.search_cost() + pixels / PIXELS_PER_CELL
    }

    /// How many tries may find nothing new before the search is given up: a few seconds' work.
    fn patience(&self) -> u64 {
        const CELLS_TO_TRY: u64 = 20_000_000;
        const INDEXES_TO_SIFT: u64 = 3_000_000;
        match &self.own {
            Some(own) => own.mazes.len() as u64,
            None if self.filters_lengths() && self.has_quick_lengths() => INDEXES_TO_SIFT,
            None => (CELLS_TO_TRY / self.search_cost()).clamp(200, 200_000),
        }
    }

    /// No rows yet, in this dataset's shapes.
    #[doc(hidden)]
    pub fn no_rows(&self) -> Result<Rows> {
        let sample = self.sample()?;
        if let Some(own) = &self.own {
            own::check_alike(&own.mazes)?;
        }
        if let Some(side) = self.image_side {
            drawn_image(&sample, &[], &self.style, side)?;
        }
        Ok(Rows::new(&sample, self))
    }

    /// The whole dataset in memory, in the order of [`parts`](Self::parts).
    pub fn collect(&self, progress: Progress) -> Result<Vec<Rows>> {
        let empty = self.no_rows()?;
        let bytes = empty.bytes_per_row(self.sample()?.cell_count());
        let job = || format!("holding {} mazes, and not writing them to a file,", self.count);
        mazesmith::ensure_memory(self.count.saturating_mul(2 * bytes), job)?;
        let mut parts: Vec<_> =
            self.parts().into_iter().map(|(_, count)| empty.with_room(count as usize)).collect();
        self.run(&mut parts, &mut |_, added| Ok(progress(added)?))?;
        Ok(parts)
    }
}
