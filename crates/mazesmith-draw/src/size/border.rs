//! The border of a maze, which whatever stands outside it must keep clear of.

use std::ops::Range;

use mazesmith::geometry::{Point, Segment, bounds, distance_to_line};
use mazesmith::{Grid, Maze};

use crate::walls::distance_between;
use crate::walls::style::is_organic;

/// No side of a regular or a Voronoi cell is further than this from its middle.
const CELL_RADIUS: f64 = 2.0;
/// An arc is taken as this many straight lines.
const ARC_HALVINGS: u32 = 2;

/// Straight lines along the centre of the outer wall, across its openings too. Lengths are in the
/// maze's units.
pub struct Border(Vec<Segment>);

impl Border {
    fn add(&mut self, side: Segment, halvings: u32) {
        if side.pivot.is_none() || halvings == 0 {
            return self.0.push(side);
        }
        let middle = side.middle();
        let (mut first, mut second) = (side, side);
        (first.to, second.from) = (middle, middle);
        self.add(first, halvings - 1);
        self.add(second, halvings - 1);
    }

    fn of(maze: &Maze, cells: impl Iterator<Item = usize>) -> Self {
        let mut border = Self(Vec::new());
        if maze.grid() == Grid::Square && !maze.is_masked() && maze.floors() == 1 {
            let Point { x, y } = maze.extent();
            let corners = [(0.0, 0.0), (x, 0.0), (x, y), (0.0, y), (0.0, 0.0)];
            border.follow(&corners.map(|(x, y)| Point::new(x, y)));
            return border;
        }
        for cell in cells {
            for (number, side) in maze.sides(cell).iter().enumerate() {
                if side.neighbour.is_some() && !side.wraps {
                    continue;
                }
                match maze.side_curve(cell, number) {
                    Some(curve) => border.follow(&curve),
                    None => border.add(side.segment, ARC_HALVINGS),
                }
            }
        }
        border
    }

    fn follow(&mut self, points: &[Point]) {
        self.0.extend(points.array_windows().map(|&[from, to]| Segment::line(from, to)));
    }

    /// The border of some cells, or at least all of it that is within `reach` of a point.
    pub fn near(maze: &Maze, cells: Range<usize>, point: Point, reach: f64) -> Self {
        // An organic cell may run the whole length of a stem.
        let is_near = |&cell: &usize| {
            is_organic(maze) || (maze.center(cell) - point).length() < reach + CELL_RADIUS
        };
        let mut border = Self::of(maze, cells.filter(is_near));
        border.0.retain(|line| distance_to_line(line.from, line.to, point) < reach);
        border
    }

    /// The whole border of some cells.
    pub fn lines(maze: &Maze, cells: Range<usize>) -> Vec<Segment> {
        Self::of(maze, cells).0
    }

    /// The corners of the rectangle around the whole border.
    pub fn bounds(maze: &Maze) -> (Point, Point) {
        let border = Self::of(maze, 0..maze.cell_count());
        bounds(border.0.iter().flat_map(|line| [line.from, line.to]))
    }

    /// Whether a straight line passes from the outside into the maze, as it does across a slit.
    pub fn is_entered_by(&self, line: Segment) -> bool {
        let faces = |wall: &&Segment| wall.outward().dot(line.to - line.from) < 0.0;
        self.0.iter().filter(faces).any(|&wall| distance_between(line, wall) == 0.0)
    }

    /// Whether a straight line is more than `room` away from it.
    pub fn is_clear_of(&self, line: Segment, room: f64) -> bool {
        self.0.iter().all(|&wall| distance_between(line, wall) > room)
    }
}
