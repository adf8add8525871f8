//! Measures of the walls of a tile picture.

use super::Metric;
use super::tile_words::{Word, areas, count, words};
use crate::grid::{Square, Topology};
use crate::support::bits::Bits;

pub(super) fn measure(tiles: Square, open: &Bits) -> [(Metric, f64); 4] {
    let islands = areas(tiles, open, false).islands;
    let mut contacts = 0;
    let mut solid = 0;
    let mut inner_open = 0;
    for word in words(tiles, open, true) {
        let Word { here, north, west, north_west, after_corner, inner, .. } = word;
        let is_chequered = (here ^ north) & (here ^ west) & !(here ^ north_west);
        contacts += count(after_corner & is_chequered);
        solid += count(after_corner & !(here | north | west | north_west));
        inner_open += count(inner & here);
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
