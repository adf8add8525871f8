//! Spanning forests of a graph whose nodes Python has numbered.

use mazesmith::{Algorithm, custom};
use pyo3::prelude::*;

use crate::host::raise;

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
    let forest = py.detach(|| custom::carve(nodes, edges, algorithm, custom::seeded(seed)));
    Ok(forest.map_err(raise)?.indices().to_vec())
}
