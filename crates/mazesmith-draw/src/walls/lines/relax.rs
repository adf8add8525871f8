//! Smooths zigzag walls and evens out the corridors between them, by moving corners a little.

use mazesmith::Maze;
use mazesmith::geometry::Point;

use super::graph::{EdgeKind, WallGraph};
use super::piece::between;

/// After this many rounds the corners hardly move.
const ROUNDS: usize = 12;
/// In each round, a corner moves this share of the way to the middle of its neighbours.
const PULL: f64 = 0.4;
/// The posts of a passage push each other away until they are this many cells apart.
const PASSAGE: f64 = 0.85;
/// In each round, each post moves by this share of the width that its passage is missing.
const PUSH: f64 = 0.25;
/// A corner keeps at least this share of its distance from the middle of each of its cells, so that
/// a dead end stays open.
const ROOM_KEPT: f64 = 0.8;
/// No corner goes farther than this, in cells, so no wall comes near another.
const FARTHEST: f64 = 0.24;

/// The point nearest to `point` that is within `radius` of `anchor`.
pub(super) fn tethered(point: Point, anchor: Point, radius: f64) -> Point {
    let distance = (point - anchor).length();
    if distance > radius { between(anchor, point, radius / distance) } else { point }
}

/// A circle around a cell's middle, which one of its corners must stay out of.
struct KeepOut {
    corner: usize,
    center: Point,
    radius: f64,
}

fn keep_outs(graph: &WallGraph, maze: &Maze, cells: &[usize]) -> Vec<KeepOut> {
    let mut keep_outs = Vec::new();
    for cell in maze.cells().filter(|cell| cells.binary_search(cell).is_ok()) {
        let center = maze.center(cell);
        for corner in maze.sides(cell).iter().filter_map(|side| graph.corner_at(side.segment.from))
        {
            let radius = (graph.corners[corner] - center).length() * ROOM_KEPT;
            keep_outs.push(KeepOut { corner, center, radius });
        }
    }
    keep_outs
}

/// Where a corner goes in one round.
fn step(graph: &WallGraph, corner: usize) -> Point {
    let here = graph.corners[corner];
    let mut pull = Point::default();
    let mut push = Point::default();
    let mut walls = 0.0;
    for half_edge in graph.half_edges(corner) {
        let along = graph.corners[graph.corner(half_edge ^ 1)] - here;
        if graph.edge(half_edge).kind == EdgeKind::Open {
            let length = along.length().max(f64::EPSILON);
            push = push - along * ((PASSAGE - length).max(0.0) / length);
        } else {
            pull = pull + along;
            walls += 1.0;
        }
    }
    // A wall's free end is not pulled, or the wall would shrink away.
    here + push * PUSH + pull * if walls > 1.0 { PULL / walls } else { 0.0 }
}

pub(super) fn relax(graph: &mut WallGraph, maze: &Maze, cells: &[usize]) {
    let anchors = graph.corners.clone();
    let is_inner =
        |corner| graph.half_edges(corner).all(|half_edge| !graph.edge(half_edge).is_border);
    let is_free: Vec<_> = (0..anchors.len()).map(is_inner).collect();
    let keep_outs = keep_outs(graph, maze, cells);
    for _ in 0..ROUNDS {
        let moved = |(corner, &anchor): (usize, &Point)| match is_free[corner] {
            true => tethered(step(graph, corner), anchor, FARTHEST),
            false => anchor,
        };
        graph.corners = anchors.iter().enumerate().map(moved).collect();
        for &KeepOut { corner, center, radius } in &keep_outs {
            let away = graph.corners[corner] - center;
            if away.length() < radius {
                graph.corners[corner] = center + away.unit() * radius;
            }
        }
    }
}
