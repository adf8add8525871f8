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
        Algorithm::Backtracker if recipe.bias.is_none() => {
            Some(depth_first::cells(grid, Orders::Shuffles, rng))
        }
        _ => None,
    }
}

/// The most memory that the recipe's tuned carver holds, its result included, if it has one.
pub(crate) fn bytes_needed(recipe: &Recipe) -> Option<u64> {
    let (width, height) = recipe.extent();
    let is_tuned = recipe.is_rectangle() && recipe.bias.is_none() && recipe.algorithm.backtracks();
    is_tuned.then(|| field::Field::bytes_needed(width, height).saturating_add(recipe.places() / 3))
}
