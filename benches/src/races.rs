//! Who is timed against whom.

use crate::measure::Contestant::{self, Job, Program};

use crate::{library, photograph, routing};

pub const SIDE: usize = 4000;

pub struct Race {
    pub name: String,
    pub ours: Contestant,
    pub cells: usize,
    pub peer_name: String,
    pub peer: Contestant,
    /// What the peer's time is multiplied by, where it stands in for another.
    pub factor: f64,
    /// The least speed-up that is aimed for.
    pub floor: Option<f64>,
}

pub fn generate(flags: &str) -> Contestant {
    Program(format!("generate --seed 1 {flags}"))
}

pub fn carve(algorithm: &str, side: usize) -> Contestant {
    generate(&format!("-a {algorithm} --size {side} --threads 1 -f pbm"))
}

pub fn png() -> Contestant {
    generate(&format!("--size {SIDE} --threads 2 -f png"))
}

pub fn book() -> Contestant {
    Program("book --count 100 --seed 1".into())
}

fn carving(algorithm: &str, peer: &'static str, floor: impl Into<Option<f64>>) -> Race {
    Race {
        name: algorithm.into(),
        ours: carve(algorithm, SIDE),
        cells: SIDE * SIDE,
        peer_name: peer.into(),
        peer: Job(peer, SIDE),
        factor: 1.0,
        floor: floor.into(),
    }
}

/// Daedalus is no crate, so its time is Mazeir's multiplied by a ratio that was measured once.
fn against_daedalus(algorithm: &str, factor: f64, floor: f64) -> Race {
    let peer_name = format!("Daedalus ({factor} x Mazeir)");
    Race { peer_name, factor, ..carving(algorithm, "Mazeir", floor) }
}

pub fn all() -> Vec<Race> {
    let chunked = |threads| generate(&format!("--size 8000 --chunk 64 --threads {threads} -f pbm"));
    vec![
        carving("lattice", "Mazeir", 6.0),
        carving("lattice", "plain lattice", None),
        carving("block", "plain block", 3.0),
        carving("backtracker", "Mazeir", 5.0),
        carving("binary-tree", "minotaur binary tree", 10.0),
        carving("sidewinder", "minotaur sidewinder", 5.0),
        carving("division", "knossos", 3.0),
        against_daedalus("eller", 0.93, 4.0),
        against_daedalus("prim", 3.3, 5.0),
        against_daedalus("hunt-and-kill", 8.5, 15.0),
        against_daedalus("wilson", 9.5, 6.0),
        against_daedalus("kruskal", 11.3, 7.0),
        Race { ours: Job("our solver", SIDE), ..against_daedalus("shortest path alone", 2.1, 8.0) },
        Race {
            ours: generate(&format!("--size {SIDE} --threads 1 --solution -f ascii")),
            ..against_daedalus("shortest path with carving, as ascii", 2.1, 8.0)
        },
        Race {
            ours: generate("--size 16 --count 100000 --threads 2 -f pbm"),
            cells: 16 * 16 * 100_000,
            peer: Job("Mazeir, 100,000 mazes", 16),
            ..carving("100,000 of 16x16, two threads", "Mazeir", 8.0)
        },
        Race {
            ours: Job("our PNG writer", SIDE),
            ..carving("PNG writer alone, two threads", "Mazeir's PNG writer", 1.5)
        },
        Race {
            ours: png(),
            ..carving("PNG with carving, two threads", "Mazeir and its PNG writer", None)
        },
        Race {
            ours: chunked(2),
            cells: 8000 * 8000,
            peer: chunked(1),
            ..carving("chunks of 64 at 8000x8000, two threads", "one thread", 1.7)
        },
        Race {
            ours: generate("-a backtracker --grid hex --size 1000 --threads 1 -f json"),
            cells: 1_000_000,
            peer: Job("Mazeir", 1000),
            ..carving("hex backtracker, 1000x1000", "Mazeir", 0.33)
        },
        Race { ours: book(), cells: 56_000, ..carving("book of 100 puzzles", "Mazeir", 1.0) },
        Race {
            ours: Job("our spanning tree", 1000),
            cells: 1_000_000,
            peer: Job("petgraph's spanning tree", 1000),
            ..carving("library: own graph of a million nodes", "petgraph's spanning tree", 3.0)
        },
        Race {
            ours: Job("our chase", 100),
            cells: 100 * 100 * library::QUERIES,
            peer: Job("a chase by A*", 100),
            ..carving("library: 1,000 routes in 100x100 with loops", "pathfinding's A*", 5.0)
        },
    ]
}

/// The aim is at most four times the time that decoding takes.
pub fn photograph() -> Race {
    // In a process of its own, since a child's peak memory starts at its parent's.
    Job("taking a photograph", 0).sample();
    Race {
        ours: Program(format!("solve {} --json", photograph::path().display())),
        cells: (photograph::WIDTH * photograph::HEIGHT) as usize,
        peer: Job("decoding the photograph", 0),
        ..carving(photograph::NAME, "decoding it", 0.25)
    }
}

/// These need Moving AI's files.
pub fn routes() -> Vec<Race> {
    let Some(map) = routing::path(routing::TREE) else {
        eprintln!("routes are skipped: MAZESMITH_CORPUS is not set");
        return Vec::new();
    };
    let race = |name: &str, ours, peer, floor| Race {
        ours,
        peer,
        cells: 512 * 512,
        ..carving(name, "pathfinding's A*", floor)
    };
    let all = Program(format!("solve {0} --scenarios {0}.scen --threads 1", map.display()));
    vec![
        Race {
            factor: 20.0,
            peer_name: "pathfinding's A* (20 x every 20th)".into(),
            ..race("routes: 11,960 scenarios of maze512-1-0", all, Job("A* on a tree", 20), 20.0)
        },
        race(
            "routes: single queries on maze512-8-0, 4 moves",
            Job("ours with 4 moves", 100),
            Job("A* with 4 moves", 100),
            3.0,
        ),
        race(
            "routes: single queries on maze512-8-0, 8 moves",
            Job("ours with 8 moves", 100),
            Job("A* with 8 moves", 100),
            3.0,
        ),
    ]
}
