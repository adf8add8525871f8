//! One maze.

use mazesmith_formats::jobs::{self, Context, OptionSet};
use mazesmith_formats::report::Analysis;
use mazesmith_formats::{Format, MazeFile, Reader, Style, dataset};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::host::{Call, raise};
use crate::request::{Given, Options, request};

#[pyclass(frozen, module = "mazesmith._native")]
pub struct Maze(pub MazeFile);

impl From<mazesmith::Maze> for Maze {
    fn from(maze: mazesmith::Maze) -> Self {
        Self(maze.into())
    }
}

#[pymethods]
impl Maze {
    #[staticmethod]
    fn read(py: Python<'_>, options: Options, is_quiet: bool) -> PyResult<Self> {
        let request = request(OptionSet::READING, options)?;
        let call = Call::default();
        let file = call.run(py, || Context::run(&call, |context| context.read_maze(&request)))?;
        if !is_quiet {
            call.warn(py)?;
        }
        Ok(Self(file))
    }

    /// A pickled drawing. `floor` is from [`Self::floor`], which release 0.1.0 did not store.
    #[staticmethod]
    fn reopen(
        py: Python<'_>,
        picture: &[u8],
        options: Options,
        floor: Option<&[u8]>,
    ) -> PyResult<Self> {
        let reader = request(OptionSet::READING, options)?.reader().map_err(raise)?;
        let reopen = || {
            let stored = floor.map(|json| Reader::default().read(json)).transpose()?;
            reader.reopen(picture, stored.map(|file| file.maze().clone()))
        };
        py.detach(reopen).map(Self).map_err(raise)
    }

    /// A drawing's maze of pixels, as `json`.
    fn floor(&self) -> PyResult<Vec<u8>> {
        let mut json = Vec::new();
        Format::Json.write(self.0.maze(), &Style::default(), &mut json).map_err(raise)?;
        Ok(json)
    }

    fn with_ends(&self, options: Options) -> PyResult<Self> {
        let reader = request(OptionSet::READING, options)?.reader().map_err(raise)?;
        Ok(Self(reader.move_ends(&self.0).map_err(raise)?))
    }

    fn digest(&self) -> String {
        self.0.maze().digest().to_string()
    }

    fn size(&self) -> (usize, usize) {
        self.0.maze().size()
    }

    fn floors(&self) -> usize {
        self.0.maze().floors()
    }

    fn read_as(&self) -> Option<String> {
        self.0.read_as()
    }

    fn guessed(&self) -> Vec<String> {
        self.0.guessed().iter().map(ToString::to_string).collect()
    }

    fn unit(&self) -> String {
        self.0.unit().to_string()
    }

    fn has_picture(&self) -> bool {
        self.0.to_grid().is_ok_and(mazesmith::Maze::has_picture)
    }

    fn recipe(&self, py: Python<'_>) -> Option<Vec<(&'static str, String)>> {
        py.detach(|| self.0.maze().recipe().map(mazesmith::Recipe::options))
    }

    fn ends(&self) -> Vec<Vec<usize>> {
        self.0.maze().ends().map(|end| self.0.coordinates(end.cell())).collect()
    }

    /// The bytes of the array, its rows and its columns.
    fn connections(&self) -> PyResult<(Vec<u8>, usize, usize)> {
        let maze = self.0.to_grid().map_err(raise)?;
        if !maze.has_picture() || maze.wrap().is_some() {
            return Err(PyValueError::new_err(
                "connections need square cells on one floor, with no wrap or weave; \
                 use to_networkx",
            ));
        }
        let cells = maze.to_cells();
        let maze = cells.as_ref().unwrap_or(maze);
        let mut bytes = Vec::new();
        dataset::connections(maze, &mut bytes);
        Ok((bytes, maze.size().1, maze.size().0))
    }

    fn solve(&self, py: Python<'_>, solver: Option<&str>, moves: &str) -> PyResult<Vec<u8>> {
        py.detach(|| {
            let solution = self.0.solve(solver.map(str::parse).transpose()?, moves.parse()?)?;
            if solution.route.is_none() && !solution.circled {
                jobs::reading::blame(&self.0, "")?;
            }
            let mut json = Vec::new();
            self.0.write_json(&solution, &mut json).map(|()| json)
        })
        .map_err(raise)
    }

    fn analyze(&self, py: Python<'_>) -> String {
        py.detach(|| Analysis::of(&self.0).to_json().to_string())
    }

    /// Writes to the options' `output`, or returns the bytes. `format` is a name or an extension.
    fn write(
        &self,
        py: Python<'_>,
        format: &str,
        mut options: Options,
        is_quiet: bool,
    ) -> PyResult<Vec<u8>> {
        let format = Format::from_extension(format).map_err(raise)?;
        options.push(("format".into(), Given::Text(format.to_string())));
        let request = request(OptionSet::EXPORT, options)?;
        let call = Call::default();
        let export = |context: &Context| jobs::convert::export(&self.0, &request, context);
        let work = || Context::run(&call, export);
        // Only PNG uses threads.
        match format {
            Format::Png => call.run_on_threads(py, None, work)?,
            _ => call.run(py, work)?,
        }
        if !is_quiet {
            call.warn(py)?;
        }
        Ok(call.into_bytes())
    }
}
