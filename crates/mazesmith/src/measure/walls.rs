//! Measures of the walls of a tile picture.

use super::Metric;
use crate::grid::{Square, Topology};
use crate::support::bits::Bits;

pub(super) fn measure(tiles: Square, open: &Bits) -> [(Metric, f64); 4] {
    let mut islands = 0_u64;
    let mut contacts = 0_u64;
    let mut solid = 0_u64;
    let mut inner_open = 0_u64;
    for_each_island(tiles, open, |_| islands += 1);
    for y in 1..tiles.height {
        for x in 1..tiles.width {
            let block = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
            match block.map(|(x, y)| open.get(tiles.cell(x, y))) {
                [false, false, false, false] => solid += 1,
                [true, false, false, true] | [false, true, true, false] => contacts += 1,
                _ => {}
            }
            let is_inner = x + 1 < tiles.width && y + 1 < tiles.height;
            inner_open += u64::from(is_inner && open.get(tiles.cell(x, y)));
        }
    }
    let inner = tiles.width.saturating_sub(2) * tiles.height.saturating_sub(2);
    [
        (Metric::WallIslands, islands as f64),
        (Metric::CornerContacts, contacts as f64),
        (Metric::SolidWallBlocks, solid as f64),
        (Metric::OpenShare, inner_open as f64 / inner.max(1) as f64),
    ]
}

pub(super) fn for_each_island(tiles: Square, open: &Bits, mut visit: impl FnMut(&[usize])) {
    let mut seen = open.clone();
    let mut piece = Vec::new();
    let mut pending = Vec::new();
    for first in 0..tiles.cell_count() {
        if !seen.insert(first) {
            continue;
        }
        let mut reaches_border = false;
        piece.clear();
        pending.push(first);
        while let Some(tile) = pending.pop() {
            reaches_border |= tiles.links(tile).count() < 4;
            if !reaches_border {
                piece.push(tile);
            }
            pending.extend(tiles.links(tile).map(|link| link.1).filter(|&next| seen.insert(next)));
        }
        if !reaches_border {
            visit(&piece);
        }
    }
}
