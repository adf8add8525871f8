//! Algorithms side by side, over many runs.

mod median;
mod statistics;
mod verdict;

pub use median::Median;
pub use statistics::Estimate;

use crate::generate::carve::Event;
use crate::maze::{Maze, Unit};
use crate::measure::Metric;
use crate::recipe::{Algorithm, Recipe};
use crate::refuse;
use crate::support::error::Result;
use crate::support::memory::ensure_memory;
use crate::support::named::Named;

/// What making one maze cost, as far as the caller can tell. The library has no clock of its own.
#[derive(Debug, Clone, Copy, Default)]
#[non_exhaustive]
pub struct Cost {
    /// The time taken.
    pub time: Option<std::time::Duration>,
    /// The most heap memory held at once.
    pub bytes: Option<usize>,
}

/// One algorithm's results.
#[derive(Debug, Clone)]
pub struct Contender {
    algorithm: Algorithm,
    sample: Maze,
    estimates: Vec<Option<Estimate>>,
}

impl Contender {
    /// A metric's average and its margin as text, or a dash if the metric does not apply.
    pub fn figure(&self, metric: Metric) -> String {
        let Some(estimate) = self.get(metric) else { return "-".into() };
        let value = metric.format(estimate.value());
        match estimate.margin() {
            Some(margin) => format!("{value} ± {}", metric.format(margin)),
            None => value,
        }
    }

    /// The algorithm.
    pub fn algorithm(&self) -> Algorithm {
        self.algorithm
    }

    /// The first maze that was measured.
    pub fn sample(&self) -> &Maze {
        &self.sample
    }

    /// A metric's average, if it applies to the algorithm.
    pub fn get(&self, metric: Metric) -> Option<Estimate> {
        self.estimates[metric as usize]
    }
}

/// Algorithms measured on the same recipe.
///
/// ```
/// use mazesmith::measure::{Comparison, Metric};
/// use mazesmith::{Algorithm, Recipe};
///
/// let algorithms = [Algorithm::Block, Algorithm::Lattice];
/// let comparison = Comparison::run(&Recipe::default(), &algorithms, 20)?;
/// let islands = |at: usize| comparison.contenders()[at].get(Metric::WallIslands).unwrap();
/// assert!(islands(0).is_above(islands(1)));
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Comparison {
    recipe: Recipe,
    runs: u32,
    unit: Unit,
    contenders: Vec<Contender>,
}

impl Comparison {
    /// Besides the maze, measuring holds its tile picture, its searches and a trail.
    #[doc(hidden)]
    pub const BYTES_PER_CELL: u64 = 48;

    /// The most runs of each algorithm.
    pub const MAX_RUNS: u32 = 10_000_000;

    /// Measures mazes 0 to `runs - 1` of the recipe's batch with each algorithm.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if there is no algorithm, `runs` is below 2 or above
    ///   [`MAX_RUNS`](Self::MAX_RUNS), or the recipe does not suit an algorithm.
    /// - `ErrorKind::TooLarge` if the maze is beyond a limit, or would not fit in memory.
    pub fn run(recipe: &Recipe, algorithms: &[Algorithm], runs: u32) -> Result<Self> {
        Self::run_metered(recipe, algorithms, runs, |recipe| {
            Ok((recipe.generate()?, Cost::default()))
        })
    }

    /// Like [`run`](Self::run), but `generate` makes each maze and says what it cost.
    ///
    /// # Errors
    ///
    /// Those of [`run`](Self::run), and any that `generate` returns.
    pub fn run_metered<E: From<crate::support::error::Error>>(
        recipe: &Recipe,
        algorithms: &[Algorithm],
        runs: u32,
        mut generate: impl FnMut(&Recipe) -> Result<(Maze, Cost), E>,
    ) -> Result<Self, E> {
        check(recipe, algorithms, runs)?;
        let mut contenders = Vec::<Contender>::new();
        let mut unit = Unit::Tile;
        let mut times = vec![Vec::new(); algorithms.len()];
        // The algorithms take turns, so that a change in the machine's load affects all equally.
        for index in 0..runs {
            for (place, &algorithm) in algorithms.iter().enumerate() {
                let recipe = recipe.for_algorithm(algorithm).with_index(index.into());
                let (maze, cost) = generate(&recipe)?;
                let measures = maze.measure();
                unit = measures.unit();
                let steps_per_cell = if maze.unit() == unit { 1.0 } else { 2.0 };
                let milliseconds = cost.time.map(|time| time.as_secs_f64() * 1e3);
                times[place].extend(milliseconds);
                let extras = [
                    (Metric::DeepestBacktracking, deepest(&recipe)?.map(|d| d * steps_per_cell)),
                    (Metric::Time, milliseconds),
                    (Metric::Memory, cost.bytes.map(|bytes| bytes as f64)),
                ];
                if index == 0 {
                    let estimates = vec![None; Metric::ALL.len()];
                    contenders.push(Contender { algorithm, sample: maze, estimates });
                }
                let extras =
                    extras.into_iter().filter_map(|(metric, value)| Some((metric, value?)));
                for (metric, value) in measures.iter().chain(extras) {
                    contenders[place].estimates[metric as usize].get_or_insert_default().add(value);
                }
            }
        }
        for (contender, times) in contenders.iter_mut().zip(&mut times) {
            if let Some(estimate) = &mut contender.estimates[Metric::Time as usize] {
                estimate.median = Median::of(times);
            }
        }
        Ok(Self { recipe: recipe.clone(), runs, unit, contenders })
    }

    /// The recipe that the algorithms shared.
    pub fn recipe(&self) -> &Recipe {
        &self.recipe
    }

    /// How many mazes each algorithm made.
    pub fn runs(&self) -> u32 {
        self.runs
    }

    /// What places and steps were counted in.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// The results, in the order asked for.
    pub fn contenders(&self) -> &[Contender] {
        &self.contenders
    }

    /// The metrics that apply to at least one algorithm.
    pub fn metrics(&self) -> impl Iterator<Item = Metric> {
        let applies = |metric: &Metric| self.contenders.iter().any(|c| c.get(*metric).is_some());
        Metric::ALL.iter().copied().filter(applies)
    }
}

fn check(recipe: &Recipe, algorithms: &[Algorithm], runs: u32) -> Result<()> {
    if algorithms.is_empty() {
        refuse!("there is nothing to compare; name at least one algorithm");
    }
    if !(2..=Comparison::MAX_RUNS).contains(&runs) {
        refuse!("the number of runs must be from 2 to {}", Comparison::MAX_RUNS);
    }
    for &algorithm in algorithms {
        recipe.for_algorithm(algorithm).check_fits(Comparison::BYTES_PER_CELL)?;
    }
    // A median needs the time of every run.
    let bytes = u64::from(runs) * algorithms.len() as u64 * size_of::<f64>() as u64;
    ensure_memory(bytes, || format!("a comparison of {runs} runs"))
}

/// The most steps that a depth-first carver had on its trail.
fn deepest(recipe: &Recipe) -> Result<Option<f64>> {
    if !recipe.algorithm.backtracks() || recipe.reveal.is_some() || recipe.labyrinth {
        return Ok(None);
    }
    let mut depth = 0_u64;
    let mut deepest = 0;
    recipe.build(Some(&mut |event| {
        match event {
            Event::Carve { .. } => depth += 1,
            Event::Backtrack { to: Some(_), .. } => depth -= 1,
            _ => {}
        }
        deepest = deepest.max(depth);
    }))?;
    Ok(Some(deepest as f64))
}
