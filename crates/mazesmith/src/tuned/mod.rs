//! Fast twins of the readable carvers, for the plain square grid.
//!
//! Each draws the same random numbers as its twin in [`crate::carve`] and makes the same maze, bit
//! for bit; a property test holds them to that.

mod depth_first;
mod field;
mod orders;

pub(crate) use depth_first::block;

use crate::bits::Bits;
use crate::grid::Square;
use crate::random::Key;
use crate::{Algorithm, Recipe};
use orders::Orders;

/// The open edges, if the recipe's algorithm has a tuned form.
pub(crate) fn cells(recipe: &Recipe, grid: Square, key: Key) -> Option<Bits> {
    let rng = &mut key.rng();
    match recipe.algorithm {
        Algorithm::Lattice => Some(depth_first::cells(grid, Orders::Rotations, rng)),
        _ => None,
    }
}

/// The memory that a depth-first walk over `width` by `height` places takes, with its result.
pub(crate) fn walk_bytes(width: u64, height: u64) -> u64 {
    field::Field::bytes_needed(width, height).saturating_add(width.saturating_mul(height) / 3)
}
