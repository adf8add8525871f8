//! What a comparison's figures show, in words.

use super::{Comparison, Estimate};
use crate::measure::Metric;
use crate::recipe::Algorithm;

/// The metrics in a verdict. Each has the words for the algorithm with the highest value, and the
/// name to use if there is no clear difference.
const FINDINGS: [(Metric, &str, &str); 7] = [
    (Metric::WallIslands, "breaks its walls into more islands", "wall islands"),
    (Metric::DeadEnds, "has more dead ends", "dead ends"),
    (Metric::Straightness, "has straighter corridors", "straightness"),
    (Metric::SolutionLength, "has a longer solution", "solution length"),
    (Metric::Difficulty, "is harder for the simulated solver", "difficulty"),
    (Metric::Time, "is slower", "time"),
    (Metric::Memory, "needs more memory", "memory"),
];

/// Caches and other programs can change a median time by several percent for a whole comparison.
/// More runs do not average that away, so a smaller ratio of times counts as no difference.
const LEAST_TIME_RATIO: f64 = 1.2;

type Entry = (Algorithm, Estimate);

/// The highest entry and the lowest, if the difference is significant and their ratio is at least
/// `least_ratio`.
fn clear_extremes(entries: &[Entry], least_ratio: f64) -> Option<(Entry, Entry)> {
    let by_value = |one: &&Entry, other: &&Entry| one.1.value().total_cmp(&other.1.value());
    let highest = entries.iter().max_by(by_value)?;
    let lowest = entries.iter().min_by(by_value)?;
    let exceeds = |high: &Entry, low: &Entry| high.1.value() > least_ratio * low.1.value();
    // Among entries that are about equal, name the first, so that noise does not choose the name.
    let first_high = entries.iter().find(|entry| !exceeds(highest, entry))?;
    let first_low = entries.iter().find(|entry| !exceeds(entry, lowest))?;
    let pairs = [(*first_high, *first_low), (*highest, *lowest)];
    pairs.into_iter().find(|(high, low)| high.1.is_above(low.1) && exceeds(high, low))
}

impl Comparison {
    /// A few sentences on how the algorithms differ. A difference is claimed only where the 95%
    /// intervals do not overlap. One algorithm is called slower only if it also takes over 20%
    /// longer.
    pub fn verdict(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut ties = Vec::new();
        for (metric, claim, subject) in FINDINGS {
            let entries: Vec<Entry> = (self.contenders().iter())
                .filter_map(|contender| Some((contender.algorithm(), contender.get(metric)?)))
                .collect();
            if entries.len() < 2 {
                continue;
            }
            let least_ratio = if metric == Metric::Time { LEAST_TIME_RATIO } else { 1.0 };
            let Some(((highest, high), (lowest, low))) = clear_extremes(&entries, least_ratio)
            else {
                ties.push(subject);
                continue;
            };
            let figures = if low.value() > 0.0 {
                format!("by a factor of {:.2}", high.value() / low.value())
            } else {
                format!("{} against none", metric.format(high.value()))
            };
            sentences.push(format!("{highest} {claim} than {lowest}, {figures}."));
        }
        if !ties.is_empty() {
            sentences.push(format!("These runs show no clear difference in {}.", ties.join(", ")));
        }
        sentences
    }
}
