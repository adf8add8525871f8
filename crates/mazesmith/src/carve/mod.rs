//! The algorithms in their readable form, one to a file. Faster twins are in [`crate::tuned`].

pub(crate) mod block;
mod depth_first;
mod event;
mod lattice;
mod order;

pub(crate) use event::Sink;
pub use event::{Event, Refusal};
pub(crate) use order::Order;

use crate::Recipe;
use crate::bits::Bits;
use crate::grid::Topology;
use crate::random::Key;

crate::named_enum! {
    /// A way to carve a maze.
    #[derive(Default)]
    Algorithm, "algorithm" {
        #[default]
        Lattice = "lattice": "Depth-first between grid points; long, tidy, winding corridors",
        Block = "block": "Depth-first tile by tile; organic, with paths that touch at corners",
        BlockTidy = "block-tidy": "Like block, but paths never touch at corners",
    }
}

impl Algorithm {
    /// Whether it carves tiles, and not the walls between cells.
    pub fn carves_tiles(self) -> bool {
        matches!(self, Self::Block | Self::BlockTidy)
    }

    /// Whether it keeps a trail and backtracks along it.
    pub fn backtracks(self) -> bool {
        matches!(self, Self::Lattice | Self::Block | Self::BlockTidy)
    }
}

/// Carves a spanning tree of a connected `grid`, and returns its edges.
pub(crate) fn cells(
    recipe: &Recipe,
    grid: &impl Topology,
    key: Key,
    observer: &mut impl Sink,
) -> Bits {
    let mut open = Bits::new(grid.edge_bound());
    let sink = &mut |event| {
        if let Event::Carve { from, side, .. } = event {
            open.set(grid.edge(from, side));
        }
        observer.report(event);
    };
    let rng = &mut key.rng();
    match recipe.algorithm {
        Algorithm::Lattice => lattice::carve(grid, rng, sink),
        Algorithm::Block | Algorithm::BlockTidy => unreachable!("block carvers work on tiles"),
    }
    open
}
