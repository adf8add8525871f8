//! The races that call Mazesmith as a library.

mod graphs;
mod routing;

use mazesmith::solve::Moves;
use mazesmith::{Algorithm, Maze, Recipe};
use mazesmith_formats::{Format, Style};

use self::graphs::{Chase, Network};
use self::routing::Map;
use crate::measure::Contestant::{Job, Program};
use crate::measure::{Sample, timed};
use crate::races::{Race, SIDE, against_daedalus, carving, race};

pub fn races() -> Vec<Race> {
    let (tree, petgraph) = (Job("our spanning tree", 1000), Job("petgraph's spanning tree", 1000));
    let (chase, a_star) = (Job("our chase", 100), Job("a chase by A*", 100));
    let mut races = vec![
        Race { ours: Job("our solver", SIDE), ..against_daedalus("shortest path alone", 2.1) },
        Race {
            ours: Job("our PNG writer", SIDE),
            ..carving("PNG writer alone, two threads", "Mazeir's PNG writer")
        },
        race("library: kruskal on a graph of a million nodes", tree, "petgraph", petgraph),
        race("library: 1,000 routes in 100x100 with loops", chase, "pathfinding's A*", a_star),
    ];
    races.extend(routes());
    races
}

/// These need Moving AI's files.
fn routes() -> Vec<Race> {
    let Some(map) = routing::path(routing::TREE) else {
        eprintln!("routes are skipped: MAZESMITH_CORPUS is not set");
        return Vec::new();
    };
    let all = Program(format!("solve {0} --scenarios {0}.scen --threads 1", map.display()));
    let sample = ("pathfinding's A* (20 x every 20th)", Job("A* on a tree", 20));
    let single = |moves, ours, theirs| {
        let name = format!("routes: single queries on maze512-8-0, {moves} moves");
        race(&name, Job(ours, 100), "pathfinding's A*", Job(theirs, 100))
    };
    vec![
        Race {
            factor: 20.0,
            ..race("routes: 11,960 scenarios of maze512-1-0", all, sample.0, sample.1)
        },
        single(4, "ours with 4 moves", "A* with 4 moves"),
        single(8, "ours with 8 moves", "A* with 8 moves"),
    ]
}

fn ours(side: usize) -> Maze {
    Recipe::default().with_size(side as u32).with_seed(1).generate().unwrap()
}

/// Answers one in `every` of a map's scenarios.
fn queries<T>(map: &str, every: usize, answer: fn(&Map, (usize, usize)) -> Option<T>) -> Sample {
    let map = Map::read(map);
    timed(|| {
        map.queries.iter().step_by(every).for_each(|&query| assert!(answer(&map, query).is_some()))
    })
}

pub fn run(name: &str, side: usize) -> Sample {
    match name {
        "our solver" => {
            let maze = ours(side);
            timed(|| maze.solve())
        }
        "our PNG writer" => {
            let (maze, style) = (ours(side), Style::default());
            timed(|| Format::Png.write(&maze, &style, &mut std::io::sink()).unwrap())
        }
        "A* on a tree" => {
            queries(routing::TREE, side, |map, query| map.a_star(query, Moves::Eight))
        }
        "A* with 4 moves" => {
            queries(routing::LOOPS, side, |map, query| map.a_star(query, Moves::Four))
        }
        "A* with 8 moves" => {
            queries(routing::LOOPS, side, |map, query| map.a_star(query, Moves::Eight))
        }
        "ours with 4 moves" => {
            queries(routing::LOOPS, side, |map, query| map.ours(query, Moves::Four))
        }
        "ours with 8 moves" => {
            queries(routing::LOOPS, side, |map, query| map.ours(query, Moves::Eight))
        }
        "our spanning tree" => {
            let network = Network::new(side);
            timed(|| network.ours(Algorithm::Kruskal))
        }
        "petgraph's spanning tree" => {
            let network = Network::new(side);
            timed(|| network.petgraph())
        }
        "our chase" => {
            let chase = Chase::new(side);
            timed(|| chase.ours())
        }
        "a chase by A*" => {
            let chase = Chase::new(side);
            timed(|| chase.a_star())
        }
        _ => panic!("no job is called {name}"),
    }
}
