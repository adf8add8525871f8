//! Fast twins of the readable carvers, most of them for the square grid.
//!
//! Each draws the same random numbers as its twin in [`crate::generate::carve`] and makes the same maze, bit
//! for bit; a property test holds them to that.

pub(crate) mod block;
mod depth_first;
mod division;
mod field;
mod graph_walk;
mod hunt_and_kill;
mod orders;
mod prim;

mod spanning_tree;
mod wilson;

pub(crate) use field::Field;

use crate::generate::carve::{Compass, lattice, rows, true_prim};
use crate::grid::{Graph, Square, Topology};
use crate::recipe::{Algorithm, Recipe};
use crate::support::bits::Bits;
use crate::support::random::{Key, Rng};
use field::TAKEN;
use orders::Orders;

/// Asks for the memory that a walk may soon reach.
#[inline]
fn prefetch(byte: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch of any address is harmless, and every x86-64 processor has the instruction.
    unsafe {
        std::arch::x86_64::_mm_prefetch(byte.cast(), std::arch::x86_64::_MM_HINT_T0);
    }
    let _ = byte;
}

/// The recipe's tuned carver, if it has one that fills any connected set of a field's free cells.
pub(crate) fn any_outline(recipe: &Recipe) -> Option<fn(&mut Field, &mut Rng)> {
    Some(match recipe.algorithm {
        _ if recipe.bias.is_some() => return None,
        Algorithm::Lattice => |field, rng| depth_first::carve(field, Orders::Rotations, rng),
        Algorithm::Backtracker => |field, rng| depth_first::carve(field, Orders::Shuffles, rng),
        Algorithm::Prim => prim::carve,
        Algorithm::Wilson => wilson::carve,
        _ => return None,
    })
}

fn on_field(recipe: &Recipe) -> Option<fn(&mut Field, &mut Rng)> {
    let hunts = recipe.algorithm == Algorithm::HuntAndKill && recipe.bias.is_none();
    if hunts { Some(hunt_and_kill::carve) } else { any_outline(recipe) }
}

/// The open edges of a whole rectangle, if the recipe's algorithm has a tuned form.
pub(crate) fn cells(recipe: &Recipe, grid: Square, key: Key) -> Option<Bits> {
    let (rng, compass) = (&mut key.rng(), Compass::new(recipe.bias));
    if let Some(carve) = on_field(recipe) {
        let mut field = Field::new(grid, TAKEN);
        carve(&mut field, rng);
        return Some(field.into_passages());
    }
    match recipe.algorithm {
        Algorithm::Division => return Some(division::carve(grid, compass, rng)),
        _ if grid.cell_count() as u64 > spanning_tree::MAX_CELLS => return None,
        Algorithm::Kruskal => {}
        Algorithm::TruePrim => _ = true_prim::first_cell(&grid, rng),
        _ => return None,
    }
    Some(spanning_tree::carve(grid, compass, rng))
}

/// The open edges of any other grid, if the recipe's algorithm has a tuned form for it.
pub(crate) fn graph(recipe: &Recipe, graph: &Graph, key: Key) -> Option<Bits> {
    let (rng, compass) = (&mut key.rng(), Compass::new(recipe.bias));
    match recipe.algorithm {
        Algorithm::Lattice => Some(graph_walk::carve(graph, rng, lattice::rotation)),
        Algorithm::Backtracker => Some(graph_walk::carve(
            graph,
            rng,
            #[inline(always)]
            |sides, rng| compass.shuffle(sides, rng),
        )),
        _ => None,
    }
}

/// The most memory that the recipe's tuned carver holds, its result included, if it has one.
pub(crate) fn bytes_needed(recipe: &Recipe) -> Option<u64> {
    let ((width, height), places) = (recipe.extent(), recipe.places());
    let working = match recipe.algorithm {
        _ if !recipe.is_rectangle() => return None,
        algorithm if algorithm.works_by_rows() => rows::bytes_needed(width),
        algorithm if algorithm.carves_tiles() || on_field(recipe).is_some() => {
            Field::bytes_needed(width, height)
        }
        Algorithm::Division => places / 8,
        Algorithm::Kruskal | Algorithm::TruePrim if places <= spanning_tree::MAX_CELLS => {
            spanning_tree::bytes_needed(width, height)
        }
        _ => return None,
    };
    Some(working.saturating_add(places / 3))
}
