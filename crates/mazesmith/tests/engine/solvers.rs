//! Every solver against a naive relaxation of distances.

use mazesmith::solve::{Moves, Router, Solver};
use mazesmith::{End, Grid, Maze, Named, Recipe};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn naive_lengths(open: &[bool], width: usize, from: usize, moves: Moves) -> Vec<f64> {
    let is_open = |x: usize, y: usize| {
        x < width && open.get(y.saturating_mul(width).saturating_add(x)) == Some(&true)
    };
    let mut lengths = vec![f64::INFINITY; open.len()];
    lengths[from] = 0.0;
    loop {
        let before = lengths.clone();
        for (at, step) in (0..open.len()).flat_map(|at| (0..9).map(move |step| (at, step))) {
            let (x, y) = (at % width, at / width);
            let to_x = (x + step % 3).wrapping_sub(1);
            let to_y = (y + step / 3).wrapping_sub(1);
            let is_diagonal = to_x != x && to_y != y;
            if is_open(to_x, to_y)
                && is_open(x, to_y)
                && is_open(to_x, y)
                && (!is_diagonal || moves == Moves::Eight)
            {
                let length = lengths[at] + if is_diagonal { 2_f64.sqrt() } else { 1.0 };
                lengths[to_y * width + to_x] = length.min(lengths[to_y * width + to_x]);
            }
        }
        if before == lengths {
            return lengths;
        }
    }
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(5), ..crate::common::seeded(300) })]

    #[test]
    fn routes_among_random_tiles_are_shortest(
        width in 1..90_usize,
        height in 1..9_usize,
        walls in 0..50_u8,
        noise in prop::collection::vec(0..100_u8, 720),
        ends: [prop::sample::Index; 2],
    ) {
        let [from, to] = ends.map(|end| end.index(width * height));
        let open: Vec<_> =
            (0..width * height).map(|at| noise[at] >= walls || at == from || at == to).collect();
        let maze = Maze::from_tiles(width, height, |x, y| open[y * width + x])?
            .with_ends(End::at(from), vec![End::at(to)])?;
        for &moves in Moves::ALL {
            let expected = naive_lengths(&open, width, from, moves)[to];
            let routes =
                [maze.solve_with(moves)?, maze.attempt(Solver::AStar, moves, |_| ())?.route];
            let lengths = routes.map(|route| route.map(|route| maze.length(&route)));
            for length in lengths.into_iter().chain([Router::new(&maze, moves)?.length(from, to)]) {
                prop_assert!(
                    length
                        .map_or(expected.is_infinite(), |length| (length - expected).abs() < 1e-6)
                );
            }
        }
    }

    #[test]
    fn every_solver_walks_real_passages(
        grid in prop::sample::select(Grid::ALL),
        loops in 0..4_u64,
        seed: u64,
    ) {
        let maze = Recipe::default()
            .with_grid(grid)
            .with_size(6)
            .with_loops(loops)
            .with_seed(seed)
            .generate()?;
        let steps = maze.distances(maze.start().cell())[maze.goal().cell()] as usize;
        prop_assert_eq!(
            Router::new(&maze, Moves::Four)?.length(maze.start().cell(), maze.goal().cell()),
            Some(steps as f64)
        );
        for &solver in Solver::ALL {
            let attempt = maze.attempt(solver, Moves::Four, |_| ())?;
            let Some(route) = attempt.route else {
                prop_assert!(attempt.circled && loops > 0);
                continue;
            };
            prop_assert_eq!(
                [route[0], route[route.len() - 1]],
                [maze.start().cell(), maze.goal().cell()]
            );
            prop_assert!(route.windows(2).all(|step| maze.exits(step[0]).contains(&step[1])));
            prop_assert!(route.len() == steps + 1 || (loops > 0 && !solver.finds_shortest()));
        }
    }
}
