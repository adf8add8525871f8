//! Who is timed against whom.

use crate::measure::Contestant::{self, Job, Other, Program, Release};
use crate::{photograph, routing};

pub const SIDE: usize = 4000;
/// The style that gives knossos's picture.
const LIKE_KNOSSOS: &str = "--cell-size 10 --wall-width 2 --threads 1";
const HEX: &str = "--grid hex --size 300 --cell-size 10 --threads 1";

pub struct Race {
    pub name: String,
    pub ours: Contestant,
    pub peer_name: String,
    pub peer: Contestant,
    /// What the peer's time is multiplied by, where it stands in for another.
    pub factor: f64,
    /// The least speed-up that is aimed for.
    pub floor: Option<f64>,
    /// What makes the file that they read.
    pub set_up: Option<Contestant>,
}

fn race(name: &str, ours: Contestant, peer_name: &str, peer: Contestant, floor: f64) -> Race {
    let (name, peer_name) = (name.into(), peer_name.into());
    let floor = Some(floor).filter(|&floor| floor > 0.0);
    Race { name, ours, peer_name, peer, factor: 1.0, floor, set_up: None }
}

pub fn generate(flags: &str) -> Contestant {
    Program(format!("generate --seed 1 {flags}"))
}

pub fn carve(algorithm: &str, side: usize) -> Contestant {
    generate(&format!("-a {algorithm} --size {side} --threads 1 -f pbm"))
}

fn png() -> Contestant {
    generate(&format!("--size {SIDE} --threads 2 -f png"))
}

fn drawn_png() -> String {
    format!("generate --seed 1 --size 300 {LIKE_KNOSSOS} -f png")
}

fn book(flags: &str) -> String {
    format!("book --count 100 --seed 1{flags}")
}

/// The files whose sizes are reported.
pub fn files() -> [(&'static str, Contestant); 5] {
    [
        ("PNG with carving", png()),
        ("300x300 as PNG", Program(drawn_png())),
        ("300x300 as PNG, by the release", Release(drawn_png())),
        ("book of 100 puzzles", Program(book(""))),
        ("book of 100 illustrated puzzles", Program(book(" --ages 4-8"))),
    ]
}

fn carving(algorithm: &str, peer: &'static str, floor: f64) -> Race {
    race(algorithm, carve(algorithm, SIDE), peer, Job(peer, SIDE), floor)
}

/// Daedalus is no crate, so its time is Mazeir's multiplied by a ratio that was measured once.
fn against_daedalus(algorithm: &str, factor: f64, floor: f64) -> Race {
    let peer_name = format!("Daedalus ({factor} x Mazeir)");
    Race { peer_name, factor, ..carving(algorithm, "Mazeir", floor) }
}

fn carvers() -> Vec<Race> {
    let chunked = |threads| generate(&format!("--size 8000 --chunk 64 --threads {threads} -f pbm"));
    let small = generate("--size 16 --count 100000 --threads 2 -f pbm");
    let hex = generate("-a backtracker --grid hex --size 1000 --threads 1 -f json");
    vec![
        carving("lattice", "Mazeir", 6.0),
        Race { name: "lattice, again".into(), ..carving("lattice", "plain lattice", 0.0) },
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
        race(
            "100,000 of 16x16, two threads",
            small,
            "Mazeir",
            Job("Mazeir, 100,000 mazes", 16),
            8.0,
        ),
        race("chunks of 64 at 8000x8000, two threads", chunked(2), "one thread", chunked(1), 1.7),
        race("hex backtracker, 1000x1000", hex, "Mazeir", Job("Mazeir", 1000), 0.33),
    ]
}

fn pictures() -> Vec<Race> {
    let small = generate(&format!("--size 20 --count 1000 {LIKE_KNOSSOS} -o ours.png"));
    let hex = generate(&format!("{HEX} -f png"));
    vec![
        race("300x300 as PNG", Program(drawn_png()), "knossos", Job("knossos's PNG", 300), 5.0),
        race("1,000 of 20x20 as PNG files", small, "knossos", Job("knossos's PNGs", 20), 2.0),
        Race {
            set_up: Some(generate(&format!("{HEX} -o hex.svg"))),
            ..race("300x300 hex as PNG", hex, "rsvg-convert", Other("rsvg-convert hex.svg"), 6.0)
        },
        Race {
            ours: Job("our PNG writer", SIDE),
            ..carving("PNG writer alone, two threads", "Mazeir's PNG writer", 1.5)
        },
        Race {
            ours: png(),
            ..carving("PNG with carving, two threads", "Mazeir and its PNG writer", 0.0)
        },
        Race { ours: Program(book("")), ..carving("book of 100 puzzles", "Mazeir", 1.0) },
    ]
}

fn against_release(name: &str, arguments: &str, floor: f64) -> Race {
    race(name, Program(arguments.into()), "the release", Release(arguments.into()), floor)
}

fn since_release() -> Vec<Race> {
    let making = |name, flags, floor| {
        against_release(name, &format!("generate --seed 1 --threads 1 {flags}"), floor)
    };
    let reading = |name, arguments| Race {
        set_up: Some(generate("--size 1000 -o large.txt")),
        ..against_release(name, arguments, 3.0)
    };
    vec![
        making("300x300 heatmap as PNG", "--size 300 --heatmap -f png", 3.0),
        making("300x300 heatmap as PDF", "--size 300 --heatmap -f pdf", 3.0),
        making("100x100 as GIF", "--size 100 -f gif", 3.0),
        making("1000x1000 voronoi", "--size 1000 --grid voronoi -f json", 3.0),
        making("1000x1000 with weave 0.5", "--size 1000 --weave 0.5 -f json", 3.0),
        making("100x100 at level 1", "--size 100 --difficulty 1 -f pbm", 3.0),
        reading("analyze 1000x1000 as text", "analyze large.txt"),
        reading("solve 1000x1000 as text", "solve large.txt --json"),
        making("1000x1000 block", "--size 1000 -a block -f pbm", 1.5),
        making("1000x1000 growing-tree", "--size 1000 -a growing-tree -f pbm", 1.5),
        Race {
            ours: generate("--threads 1 --size 45 --shape heart -f svg"),
            peer_name: "the release's voronoi".into(),
            ..making("2,000 organic cells as SVG", "--size 45 --grid voronoi -f svg", 0.1)
        },
        Race {
            ours: generate("--threads 1 --size 100 -f stl"),
            peer_name: "the release's PDF".into(),
            ..making("100x100 as STL", "--size 100 -f pdf", 0.334)
        },
        Race {
            ours: Program(book(" --ages 4-8")),
            peer_name: "the release's plain book".into(),
            ..against_release("book of 100 illustrated puzzles", &book(""), 0.1)
        },
    ]
}

fn library() -> Vec<Race> {
    let (tree, petgraph) = (Job("our spanning tree", 1000), Job("petgraph's spanning tree", 1000));
    let (chase, a_star) = (Job("our chase", 100), Job("a chase by A*", 100));
    vec![
        race("library: kruskal on a graph of a million nodes", tree, "petgraph", petgraph, 3.0),
        race("library: 1,000 routes in 100x100 with loops", chase, "pathfinding's A*", a_star, 5.0),
    ]
}

/// The aim is at most four times the time that decoding takes.
fn photograph() -> Race {
    let ours = Program(format!("solve {} --json", photograph::path().display()));
    Race {
        set_up: Some(Job("taking a photograph", 0)),
        ..race(photograph::NAME, ours, "decoding it", Job("decoding the photograph", 0), 0.25)
    }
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
        race(&name, Job(ours, 100), "pathfinding's A*", Job(theirs, 100), 3.0)
    };
    vec![
        Race {
            factor: 20.0,
            ..race("routes: 11,960 scenarios of maze512-1-0", all, sample.0, sample.1, 20.0)
        },
        single(4, "ours with 4 moves", "A* with 4 moves"),
        single(8, "ours with 8 moves", "A* with 8 moves"),
    ]
}

pub fn all() -> impl Iterator<Item = Race> {
    let groups = [carvers(), pictures(), since_release(), vec![photograph()], library(), routes()];
    groups.into_iter().flatten()
}
