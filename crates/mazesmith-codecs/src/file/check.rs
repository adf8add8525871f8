//! Refuses a maze or a style that a format cannot show.

use mazesmith::options::{CHUNK, MASK, Opt, QUIZ, TILES, WEAVE, WRAP};
use mazesmith::{Error, Grid, Maze, Named, Recipe, Result, Wrap, message, refuse};
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::object::{check_level, check_solid, check_toolpaths};
use mazesmith_draw::style::Style;
use mazesmith_draw::style::options::{
    BASE, CORRIDOR_WIDTH, CUT, HEATMAP, LETTERS, MARGIN, PLOT, PORTRAIT, SOLUTION, TITLE, UNDERLAY,
    WALL_TILES,
};
use mazesmith_draw::tiles::widening::Widening;
use mazesmith_input::feature;

use super::battle_map;
use super::format::{Format, Holds, RuleSupport};
use super::write::{cells_of, is_png_drawn, replay_of, suits_drawing, tiles};
use crate::codec::{gif, pdf_page, png, searchformer, text, wall_list};
use crate::options::FORMAT;

/// The options that change what is shown, and what each shows.
const CONTENT_OPTIONS: [(Opt, &str); 10] = [
    (CORRIDOR_WIDTH, "wider corridors"),
    (WALL_TILES, "thicker walls"),
    (SOLUTION, "a solution"),
    (LETTERS, "letters"),
    (TITLE, "a title"),
    (PORTRAIT, "a portrait"),
    (UNDERLAY, "an underlay"),
    (HEATMAP, "a heatmap"),
    (CUT, "outlines to cut"),
    (PLOT, "a plotter's strokes"),
];

#[warn(clippy::missing_errors_doc)]
impl Format {
    /// Refuses unless this format passes `can`, naming those that do.
    pub(super) fn require(self, what: &str, can: impl Fn(Self) -> bool) -> Result<()> {
        if !can(self) {
            let error = Error::invalid(message!("{self} cannot show {what}"));
            return Err(error.listing("these formats can", FORMAT.option, can));
        }
        Ok(())
    }

    pub(super) fn check_feature(self) -> Result<()> {
        self.capabilities().missing_feature.map_or(Ok(()), |name| Err(feature::missing(name, self)))
    }

    fn check_grid(
        self,
        has_picture: bool,
        grid: Grid,
        floors: usize,
        is_woven: bool,
    ) -> Result<()> {
        if has_picture {
            return Ok(());
        }
        let what = match grid {
            Grid::Square if !is_woven => "several floors".into(),
            Grid::Square => "a weave".into(),
            _ => format!("the {grid} grid"),
        };
        let fits_a_map = matches!(grid, Grid::Square | Grid::Hex) && !is_woven;
        self.require(&what, |format| {
            if format.capabilities().holds == Holds::TileMap {
                return fits_a_map;
            }
            format.shows_any_grid()
                && (format.can_build(floors, is_woven) || !format.capabilities().is_object)
        })
    }

    /// `is_drawn` is whether a PNG would be a drawing, and not bare tiles.
    fn check_support(self, needed: RuleSupport, is_drawn: bool, style: &Style) -> Result<()> {
        let what = match needed {
            RuleSupport::None => return Ok(()),
            RuleSupport::Marks => "locks, items or one-way passages",
            RuleSupport::All => "questions",
        };
        let can = |format: Self| {
            format.capabilities().rules >= needed && (is_drawn || format != Self::Png)
        };
        if self == Self::Png && !is_drawn {
            let cause = message!("this png would have plain tiles, which cannot show {what}");
            return Err(Error::invalid(cause).listing("these formats can", FORMAT.option, can));
        }
        self.require(what, can)?;
        if self == Self::Svg && self.makes_object(style) {
            refuse!("{CUT} writes only outlines, which cannot show {what}");
        }
        Ok(())
    }

    /// Refuses a maze whose rules this format would lose.
    #[doc(hidden)]
    pub fn check_rules(self, maze: &Maze, style: &Style) -> Result<()> {
        let needed = match maze.rules() {
            rules if rules.is_empty() => return Ok(()),
            rules if rules.questions.is_empty() => RuleSupport::Marks,
            _ => RuleSupport::All,
        };
        self.check_support(needed, is_png_drawn(maze, style), style)?;
        if self.capabilities().rules == RuleSupport::Marks
            && !self.capabilities().is_object
            && let Some((x, y)) = text::crowded_tile(maze)
        {
            let can = |format: Self| format.capabilities().rules == RuleSupport::All;
            self.require(&format!("two things on one tile, as at {x},{y}"), can)?;
        }
        Ok(())
    }

    fn check_wrap(self, wrap: Option<Wrap>) -> Result<()> {
        if self == Self::Tokens && wrap.is_some() {
            let cause = "tokens join only cells that are side by side, and not across a wrap";
            let can = |format| matches!(format, Self::Json | Self::Graph);
            return Err(Error::invalid(cause).listing("these formats can", FORMAT.option, can));
        }
        Ok(())
    }

    /// Refuses a tile picture that is too large for this format.
    fn check_tiles(self, (width, height): (usize, usize), style: &Style) -> Result<()> {
        match self {
            _ if self.makes_battle_map(style) => battle_map::check_tiles((width, height), style),
            Self::Searchformer => searchformer::check_size((width, height)),
            Self::Png if !suits_drawing((width / 2, height / 2), style) => {
                png::check_tiles((width, height), style)
            }
            _ => Ok(()),
        }
    }

    /// Refuses an option that changes what is shown, if this format cannot show it. An option that
    /// only changes the look gets a [warning](Self::unused_options) instead.
    fn check_style(self, style: &Style) -> Result<()> {
        self.check_feature()?;
        style.check()?;
        if style.is_battle_map {
            self.require("a battle map", |format| format.makes_battle_map(style))?;
        }
        for option in style.given() {
            if let Some((_, what)) = CONTENT_OPTIONS.iter().find(|entry| entry.0 == option) {
                self.require(what, |format| format.takes_in(option, style))?;
            }
        }
        Ok(())
    }

    /// Refuses, before any work is done, a recipe whose maze could not be written in this way.
    ///
    /// # Errors
    ///
    /// Those of [`Recipe::check`], and:
    ///
    /// - `ErrorKind::Invalid` if the format cannot hold the maze, or the style does not suit it.
    /// - `ErrorKind::TooLarge` if the output is beyond a limit, or would not fit in memory.
    /// - `ErrorKind::Unsupported` if the format or the style needs a feature that is off.
    pub fn check(self, recipe: &Recipe, style: &Style) -> Result<()> {
        recipe.check()?;
        let floors = recipe.size().floors() as usize;
        let wrap = Recipe::TABLE.row(WRAP.name).and_then(|row| row.get(recipe)?.parse().ok());
        self.check_form(floors, recipe.has(WEAVE), wrap, style)?;
        self.check_grid(recipe.has_picture(), recipe.grid(), floors, recipe.has(WEAVE))?;
        self.check_wrap(wrap)?;
        let (width, height) = cells_of(recipe);
        let needed = match recipe.first_rule() {
            None => RuleSupport::None,
            Some(_) if recipe.has(QUIZ) => RuleSupport::All,
            Some(_) => RuleSupport::Marks,
        };
        // A maze of tiles is smaller than its size in cells says, so it is checked once it is made.
        let is_drawn = !recipe.has_picture()
            || recipe.algorithm().carves_tiles()
            || suits_drawing((width, height), style);
        self.check_support(needed, is_drawn, style)?;
        if self == Self::Maz && !recipe.algorithm().carves_tiles() && !recipe.has(MASK) {
            wall_list::check_maz_size((width, height))?;
        }
        self.check_style(style)?;
        self.check_object(recipe.places(), style)?;
        // With chunks, perhaps only a window is written.
        if recipe.has_picture() && ![MASK, TILES, CHUNK].into_iter().any(|one| recipe.has(one)) {
            self.check_tiles((2 * width + 1, 2 * height + 1), style)?;
        }
        Ok(())
    }

    /// Refuses whatever writing the maze would refuse, without the work of writing it.
    #[doc(hidden)]
    pub fn rehearse(self, maze: &Maze, style: &Style) -> Result<()> {
        let maze = &*self.as_written(maze, style)?;
        self.check_as_written(maze, style)?;
        match self {
            _ if self.makes_battle_map(style) => Ok(()),
            Self::Glb => check_level(maze, style),
            _ if self.takes(BASE) => check_solid(maze, style),
            _ if self.makes_object(style) => check_toolpaths(maze, style),
            _ if self.capabilities().holds == Holds::Walls => {
                let cells = wall_list::on_cells(maze, self.name())?;
                if self == Self::Maz { wall_list::check_maz_size(cells.size()) } else { Ok(()) }
            }
            Self::Svg => Canvas::rehearsed(maze, &self.own_style(style)).map(drop),
            Self::Png if is_png_drawn(maze, style) => {
                Canvas::rehearsed(maze, style)?.scene.check_pixels()
            }
            Self::Pdf => pdf_page::rehearse(maze, style),
            Self::Gif => gif::rehearse(&replay_of(maze, style)?, maze, style),
            _ => maze.picture().map_or(Ok(()), |picture| self.check_tiles(tiles(&picture), style)),
        }
    }

    /// Refuses a maze that could not be written in this way.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the format cannot hold the maze, or the style does not suit it.
    /// - `ErrorKind::TooLarge` if the output is beyond a limit, or would not fit in memory.
    /// - `ErrorKind::Unsupported` if the format or the style needs a feature that is off.
    pub fn check_maze(self, maze: &Maze, style: &Style) -> Result<()> {
        self.check_as_written(&*self.as_written(maze, style)?, style)
    }

    pub(super) fn check_as_written(self, maze: &Maze, style: &Style) -> Result<()> {
        self.check_style(style)?;
        if self.makes_battle_map(style) {
            return battle_map::check(self, maze, style).map(drop);
        }
        self.check_form(maze.floors(), !maze.crossings().is_empty(), maze.wrap(), style)?;
        self.check_object(maze.cell_count() as u64, style)?;
        // A page and an object have sizes of their own, which their writers check.
        if self.takes(MARGIN) && self != Self::Pdf && !self.makes_object(style) {
            self.own_style(style).check_for(maze)?;
        }
        if maze.grid() == Grid::Custom && self == Self::Graph {
            refuse!("{self} cannot store a tiling of your own; use json, svg, png or pdf");
        }
        let is_woven = !maze.crossings().is_empty();
        self.check_grid(maze.has_picture(), maze.grid(), maze.floors(), is_woven)?;
        self.check_rules(maze, style)?;
        if self.takes(WALL_TILES) {
            Widening::of(maze, style)?;
        }
        self.check_wrap(maze.wrap())
    }
}
