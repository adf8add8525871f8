//! `micromouse`, `maz` and `num`: each cell's walls, inside a closed border as simulators require.

use std::borrow::Cow;
use std::io::Write;

use mazesmith::{Maze, Unit};

use crate::error::refuse;
use crate::{Format, Result};

pub(crate) fn on_cells(maze: &Maze, format: Format) -> Result<Cow<'_, Maze>> {
    match (maze.unit() != Unit::Cell).then(|| maze.to_cells()) {
        None => Ok(Cow::Borrowed(maze)),
        Some(Some(cells)) => Ok(Cow::Owned(cells)),
        Some(None) => refuse!(
            "{format} holds cells with thin walls, and these tiles are on no lattice of cells; use ascii, csv or movingai"
        ),
    }
}

pub(crate) fn check_maz_size((width, height): (usize, usize)) -> Result<()> {
    if width != height || ![16, 32].contains(&width) {
        refuse!(
            "maz holds 16x16 or 32x32 cells, not {width}x{height}; micromouse and num hold any size"
        );
    }
    Ok(())
}

/// Clockwise from the north.
fn walls(maze: &Maze, x: usize, y: usize) -> [bool; 4] {
    let exits = maze.cell_at(x, y).map(|cell| maze.exits(cell)).unwrap_or_default();
    let beside = [(x, y.wrapping_sub(1)), (x + 1, y), (x, y + 1), (x.wrapping_sub(1), y)];
    beside.map(|at| !exits.iter().any(|&exit| maze.position(exit) == at))
}

pub(crate) fn write(maze: &Maze, format: Format, out: &mut dyn Write) -> Result<()> {
    let maze = &*on_cells(maze, format)?;
    let (width, height) = maze.size();
    let mut upward = (0..width).flat_map(|x| {
        (0..height).map(move |y| (x, y, walls(maze, x, height - 1 - y).map(u8::from)))
    });
    match format {
        Format::Maz => {
            check_maz_size((width, height))?;
            out.write_all(
                &upward
                    .map(|(.., [north, east, south, west])| north + 2 * east + 4 * south + 8 * west)
                    .collect::<Vec<_>>(),
            )?;
        }
        Format::Num => upward.try_for_each(|(x, y, [north, east, south, west])| {
            writeln!(out, "{x} {y} {north} {east} {south} {west}")
        })?,
        _ => write_posts(maze, out)?,
    }
    Ok(())
}

fn write_posts(maze: &Maze, out: &mut dyn Write) -> Result<()> {
    let (width, height) = maze.size();
    let goals: std::collections::HashSet<_> = maze.goals().iter().map(|goal| goal.cell()).collect();
    for y in 0..height {
        let (mut above, mut row) = (String::new(), String::new());
        for x in 0..width {
            let [north, .., west] = walls(maze, x, y);
            let mark = match maze.cell_at(x, y) {
                Some(cell) if cell == maze.start().cell() => 'S',
                Some(cell) if goals.contains(&cell) => 'G',
                _ => ' ',
            };
            above.push_str(if north { "o---" } else { "o   " });
            row.extend([if west { '|' } else { ' ' }, ' ', mark, ' ']);
        }
        writeln!(out, "{above}o\n{row}|")?;
    }
    Ok(writeln!(out, "{}o", "o---".repeat(width))?)
}
