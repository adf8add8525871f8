//! How a maze is drawn.

use mazesmith::options::{Mention, Table};
use mazesmith::{Maze, Unit};

use super::color::Color;
use super::font::Font;
use super::icons::Icon;
use super::measures::Measures;
use super::options::ROWS;
use super::paper::Paper;
use super::placement::Placement;
use super::portrait::Portrait;
use super::sizer::{Purpose, Sizer};
use super::wall_style::{WallStyle, is_organic};
use crate::support::error::{Error, Result, refuse};
use crate::support::mentions::{
    CELL_SIZE, CORRIDOR_WIDTH, MARGIN, PORTRAIT, TILE_SIZE, WALL_WIDTH,
};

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
    pub(crate) walls: Option<WallStyle>,
    pub(crate) fill: Option<Color>,
    pub(crate) start_color: Color,
    pub(crate) goal_color: Color,
    pub(crate) margin: Option<u32>,
    pub(crate) start_icon: Option<Icon>,
    pub(crate) goal_icon: Option<Icon>,
    pub(crate) letters: Option<String>,
    pub(crate) font: Font,
    pub(crate) portrait: Option<Portrait>,
    pub(crate) measures: Measures,
    pub(crate) given: GivenOptions,
}

/// The options that were set, even to their defaults. Two styles that look alike are equal however
/// they came about, so this takes no part in comparing them.
#[derive(Debug, Clone, Default)]
pub(crate) struct GivenOptions(Vec<&'static str>);

impl PartialEq for GivenOptions {
    fn eq(&self, _: &Self) -> bool {
        true
    }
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
            walls: None,
            fill: None,
            start_color: Color::START,
            goal_color: Color::GOAL,
            margin: None,
            start_icon: None,
            goal_icon: None,
            letters: None,
            font: Font::default(),
            portrait: None,
            measures: Measures::default(),
            given: GivenOptions::default(),
        }
    }
}

/// Far beyond any use, and small enough that no size in pixels overflows.
const MAX_PIXELS: u32 = 1000;
const MAX_CORRIDOR: u32 = 64;
/// By default a maze is drawn about this many pixels across, which fills a screen.
const USUAL_SPAN: f64 = 2000.0;
/// A smaller cell cannot hold a route between its walls, and a larger one looks clumsy.
const USUAL_CELLS: (u32, u32) = (8, 32);

/// Declares builders that also note which option was set.
macro_rules! noting_builders {
    ($($(#[$doc:meta])* $method:ident => $field:ident $(in $group:ident)?: $type:ty, $option:literal
        $(, instead of $($rival:ident).+)?;)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $method(mut self, $field: $type) -> Self {
            self$(.$group)?.$field = $field.into();
            $(self$(.$rival)+ = None;)?
            self.noting($option, true)
        }
    )+};
}
pub(super) use noting_builders;

impl Style {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self, Error> = Table { subject: "drawing", rows: ROWS };

    /// The names in the [table](Self::TABLE).
    #[doc(hidden)]
    pub const OPTIONS: &[&str] = &{
        let mut names = [""; ROWS.len()];
        let mut at = 0;
        while at < names.len() {
            names[at] = ROWS[at].option.name;
            at += 1;
        }
        names
    };

    /// Draws a shortest route.
    #[must_use]
    pub fn with_solution(self, solution: bool) -> Self {
        Self { solution, ..self }.noting("solution", solution)
    }

    /// Colours cells by their distance from the start.
    #[must_use]
    pub fn with_heatmap(self, heatmap: bool) -> Self {
        Self { heatmap, ..self }.noting("heatmap", heatmap)
    }

    noting_builders! {
        /// Sets the pixels from one wall to the next, centre to centre.
        with_cell_size => cell_size: u32, "cell-size", instead of measures.cell;
        /// Sets the walls' thickness in pixels.
        with_wall_width => wall_width: u32, "wall-width", instead of measures.wall;
        /// Draws the bare tile picture, with this many pixels a tile and no margin.
        with_tile_size => tile_size: u32, "tile-size";
        /// Makes a Tiled map's corridors this many tiles wide.
        with_corridor_width => corridor_width: u32, "corridor-width";
        /// Sets the page of a PDF.
        with_paper => paper: Paper, "paper";
        /// Sets the walls' colour.
        with_wall_color => wall_color: Color, "wall-color";
        /// Sets the colour of the floor and the margin.
        with_background => background: Color, "background";
        /// Sets the route's colour.
        with_solution_color => solution_color: Color, "solution-color";
        /// Sets how the walls and the route are drawn.
        with_walls => walls: WallStyle, "walls";
        /// Tints the inside of the maze.
        with_fill => fill: Color, "fill";
        /// Sets the colour of the start's mark.
        with_start_color => start_color: Color, "start-color";
        /// Sets the colour of the goal's mark.
        with_goal_color => goal_color: Color, "goal-color";
        /// Sets the pixels between the outer wall and the picture's edge.
        with_margin => margin: u32, "margin", instead of measures.margin;
        /// Puts a picture at the start.
        with_start_icon => start_icon: Icon, "start-icon";
        /// Puts a picture at the goal.
        with_goal_icon => goal_icon: Icon, "goal-icon";
        /// Shows a photograph's tones in the weight of the walls.
        with_portrait => portrait: Portrait, "portrait";
    }

    /// Spells a word along the route, or counts as `1-20` or `2,4,6` does, with decoys off it.
    #[must_use]
    pub fn with_letters(self, letters: &str) -> Self {
        Self { letters: Some(letters.into()), ..self }.noting("letters", true)
    }

    mazesmith::builders! {
        /// Gives the file's name without its extension, after which a Tiled map's tileset is named.
        with_name => name: &str;
        /// Sets the font of the [letters](Self::with_letters).
        with_font => font: Font;
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Self::TABLE.set(self, name, value)
    }

    /// A switch that is off asks for nothing, and so does not count as given.
    pub(super) fn noting(mut self, option: &'static str, is_given: bool) -> Self {
        self.given.0.retain(|&other| other != option);
        self.given.0.extend(is_given.then_some(option));
        self
    }

    /// The options that were set, in the order of the table.
    pub(crate) fn given(&self) -> impl Iterator<Item = &'static str> {
        Self::OPTIONS.iter().copied().filter(|option| self.given.0.contains(option))
    }

    pub(crate) fn check(&self) -> Result<()> {
        let sizes = [
            (CELL_SIZE, self.cell_size, 2),
            (WALL_WIDTH, self.wall_width, 1),
            (TILE_SIZE, self.tile_size, 1),
            (MARGIN, self.margin, 0),
        ];
        for (option, pixels, least) in sizes {
            if pixels.is_some_and(|pixels| !(least..=MAX_PIXELS).contains(&pixels)) {
                refuse!("{option} must be from {least} to {MAX_PIXELS} pixels");
            }
        }
        if self.corridor_width.is_some_and(|tiles| !(1..=MAX_CORRIDOR).contains(&tiles)) {
            refuse!("{CORRIDOR_WIDTH} must be from 1 to {MAX_CORRIDOR} tiles");
        }
        if let (Some(cell), Some(wall)) = (self.cell_size, self.wall_width)
            && wall >= cell
        {
            refuse!("walls {wall} pixels wide would fill cells of {cell}; raise {CELL_SIZE}");
        }
        if self.tile_size.is_some() && self.cell_size.or(self.wall_width).is_some() {
            refuse!(
                "{TILE_SIZE} makes walls and corridors alike; drop {CELL_SIZE} and {WALL_WIDTH}"
            );
        }
        if let Some(option) = self.beyond_tiles().filter(|_| self.tile_size.is_some()) {
            refuse!("{TILE_SIZE} draws bare tiles, which cannot show {option}; use {CELL_SIZE}");
        }
        self.check_measures()
    }

    /// Refuses what cannot be drawn on this maze.
    pub(crate) fn check_for(&self, maze: &Maze) -> Result<()> {
        if self.portrait.is_some() && (maze.unit() == Unit::Tile || !maze.crossings().is_empty()) {
            refuse!("{PORTRAIT} needs thin walls, which a weave and a maze of tiles do not have");
        }
        if self.measured_by().is_some() {
            Sizer::new(maze, self, Purpose::Drawing).size()?;
        }
        Placement::check_margin(maze, self)
    }

    /// An option that is set, and that a picture of bare tiles cannot show.
    pub(crate) fn beyond_tiles(&self) -> Option<Mention<'static>> {
        let options = [
            ("walls", self.walls.is_some_and(|walls| walls != WallStyle::Sharp)),
            ("fill", self.fill.is_some()),
            ("margin", self.margin.is_some()),
            ("start-icon", self.start_icon.is_some()),
            ("goal-icon", self.goal_icon.is_some()),
            ("letters", self.letters.is_some()),
            ("portrait", self.portrait.is_some()),
            ("cut", self.measures.is_cut),
            ("plot", self.measures.is_plotted),
        ];
        let look = options.into_iter().find(|option| option.1);
        look.map(|option| Mention::of(option.0)).or(self.measured_by())
    }

    /// An option that is set, and that shows only where the ends are marked.
    pub(crate) fn end_color(&self) -> Option<Mention<'static>> {
        let start = (self.start_color != Color::START).then(|| Mention::of("start-color"));
        start.or((self.goal_color != Color::GOAL).then(|| Mention::of("goal-color")))
    }

    /// The walls that were asked for, or else those that suit the maze's grid.
    pub(crate) fn walls_of(&self, maze: &Maze) -> WallStyle {
        self.walls.unwrap_or(if is_organic(maze) { WallStyle::Curved } else { WallStyle::Sharp })
    }

    /// The cell size and wall width for a maze that is `span` cells across. Cells shrink as the
    /// maze grows, but stay large enough for the walls asked for.
    pub(crate) fn pixels(&self, span: f64) -> (u32, u32) {
        if let Some(tile) = self.tile_size {
            return (2 * tile, tile);
        }
        // An even size puts the middle of a cell, and each tile's edge, on a whole pixel.
        let fitting = ((USUAL_SPAN / span) as u32 & !1).clamp(USUAL_CELLS.0, USUAL_CELLS.1);
        let cell = self.cell_size.unwrap_or(fitting.max(2 * self.wall_width.unwrap_or(0)));
        let usual_wall = (cell / 8).max(2).min(cell / 2);
        (cell, self.wall_width.unwrap_or(usual_wall))
    }

    /// The route to draw, if one is wanted and there is one.
    pub(crate) fn route(&self, maze: &Maze) -> Option<Vec<usize>> {
        self.solution.then(|| maze.solve()).flatten()
    }
}
