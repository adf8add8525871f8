//! A tiling of your own: a basket-weave floor of planks.
//!
//! Run it with `cargo run -p mazesmith --example own_tiling > floor.svg`. `mazesmith-formats` would
//! draw the maze too; this shows how little it takes to draw it yourself.

use mazesmith::custom::Tiling;
use mazesmith::geometry::{Point, Segment};
use mazesmith::{Algorithm, Recipe, Result};

/// Squares of two planks each, which lie across and down by turns.
struct BasketWeave {
    columns: usize,
    rows: usize,
}

impl Tiling for BasketWeave {
    fn cell_count(&self) -> usize {
        2 * self.columns * self.rows
    }

    fn corners(&self, cell: usize) -> Vec<Point> {
        let (column, row) = (cell / 2 % self.columns, cell / 2 / self.columns);
        let square = Point::new(column as f64, row as f64) * 2.0;
        let edge = (cell % 2) as f64;
        let place = |(along, across)| match (column + row) % 2 {
            0 => square + Point::new(along, across),
            _ => square + Point::new(across, along),
        };
        [(0.0, edge), (2.0, edge), (2.0, edge + 1.0), (0.0, edge + 1.0)].map(place).into()
    }
}

fn print_lines(lines: impl Iterator<Item = Segment>, colour: &str) {
    print!(r#"<path stroke="{colour}" stroke-width="0.1" stroke-linecap="round" d=""#);
    for Segment { from, to, .. } in lines {
        print!("M{:.2} {:.2}L{:.2} {:.2}", from.x, from.y, to.x, to.y);
    }
    println!(r#""/>"#);
}

fn main() -> Result<()> {
    let floor = BasketWeave { columns: 14, rows: 9 };
    let maze = Recipe::new(Algorithm::Backtracker).with_seed(2).generate_on(&floor)?;
    let route = maze.solve().expect("a carved maze is connected");

    let Point { x, y } = maze.extent() + Point::new(2.0, 2.0);
    println!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {x:.2} {y:.2}">"#);
    let sides = (0..maze.cell_count()).flat_map(|cell| maze.sides(cell));
    print_lines(sides.filter(|side| !side.is_open).map(|side| side.segment), "black");
    print_lines(route.windows(2).flat_map(|step| maze.step_line(step[0], step[1])), "tomato");
    println!("</svg>");
    Ok(())
}
