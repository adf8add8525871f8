//! The algorithms in their readable form, one to a file. Faster twins are in [`crate::tuned`].

mod aldous_broder;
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
pub(crate) mod rows;
mod sidewinder;
pub(crate) mod true_prim;
mod wilson;

pub(crate) use compass::Compass;
pub(crate) use event::Sink;
pub use event::{Event, Refusal};
pub(crate) use order::Order;

use crate::Recipe;
use crate::bits::Bits;
use crate::grid::{Graph, Square, Topology};
use crate::random::{Key, Stage};
use crate::refine::Rejoin;

crate::named_enum! {
    /// A way to carve a maze.
    #[derive(Default)]
    Algorithm, "algorithm" {
        #[default]
        Lattice = "lattice": "Depth-first between grid points; long, tidy, winding corridors",
        Block = "block": "Depth-first tile by tile; organic, with paths that touch at corners",
        BlockTidy = "block-tidy": "Like block, but paths never touch at corners",
        Backtracker = "backtracker": "Depth-first with a uniform shuffle; long corridors, few dead ends",
        HuntAndKill = "hunt-and-kill": "Random walks, each from the first gap left; long corridors",
        GrowingTree = "growing-tree": "From winding to bushy, as its policy picks the cell to grow from",
        Prim = "prim": "Joins a random frontier cell; radial, with many short dead ends",
        TruePrim = "true-prim": "Grows a minimum spanning tree of random weights",
        Kruskal = "kruskal": "Opens walls in random order; even, with many short dead ends",
        Wilson = "wilson": "Loop-erased walks; every perfect maze is equally likely",
        AldousBroder = "aldous-broder": "One long random walk; uniform like wilson, but slow",
        Eller = "eller": "Row by row, keeping track of what is connected",
        Sidewinder = "sidewinder": "Row by row in runs; one corridor along the top",
        BinaryTree = "binary-tree": "Each cell opens north or west; a strong diagonal grain",
        Division = "division": "Splits chambers with walls; long straight walls",
    }
}

impl Algorithm {
    /// Whether it carves tiles, and not the walls between cells.
    pub fn carves_tiles(self) -> bool {
        matches!(self, Self::Block | Self::BlockTidy)
    }

    /// Whether it keeps a trail and backtracks along it.
    pub fn backtracks(self) -> bool {
        self.carves_tiles() || matches!(self, Self::Lattice | Self::Backtracker)
    }

    /// Whether it works on every grid, wrapped or on several floors too.
    pub fn works_on_any_grid(self) -> bool {
        !self.carves_tiles() && !self.works_by_rows() && self != Self::Division
    }

    /// Whether it takes a [`Bias`](crate::Bias).
    pub fn takes_bias(self) -> bool {
        !self.carves_tiles() && !matches!(self, Self::Lattice | Self::Wilson | Self::AldousBroder)
    }

    pub(crate) fn works_by_rows(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree)
    }
}

fn any_grid(recipe: &Recipe, grid: &impl Topology, key: Key, sink: &mut impl Sink) {
    let (rng, compass) = (&mut key.rng(), Compass::new(recipe.bias));
    let policy = recipe.policy.unwrap_or_default();
    match recipe.algorithm {
        Algorithm::Lattice => lattice::carve(grid, rng, sink),
        Algorithm::Backtracker => backtracker::carve(grid, compass, rng, sink),
        Algorithm::HuntAndKill => hunt_and_kill::carve(grid, compass, rng, sink),
        Algorithm::GrowingTree => growing_tree::carve(grid, policy, compass, rng, sink),
        Algorithm::Prim => prim::carve(grid, compass, rng, sink),
        Algorithm::TruePrim => true_prim::carve(grid, compass, rng, sink),
        Algorithm::Kruskal => kruskal::carve(grid, compass, rng, sink),
        Algorithm::Wilson => wilson::carve(grid, rng, sink),
        Algorithm::AldousBroder => aldous_broder::carve(grid, rng, sink),
        other => unreachable!("{other} needs a rectangle"),
    }
}

fn rectangle_only(recipe: &Recipe, grid: Square, key: Key, sink: &mut impl Sink) {
    match rows::carver(recipe, grid, key) {
        Some(carver) => rows::report(grid, carver, sink),
        None => division::carve(grid, Compass::new(recipe.bias), &mut key.rng(), sink),
    }
}

/// A sink that notes passages in `open` and passes every event on.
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
    match recipe.algorithm.works_on_any_grid() {
        true => any_grid(recipe, &grid, key, &mut noting(&grid, &mut open, observer)),
        false => rectangle_only(recipe, grid, key, &mut noting(&grid, &mut open, observer)),
    }
    open
}

/// The edges of a spanning tree of a connected `graph`.
pub(crate) fn graph(recipe: &Recipe, graph: &Graph, key: Key, observer: &mut impl Sink) -> Bits {
    let mut open = Bits::new(graph.edge_bound());
    let mut sink = noting(graph, &mut open, observer);
    if recipe.algorithm.works_on_any_grid() {
        any_grid(recipe, graph, key, &mut sink);
        drop(sink);
        return open;
    }
    // Carve the whole rectangle, keep what is inside the mask, and join up the pieces.
    let (width, height) = graph.tiling.size();
    rectangle_only(recipe, Square { width, height }, key, &mut |event: Event| {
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
