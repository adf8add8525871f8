//! How a maze is drawn.

mod checks;
pub mod length;
pub mod measures;
pub mod options;
pub mod paper;
pub mod portrait;
pub mod underlay;
mod written_length;

use mazesmith::options::{Opt, Table};
use mazesmith::{Maze, Result};

use self::length::Length;
use self::measures::Measures;
use self::options::{
    BACKGROUND, BATTLE_MAP, CORRIDOR_WIDTH, CUT, FILL, GOAL_COLOR, GOAL_ICON, HEATMAP, LETTERS,
    MARGIN, NO_CROP, PAPER, PLAIN_TILES, PLOT, PORTRAIT, ROWS, SOLUTION, SOLUTION_COLOR,
    START_COLOR, START_ICON, TILE_SIZE, TITLE, UNDERLAY, WALL_COLOR, WALL_TILES, WALLS,
};
use self::paper::Paper;
use self::portrait::Portrait;
use self::underlay::Underlay;
use crate::icons::Icon;
use crate::scene::color::Color;
use crate::text::font::Font;
use crate::walls::style::{WallStyle, is_organic};

/// What a quiz shows in its cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuizForm {
    /// Its questions and answers.
    Whole,
    /// A number for each question, and the answers.
    Numbered,
    /// A number for each question, and a letter for each answer.
    Lettered,
    /// Only the numbers, for an answer key.
    Key,
}

/// What to draw over a maze, and in what sizes and colours. The default looks good at any size.
#[derive(Debug, Clone, PartialEq)]
pub struct Style {
    #[doc(hidden)]
    pub solution: bool,
    #[doc(hidden)]
    pub heatmap: bool,
    #[doc(hidden)]
    pub is_battle_map: bool,
    #[doc(hidden)]
    pub cell_size: Option<Length>,
    #[doc(hidden)]
    pub wall_width: Option<Length>,
    #[doc(hidden)]
    pub tile_size: Option<u32>,
    #[doc(hidden)]
    pub corridor_width: Option<u32>,
    #[doc(hidden)]
    pub wall_tiles: Option<u32>,
    #[doc(hidden)]
    pub has_plain_tiles: bool,
    #[doc(hidden)]
    pub name: String,
    #[doc(hidden)]
    pub paper: Paper,
    #[doc(hidden)]
    pub wall_color: Color,
    #[doc(hidden)]
    pub background: Color,
    #[doc(hidden)]
    pub solution_color: Color,
    #[doc(hidden)]
    pub walls: Option<WallStyle>,
    #[doc(hidden)]
    pub fill: Option<Color>,
    #[doc(hidden)]
    pub start_color: Color,
    #[doc(hidden)]
    pub goal_color: Color,
    #[doc(hidden)]
    pub margin: Option<Length>,
    #[doc(hidden)]
    pub start_icon: Option<Icon>,
    #[doc(hidden)]
    pub goal_icon: Option<Icon>,
    #[doc(hidden)]
    pub letters: Option<String>,
    #[doc(hidden)]
    pub title: Option<String>,
    /// Whether lines under a maze give its rules. A book sets its own.
    #[doc(hidden)]
    pub has_legend: bool,
    /// A book chooses this by its page, and sets any list of questions itself.
    #[doc(hidden)]
    pub quiz_form: Option<QuizForm>,
    #[doc(hidden)]
    pub font: Font,
    #[doc(hidden)]
    pub portrait: Option<Portrait>,
    #[doc(hidden)]
    pub is_uncropped: bool,
    #[doc(hidden)]
    pub underlay: Option<Underlay>,
    #[doc(hidden)]
    pub measures: Measures,
    #[doc(hidden)]
    pub given: GivenOptions,
}

/// The options that were set, even to their default values. Comparing styles ignores this, so that
/// styles that look the same are equal.
#[derive(Debug, Clone, Default)]
pub struct GivenOptions(Vec<Opt>);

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
            is_battle_map: false,
            cell_size: None,
            wall_width: None,
            tile_size: None,
            corridor_width: None,
            wall_tiles: None,
            has_plain_tiles: false,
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
            title: None,
            has_legend: true,
            quiz_form: None,
            font: Font::default(),
            portrait: None,
            is_uncropped: false,
            underlay: None,
            measures: Measures::default(),
            given: GivenOptions::default(),
        }
    }
}

/// Declares builder methods that also record which option was set.
macro_rules! noting_builders {
    ($($(#[$doc:meta])* $method:ident => $field:ident $(in $group:ident)?: $type:ty,
        $option:ident;)+) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $method(mut self, $field: $type) -> Self {
            self$(.$group)?.$field = $field.into();
            self.noting($option, true)
        }
    )+};
}
pub(crate) use noting_builders;

#[warn(clippy::missing_errors_doc)]
impl Style {
    /// The options that [`set`](Self::set) takes.
    #[doc(hidden)]
    pub const TABLE: Table<Self> = Table { subject: "drawing", rows: ROWS };

    /// Draws a shortest route.
    #[must_use]
    pub fn with_solution(self, solution: bool) -> Self {
        Self { solution, ..self }.noting(SOLUTION, solution)
    }

    /// Colours cells by their distance from the start.
    #[must_use]
    pub fn with_heatmap(self, heatmap: bool) -> Self {
        Self { heatmap, ..self }.noting(HEATMAP, heatmap)
    }

    /// Draws a dungeon for a tabletop, with rock, a floor grid, doors and room numbers.
    #[must_use]
    pub fn with_battle_map(self, is_battle_map: bool) -> Self {
        Self { is_battle_map, ..self }.noting(BATTLE_MAP, is_battle_map)
    }

    /// Gives a Tiled map one wall tile, in place of one for each junction.
    #[must_use]
    pub fn with_plain_tiles(self, has_plain_tiles: bool) -> Self {
        Self { has_plain_tiles, ..self }.noting(PLAIN_TILES, has_plain_tiles)
    }

    noting_builders! {
        /// Draws the bare tile picture, with this many pixels a tile and no margin.
        with_tile_size => tile_size: u32, TILE_SIZE;
        /// Makes corridors this many tiles wide, in text, a matrix or a map.
        with_corridor_width => corridor_width: u32, CORRIDOR_WIDTH;
        /// Makes walls this many tiles thick, in text, a matrix or a map.
        with_wall_tiles => wall_tiles: u32, WALL_TILES;
        /// Sets the page of a PDF.
        with_paper => paper: Paper, PAPER;
        /// Sets the walls' colour.
        with_wall_color => wall_color: Color, WALL_COLOR;
        /// Sets the colour of the floor and the margin.
        with_background => background: Color, BACKGROUND;
        /// Sets the route's colour.
        with_solution_color => solution_color: Color, SOLUTION_COLOR;
        /// Sets how the walls and the route are drawn.
        with_walls => walls: WallStyle, WALLS;
        /// Tints the inside of the maze.
        with_fill => fill: Color, FILL;
        /// Sets the colour of the start's mark.
        with_start_color => start_color: Color, START_COLOR;
        /// Sets the colour of the goal's mark.
        with_goal_color => goal_color: Color, GOAL_COLOR;
        /// Puts a picture at the start.
        with_start_icon => start_icon: Icon, START_ICON;
        /// Puts a picture at the goal.
        with_goal_icon => goal_icon: Icon, GOAL_ICON;
        /// Shows a photograph's tones in the weight of the walls.
        with_portrait => portrait: Portrait, PORTRAIT;
        /// Shows a picture's lines and colours under the maze.
        with_underlay => underlay: Underlay, UNDERLAY;
    }

    /// Writes a word along the route, or numbers such as `1-20` or `2,4,6`. Wrong turns get decoys.
    #[must_use]
    pub fn with_letters(self, letters: &str) -> Self {
        Self { letters: Some(letters.into()), ..self }.noting(LETTERS, true)
    }

    /// Writes a heading over the maze. A long one wraps or shrinks.
    #[must_use]
    pub fn with_title(self, title: &str) -> Self {
        Self { title: Some(title.trim().into()), ..self }.noting(TITLE, true)
    }

    /// Sets whether a [portrait](Self::with_portrait) is cropped to its faces. By default it is.
    #[must_use]
    pub fn with_crop(self, is_cropped: bool) -> Self {
        Self { is_uncropped: !is_cropped, ..self }.noting(NO_CROP, !is_cropped)
    }

    mazesmith::builders! {
        /// Sets the file's name, without its extension. A Tiled map's tileset is named after it.
        with_name => name: &str;
        /// Sets the font of the [letters](Self::with_letters) and the [title](Self::with_title).
        with_font => font: Font;
    }

    /// Sets one option, given the long name of its command-line flag and its value as typed.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if there is no such option, or the value does not suit it.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        Self::TABLE.set(self, name, value)
    }

    /// Records whether an option was given. A switch that is off does not count as given.
    pub(crate) fn noting(mut self, option: Opt, is_given: bool) -> Self {
        self.given.0.retain(|&other| other != option);
        self.given.0.extend(is_given.then_some(option));
        self
    }

    /// The options that were set, in the order of the table.
    #[doc(hidden)]
    pub fn given(&self) -> impl Iterator<Item = Opt> {
        Self::TABLE.options().filter(|option| self.given.0.contains(option))
    }

    /// The first option that is set and that a picture of bare tiles cannot show.
    #[doc(hidden)]
    pub fn beyond_tiles(&self) -> Option<Opt> {
        let options = [
            (WALLS, self.walls.is_some_and(|walls| walls != WallStyle::Sharp)),
            (BATTLE_MAP, self.is_battle_map),
            (FILL, self.fill.is_some()),
            (MARGIN, self.margin.is_some()),
            (START_ICON, self.start_icon.is_some()),
            (GOAL_ICON, self.goal_icon.is_some()),
            (LETTERS, self.letters.is_some()),
            (TITLE, self.title.is_some()),
            (PORTRAIT, self.portrait.is_some()),
            (UNDERLAY, self.underlay.is_some()),
            (CUT, self.measures.is_cut),
            (PLOT, self.measures.is_plotted),
        ];
        let look = options.into_iter().find(|option| option.1);
        look.map(|option| option.0).or(self.measured_by())
    }

    /// The colour option of the start or the goal, if one was changed.
    #[doc(hidden)]
    pub fn end_color(&self) -> Option<Opt> {
        let start = (self.start_color != Color::START).then_some(START_COLOR);
        start.or((self.goal_color != Color::GOAL).then_some(GOAL_COLOR))
    }

    /// The walls that were asked for, or else those that suit the maze's grid.
    #[doc(hidden)]
    pub fn walls_of(&self, maze: &Maze) -> WallStyle {
        self.walls.unwrap_or(if is_organic(maze) { WallStyle::Curved } else { WallStyle::Sharp })
    }

    /// The route to draw, if one is wanted and there is one.
    #[doc(hidden)]
    pub fn route(&self, maze: &Maze) -> Option<Vec<usize>> {
        self.solution.then(|| maze.solve()).flatten()
    }
}
