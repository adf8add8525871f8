//! What a comparison's figures show, in words.

use super::{Comparison, Estimate};
use crate::measure::Metric;

/// The metrics that a verdict speaks of, each with the claim about the highest and a name for a
/// tie.
const FINDINGS: [(Metric, &str, &str); 7] = [
    (Metric::WallIslands, "breaks its walls into more islands", "wall islands"),
    (Metric::DeadEnds, "has more dead ends", "dead ends"),
    (Metric::Straightness, "has straighter corridors", "straightness"),
    (Metric::SolutionLength, "has a longer solution", "solution length"),
    (Metric::Difficulty, "is harder for the simulated solver", "difficulty"),
    (Metric::Time, "is slower", "time"),
    (Metric::Memory, "needs more memory", "memory"),
];

impl Comparison {
    /// A few sentences on how the algorithms differ. A difference is claimed only where the 95%
    /// intervals of the highest and the lowest do not overlap.
    pub fn verdict(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        let mut ties = Vec::new();
        for (metric, claim, subject) in FINDINGS {
            let mut ranked: Vec<(_, Estimate)> = (self.contenders().iter())
                .filter_map(|contender| Some((contender.algorithm(), contender.get(metric)?)))
                .collect();
            ranked.sort_by(|a, b| a.1.mean().total_cmp(&b.1.mean()));
            let [(lowest, low), .., (highest, high)] = ranked[..] else { continue };
            if !high.is_above(low) {
                ties.push(subject);
                continue;
            }
            let figures = if low.mean() > 0.0 {
                format!("by a factor of {:.2}", high.mean() / low.mean())
            } else {
                format!("{} against none", metric.format(high.mean()))
            };
            sentences.push(format!("{highest} {claim} than {lowest}, {figures}."));
        }
        if !ties.is_empty() {
            sentences.push(format!("These runs show no clear difference in {}.", ties.join(", ")));
        }
        sentences
    }
}
