//! Where a maze's walls are. Every picture, plot and solid gets them from [`Walls`].
//!
//! Lengths are in the maze's units.

mod chain;
mod clearance;
pub(crate) mod lanes;
pub mod lines;
mod nearest;
pub mod paths;
mod polylines;
mod runs;
pub mod style;
mod weave;

use std::cell::OnceCell;
use std::sync::Arc;

use mazesmith::geometry::{Point, Segment};
use mazesmith::{Grid, Maze, Picture, Unit};

use self::lines::{Doors, LinePiece, Lines, route};
use self::nearest::SortedLines;
use self::paths::{Gauge, Paths};
use self::style::{WallStyle, is_organic, is_shaped};
use crate::scene::Shape;
use crate::scene::path::Path;
use crate::scene::window::Window;

pub(crate) use self::clearance::distance_between;
pub use self::polylines::Polyline;
pub(crate) use self::polylines::smoothed;
pub(crate) use self::weave::WEAVE_INSET;

/// The part of a maze that a frame of an animation draws again.
pub(crate) struct Part {
    /// The walls need be right only in these.
    pub windows: Vec<Window>,
    /// The cells that decide how the walls look there.
    pub cells: Vec<usize>,
    /// The holes in the whole maze's shape, as they are drawn.
    pub holes: Option<Shape>,
}

impl Part {
    fn shows(&self, segment: Segment) -> bool {
        let bounds = Window::around_segment(segment);
        self.windows.iter().any(|window| window.meets(bounds))
    }
}

/// A maze's walls in one style. Each form of them is worked out when it is first needed.
pub struct Walls<'a> {
    maze: &'a Maze,
    style: WallStyle,
    is_woven: bool,
    doors: Doors,
    part: Option<Part>,
    lines: OnceCell<Lines>,
    gauge: OnceCell<Gauge>,
    paths: OnceCell<Arc<Paths>>,
    center_lines: OnceCell<Vec<Polyline>>,
    sorted_lines: OnceCell<SortedLines>,
    clearance: OnceCell<f64>,
}

impl<'a> Walls<'a> {
    /// A maze that is still being carved may be drawn as woven before it has a crossing.
    pub fn new(maze: &'a Maze, style: WallStyle, is_woven: bool) -> Self {
        let (lines, gauge, paths, center_lines, sorted_lines, clearance) = Default::default();
        Self {
            maze,
            style,
            is_woven,
            doors: Doors::Fitted,
            part: None,
            lines,
            gauge,
            paths,
            center_lines,
            sorted_lines,
            clearance,
        }
    }

    pub(crate) fn with_doors(self, doors: Doors) -> Self {
        Self { doors, ..self }
    }

    /// With paths that were already laid for this maze.
    pub(crate) fn with_paths(self, paths: Option<Arc<Paths>>) -> Self {
        Self { paths: paths.map(OnceCell::from).unwrap_or_default(), ..self }
    }

    pub(crate) fn with_part(self, part: Part) -> Self {
        Self { part: Some(part), ..self }
    }

    pub(crate) fn part(&self) -> Option<&Part> {
        self.part.as_ref()
    }

    pub(crate) fn is_woven(&self) -> bool {
        self.is_woven
    }

    /// Whether every wall runs along a side of a cell, with no corner rounded or moved.
    pub(crate) fn is_sharp(&self) -> bool {
        self.style == WallStyle::Sharp && !is_organic(self.maze)
    }

    /// Whether the walls are sharp and the cells are squares.
    pub(crate) fn is_square(&self) -> bool {
        self.is_sharp() && self.maze.grid() == Grid::Square
    }

    /// The walls as lines and curves. This form works for every grid, shape and style.
    pub(crate) fn lines(&self) -> &Lines {
        self.lines.get_or_init(|| {
            let all = || Vec::from_iter(0..self.maze.cell_count());
            let cells = self.part().map_or_else(all, |part| part.cells.clone());
            Lines::of(self.maze, &cells, self.style, self.is_woven, self.doors)
        })
    }

    /// The sizes of the paths, if the passages are drawn as paths.
    pub(crate) fn gauge(&self) -> Option<Gauge> {
        (self.style == WallStyle::Paths).then(|| *self.gauge.get_or_init(|| Gauge::of(self.maze)))
    }

    /// The paths, if the passages are drawn as paths. They then stand in for the `lines`.
    pub(crate) fn paths(&self) -> Option<Arc<Paths>> {
        let laid = || self.paths.get_or_init(|| Arc::new(Paths::of(self.maze))).clone();
        (self.style == WallStyle::Paths).then(laid)
    }

    /// Whether the walls are whole tiles, and not lines.
    pub(crate) fn is_tiled(&self) -> bool {
        self.maze.unit() == Unit::Tile && self.style != WallStyle::Paths
    }

    /// Where the middle of a cell is drawn.
    pub fn center(&self, cell: usize) -> Point {
        match self.paths() {
            Some(paths) => paths.center(cell),
            None => self.warp(self.maze.center(cell)),
        }
    }

    /// The line across the passage at an open side of a cell, as it is drawn. It runs clockwise
    /// around the cell.
    pub fn doorway(&self, cell: usize, side: usize) -> Segment {
        if let Some(doorway) = self.paths().and_then(|paths| paths.doorway(cell, side)) {
            return doorway;
        }
        let side = self.maze.sides(cell)[side].segment;
        if self.is_sharp() {
            return side;
        }
        side.map(|post| self.warp(self.lines().post(post)))
    }

    /// A route's unbroken runs, from opening to opening, drawn to match the walls.
    pub(crate) fn route(&self, route: &[usize]) -> Vec<Vec<LinePiece>> {
        if let Some(paths) = self.paths() {
            return paths.route(self.maze, route, route::ends(self.maze, route));
        }
        if !self.is_sharp() {
            return self.lines().route(self.maze, route);
        }
        let plain = |run: Vec<_>| run.into_iter().map(LinePiece::Plain).collect();
        route::sharp(self.maze, route).into_iter().map(plain).collect()
    }

    /// Every wall once, in the order for a plotter. Of paths, these are the edges.
    pub(crate) fn trails(&self) -> Vec<Vec<LinePiece>> {
        let Some(paths) = self.paths() else { return self.lines().trails(self.maze.extent()) };
        let parapets = paths.parapets(self.maze).into_iter();
        let parapets = parapets.map(|parapet| vec![LinePiece::Plain(parapet)]);
        paths.ground(self.maze).into_iter().chain(parapets).collect()
    }

    /// Where a point of the maze is drawn. In a sketch it moves with the walls around it.
    pub(crate) fn warp(&self, point: Point) -> Point {
        if self.style == WallStyle::Sketch { self.lines().warp(point) } else { point }
    }

    /// The fast path for pictures: sharp walls with no outline, as one path through `place`. For a
    /// maze of tiles it is a path to fill, and for others a path to stroke.
    ///
    /// `lines` builds a graph with a hash table of every corner. These walls need no graph, and
    /// they are the ones that the largest mazes have. A test checks that both give the same walls.
    pub fn plain_path(&self, place: impl Fn(Point) -> Point) -> Option<Path> {
        if !self.is_plain() {
            return None;
        }
        Some(match self.picture() {
            Some(picture) if self.maze.unit() == Unit::Tile => runs::tile_runs(picture, place),
            Some(picture) => window_path(picture, place),
            None => {
                let mut segments = Vec::new();
                match self.is_woven {
                    true => segments = weave::woven_segments(self.maze),
                    // `collect` would copy the nested iterators' state for every wall.
                    false => self.maze.walls().for_each(|wall| segments.push(wall.segment)),
                }
                if let Some(part) = self.part() {
                    segments.retain(|&segment| part.shows(segment));
                }
                segments.iter_mut().for_each(|segment| *segment = segment.map(&place));
                chain::chain(&segments)
            }
        })
    }

    /// The same fast path for solids: the ends of each straight run of thin walls between squares.
    pub(crate) fn square_runs(&self) -> Option<Vec<[Point; 2]>> {
        let picture = self.picture().filter(|_| self.has_square_runs())?;
        let mut all = Vec::new();
        runs::for_each_square_run(picture, |ends| all.push(ends));
        Some(all)
    }

    /// Whether the maze is a whole rectangle of squares with thin, sharp walls.
    pub(crate) fn has_square_runs(&self) -> bool {
        self.is_plain() && self.maze.unit() != Unit::Tile && self.picture().is_some()
    }

    fn is_plain(&self) -> bool {
        self.is_sharp() && !is_shaped(self.maze) && !self.maze.has_rock()
    }

    /// The tile picture, if it shows the walls as they are drawn.
    fn picture(&self) -> Option<Picture<'a>> {
        self.maze.picture().filter(|_| self.maze.wrap().is_none() && !self.is_woven)
    }
}

/// The number of the side of a cell that is open to a neighbour. Stairs have none.
pub(crate) fn open_side(maze: &Maze, from: usize, to: usize) -> Option<usize> {
    maze.sides(from).iter().position(|side| side.is_open && side.neighbour == Some(to))
}

/// The walls of square cells that come without a [`Maze`], such as a window of an endless world.
pub(crate) fn window_path(picture: Picture, place: impl Fn(Point) -> Point) -> Path {
    let mut path = Path::default();
    runs::for_each_square_run(picture, |ends| path.polyline(ends.map(&place)));
    path
}
