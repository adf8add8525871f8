//! The options that messages name. Each front end spells them in its own way.

use mazesmith::options::Mention;

pub(crate) const AGES: Mention = Mention::of("ages");
pub(crate) const ANSWERS_PER_PAGE: Mention = Mention::of("answers-per-page");
pub(crate) const BINDING: Mention = Mention::of("binding");
pub(crate) const CELL_SIZE: Mention = Mention::of("cell-size");
pub(crate) const CORRIDOR_WIDTH: Mention = Mention::of("corridor-width");
pub(crate) const COUNT: Mention = Mention::of("count");
pub(crate) const FONT: Mention = Mention::of("font");
pub(crate) const FROM: Mention = Mention::of("from");
pub(crate) const GRID: Mention = Mention::of("grid");
pub(crate) const INPUT_FORMAT: Mention = Mention::of("input-format");
pub(crate) const LABEL: Mention = Mention::of("label");
pub(crate) const LAYER: Mention = Mention::of("layer");
pub(crate) const LETTERS: Mention = Mention::of("letters");
pub(crate) const LEVELS: Mention = Mention::of("levels");
pub(crate) const MARGIN: Mention = Mention::of("margin");
pub(crate) const NAME_COLUMN: Mention = Mention::of("name-column");
pub(crate) const PAPER: Mention = Mention::of("paper");
pub(crate) const PER_PAGE: Mention = Mention::of("per-page");
pub(crate) const PLAIN: Mention = Mention::of("plain");
pub(crate) const PORTRAIT: Mention = Mention::of("portrait");
pub(crate) const PRESS: Mention = Mention::of("press");
pub(crate) const SCENARIOS: Mention = Mention::of("scenarios");
pub(crate) const SIZE: Mention = Mention::of("size");
pub(crate) const SOLUTION: Mention = Mention::of("solution");
pub(crate) const SPEED: Mention = Mention::of("speed");
pub(crate) const TILE_SIZE: Mention = Mention::of("tile-size");
pub(crate) const TO: Mention = Mention::of("to");
pub(crate) const WALL: Mention = Mention::of("wall");
pub(crate) const WALL_WIDTH: Mention = Mention::of("wall-width");
