//! Reading anyone's maze: recognise the kind of file, read it, and settle its ends.

mod array;
mod detect;
mod drawing;
mod ends;
mod image;
mod json;
mod lines;
mod matrix;
mod movingai;
mod posts;
mod raster;
mod tile_map;
mod tile_text;
mod tiled;
mod tones;
mod wall_list;

use mazesmith::{Maze, Place};

pub(crate) use self::drawing::Drawing;
pub(crate) use self::ends::{convention, on_tiles};
use crate::error::refuse;
use crate::{MazeFile, Result, decode};

mazesmith::named_enum! {
    /// A kind of file that can be read.
    Source, "input format" {
        Text = "text": "Tiles as text: wall #, █ or ██; floor space or .",
        Posts = "posts": "Posts and walls as text: +--+, o---o or box-drawing lines",
        Csv = "csv": "A matrix of 0 and 1",
        Pyamaze = "pyamaze": "pyamaze's CSV",
        Num = "num": "mms: a line of X Y N E S W for each cell",
        Maz = "maz": "Binary micromouse maze",
        MovingAi = "movingai": "Moving AI map",
        Npy = "npy": "NumPy array of tiles, or of maze-dataset's connections",
        Tmx = "tmx": "Tiled map in XML",
        Tmj = "tmj": "Tiled map in JSON",
        Json = "json": "Mazesmith's own file",
        Graph = "graph": "NetworkX node-link JSON",
        TileImage = "tile-image": "PBM, PNG or JPEG at one pixel a tile",
        Drawing = "drawing": "PNG or JPEG drawing, solved on its pixels",
    }
}

mazesmith::named_enum! {
    /// Which of a matrix's two values, or an image's two tones, is wall.
    Wall, "wall value" {
        One = "1": "In a matrix, 1 is wall",
        Zero = "0": "In a matrix, 0 is wall",
        Dark = "dark": "In an image, walls are darker than the floor",
        Light = "light": "In an image, walls are lighter than the floor",
    }
}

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
    wall: Option<Wall>,
    start: Option<Place>,
    goals: Vec<Place>,
}

impl Reader {
    mazesmith::builders! {
        /// Says what kind of file it is.
        with_source => source: Source;
        /// Says which value or tone is wall.
        with_wall => wall: Wall;
        /// Places the start, whatever the file says.
        with_start => start: Place;
        /// Places the goals, whatever the file says. A route ends at the nearest.
        with_goals => goals: Vec<Place>;
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    /// Each `to` adds a goal.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match name {
            "input-format" => self.source = Some(value.parse()?),
            "wall" => self.wall = Some(value.parse()?),
            "from" => self.start = Some(value.parse()?),
            "to" => self.goals.push(value.parse()?),
            _ => refuse!("'{name}' is not a reading option"),
        }
        Ok(())
    }

    /// Reads the first maze of a file, in time linear in its size.
    pub fn read(&self, bytes: &[u8]) -> Result<MazeFile> {
        let (source, draft) =
            match self.source.map_or_else(|| detect::binary(bytes), |s| Ok(Some(s)))? {
                Some(Source::TileImage | Source::Drawing) => return image::read(bytes, self),
                Some(Source::Maz) => (Source::Maz, wall_list::read_maz(bytes)?),
                Some(Source::Npy) => (Source::Npy, array::read(bytes, self.wall)?),
                source => {
                    let text = lines::tidy(decode::text(bytes)?);
                    let source = source.map_or_else(|| detect::text(&text), Ok)?;
                    (source, self.read_text(source, &text)?)
                }
            };
        let (maze, notes) = draft.settle(self)?;
        Ok(MazeFile { source: Some(source), notes, ..maze.into() })
    }

    fn read_text(&self, source: Source, text: &str) -> Result<ends::Draft> {
        match source {
            Source::Posts => posts::read(text),
            Source::Csv => matrix::read(text, self.wall),
            Source::Pyamaze => wall_list::read_pyamaze(text),
            Source::Num => wall_list::read_num(text),
            Source::MovingAi => movingai::read(text),
            Source::Tmx => tiled::read_tmx(text),
            Source::Tmj => tiled::read_tmj(text),
            Source::Json => json::read_own(text),
            Source::Graph => json::read_graph(text),
            _ => tile_text::read(text),
        }
    }

    /// Gives a maze the start and goals that this reader was told of.
    pub fn place_ends(&self, maze: Maze) -> Result<Maze> {
        Ok(ends::Draft::with_own_ends(maze).settle(self)?.0)
    }
}

pub(crate) use lines::{fields, numbered, tidy};
