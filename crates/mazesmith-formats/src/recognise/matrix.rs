//! Matrices of 0 and 1, with marks among the digits and any separator.

use crate::draft::ends::Draft;
use crate::draft::hints::Wall;
use crate::draft::lines::{MARKS, fields, is_number, is_row, numbered, values};
use crate::draft::tile_map::TileMap;
use crate::support::error::{Result, refuse};

/// Whether a line of numbers gives the size of the rows below it, or numbers their columns.
fn is_header(line: &str, next: &str) -> bool {
    let counts_up =
        |from: usize| (from..).zip(values(line)).all(|(number, value)| value.parse() == Ok(number));
    match (values(line).count(), values(next).count()) {
        (count, next) if count <= 3 && next > 3 => {
            !line.contains(|c| MARKS.contains(c))
                && fields(line).any(|size| size.parse().is_ok_and(|size: usize| size > 1))
        }
        (3.., _) => counts_up(0) || counts_up(1),
        _ => false,
    }
}

pub(crate) fn read(text: &str, wall: Option<Wall>) -> Result<Draft> {
    let lines = || numbered(text).filter(|line| fields(line.1).next().is_some());
    let rows = lines().filter(|line| is_row(line.1));
    let top: Vec<_> = rows.clone().take(3).collect();
    let has_header = matches!(top[..], [first, next, _] if is_header(first.1, next.1));
    let mut rows = rows.skip(has_header.into()).map(|line| line.0);
    let Some(first) = rows.next() else { refuse!("no line is a row of 0 and 1") };
    let span = first..=rows.last().unwrap_or(first);
    let mut map = TileMap::default();
    for (y, (number, line)) in lines().filter(|line| span.contains(&line.0)).enumerate() {
        let before = map.open.len();
        for (x, value) in values(line).enumerate() {
            let place = || format!("line {number}, column {}", x + 1);
            let is_open = match value {
                "0" => true,
                "1" => false,
                _ if value.len() == 1 && MARKS.contains(value) => {
                    map.mark(value.as_bytes()[0].into(), (x, y), place)?;
                    true
                }
                _ if value.parse() == Ok(0.0) => true,
                _ if value.parse() == Ok(1.0) => false,
                _ => refuse!(
                    "{}: '{value:.20}' is not 0, 1, S (start), or E, G or F (goal)",
                    place()
                ),
            };
            map.open.push(is_open);
        }
        let count = map.open.len() - before;
        if y == 0 {
            map.width = count;
        } else if count != map.width {
            refuse!(
                "line {number} has {count} values, and line {first} has {}; is one missing, or \
                 the file cut short?",
                map.width
            );
        }
    }
    if let Some((number, _)) =
        lines().find(|line| line.0 > *span.end()).filter(|line| values(line.1).all(is_number))
    {
        refuse!(
            "line {number} has 1 value, and line {first} has {}; is the file cut short?",
            map.width
        );
    }
    map.settle_wall(wall)?;
    map.check_whole(*span.end(), false)?;
    map.into_tiles()
}
