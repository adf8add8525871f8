//! Each algorithm makes each maze as often as it should.

use std::collections::HashMap;

use crate::common::*;

/// How often each 3x3 maze comes up, keyed by its 12 inner wall tiles in reading order.
fn census(algorithm: &str, runs: u64) -> HashMap<String, f64> {
    let (recipe, mut counts) = (recipe(&format!("algorithm={algorithm} size=3")), HashMap::new());
    for index in 0..runs {
        let picture = tiles(&recipe.clone().with_index(index).generate().unwrap());
        let walls =
            (1..6).flat_map(|y| (1..6).map(move |x| (x, y))).filter(|(x, y)| (x + y) % 2 == 1);
        let key = walls.map(|(x, y)| if picture[y][x] { '1' } else { '0' }).collect();
        *counts.entry(key).or_default() += 1.0;
    }
    counts
}

/// The statistic against one column of the exact table.
fn chi_square(counts: &HashMap<String, f64>, column: usize) -> f64 {
    let runs: f64 = counts.values().sum();
    let rows = include_str!("../data/depth-first-3x3.tsv").lines().skip(1);
    let term = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        let expected = runs * fields[column].parse::<f64>().unwrap();
        (counts[fields[0]] - expected).powi(2) / expected
    };
    rows.map(term).sum()
}

/// Passed by chance 999 times in 1000, at 87 degrees of freedom.
const LIMIT_87: f64 = 133.5;

#[test]
fn lattice_follows_its_exact_table_and_not_a_uniform_shuffles() {
    let counts = census("lattice", 60_000);
    assert_eq!(counts.len(), 88);
    assert!(chi_square(&counts, 1) < LIMIT_87);
    assert!(chi_square(&counts, 2) > 5.0 * LIMIT_87);
}

/// The shares of cells that are dead ends, straight corridors and turns.
fn texture(algorithm: &str) -> [f64; 3] {
    const RUNS: usize = 12;
    let mut shares = [0.0; 3];
    for seed in 0..RUNS {
        let maze = maze(&format!("algorithm={algorithm} size=100 seed={seed}"));
        for cell in 0..10_000 {
            let kind = match maze.exits(cell)[..] {
                [_] => 0,
                [before, after] if before + after == 2 * cell => 1,
                [_, _] => 2,
                _ => continue,
            };
            shares[kind] += 1e-4 / RUNS as f64;
        }
    }
    shares
}

fn assert_near(name: &str, measured: &[f64], expected: &[f64]) {
    let is_near = measured.iter().zip(expected).all(|(a, b)| (a - b).abs() < 0.005);
    assert!(is_near, "{name}: {measured:?}, expected {expected:?}");
}

#[test]
fn lattice_turns_as_often_as_in_independent_simulations() {
    assert_near("lattice", &texture("lattice"), &[0.099, 0.275, 0.529]);
}
