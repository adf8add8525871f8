//! Datasets: whole, to files, or shard by shard.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use mazesmith_formats::dataset::{self, Candidate, Rows};
use numpy::{IntoPyArray, PyArray1, PyReadonlyArray1};
use pyo3::prelude::*;

use crate::Options;
use crate::recipe::Recipe;
use crate::work::{in_background, raise};

/// Each array's name, type, shape and bytes.
type Arrays<'py> = Vec<(&'static str, &'static str, Vec<usize>, Bound<'py, PyArray1<u8>>)>;

fn arrays(py: Python<'_>, rows: Rows) -> Arrays<'_> {
    let count = rows.len();
    let one = |array: dataset::Array| {
        (array.name, array.dtype, [vec![count], array.shape].concat(), array.bytes.into_pyarray(py))
    };
    py.detach(|| rows.into_arrays()).into_iter().map(one).collect()
}

#[pyclass(frozen, module = "mazesmith._native")]
pub struct Dataset(dataset::Dataset);

#[pymethods]
impl Dataset {
    #[new]
    fn new(recipe: &Recipe, options: Options) -> PyResult<Self> {
        let mut dataset = dataset::Dataset::new(recipe.0.clone());
        options.iter().try_for_each(|(name, value)| dataset.set(name, value)).map_err(raise)?;
        Ok(Self(dataset))
    }

    /// Refuses a dataset that cannot be made, and returns any warnings.
    fn check(&self, py: Python<'_>) -> PyResult<Vec<String>> {
        in_background(py, Some(1), |_| Ok(self.0.sample()?.warnings().to_vec()))
    }

    fn parts(&self) -> Vec<(&'static str, u64)> {
        self.0.parts()
    }

    fn describe(&self) -> String {
        self.0.describe()
    }

    fn collect<'py>(&self, py: Python<'py>, threads: Option<usize>) -> PyResult<Vec<Arrays<'py>>> {
        let parts = in_background(py, threads, |check| self.0.collect(&mut |_| check()))?;
        Ok(parts.into_iter().map(|rows| arrays(py, rows)).collect())
    }

    fn write(
        &self,
        py: Python<'_>,
        paths: Vec<PathBuf>,
        scratch: PathBuf,
        threads: Option<usize>,
    ) -> PyResult<()> {
        in_background(py, threads, |check| {
            let mut files = paths
                .iter()
                .map(|path| File::create(path).map(BufWriter::new))
                .collect::<Result<Vec<_>, _>>()?;
            self.0.write_npz(
                files.iter_mut().map(|file| file as _).collect(),
                &scratch,
                &mut |_| check(),
            )?;
            Ok(files.iter_mut().try_for_each(Write::flush)?)
        })
    }

    /// The candidates among a range of indexes, three words each.
    fn scan<'py>(
        &self,
        py: Python<'py>,
        first: u64,
        end: u64,
    ) -> PyResult<Bound<'py, PyArray1<u64>>> {
        const HELD_AT_ONCE: usize = 256;
        let words = in_background(py, Some(1), |_| {
            let empty = self.0.no_rows()?;
            let scan = |from: u64| {
                self.0.scan(from..end.min(from + HELD_AT_ONCE as u64), &mut empty.clone())
            };
            Ok((first..end)
                .step_by(HELD_AT_ONCE)
                .flat_map(scan)
                .flat_map(Candidate::to_words)
                .collect::<Vec<_>>())
        })?;
        Ok(words.into_pyarray(py))
    }

    fn rows<'py>(&self, py: Python<'py>, indexes: PyReadonlyArray1<u64>) -> PyResult<Arrays<'py>> {
        let indexes = indexes.as_slice()?.to_vec();
        let rows = in_background(py, Some(1), |_| {
            let mut rows = self.0.no_rows()?;
            self.0.scan(indexes, &mut rows);
            Ok(rows)
        })?;
        Ok(arrays(py, rows))
    }
}

#[pyclass(module = "mazesmith._native")]
pub struct Selection(dataset::Selection);

#[pymethods]
impl Selection {
    #[new]
    fn new(dataset: &Dataset) -> PyResult<Self> {
        dataset::Selection::new(&dataset.0).map(Self).map_err(raise)
    }

    fn missing(&self) -> u64 {
        self.0.missing()
    }

    /// Takes what `scan` gave for the next range, which stops at `end`. Returns each part's indexes.
    fn keep<'py>(
        &mut self,
        py: Python<'py>,
        words: PyReadonlyArray1<u64>,
        end: u64,
    ) -> PyResult<Vec<Bound<'py, PyArray1<u64>>>> {
        let mut kept = [const { Vec::new() }; 3];
        for candidate in words.as_slice()?.as_chunks().0.iter().copied().map(Candidate::from_words)
        {
            if self.0.offer(candidate).map_err(raise)? {
                kept[candidate.part()].push(candidate.index());
            }
        }
        self.0.reach(end).map_err(raise)?;
        Ok(kept.map(|indexes| indexes.into_pyarray(py)).into())
    }
}
