//! A maze together with what it was read from.

use std::io::Write;
use std::sync::Arc;

use mazesmith::{Maze, Message, Result, Unit, refuse};
use mazesmith_draw::style::Style;
use mazesmith_input::pixels::Pixels;
use serde_json::Value;

use super::format::Format;
use super::overlay;
use crate::draft::interpretation::{Guess, Interpretation};
use crate::draft::source::Source;
use crate::read::pixel_maze::PixelMaze;
use crate::read::reading::Reading;

/// A maze as a [`Reader`](crate::file::reader::Reader) found it. Any [`Maze`] converts into one.
#[derive(Debug, Clone)]
pub struct MazeFile {
    pub(crate) maze: Maze,
    pub(crate) source: Option<Source>,
    pub(crate) notes: Vec<Message>,
    pub(crate) interpretation: Interpretation,
    pub(crate) image: Option<Arc<Pixels>>,
    pub(crate) drawing: Option<PixelMaze>,
}

impl From<Maze> for MazeFile {
    fn from(maze: Maze) -> Self {
        let interpretation = Interpretation::default();
        Self { maze, source: None, notes: Vec::new(), interpretation, image: None, drawing: None }
    }
}

#[warn(clippy::missing_errors_doc)]
impl MazeFile {
    pub(super) fn from_reading(reading: Reading) -> Self {
        let Reading { maze, source, notes, interpretation, image, drawing } = reading;
        Self { maze, source: Some(source), notes, interpretation, image, drawing }
    }

    /// The maze. For a drawing, it has one tile for each pixel, so it has no crossings, stairs or
    /// wraps. [`to_grid`](Self::to_grid) and [`solve`](Self::solve) do handle those.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// The maze as cells or tiles. A drawing has them if it is on a square grid, or is Mazesmith's
    /// own.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if it is a drawing in which no square grid was found.
    pub fn to_grid(&self) -> Result<&Maze> {
        match self.drawing.as_ref().map_or(Some(&self.maze), PixelMaze::grid) {
            Some(grid) => Ok(grid),
            None => refuse!(
                "no square grid was found in this drawing, so it can be solved onto png, \
                 but not converted"
            ),
        }
    }

    /// The kind of file that it was read from.
    pub fn source(&self) -> Option<Source> {
        self.source
    }

    /// One sentence on how the file was understood: its size, wall and floor, ends and anything
    /// skipped. A maze that came from no file has none.
    pub fn read_as(&self) -> Option<String> {
        let (width, height) = self.maze.size();
        let facts = self.interpretation.facts.join("; ");
        Some(format!("Read as {} of {width}x{height} {}s: {facts}.", self.source?, self.unit()))
    }

    /// What the file did not state, so the reader had to guess it.
    pub fn guessed(&self) -> &[Guess] {
        self.interpretation.guessed()
    }

    /// The value for the wall option that would swap wall and floor, unless the format defines its
    /// walls.
    #[doc(hidden)]
    pub fn swapped_wall(&self) -> Option<&str> {
        self.interpretation.floor.as_deref()
    }

    /// Whether the reading is certain. If it is not, a missing route may come from a wrong
    /// [guess](Self::guessed), and not from the maze.
    pub fn is_sure(&self) -> bool {
        self.interpretation.is_sure()
    }

    /// Why a picture may have a route that it does not show, if it may.
    #[doc(hidden)]
    pub fn hidden_way(&self) -> Option<&str> {
        self.interpretation.hidden_way
    }

    /// Why it cannot be solved until its ends are given, for a picture that does not show them.
    pub fn unknown_ends(&self) -> Option<&Message> {
        self.drawing.as_ref()?.question()
    }

    /// Adds `read_as` and `guessed` to a JSON object.
    #[doc(hidden)]
    pub fn describe_reading(&self, fields: &mut Value) {
        fields["read_as"] = self.read_as().into();
        fields["guessed"] = self.guessed().iter().map(Guess::to_string).collect();
    }

    /// The unit of its positions and steps: cells, tiles or pixels.
    pub fn unit(&self) -> Unit {
        match self.drawing {
            Some(_) => Unit::Pixel,
            None if self.interpretation.counts_tiles => Unit::Tile,
            None => self.maze.unit(),
        }
    }

    /// What its user should know about how it was read, such as ends that had to be guessed.
    pub fn notes(&self) -> &[Message] {
        &self.notes
    }

    /// A place's column and row, and its floor if there are several.
    pub fn coordinates(&self, place: usize) -> Vec<usize> {
        let (x, y) = self.maze.position(place);
        [x, y].into_iter().chain((self.maze.floors() > 1).then(|| self.maze.floor(place))).collect()
    }

    /// Draws a route over the maze; as `png`, over the original picture if there is one.
    ///
    /// # Errors
    ///
    /// Those of [`Format::write`], and:
    ///
    /// - `ErrorKind::Invalid` if the maze is a drawing, and the format is not `png`.
    pub fn write_route(
        &self,
        route: Option<&[usize]>,
        format: Format,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        if let Some(image) = self.original(format, style) {
            let route = route.unwrap_or_default();
            let drawing = self.drawing.as_ref();
            return overlay::write(image, &self.maze, drawing, route, style.solution_color, out);
        }
        if self.drawing.is_some() {
            refuse!(
                "a drawing's route is drawn over it as png; for {format}, convert the drawing first"
            );
        }
        format.write_with_route(&self.maze, route, &style.clone().with_solution(true), out)
    }

    /// The picture that was read, if a route in this format and style is drawn over it.
    pub(super) fn original(&self, format: Format, style: &Style) -> Option<&Pixels> {
        let is_resized = style.tile_size.or(style.cell_pixels()).is_some();
        // A route over a quiz's picture would cross out its answers.
        let has_quiz = !self.maze.rules().questions.is_empty();
        let is_restyled = style.heatmap || is_resized || has_quiz || style.beyond_tiles().is_some();
        let is_kept = format == Format::Png && (self.drawing.is_some() || !is_restyled);
        self.image.as_deref().filter(|_| is_kept)
    }
}
