//! Recovering the tiles of a drawing on a square grid, so that it can be measured and converted.

use mazesmith::Maze;

use crate::draft::ends::Draft;
use crate::draft::hints::Hints;
use crate::draft::tile_map::TileMap;
use crate::recognise::raster::{Bounds, Raster};

/// The first line of each band of identical lines, and then the end. Where every band is a multiple
/// of the thinnest, the tiles are all that size.
fn bands(
    lines: std::ops::RangeInclusive<usize>,
    differs_from_last: impl Fn(usize) -> bool,
) -> Vec<usize> {
    let (first, end) = (*lines.start(), lines.end() + 1);
    let cuts: Vec<_> =
        lines.filter(|&line| line == first || differs_from_last(line)).chain([end]).collect();
    let widths: Vec<_> = cuts.array_windows().map(|[from, to]| to - from).collect();
    let thinnest = widths.iter().copied().min().unwrap_or(1);
    let alternates =
        widths.len() > 2 && widths.iter().zip(&widths[2..]).all(|(one, other)| one == other);
    match !alternates && thinnest > 1 && widths.iter().all(|width| width % thinnest == 0) {
        true => (first..=end).step_by(thinnest).collect(),
        false => cuts,
    }
}

pub(super) fn recover(
    raster: Raster,
    walls: &[bool],
    bounds: Bounds,
    draft: &Draft,
) -> Option<Maze> {
    let is_wall = |x, y| walls[y * raster.width + x];
    let (across, down) = (bounds.from.0..=bounds.to.0, bounds.from.1..=bounds.to.1);
    let columns =
        bands(across.clone(), |x| down.clone().any(|y| is_wall(x, y) != is_wall(x - 1, y)));
    let rows = bands(down.clone(), |y| across.clone().any(|x| is_wall(x, y) != is_wall(x, y - 1)));
    let (width, height) = (columns.len() - 1, rows.len() - 1);
    let open =
        rows[..height].iter().flat_map(|&y| columns[..width].iter().map(move |&x| !is_wall(x, y)));
    let mut map = TileMap::new(width, open.collect());
    let band = |cuts: &[usize], at: usize| {
        cuts.partition_point(|&cut| cut <= at).clamp(1, cuts.len() - 1) - 1
    };
    let marks =
        draft.start.iter().map(|&end| ('S', end)).chain(draft.goals.iter().map(|&end| ('G', end)));
    for (letter, end) in marks {
        let (x, y) = raster.position(end.cell());
        map.mark(letter, (band(&columns, x), band(&rows, y)), String::new).ok()?;
    }
    let tiles = map.into_tiles().ok()?.settle(&Hints::default()).ok()?.maze;
    let is_even = |cuts: &[usize]| {
        cuts.array_windows().all(|[from, to]| to - from == cuts[1] - cuts[0] && to - from > 1)
    };
    (tiles.to_cells().is_some() || (is_even(&columns) && is_even(&rows))).then_some(tiles)
}
