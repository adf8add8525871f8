//! A maze's sides as a plane graph: corners, and the edges between them, each once.
//!
//! A *half-edge* is an edge seen from one of its corners. Half-edge `2n` leaves the start of edge
//! `n`, and `2n + 1` leaves its end, so `half_edge ^ 1` is the same edge in the other direction.

use mazesmith::geometry::{Point, Segment, Side};
use mazesmith::{Maze, Unit};
use rustc_hash::FxHashMap;

use super::door::{Doors, stretches};
use super::piece::{heading, reverse};
use crate::walls::style::is_shaped;
use crate::walls::weave::woven_segments;

const NONE: u32 = u32::MAX;

/// What is drawn along an edge.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum EdgeKind {
    Open,
    Wall,
    Outline,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Edge {
    corners: [u32; 2],
    /// For each of its two half-edges, the next half-edge that leaves the same corner.
    next: [u32; 2],
    is_arc: bool,
    pub kind: EdgeKind,
    /// Whether it has a cell on only one side, which is then its right side.
    pub is_border: bool,
}

#[derive(Default)]
pub(super) struct WallGraph {
    pub corners: Vec<Point>,
    pub edges: Vec<Edge>,
    /// For each corner, one of the half-edges that leave it.
    first_half_edges: Vec<u32>,
    /// The centre of the arcs that start at a corner.
    pivots: FxHashMap<usize, Point>,
    by_place: FxHashMap<(i32, i32), u32>,
}

/// Points with the same key are one corner. The unusual constants keep a regular grid's corners
/// away from the values where a rounding error would change the key.
pub(in crate::walls) fn point_key(point: Point) -> (i32, i32) {
    let round = |length: f64| (length * 1021.0 + 0.371).floor() as i32;
    (round(point.x), round(point.y))
}

/// The segments around a cell, clockwise, each with whether it is open.
pub(super) fn cell_border(
    maze: &Maze,
    cell: usize,
    is_woven: bool,
    doors: Doors,
) -> Vec<(Segment, bool)> {
    let mut border = Vec::with_capacity(8);
    // No wall is drawn between two cells of rock.
    let is_rock = maze.has_rock() && !maze.is_open(cell);
    let is_in_rock =
        |side: &Side| is_rock && !side.wraps && side.neighbour.is_some_and(|at| !maze.is_open(at));
    for (number, side) in maze.sides(cell).iter().enumerate() {
        match stretches(maze, (cell, number), side, is_woven, doors) {
            Some(stretches) => border.extend(stretches),
            None => border.push((side.segment, side.is_open || is_in_rock(side))),
        }
    }
    border
}

impl WallGraph {
    /// In a maze of tiles the graph is built from the wall tiles, so its border is the walls'
    /// edges.
    pub fn of(maze: &Maze, cells: &[usize], is_woven: bool, doors: Doors) -> Self {
        let is_tiled = maze.unit() == Unit::Tile;
        let mut graph = Self::default();
        for &cell in cells.iter().filter(|&&cell| !is_tiled || !maze.is_open(cell)) {
            for (segment, is_open) in cell_border(maze, cell, is_woven, doors) {
                graph.add(
                    segment,
                    if is_open && !is_tiled { EdgeKind::Open } else { EdgeKind::Wall },
                    true,
                );
            }
        }
        let is_shaped = is_shaped(maze);
        for edge in graph.edges.iter_mut().filter(|edge| edge.kind == EdgeKind::Wall) {
            if edge.is_border && (is_shaped || is_tiled) {
                edge.kind = EdgeKind::Outline;
            } else if is_woven || is_tiled {
                edge.kind = EdgeKind::Open;
            }
        }
        if is_woven {
            woven_segments(maze)
                .into_iter()
                .for_each(|wall| graph.add(wall, EdgeKind::Wall, false));
        }
        graph
    }

    /// The border alone, with no gaps.
    pub fn of_border(maze: &Maze) -> Self {
        let mut graph = Self::default();
        let is_outer = |side: &Side| side.neighbour.is_none() || side.wraps;
        for cell in 0..maze.cell_count() {
            let sides = maze.sides(cell);
            if !sides.iter().any(is_outer) || maze.crossings().binary_search(&cell).is_ok() {
                continue;
            }
            for (number, side) in sides.iter().enumerate().filter(|side| is_outer(side.1)) {
                let whole = vec![(side.segment, false)];
                for (part, _) in
                    stretches(maze, (cell, number), side, false, Doors::Fitted).unwrap_or(whole)
                {
                    graph.add(part, EdgeKind::Outline, true);
                }
            }
        }
        // A side that is too narrow for a passage has no neighbour either, but comes twice.
        for edge in graph.edges.iter_mut().filter(|edge| !edge.is_border) {
            edge.kind = EdgeKind::Open;
        }
        graph
    }

    pub fn corner_at(&self, point: Point) -> Option<usize> {
        self.by_place.get(&point_key(point)).map(|&corner| corner as usize)
    }

    fn add_corner(&mut self, point: Point) -> usize {
        *self.by_place.entry(point_key(point)).or_insert_with(|| {
            self.corners.push(point);
            self.first_half_edges.push(NONE);
            self.corners.len() as u32 - 1
        }) as usize
    }

    /// Adds an edge. An edge that is added twice has a cell on each side, so it is not a border.
    fn add(&mut self, segment: Segment, kind: EdgeKind, is_border: bool) {
        let corners = [segment.from, segment.to].map(|point| self.add_corner(point));
        if corners[0] == corners[1] {
            return;
        }
        if let Some(half_edge) = self.half_edge_between(corners[0], corners[1]) {
            self.edges[half_edge / 2].is_border = false;
            return;
        }
        let first_half_edge = 2 * self.edges.len() as u32;
        let next = [0, 1].map(|end| {
            std::mem::replace(
                &mut self.first_half_edges[corners[end]],
                first_half_edge + end as u32,
            )
        });
        self.pivots.extend(segment.pivot.map(|pivot| (corners[0], pivot)));
        let is_arc = segment.pivot.is_some();
        let corners = corners.map(|corner| corner as u32);
        self.edges.push(Edge { corners, next, is_arc, kind, is_border });
    }

    pub fn edge(&self, half_edge: usize) -> Edge {
        self.edges[half_edge / 2]
    }

    /// The corner that a half-edge leaves.
    pub fn corner(&self, half_edge: usize) -> usize {
        self.edges[half_edge / 2].corners[half_edge % 2] as usize
    }

    pub fn half_edges(&self, corner: usize) -> impl Iterator<Item = usize> + Clone {
        let some = |half_edge: u32| (half_edge != NONE).then_some(half_edge as usize);
        let next = move |&half_edge: &usize| some(self.edges[half_edge / 2].next[half_edge % 2]);
        std::iter::successors(some(self.first_half_edges[corner]), next)
    }

    pub fn half_edge_between(&self, from: usize, to: usize) -> Option<usize> {
        self.half_edges(from).find(|&half_edge| self.corner(half_edge ^ 1) == to)
    }

    pub fn segment(&self, half_edge: usize) -> Segment {
        let mut segment = Segment::line(
            self.corners[self.corner(half_edge)],
            self.corners[self.corner(half_edge ^ 1)],
        );
        if self.edge(half_edge).is_arc {
            segment.pivot = self.pivots.get(&self.corner(half_edge & !1)).copied();
        }
        segment
    }

    /// The border as rings of half-edges: clockwise around cells, and anticlockwise around holes.
    pub fn rings(&self) -> Vec<Vec<usize>> {
        let mut is_left: Vec<_> = self.edges.iter().map(|edge| edge.is_border).collect();
        let mut rings = Vec::new();
        for first in (0..2 * self.edges.len()).step_by(2) {
            let mut ring = Vec::new();
            let mut next = Some(first);
            while let Some(half_edge) =
                next.filter(|half_edge| std::mem::take(&mut is_left[half_edge / 2]))
            {
                ring.push(half_edge);
                // Where cells touch at a corner, turning left keeps the spaces beside them apart.
                let left = heading(reverse(self.segment(half_edge))).right();
                let leftness = |half_edge: &usize| heading(self.segment(*half_edge)).dot(left);
                let onward = self.half_edges(self.corner(half_edge ^ 1));
                let onward = onward
                    .filter(|&half_edge| half_edge % 2 == 0 && self.edge(half_edge).is_border);
                next = onward.max_by(|one, other| leftness(one).total_cmp(&leftness(other)));
            }
            rings.extend((!ring.is_empty()).then_some(ring));
        }
        rings
    }
}
