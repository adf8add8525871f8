//! Letters or numbers in order along the route, with decoys off it.

mod layout;
mod symbols;

use mazesmith::{Maze, Result};

use self::layout::LetterLayout;
use super::Canvas;
use crate::scene::path::Path;
use crate::size::end_marks::EndMark;
use crate::size::placement::Placement;
use crate::style::Style;

pub use self::symbols::hidden_words;

/// A symbol's font size, and the most that its width may be, as shares of the room in a cell.
const SIZE: f64 = 0.7;
const WIDEST: f64 = 0.74;
/// The radius of the disc behind a symbol, as a share of the room in a cell. It keeps the route
/// from crossing out the symbol.
const DISC: f64 = 0.44;

/// How many cells of a route the text takes.
pub fn count(text: &str) -> Result<usize> {
    Ok(symbols::parse(text)?.len())
}

/// The cells in which an end's mark stands, and would hide a letter.
fn marked(maze: &Maze, style: &Style, placement: Placement) -> Vec<usize> {
    let marks = placement.end_marks(maze, style).into_iter();
    marks.filter(EndMark::is_in_cell).map(|mark| mark.end.cell()).collect()
}

/// Refuses a style's letters if they do not fit on the maze's route.
pub fn check(maze: &Maze, style: &Style) -> Result<()> {
    let Some(text) = &style.letters else { return Ok(()) };
    let placement = Placement::of(maze, style, !maze.crossings().is_empty());
    LetterLayout::of(maze, &marked(maze, style, placement), &symbols::parse(text)?).map(drop)
}

pub(super) fn draw(canvas: &mut Canvas, text: &str, has_route: bool) -> Result<()> {
    let Canvas { maze, style, .. } = *canvas;
    let symbols = symbols::parse(text)?;
    let marked = marked(maze, style, canvas.placement);
    let LetterLayout { on_route, decoys } = LetterLayout::of(maze, &marked, &symbols)?;
    // Only its cell decides a symbol's size, and they are written in the order of their cells, so
    // the file does not reveal the route.
    let mut all: Vec<_> = on_route.iter().chain(&decoys).collect();
    all.sort_unstable();
    let rooms: Vec<_> = all.iter().map(|(cell, _)| canvas.room_in(*cell)).collect();
    let room = rooms.iter().sum::<f64>() / all.len() as f64;
    let room = room.min(canvas.corridor());
    let widths = all.iter().map(|(_, symbol)| style.font.width(symbol, 1.0));
    let widths = widths.collect::<Result<Vec<_>>>()?;
    let size = room * SIZE.min(WIDEST / widths.iter().copied().fold(0.0, f64::max));

    if has_route {
        let mut discs = Path::default();
        for &(cell, _) in &on_route {
            discs.circle(canvas.center(cell), DISC * room.min(canvas.room_in(cell)));
        }
        canvas.ring("letter-discs", discs, room / 16.0);
    }
    for ((cell, text), room) in all.into_iter().zip(rooms) {
        canvas.label("letter", (*cell, room), text, size, style.wall_color)?;
    }
    Ok(())
}
