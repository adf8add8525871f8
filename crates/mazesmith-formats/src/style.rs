//! How a maze is drawn.

use mazesmith::Maze;

use crate::error::refuse;
use crate::{Color, Paper, Result};

/// What to draw over a maze, and in what sizes and colours. The default looks good at any size.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    pub(crate) solution: bool,
    pub(crate) heatmap: bool,
    pub(crate) cell_size: Option<u32>,
    pub(crate) wall_width: Option<u32>,
    pub(crate) tile_size: Option<u32>,
    pub(crate) corridor_width: Option<u32>,
    pub(crate) name: String,
    pub(crate) paper: Paper,
    pub(crate) wall_color: Color,
    pub(crate) background: Color,
    pub(crate) solution_color: Color,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            solution: false,
            heatmap: false,
            cell_size: None,
            wall_width: None,
            tile_size: None,
            corridor_width: None,
            name: "maze".into(),
            paper: Paper::default(),
            wall_color: Color::INK,
            background: Color::WHITE,
            solution_color: Color::ROUTE,
        }
    }
}

const MAX_PIXELS: u32 = 1000;
const MAX_CORRIDOR: u32 = 64;

impl Style {
    /// The names that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const OPTIONS: &[&str] = &[
        "solution",
        "heatmap",
        "cell-size",
        "wall-width",
        "tile-size",
        "corridor-width",
        "paper",
        "wall-color",
        "background",
        "solution-color",
    ];

    mazesmith::builders! {
        /// Draws a shortest route.
        with_solution => solution: bool;
        /// Colours cells by their distance from the start.
        with_heatmap => heatmap: bool;
        /// Sets the pixels from one wall to the next, centre to centre.
        with_cell_size => cell_size: u32;
        /// Sets the walls' thickness in pixels.
        with_wall_width => wall_width: u32;
        /// Draws the bare tile picture, with this many pixels a tile and no margin.
        with_tile_size => tile_size: u32;
        /// Makes a Tiled map's corridors this many tiles wide.
        with_corridor_width => corridor_width: u32;
        /// Gives the file's name without its extension, after which a Tiled map's tileset is named.
        with_name => name: &str;
        /// Sets the page of a PDF.
        with_paper => paper: Paper;
        /// Sets the walls' colour.
        with_wall_color => wall_color: Color;
        /// Sets the colour of the floor and the margin.
        with_background => background: Color;
        /// Sets the route's colour.
        with_solution_color => solution_color: Color;
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        let bad =
            |expected| crate::Error::invalid(format!("{name} must be {expected}, not '{value}'"));
        let switch = || value.parse().map_err(|_| bad("true or false"));
        let pixels = || value.trim().parse().map(Some).map_err(|_| bad("a whole number of pixels"));
        match name {
            "solution" => self.solution = switch()?,
            "heatmap" => self.heatmap = switch()?,
            "cell-size" => self.cell_size = pixels()?,
            "wall-width" => self.wall_width = pixels()?,
            "tile-size" => self.tile_size = pixels()?,
            "corridor-width" => {
                self.corridor_width =
                    Some(value.trim().parse().map_err(|_| bad("a whole number of tiles"))?)
            }
            "paper" => self.paper = value.parse()?,
            "wall-color" => self.wall_color = value.parse()?,
            "background" => self.background = value.parse()?,
            "solution-color" => self.solution_color = value.parse()?,
            _ => refuse!("'{name}' is not a drawing option"),
        }
        Ok(())
    }

    pub(crate) fn check(&self) -> Result<()> {
        let sizes = [
            ("cell-size", self.cell_size, 2),
            ("wall-width", self.wall_width, 1),
            ("tile-size", self.tile_size, 1),
        ];
        for (name, pixels, least) in sizes {
            if pixels.is_some_and(|pixels| !(least..=MAX_PIXELS).contains(&pixels)) {
                refuse!("{name} must be from {least} to {MAX_PIXELS} pixels");
            }
        }
        if self.corridor_width.is_some_and(|tiles| !(1..=MAX_CORRIDOR).contains(&tiles)) {
            refuse!("corridor-width must be from 1 to {MAX_CORRIDOR} tiles");
        }
        match (self.cell_size, self.wall_width, self.tile_size) {
            (Some(cell), Some(wall), _) if wall >= cell => {
                refuse!("walls {wall} pixels wide would fill cells of {cell}; raise cell-size")
            }
            (Some(_), _, Some(_)) | (_, Some(_), Some(_)) => {
                refuse!("tile-size makes walls and corridors alike; drop cell-size and wall-width")
            }
            _ => Ok(()),
        }
    }

    /// The cell size and wall width for a maze that is `span` cells across. Cells shrink as the
    /// maze grows, but stay large enough for the walls asked for.
    pub(crate) fn pixels(&self, span: f64) -> (u32, u32) {
        if let Some(tile) = self.tile_size {
            return (2 * tile, tile);
        }
        let fitting = ((2000.0 / span) as u32 & !1).clamp(8, 32);
        let cell = self.cell_size.unwrap_or(fitting.max(2 * self.wall_width.unwrap_or(0)));
        (cell, self.wall_width.unwrap_or((cell / 8).max(2).min(cell / 2)))
    }

    /// The route to draw, if one is wanted and there is one.
    pub(crate) fn route(&self, maze: &Maze) -> Option<Vec<usize>> {
        self.solution.then(|| maze.solve()).flatten()
    }
}
