//! The maze algorithms, written to be read, one in each file. Start with [`depth_first`],
//! [`lattice`] and [`block`]. Faster versions that make the same mazes are in
//! [`crate::generate::tuned`].
//!
//! A carver does not store the maze. It reports each step as an [`Event`] to a [`Sink`], which can
//! build the maze or animate it.

mod aldous_broder;
pub(crate) mod any_degree;
mod backtracker;
mod binary_tree;
pub(crate) mod block;
mod compass;
mod depth_first;
pub(crate) mod division;
mod eller;
mod event;
mod growing_tree;
mod hunt_and_kill;
pub(crate) mod kruskal;
pub(crate) mod lattice;
mod order;
mod prim;
pub(crate) mod route_first;
pub(crate) mod rows;
mod sidewinder;
pub(crate) mod true_prim;
mod wilson;

pub(crate) use compass::{Compass, Picker};
pub use event::{Event, Refusal};
pub(crate) use event::{Nobody, Sink};
pub(crate) use order::Order;

use crate::generate::refine::Rejoin;
use crate::grid::{Graph, Square, Topology};
use crate::recipe::Recipe;
use crate::recipe::algorithm::{General, Method};
use crate::support::bits::Bits;
use crate::support::random::{Key, Stage};

fn any_grid(
    algorithm: General,
    recipe: &Recipe,
    grid: &impl Topology,
    key: Key,
    sink: &mut impl Sink,
) {
    let rng = &mut key.rng();
    let compass = Compass::new(recipe.bias);
    let policy = recipe.policy.unwrap_or_default();
    match algorithm {
        General::Lattice => lattice::carve(grid, rng, sink),
        General::Backtracker => backtracker::carve(grid, compass, rng, sink),
        General::HuntAndKill => hunt_and_kill::carve(grid, compass, rng, sink),
        General::GrowingTree => growing_tree::carve(grid, policy, compass, rng, sink),
        General::Prim => prim::carve(grid, compass, rng, sink),
        General::TruePrim => true_prim::carve(grid, compass, rng, sink),
        General::Kruskal => kruskal::carve(grid, compass, rng, sink),
        General::Wilson => wilson::carve::<u8>(grid, rng, sink),
        General::AldousBroder => aldous_broder::carve(grid, rng, sink),
    }
}

/// Runs one of the algorithms that work only on a whole rectangle.
fn rectangle(recipe: &Recipe, grid: Square, key: Key, sink: &mut impl Sink) {
    let compass = Compass::new(recipe.bias);
    match recipe.algorithm.method() {
        Method::Rows(algorithm) => {
            rows::report(algorithm, grid, rows::carver(algorithm, compass, grid, key), sink)
        }
        Method::Division => division::carve(grid, compass, &mut key.rng(), sink),
        Method::General(_) | Method::RouteFirst | Method::Tiles { .. } | Method::Scatter => {
            unreachable!("it needs no rectangle of cells")
        }
    }
}

/// A sink that records each passage in `open`, and forwards every event to `observer`.
fn noting(grid: &impl Topology, open: &mut Bits, observer: &mut impl Sink) -> impl Sink {
    move |event: Event| {
        if let Some((cell, side)) = event.passage() {
            open.set(grid.edge(cell, side));
        }
        observer.report(event);
    }
}

/// The edges of a spanning tree of a rectangle.
pub(crate) fn square(recipe: &Recipe, grid: Square, key: Key, observer: &mut impl Sink) -> Bits {
    let mut open = Bits::new(grid.edge_bound());
    let mut sink = noting(&grid, &mut open, observer);
    match recipe.algorithm.method() {
        Method::General(algorithm) => any_grid(algorithm, recipe, &grid, key, &mut sink),
        _ => rectangle(recipe, grid, key, &mut sink),
    }
    drop(sink);
    open
}

/// The edges of a spanning tree of a connected `graph`.
pub(crate) fn graph(recipe: &Recipe, graph: &Graph, key: Key, observer: &mut impl Sink) -> Bits {
    let mut open = Bits::new(graph.edge_bound());
    let mut sink = noting(graph, &mut open, observer);
    if let Method::General(algorithm) = recipe.algorithm.method() {
        any_grid(algorithm, recipe, graph, key, &mut sink);
        drop(sink);
        return open;
    }
    // Carve the whole rectangle, keep what is inside the mask, and join up the pieces.
    let (width, height) = graph.tiling.size();
    rectangle(recipe, Square { width, height }, key, &mut |event: Event| {
        if let Some((site, side)) = event.passage()
            && let Some(from) = graph.cell_of(site)
            && let Some(to) = graph.neighbour(from, side)
        {
            sink.report(Event::Carve { from, side, to });
        }
    });
    drop(sink);
    Rejoin::new(graph).finish(graph, &open, &mut key.stage(Stage::Rejoin).rng())
}
