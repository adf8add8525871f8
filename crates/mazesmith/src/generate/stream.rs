//! Pictures with no maze behind them: a stream of rows or a window, for a maze that is too large
//! for memory, and the small pictures of a batch.

use std::str::FromStr;

use crate::generate::chunks;
use crate::grid::Square;
use crate::maze::picture::Picture;
use crate::recipe::algorithm::Method;
use crate::recipe::options::{BRAID, CHUNK, DIFFICULTY, LOOPS, MIN_LENGTH, ROOMS};
use crate::recipe::{Recipe, Size};
use crate::refuse;
use crate::support::error::{Error, Result};
use crate::support::memory::ensure_memory;
use crate::support::random::Stage;

/// A rectangle of a maze's cells, written `X,Y,WxH`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Window {
    x: u32,
    y: u32,
    size: Size,
}

impl Window {
    /// The cells from column `x` and row `y` on.
    pub fn new(x: u32, y: u32, size: impl Into<Size>) -> Self {
        Self { x, y, size: size.into() }
    }
}

impl FromStr for Window {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let [x, y, size] = text.split(',').collect::<Vec<_>>()[..]
            && let (Ok(x), Ok(y)) = (x.trim().parse(), y.trim().parse())
        {
            return Ok(Self { x, y, size: size.parse()? });
        }
        refuse!("'{text}' is not a window; write X,Y,WxH, as in 100,200,64x64")
    }
}

/// The entrance and the exit of the picture of `grid`.
fn corner_gaps(grid: Square) -> [(usize, usize); 2] {
    [(0, 1), (2 * grid.width, 2 * grid.height - 1)]
}

impl Recipe {
    /// Whether [`stream`](Self::stream) works: the maze is a plain rectangle with no features, made
    /// in chunks or by an algorithm that goes row by row.
    pub fn can_stream(&self) -> bool {
        let by_rows = self.chunk.is_some() || self.algorithm.works_by_rows();
        by_rows && self.is_bare_rectangle()
    }

    /// A closed maze has marks, which a picture cannot show.
    fn is_bare_rectangle(&self) -> bool {
        self.is_rectangle() && !self.has_features() && self.reveal.is_none() && !self.closed
    }

    /// The picture of a small, plain maze whose recipe has been [checked](Self::check). It saves
    /// making the [`Maze`](crate::Maze), which would cost a batch nearly as much as the carving.
    #[doc(hidden)]
    pub fn small_picture(&self) -> Option<Picture<'static>> {
        let only_carves = match self.algorithm.method() {
            Method::General(_) | Method::Division | Method::Rows(_) => !self.labyrinth,
            Method::RouteFirst | Method::Tiles { .. } | Method::Scatter => false,
        };
        let size = self.size();
        let grid = Square { width: size.width() as usize, height: size.height() as usize };
        (only_carves && self.is_bare_rectangle() && Picture::is_small(grid)).then(|| {
            let open = self.carve_fast(grid, self.key(Stage::Carve));
            Picture::of_small(grid, &open).with_gaps(corner_gaps(grid))
        })
    }

    /// The maze's picture, with each row carved on demand. The memory needed depends only on the
    /// width.
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), and:
    ///
    /// - `ErrorKind::Invalid` if the recipe [cannot be streamed](Self::can_stream).
    /// - `ErrorKind::TooLarge` if a row would not fit in memory.
    pub fn stream(&self) -> Result<Picture<'static>> {
        self.check()?;
        if !self.can_stream() {
            refuse!(
                "only a plain rectangle with no features can be streamed, and it needs chunks, \
                 or eller, sidewinder or binary-tree"
            );
        }
        ensure_memory(self.stream_memory_needed(), || format!("a row of a {} maze", self.size()))?;
        let grid =
            Square { width: self.size().width() as usize, height: self.size().height() as usize };
        let carver = self.row_carver(grid).expect("a maze that can stream has rows");
        Ok(Picture::of_cells(grid, carver).with_gaps(corner_gaps(grid)))
    }

    /// The part of a chunked maze's picture that shows the window's cells and the walls around
    /// them. Only the chunks that the window touches are carved.
    ///
    /// ```
    /// use mazesmith::{Recipe, Window};
    ///
    /// let world = Recipe::default().with_size(2_000_000_000).with_chunk(64);
    /// let picture = world.window(Window::new(1_234_567_890, 42, (20, 10)))?;
    /// assert_eq!((picture.width(), picture.height()), (41, 21));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Those of [`check`](Self::check), and:
    ///
    /// - `ErrorKind::Invalid` if the recipe has no chunks, or has a feature that needs the whole
    ///   maze; or the window is empty or reaches beyond the maze.
    /// - `ErrorKind::TooLarge` if the window would not fit in memory.
    pub fn window(&self, window: Window) -> Result<Picture<'static>> {
        self.check()?;
        let Some(side) = self.chunk else {
            let chunk = CHUNK.with("64");
            refuse!("a window needs a maze made in chunks; add a chunk size such as {chunk}")
        };
        if self.has_features() {
            let [rooms, braid, loops, difficulty] = [ROOMS, BRAID, LOOPS, DIFFICULTY];
            refuse!(
                "{rooms}, {braid}, {loops}, rock, a mirror, ends, rules, {MIN_LENGTH} and \
                 {difficulty} need the whole maze, so a window cannot have them"
            );
        }
        let Window { x, y, size } = window;
        let (width, height) = self.extent();
        let span = |first: u32, len: u32| u64::from(first)..u64::from(first) + u64::from(len);
        let (columns, rows) = (span(x, size.check()?.width()), span(y, size.height()));
        if columns.end > width || rows.end > height || size.floors() > 1 {
            refuse!("the window {x},{y},{size} does not fit in a maze of {} cells", self.size());
        }
        let bytes = self.region_memory_needed((size.width().into(), size.height().into()));
        ensure_memory(bytes, || format!("a window of {size}"))?;

        // The walls around the window belong in part to the cells beyond it.
        let [columns, rows] = [(columns, width), (rows, height)]
            .map(|(span, len)| span.start.saturating_sub(1)..len.min(span.end + 1));
        let len = |span: &std::ops::Range<u64>| (span.end - span.start) as usize;
        let grid = Square { width: len(&columns), height: len(&rows) };
        let [entrance, exit] = corner_gaps(grid);
        let gaps = [
            (columns.start == 0 && rows.start == 0).then_some(entrance),
            (columns.end == width && rows.end == height).then_some(exit),
        ];
        let cells = Square { width: size.width() as usize, height: size.height() as usize };
        Ok(Picture::of_cells(grid, chunks::rows(self, side, columns, rows))
            .with_gaps(gaps.into_iter().flatten().filter(|_| !self.closed))
            .cropped([x, y].map(|first| 2 * usize::from(first > 0)), cells.picture()))
    }
}

#[cfg(test)]
mod tests {
    use crate::{Algorithm, Named, Recipe};

    #[test]
    fn a_small_picture_is_the_picture_of_its_maze() {
        for &algorithm in Algorithm::ALL {
            let plain = Recipe::new(algorithm).with_size((9, 6)).with_seed(3).with_index(2);
            let recipes = [
                plain.clone().with_size(1),
                plain.clone().with_chunk(4),
                plain.clone().with_braid(1.0),
                plain.clone().with_labyrinth(true),
                plain,
            ];
            for recipe in recipes.iter().filter(|recipe| recipe.check().is_ok()) {
                let Some(picture) = recipe.small_picture() else { continue };
                let maze = recipe.generate().unwrap();
                assert_eq!(picture.into_bits(), maze.picture().unwrap().into_bits(), "{recipe:?}");
            }
        }
        assert!(Recipe::default().small_picture().is_some());
    }
}
