//! An algorithm of your own: corridors that circle the middle of the maze.
//!
//! Run it with `cargo run -p mazesmith --example own_algorithm`.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use mazesmith::custom::{Board, Carver};
use mazesmith::geometry::Point;
use mazesmith::{Grid, Recipe, Result};

/// Grows a tree through the cheapest wall, where a step toward or away from the eye costs most.
struct Whirlpool {
    eye: Point,
}

impl Carver for Whirlpool {
    fn carve(&mut self, board: &mut Board) -> Result<()> {
        let radius = |board: &Board, cell| (board.center(cell) - self.eye).length();
        let mut is_reached = vec![false; board.cell_count()];
        let mut walls = BinaryHeap::from([(Reverse(0), None, 0)]);
        while let Some((_, from, cell)) = walls.pop() {
            if std::mem::replace(&mut is_reached[cell], true) {
                continue;
            }
            if let Some(from) = from {
                board.open(from, cell)?;
            }
            for next in board.neighbours(cell) {
                let drift = (radius(board, cell) - radius(board, next)).abs();
                let cost = (100.0 * drift) as usize + board.random_below(110);
                walls.push((Reverse(cost), Some(cell), next));
            }
        }
        Ok(())
    }
}

fn main() -> Result<()> {
    let recipe = Recipe::default().with_size((25, 11)).with_seed(4);
    let eye = Point::new(12.5, 5.5);
    println!("{}", recipe.generate_with(Whirlpool { eye })?);

    // It asks only for neighbours and centres, so it works on every grid and with every feature.
    let hive = recipe.with_grid(Grid::Hex).with_rooms(2).generate_with(Whirlpool { eye })?;
    let route = hive.solve().expect("a carved maze is connected");
    println!(
        "On hexagons, with {} rooms, the route has {} cells.",
        hive.rooms().len(),
        route.len()
    );
    Ok(())
}
