//! Making many things on several threads, and taking them in order.

use std::ops::Range;

use anyhow::{Context, Result};
use rayon::prelude::*;

/// The `--threads` flag.
#[derive(clap::Args, Clone, Copy)]
pub struct Threads {
    /// Use this many threads; the output never depends on it [default: one a core]
    #[arg(id = "threads", long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    count: Option<u16>,
}

impl Threads {
    pub fn count(self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        self.count.map_or_else(cores, usize::from)
    }

    /// Makes parallel work use these threads, of which the calling thread is one.
    pub fn start(self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.count()).use_current_thread();
        pool.build_global().context("cannot start the threads; choose fewer with --threads")
    }
}

/// Cuts `0..count` into ranges of `group`, calls `make` on `at_once` of them in parallel, and hands
/// the results to `take` in order.
pub fn in_order<T: Send>(
    count: u64,
    group: u64,
    at_once: usize,
    make: impl Fn(Range<u64>) -> Result<T> + Sync,
    mut take: impl FnMut(Range<u64>, T) -> Result<()>,
) -> Result<()> {
    let range = |first: u64| first..count.min(first.saturating_add(group));
    let mut ranges = (0..count.div_ceil(group)).map(|number| range(number * group));
    loop {
        let round: Vec<_> = ranges.by_ref().take(at_once).collect();
        if round.is_empty() {
            return Ok(());
        }
        let results: Vec<_> = round.par_iter().cloned().map(&make).collect();
        round.into_iter().zip(results).try_for_each(|(range, result)| take(range, result?))?;
    }
}
