//! Difficulty, and solutions that reveal a picture.

use mazesmith::solve::{Moves, Solver};
use mazesmith::{Algorithm, End, Grid, Mask, Maze, Named, Recipe};

use crate::common::maze;

#[test]
fn a_single_corridor_scores_nothing() {
    let snake = Maze::from_cells(21, 21, |x, y| [true, x == [20, 0][y % 2]]).unwrap();
    assert_eq!(snake.solve().unwrap().len(), 21 * 21);
    assert_eq!(snake.difficulty().unwrap().score(), 0.0);
}

#[test]
fn a_wrong_turn_costs_its_work_times_its_chance() {
    // The five cells behind the start are 3 walked and 2 seen, and are taken 1 time in 10.
    let row = Maze::from_cells(9, 1, |_, _| [true, false]).unwrap();
    let score = |start| {
        row.clone()
            .with_ends(End::at(start), vec![End::at(8)])
            .unwrap()
            .difficulty()
            .unwrap()
            .score()
    };
    assert!((score(5) - (1.0 + 0.1 * 8.0)).abs() < 0.01);
    assert_eq!(score(2), 0.0);
}

#[test]
fn levels_rise_under_a_solver_that_the_score_does_not_use() {
    for algorithm in [Algorithm::Lattice, Algorithm::Kruskal] {
        let visited = |level, seed| {
            let maze = Recipe::new(algorithm)
                .with_size(20)
                .with_difficulty(level)
                .with_seed(seed)
                .generate()
                .unwrap();
            maze.attempt(Solver::Greedy, Moves::Four, |_| ()).unwrap().visited
        };
        let totals =
            [1, 2, 3, 4, 5].map(|level| (0..60).map(|seed| visited(level, seed)).sum::<usize>());
        println!("{algorithm}: {:?}", totals.map(|total| total / 60));
        assert!(totals.is_sorted() && 2 * totals[4] >= 5 * totals[0], "{algorithm}: {totals:?}");
    }
}

#[test]
fn every_level_is_reached_and_the_maze_stays_perfect() {
    let grids = Grid::ALL.iter().map(|grid| format!("grid={grid} size=12"));
    let others =
        ["algorithm=binary-tree size=20", "weave=1 size=16", "size=8x8x3", "wrap=torus size=14"]
            .map(String::from);
    for (options, level) in
        grids.chain(others).flat_map(|options| (1..=5).map(move |level| (options.clone(), level)))
    {
        let maze = maze(&format!("{options} difficulty={level}"));
        assert_eq!(maze.difficulty().unwrap().level(), level, "{options}");
        assert!(maze.connections().is_perfect(), "{options}");
    }
    assert_eq!(maze("size=20 loops=4 difficulty=3").connections().loops, 4);
}

#[test]
fn a_solution_fills_the_picture_and_dead_ends_do_not_show_it() {
    let is_in_disc = |x: usize, y: usize| x.abs_diff(50).pow(2) + y.abs_diff(50).pow(2) < 2500;
    let disc = Mask::from_fn(100, 100, is_in_disc).unwrap();
    let mut on_route = [0.0_f64; 2];
    let mut dead_ends = [0.0; 2];
    let mut cells = [0.0; 2];
    for seed in 0..10 {
        let maze = Recipe::default()
            .with_size((54, 56))
            .with_reveal(disc.clone())
            .with_seed(seed)
            .generate()
            .unwrap();
        assert!(maze.connections().is_perfect());
        let part = |cell| {
            let (x, y) = maze.position(cell);
            usize::from(x > 1 && y > 1 && is_in_disc(2 * x - 3, 2 * y - 3))
        };
        for cell in maze.solve().unwrap() {
            on_route[part(cell)] += 1.0;
        }
        for cell in 0..maze.cell_count() {
            cells[part(cell)] += 1.0;
            dead_ends[part(cell)] += f64::from(maze.exits(cell).len() == 1);
        }
    }
    let [outside, inside] =
        [0, 1].map(|part| (on_route[part] / cells[part], dead_ends[part] / cells[part]));
    println!("on the route, and dead ends: {inside:?} inside, {outside:?} outside");
    assert!(inside.0 > 0.88 && outside.0 < 0.2);
    assert!((inside.1 - outside.1).abs() < 0.03);
}

#[test]
fn separate_parts_of_a_picture_are_all_revealed_at_any_size() {
    let parts = Mask::from_fn(9, 9, |x, y| x / 3 != 1 && y / 3 != 1).unwrap();
    for size in [(12, 12), (13, 31), (45, 20)] {
        let maze = Recipe::new(Algorithm::Eller)
            .with_size(size)
            .with_reveal(parts.clone())
            .generate()
            .unwrap();
        assert!(
            maze.connections().is_perfect() && maze.solve().unwrap().len() > 2 * size.0 as usize
        );
    }
}

#[test]
fn the_easiest_level_is_reached_in_large_mazes_and_with_a_room() {
    for options in ["size=150", "size=316", "size=23x14 algorithm=growing-tree rooms=1 seed=58"] {
        let maze = crate::common::maze(&format!("{options} difficulty=1"));
        assert_eq!(maze.difficulty().unwrap().level(), 1, "{options}");
    }
}

#[test]
fn wrong_turns_count_from_the_easier_end() {
    for options in ["size=14", "size=9 grid=polar", "size=12 loops=6", "size=9 grid=hex"] {
        let maze = crate::common::maze(options);
        let turned = maze.clone().with_ends(maze.goal(), vec![maze.start()]).unwrap();
        let scores = [&maze, &turned].map(|one| one.difficulty().unwrap().score());
        assert_ne!(scores[0], scores[1]);
        assert_eq!(maze.effort().unwrap().wrong_steps, scores[0].min(scores[1]), "{options}");
    }
}
