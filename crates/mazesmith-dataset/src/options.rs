//! A dataset's options: their declarations, their parsers and their limits.

use mazesmith::options::{Given, JobKind, Kind, Opt, Section, Table};
use mazesmith::{Error, Result, message, refuse};

use super::Dataset;
use super::images::LARGEST_IMAGE;

/// Telling more mazes than this apart would take over 30 GB.
const MOST_MAZES: u64 = 1_000_000_000;
const SCORE: &str = "a score of 0 or more";

/// A split's weight in millionths, so that the parts are counted exactly.
pub(crate) fn whole_weight(weight: f64) -> u64 {
    (weight.min(MOST_MAZES as f64) * 1e6).round() as u64
}

/// A weight may be as large as a count, since people write a split as its counts.
fn is_split(weights: [f64; 3]) -> bool {
    weights.iter().all(|weight| (0.0..=MOST_MAZES as f64).contains(weight))
        && weights.into_iter().any(|weight| whole_weight(weight) > 0)
}

fn parse_split(text: &str) -> Result<[f64; 3]> {
    let weight = |part: &str| part.trim().trim_end_matches('%').parse().ok();
    let weights: Option<Vec<f64>> = text.split(['/', ',', ':']).map(weight).collect();
    let weights = match weights.as_deref() {
        Some(&[train, test]) => Some([train, 0.0, test]),
        Some(&[train, validation, test]) => Some([train, validation, test]),
        _ => None,
    };
    weights.filter(|&weights| is_split(weights)).ok_or_else(|| not_a_split(text))
}

fn not_a_split(text: &str) -> Error {
    Error::invalid(message!(
        "'{text}' is not a split; write TRAIN/VALIDATION/TEST or TRAIN/TEST, as in 80/10/10"
    ))
}

fn length(given: Given) -> Result<usize> {
    given.number("a whole number")
}

const JOBS: &[JobKind] = &[JobKind::Dataset];

mazesmith::declare_options! {
    const ROWS: [Row<Dataset>];

    COUNT = Opt::new("count", Kind::Whole)
        .label(Section::Dataset, "Mazes")
        .help("The number of mazes")
        .default("1000")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |dataset, given| {
            dataset.with_count(given.number(format_args!("from 1 to {MOST_MAZES}"))?).checked()
        };

    SPLIT = Opt::new("split", Kind::Shares)
        .label(Section::Dataset, "Split")
        .value("80/10/10")
        .help("The shares of train, validation and test; a layout is in only one")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |dataset, given| {
            let [train, validation, test] = parse_split(given.text)?;
            Ok(dataset.with_split(train, validation, test))
        };

    MIN_LENGTH = Opt::new("min-length", Kind::Whole)
        .label(Section::Dataset, "Shortest solution")
        .help("Keep mazes whose solution has at least this many cells")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_min_length(length(given)?));

    MAX_LENGTH = Opt::new("max-length", Kind::Whole)
        .label(Section::Dataset, "Longest solution")
        .help("Keep mazes whose solution has at most this many cells")
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_max_length(length(given)?));

    MIN_DIFFICULTY = Opt::new("min-difficulty", Kind::Number)
        .label(Section::Dataset, "Lowest score")
        .value("SCORE")
        .help("Keep mazes whose difficulty score is at least this")
        .jobs(JOBS),
        set: |dataset, given| dataset.with_min_difficulty(given.number(SCORE)?).checked();

    MAX_DIFFICULTY = Opt::new("max-difficulty", Kind::Number)
        .label(Section::Dataset, "Highest score")
        .value("SCORE")
        .help("Keep mazes whose difficulty score is at most this")
        .jobs(JOBS),
        set: |dataset, given| dataset.with_max_difficulty(given.number(SCORE)?).checked();

    PICTURES = Opt::new("pictures", Kind::Switch)
        .label(Section::Dataset, "Pictures")
        .help("Add each maze's tile picture, with 1 for wall")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_pictures(given.switch()?));

    LABELS = Opt::new("labels", Kind::Switch)
        .label(Section::Dataset, "Labels")
        .help("Add each cell's distance to the goal, and the best move from it")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_labels(given.switch()?));

    RGB = Opt::new("rgb", Kind::Switch)
        .label(Section::Dataset, "RGB")
        .help("Add each maze's tile picture in colour, with its ends marked")
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_rgb(given.switch()?));

    IMAGES = Opt::new("images", Kind::Whole)
        .label(Section::Dataset, "Images")
        .help("Add a drawing of each maze, on any grid, as NxN RGB pixels")
        .common_in(JOBS)
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_images(given.within(1..=LARGEST_IMAGE)?));

    SYMMETRY = Opt::new("symmetry", Kind::Switch)
        .label(Section::Dataset, "Symmetry")
        .help("Treat the rotations and reflections of a layout as the same layout")
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_symmetry(given.switch()?));

    COMPRESS = Opt::new("compress", Kind::Switch)
        .label(Section::Dataset, "Compress")
        .help("Make the files several times smaller, which takes longer")
        .jobs(JOBS),
        set: |dataset, given| Ok(dataset.with_compression(given.switch()?));
}

#[warn(clippy::missing_errors_doc)]
impl Dataset {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self> = Table { subject: "dataset", rows: ROWS };

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there is no such option, or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Self::TABLE.set(self, name, value)
    }

    /// Refuses a value that is out of its range, whether a builder or a name gave it.
    pub(crate) fn check_values(&self) -> Result<()> {
        if !(1..=MOST_MAZES).contains(&self.count) {
            refuse!("{COUNT} must be from 1 to {MOST_MAZES}, not '{}'", self.count);
        }
        if let Some([train, validation, test]) = self.split.filter(|&split| !is_split(split)) {
            return Err(not_a_split(&format!("{train}/{validation}/{test}")));
        }
        let scores = [(MIN_DIFFICULTY, self.scores.start()), (MAX_DIFFICULTY, self.scores.end())];
        for (option, &score) in scores {
            if score < 0.0 || score.is_nan() {
                refuse!("{option} must be {SCORE}, not '{score}'");
            }
        }
        Ok(())
    }

    fn checked(self) -> Result<Self> {
        self.check_values()?;
        Ok(self)
    }
}
