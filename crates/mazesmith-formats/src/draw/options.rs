//! The table of a style's options.

use mazesmith::options::Section::Drawing;
use mazesmith::options::{Given, Kind, Mention, Row};

use super::icons::{Icon, names};
use super::style::Style;
use super::wall_style::WallStyle;
use crate::support::error::{Error, Result, refuse};

fn pixels(given: Given) -> Result<u32> {
    Ok(given.number("a whole number of pixels")?)
}

const ICON: Kind = Kind::Picture(|| names::as_choices(names::icons()));

type StyleRow = Row<Style, Error>;

/// [`Style::check`] has the ranges, so that the typed builders meet them too.
pub(super) const ROWS: &[StyleRow] = &[
    StyleRow::new(
        "solution",
        Kind::Switch,
        |style, given| Ok(style.with_solution(given.switch()?)),
    )
    .label(Drawing, "Solution")
    .help("Draw a shortest route"),
    StyleRow::new("heatmap", Kind::Switch, |style, given| Ok(style.with_heatmap(given.switch()?)))
        .label(Drawing, "Heatmap")
        .help("Colour cells by their distance from the start"),
    StyleRow::new(
        "cell-size",
        Kind::Whole,
        |style, given| Ok(style.with_cell_size(pixels(given)?)),
    )
    .label(Drawing, "Cell, px")
    .value("PIXELS")
    .help("Pixels from one wall to the next")
    .default("up to 32, less for a large maze"),
    StyleRow::new("wall-width", Kind::Whole, |style, given| {
        Ok(style.with_wall_width(pixels(given)?))
    })
    .label(Drawing, "Wall, px")
    .value("PIXELS")
    .help("Thickness of the walls")
    .default("an eighth of a cell"),
    StyleRow::new(
        "tile-size",
        Kind::Whole,
        |style, given| Ok(style.with_tile_size(pixels(given)?)),
    )
    .label(Drawing, "Tile, px")
    .value("PIXELS")
    .help("Draw the bare tile picture, with this many pixels a tile"),
    StyleRow::new("corridor-width", Kind::Whole, |style, given| {
        Ok(style.with_corridor_width(given.number("a whole number of tiles")?))
    })
    .label(Drawing, "Corridor in Tiled, tiles")
    .value("TILES")
    .help("Make a Tiled map's corridors this many tiles wide"),
    StyleRow::new("paper", Kind::Text, |style, given| Ok(style.with_paper(given.parse()?)))
        .label(Drawing, "PDF paper")
        .value("SIZE")
        .help("A PDF's page: a4, a5, letter, or a size such as 6x9in")
        .default("a4"),
    StyleRow::new("wall-color", Kind::Color, |style, given| {
        Ok(style.with_wall_color(given.parse()?))
    })
    .label(Drawing, "Wall colour")
    .value("COLOR")
    .aliases(&["wall-colour"])
    .help("The walls' CSS colour, such as navy or '#1f2937'"),
    StyleRow::new("background", Kind::Color, |style, given| {
        Ok(style.with_background(given.parse()?))
    })
    .label(Drawing, "Background")
    .value("COLOR")
    .help("The floor's CSS colour, or transparent"),
    StyleRow::new("solution-color", Kind::Color, |style, given| {
        Ok(style.with_solution_color(given.parse()?))
    })
    .label(Drawing, "Route colour")
    .value("COLOR")
    .aliases(&["solution-colour"])
    .help("The route's CSS colour"),
    StyleRow::new("walls", Kind::choice::<WallStyle>(), |style, given| {
        Ok(style.with_walls(given.parse()?))
    })
    .label(Drawing, "Walls")
    .value("STYLE")
    .help("How the walls and the route are drawn")
    .default("sharp, or curved on the organic grid"),
    StyleRow::new("fill", Kind::Color, |style, given| Ok(style.with_fill(given.parse()?)))
        .label(Drawing, "Fill colour")
        .value("COLOR")
        .help("A CSS colour to tint the inside of the maze"),
    StyleRow::new("start-color", Kind::Color, |style, given| {
        Ok(style.with_start_color(given.parse()?))
    })
    .label(Drawing, "Start colour")
    .value("COLOR")
    .aliases(&["start-colour"])
    .help("The CSS colour of the start's mark"),
    StyleRow::new("goal-color", Kind::Color, |style, given| {
        Ok(style.with_goal_color(given.parse()?))
    })
    .label(Drawing, "Goal colour")
    .value("COLOR")
    .aliases(&["goal-colour"])
    .help("The CSS colour of the goal's mark"),
    StyleRow::new("margin", Kind::Whole, |style, given| Ok(style.with_margin(pixels(given)?)))
        .label(Drawing, "Margin, px")
        .value("PIXELS")
        .help("Pixels between the outer wall and the picture's edge")
        .default("one cell"),
    StyleRow::new("start-icon", ICON, |style, given| {
        Ok(style.with_start_icon(Icon::built_in(given.text)?))
    })
    .label(Drawing, "Picture at the start")
    .value("ICON")
    .help("A picture for the start: a built-in one, such as rabbit, or an SVG or PNG file"),
    StyleRow::new("goal-icon", ICON, |style, given| {
        Ok(style.with_goal_icon(Icon::built_in(given.text)?))
    })
    .label(Drawing, "Picture at the goal")
    .value("ICON")
    .help("The same for the goal, such as carrot"),
    StyleRow::new("letters", Kind::Text, |style, given| Ok(style.with_letters(given.text)))
        .label(Drawing, "Letters on the route")
        .value("TEXT")
        .help("Spell a word along the route, or count as in 1-20, A-Z or 2,4,6; decoys lie off it"),
    StyleRow::new("portrait", Kind::File, |_, given| {
        refuse!("{} takes a picture's file, not text", Mention::of(given.name))
    })
    .label(Drawing, "Photograph in the walls")
    .value("IMAGE")
    .help("Show this picture's tones in the weight of the walls"),
];
