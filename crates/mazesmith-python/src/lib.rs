//! `mazesmith._native`. The package in `python/mazesmith` gives it keywords, types and docs.

mod answers;
mod carve;
mod dataset;
mod episodes;
mod host;
mod jobs;
mod maze;
mod queries;
mod request;
mod world;

use pyo3::prelude::*;

#[global_allocator]
static ALLOCATOR: mazesmith_cli::Allocator = mazesmith_cli::Allocator;

#[pymodule]
mod _native {
    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::answers::{labels, score};
    #[pymodule_export]
    use crate::carve::carve;
    #[pymodule_export]
    use crate::dataset::{Dataset, Selection};
    #[pymodule_export]
    use crate::episodes::Episodes;
    #[pymodule_export]
    use crate::jobs::{book, compare, generate, run_command, save_dataset, save_maze};
    #[pymodule_export]
    use crate::maze::Maze;
    #[pymodule_export]
    use crate::queries::Queries;
    #[pymodule_export]
    use crate::request::{Mask, icons, kinds, palette, shapes};
    #[pymodule_export]
    use crate::world::World;

    #[pymodule_init]
    fn init(_module: &Bound<'_, PyModule>) -> PyResult<()> {
        mazesmith_cli::check_memory_before_work();
        Ok(())
    }
}
