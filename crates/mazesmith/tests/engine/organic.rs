//! Cells that are fitted to a shape.

use mazesmith::geometry::Point;
use mazesmith::{Algorithm, Mask, Maze, Named};

use crate::common::{loops, maze, recipe};

/// A ring round the origin, whose radius swells and shrinks `lobes` times.
fn flower(lobes: f64, radius: f64) -> Vec<Point> {
    let point = |step: u32| {
        let angle = f64::from(step).to_radians();
        Point::new(angle.cos(), angle.sin()) * (radius * (1.0 + 0.25 * (lobes * angle).cos()))
    };
    (0..360).map(point).collect()
}

fn in_flower(options: &str) -> Maze {
    let mask = Mask::from_rings(&[flower(5.0, 10.0), flower(0.0, 1.5)]).unwrap();
    recipe(&format!("grid=organic {options}")).with_mask(mask).generate().unwrap()
}

#[test]
fn the_cells_fill_the_shape_and_no_passage_is_narrow() {
    for side in [6, 14, 40] {
        let maze = in_flower(&format!("size={side} seed={side} braid=1"));
        let mut area = 0.0;
        for cell in maze.cells() {
            let mut own = 0.0;
            for (number, side) in maze.sides(cell).into_iter().enumerate() {
                let (from, to) = (side.segment.from, side.segment.to);
                assert!(!side.is_open || (to - from).length() >= 0.5);
                let line = maze.side_curve(cell, number).unwrap_or(vec![from, to]);
                own += line.windows(2).map(|ends| ends[0].right().dot(ends[1]) / 2.0).sum::<f64>();
            }
            assert!(own > 0.4, "a sliver of {own}");
            area += own;
        }
        let asked = f64::from(side * side);
        assert!((area / asked - 1.0).abs() < 0.01, "{area}");
        assert!((maze.cell_count() as f64 / asked - 1.0).abs() < 0.15, "{}", maze.cell_count());
    }
}

#[test]
fn the_ends_lie_across_the_shape() {
    for seed in 0..8 {
        let maze = in_flower(&format!("size=12 seed={seed}"));
        let apart = (maze.center(maze.start().cell()) - maze.center(maze.goal().cell())).length();
        assert!(apart > 0.7 * maze.extent().x, "{seed}");
        assert!(maze.ends().all(|end| end.opening_side().is_some()));
    }
}

#[test]
fn every_general_algorithm_and_feature_works_on_it() {
    for algorithm in Algorithm::ALL {
        let recipe = recipe(&format!("grid=organic size=9 algorithm={algorithm}"));
        if recipe.check().is_ok() {
            assert_eq!(loops(&recipe.generate().unwrap()), 0, "{algorithm}");
        } else {
            assert!(recipe.with_grid(mazesmith::Grid::Hex).check().is_err(), "{algorithm}");
        }
    }
    assert_eq!(loops(&in_flower("size=12 loops=4")), 4);
    assert_eq!(loops(&in_flower("size=8x8x3")), 0);
    assert_eq!(in_flower("size=20 rooms=2").rooms().count(), 2);
    assert_eq!(in_flower("size=14 difficulty=4").difficulty().unwrap().level(), 4);
    assert!(maze("grid=organic size=9 start=center goal=farthest").solve().is_some());
}
