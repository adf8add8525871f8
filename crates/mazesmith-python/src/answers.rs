//! Labels and scores for mazes that Python holds as arrays.

use mazesmith_formats::dataset;
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::host::raise;

fn check(connections: &[u8], [height, width]: [usize; 2], mazes: usize) -> PyResult<()> {
    match width * height > 0 && connections.len() == 2 * width * height * mazes {
        true => Ok(()),
        false => Err(PyValueError::new_err("the connections and the ends are of different mazes")),
    }
}

/// Each answer's first wrong entry and its steps. `ends` has four numbers for each maze.
#[pyfunction]
pub fn score<'py>(
    py: Python<'py>,
    connections: PyReadonlyArray1<u8>,
    size: [usize; 2],
    ends: PyReadonlyArray1<i32>,
    answers: PyReadonlyArray1<i32>,
    are_moves: bool,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let (connections, answers) = (connections.as_slice()?, answers.as_slice()?);
    let ends = ends.as_slice()?.as_chunks().0.as_chunks().0;
    check(connections, size, ends.len())?;
    let scores = py.detach(|| dataset::score(connections, size, ends, answers, are_moves));
    Ok(scores.into_flattened().into_pyarray(py))
}

/// The bytes of the distances and of the best moves.
#[pyfunction]
pub fn labels<'py>(
    py: Python<'py>,
    connections: PyReadonlyArray1<u8>,
    size: [usize; 2],
    goals: PyReadonlyArray1<i32>,
) -> PyResult<Vec<Bound<'py, PyArray1<u8>>>> {
    let connections = connections.as_slice()?;
    let goals = goals.as_slice()?.as_chunks().0;
    check(connections, size, goals.len())?;
    let labels = py.detach(|| dataset::labels(connections, size, goals)).map_err(raise)?;
    Ok(labels.map(|bytes| bytes.into_pyarray(py)).into())
}
