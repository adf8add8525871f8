//! A PNG with an embedded maze. That maze is solved, and the route is given in pixels, as for any
//! drawing.

use std::sync::Arc;

use mazesmith::geometry::{Point, Segment, distance_to_line};
use mazesmith::solve::{Attempt, Moves, Solver};
use mazesmith::{End, Maze, Message, Place, Result, message, refuse};
use mazesmith_draw::size::placement::Placement;
use mazesmith_draw::walls::lines::route;
use mazesmith_draw::walls::paths::Paths;
use mazesmith_vision::raster::PixelPosition;

use super::pixel_maze::PixelMaze;
use super::reading::Reading;
use crate::draft::ends::{MazeDraft, Settled};
use crate::draft::hints::{Hints, Role};
use crate::draft::interpretation::Interpretation;
use crate::draft::source::Source;

#[derive(Debug, Clone)]
pub(crate) struct EmbeddedDrawing {
    pub cells: Arc<Maze>,
    pub placement: Placement,
    /// The paths as they were drawn, if the picture has them.
    paths: Option<Arc<Paths>>,
    size: (usize, usize),
    /// The start and then the goals.
    ends: Vec<PixelPosition>,
}

/// Whether a point is more than `gap` inside one side of a cell.
fn is_within(side: Segment, point: Point, gap: f64) -> bool {
    let Some(pivot) = side.pivot else { return (side.from - point).dot(side.outward()) > gap };
    let inside_ring = (side.from - pivot).length() - (point - pivot).length();
    let is_outer = side.outward().dot(side.middle() - pivot) > 0.0;
    (if is_outer { inside_ring } else { -inside_ring }) > gap
}

/// Replaces each pair of a horizontal and a vertical step with one diagonal step.
fn cut_corners(pixels: Vec<PixelPosition>) -> Vec<PixelPosition> {
    let mut kept: Vec<PixelPosition> = Vec::new();
    for (x, y) in pixels {
        let is_diagonal = |from: &PixelPosition| from.0.abs_diff(x) == 1 && from.1.abs_diff(y) == 1;
        if kept.iter().nth_back(1).is_some_and(is_diagonal) {
            kept.pop();
        }
        kept.push((x, y));
    }
    kept
}

impl EmbeddedDrawing {
    pub fn new(cells: Maze, placement: Placement, size: (usize, usize)) -> Self {
        let paths = placement.has_paths.then(|| Arc::new(Paths::of(&cells)));
        let mut embedded =
            Self { cells: Arc::new(cells), placement, paths, size, ends: Vec::new() };
        embedded.ends = embedded.cells.ends().map(|end| embedded.pixel_of(end)).collect();
        embedded
    }

    fn pixel(&self, point: Point) -> PixelPosition {
        ((point.x as usize).min(self.size.0 - 1), (point.y as usize).min(self.size.1 - 1))
    }

    fn index(&self, (x, y): PixelPosition) -> usize {
        y * self.size.0 + x
    }

    fn center(&self, cell: usize) -> Point {
        let drawn = self.paths.as_ref().map(|paths| paths.center(cell));
        self.placement.place(drawn.unwrap_or_else(|| self.cells.center(cell)))
    }

    /// The line through some cells, in pixels.
    fn line(&self, cells: &[usize]) -> impl Iterator<Item = Segment> {
        let line = match &self.paths {
            Some(paths) => paths.steps(&self.cells, cells),
            None => route::steps(&self.cells, cells),
        };
        line.into_iter().map(|segment| segment.map(|point| self.placement.place(point)))
    }

    fn pixel_of(&self, end: End) -> PixelPosition {
        let gap =
            self.placement.door(&self.cells, end).map(|gap| self.placement.place(gap.middle()));
        self.pixel(gap.unwrap_or(self.center(end.cell())))
    }

    /// Whether a point is in a cell, and on none of its walls.
    fn is_in_corridor(&self, cell: usize, point: Point) -> bool {
        if self.paths.is_some() {
            let ways = Vec::from_iter(self.cells.passages_from(cell).map(|next| [cell, next]));
            let reach = self.placement.corridor / 2.0;
            let mut steps = ways.iter().flat_map(|way| self.line(way));
            return steps.any(|step| distance_to_line(step.from, step.to, point) < reach);
        }
        self.cells.sides(cell).iter().all(|side| {
            let gap = if side.is_open { -f64::EPSILON } else { self.placement.wall / 2.0 };
            is_within(side.segment.map(|corner| self.placement.place(corner)), point, gap)
        })
    }

    /// The end that a user means by a pixel, and where it stands.
    fn end_at(&self, (x, y): PixelPosition) -> (End, PixelPosition) {
        let point = Point::new(x as f64 + 0.5, y as f64 + 0.5);
        let away = |cell: &usize| (self.center(*cell) - point).length();
        let nearest = self.cells.cells().min_by(|one, other| away(one).total_cmp(&away(other)));
        let nearest = nearest.expect("the start is open");
        // The nearest middle may be a neighbour's, where cells differ in size.
        let near = [nearest].into_iter().chain(self.cells.neighbours(nearest));
        let mut near = near.filter(|&cell| self.cells.is_open(cell));
        let holder = near.find(|&cell| self.is_in_corridor(cell, point));
        let cell = holder.unwrap_or(nearest);
        let end = self.cells.ends().find(|end| end.cell() == cell).unwrap_or(End::at(cell));
        (end, if holder.is_some() { (x, y) } else { self.pixel_of(end) })
    }

    /// Moves the ends that the hints name, and gives a note for each that was in no corridor.
    fn move_ends(&mut self, hints: &Hints) -> Result<Vec<Message>> {
        let mut notes = Vec::new();
        let mut locate = |role: Role, place: Place, other: End| {
            let (width, height) = self.size;
            let given = match place {
                Place::At(x, y) => (x as usize, y as usize),
                _ => {
                    let end = End::at(self.cells.locate(role.name(), place, other.cell())?);
                    return Ok((end, self.pixel_of(end)));
                }
            };
            let (x, y) = given;
            if x >= width || y >= height {
                refuse!("the {role} {x},{y} is outside the picture of {width}x{height} pixels");
            }
            let (end, pixel) = self.end_at(given);
            if pixel != given {
                let to = format!("{},{}", pixel.0, pixel.1);
                notes.push(message!(
                    "the {role} {x},{y} is in no corridor, so it was moved to {to}"
                ));
            }
            Ok((end, pixel))
        };
        let mut find = |role: Role, place, other| {
            locate(role, place, other).map_err(|error| role.blame(error))
        };
        let mut ends: Vec<_> = self.cells.ends().zip(self.ends.iter().copied()).collect();
        if let Some(place) = hints.start {
            ends[0] = find(Role::Start, place, ends[1].0)?;
        }
        if !hints.goals.is_empty() {
            ends.truncate(1);
            for &place in &hints.goals {
                ends.push(find(Role::Goal, place, ends[0].0)?);
            }
            if hints.start == Some(Place::Farthest) {
                ends[0] = find(Role::Start, Place::Farthest, ends[1].0)?;
            }
        }
        let (cells, pixels): (Vec<_>, _) = ends.into_iter().unzip();
        let moved = Maze::clone(&self.cells).with_ends(cells[0], cells[1..].to_vec())?;
        (self.cells, self.ends) = (Arc::new(moved), pixels);
        Ok(notes)
    }

    /// Extends a route to a pixel, one horizontal or vertical step at a time.
    fn walk(pixels: &mut Vec<PixelPosition>, to: PixelPosition) {
        let from = *pixels.last().unwrap_or(&to);
        let (across, down) = (from.0.abs_diff(to.0), from.1.abs_diff(to.1));
        let toward =
            |from: usize, to: usize, by: usize| if to > from { from + by } else { from - by };
        for step in 1..=across + down {
            let gone = (2 * step * across + across + down) / (2 * (across + down));
            let next = (toward(from.0, to.0, gone), toward(from.1, to.1, step - gone));
            // A step back undoes the last step, so an end near a cell's centre leaves no stub.
            if pixels.iter().nth_back(1) == Some(&next) {
                pixels.pop();
            } else {
                pixels.push(next);
            }
        }
    }

    /// Adds the steps through some cells. It jumps only on stairs and across a wrap.
    fn steps(&self, pixels: &mut Vec<PixelPosition>, cells: &[usize]) {
        let is_level =
            |one: &usize, next: &usize| self.cells.floor(*one) == self.cells.floor(*next);
        for (flights, level) in cells.chunk_by(is_level).enumerate() {
            pixels.extend((flights > 0).then(|| self.pixel(self.center(level[0]))));
            self.level_steps(pixels, level);
        }
    }

    fn level_steps(&self, pixels: &mut Vec<PixelPosition>, cells: &[usize]) {
        /// The longest that a step can be under a crossing, in cells, with room for rounding.
        const TUNNEL: f64 = 1.1;
        /// An arc is walked as chords of at most this many pixels.
        const CHORD: f64 = 2.0;
        let mut here = self.center(cells[0]);
        for segment in self.line(cells) {
            if (segment.from - here).length() > TUNNEL * self.placement.scale {
                pixels.push(self.pixel(segment.from));
            }
            Self::walk(pixels, self.pixel(segment.from));
            if let Some(pivot) = segment.pivot {
                let chord = segment.to - segment.from;
                let parts = ((chord.length() / CHORD) as usize).min(self.size.0);
                let radius = (segment.from - pivot).length();
                for part in 1..parts {
                    let on_chord = segment.from + chord * (part as f64 / parts as f64);
                    Self::walk(pixels, self.pixel(pivot + (on_chord - pivot).unit() * radius));
                }
            }
            Self::walk(pixels, self.pixel(segment.to));
            here = segment.to;
        }
    }

    /// The pixels of a route through the cells.
    fn pixels(&self, route: &[usize], moves: Moves) -> Vec<usize> {
        let mut pixels = vec![self.ends[0]];
        Self::walk(&mut pixels, self.pixel(self.center(route[0])));
        // The way back from a key must not undo the way there.
        let mut earlier = Vec::new();
        for (number, leg) in route::legs(route).into_iter().enumerate() {
            if number > 0 {
                earlier.extend(pixels.drain(..pixels.len() - 1));
            }
            self.steps(&mut pixels, leg);
        }
        let goal = self.cells.goals().iter().position(|goal| Some(&goal.cell()) == route.last());
        Self::walk(&mut pixels, self.ends[1 + goal.unwrap_or(0)]);
        let pixels = [earlier, pixels].concat();
        let pixels = if moves == Moves::Four { pixels } else { cut_corners(pixels) };
        pixels.into_iter().map(|pixel| self.index(pixel)).collect()
    }

    pub fn route(&self, moves: Moves) -> Option<Vec<usize>> {
        self.cells.solve().map(|route| self.pixels(&route, moves))
    }

    /// A named solver's attempt on the cells, with its route in pixels.
    pub fn attempt(&self, solver: Solver, moves: Moves) -> Result<Attempt> {
        let mut attempt = self.cells.attempt(solver, Moves::Four, |_| ())?;
        attempt.route = attempt.route.map(|route| self.pixels(&route, moves));
        Ok(attempt)
    }

    /// A tile for each pixel, open along the centres of the corridors.
    fn middles(&self) -> Result<Maze> {
        let mut is_open = vec![false; self.size.0 * self.size.1];
        let mut open = |pixels: Vec<PixelPosition>| {
            pixels.into_iter().for_each(|pixel| is_open[self.index(pixel)] = true);
        };
        for (from, to) in self.cells.passages() {
            let mut pixels = vec![self.pixel(self.center(from))];
            self.steps(&mut pixels, &[from, to]);
            open(pixels);
        }
        for (end, &pixel) in self.cells.ends().zip(&self.ends) {
            let mut pixels = vec![pixel];
            Self::walk(&mut pixels, self.pixel(self.center(end.cell())));
            open(pixels);
        }
        let maze = Maze::from_tiles(self.size.0, self.size.1, |x, y| is_open[self.index((x, y))])?;
        let ends: Vec<_> = self.ends.iter().map(|&pixel| End::at(self.index(pixel))).collect();
        maze.with_ends(ends[0], ends[1..].to_vec())
    }

    /// Places the ends as the hints say, and gives the maze of pixels.
    pub fn settle(mut self, hints: &Hints) -> Result<Reading> {
        let mut notes = self.move_ends(hints)?;
        notes.extend(hints.unused_wall());
        let (grid, unit) = (self.cells.grid(), self.cells.unit());
        let (width, height) = self.cells.size();
        let mut interpretation = Interpretation::default();
        interpretation
            .add_fact(format!("it holds its own maze, of {width}x{height} {grid} {unit}s"));
        let draft =
            MazeDraft { notes, interpretation, ..MazeDraft::with_own_ends(self.middles()?) };
        let given = |&(x, y): &PixelPosition| Place::At(x as u32, y as u32);
        let start = hints.start.map(|_| given(&self.ends[0]));
        let goals = self.ends[1..].iter().take(hints.goals.len()).map(given).collect();
        let placed = Hints { start, goals, ..Hints::default() };
        let Settled { maze, notes, interpretation } = draft.settle(&placed)?;
        let drawing = Some(PixelMaze::Embedded(self));
        Ok(Reading { maze, source: Source::Drawing, notes, interpretation, image: None, drawing })
    }
}
