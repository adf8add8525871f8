//! A maze's walls, merged into long paths.

use mazesmith::Picture;
use mazesmith::geometry::Point;

use super::Path;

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
    let (mut path, width) = (Path::default(), picture.width());
    let corner = |x: usize, y: usize| place(Point::new(x as f64, y as f64));
    for y in 0.. {
        let Some(row) = picture.next_row() else { break };
        for (start, end) in runs(width, |x| !row.is_open(x)) {
            path.rectangle(corner(start, y), corner(end, y + 1));
        }
    }
    path
}

/// One line for each straight run of walls between square cells.
pub(super) fn square_runs(mut picture: Picture, place: impl Fn(Point) -> Point) -> Path {
    let (columns, rows) = (picture.width() / 2, picture.height() / 2);
    let mut path = Path::default();
    let post = |x: usize, y: usize| place(Point::new(x as f64, y as f64));
    let mut run_tops = vec![None; columns + 1];
    for y in 0..=rows {
        if let Some(row) = picture.next_row() {
            for (start, end) in runs(columns, |x| !row.is_open(2 * x + 1)) {
                path.polyline([post(start, y), post(end, y)]);
            }
        }
        let row = picture.next_row();
        for (x, top) in run_tops.iter_mut().enumerate() {
            if row.is_some_and(|row| !row.is_open(2 * x)) {
                top.get_or_insert(y);
            } else if let Some(top) = top.take() {
                path.polyline([post(x, top), post(x, y)]);
            }
        }
    }
    path
}
