//! The table of formats: their names, and what each can do.

use mazesmith::options::FormatFamily::{
    self, BlockText, BoxText, Data, Dxf, Gif, Glb, Matrix, Pdf, PlainText, Png, Stl, Svg, ThreeMf,
    Tiled, Uvtt,
};
use mazesmith::options::Opt;
use mazesmith::{Named, Result};

mazesmith::named_enum! {
    /// A way to write a maze.
    #[derive(Default)]
    Format, "format" {
        #[default]
        Text = "text": "Wall ██, open two spaces",
        Cjk = "cjk": "Wall █, open two spaces, for terminals where █ is double width",
        Ascii = "ascii": "One character a tile: wall #, open space, route .",
        Box = "box": "Box-drawing lines",
        Pbm = "pbm": "Binary PBM image, one pixel a tile",
        Png = "png": "PNG picture",
        Svg = "svg": "SVG picture",
        Pdf = "pdf": "PDF page, in vectors",
        Gif = "gif": "GIF animation of the carving",
        Json = "json": "Mazesmith's own file: the recipe, the maze and its digest",
        Graph = "graph": "NetworkX node-link JSON",
        Csv = "csv": "A matrix of tiles: wall 1, floor 0",
        Npy = "npy": "NumPy array of tiles: wall 1, floor 0",
        Tmx = "tmx": "Tiled map in XML, with its tileset beside it",
        Tmj = "tmj": "Tiled map in JSON, with its tileset beside it",
        Uvtt = "uvtt": "Universal VTT: a battle map with walls and doors, for virtual tabletops",
        MovingAi = "movingai": "Moving AI map",
        Micromouse = "micromouse": "Micromouse text, with o---o walls",
        Maz = "maz": "Binary micromouse maze of 16x16 or 32x32 cells",
        Num = "num": "mms: a line of X Y N E S W for each cell",
        Tokens = "tokens": "maze-dataset's tokens, with the solution; one maze a line",
        Searchformer = "searchformer": "Searchformer's prompt, A* trace and plan; one maze a line",
        Stl = "stl": "One solid to print in 3D, in millimetres",
        ThreeMf = "3mf": "The same, with its base and its walls apart for two colours",
        Dxf = "dxf": "The walls' outlines in millimetres, for CAD or a cutter",
        Glb = "glb": "A level for a game engine or Blender: binary glTF, in metres",
    }
}

/// Which parts of a maze a format can store.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Holds {
    /// Tiles, written row by row. So it can also write a stream or a window.
    Rows,
    /// The tiles of a whole maze, with a tileset beside them.
    TileMap,
    /// The tiles of a whole maze, drawn as a battle map.
    Squares,
    /// Each square cell's four walls.
    Walls,
    /// Square cells or tiles, their ends and a route, as text tokens.
    Words,
    /// Any grid.
    Anything,
}

/// Where a format says that the start and the goal are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum EndSupport {
    /// Wherever they are.
    Anywhere,
    /// Only at openings in the border.
    Openings,
    /// At the bottom-left and in the centre, as in a micromouse contest.
    Contest,
}

/// Which of a maze's rules a format can show, from the fewest to the most.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum RuleSupport {
    None,
    /// Those that take one mark: locks, keys, items and arrows.
    Marks,
    /// Questions too.
    All,
}

/// What one format can do.
#[derive(Clone, Copy)]
pub(super) struct Capabilities {
    pub holds: Holds,
    pub ends: EndSupport,
    pub rules: RuleSupport,
    /// Whether it can show a picture that has no maze behind it.
    pub shows_windows: bool,
    pub is_binary: bool,
    /// Whether it is made of the walls' polygons, and has no pixels.
    pub is_object: bool,
    /// What goes between mazes, if a file can hold several.
    pub separator: Option<&'static str>,
    /// Extensions besides its name.
    pub extensions: &'static [&'static str],
    /// The formats that take the same style options. Each option lists the families that it
    /// affects.
    pub family: Option<FormatFamily>,
    /// The Cargo feature that it needs and this build lacks.
    pub missing_feature: Option<&'static str>,
    /// The memory that writing needs, in addition to the maze.
    pub memory: Memory,
}

/// Bytes for each cell, as measured on large mazes and rounded up.
#[derive(Clone, Copy)]
pub(super) struct Memory {
    /// For a maze that has a tile picture.
    pub square: u64,
    /// What a heatmap and a solution add to that.
    pub heatmap: u64,
    pub solution: u64,
    /// Whether a maze on any other grid is held as a scene.
    pub draws_other_grids: bool,
}

/// The feature's name, if this build lacks it.
macro_rules! needs {
    ($feature:literal) => {
        if cfg!(feature = $feature) { None } else { Some($feature) }
    };
}

/// A distance for each cell of a heatmap, and the marks of a search for a solution.
const BY_ROWS: Memory = Memory { square: 0, heatmap: 4, solution: 2, draws_other_grids: false };
/// A scene holds the points of every wall, and of every cell of a heatmap.
const SCENE: Memory = Memory { square: 64, heatmap: 100, solution: 0, draws_other_grids: true };

/// A plain file of tiles. The other formats are described by how they differ from it.
const TILES: Capabilities = Capabilities {
    holds: Holds::Rows,
    ends: EndSupport::Anywhere,
    rules: RuleSupport::None,
    shows_windows: true,
    is_binary: false,
    is_object: false,
    separator: None,
    extensions: &[],
    family: None,
    missing_feature: None,
    memory: BY_ROWS,
};
const TYPED: Capabilities =
    Capabilities { separator: Some("\n"), family: Some(PlainText), ..TILES };
const LETTERED: Capabilities = Capabilities { rules: RuleSupport::Marks, ..TYPED };
const UNMARKED: Capabilities = Capabilities { ends: EndSupport::Openings, ..TILES };
const BINARY_MATRIX: Capabilities =
    Capabilities { is_binary: true, family: Some(Matrix), ..UNMARKED };
const WHOLE: Capabilities = Capabilities { holds: Holds::Anything, shows_windows: false, ..TILES };
const DATA: Capabilities =
    Capabilities { separator: Some(""), family: Some(Data), rules: RuleSupport::All, ..WHOLE };
const WALLS: Capabilities = Capabilities { holds: Holds::Walls, ..WHOLE };
const DRAWN: Capabilities =
    Capabilities { holds: Holds::Anything, rules: RuleSupport::All, ..TILES };
const SOLID: Capabilities = Capabilities {
    is_binary: true,
    family: Some(Stl),
    missing_feature: needs!("objects"),
    is_object: true,
    ..WHOLE
};

#[warn(clippy::missing_errors_doc)]
impl Format {
    pub(super) const fn capabilities(self) -> Capabilities {
        match self {
            Self::Text => {
                Capabilities { extensions: &["txt"], family: Some(BlockText), ..LETTERED }
            }
            Self::Cjk => Capabilities { family: Some(BlockText), ..LETTERED },
            Self::Ascii => LETTERED,
            Self::Box => Capabilities { family: Some(BoxText), ..TYPED },
            Self::Pbm => Capabilities { separator: Some(""), ..BINARY_MATRIX },
            Self::Png => Capabilities {
                family: Some(Png),
                is_binary: true,
                missing_feature: needs!("images"),
                memory: Memory { draws_other_grids: true, ..BY_ROWS },
                ..DRAWN
            },
            Self::Svg => Capabilities { family: Some(Svg), memory: SCENE, ..DRAWN },
            Self::Pdf => Capabilities {
                is_binary: true,
                family: Some(Pdf),
                rules: RuleSupport::All,
                missing_feature: needs!("pdf"),
                // The document holds a copy of the scene.
                memory: Memory { square: 2 * SCENE.square, heatmap: 2 * SCENE.heatmap, ..SCENE },
                ..WHOLE
            },
            Self::Gif => Capabilities {
                is_binary: true,
                family: Some(Gif),
                missing_feature: needs!("images"),
                ..WHOLE
            },
            Self::Json => Capabilities { extensions: &["jsonl"], ..DATA },
            // It always holds a solution, and so always searches.
            Self::Graph => {
                Capabilities { memory: Memory { square: 16, solution: 0, ..BY_ROWS }, ..DATA }
            }
            Self::Csv => Capabilities { family: Some(Matrix), ..TILES },
            Self::Npy => Capabilities { missing_feature: needs!("datasets"), ..BINARY_MATRIX },
            Self::Tmx | Self::Tmj => Capabilities {
                holds: Holds::TileMap,
                rules: RuleSupport::All,
                family: Some(Tiled),
                missing_feature: needs!("tiled"),
                ..WHOLE
            },
            Self::Uvtt => Capabilities {
                holds: Holds::Squares,
                rules: RuleSupport::Marks,
                extensions: &["uvtt", "dd2vtt"],
                family: Some(Uvtt),
                missing_feature: needs!("images"),
                ..WHOLE
            },
            Self::MovingAi => Capabilities { extensions: &["map"], ..UNMARKED },
            Self::Micromouse => WALLS,
            Self::Maz => Capabilities { ends: EndSupport::Contest, is_binary: true, ..WALLS },
            Self::Num => Capabilities { ends: EndSupport::Contest, ..WALLS },
            // They always hold a solution too.
            Self::Tokens | Self::Searchformer => Capabilities {
                holds: Holds::Words,
                rules: RuleSupport::None,
                memory: Memory { square: 16, solution: 0, ..BY_ROWS },
                ..DATA
            },
            Self::Stl => SOLID,
            Self::ThreeMf => Capabilities { family: Some(ThreeMf), ..SOLID },
            Self::Dxf => Capabilities { is_binary: false, family: Some(Dxf), ..SOLID },
            Self::Glb => Capabilities { family: Some(Glb), rules: RuleSupport::Marks, ..SOLID },
        }
    }

    /// The format that a file name's extension stands for.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if no format has that extension or name.
    pub fn from_extension(extension: &str) -> Result<Self> {
        let extension = extension.to_lowercase();
        let has_it =
            |format: &&Self| format.capabilities().extensions.contains(&extension.as_str());
        match Self::ALL.iter().find(has_it) {
            Some(&format) => Ok(format),
            None => Ok(extension.parse()?),
        }
    }

    /// The extension to use when the user gives no file name.
    #[doc(hidden)]
    pub fn extension(self) -> &'static str {
        match self.capabilities().extensions.first() {
            // A file of one maze is plain JSON too.
            Some(&extension) if self != Self::Json => extension,
            _ => self.name(),
        }
    }

    /// Whether it can hold a maze that has no tile picture.
    #[doc(hidden)]
    pub fn shows_any_grid(self) -> bool {
        self.capabilities().holds == Holds::Anything
    }

    /// Whether its bytes would garble a terminal.
    pub fn is_binary(self) -> bool {
        self.capabilities().is_binary
    }

    /// What goes between mazes in one file, if a file can hold several.
    pub fn separator(self) -> Option<&'static str> {
        self.capabilities().separator
    }

    /// Whether it takes this option of a [`Style`](mazesmith_draw::style::Style).
    #[doc(hidden)]
    pub fn takes(self, option: Opt) -> bool {
        self.capabilities().family.is_some_and(|family| option.formats.contains(&family))
    }
}
