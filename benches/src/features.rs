//! What a feature costs: the CPU time of `generate` with it and without it.

use crate::measure::best_of;
use crate::{TURNS, races};

/// The flags that both runs have, those of the feature, and those that it is compared with.
const FEATURES: [[&str; 3]; 5] = [
    ["--size 40 --count 500 -f pbm", "-a route-first", "-a lattice"],
    ["--size 100 -f svg", "--walls paths", "--walls curved"],
    ["--grid hex --size 300 -f png", "--walls paths", "--walls curved"],
    ["--size 100 --count 50 --solution -f json", "--locks 8 --collect 8", "--locks 0 --collect 0"],
    ["--size 100", "-f glb", "-f stl"],
];

pub fn print() {
    println!("\n| `generate` with | feature | CPU ms | compared with | times as long |");
    println!("|---|---|--:|---|--:|");
    for [shared, feature, plain] in FEATURES {
        let runs =
            [feature, plain].map(|own| races::generate(&format!("--threads 1 {shared} {own}")));
        let [with, without] = best_of(TURNS, runs.each_ref()).map(|best| best.cpu_seconds * 1e3);
        println!("| `{shared}` | `{feature}` | {with:.0} | `{plain}` | {:.1} |", with / without);
    }
}
