//! Draws a replay frame after frame. A frame changes a few cells, so only those are drawn again.

use std::sync::Arc;

use mazesmith::geometry::Point;
use mazesmith::replay::Replay;
use mazesmith::{Maze, Unit};

use super::Canvas;
use crate::scene::color::Color;
use crate::scene::window::Window;
use crate::scene::{Scene, Shape};
use crate::size::placement::Placement;
use crate::style::Style;
use crate::tiles::frames::Ink;
use crate::walls::paths::Paths;
use crate::walls::{Part, Walls};

/// Each window is painted by itself, so more than this many take longer than the whole frame.
const MOST_WINDOWS: usize = 64;
/// Smoothed edges reach this many pixels beyond their shapes.
const FRINGE: f64 = 2.0;

/// How far things reach beyond a cell, in the maze's units.
#[derive(Clone, Copy)]
struct Reach {
    /// The cell's colour.
    floor: f64,
    /// What visibly moves when one of its walls comes or goes.
    walls: f64,
    /// The cells that decide how its walls look.
    context: f64,
}

impl Reach {
    fn of(walls: &Walls) -> Self {
        let (floor, walls, context) = match walls.gauge() {
            Some(gauge) if gauge.is_regular => (1.0, 1.0, 0.0),
            // The whole network of paths settles anew.
            Some(_) => (2.0, f64::INFINITY, 0.0),
            None if walls.is_sharp() => (0.0, 0.0, 0.5),
            // Corners pull on each other, and less with each wall between them.
            None if walls.lines().is_relaxed() => (0.3, 1.5, 1.5),
            None => {
                let rounding = walls.lines().reach();
                (rounding, rounding + 0.1, rounding + 0.5)
            }
        };
        Self { floor, walls, context }
    }
}

/// A bit for each side of a cell that is open, and one for the cell itself.
fn openings(maze: &Maze, cell: usize) -> u64 {
    let is_open = (maze.unit() == Unit::Tile || maze.has_rock()) && maze.is_open(cell);
    let add = |bits: u64, is_open| bits.rotate_left(1) ^ u64::from(is_open);
    maze.sides(cell).iter().map(|side| side.is_open).fold(u64::from(is_open), add)
}

/// Adds a window, joined with all those that it meets.
fn add_window(windows: &mut Vec<Window>, mut window: Window) {
    while let Some(at) = windows.iter().position(|other| other.meets(window)) {
        window = window.joined(windows.swap_remove(at));
    }
    windows.push(window);
}

/// What a film remembers of a cell.
struct CellState {
    bounds: Window,
    ink: Ink,
    openings: u64,
}

pub struct Film {
    style: Style,
    is_woven: bool,
    /// For each [`Ink`].
    colors: [Color; Ink::ALL.len()],
    placement: Placement,
    reach: Reach,
    cells: Vec<CellState>,
    /// A part of a maze cannot tell where the holes in the whole are.
    holes: Option<Shape>,
    paths: Option<Arc<Paths>>,
}

impl Film {
    /// Starts at the replay's present frame.
    pub fn new(
        replay: &Replay,
        style: Style,
        is_woven: bool,
        colors: [Color; Ink::ALL.len()],
    ) -> Self {
        let maze = replay.maze();
        let mut canvas = Canvas::with_weave(maze, &style, is_woven);
        canvas.holes();
        let state = |cell| {
            let sides = maze.sides(cell);
            let sides = sides.iter().map(|side| Window::around_segment(side.segment));
            let middle = Window::around([maze.center(cell)].into_iter());
            let bounds = sides.fold(middle, Window::joined);
            CellState { bounds, ink: Ink::of(replay, cell), openings: openings(maze, cell) }
        };
        let cells = (0..maze.cell_count()).map(state).collect();
        let (placement, reach) = (canvas.placement, Reach::of(&canvas.walls));
        let (holes, paths) = (canvas.scene.shapes.pop(), canvas.paths());
        Self { style, is_woven, colors, placement, reach, cells, holes, paths }
    }

    pub fn style(&self) -> &Style {
        &self.style
    }

    /// All of a frame.
    pub fn whole(&self, replay: &Replay, route: &[usize]) -> Scene {
        let mut canvas = Canvas::with_weave(replay.maze(), &self.style, self.is_woven);
        canvas.fill_cells("progress", &self.colors, |cell| Some(Ink::of(replay, cell) as usize));
        canvas.walls();
        canvas.route(route);
        canvas.scene
    }

    /// Moves on to the replay's present frame. Returns the windows, on whole pixels, in which it
    /// differs from the last one, and a scene that is right within them.
    pub fn advance(&mut self, replay: &Replay) -> (Vec<Window>, Scene) {
        let maze = replay.maze();
        let mut windows = self.changes(replay);
        let all = Window::around([Point::default(), maze.extent()].into_iter());
        let area: f64 = windows.iter().map(|window| window.area()).sum();
        let is_partial = windows.len() <= MOST_WINDOWS && area < all.area();
        if !is_partial {
            windows = vec![all.grown(f64::INFINITY)];
        }
        let is_near = |cell: usize, reach: f64| {
            let bounds = self.cells[cell].bounds.grown(reach);
            windows.iter().any(|window| window.meets(bounds))
        };
        let mut canvas = Canvas::placed(maze, &self.style, self.is_woven, self.placement);
        canvas.walls = canvas.walls.with_paths(self.paths.take());
        if is_partial {
            let context = self.reach.context + self.line_reach();
            let cells = (0..self.cells.len()).filter(|&cell| is_near(cell, context)).collect();
            let windows = windows.iter().map(|window| window.grown(self.line_reach())).collect();
            let part = Part { windows, cells, holes: self.holes.clone() };
            canvas.walls = canvas.walls.with_part(part);
        }
        let floor = self.reach.floor + FRINGE / self.placement.scale;
        let ink = |cell| is_near(cell, floor).then(|| self.cells[cell].ink as usize);
        canvas.fill_cells("progress", &self.colors, ink);
        canvas.walls();
        self.paths = canvas.paths();
        let in_pixels = |window| self.in_pixels(window, &canvas.scene);
        (windows.into_iter().map(in_pixels).collect(), canvas.scene)
    }

    /// How far a wall's paint reaches from its centre line, even at a square corner.
    fn line_reach(&self) -> f64 {
        (self.placement.wall + FRINGE) / self.placement.scale
    }

    /// Notes each cell's state, and returns windows around those that have changed.
    fn changes(&mut self, replay: &Replay) -> Vec<Window> {
        let floor = self.reach.floor + FRINGE / self.placement.scale;
        let walls = self.reach.walls + self.line_reach();
        let mut windows = Vec::new();
        for (cell, state) in self.cells.iter_mut().enumerate() {
            let (ink, openings) = (Ink::of(replay, cell), openings(replay.maze(), cell));
            if openings != state.openings {
                self.paths = None;
                add_window(&mut windows, state.bounds.grown(walls));
            } else if ink != state.ink {
                add_window(&mut windows, state.bounds.grown(floor));
            }
            (state.ink, state.openings) = (ink, openings);
        }
        windows
    }

    fn in_pixels(&self, window: Window, scene: &Scene) -> Window {
        let pixel = |point: Point| {
            let Point { x, y } = self.placement.place(point);
            let (width, height) = (scene.width as f64, scene.height as f64);
            Point::new(x.round().clamp(0.0, width), y.round().clamp(0.0, height))
        };
        Window { from: pixel(window.from), to: pixel(window.to) }
    }
}
