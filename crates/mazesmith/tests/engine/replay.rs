//! A replay's events, applied to a model that shares no code with it, build the finished maze.

use std::collections::BTreeSet;

use crate::common::*;
use mazesmith::replay::{Change, Event, Progress, Replay};
use mazesmith::solve::{Moves, Solver};
use mazesmith::{Algorithm, Mask, Maze, Named, Recipe, Unit};
use proptest::prelude::*;

/// What a game would keep of a maze.
#[derive(Debug, Clone, Default, PartialEq)]
struct Model {
    /// Each passage from both its ends, in order. A narrow wrap may join two cells twice.
    passages: Vec<(usize, usize)>,
    tiles: BTreeSet<usize>,
    crossings: BTreeSet<usize>,
    gaps: BTreeSet<(usize, usize)>,
}

impl Model {
    fn of(maze: &Maze) -> Self {
        let mut model = Self::default();
        for cell in 0..maze.cell_count() {
            if maze.unit() == Unit::Cell {
                model.passages.extend(maze.exits(cell).into_iter().map(|next| (cell, next)));
            } else if maze.is_open(cell) {
                model.tiles.insert(cell);
            }
        }
        model.passages.sort_unstable();
        model.crossings.extend(maze.crossings());
        model.gaps.extend(maze.ends().filter_map(|end| Some((end.cell(), end.opening_side()?))));
        model
    }

    fn open(&mut self, from: usize, to: usize) {
        self.passages.extend([(from, to), (to, from)]);
        self.passages.sort();
    }

    fn apply(&mut self, change: Change, has_tiles: bool) {
        match change {
            Change::Opened { from, to, .. } => self.open(from, to),
            Change::Closed { from, to, .. } => {
                for passage in [(from, to), (to, from)] {
                    self.passages.remove(self.passages.binary_search(&passage).unwrap());
                }
            }
            Change::Crossed { cell, from, to, .. } => {
                self.crossings.insert(cell);
                self.open(from, to);
            }
            Change::TileOpened { tile } => assert!(self.tiles.insert(tile)),
            Change::BorderOpened { cell, side } => {
                assert!(self.gaps.insert((cell, side)));
                self.tiles.extend(has_tiles.then_some(cell));
            }
            _ => panic!("the model does not know {change:?}"),
        }
    }
}

/// What an event means, going by its documentation.
fn meaning(event: Event, has_tiles: bool) -> Option<Change> {
    Some(match event {
        Event::Start { cell: tile } | Event::Carve { to: tile, .. } if has_tiles => {
            Change::TileOpened { tile }
        }
        Event::Carve { from, side, to } | Event::Open { from, side, to } => {
            Change::Opened { from, side, to }
        }
        Event::Attach { cell, side, to } => Change::Opened { from: cell, side, to },
        Event::Close { from, side, to } => Change::Closed { from, side, to },
        Event::Cross { cell, from, side, to } => Change::Crossed { cell, from, side, to },
        Event::OpenBorder { cell, side } => Change::BorderOpened { cell, side },
        _ => return None,
    })
}

/// Asserts that the side which a change names is the one that changed. Stairs have no outline.
fn assert_names_its_side(change: Change, maze: &Maze) {
    let (cell, side, expected) = match change {
        Change::Opened { from, side, to } | Change::Crossed { from, side, to, .. } => {
            (from, side, (Some(to), true))
        }
        Change::Closed { from, side, to } => (from, side, (Some(to), false)),
        Change::BorderOpened { cell, side } => (cell, side, (None, true)),
        _ => return,
    };
    match maze.sides(cell).get(side) {
        Some(side) => assert_eq!((side.neighbour, side.is_open), expected, "{change:?}"),
        None => assert_ne!(maze.floor(cell), maze.floor(expected.0.unwrap())),
    }
}

fn assert_builds_the_maze(recipe: &Recipe, finished: &Maze) {
    let has_tiles = finished.unit() == Unit::Tile;
    let mut by_events = Replay::record(recipe).unwrap();
    let mut by_changes = by_events.clone();
    let closed = by_events.maze().clone();
    let mut model = Model::default();
    assert_eq!(Model::of(&closed), model, "{recipe}");
    assert_eq!(closed.recipe(), Some(recipe));
    let mut before = closed.clone();
    while let Some(event) = by_events.step() {
        let maze = by_events.maze();
        let Some(change) = meaning(event, has_tiles) else {
            assert!(*maze == before, "{event:?} altered {recipe}");
            continue;
        };
        model.apply(change, has_tiles);
        assert_eq!(Model::of(maze), model, "after {event:?} of {recipe}");
        assert_names_its_side(change, maze);
        assert_eq!(maze.recipe(), Some(recipe));
        assert_eq!(by_changes.next_change(), Some(change), "{recipe}");
        assert_eq!(by_changes.position(), by_events.position());
        before = maze.clone();
    }
    assert_eq!(model, Model::of(finished), "{recipe}");
    assert!(by_events.maze() == finished, "{recipe}");
    assert_eq!(by_changes.next_change(), None);
    assert!(by_changes.is_finished());
    by_events.seek(0);
    assert!(*by_events.maze() == closed, "{recipe}");
}

/// A recipe in which `HOLED` stands for a mask with holes.
fn holed(options: &str) -> Recipe {
    let mask = Mask::from_fn(9, 7, |x, y| (x + 4 * y) % 11 != 0).unwrap();
    recipe(&options.replace("HOLED", &mask.to_string()))
}

const SHAPES: [&str; 15] = [
    "size=8x7",
    "size=1",
    "size=1x5",
    "tiles=10x8",
    "size=9x8 chunk=4",
    "size=5x5x2",
    "size=7x6 wrap=torus",
    "size=3x7 wrap=cylinder",
    "size=2x2 wrap=torus",
    "mask=HOLED",
    "size=6 grid=hex",
    "size=8x5 grid=triangle",
    "size=4 grid=polar",
    "size=5x4x2 grid=voronoi",
    "size=6 grid=octagon",
];
const FEATURES: [&str; 11] = [
    "rooms=2",
    "rooms=2 doors=1",
    "closed=true",
    "loops=3",
    "braid=0.6",
    "weave=0.9",
    "difficulty=2",
    "start=random",
    "start=center goal=farthest",
    "goal=0,0",
    "goal=random",
];

fn stepwise() -> Vec<Algorithm> {
    Algorithm::ALL.iter().copied().filter(|&algorithm| algorithm != Algorithm::Scatter).collect()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn events_build_exactly_the_finished_maze(
        features in prop::sample::subsequence(&FEATURES[..], 0..4),
        algorithm in prop::sample::select(stepwise()),
        seed: u64,
    ) {
        let features = features.join(" ");
        for shape in SHAPES {
            let recipe = holed(&format!("algorithm={algorithm} {shape} {features} seed={seed}"));
            // Searching in vain for a level is slow.
            if recipe.has(mazesmith::options::DIFFICULTY) && recipe.places() < 30 {
                continue;
            }
            if let Ok(finished) = recipe.generate() {
                assert_builds_the_maze(&recipe, &finished);
            }
        }
    }
}

#[test]
fn every_kind_of_later_stage_has_its_events() {
    for options in [
        "size=30x20 rooms=5 loops=6",
        "size=9 weave=1 rooms=1 braid=0.5",
        "size=9 weave=1 difficulty=4",
        "size=9 difficulty=5",
        "size=9 difficulty=2 loops=2",
        "size=9x7 algorithm=eller chunk=4",
        "algorithm=division weave=1 mask=HOLED",
        "size=12 rooms=3 doors=1 closed=true",
        "size=6 algorithm=block",
        "size=6 algorithm=block closed=true",
        "size=6 algorithm=block closed=true goal=farthest",
        "size=6 algorithm=block-tidy start=center",
        "size=6 algorithm=block start=random goal=farthest",
        "size=1 start=0,0 goal=0,0",
    ] {
        for seed in 0..3 {
            let recipe = holed(options).with_seed(seed);
            assert_builds_the_maze(&recipe, &recipe.generate().unwrap());
        }
    }
}

#[test]
fn a_plain_maze_needs_only_its_border_opened_after_the_carving() {
    for algorithm in stepwise() {
        let recipe = Recipe::new(algorithm).with_size((7, 5));
        let maze = recipe.generate().unwrap();
        let replay = Replay::record(&recipe).unwrap();
        let (carving, last) = replay.events().split_last_chunk().unwrap();
        let entrance = Event::OpenBorder { cell: maze.start().cell(), side: 3 };
        let exit = Event::OpenBorder { cell: maze.goal().cell(), side: 1 };
        assert_eq!(*last, [entrance, exit]);
        let mends = |event: &Event| matches!(event, Event::Open { .. } | Event::Close { .. });
        assert!(!carving.iter().any(mends), "{algorithm}");
    }
}

#[test]
fn no_cell_is_cut_off_or_still_in_play_once_the_carving_has_ended() {
    for &algorithm in Algorithm::ALL.iter().filter(|algorithm| !algorithm.carves_tiles()) {
        let options = format!("algorithm={algorithm} size=12 rooms=3 weave=0.5");
        let mut replay = Replay::record(&recipe(&options)).unwrap();
        let mut closings = 0;
        while let Some(change) = replay.next_change() {
            if let Change::Closed { .. } = change {
                closings += 1;
                assert_eq!(distances(0, |cell| replay.maze().exits(cell)).len(), 144);
                assert!((0..144).all(|cell| replay.progress(cell) == Progress::Done), "{options}");
            }
        }
        assert!(closings > 0, "{options}");
    }
}

#[test]
fn a_row_algorithm_reports_the_directions_that_it_chooses() {
    let [north, east, south, west] = [0, 1, 2, 3];
    for (algorithm, expected) in [
        (Algorithm::Eller, [east, south]),
        (Algorithm::Sidewinder, [north, east]),
        (Algorithm::BinaryTree, [north, west]),
    ] {
        // A row is stored in words of 64 cells.
        let recipe = Recipe::default().with_algorithm(algorithm).with_size((70, 4)).with_seed(1);
        let replay = Replay::record(&recipe).unwrap();
        let sides = replay.events().iter().filter_map(|event| match *event {
            Event::Carve { side, .. } | Event::Attach { side, .. } => Some(side),
            _ => None,
        });
        assert_eq!(BTreeSet::from_iter(sides), BTreeSet::from(expected), "{algorithm}");
        assert_builds_the_maze(&recipe, &recipe.generate().unwrap());
    }
}

#[test]
fn rooms_open_one_by_one_before_any_loop() {
    let replay = Replay::record(&recipe("size=30x20 rooms=5 loops=6")).unwrap();
    let room = |event: &Event| match *event {
        Event::Open { from, to, .. } => {
            Some(replay.maze().rooms().position(|room| room.contains(from) && room.contains(to)))
        }
        _ => None,
    };
    let mut order: Vec<_> = replay.events().iter().filter_map(room).collect();
    order.dedup();
    assert_eq!(order, [Some(0), Some(1), Some(2), Some(3), Some(4), None]);
}

#[test]
fn a_solver_changes_nothing() {
    let maze = maze("size=6 weave=1");
    let mut replay = Replay::record_solver(&maze, Solver::default(), Moves::default()).unwrap();
    assert_eq!(replay.next_change(), None);
    replay.seek(0);
    assert_eq!(*replay.maze(), maze);
}
