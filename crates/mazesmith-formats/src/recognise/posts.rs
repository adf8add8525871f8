//! Posts and walls in text: `+--+`, `o---o`, or box-drawing lines.

use super::alphabet::{Alphabet, Line, drop_blank_lines};
use crate::draft::ends::{Convention, Draft};
use crate::draft::lines::MORE_MAZES;
use crate::draft::tile_map::TileMap;
use crate::support::error::{Result, refuse};

pub(super) const ALPHABET: Alphabet = Alphabet {
    is_wall: |c| matches!(c, '+' | 'o' | 'O' | '-' | '|' | '▪' | '\u{2500}'..='\u{257f}'),
    others: ".·*SEGFsegf⇨→",
    has_dotted_floor: false,
    advice: "posts are + or o, walls are - and | or box-drawing lines, the start is S, \
             and a goal is E, G or F",
};

fn is_level(c: char) -> bool {
    "-─━═".contains(c)
}

fn is_upright(c: char) -> bool {
    "|│┃║".contains(c)
}

fn walls<'a>(line: &Line<'a>) -> impl Iterator<Item = (usize, char)> + use<'a> {
    line.text.chars().enumerate().filter(|&(_, c)| (ALPHABET.is_wall)(c))
}

fn place(line: &Line, column: usize) -> String {
    format!("line {}, column {}", line.number, line.indent + column + 1)
}

/// The characters from post to post: the pitch that most posts and upright walls keep to.
fn pitch(lines: &[Line], last_column: usize) -> usize {
    let columns = || lines.iter().flat_map(walls).filter(|&(_, c)| !is_level(c)).map(|wall| wall.0);
    let fits = |pitch: &usize| {
        let strays = columns().filter(|column| column % pitch != 0).count();
        last_column.is_multiple_of(*pitch) && 20 * strays <= columns().count()
    };
    [4, 3, 2].into_iter().find(fits).unwrap_or(2)
}

/// Fills a map, given the column of tiles that each column of characters shows.
fn fill(map: &mut TileMap, lines: &[Line], tile_of: impl Fn(usize) -> Option<usize>) -> Result<()> {
    for (y, line) in lines.iter().enumerate() {
        for (column, c) in line.text.chars().enumerate() {
            let Some(x) = tile_of(column).filter(|&x| x < map.width) else { continue };
            map.open[y * map.width + x] &= !(ALPHABET.is_wall)(c);
            map.mark(c, (x, y), || place(line, column))?;
        }
    }
    Ok(())
}

pub(crate) fn read(text: &str) -> Result<Draft> {
    let (mut lines, has_more) = ALPHABET.block(text)?;
    drop_blank_lines(&mut lines, ALPHABET.is_wall);
    let last_column = lines.iter().flat_map(walls).map(|wall| wall.0).max().unwrap_or(0);
    let (pitch, last) = (pitch(&lines, last_column), lines[lines.len() - 1]);
    let is_short = walls(&last).last().is_none_or(|wall| wall.0 < last_column);
    let in_a_cell = lines.iter().skip(1).step_by(2).find_map(|line| {
        walls(line)
            .find(|&(column, c)| column % pitch != 0 || !is_upright(c))
            .map(|wall| place(line, wall.0))
    });
    // Mazesmith's `box` shows a maze of tiles too, at two characters a tile.
    let is_tiles = in_a_cell.is_some() && !walls(&lines[0]).any(|wall| wall.1.is_ascii());
    let width = if is_tiles { last_column / 2 + 1 } else { 2 * (last_column / pitch) + 1 };
    let mut map = TileMap::blank(width, lines.len(), text.len())?;
    map.notes.extend(has_more.then(|| MORE_MAZES.into()));
    if is_tiles {
        fill(&mut map, &lines, |column| column.is_multiple_of(2).then_some(column / 2))?;
        map.check_whole(last.number, is_short)?;
        return map.into_tiles();
    }
    if let Some(place) = in_a_cell {
        refuse!(
            "{place}: this wall is inside a cell; is a line missing, or out of step with the posts?"
        );
    }
    if lines.len() % 2 == 0 || lines.len() < 3 || is_short || width < 3 {
        refuse!(
            "line {}: the maze stops before its bottom wall is whole; is the file cut short?",
            last.number
        );
    }
    fill(&mut map, &lines, |column| Some(2 * (column / pitch) + usize::from(column % pitch != 0)))?;
    for row in map.open.chunks_mut(width).step_by(2) {
        row.iter_mut().step_by(2).for_each(|post| *post = false);
    }
    map.check_whole(last.number, false)?;
    let convention = lines[0].text.starts_with(['o', 'O']).then_some(Convention::Contest);
    Ok(Draft { convention, ..map.into_cells()? })
}
