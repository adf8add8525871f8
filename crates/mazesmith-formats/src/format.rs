//! The table of formats: their names, what each can show, and which writer it uses.

use std::io::Write;

use mazesmith::{Grid, Maze, Named, Picture, Recipe, replay::Replay};

use crate::draw::{Scene, TileRows};
use crate::error::refuse;
use crate::write::{box_lines, graph, json, matrix, micromouse, pbm, pdf, png, svg, text, tiled};
use crate::{Result, Style, animation};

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
        MovingAi = "movingai": "Moving AI map",
        Micromouse = "micromouse": "Micromouse text, with o---o walls",
        Maz = "maz": "Binary micromouse maze of 16x16 or 32x32 cells",
        Num = "num": "mms: a line of X Y N E S W for each cell",
    }
}

fn cells(picture: &Picture) -> (usize, usize) {
    (picture.width() / 2, picture.height() / 2)
}

impl Format {
    /// The format that a file name's extension stands for.
    pub fn from_extension(extension: &str) -> Result<Self> {
        Ok(match extension.to_lowercase().as_str() {
            "txt" => Self::Text,
            "jsonl" => Self::Json,
            "map" => Self::MovingAi,
            other => other.parse()?,
        })
    }

    /// Whether its bytes would garble a terminal.
    pub fn is_binary(self) -> bool {
        matches!(self, Self::Pbm | Self::Png | Self::Pdf | Self::Gif | Self::Npy | Self::Maz)
    }

    /// What goes between mazes in one file, if a file can hold several.
    pub fn separator(self) -> Option<&'static str> {
        match self {
            Self::Text | Self::Cjk | Self::Ascii | Self::Box => Some("\n"),
            Self::Pbm | Self::Json | Self::Graph => Some(""),
            _ => None,
        }
    }

    fn is_tiled(self) -> bool {
        matches!(self, Self::Tmx | Self::Tmj)
    }

    pub(crate) fn lists_walls(self) -> bool {
        matches!(self, Self::Micromouse | Self::Maz | Self::Num)
    }

    /// The name and the bytes of a file that must stand beside the maze's: a Tiled map's tileset.
    pub fn companion(self, style: &Style) -> Result<Option<(String, Vec<u8>)>> {
        let mut bytes = Vec::new();
        let write = || tiled::write_tileset(style, &mut bytes);
        Ok(self.is_tiled().then(write).transpose()?.map(|()| (tiled::tileset_name(style), bytes)))
    }

    pub(crate) fn shows_any_grid(self) -> bool {
        matches!(self, Self::Png | Self::Svg | Self::Pdf | Self::Gif | Self::Json | Self::Graph)
    }

    fn check_grid(self, has_picture: bool, grid: Grid, floors: usize) -> Result<()> {
        let what = match grid {
            Grid::Square if floors > 1 => "several floors".into(),
            Grid::Square => "a weave".into(),
            _ => format!("the {grid} grid"),
        };
        self.require(&what, |format| has_picture || format.shows_any_grid())
    }

    fn shows_solution(self) -> bool {
        self.shows_heatmap() || self.shows_any_grid() || matches!(self, Self::Ascii | Self::Box)
    }

    fn shows_heatmap(self) -> bool {
        matches!(self, Self::Text | Self::Cjk | Self::Png | Self::Svg | Self::Pdf)
    }

    /// Refuses unless this format passes `can`, naming those that do.
    fn require(self, what: &str, can: impl Fn(Self) -> bool) -> Result<()> {
        if !can(self) {
            refuse!("{self} cannot show {what}; these formats can: {}", Self::list(can));
        }
        Ok(())
    }

    fn check_style(self, style: &Style) -> Result<()> {
        style.check()?;
        self.require("wider corridors", |format| {
            style.corridor_width.is_none() || format.is_tiled()
        })?;
        self.require("a solution", |format| !style.solution || format.shows_solution())?;
        self.require("a heatmap", |format| !style.heatmap || format.shows_heatmap())
    }

    /// Refuses, before any work is done, a recipe whose maze could not be written in this way.
    pub fn check(self, recipe: &Recipe, style: &Style) -> Result<()> {
        recipe.check()?;
        self.check_grid(recipe.has_picture(), recipe.grid(), recipe.size().floors() as usize)?;
        if self == Self::Maz && !recipe.algorithm().carves_tiles() && !recipe.has("mask") {
            micromouse::check_maz_size((
                recipe.size().width() as usize,
                recipe.size().height() as usize,
            ))?;
        }
        self.check_style(style)
    }

    /// Refuses a maze that could not be written in this way.
    pub fn check_maze(self, maze: &Maze, style: &Style) -> Result<()> {
        self.check_style(style)?;
        self.check_grid(maze.has_picture(), maze.grid(), maze.floors())
    }

    /// An estimate of the memory, in bytes, that writing takes beyond the maze itself.
    pub fn memory_needed(self, recipe: &Recipe, style: &Style) -> u64 {
        let drawing = 100 * u64::from(style.heatmap);
        let per_place = match self {
            Self::Svg | Self::Pdf | Self::Png if !recipe.has_picture() => 500 + 2 * drawing,
            Self::Svg => 64 + drawing,
            Self::Pdf => 128 + 2 * drawing,
            Self::Graph => 16,
            _ => 4 * u64::from(style.heatmap) + 2 * u64::from(style.solution),
        };
        recipe.places().saturating_mul(per_place)
    }

    /// Writes a maze. `out` should be buffered.
    pub fn write(self, maze: &Maze, style: &Style, out: &mut dyn Write) -> Result<()> {
        self.write_with_route(maze, style.route(maze).as_deref(), style, out)
    }

    /// Writes a maze with the given route drawn on it, whatever the style says of the solution.
    pub fn write_with_route(
        self,
        maze: &Maze,
        route: Option<&[usize]>,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        self.check_maze(maze, style)?;
        match self {
            Self::Json => json::write(maze, route, out),
            Self::Graph => graph::write(maze, route, out),
            Self::Tmx => tiled::write_tmx(maze, style, out),
            Self::Tmj => tiled::write_tmj(maze, style, out),
            _ if self.lists_walls() => micromouse::write(maze, self, out),
            Self::Pdf => pdf::write(Scene::of(maze, route, style), style.paper, out),
            Self::Svg => svg::write(&Scene::of(maze, route, style), out),
            Self::Png
                if maze.picture().is_none_or(|tiles| png::suits_drawing(cells(&tiles), style)) =>
            {
                png::write_scene(&Scene::of(maze, route, style), out)
            }
            Self::Gif => {
                let Some(recipe) = maze.recipe() else {
                    refuse!("gif animates the carving, and this maze has no recipe; use png")
                };
                animation::write_gif(&mut [Replay::record(recipe)?], style, out)
            }
            _ => self.write_rows(TileRows::of(maze, route, style.heatmap)?, style, out),
        }
    }

    /// Whether [`write_picture`](Self::write_picture) of the recipe's [stream](Recipe::stream) gives
    /// the same bytes as writing its maze, which then need never be held.
    pub fn can_stream(self, recipe: &Recipe, style: &Style) -> bool {
        let cells = (recipe.size().width() as usize, recipe.size().height() as usize);
        let by_rows = match self {
            Self::Png => !png::suits_drawing(cells, style),
            _ => self.shows_picture() && self != Self::Svg,
        };
        by_rows && recipe.can_stream() && !style.solution && !style.heatmap
    }

    fn shows_picture(self) -> bool {
        use Format::*;
        matches!(self, Text | Cjk | Ascii | Box | Pbm | Png | Svg | Csv | Npy | MovingAi)
    }

    /// Writes a picture of square cells that has no maze behind it: a stream or a window.
    pub fn write_picture(self, picture: Picture, style: &Style, out: &mut dyn Write) -> Result<()> {
        style.check()?;
        self.require("a window", Self::shows_picture)?;
        if style.solution || style.heatmap {
            refuse!("a solution or a heatmap needs the whole maze, so a window cannot have one");
        }
        match self {
            Self::Svg => svg::write(&Scene::of_picture(picture, style)?, out),
            Self::Png if png::suits_drawing(cells(&picture), style) => {
                png::write_scene(&Scene::of_picture(picture, style)?, out)
            }
            _ => self.write_rows(TileRows::bare(picture), style, out),
        }
    }

    fn write_rows(self, rows: TileRows, style: &Style, out: &mut dyn Write) -> Result<()> {
        match self {
            Self::Box => box_lines::write(rows, out),
            Self::Pbm => pbm::write(rows.picture, out),
            Self::Csv => matrix::write_csv(rows, out),
            Self::Npy => matrix::write_npy(rows, out),
            Self::MovingAi => matrix::write_movingai(rows, out),
            Self::Png => png::write_tiles(rows, style, out),
            _ => text::write(rows, self, style, out),
        }
    }
}
