//! Searchformer's tokens: a prompt of ends and walls, the trace of an A* search, and its plan.

mod a_star;
mod words;

use std::io::Write;

use mazesmith::Maze;

use self::a_star::{Action, Board};
use self::words::append;
use crate::support::error::{Error, Result, refuse};

/// A line for this many tiles is already tens of megabytes.
const MOST_TILES: usize = 1 << 20;

/// Adds the prompt, the trace and the plan of the maze's tile picture to `text`, with `joints`
/// between them. With no route there is no plan.
pub(crate) fn encode(maze: &Maze, joints: [&str; 2], text: &mut Vec<u8>) -> Result<()> {
    let Some(mut picture) = maze.picture() else { refuse!("searchformer needs square cells") };
    let (width, height) = (picture.width(), picture.height());
    if width.saturating_mul(height) > MOST_TILES {
        return Err(Error::too_large(format!(
            "searchformer holds at most {MOST_TILES} tiles, and {width}x{height} is more"
        )));
    }
    let [start, goal] = [maze.start(), maze.goal()].map(|end| maze.end_tile(end));
    append(text, |phrase| {
        phrase.word("start ").position(start).word(" goal ").position(goal);
    });
    let mut board = Board::new(width, height);
    for y in 0..height {
        let words = picture.next_row().map_or(&[][..], |row| row.words());
        board.open_row(y, width, words);
        for (left, open) in (0..width).step_by(64).zip(words) {
            let mut walls = !open & u64::MAX >> 64_usize.saturating_sub(width - left);
            while walls != 0 {
                let x = left + walls.trailing_zeros() as usize;
                walls &= walls - 1;
                append(text, |phrase| {
                    phrase.word(" wall ").position((x, y));
                });
            }
        }
    }
    text.extend_from_slice(joints[0].as_bytes());
    let route = board.search(start, goal, |action, position, cost, estimate| {
        append(text, |phrase| {
            match action {
                Action::Create => phrase.word("create "),
                Action::Close => phrase.word("close "),
            };
            phrase.position(position).word(" c").number(cost as usize);
            phrase.word(" c").number(estimate).word(" ");
        });
    });
    text.pop();
    let Some(route) = route else { return Ok(()) };
    text.extend_from_slice(joints[1].as_bytes());
    for position in route {
        append(text, |phrase| {
            phrase.word("plan ").position(position).word(" ");
        });
    }
    text.pop();
    Ok(())
}

pub(crate) fn write(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    /// What a maze of 30x30 tiles takes.
    const USUAL_LINE: usize = 1 << 14;
    let mut line = Vec::with_capacity(USUAL_LINE);
    encode(maze, [" "; 2], &mut line)?;
    line.push(b'\n');
    Ok(out.write_all(&line)?)
}
