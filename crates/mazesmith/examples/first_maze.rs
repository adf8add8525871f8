//! Prints a new maze with its solution. It needs only the engine, so it compiles quickly.
//!
//! `cargo run -p mazesmith --example first_maze`
//!
//! Options are those of `mazesmith generate`, as in `-- algorithm=wilson size=30x12 seed=7`.

use std::collections::HashSet;
use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

use mazesmith::Recipe;

fn print_maze() -> Result<(), Box<dyn Error>> {
    // The standard library keys each hasher at random, which makes a seed without another crate.
    let seed = RandomState::new().hash_one(());
    let mut recipe = Recipe::default().with_size((19, 9)).with_seed(seed);
    for argument in std::env::args().skip(1) {
        let (name, value) = argument.split_once('=').ok_or("write an option as in size=30x12")?;
        recipe.set(name, value)?;
    }
    let maze = recipe.generate()?;
    let mut picture = maze.picture().ok_or("only square cells can be drawn as text")?;

    let mut on_route = HashSet::new();
    maze.trace_tiles(&maze.solve().unwrap_or_default(), |x, y| {
        on_route.insert((x, y));
    });
    let width = picture.width();
    for y in 0.. {
        let Some(row) = picture.next_row() else { break };
        let glyph = |x| match row.is_open(x) {
            false => "██",
            true if on_route.contains(&(x, y)) => "··",
            true => "  ",
        };
        println!("{}", (0..width).map(glyph).collect::<String>());
    }
    println!("{recipe}");
    Ok(())
}

fn main() -> ExitCode {
    match print_maze() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}
