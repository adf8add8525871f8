//! Each algorithm makes each maze as often as it should.

use std::collections::HashMap;

use crate::common::*;

/// How often each 3x3 maze comes up, keyed by its 12 inner wall tiles in reading order.
fn census(algorithm: &str, runs: u64) -> HashMap<String, f64> {
    let recipe = recipe(&format!("algorithm={algorithm} size=3"));
    let mut counts = HashMap::new();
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

#[test]
fn backtracker_follows_its_exact_table() {
    assert!(chi_square(&census("backtracker", 60_000), 2) < LIMIT_87);
    assert_near("backtracker", &texture("backtracker"), &[0.100, 0.307, 0.495]);
}

#[test]
fn wilson_and_aldous_broder_are_uniform_and_kruskal_is_not() {
    /// Passed by chance 999 times in 1000, at 191 degrees of freedom.
    const LIMIT_191: f64 = 257.1;
    for (algorithm, is_uniform) in [("wilson", true), ("aldous-broder", true), ("kruskal", false)] {
        let counts = census(algorithm, 192 * 300);
        let statistic: f64 = counts.values().map(|count| (count - 300.0).powi(2) / 300.0).sum();
        assert_eq!(
            (counts.len(), statistic < LIMIT_191),
            (192, is_uniform),
            "{algorithm}: {statistic}"
        );
    }
}

#[test]
fn dead_end_shares_match_independent_simulations() {
    for (algorithm, share) in [
        ("hunt-and-kill", 0.094),
        ("growing-tree policy=newest", 0.100),
        ("division", 0.270),
        ("binary-tree", 0.25),
        ("sidewinder", 0.275),
        ("wilson", 0.293),
        ("aldous-broder", 0.293),
        ("kruskal", 0.304),
        ("true-prim", 0.304),
        ("prim", 0.354),
        ("eller", 0.295),
    ] {
        assert_near(algorithm, &texture(algorithm)[..1], &[share]);
    }
}
