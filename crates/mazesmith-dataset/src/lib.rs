//! Solved mazes with distinct layouts, as arrays for research.

mod builders;
mod episodes;
mod given;
pub mod images;
mod labels;
mod layout;
mod lines;
mod npz;
pub mod options;
mod rows;
mod score;
mod search;
mod selection;
pub mod stored;
mod symmetry;

use std::ops::RangeInclusive;

use mazesmith::options::Opt;
use mazesmith::{Error, Maze, Recipe, Result, message, refuse};
use mazesmith_codecs::codec::json::recipe_object;
use mazesmith_draw::style::Style;
use serde_json::json;

use self::given::GivenMazes;
use self::rows::is_planar;
use self::search::AcceptedMaze;
use crate::options::{IMAGES, LABELS, PICTURES, RGB, SYMMETRY};

#[doc(hidden)]
pub use self::episodes::{Episodes, Limits, Outcome};
pub use self::images::{drawn_image, palette, tile_image};
pub use self::labels::labels;
pub use self::npz::Seekable;
pub use self::rows::{Array, Rows, connections};
pub use self::score::score;
#[doc(hidden)]
pub use self::selection::{Candidate, Selection};

const VERSION: u32 = 1;

/// A round holds several mazes at once, with their arrays.
const MOST_CELLS: u64 = 20_000_000;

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
    looks: Vec<(Opt, String)>,
    /// Whether rotations and reflections of a layout count as that layout.
    is_symmetric: bool,
    is_compressed: bool,
    given: Option<GivenMazes>,
}

/// Is called with the number of mazes that each round has added. An error stops the work.
pub type Progress<'a> = &'a mut dyn FnMut(usize) -> std::io::Result<()>;

#[warn(clippy::missing_errors_doc)]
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
            given: None,
        }
    }

    /// Each part's name and exact count: `all`, or with a split `train`, `validation` and `test`.
    /// A part that would have no mazes is left out, because other programs refuse an empty file.
    pub fn parts(&self) -> Vec<(&'static str, u64)> {
        self.counts().into_iter().filter(|&(_, count)| count > 0).collect()
    }

    /// The parts that a split leaves out, each with whether it was given a share.
    #[doc(hidden)]
    pub fn empty_parts(&self) -> Vec<(&'static str, bool)> {
        let parts = self.counts().into_iter().zip(self.split.into_iter().flatten());
        let empty = parts.filter(|&((_, count), _)| count == 0);
        empty.map(|((name, _), weight)| (name, weight > 0.0)).collect()
    }

    /// Like [`parts`](Self::parts), with the empty ones.
    fn counts(&self) -> Vec<(&'static str, u64)> {
        let Some(weights) = self.split else { return vec![("all", self.count)] };
        if let Some(counts) = self.given.as_ref().and_then(|given| given.counts) {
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
            self.counts().into_iter().map(|(name, count)| (name.into(), count.into())).collect();
        let mut fields = json!({
            "version": VERSION,
            "recipe": self.given.is_none().then(|| recipe_object(&self.recipe)),
            "counts": counts,
            "min_length": Some(self.lengths.start()).filter(|&&least| least > 0),
            "max_length": Some(self.lengths.end()).filter(|&&most| most < usize::MAX),
            "min_difficulty": Some(self.scores.start()).filter(|&&least| least > 0.0),
            "max_difficulty": Some(self.scores.end()).filter(|&&most| most < f64::MAX),
            PICTURES.name: self.has_pictures,
        });
        // These keys appear only when they are on, so that the description still matches stored
        // datasets that do not have them.
        let switches =
            [(LABELS, self.has_labels), (RGB, self.has_rgb), (SYMMETRY, self.is_symmetric)];
        for (option, _) in switches.into_iter().filter(|&(_, is_on)| is_on) {
            fields[option.name] = true.into();
        }
        if let Some(side) = self.image_side {
            fields[IMAGES.name] = side.into();
        }
        for (option, value) in &self.looks {
            fields["style"][option.name] = value.as_str().into();
        }
        fields.to_string()
    }

    /// A maze of the dataset's kind. Refuses a dataset that cannot be made.
    ///
    /// # Errors
    ///
    /// Those of [`Recipe::generate`], and:
    ///
    /// - `ErrorKind::Invalid` if a value is out of its range, there are no mazes, they have rules,
    ///   or an array does not suit their grid.
    /// - `ErrorKind::TooLarge` if a maze has too many cells for a dataset.
    pub fn sample(&self) -> Result<Maze> {
        self.check_values()?;
        self.recipe.check()?;
        if self.recipe.places() > MOST_CELLS {
            return Err(Error::too_large(message!(
                "a dataset's mazes have at most {MOST_CELLS} cells, and {} is more",
                self.recipe.size()
            )));
        }
        if self.lengths.is_empty() || self.scores.is_empty() {
            refuse!("a filter's minimum is above its maximum, so no maze can pass");
        }
        if self.given.as_ref().is_some_and(|given| given.mazes.is_empty()) {
            refuse!("there are no mazes to make a dataset of");
        }
        let sample = match &self.given {
            Some(given) => given.mazes[0].clone(),
            // One maze may miss its level where others do not.
            None => self.generate(0).or_else(|_| self.generate(1)).or_else(|_| self.generate(2))?,
        };
        let mazes = self.given.as_ref().map_or(std::slice::from_ref(&sample), |given| &given.mazes);
        if let Some(index) = mazes.iter().position(|maze| !maze.rules().is_empty()) {
            refuse!(
                "a dataset cannot hold locks, items, one-way passages or questions, and maze \
                 {index} has some; json and graph files can hold a batch of such mazes"
            );
        }
        let of_squares =
            [(PICTURES, self.has_pictures), (RGB, self.has_rgb), (SYMMETRY, self.is_symmetric)];
        if let Some((option, _)) = of_squares.into_iter().find(|&(_, is_on)| is_on)
            && !mazes.iter().all(is_planar)
        {
            refuse!(
                "{option} needs square cells on one floor, with no wrap or weave; {IMAGES} draws \
                 any grid"
            );
        }
        Ok(sample)
    }

    fn generate(&self, index: u64) -> mazesmith::Result<Maze> {
        self.recipe.clone().with_index(index).generate()
    }

    /// No rows yet, in this dataset's shapes.
    #[doc(hidden)]
    pub fn no_rows(&self) -> Result<Rows> {
        let sample = self.sample()?;
        if let Some(given) = &self.given {
            given::check_alike(&given.mazes)?;
        }
        if let Some(side) = self.image_side {
            drawn_image(&sample, &[], &self.style, side)?;
        }
        Ok(Rows::new(&sample, self))
    }

    /// The whole dataset in memory, in the order of [`parts`](Self::parts).
    ///
    /// # Errors
    ///
    /// Those of [`sample`](Self::sample), and:
    ///
    /// - `ErrorKind::Invalid` if too few distinct mazes pass the filters.
    /// - `ErrorKind::TooLarge` if the rows would not fit in memory.
    /// - `ErrorKind::Io` if `progress` returns an error.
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
