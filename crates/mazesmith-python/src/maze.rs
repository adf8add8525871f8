//! One maze.

use mazesmith_formats::report::Analysis;
use mazesmith_formats::{Error, Format, MazeFile, Reader, Style, dataset};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::Options;
use crate::work::{in_background, raise};

#[pyclass(frozen, module = "mazesmith._native")]
pub struct Maze(MazeFile);

impl From<mazesmith::Maze> for Maze {
    fn from(maze: mazesmith::Maze) -> Self {
        Self(maze.into())
    }
}

fn reader(options: &Options) -> Result<Reader, Error> {
    let mut reader = Reader::default();
    options.iter().try_for_each(|(name, value)| reader.set(name, value))?;
    Ok(reader)
}

/// A file's bytes, what the format loses, and the name and bytes of any file that goes beside it.
type Written = (Vec<u8>, Vec<String>, Option<(String, Vec<u8>)>);

#[pymethods]
impl Maze {
    #[staticmethod]
    fn read(py: Python<'_>, file: &[u8], options: Options) -> PyResult<Self> {
        py.detach(|| reader(&options)?.read(file)).map(Self).map_err(raise)
    }

    fn with_ends(&self, options: Options) -> PyResult<Self> {
        Ok(reader(&options)
            .and_then(|reader| reader.place_ends(self.0.maze().clone()))
            .map_err(raise)?
            .into())
    }

    fn digest(&self) -> String {
        self.0.maze().digest().to_string()
    }

    fn size(&self) -> (usize, usize) {
        self.0.maze().size()
    }

    fn unit(&self) -> String {
        self.0.unit().to_string()
    }

    fn has_picture(&self) -> bool {
        self.0.to_grid().is_ok_and(mazesmith::Maze::has_picture)
    }

    fn recipe(&self) -> Option<Vec<(&'static str, String)>> {
        self.0.maze().recipe().map(mazesmith::Recipe::options)
    }

    fn notes(&self) -> Vec<String> {
        [self.0.notes(), self.0.maze().warnings()].concat()
    }

    fn ends(&self) -> Vec<Vec<usize>> {
        self.0.maze().ends().map(|end| self.0.coordinates(end.cell())).collect()
    }

    /// The bytes of the array, its rows and its columns.
    fn connections(&self) -> PyResult<(Vec<u8>, usize, usize)> {
        let (maze, mut bytes) = (self.0.to_grid().map_err(raise)?, Vec::new());
        if !maze.has_picture() || maze.wrap().is_some() {
            return Err(PyValueError::new_err(
                "connections need square cells on one floor, with no wrap or weave; use to_networkx",
            ));
        }
        let cells = maze.to_cells();
        let maze = cells.as_ref().unwrap_or(maze);
        dataset::connections(maze, &mut bytes);
        Ok((bytes, maze.size().1, maze.size().0))
    }

    fn solve(&self, py: Python<'_>, solver: Option<&str>, moves: &str) -> PyResult<Vec<u8>> {
        py.detach(|| {
            let (solution, mut json) =
                (self.0.solve(solver.map(str::parse).transpose()?, moves.parse()?)?, Vec::new());
            self.0.write_json(&solution, &mut json).map(|()| json)
        })
        .map_err(raise)
    }

    fn analyze(&self, py: Python<'_>) -> String {
        py.detach(|| Analysis::of(&self.0).to_json().to_string())
    }

    /// `format` is a format's name or an extension.
    fn write(
        &self,
        py: Python<'_>,
        format: &str,
        name: &str,
        options: Options,
    ) -> PyResult<Written> {
        let (format, mut style) =
            (Format::from_extension(format).map_err(raise)?, Style::default().with_name(name));
        options.iter().try_for_each(|(name, value)| style.set(name, value)).map_err(raise)?;
        let write = || {
            let mut bytes = Vec::new();
            if format == Format::Png && self.0.unit() == mazesmith::Unit::Pixel {
                let is_solved =
                    options.iter().any(|(name, value)| name == "solution" && value == "true");
                let route =
                    if is_solved { self.0.solve(None, Default::default())?.route } else { None };
                self.0.write_route(route.as_deref(), format, &style, &mut bytes)?;
                return Ok((bytes, Vec::new(), None));
            }
            let maze = self.0.to_grid()?;
            format.write(maze, &style, &mut bytes)?;
            Ok((bytes, format.losses(maze), format.companion(&style)?))
        };
        // Only PNG uses threads.
        if format == Format::Png {
            in_background(py, None, |_| write())
        } else {
            py.detach(write).map_err(raise)
        }
    }
}
