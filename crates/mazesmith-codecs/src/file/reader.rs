//! Reads a maze from any program: recognises the kind of file, parses it, and chooses its ends.

use std::path::Path;
use std::{fs, io};

use mazesmith::options::Table;
use mazesmith::{Error, Maze, Named, Place, Result, message};
use mazesmith_input::decode;

use super::maze_file::MazeFile;
use crate::codec::{graph, json, movingai, npy, tiled, tokens, wall_list};
use crate::draft::ends::{MazeDraft, Settled};
use crate::draft::hints::{Hints, Load, Wall};
use crate::draft::lines::tidy;
use crate::draft::source::Source;
use crate::options::{LAYER, ROWS};
use crate::read::reading::Reading;
use crate::read::{binary, detect, picture, text};

/// Reads mazes. By default it recognises a file by its content, and finds the ends itself.
///
/// ```
/// let file = mazesmith_formats::Reader::default().read(b"#####\n#S E#\n#####")?;
/// assert_eq!(file.maze().solve(), Some(vec![6, 7, 8]));
/// # Ok::<(), mazesmith_formats::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Reader {
    source: Option<Source>,
    hints: Hints,
}

#[warn(clippy::missing_errors_doc)]
impl Reader {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self> = Table { subject: "reading", rows: ROWS };

    /// Says what kind of file it is.
    #[must_use]
    pub fn with_source(self, source: Source) -> Self {
        Self { source: Some(source), ..self }
    }

    /// Says which value or tone is wall.
    #[must_use]
    pub fn with_wall(mut self, wall: Wall) -> Self {
        self.hints.wall = Some(wall);
        self.hints.wall_symbol = None;
        self
    }

    /// Says which symbol or value is wall, such as `%` or `255`. Several may be given, as in `#T`
    /// or `1,2`.
    #[must_use]
    pub fn with_wall_symbol(mut self, symbol: &str) -> Self {
        self.hints.wall = Wall::from_name(symbol).ok();
        self.hints.wall_symbol = self.hints.wall.is_none().then(|| symbol.into());
        self
    }

    /// Names the layer of a Tiled map that holds the walls.
    #[must_use]
    pub fn with_layer(mut self, name: &str) -> Self {
        self.hints.layer = Some(name.into());
        self
    }

    /// Places the start, whatever the file says.
    #[must_use]
    pub fn with_start(mut self, start: Place) -> Self {
        self.hints.start = Some(start);
        self
    }

    /// Places the goals, whatever the file says. A route ends at the nearest.
    #[must_use]
    pub fn with_goals(mut self, goals: Vec<Place>) -> Self {
        self.hints.goals = goals;
        self
    }

    /// Adds one to the [goals](Self::with_goals).
    #[must_use]
    pub fn with_goal(mut self, goal: Place) -> Self {
        self.hints.goals.push(goal);
        self
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    /// Each `to` adds a goal.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there is no such option, or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Self::TABLE.set(self, name, value)
    }

    /// Reads the first maze of a file, in time linear in its size.
    ///
    /// A Tiled map that needs other files takes [`read_path`](Self::read_path) or
    /// [`read_with`](Self::read_with).
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Unreadable` if no maze is found, the file is damaged, a given end is not on an
    ///   open cell, or a Tiled map lacks a file that it needs.
    /// - `ErrorKind::TooLarge` if the file or its maze is beyond a limit, or would not fit in
    ///   memory.
    /// - `ErrorKind::Unsupported` if the file's format needs a feature that is off.
    pub fn read(&self, bytes: &[u8]) -> Result<MazeFile> {
        let advice = "only the map itself was given; read it from its folder, or have Tiled embed \
                      tilesets and detach templates on export";
        self.read_with(bytes, |_| Err(io::Error::new(io::ErrorKind::NotFound, advice).into()))
    }

    /// Reads the file at `path`, with the tilesets and templates that it names.
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read), and:
    ///
    /// - `ErrorKind::Io` if the file cannot be read.
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<MazeFile> {
        let path = path.as_ref();
        self.read_with(&fs::read(path)?, |name| Ok(fs::read(decode::beside(path, name)?)?))
    }

    /// Reads a file that may refer to other files. `load` gets each path, relative to the first
    /// file's folder, and returns the bytes. For a missing file it returns an error of the kind
    /// [`Io`](mazesmith::ErrorKind::Io). The path may lead outside the folder.
    ///
    /// # Errors
    ///
    /// Those of [`read`](Self::read), and any of another kind than `Io` that `load` returns.
    pub fn read_with(
        &self,
        bytes: &[u8],
        load: impl Fn(&Path) -> Result<Vec<u8>>,
    ) -> Result<MazeFile> {
        self.recognise(bytes, &load).map(MazeFile::from_reading).map_err(Error::while_reading)
    }

    fn recognise(&self, bytes: &[u8], load: Load) -> Result<Reading> {
        let known = self.source.map_or_else(|| binary::source(bytes), |source| Ok(Some(source)))?;
        let decode_text = || decode::text(bytes).map(tidy);
        let mut reading = match known {
            Some(source) => self.read_as(source, bytes, load, decode_text)?,
            None => {
                let text = decode_text()?;
                match detect::text(&text)? {
                    Some(source) => self.read_as(source, bytes, load, || Ok(text))?,
                    None => self.settle(text::read(&text, None, &self.hints)?)?,
                }
            }
        };
        if self.hints.layer.is_some() && !matches!(reading.source, Source::Tmx | Source::Tmj) {
            reading.notes.push(message!("{LAYER} has no effect, since this is not a Tiled map"));
        }
        Ok(reading)
    }

    /// `text` gives the bytes as text, for the kinds of file that are.
    fn read_as(
        &self,
        source: Source,
        bytes: &[u8],
        load: Load,
        text: impl FnOnce() -> Result<String>,
    ) -> Result<Reading> {
        let hints = &self.hints;
        let mut draft = match source {
            Source::TileImage | Source::Drawing => {
                return picture::read(bytes, self.source, hints);
            }
            Source::Maz => wall_list::read_maz(bytes),
            Source::Npy => {
                return self.settle((source, npy::read(bytes, hints, text::read_array)?));
            }
            Source::Text
            | Source::Posts
            | Source::Csv
            | Source::Underscores
            | Source::WallFlags => {
                return self.settle(text::read(&text()?, Some(source), hints)?);
            }
            Source::Tokens => tokens::read(&text()?),
            Source::Pyamaze => wall_list::read_pyamaze(&text()?),
            Source::Num => wall_list::read_num(&text()?),
            Source::MovingAi => movingai::read(&text()?),
            Source::Tmx | Source::Tmj => tiled::read(&text()?, &self.hints, load),
            Source::Json => json::read(&text()?),
            Source::Graph => graph::read(&text()?),
        }?;
        if !matches!(source, Source::Tmx | Source::Tmj) {
            draft.notes.extend(hints.unused_wall());
        }
        self.settle((source, draft))
    }

    fn settle(&self, (source, draft): (Source, MazeDraft)) -> Result<Reading> {
        let Settled { maze, notes, interpretation } = draft.settle(&self.hints)?;
        Ok(Reading { maze, source, notes, interpretation, image: None, drawing: None })
    }

    /// Opens a stored drawing with the maze that was stored, even if the picture would now be read
    /// differently. A pickle from release 0.1.0 has no stored maze, so it gets the maze that 0.1.0
    /// found.
    #[doc(hidden)]
    pub fn reopen(&self, picture: &[u8], stored: Option<Maze>) -> Result<MazeFile> {
        Ok(MazeFile::from_reading(picture::reopen(picture, stored, &self.hints)?))
    }

    /// Gives a maze the start and goals that were set on this reader.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if an end is outside the maze or inside a wall.
    pub fn place_ends(&self, maze: Maze) -> Result<Maze> {
        Ok(MazeDraft::with_own_ends(maze).settle(&self.hints)?.maze)
    }

    /// Like [`place_ends`](Self::place_ends), for a file that has been read. A picture is not
    /// analysed again.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if an end is outside the maze or inside a wall.
    pub fn move_ends(&self, file: &MazeFile) -> Result<MazeFile> {
        let Some(drawing) = &file.drawing else {
            return Ok(self.place_ends(file.maze.clone())?.into());
        };
        let reading = drawing.move_ends(&self.hints)?;
        Ok(MazeFile::from_reading(Reading { image: file.image.clone(), ..reading }))
    }
}
