//! The table of a style's options.

use mazesmith::options::FormatFamily::{
    BlockText, BoxText, Data, Dxf, Gif, Glb, Matrix, Pdf, PlainText, Png, Stl, Svg, ThreeMf, Tiled,
    Uvtt,
};
use mazesmith::options::JobKind::{Book, Convert, Dataset, Generate, Solve, Watch};
use mazesmith::options::Section::{Drawing, Object};
use mazesmith::options::{Given, Kind, Opt};
use mazesmith::{Result, refuse};

use super::Style;
use super::length::Length;
use super::written_length::WrittenLength;
use crate::icons::{Icon, names};
use crate::walls::style::WallStyle;

fn pixels(given: Given) -> Result<u32> {
    given.number("a whole number of pixels")
}

fn length(given: Given, expected: &str) -> Result<Length> {
    let written = WrittenLength::parse(given.text)?;
    written.map(Length::from_written).ok_or_else(|| given.expected(expected))
}

/// For a size that no picture shows, a bare number is millimetres.
fn real_length(given: Given) -> Result<Length> {
    length(given, "a length such as 8mm").map(Length::bare_as_mm)
}

/// A size that is either whole pixels or a real length.
fn size(given: Given) -> Result<Length> {
    const EXPECTED: &str = "a whole number of pixels, or a length such as 9mm or 0.3m";
    let size = length(given, EXPECTED)?;
    if size.is_real() { Ok(size) } else { given.number::<u32>(EXPECTED).map(Length::from) }
}

const ICON: Kind = Kind::Picture(|| names::as_choices(names::icons()));

mazesmith::declare_options! {
    /// [`Style::check`] has the ranges, so that the typed builders meet them too.
    pub(super) const ROWS: [Row<Style>];

    SOLUTION = Opt::new("solution", Kind::Switch)
        .label(Drawing, "Solution")
        .help("Draw a shortest route")
        .common_in(&[Generate, Watch, Convert])
        .jobs(&[Generate, Watch, Convert, Dataset])
        .formats(&[BlockText, PlainText, BoxText, Data, Png, Svg, Pdf, Gif, Uvtt]),
        set: |style, given| Ok(style.with_solution(given.switch()?));

    HEATMAP = Opt::new("heatmap", Kind::Switch)
        .label(Drawing, "Heatmap")
        .help("Colour cells by their distance from the start")
        .common_in(&[Generate])
        .jobs(&[Generate, Solve, Convert, Book])
        .formats(&[BlockText, Png, Svg, Pdf]),
        set: |style, given| Ok(style.with_heatmap(given.switch()?));

    WIDTH = Opt::new("width", Kind::Length)
        .label(Drawing, "Overall width")
        .value("LENGTH")
        .help("The maze's overall width, such as 120mm or 6in; a number with no unit is pixels")
        .common_in(&[Convert])
        .jobs(&[Generate, Watch, Solve, Convert])
        .formats(&[Png, Svg, Pdf, Gif, Stl, ThreeMf, Dxf, Glb]),
        set: |style, given| {
            Ok(style.with_width(length(given, "a length such as 120mm, or a number of pixels")?))
        };

    CELL_SIZE = Opt::new("cell-size", Kind::Length)
        .label(Drawing, "Cell size")
        .value("LENGTH")
        .help("The distance from one wall's middle to the next; on a battle map, a square's side")
        .default("up to 32 pixels, less for a large maze; 10mm in an object, 3m or more in glb")
        .common_in(&[Convert])
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Stl, ThreeMf, Dxf, Uvtt, Glb]),
        set: |style, given| Ok(style.with_cell_size(size(given)?));

    WALL_WIDTH = Opt::new("wall-width", Kind::Length)
        .label(Drawing, "Wall thickness")
        .value("LENGTH")
        .help("Thickness of the walls")
        .default("an eighth of a cell, and at most 40cm in glb")
        .common_in(&[Convert])
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Stl, ThreeMf, Dxf, Glb]),
        set: |style, given| Ok(style.with_wall_width(size(given)?));

    DPI = Opt::new("dpi", Kind::Whole)
        .label(Drawing, "Dots per inch")
        .help("Pixels per inch; a PNG stores this for printing")
        .default("300 with a real length")
        .jobs(&[Generate, Watch, Solve, Convert])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt]),
        set: |style, given| Ok(style.with_dpi(given.number("a whole number of pixels an inch")?));

    TILE_SIZE = Opt::new("tile-size", Kind::Whole)
        .label(Drawing, "Tile, px")
        .value("PIXELS")
        .help("Draw plain tiles of this many pixels, so that walls are as thick as corridors")
        .jobs(&[Generate, Watch, Solve, Convert])
        .formats(&[Png, Svg, Pdf, Gif, Tiled]),
        set: |style, given| Ok(style.with_tile_size(pixels(given)?));

    CORRIDOR_WIDTH = Opt::new("corridor-width", Kind::Whole)
        .label(Drawing, "Corridor width, tiles")
        .value("TILES")
        .help("Make corridors this many tiles wide, in text, a matrix or a map")
        .jobs(&[Generate, Convert])
        .formats(&[BlockText, PlainText, Matrix, Tiled, Uvtt]),
        set: |style, given| Ok(style.with_corridor_width(given.number("a whole number of tiles")?));

    WALL_TILES = Opt::new("wall-tiles", Kind::Whole)
        .label(Drawing, "Wall thickness, tiles")
        .value("TILES")
        .help("Make walls this many tiles thick, in text, a matrix or a map")
        .jobs(&[Generate, Convert])
        .formats(&[BlockText, PlainText, Matrix, Tiled, Uvtt]),
        set: |style, given| Ok(style.with_wall_tiles(given.number("a whole number of tiles")?));

    PLAIN_TILES = Opt::new("plain-tiles", Kind::Switch)
        .label(Drawing, "Plain tiles in Tiled")
        .help("Give a Tiled map one wall tile, in place of one for each junction")
        .jobs(&[Generate, Convert])
        .formats(&[Tiled]),
        set: |style, given| Ok(style.with_plain_tiles(given.switch()?));

    PAPER = Opt::new("paper", Kind::Text)
        .label(Drawing, "PDF paper")
        .value("SIZE")
        .help("A PDF's page size: a0 to a5, letter, legal, tabloid, or a size such as 6x9in")
        .default("a4")
        .jobs(&[Generate, Solve, Convert])
        .formats(&[Pdf]),
        set: |style, given| Ok(style.with_paper(given.parse()?));

    POSTER = Opt::new("poster", Kind::Switch)
        .label(Drawing, "PDF over several sheets")
        .help("Split a PDF at its real size over sheets to tape together")
        .jobs(&[Generate, Solve, Convert])
        .formats(&[Pdf]),
        set: |style, given| Ok(style.with_poster(given.switch()?));

    SCALE = Opt::new("scale", Kind::Text)
        .label(Drawing, "PDF scale")
        .value("1:N")
        .help("Draw a PDF to this scale (or fit), with a scale bar and the total length of wall")
        .jobs(&[Generate, Solve, Convert])
        .formats(&[Pdf]),
        set: |style, given| {
            Ok(style.with_scale(given.parse()?))
        };

    WALL_COLOR = Opt::new("wall-color", Kind::Color)
        .label(Drawing, "Wall colour")
        .value("COLOR")
        .aliases(&["wall-colour"])
        .help("The walls' CSS colour, such as navy or '#1f2937'")
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Tiled, ThreeMf, Uvtt, Glb]),
        set: |style, given| Ok(style.with_wall_color(given.parse()?));

    BACKGROUND = Opt::new("background", Kind::Color)
        .label(Drawing, "Background")
        .value("COLOR")
        .help("The floor's CSS colour, or transparent")
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Tiled, ThreeMf, Uvtt, Glb]),
        set: |style, given| Ok(style.with_background(given.parse()?));

    SOLUTION_COLOR = Opt::new("solution-color", Kind::Color)
        .label(Drawing, "Route colour")
        .value("COLOR")
        .aliases(&["solution-colour"])
        .help("The route's CSS colour")
        .common_in(&[Solve])
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt]),
        set: |style, given| Ok(style.with_solution_color(given.parse()?));

    WALLS = Opt::new("walls", Kind::choice::<WallStyle>())
        .label(Drawing, "Walls")
        .value("STYLE")
        .help("How the walls and the route are drawn")
        .default("sharp, or curved on the organic grid")
        .common_in(&[Generate, Watch, Convert])
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Stl, ThreeMf, Dxf, Glb]),
        set: |style, given| Ok(style.with_walls(given.parse()?));

    BATTLE_MAP = Opt::new("battle-map", Kind::Switch)
        .label(Drawing, "Battle map")
        .help("Draw a dungeon for a tabletop, with rock, a floor grid, doors and room numbers")
        .jobs(&[Generate, Solve, Convert])
        .formats(&[Png, Svg, Pdf]),
        set: |style, given| Ok(style.with_battle_map(given.switch()?));

    FILL = Opt::new("fill", Kind::Color)
        .label(Drawing, "Fill colour")
        .value("COLOR")
        .help("A CSS colour to tint the inside of the maze")
        .jobs(&[Generate, Watch, Solve, Convert, Book])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt]),
        set: |style, given| Ok(style.with_fill(given.parse()?));

    START_COLOR = Opt::new("start-color", Kind::Color)
        .label(Drawing, "Start colour")
        .value("COLOR")
        .aliases(&["start-colour"])
        .help("The CSS colour of the start's mark")
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt, Glb]),
        set: |style, given| Ok(style.with_start_color(given.parse()?));

    GOAL_COLOR = Opt::new("goal-color", Kind::Color)
        .label(Drawing, "Goal colour")
        .value("COLOR")
        .aliases(&["goal-colour"])
        .help("The CSS colour of the goal's mark")
        .jobs(&[Generate, Watch, Solve, Convert, Book, Dataset])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt, Glb]),
        set: |style, given| Ok(style.with_goal_color(given.parse()?));

    MARGIN = Opt::new("margin", Kind::Length)
        .label(Drawing, "Margin")
        .value("LENGTH")
        .help("The space from the outer wall to the edge of the picture, or of an object's base")
        .default("one cell, or more for a large maze's arrows; none in an object")
        .jobs(&[Generate, Watch, Solve, Convert])
        .formats(&[Png, Svg, Pdf, Gif, Stl, ThreeMf, Dxf, Glb]),
        set: |style, given| Ok(style.with_margin(size(given)?));

    START_ICON = Opt::new("start-icon", ICON)
        .label(Drawing, "Picture at the start")
        .value("ICON")
        .help("A picture for the start: a built-in one, such as rabbit, or an SVG or PNG file")
        .jobs(&[Generate, Watch, Solve, Convert, Book])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt]),
        set: |style, given| Ok(style.with_start_icon(Icon::built_in(given.text)?));

    GOAL_ICON = Opt::new("goal-icon", ICON)
        .label(Drawing, "Picture at the goal")
        .value("ICON")
        .help("A picture for the goal: a built-in one, such as carrot, or an SVG or PNG file")
        .jobs(&[Generate, Watch, Solve, Convert, Book])
        .formats(&[Png, Svg, Pdf, Gif, Uvtt]),
        set: |style, given| Ok(style.with_goal_icon(Icon::built_in(given.text)?));

    LETTERS = Opt::new("letters", Kind::Text)
        .label(Drawing, "Letters on the route")
        .value("TEXT")
        .help(
            "Spell a word along the route, or count as in 1-20, A-Z or 2,4,6; wrong turns get \
             decoys"
        )
        .jobs(&[Generate, Watch, Solve, Convert])
        .formats(&[Png, Svg, Pdf, Gif]),
        set: |style, given| Ok(style.with_letters(given.text));

    TITLE = Opt::new("title", Kind::Text)
        .label(Drawing, "Title")
        .value("TEXT")
        .help("A heading over the maze; a long one wraps or shrinks")
        .jobs(&[Generate, Solve, Convert])
        .formats(&[Png, Svg, Pdf]),
        set: |style, given| Ok(style.with_title(given.text));

    PORTRAIT = Opt::new("portrait", Kind::File)
        .label(Drawing, "Photograph in the walls")
        .value("IMAGE")
        .help("Show this photograph by making the walls thicker where it is darker")
        .jobs(&[Generate, Watch, Solve, Convert, Book])
        .formats(&[Png, Svg, Pdf, Gif]),
        set: |_, given| refuse!("{} takes a picture's file, not text", given.option);

    NO_CROP = Opt::new("no-crop", Kind::Switch)
        .label(Drawing, "Whole photograph")
        .help("Show a portrait's whole photograph, and not only the faces in it")
        .jobs(&[Generate, Watch, Solve, Convert, Book])
        .formats(&[Png, Svg, Pdf, Gif]),
        set: |style, given| Ok(style.with_crop(!given.switch()?));

    UNDERLAY = Opt::new("underlay", Kind::File)
        .label(Drawing, "Picture under the maze")
        .value("IMAGE")
        .help("Show this picture's lines and colours under the maze; give the mask's own file")
        .jobs(&[Generate, Solve, Convert, Book])
        .formats(&[Png, Svg, Pdf]),
        set: |_, given| refuse!("{} takes a picture's file, not text", given.option);

    BALL = Opt::new("ball", Kind::Length)
        .label(Object, "Ball")
        .value("LENGTH")
        .help(
            "Size the corridors for a ball of this diameter; with a width and no size, fit as \
             many cells as possible"
        )
        .jobs(&[Generate, Convert])
        .formats(&[Png, Svg, Pdf, Stl, ThreeMf, Dxf]),
        set: |style, given| Ok(style.with_ball(real_length(given)?));

    CLEARANCE = Opt::new("clearance", Kind::Length)
        .label(Object, "Clearance")
        .value("LENGTH")
        .help("How much wider than the ball the narrowest passage must be")
        .default("a tenth of the ball, at least 0.5mm")
        .jobs(&[Generate, Convert])
        .formats(&[Png, Svg, Pdf, Stl, ThreeMf, Dxf]),
        set: |style, given| Ok(style.with_clearance(real_length(given)?));

    WALL_HEIGHT = Opt::new("wall-height", Kind::Length)
        .label(Object, "Wall height")
        .value("LENGTH")
        .help("How far the walls of a solid or a level rise from its floor")
        .default("the ball and its clearance, or half a cell; 3m in glb")
        .jobs(&[Generate, Convert])
        .formats(&[Stl, ThreeMf, Glb]),
        set: |style, given| Ok(style.with_wall_height(real_length(given)?));

    BASE = Opt::new("base", Kind::Length)
        .label(Object, "Base thickness")
        .value("LENGTH")
        .help("Thickness of a solid's base, or of a level's floors")
        .default("2mm; 20cm in glb")
        .jobs(&[Generate, Convert])
        .formats(&[Stl, ThreeMf, Glb]),
        set: |style, given| Ok(style.with_base(real_length(given)?));

    CUT = Opt::new("cut", Kind::Switch)
        .label(Object, "Outlines to cut")
        .help("Write the walls, a base and a lid as closed outlines, for a laser cutter")
        .jobs(&[Generate, Convert])
        .formats(&[Svg, Dxf]),
        set: |style, given| Ok(style.with_cut(given.switch()?));

    KERF = Opt::new("kerf", Kind::Length)
        .label(Object, "Kerf")
        .value("LENGTH")
        .help("The width that the cutter burns away, which the outlines allow for")
        .default("0mm")
        .jobs(&[Generate, Convert])
        .formats(&[Svg, Dxf]),
        set: |style, given| Ok(style.with_kerf(real_length(given)?));

    PLOT = Opt::new("plot", Kind::Switch)
        .label(Object, "Strokes for a plotter")
        .help("Draw only strokes, in an order that keeps the pen of a plotter down")
        .jobs(&[Generate, Convert])
        .formats(&[Png, Svg, Pdf, Dxf]),
        set: |style, given| Ok(style.with_plot(given.switch()?));
}
