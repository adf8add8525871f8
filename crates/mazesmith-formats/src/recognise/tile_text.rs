//! Tile pictures in text: `#`, `█` or `██` for wall.

use super::alphabet::{Alphabet, Line, drop_blank_lines};
use crate::draft::ends::Draft;
use crate::draft::lines::MORE_MAZES;
use crate::draft::tile_map::TileMap;
use crate::support::error::{Result, refuse};

pub(super) const ALPHABET: Alphabet = Alphabet {
    is_wall: |c| c == '#' || c == '█',
    others: ".·SEGFsegf",
    has_dotted_floor: true,
    advice: "wall is # or █, floor is a space or ., the start is S, and a goal is E, G or F",
};

/// How many characters make a wall tile, and how many an open one.
type Widths = (usize, usize);

/// Calls `tile` with each tile's column, from 0, and the character that says what it is. Returns
/// the number of tiles, or `None` if the line does not divide in this way.
fn split(line: &str, (wall, floor): Widths, mut tile: impl FnMut(usize, char)) -> Option<usize> {
    let (mut characters, mut count) = (line.trim_end().chars().enumerate(), 0);
    while let Some((column, first)) = characters.next() {
        let is_wall = (ALPHABET.is_wall)(first);
        let second = if (if is_wall { wall } else { floor }) == 2 {
            characters.next().map_or(' ', |c| c.1)
        } else {
            first
        };
        if (ALPHABET.is_wall)(second) != is_wall {
            return None;
        }
        tile(column, if second.is_ascii_alphabetic() { second } else { first });
        count += 1;
    }
    Some(count)
}

/// The division that makes the most rows as long as the longest, and that length.
fn best_widths(lines: &[Line]) -> (Widths, usize) {
    let has_blocks = lines.iter().any(|line| line.text.contains('█'));
    let fit = |widths: Widths| {
        let lengths = lines
            .iter()
            .map(|line| split(line.text, widths, |_, _| ()))
            .collect::<Option<Vec<_>>>()?;
        let longest = lengths.iter().copied().max()?;
        Some((lengths.iter().filter(|&&length| length == longest).count(), widths, longest))
    };
    let choices =
        [(1, 2), (1, 1), (2, 2)].into_iter().filter(|&widths| has_blocks || widths == (1, 1));
    choices.filter_map(fit).max_by_key(|fit| fit.0).map_or(((1, 1), 0), |fit| (fit.1, fit.2))
}

pub(crate) fn read(text: &str) -> Result<Draft> {
    let (mut lines, has_more) = ALPHABET.block(text)?;
    if !lines
        .iter()
        .any(|line| line.text.contains(|c: char| (ALPHABET.is_wall)(c) || c.is_alphabetic()))
    {
        refuse!(
            "line {}: these dots have no wall or mark, and so are no maze; {}",
            lines[0].number,
            ALPHABET.advice
        );
    }
    drop_blank_lines(&mut lines, ALPHABET.is_wall);
    let (widths, width) = best_widths(&lines);
    let (mut map, mut length) = (TileMap::blank(width, lines.len(), text.len())?, 0);
    for (y, line) in lines.iter().enumerate() {
        let (mut tiles, mut marks) = (map.open[y * width..].iter_mut().enumerate(), Vec::new());
        let put = |column, c: char| {
            let Some((x, open)) = tiles.next() else { return };
            *open = !(ALPHABET.is_wall)(c);
            if c.is_ascii_alphabetic() {
                marks.push((c, x, line.indent + column + 1));
            }
        };
        length = split(line.text, widths, put).unwrap_or(0);
        for (letter, x, column) in marks {
            map.mark(letter, (x, y), || format!("line {}, column {column}", line.number))?;
        }
    }
    map.check_whole(lines[lines.len() - 1].number, length < width)?;
    map.notes.extend(has_more.then(|| MORE_MAZES.into()));
    map.into_tiles()
}
