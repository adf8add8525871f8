//! Shared code for the row-by-row algorithms. Each decides a row's passages 64 at a time, and
//! stores no earlier row. So the memory to stream a maze depends only on its width.

use super::{Compass, Event, Sink, binary_tree, eller::Eller, sidewinder};
use crate::grid::{EAST, NORTH, SOUTH, Square, Topology, WEST};
use crate::recipe::algorithm::ByRows;
use crate::support::bits::{Bits, low_bits, ones};
use crate::support::random::{Key, Rng};

/// Clears the bits of `row` from `len` on.
pub(super) fn truncate(row: &mut [u64], len: usize) {
    for (index, word) in row.iter_mut().enumerate().skip(len / 64) {
        *word &= low_bits(len.saturating_sub(64 * index));
    }
}

/// Fills `row` with random bits, where 1 means a horizontal passage. Bits from `len` on are 0.
pub(super) fn toss(row: &mut [u64], len: usize, compass: Compass, rng: &mut Rng) {
    row.fill_with(|| compass.horizontal_coins(rng));
    truncate(row, len);
}

/// Gives each row's east and south passages, one bit a cell. Call it for every row in turn.
pub(crate) type RowCarver = Box<dyn FnMut(usize, &mut [u64], &mut [u64]) + Send>;

/// Each row has its own random stream.
pub(crate) fn carver(algorithm: ByRows, compass: Compass, grid: Square, key: Key) -> RowCarver {
    let rng = move |y: usize| key.child(y as u64).rng();
    let carve_northward = match algorithm {
        ByRows::BinaryTree => binary_tree::carve_row,
        ByRows::Sidewinder => sidewinder::carve_row,
        ByRows::Eller => {
            let mut eller = Eller::new(grid.width);
            return Box::new(move |y, east, south| {
                eller.carve_row(y + 1 == grid.height, compass, &mut rng(y), east, south);
            });
        }
    };
    // These two algorithms open passages north, so a row's south passages come from carving the
    // next row. The top row is one corridor.
    let mut next_east = vec![u64::MAX; grid.width.div_ceil(64)];
    truncate(&mut next_east, grid.width - 1);
    Box::new(move |y, east, south| {
        east.copy_from_slice(&next_east);
        south.fill(0);
        if y + 1 < grid.height {
            carve_northward(grid.width, compass, &mut rng(y + 1), &mut next_east, south);
        }
    })
}

/// The memory that carving and drawing a row takes.
pub(crate) fn bytes_needed(width: u64) -> u64 {
    /// Eller's linked lists take 8 bytes. The rows of edges, tiles and text take the rest.
    const BYTES_PER_COLUMN: u64 = 12;
    BYTES_PER_COLUMN * width
}

/// The open edges of all the rows.
pub(crate) fn collect(grid: Square, carver: RowCarver) -> Bits {
    let mut open = Bits::new(grid.edge_bound());
    for_each(grid, carver, |y, east, south| {
        open.write_row(grid.cell(0, y), east);
        open.write_row(grid.cell_count() + grid.cell(0, y), south);
    });
    open
}

/// Calls `take` with each row's number and its east and south passages.
fn for_each(grid: Square, mut carver: RowCarver, mut take: impl FnMut(usize, &[u64], &[u64])) {
    let mut east = vec![0; grid.width.div_ceil(64)];
    let mut south = east.clone();
    for y in 0..grid.height {
        carver(y, &mut east, &mut south);
        take(y, &east, &south);
    }
}

/// The columns that have a 1 in `row`.
fn columns(row: &[u64]) -> impl Iterator<Item = usize> {
    row.iter().enumerate().flat_map(|(index, &word)| ones(word).map(move |bit| 64 * index + bit))
}

/// Reports every passage, row by row, from the cell and in the direction that the algorithm chose.
pub(super) fn report(algorithm: ByRows, grid: Square, carver: RowCarver, sink: &mut impl Sink) {
    let carve = |from, side, distance| Event::Carve { from, side, to: from + distance };
    let attach = |cell, side, distance| Event::Attach { cell, side, to: cell - distance };
    let mut north = vec![0; grid.width.div_ceil(64)];
    sink.report(Event::Start { cell: 0 });
    for_each(grid, carver, |y, east, south| {
        let cell = |x| grid.cell(x, y);
        match algorithm {
            ByRows::Eller => {
                columns(east).for_each(|x| sink.report(carve(cell(x), EAST, 1)));
                columns(south).for_each(|x| sink.report(carve(cell(x), SOUTH, grid.width)));
            }
            ByRows::Sidewinder => {
                columns(east).for_each(|x| sink.report(carve(cell(x), EAST, 1)));
                columns(&north).for_each(|x| sink.report(attach(cell(x), NORTH, grid.width)));
            }
            ByRows::BinaryTree => {
                // The top-left cell opens neither way.
                for x in usize::from(y == 0)..grid.width {
                    let opens_north = (north[x / 64] >> (x % 64)) & 1 == 1;
                    let (side, distance) =
                        if opens_north { (NORTH, grid.width) } else { (WEST, 1) };
                    sink.report(attach(cell(x), side, distance));
                }
            }
        }
        north.copy_from_slice(south);
    });
}
