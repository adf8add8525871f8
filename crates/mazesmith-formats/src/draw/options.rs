//! The table of a style's options.

use mazesmith::options::Section::{Drawing, Object};
use mazesmith::options::{Given, Kind, Mention, Row};

use super::icons::{Icon, names};
use super::length::Length;
use super::style::Style;
use super::wall_style::WallStyle;
use crate::support::error::{Error, Result, refuse};

fn pixels(given: Given) -> Result<u32> {
    Ok(given.number("a whole number of pixels")?)
}

fn length(given: Given, expected: &str) -> Result<Length> {
    mazesmith::unless_slim("a real size")?;
    Ok(given.parse().map_err(|_| given.expected(expected))?)
}

/// For a size that no picture shows, a bare number is millimetres.
fn real_length(given: Given) -> Result<Length> {
    length(given, "a length such as 8mm").map(Length::bare_as_mm)
}

type Builder<T> = fn(Style, T) -> Style;

/// Sets a size that is either whole pixels or a real length.
fn size(style: Style, given: Given, builders: (Builder<u32>, Builder<Length>)) -> Result<Style> {
    const EXPECTED: &str = "a whole number of pixels, or a length such as 9mm";
    match given.number(EXPECTED) {
        Ok(pixels) => Ok(builders.0(style, pixels)),
        Err(error) => match length(given, EXPECTED)? {
            length if length.is_real() => Ok(builders.1(style, length)),
            _ => Err(error.into()),
        },
    }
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
    StyleRow::new("width", Kind::Length, |style, given| {
        Ok(style.with_width(length(given, "a length such as 120mm, or a number of pixels")?))
    })
    .label(Drawing, "Overall width")
    .value("LENGTH")
    .help("The maze's width over its outer walls, such as 120mm or 6in; a bare number is pixels"),
    StyleRow::new("cell-size", Kind::Length, |style, given| {
        size(style, given, (Style::with_cell_size, Style::with_cell_length))
    })
    .label(Drawing, "Cell size")
    .value("LENGTH")
    .help("From one wall to the next, centre to centre")
    .default("up to 32 pixels, less for a large maze; 10mm in an object"),
    StyleRow::new("wall-width", Kind::Length, |style, given| {
        size(style, given, (Style::with_wall_width, Style::with_wall_thickness))
    })
    .label(Drawing, "Wall thickness")
    .value("LENGTH")
    .help("Thickness of the walls")
    .default("an eighth of a cell"),
    StyleRow::new("dpi", Kind::Whole, |style, given| {
        Ok(style.with_dpi(given.number("a whole number of pixels an inch")?))
    })
    .label(Drawing, "Dots per inch")
    .help("The pixels in an inch, which a PNG records")
    .default("300 with a real length"),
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
        .help("A PDF's page: a0 to a5, letter, legal, tabloid, or a size such as 6x9in")
        .default("a4"),
    StyleRow::new("scale", Kind::Text, |style, given| {
        mazesmith::unless_slim("a real size")?;
        Ok(style.with_scale(given.parse()?))
    })
    .label(Drawing, "PDF scale")
    .value("1:N")
    .help("Make a PDF a plan at this scale, or fit, with a bar and the total length of wall"),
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
    StyleRow::new("margin", Kind::Length, |style, given| {
        size(style, given, (Style::with_margin, Style::with_margin_length))
    })
    .label(Drawing, "Margin")
    .value("LENGTH")
    .help("From the outer wall to the edge of the picture, or of an object's base")
    .default("one cell, or none in an object"),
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
    StyleRow::new("ball", Kind::Length, |style, given| Ok(style.with_ball(real_length(given)?)))
        .label(Object, "Ball")
        .value("LENGTH")
        .help(
            "Size corridors for this ball; with a width and no size, take the most cells that fit",
        ),
    StyleRow::new("clearance", Kind::Length, |style, given| {
        Ok(style.with_clearance(real_length(given)?))
    })
    .label(Object, "Clearance")
    .value("LENGTH")
    .help("How much wider than the ball the narrowest passage must be")
    .default("a tenth of the ball, at least 0.5mm"),
    StyleRow::new("wall-height", Kind::Length, |style, given| {
        Ok(style.with_wall_height(real_length(given)?))
    })
    .label(Object, "Wall height")
    .value("LENGTH")
    .help("How far a solid's walls rise from its floor")
    .default("the ball and its clearance, or half a cell"),
    StyleRow::new("base", Kind::Length, |style, given| Ok(style.with_base(real_length(given)?)))
        .label(Object, "Base thickness")
        .value("LENGTH")
        .help("Thickness of a solid's base")
        .default("2mm"),
    StyleRow::new("cut", Kind::Switch, |style, given| Ok(style.with_cut(given.switch()?)))
        .label(Object, "Outlines to cut")
        .help("Write the walls, a base and a lid as closed outlines, for a laser"),
    StyleRow::new("kerf", Kind::Length, |style, given| Ok(style.with_kerf(real_length(given)?)))
        .label(Object, "Kerf")
        .value("LENGTH")
        .help("The width that the cutter burns away, which the outlines allow for")
        .default("0mm"),
    StyleRow::new("plot", Kind::Switch, |style, given| Ok(style.with_plot(given.switch()?)))
        .label(Object, "Strokes for a plotter")
        .help("Draw strokes only, in an order that lifts a plotter's pen little"),
];
