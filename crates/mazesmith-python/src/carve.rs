//! Spanning forests of a graph whose nodes Python has numbered.

use mazesmith::{Algorithm, custom};
use pyo3::prelude::*;

use crate::host::{self, Pace, raise};

/// The places in `edges` of those that are kept.
#[pyfunction]
pub fn carve(
    py: Python<'_>,
    nodes: usize,
    edges: Vec<(usize, usize)>,
    algorithm: &str,
    seed: u64,
) -> PyResult<Vec<usize>> {
    let algorithm = algorithm.parse::<Algorithm>().map_err(raise)?;
    // A random walk may take the square of a graph's size.
    host::run(py, Pace::of(nodes.saturating_mul(edges.len())), false, move |_| {
        Ok(custom::carve(nodes, edges, algorithm, custom::seeded(seed))?.indices().to_vec())
    })
}
