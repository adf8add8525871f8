//! Draws a maze as a scene: floor colours, walls, the route, and marks at the ends.

use mazesmith::geometry::{Point, Segment};
use mazesmith::{End, Maze, Unit};

use super::{Path, Scene, Shape, walls};
use crate::color::HEAT_LEVELS;
use crate::{Color, Style};

/// A scene in the making, with the scale from the maze's units to its pixels.
pub(crate) struct Canvas<'a> {
    pub scene: Scene,
    maze: &'a Maze,
    style: &'a Style,
    scale: f64,
    origin: f64,
    wall_width: f64,
    cell_size: f64,
}

impl Scene {
    pub fn of(maze: &Maze, route: Option<&[usize]>, style: &Style) -> Self {
        let mut canvas = Canvas::new(maze, style);
        if style.heatmap {
            let colors: Vec<_> = (0..HEAT_LEVELS).map(Color::heat).collect();
            let level = super::heat_levels(maze);
            canvas.fill_cells("heat", &colors, |cell| level(cell).map(usize::from));
        }
        canvas.walls();
        canvas.route(route.unwrap_or_default());
        canvas.ends();
        canvas.scene
    }
}

impl<'a> Canvas<'a> {
    pub fn new(maze: &'a Maze, style: &'a Style) -> Self {
        let (extent, of_tiles) = (maze.extent(), maze.unit() == Unit::Tile);
        let units_per_cell = if of_tiles { 2 } else { 1 };
        let (cell, wall) = style.pixels(extent.x.max(extent.y) / f64::from(units_per_cell));
        let scale = f64::from(cell / units_per_cell);
        // A stroke of odd width covers whole pixels only if it is centred on a half.
        let overhang = if of_tiles { 0.0 } else { f64::from(wall) / 2.0 };
        let origin = overhang + if style.tile_size.is_some() { 0.0 } else { f64::from(cell) };
        let side = |units: f64| (units * scale + 2.0 * origin).ceil() as u64;
        let (width, height) = (side(extent.x), side(extent.y));
        let scene = Scene { width, height, background: style.background, shapes: Vec::new() };
        Self { scene, maze, style, scale, origin, wall_width: wall.into(), cell_size: cell.into() }
    }

    fn place(&self, point: Point) -> Point {
        point * self.scale + Point::new(self.origin, self.origin)
    }

    fn place_segment(&self, mut segment: Segment) -> Segment {
        (segment.from, segment.to) = (self.place(segment.from), self.place(segment.to));
        segment.pivot = segment.pivot.map(|pivot| self.place(pivot));
        segment
    }

    /// The clear width of a corridor, in pixels.
    fn corridor(&self) -> f64 {
        if self.maze.unit() == Unit::Tile { self.scale } else { self.cell_size - self.wall_width }
    }

    /// Fills each cell with the colour that `choose` picks for it, one shape to a colour.
    pub fn fill_cells(
        &mut self,
        role: &'static str,
        colors: &[Color],
        choose: impl Fn(usize) -> Option<usize>,
    ) {
        let mut paths = vec![Path::default(); colors.len()];
        for cell in 0..self.maze.cell_count() {
            if let Some(choice) = choose(cell) {
                let sides = self.maze.sides(cell);
                paths[choice].outline(sides.iter().map(|side| self.place_segment(side.segment)));
            }
        }
        // Where edges fall between pixels, a hairline stops the background showing through.
        let on_pixels = self.maze.picture().is_some() && self.origin.fract() == 0.0;
        let line_width = if on_pixels { 0.0 } else { 1.0 };
        for (path, &color) in paths.into_iter().zip(colors) {
            self.scene.add(Shape { line_width, ..Shape::fill(role, path, color) });
        }
    }

    pub fn walls(&mut self) {
        let (color, place) = (self.style.wall_color, |point| self.place(point));
        let lines = |path| Shape::stroke("walls", path, color, self.wall_width);
        let Some(picture) = self.maze.picture() else { return };
        let shape = match self.maze.unit() {
            Unit::Tile => Shape::fill("walls", walls::tile_runs(picture, place), color),
            _ => Shape { rounded: false, ..lines(walls::square_runs(picture, place)) },
        };
        self.scene.add(shape);
    }

    /// The side through which an end opens, in pixels.
    fn opening(&self, end: End) -> Option<Segment> {
        Some(self.place_segment(self.maze.sides(end.cell())[end.opening_side()?].segment))
    }

    pub fn route(&mut self, route: &[usize]) {
        let (Some(&first), Some(&last)) = (route.first(), route.last()) else { return };
        let gap = |end: &End, cell| self.opening(*end).filter(|_| end.cell() == cell);
        let entrance = gap(&self.maze.start(), first).map(Segment::middle);
        let exit = self.maze.goals().iter().find_map(|goal| gap(goal, last)).map(Segment::middle);
        let centers = route.iter().map(|&cell| self.place(self.maze.center(cell)));
        let mut path = Path::default();
        path.polyline(entrance.into_iter().chain(centers).chain(exit));
        let width = (self.cell_size * 0.2).min(self.corridor() * 0.5).max(1.0);
        self.scene.add(Shape::stroke("solution", path, self.style.solution_color, width));
    }

    /// An arrow in the margin at each opening, and a dot at each end that has none.
    pub fn ends(&mut self) {
        for (number, end) in self.maze.ends().enumerate() {
            let is_start = number == 0;
            let mut path = Path::default();
            match self.opening(end) {
                Some(_) if self.style.tile_size.is_some() => {}
                Some(side) => {
                    let out = side.outward() * self.cell_size;
                    let wall = side.middle() + side.outward() * (self.wall_width / 2.0);
                    let (near, far) = (wall + out * 0.18, wall + out * 0.72);
                    let (tip, base) = if is_start { (near, far) } else { (far, near) };
                    path.polygon([tip, base + out.right() * 0.3, base - out.right() * 0.3]);
                }
                None => {
                    path.circle(self.place(self.maze.center(end.cell())), self.corridor() * 0.36)
                }
            }
            let (role, color) =
                if is_start { ("start", Color::START) } else { ("goal", Color::GOAL) };
            self.scene.add(Shape::fill(role, path, color));
        }
    }
}
