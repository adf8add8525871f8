//! The fast path for square cells: straight runs of wall, read from the rows of the tile picture.

use mazesmith::Picture;
use mazesmith::geometry::Point;

use crate::scene::path::Path;

/// The runs of columns below `width` that pass `test`.
fn runs(width: usize, test: impl Fn(usize) -> bool) -> impl Iterator<Item = (usize, usize)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let start = (next..width).find(|&x| test(x))?;
        next = (start..width).find(|&x| !test(x)).unwrap_or(width);
        Some((start, next))
    })
}

/// One rectangle for each run of wall tiles.
pub(super) fn tile_runs(mut picture: Picture, place: impl Fn(Point) -> Point) -> Path {
    let width = picture.width();
    let mut path = Path::default();
    let corner = |x: usize, y: usize| place(Point::new(x as f64, y as f64));
    for y in 0.. {
        let Some(row) = picture.next_row() else { break };
        for (start, end) in runs(width, |x| !row.is_open(x)) {
            path.rectangle(corner(start, y), corner(end, y + 1));
        }
    }
    path
}

/// In a word of tiles, those in the columns of the posts. The others are in the cells' columns.
const POSTS: u64 = 0x5555_5555_5555_5555;

/// The walls among the tiles of one word of a row. Past the last row there are none.
fn walls(row: Option<&[u64]>, width: usize, word: usize) -> u64 {
    let inside = u64::MAX >> (64 * (word + 1)).saturating_sub(width);
    row.map_or(0, |words| !words[word] & inside)
}

/// The column of the post at or before each tile that is set in a word.
fn posts(mut tiles: u64, word: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let tile = (tiles != 0).then(|| 64 * word + tiles.trailing_zeros() as usize)?;
        tiles &= tiles - 1;
        Some(tile / 2)
    })
}

/// Visits the two ends of each straight run of walls between square cells. It looks only where
/// runs start and end, since a test of every tile would be mispredicted half of the time.
pub(super) fn for_each_square_run(mut picture: Picture, mut visit: impl FnMut([Point; 2])) {
    let (width, rows) = (picture.width(), picture.height() / 2);
    let post = |x: usize, y: usize| Point::new(x as f64, y as f64);
    let mut run_tops = vec![0; width / 2 + 1];
    let mut upright_above = vec![0; width.div_ceil(64)];
    for y in 0..=rows {
        let row = picture.next_row().map(|row| row.words());
        let (mut before, mut start) = (0, None);
        for word in 0..upright_above.len() {
            let level = walls(row, width, word) & !POSTS;
            let changes = level ^ (level << 2 | before >> 62);
            for x in posts(changes, word) {
                match start.take() {
                    Some(start) => visit([post(start, y), post(x, y)]),
                    None => start = Some(x),
                }
            }
            before = level;
        }
        let row = picture.next_row().map(|row| row.words());
        for (word, above) in upright_above.iter_mut().enumerate() {
            let upright = walls(row, width, word) & POSTS;
            posts(*above & !upright, word).for_each(|x| visit([post(x, run_tops[x]), post(x, y)]));
            posts(upright & !*above, word).for_each(|x| run_tops[x] = y);
            *above = upright;
        }
    }
}
