//! Chooses a format's writer, and estimates the memory that it needs.

use std::borrow::Cow;
use std::io::Write;

use mazesmith::options::{Opt, WRAP};
use mazesmith::replay::Replay;
use mazesmith::{Grid, Maze, Picture, Recipe, Result, Unit, refuse};
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::scene::Scene;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::options::{BATTLE_MAP, CORRIDOR_WIDTH, WALLS};
use mazesmith_draw::tiles::rows::TileRows;
use mazesmith_draw::tiles::widening::Widening;
use mazesmith_draw::walls::style::WallStyle;

use super::animation::write_gif;
use super::battle_map;
use super::format::{Format, Holds};
use crate::codec::embedded::EmbeddedMaze;
use crate::codec::{
    box_lines, csv, dxf, glb, graph, json, movingai, npy, pbm, pdf_page, png, searchformer, stl,
    svg, svg_cut, text, three_mf, tiled, tokens, wall_list,
};

/// A square maze beyond these sizes in cells is too fine to draw, and its PNG is streamed as tiles.
const DRAWN_CELLS: usize = 500 * 500;
const DRAWN_SIDE: usize = 2000;

/// The bytes for each cell in the scene of a grid that has no tile picture, and the extra bytes for
/// a heatmap. Such a grid's walls are joined up from separate segments.
const CHAINED_SCENE: u64 = 500;
const CHAINED_HEATMAP: u64 = 200;

pub(super) fn tiles(picture: &Picture) -> (usize, usize) {
    (picture.width(), picture.height())
}

fn cells(picture: &Picture) -> (usize, usize) {
    (picture.width() / 2, picture.height() / 2)
}

pub(super) fn cells_of(recipe: &Recipe) -> (usize, usize) {
    (recipe.size().width() as usize, recipe.size().height() as usize)
}

/// Whether the PNG of a square maze of this many cells is drawn, and not written as tiles.
pub(super) fn suits_drawing((width, height): (usize, usize), style: &Style) -> bool {
    let is_small = width.max(height) <= DRAWN_SIDE && width.saturating_mul(height) <= DRAWN_CELLS;
    style.tile_size.is_none() && (is_small || style.beyond_tiles().is_some())
}

/// Whether the maze's PNG is drawn, and not written as tiles.
pub(super) fn is_png_drawn(maze: &Maze, style: &Style) -> bool {
    maze.picture().is_none_or(|picture| suits_drawing(cells(&picture), style))
}

/// Whether the style shows more than a maze's tile picture holds.
fn needs_maze(style: &Style) -> bool {
    style.solution || style.heatmap || style.end_color().is_some()
}

/// The carving that a GIF shows.
pub(super) fn replay_of(maze: &Maze, style: &Style) -> Result<Replay> {
    let Some(recipe) = maze.recipe() else {
        refuse!("gif animates the carving, and this maze has no recipe; use png")
    };
    match Format::Gif.holds_ball(style) {
        true => Replay::record(&recipe.clone().with_closed(true)),
        false => Replay::record(recipe),
    }
}

#[warn(clippy::missing_errors_doc)]
impl Format {
    /// The name and the bytes of a file that must stand beside the maze's: a Tiled map's tileset.
    /// `grid` is the maze's.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the grid or the style does not suit a tileset.
    /// - `ErrorKind::TooLarge` if the tileset would be too large.
    /// - `ErrorKind::Unsupported` if the format is a Tiled map, and the feature `tiled` is off.
    pub fn companion(self, grid: Grid, style: &Style) -> Result<Option<(String, Vec<u8>)>> {
        (self.capabilities().holds == Holds::TileMap)
            .then(|| tiled::tileset(grid, style))
            .transpose()
    }

    /// Whether a file in the [companion](Self::companion)'s place is the user's own work, which the
    /// map can use. It fails if it is the user's, and the map cannot.
    #[doc(hidden)]
    pub fn is_repainted_companion(file: &[u8], grid: Grid, style: &Style) -> Result<bool> {
        tiled::is_repainted(file, grid, style)
    }

    pub(super) fn makes_battle_map(self, style: &Style) -> bool {
        self == Self::Uvtt || (style.is_battle_map && self.takes(BATTLE_MAP))
    }

    /// Whether it takes an option in this style. A battle map takes the same ones in any format.
    pub(super) fn takes_in(self, option: Opt, style: &Style) -> bool {
        self.takes(option) || (self.makes_battle_map(style) && Self::Uvtt.takes(option))
    }

    pub(super) fn own_style(self, style: &Style) -> Cow<'_, Style> {
        match self {
            Self::Svg if style.measured_by().is_some() => Cow::Owned(style.for_vectors()),
            _ => Cow::Borrowed(style),
        }
    }

    /// An estimate of the memory, in bytes, that writing takes beyond the maze itself.
    pub fn memory_needed(self, recipe: &Recipe, style: &Style) -> u64 {
        let memory = self.capabilities().memory;
        let heatmap = u64::from(style.heatmap);
        let is_chained = !recipe.has_picture() || style.beyond_tiles().is_some();
        let per_place = if self.makes_object(style) {
            let is_sharp = style.walls.is_none_or(|walls| walls == WallStyle::Sharp);
            Self::object_bytes(is_sharp && recipe.has_picture() && !recipe.has(WRAP))
        } else if memory.draws_other_grids && is_chained {
            CHAINED_SCENE + heatmap * CHAINED_HEATMAP
        } else {
            memory.square + heatmap * memory.heatmap + u64::from(style.solution) * memory.solution
        };
        recipe.places().saturating_mul(per_place)
    }

    /// Writes a maze. `out` should be buffered.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the format cannot hold the maze, or the style does not suit it.
    /// - `ErrorKind::TooLarge` if the output is beyond a limit, or would not fit in memory.
    /// - `ErrorKind::Unsupported` if the format or the style needs a feature that is off.
    /// - `ErrorKind::Io` if `out` cannot be written.
    pub fn write(self, maze: &Maze, style: &Style, out: &mut dyn Write) -> Result<()> {
        self.write_with_route(maze, style.route(maze).as_deref(), style, out)
    }

    /// Writes a maze with the given route drawn on it, whatever the style says of the solution.
    ///
    /// # Errors
    ///
    /// Those of [`write`](Self::write).
    pub fn write_with_route(
        self,
        maze: &Maze,
        route: Option<&[usize]>,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        let given = maze;
        let maze = &*self.as_written(given, style)?;
        self.check_as_written(maze, style)?;
        // Walling in a maze of tiles moves its ends.
        let is_moved = maze.unit() == Unit::Tile && !std::ptr::eq(maze, given);
        let moved_route = route.filter(|_| is_moved).and_then(|_| maze.solve());
        let route = moved_route.as_deref().or(route);
        let mut draw = |write: fn(&Scene, Option<&EmbeddedMaze>, &mut dyn Write) -> Result<()>| {
            let style = self.own_style(style);
            let canvas = Canvas::drawn(maze, route, &style)?;
            write(&canvas.scene, EmbeddedMaze::of(&canvas).as_ref(), out)
        };
        let has_rules = !maze.rules().is_empty();
        match self {
            Self::Uvtt => battle_map::write(self, maze, route, style, out),
            _ if self.makes_battle_map(style) => battle_map::write(self, maze, route, style, out),
            Self::Json => json::write(maze, route, out),
            Self::Graph => graph::write(maze, route, out),
            Self::Tmx => tiled::write_tmx(maze, style, out),
            Self::Tmj => tiled::write_tmj(maze, style, out),
            Self::Micromouse => wall_list::write_posts(maze, out),
            Self::Maz => wall_list::write_maz(maze, out),
            Self::Num => wall_list::write_num(maze, out),
            Self::Tokens => tokens::write(maze, route, out),
            Self::Searchformer => searchformer::write(maze, out),
            Self::Pdf => pdf_page::write(maze, route, style, out),
            Self::Stl => stl::write(maze, style, out),
            Self::ThreeMf => three_mf::write(maze, style, out),
            Self::Dxf => dxf::write(maze, style, out),
            Self::Glb => glb::write(maze, style, out),
            Self::Svg if self.makes_object(style) => svg_cut::write(maze, style, out),
            Self::Svg => draw(svg::write),
            Self::Png if is_png_drawn(maze, style) => {
                draw(|scene, embedded, out| png::write_scene(scene, embedded, out))
            }
            Self::Gif => write_gif(&mut [replay_of(maze, style)?], style, None, out).map(drop),
            Self::Text if has_rules => {
                text::write_with_rules(maze, route, text::BLOCKS, style, out)
            }
            Self::Cjk if has_rules => text::write_with_rules(maze, route, text::CJK, style, out),
            Self::Ascii if has_rules => {
                text::write_with_rules(maze, route, text::PLAIN, style, out)
            }
            Self::Text
            | Self::Cjk
            | Self::Ascii
            | Self::Box
            | Self::Pbm
            | Self::Png
            | Self::Csv
            | Self::Npy
            | Self::MovingAi => {
                let rows = TileRows::of(maze, route, style.heatmap)?;
                self.write_rows(rows, Widening::of(maze, style)?, style, out)
            }
        }
    }

    /// Whether [`write_picture`](Self::write_picture) of the recipe's [stream](Recipe::stream)
    /// gives the same bytes as writing the whole maze. If so, the maze never has to be in memory.
    pub fn can_stream(self, recipe: &Recipe, style: &Style) -> bool {
        let is_tile_png = self == Self::Png && !suits_drawing(cells_of(recipe), style);
        let by_rows = is_tile_png || self.capabilities().holds == Holds::Rows;
        by_rows && recipe.can_stream() && !needs_maze(style)
    }

    /// What writes a plain maze from its picture alone, if this format can in this style. It checks
    /// nothing, so it is for the later mazes of a batch.
    #[doc(hidden)]
    pub fn bare_writer(
        self,
        style: &Style,
    ) -> Option<impl Fn(Picture, &mut dyn Write) -> Result<()>> {
        let widening = Widening::of_cells(style);
        let write = move |picture: Picture, out: &mut dyn Write| {
            self.write_rows(TileRows::bare(picture), widening, style, out)
        };
        (self.capabilities().holds == Holds::Rows && !needs_maze(style)).then_some(write)
    }

    /// Writes a picture of square cells that has no maze behind it: a stream or a window.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the format cannot show a window, or the style has a solution, a
    ///   heatmap or more than plain walls.
    /// - `ErrorKind::TooLarge` if the output is beyond a limit, or would not fit in memory.
    /// - `ErrorKind::Unsupported` if the format or the style needs a feature that is off.
    /// - `ErrorKind::Io` if `out` cannot be written.
    pub fn write_picture(self, picture: Picture, style: &Style, out: &mut dyn Write) -> Result<()> {
        self.check_feature()?;
        style.check()?;
        self.require("a window", |format| format.capabilities().shows_windows)?;
        if style.solution || style.heatmap {
            refuse!("a solution or a heatmap needs the whole maze, so a window cannot have one");
        }
        if let Some(option) = style.beyond_tiles().or(style.end_color())
            && self.takes(WALLS)
        {
            refuse!(
                "a window has only plain walls, which must join its neighbours', so it cannot \
                 have {option}"
            );
        }
        if self == Self::Svg {
            svg::write(&Scene::of_picture(picture, style)?, None, out)
        } else if self == Self::Png && suits_drawing(cells(&picture), style) {
            png::write_scene(&Scene::of_picture(picture, style)?, None::<&EmbeddedMaze>, out)
        } else {
            self.write_rows(TileRows::bare(picture), Widening::of_cells(style), style, out)
        }
    }

    fn write_rows(
        self,
        rows: TileRows,
        widening: Widening,
        style: &Style,
        out: &mut dyn Write,
    ) -> Result<()> {
        let rows = if self.takes(CORRIDOR_WIDTH) { rows.widened(widening)? } else { rows };
        match self {
            Self::Text => text::write(rows, text::BLOCKS, style, out),
            Self::Cjk => text::write(rows, text::CJK, style, out),
            Self::Ascii => text::write_ascii(rows, out),
            Self::Box => box_lines::write(rows, out),
            Self::Pbm => pbm::write(rows, out),
            Self::Png => png::write_tiles(rows, style, out),
            Self::Csv => csv::write(rows, out),
            Self::Npy => npy::write(rows, out),
            Self::MovingAi => movingai::write(rows, out),
            Self::Svg
            | Self::Pdf
            | Self::Gif
            | Self::Json
            | Self::Graph
            | Self::Tmx
            | Self::Tmj
            | Self::Uvtt
            | Self::Micromouse
            | Self::Maz
            | Self::Num
            | Self::Tokens
            | Self::Searchformer
            | Self::Stl
            | Self::ThreeMf
            | Self::Glb
            | Self::Dxf => refuse!("{self} cannot be written from rows of tiles"),
        }
    }
}
