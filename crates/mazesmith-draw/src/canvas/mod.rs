//! Draws a maze as a scene: floor colours, walls, the route, and marks at the ends.

pub mod film;
mod floor;
#[cfg(feature = "fonts")]
mod labels;
#[cfg(feature = "fonts")]
pub mod letters;
mod marks;
mod paths;
mod plotted;
mod portrait;
#[cfg(feature = "fonts")]
mod quiz;
mod room;
mod rules;
#[cfg(feature = "images")]
mod underlay;
mod walls;
mod wraps;

#[cfg(not(feature = "fonts"))]
mazesmith_input::stand_in! {
    "fonts", "letters along a route", mod letters {
        fn draw(canvas, text, has_route) -> ();
    }
}

#[cfg(not(feature = "fonts"))]
mazesmith_input::stand_in! {
    "fonts", "drawing a quiz", mod quiz {
        fn draw(canvas, has_route) -> ();
    }
}

#[cfg(not(feature = "images"))]
mazesmith_input::stand_in! {
    "images", "an underlay", mod underlay {
        fn shapes(canvas, picture) -> Vec<crate::scene::Shape>;
    }
}

use std::sync::Arc;

use mazesmith::geometry::{Point, Segment};
use mazesmith::{Maze, Picture, Result};

use crate::scene::color::{Color, HEAT_LEVELS};
use crate::scene::heat::heat_levels;
use crate::scene::path::{Path, Verb};
use crate::scene::{Scene, Shape};
use crate::size::placement::{Placement, units_per_cell};
use crate::size::proportions::square_pixels;
use crate::style::Style;
use crate::walls::lines::LinePiece;
use crate::walls::paths::Paths;
use crate::walls::{Walls, window_path};

/// The memory that the walls of one square cell take in a scene.
const BYTES_PER_CELL: u64 = 64;

/// A scene that is being drawn, with the scale from the maze's units to its pixels.
pub struct Canvas<'a> {
    pub scene: Scene,
    pub maze: &'a Maze,
    style: &'a Style,
    pub placement: Placement,
    cell_size: f64,
    walls: Walls<'a>,
}

impl Scene {
    fn blank((width, height): (u64, u64), style: &Style) -> Self {
        // A plotter would trace the edge of a background, so leave it out.
        let background = if style.is_plotted() { Color::CLEAR } else { style.background };
        Self { density: style.real_density(), ..Self::new((width, height), background, Vec::new()) }
    }

    pub fn of(maze: &Maze, route: Option<&[usize]>, style: &Style) -> Result<Self> {
        Ok(Canvas::drawn(maze, route, style)?.scene)
    }

    /// The walls alone, with no margin, so that neighbouring windows fit together.
    pub fn of_picture(picture: Picture, style: &Style) -> Result<Self> {
        let (columns, rows) = (picture.width() as u64 / 2, picture.height() as u64 / 2);
        let job = || format!("a drawing of {columns}x{rows} cells");
        mazesmith::ensure_memory((columns * rows).saturating_mul(BYTES_PER_CELL), job)?;
        let (cell, wall) = square_pixels(style, columns.max(rows) as f64);
        let side = |cells: u64| cells * u64::from(cell) + u64::from(wall);
        let origin = Point::new(0.5, 0.5) * f64::from(wall);
        let path = window_path(picture, |post| post * f64::from(cell) + origin);
        let walls = Shape::stroke("walls", path, style.wall_color, wall.into());
        let shapes = vec![Shape { rounded: false, ..walls }];
        Ok(Self { shapes, ..Self::blank((side(columns), side(rows)), style) })
    }
}

impl<'a> Canvas<'a> {
    pub fn drawn(maze: &'a Maze, route: Option<&[usize]>, style: &'a Style) -> Result<Self> {
        Self::drawn_with(maze, route, style, None)
    }

    /// The same, with the [`paths`](Self::paths) of an earlier drawing of this maze.
    pub fn drawn_with(
        maze: &'a Maze,
        route: Option<&[usize]>,
        style: &'a Style,
        paths: Option<Arc<Paths>>,
    ) -> Result<Self> {
        style.check_for(maze)?;
        let mut canvas = Self::new(maze, style);
        canvas.walls = canvas.walls.with_paths(paths);
        if style.heatmap {
            let colors: Vec<_> = (0..HEAT_LEVELS).map(Color::heat).collect();
            let level = heat_levels(maze);
            canvas.fill_cells("heat", &colors, |cell| level(cell).map(usize::from));
        } else {
            canvas.tint();
        }
        canvas.walls();
        canvas.add_underlay()?;
        canvas.route(route.unwrap_or_default());
        canvas.rules(route.unwrap_or_default());
        canvas.annotate(route.is_some())?;
        Ok(canvas)
    }

    /// Refuses whatever [`drawn`](Self::drawn) would. The scene has its size, but no walls.
    pub fn rehearsed(maze: &'a Maze, style: &'a Style) -> Result<Self> {
        style.check_for(maze)?;
        let mut canvas = Self::new(maze, style);
        canvas.annotate(false)?;
        Ok(canvas)
    }

    /// Puts the style's underlay over the floor or the ground, and under the walls.
    fn add_underlay(&mut self) -> Result<()> {
        let Some(picture) = &self.style.underlay else { return Ok(()) };
        let added = underlay::shapes(&*self, picture)?;
        let shapes = &mut self.scene.shapes;
        let under_walls =
            shapes.iter().take_while(|shape| !shape.role.starts_with("walls")).count();
        shapes.splice(under_walls..under_walls, added);
        Ok(())
    }

    /// Draws the quiz, the letters, the numbers, the marks and the bands of text.
    fn annotate(&mut self, has_route: bool) -> Result<()> {
        if !self.maze.rules().questions.is_empty() {
            quiz::draw(&mut *self, has_route)?;
        }
        if let Some(text) = &self.style.letters {
            letters::draw(&mut *self, text, has_route)?;
        }
        self.floors();
        self.wrapped_openings();
        self.ends();
        for band in self.placement.bands(self.maze, self.style) {
            self.scene.shapes.extend(band.shapes(self.style)?);
        }
        self.scene.title.clone_from(&self.style.title);
        if self.style.is_plotted() {
            self.outline_fills()?;
        }
        Ok(())
    }

    pub fn new(maze: &'a Maze, style: &'a Style) -> Self {
        Self::with_weave(maze, style, !maze.crossings().is_empty())
    }

    /// An animation draws a maze as woven before it has its crossings, to keep one size and look.
    pub fn with_weave(maze: &'a Maze, style: &'a Style, is_woven: bool) -> Self {
        Self::placed(maze, style, is_woven, Placement::of(maze, style, is_woven))
    }

    fn placed(maze: &'a Maze, style: &'a Style, is_woven: bool, placement: Placement) -> Self {
        let (width, height) = placement.size(maze.extent());
        let scene = Scene::blank((width, height), style);
        let cell_size = placement.scale * f64::from(units_per_cell(maze));
        let walls = Walls::new(maze, style.walls_of(maze), is_woven);
        Self { scene, maze, style, placement, cell_size, walls }
    }

    /// The paths, if the passages are drawn as paths.
    pub fn paths(&self) -> Option<Arc<Paths>> {
        self.walls.paths()
    }

    pub fn place(&self, point: Point) -> Point {
        self.placement.place(point)
    }

    fn place_segment(&self, segment: Segment) -> Segment {
        segment.map(|point| self.place(point))
    }

    /// The clear width of a corridor, in pixels.
    pub fn corridor(&self) -> f64 {
        self.placement.corridor
    }

    /// Where a mark is drawn, in pixels. In a sketch it moves with the walls around it.
    fn drawn_at(&self, point: Point) -> Point {
        self.place(self.walls.warp(point))
    }

    /// Where the middle of a cell is drawn, in pixels.
    pub fn center(&self, cell: usize) -> Point {
        self.place(self.walls.center(cell))
    }

    fn add_line(&self, path: &mut Path, pieces: &[LinePiece]) {
        let Some(first) = pieces.first() else { return };
        path.move_to(self.place(first.start()));
        for &piece in pieces {
            match piece {
                LinePiece::Plain(segment) => path.follow(self.place_segment(segment)),
                LinePiece::Curve([_, rest @ ..]) => {
                    path.curve_to(rest.map(|point| self.place(point)))
                }
            }
        }
    }

    fn add_ring(&self, path: &mut Path, pieces: &[LinePiece]) {
        self.add_line(path, pieces);
        path.verbs.extend(pieces.first().map(|_| Verb::Close));
    }

    fn area(&self, rings: &[Vec<LinePiece>]) -> Path {
        let mut path = Path::default();
        rings.iter().for_each(|ring| self.add_ring(&mut path, ring));
        path
    }
}
