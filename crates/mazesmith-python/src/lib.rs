//! `mazesmith._native`. The package in `python/mazesmith` gives it keywords, types and documentation.

mod dataset;
mod maze;
mod recipe;
mod work;

use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mazesmith_cli::Allocator = mazesmith_cli::Allocator;

/// Pairs of a flag's long name and its value.
type Options = Vec<(String, String)>;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::dataset::{Dataset, Selection};
    #[pymodule_export]
    use crate::maze::Maze;
    #[pymodule_export]
    use crate::recipe::{Outline, Recipe};

    #[pyfunction]
    fn run_command(py: Python<'_>, arguments: Vec<std::ffi::OsString>) -> u8 {
        py.detach(|| mazesmith_cli::run(arguments))
    }
}
