//! One maze in its box, as large as fits, with words or pictures beside its ends.

mod ends;
pub(crate) mod fit;
mod floors;
pub(crate) mod stairs;

use std::sync::Arc;

use mazesmith::geometry::{Point, Segment, bounds};
use mazesmith::options::{REVEAL, SIZE};
use mazesmith::{Error, Maze, Message, Result, message, refuse};
use mazesmith_codecs::codec::pdf::PageItem;
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::size::border::Border;
use mazesmith_draw::size::end_marks::{Arrow, margin_for_arrows};
use mazesmith_draw::size::placement::{Placement, units_per_cell};
use mazesmith_draw::size::proportions::square_pixels;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::{MM, Shown};
use mazesmith_draw::style::options::WALL_WIDTH;
use mazesmith_draw::walls::paths::Paths;
use mazesmith_draw::walls::style::WallStyle;

use self::ends::{
    EndName, KEY_HEIGHT, KeyEntry, Mark, Sign, distinguish_dots, draw_key, fit_names,
};
use self::fit::{Anchor, Fit, Footprint, filling};
use self::floors::Floors;
use crate::options::{ANSWERS_PER_PAGE, PAPER, PER_PAGE, PRESS};
use crate::page::builder::{PageBox, PageBuilder};
use crate::print::ink::{GREY_GROUND, MID_GREY};
use crate::print::press::{LEAST_LINE, LEAST_TYPE};

/// A cell's size in the drawing, before it is scaled to the page.
const CELL: f64 = 60.0;
/// About the cells that an arrow takes beside the maze.
const ARROW: f64 = 0.85;
/// A picture's side, as a share of the side of a square as large as the frame.
const PICTURE: f64 = 0.19;
/// The border of a coloured background, as a share of the frame's width.
const PADDING: f64 = 0.02;
/// The roles of the shapes that lie within the border.
const WITHIN: [&str; 8] =
    ["walls", "ground", "holes", "fill", "heat", "underlay", "shadows", "solution"];
/// In points. An office printer breaks up a thinner line.
const LEAST_OFFICE_LINE: f64 = 0.5;
/// The thinnest line that prints may cover at most this share of a cell.
const MOST_WALL: f64 = 0.25;
/// A wall of a real thickness takes at most this share of a small answer's cell.
const MOST_OWN_WALL: f64 = 0.4;

/// The wall width as a share of a cell of `cell` points, unless the style sets it. It starts at a
/// line that prints well and grows with the cell, faster once the cell is large enough for a
/// crayon. A weave gets thinner walls, because it has twice as many.
fn wall_share(maze: &Maze, style: &Style, cell: f64) -> f64 {
    const CRAYON_CELL: f64 = 28.0;
    /// The edge of a path is lighter, since the ground beside it is the wall.
    const PATH_EDGE: f64 = 0.65;
    if let Some(wall) = style.exact_wall() {
        return (wall * MM / cell).min(MOST_OWN_WALL);
    }
    if style.wall_width.is_some() {
        let (cell, wall) = square_pixels(style, 1.0);
        return f64::from(wall) / f64::from(cell);
    }
    let most = if maze.crossings().is_empty() { 0.16 } else { 0.08 };
    let wall = ((0.55 + 0.05 * cell + 0.05 * (cell - CRAYON_CELL).max(0.0)) / cell).min(most);
    if style.walls == Some(WallStyle::Paths) { PATH_EDGE * wall } else { wall }
}

/// The side of a picture at an end of a maze that has this room.
pub(crate) fn picture_side(room: Point) -> f64 {
    (PICTURE * (room.x * room.y).sqrt()).min(0.3 * room.x.min(room.y))
}

/// The size of a maze with this share of its cells across and down, as it is typed.
pub(crate) fn scaled_size(maze: &Maze, share: f64) -> Option<String> {
    let size = maze.origin()?.size();
    // The arrows beside it take room that does not shrink with it.
    let scaled =
        |side: u32| ((f64::from(side) + 2.0 * ARROW) * share - 2.0 * ARROW).max(1.0) as u32;
    let (width, height) = (scaled(size.width()), scaled(size.height()));
    Some(match size.floors() {
        1 if width == height => width.to_string(),
        1 => format!("{width}x{height}"),
        floors => format!("{width}x{height}x{floors}"),
    })
}

/// The error for cells that have only this share of the width that they need.
fn too_fine(cause: Message, maze: &Maze, share: f64, is_answer: bool) -> Error {
    let fewer = if is_answer { ANSWERS_PER_PAGE } else { PER_PAGE };
    let smaller = scaled_size(maze, share).map(|size| SIZE.with(size));
    Error::invalid(cause).advising(smaller.into_iter().chain([fewer.with(1), PAPER.with("a2")]))
}

/// Makes a black route stand out in grey, by drawing the walls and the ground lighter.
fn fade(shapes: &mut [Shape], route_width: f64) {
    const PALE_GROUND: Color = Color::hex(0xebebeb);
    for shape in shapes {
        match shape.role.split(' ').next() {
            Some("walls" | "holes") if shape.color == Color::INK => shape.color = MID_GREY,
            Some("ground") if shape.color == GREY_GROUND => shape.color = PALE_GROUND,
            Some("solution") if shape.color == MID_GREY => shape.color = Color::INK,
            _ => {}
        }
        if shape.role == "solution" {
            shape.line_width = route_width as f32;
        }
    }
}

/// The words around a maze, and their size.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    /// For the start and the goals. Without them, only pictures stand beside the ends.
    pub ends: Option<[&'a str; 2]>,
    pub floor: &'a str,
    pub size: f64,
}

/// A maze that is to be put on a page.
pub(crate) struct Panel<'a> {
    pub maze: &'a Maze,
    pub route: Option<&'a [usize]>,
    pub style: &'a Style,
    pub wording: Wording<'a>,
    /// Whether it is an answer in grey.
    pub is_faded: bool,
    /// Its paths, if they are already laid.
    pub paths: Option<Arc<Paths>>,
}

pub(crate) struct Drawn {
    /// The clear width of its corridors, in points.
    pub corridor: f64,
    /// The part of the frame that it takes, with its words and pictures.
    pub used: PageBox,
    pub paths: Option<Arc<Paths>>,
}

impl<'a> Panel<'a> {
    pub fn new(maze: &'a Maze, route: Option<&'a [usize]>, style: &'a Style) -> Self {
        let wording = Wording { ends: None, floor: "", size: LEAST_TYPE };
        Self { maze, route, style, wording, is_faded: false, paths: None }
    }

    /// The walls' width in the drawing, for cells of `cell` points.
    fn wall(&self, page: &PageBuilder, cell: f64) -> f64 {
        let Self { maze, style, .. } = *self;
        let wall = (wall_share(maze, style, cell) * CELL).round();
        let is_free = style.wall_width.is_none() && style.exact_wall().is_none();
        let least = ((least_line(page) / cell).min(MOST_WALL) * CELL).ceil();
        if page.press.is_some() || is_free { wall.max(least) } else { wall }
    }

    /// Refuses cells of `cell` points, if the thinnest line that prints would fill them.
    fn check_cell(&self, page: &PageBuilder, cell: f64) -> Result<()> {
        let (least, is_answer) = (least_line(page), self.route.is_some());
        // An answer shows its route even if its walls are faint.
        if least <= MOST_WALL * cell || page.press.is_none() && is_answer {
            return Ok(());
        }
        let needs = page.press.map_or(message!("a printer"), |_| message!("{PRESS}"));
        let cause =
            message!("{needs} needs lines of {least} pt, which would fill cells of {cell:.1} pt");
        Err(too_fine(cause, self.maze, MOST_WALL * cell / least, is_answer))
    }

    /// The style to draw in, and each end's arrow. The style keeps only the icons of ends that have
    /// no arrow, which stand in their cells.
    fn sized(&self, wall: f64) -> (Style, Vec<Option<Arrow>>) {
        let maze = self.maze;
        // Only what is drawn takes room on the page, so the margin may as well be wide.
        let margin = 2.0 * margin_for_arrows(maze) / f64::from(units_per_cell(maze)) * CELL;
        let mut style = Style {
            margin: Some((margin as u32).into()),
            title: None,
            has_legend: false,
            cell_size: Some((CELL as u32).into()),
            wall_width: Some((wall.clamp(1.0, CELL - 1.0) as u32).into()),
            measures: Default::default(),
            start_icon: None,
            goal_icon: None,
            ..self.style.clone()
        };
        let marks =
            Placement::of(maze, &style, !maze.crossings().is_empty()).end_marks(maze, &style);
        let arrows = Vec::from_iter(marks.iter().map(|mark| mark.arrow));
        style.start_icon = self.style.start_icon.clone().filter(|_| arrows[0].is_none());
        style.goal_icon =
            self.style.goal_icon.clone().filter(|_| arrows[1..].iter().any(Option::is_none));
        (style, arrows)
    }

    /// What a canvas has drawn, once its floors are rearranged.
    fn footprint(
        &self,
        canvas: &Canvas,
        style: &Style,
        floors: &Floors,
    ) -> (Footprint, Vec<PageBox>) {
        let maze = self.maze;
        let around = |lines: &[Segment]| {
            let (from, to) = bounds(lines.iter().flat_map(|line| [line.from, line.to]));
            PageBox { from, to }
        };
        let mut border = Vec::new();
        let mut outlines = Vec::new();
        for (floor, &moved) in floors.moves.iter().enumerate() {
            let lines = Border::lines(maze, maze.cells_on_floor(floor));
            let first = border.len();
            border.extend(lines.into_iter().map(|line| line.map(|at| canvas.place(at + moved))));
            outlines.push(around(&border[first..]));
        }
        let overhang = canvas.placement.overhang(maze, style);
        let is_mark = |shape: &&Shape| !WITHIN.iter().any(|role| shape.role.starts_with(role));
        let marks = canvas.scene.shapes.iter().filter(is_mark);
        let mut marks = Vec::from_iter(marks.flat_map(|shape| shape.path.lines()));
        let walls = around(&border).grown(overhang);
        marks.push(Segment::line(walls.from, walls.to));
        let bounds = around(&marks);
        marks.pop();
        (Footprint { border, overhang, marks, bounds }, outlines)
    }

    /// Draws it as large as fits, in the middle of the frame.
    pub fn draw(&self, page: &mut PageBuilder, mut frame: PageBox) -> Result<Drawn> {
        let Self { maze, style, .. } = *self;
        if let Some(option) = style.measured_by().filter(|&option| option != WALL_WIDTH) {
            refuse!("in a book a maze fills its place on the page, so {option} takes no length");
        }
        if self.has_background() {
            frame = frame.grown(-PADDING * frame.size().x);
        }
        let floors = Floors::of(maze, frame.size(), self.wording.size);
        let cells = floors.extent * (1.0 / f64::from(units_per_cell(maze)));
        let cells = PageBox { from: Point::default(), to: cells }.grown(ARROW);
        let guess = filling(cells, frame.size());
        self.check_cell(page, guess)?;
        // The walls suit the size of the cells, which is known only once the maze is drawn. So it
        // is drawn again if they must be exact, or came out too thin to print.
        let first = page.items.len();
        let wall = self.wall(page, guess);
        let (cell, drawn) = self.draw_with(page, frame, &floors, wall, self.paths.clone())?;
        self.check_cell(page, cell)?;
        let is_too_thin = page.press.is_none() && wall * cell / CELL < LEAST_OFFICE_LINE;
        let better = self.wall(page, cell);
        if better == wall || !is_too_thin && style.exact_wall().is_none() {
            return Ok(drawn);
        }
        page.items.truncate(first);
        Ok(self.draw_with(page, frame, &floors, better, drawn.paths)?.1)
    }

    fn has_background(&self) -> bool {
        self.style.background != Color::WHITE && self.style.background.opacity() > 0
    }

    /// What names each end: a sign for beside its arrow, and an entry for the key. `place` finds a
    /// point of a cell's floor in the drawing.
    fn end_names(
        &self,
        page: &PageBuilder,
        arrows: &[Option<Arrow>],
        dots: [Mark; 2],
        room: Point,
        place: impl Fn(usize, Point) -> Point,
    ) -> Result<Vec<EndName<'a>>> {
        let Self { maze, style, wording, .. } = *self;
        let side = picture_side(room);
        let mut names = Vec::new();
        for (number, (end, arrow)) in maze.ends().zip(arrows).enumerate() {
            let kind = number.min(1);
            let icon = [&style.start_icon, &style.goal_icon][kind].as_ref();
            let color = [style.start_color, style.goal_color][kind];
            let word = wording.ends.map(|words| words[kind]).filter(|word| !word.is_empty());
            let is_in_cell =
                kind == 1 && arrows[1..].iter().any(Option::is_none) || arrow.is_none();
            if icon.is_some() && is_in_cell {
                continue;
            }
            let mark = arrow.map_or(dots[kind], Mark::Arrow);
            let entry = word.map(|word| KeyEntry { mark, color, word });
            let Some(arrow) = arrow else {
                names.push(EndName { sign: None, entry });
                continue;
            };
            let ends = if kind == 0 { [arrow.tip, arrow.base] } else { [arrow.base, arrow.tip] };
            let [near, far] = ends.map(|point| place(end.cell(), point));
            let sign = match (icon, word) {
                (Some(icon), _) => Some(Sign::picture(icon, side)),
                (None, Some(word)) => Some(Sign::word(page, word, wording.size, room.x / 3.0)?),
                (None, None) => None,
            };
            names.push(EndName {
                sign: sign.map(|sign| (sign, Anchor::Arrow { near, far })),
                entry,
            });
        }
        Ok(names)
    }

    /// Replaces advice that is in the drawing's pixels, which mean nothing on a page.
    fn in_own_units(&self, error: Error) -> Error {
        let halved = match (self.style.exact_wall(), self.style.wall_pixels()) {
            (Some(length), _) => WALL_WIDTH.with(Shown(length / 2.0)),
            (None, Some(pixels)) => WALL_WIDTH.with(pixels / 2),
            (None, None) => return error,
        };
        error.advising([halved])
    }

    /// Returns the size of its cells, in points.
    fn draw_with(
        &self,
        page: &mut PageBuilder,
        frame: PageBox,
        floors: &Floors,
        wall: f64,
        paths: Option<Arc<Paths>>,
    ) -> Result<(f64, Drawn)> {
        let Self { maze, style, wording, .. } = *self;
        let (sized, arrows) = self.sized(wall);
        let mut canvas = Canvas::drawn_with(maze, self.route, &sized, paths)
            .map_err(|error| self.in_own_units(error))?;
        canvas.scene.shapes.retain(|shape| !["stairs", "floor-numbers"].contains(&shape.role));
        floors.rearrange(&mut canvas);
        if style.goal_color == Color::INK {
            // In grey, some colours of the numbers would be faint.
            let numbers = canvas.scene.shapes.iter_mut().filter(|shape| shape.role == "wrap");
            numbers.for_each(|number| number.color = Color::INK);
        }
        let dots = distinguish_dots(&mut canvas.scene.shapes, style);
        let (footprint, outlines) = self.footprint(&canvas, &sized, floors);
        let moved = |cell: usize| floors.moves[maze.floor(cell)];
        let place = |cell: usize, point: Point| canvas.place(point + moved(cell));
        let mut names = self.end_names(page, &arrows, dots, frame.size(), place)?;
        for (floor, &outline) in outlines.iter().enumerate().filter(|_| maze.floors() > 1) {
            let most = frame.size().x / floors.columns as f64;
            let sign = Sign::word(page, &floors::name(wording.floor, floor), wording.size, most)?;
            names.push(EndName { sign: Some((sign, Anchor::Above(outline))), entry: None });
        }
        let (fit, key) = fit_names(&footprint, &names, frame.size(), wording.size);

        let Fit { scale, bounds, spots } = fit;
        let key_height = if key.is_empty() { 0.0 } else { KEY_HEIGHT * wording.size };
        let half = (bounds.size() * scale + Point::new(0.0, key_height)) * 0.5;
        let used = PageBox { from: frame.at(0.5, 0.5) - half, to: frame.at(0.5, 0.5) + half };
        let origin = used.from - bounds.from * scale;
        if self.has_background() {
            page.block(used.grown(PADDING * frame.size().x), style.background);
        }
        let mut shapes = std::mem::take(&mut canvas.scene.shapes);
        if self.is_faded {
            fade(&mut shapes, self.route_width(canvas.corridor(), scale));
        }
        page.items.push(PageItem::Shapes { shapes, scale, origin });
        if maze.floors() > 1 {
            stairs::draw(page, maze, |cell| {
                let (middle, width) = canvas.widest_room_in(cell);
                let middle = middle + moved(cell) * canvas.placement.scale;
                (origin + middle * scale, 0.46 * width * scale)
            })?;
        }
        let ink = if self.has_background() { style.wall_color } else { Color::INK };
        for ((sign, _), spot) in names.into_iter().filter_map(|name| name.sign).zip(spots) {
            let Some(spot) = spot else { continue };
            sign.draw(page, origin + spot.area.at(0.5, 0.5) * scale, spot.share, ink)?;
        }
        let foot = PageBox { to: Point::new(frame.to.x, used.to.y), ..frame };
        draw_key(page, &key, foot, (wording.size, ink))?;
        Ok((
            scale * CELL,
            Drawn { corridor: canvas.corridor() * scale, used, paths: canvas.paths() },
        ))
    }

    /// The width of a black route in the drawing. It leaves white on both sides, unless it is to
    /// reveal a picture.
    fn route_width(&self, corridor: f64, scale: f64) -> f64 {
        /// In points. A bolder line would look like a blot.
        const BOLDEST: f64 = 3.0;
        match self.maze.origin().is_some_and(|recipe| recipe.has(REVEAL)) {
            true => 0.9 * corridor,
            false => (0.4 * corridor).min(BOLDEST / scale),
        }
    }
}

fn least_line(page: &PageBuilder) -> f64 {
    if page.press.is_some() { LEAST_LINE } else { LEAST_OFFICE_LINE }
}
