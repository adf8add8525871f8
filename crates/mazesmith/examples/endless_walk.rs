//! A player walks through a world of 2,000,000,000 x 2,000,000,000 cells, of which a game loads
//! only the screen that the player is on.
//!
//! `cargo run --example endless_walk`

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use mazesmith::{Recipe, Result, Window};

/// The cells along each side of a screen.
const SCREEN: u32 = 16;
const HEADINGS: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

/// Rows of tiles, true where open.
type Screen = Vec<Vec<bool>>;

struct World {
    recipe: Recipe,
    loaded: HashMap<(u32, u32), Screen>,
}

impl World {
    fn screen(&mut self, (x, y): (u32, u32)) -> Result<&Screen> {
        let left = x - x % SCREEN;
        let top = y - y % SCREEN;
        Ok(match self.loaded.entry((left, top)) {
            Entry::Occupied(entry) => entry.into_mut(),
            Entry::Vacant(entry) => {
                let mut picture = self.recipe.window(Window::new(left, top, SCREEN))?;
                let width = picture.width();
                let mut screen = Screen::new();
                while let Some(row) = picture.next_row() {
                    screen.push((0..width).map(|x| row.is_open(x)).collect());
                }
                entry.insert(screen)
            }
        })
    }
}

/// Where a cell is among its screen's tiles, moved by some tiles.
fn tile((x, y): (u32, u32), (dx, dy): (i32, i32)) -> (usize, usize) {
    let place = |cell: u32, by: i32| (2 * (cell % SCREEN) + 1).wrapping_add_signed(by) as usize;
    (place(x, dx), place(y, dy))
}

fn main() -> Result<()> {
    let recipe = Recipe::default().with_size(2_000_000_000).with_chunk(64).with_seed(7);
    let mut world = World { recipe, loaded: HashMap::new() };
    let mut player = (1_000_000_000, 1_000_000_000);
    let mut heading = 0;
    for _ in 0..20_000 {
        // Keep the right hand on the wall.
        let screen = world.screen(player)?;
        let is_open = |&heading: &usize| {
            let (x, y) = tile(player, HEADINGS[heading]);
            screen[y][x]
        };
        heading =
            [1, 0, 3, 2].map(|turn| (heading + turn) % 4).into_iter().find(is_open).unwrap_or(0);
        let (dx, dy) = HEADINGS[heading];
        player = (player.0.wrapping_add_signed(dx), player.1.wrapping_add_signed(dy));
    }
    for (y, row) in world.screen(player)?.iter().enumerate() {
        let glyph = |(x, &is_open)| match is_open {
            _ if (x, y) == tile(player, (0, 0)) => "@@",
            true => "  ",
            false => "██",
        };
        println!("{}", row.iter().enumerate().map(glyph).collect::<String>());
    }
    println!("The player is at {player:?}, and {} screens were loaded.", world.loaded.len());
    Ok(())
}
