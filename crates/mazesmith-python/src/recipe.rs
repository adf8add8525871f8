//! Recipes, and the jobs that start from one.

use mazesmith::Mask;
use mazesmith::measure::Comparison;
use mazesmith_formats::{Book, Error, Font, report};
use pyo3::prelude::*;

use crate::Options;
use crate::maze::Maze;
use crate::work::{in_background, raise};

fn font(bytes: Option<Vec<u8>>) -> PyResult<Font> {
    bytes.map_or(Ok(Font::default()), Font::from_bytes).map_err(raise)
}

#[pyclass(frozen, module = "mazesmith._native")]
pub struct Outline(mazesmith_formats::Outline);

#[pymethods]
impl Outline {
    #[staticmethod]
    fn read(file: &[u8]) -> PyResult<Self> {
        mazesmith_formats::Outline::read(file).map(Self).map_err(raise)
    }

    #[staticmethod]
    fn of_runs(runs: &str) -> PyResult<Self> {
        Ok(Self(runs.parse::<Mask>().map_err(raise)?.into()))
    }

    #[staticmethod]
    fn of_flags(used: &[u8], width: usize) -> PyResult<Self> {
        let mask = Mask::from_fn(width, used.len() / width.max(1), |x, y| used[y * width + x] != 0);
        Ok(Self(mask.map_err(raise)?.into()))
    }

    #[staticmethod]
    fn of_words(words: &str, font: Option<Vec<u8>>) -> PyResult<Self> {
        mazesmith_formats::Outline::from_words(words, &self::font(font)?).map(Self).map_err(raise)
    }

    fn inverted(&self) -> Self {
        Self(self.0.clone().inverted())
    }
}

#[pyclass(frozen, module = "mazesmith._native")]
pub struct Recipe(pub mazesmith::Recipe);

#[pymethods]
impl Recipe {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        mazesmith::Recipe::from_options(options).map(Self).map_err(raise)
    }

    fn with_outline(&self, outline: &Outline, is_revealed: bool) -> PyResult<Self> {
        let recipe = self.0.clone();
        if is_revealed { outline.0.reveal(recipe) } else { outline.0.apply(recipe) }
            .map(Self)
            .map_err(raise)
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        self.0.options()
    }

    fn size(&self) -> (u32, u32) {
        (self.0.size().width(), self.0.size().height())
    }

    fn warnings(&self) -> Vec<String> {
        self.0.warnings()
    }

    fn generate(&self, py: Python<'_>) -> PyResult<Maze> {
        match self.0.has("chunk") {
            true => in_background(py, None, |_| Ok(self.0.generate()?)),
            false => py.detach(|| self.0.generate()).map_err(raise),
        }
        .map(Maze::from)
    }

    fn generate_many(
        &self,
        py: Python<'_>,
        count: u64,
        threads: Option<usize>,
    ) -> PyResult<Vec<Maze>> {
        const BYTES_PER_MAZE: u64 = 700;
        in_background(py, threads, |check| {
            let bytes = count.saturating_mul(
                BYTES_PER_MAZE + self.0.places() / if self.0.has_picture() { 4 } else { 1 },
            );
            mazesmith::ensure_memory(bytes, || format!("a list of {count} mazes"))?;
            let one = |&index: &u64| {
                check()?;
                Ok(self.0.clone().with_index(index).generate()?.into())
            };
            mazesmith::map_in_parallel(&Vec::from_iter(0..count), one).into_iter().collect()
        })
    }

    fn compare(&self, py: Python<'_>, algorithms: Vec<String>, runs: u32) -> PyResult<String> {
        in_background(py, None, |check| {
            let algorithms =
                algorithms.iter().map(|name| name.parse()).collect::<Result<Vec<_>, _>>()?;
            let comparison = Comparison::run_metered(&self.0, &algorithms, runs, |recipe| {
                check()?;
                Ok::<_, Error>(mazesmith_cli::generate_metered(recipe)?)
            })?;
            Ok(report::to_json(&comparison).to_string())
        })
    }

    /// Each outline comes with whether it is revealed, and its flags. Returns the PDF and the warnings.
    fn book(
        &self,
        py: Python<'_>,
        options: Options,
        grids: Vec<String>,
        outlines: Vec<(PyRef<Outline>, bool, String)>,
        font: Option<Vec<u8>>,
        threads: Option<usize>,
    ) -> PyResult<(Vec<u8>, Vec<String>)> {
        let grids =
            grids.iter().map(|name| name.parse()).collect::<Result<_, _>>().map_err(raise)?;
        let mut book = Book::new(self.0.clone()).with_grids(grids);
        if font.is_some() {
            book = book.with_font(self::font(font)?);
        }
        for (outline, is_revealed, flags) in outlines {
            if is_revealed {
                book.add_reveal(outline.0.clone(), &flags)
            } else {
                book.add_mask(outline.0.clone(), &flags)
            }
        }
        options.iter().try_for_each(|(name, value)| book.set(name, value)).map_err(raise)?;
        in_background(py, threads, |check| {
            let mut bytes = Vec::new();
            let warnings = book.write(&mut bytes, &mut |_| check())?;
            Ok((bytes, warnings))
        })
    }
}
