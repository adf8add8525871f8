//! A player walks through a world of 2,000,000,000 x 2,000,000,000 cells, of which a game loads
//! only the screen that the player is on.
//!
//! `cargo run --example endless_walk`

use mazesmith::{Dir, Recipe, Result, World};

const SCREEN: (u32, u32) = (24, 12);

fn main() -> Result<()> {
    let world = World::new(Recipe::default().with_seed(7))?;
    let mut screen = world.screen_at(0, 0, SCREEN)?;
    let mut player = (0, 0);
    let mut heading = 0;
    for _ in 0..20_000 {
        // Keep the right hand on the wall.
        let turns = [1, 0, 3, 2].map(|turn| (heading + turn) % 4);
        let go = |way: usize| Some((way, screen.step_in_world(player, Dir::CARDINAL[way])?));
        (heading, player) = turns.into_iter().find_map(go).expect("every cell has a way out");
        if screen.cell_in_world(player.0, player.1).is_none() {
            screen = world.screen_at(player.0, player.1, SCREEN)?;
        }
    }
    let player_tile = screen.cell_in_world(player.0, player.1).map(|cell| screen.tile_of(cell));
    let mut picture = screen.picture_with_gates();
    let width = picture.width();
    for y in 0.. {
        let Some(row) = picture.next_row() else { break };
        let glyph = |x| match row.is_open(x) {
            _ if player_tile == Some((x, y)) => "@@",
            true => "  ",
            false => "██",
        };
        println!("{}", (0..width).map(glyph).collect::<String>());
    }
    println!("The player is at {player:?}, on a screen with {} gates.", screen.gates().len());
    Ok(())
}
