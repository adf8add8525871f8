//! Who is timed against whom.

use crate::measure::Contestant::{self, Job, Other, Program, Release};
use crate::photograph;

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
    /// What makes the file that they read.
    pub set_up: Option<Contestant>,
}

pub fn race(name: &str, ours: Contestant, peer_name: &str, peer: Contestant) -> Race {
    let (name, peer_name) = (name.into(), peer_name.into());
    Race { name, ours, peer_name, peer, factor: 1.0, set_up: None }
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

pub fn book(flags: &str) -> String {
    format!("book --count 100 --seed 1{flags}")
}

/// The files whose sizes are reported.
pub fn files() -> [(&'static str, Contestant); 4] {
    [
        ("PNG with carving", png()),
        ("300x300 as PNG", Program(drawn_png())),
        ("book of 100 puzzles", Program(book(""))),
        ("book of 100 illustrated puzzles", Program(book(" --ages 4-8"))),
    ]
}

pub fn carving(algorithm: &str, peer: &'static str) -> Race {
    race(algorithm, carve(algorithm, SIDE), peer, Job(peer, SIDE))
}

/// Daedalus is no crate, so its time is Mazeir's multiplied by a ratio that was measured once.
pub fn against_daedalus(algorithm: &str, factor: f64) -> Race {
    let peer_name = format!("Daedalus ({factor} x Mazeir)");
    Race { peer_name, factor, ..carving(algorithm, "Mazeir") }
}

fn carvers() -> Vec<Race> {
    let chunked = |threads| generate(&format!("--size 8000 --chunk 64 --threads {threads} -f pbm"));
    let small = generate("--size 16 --count 100000 --threads 2 -f pbm");
    let hex = generate("-a backtracker --grid hex --size 1000 --threads 1 -f json");
    vec![
        carving("lattice", "Mazeir"),
        Race { name: "lattice, again".into(), ..carving("lattice", "plain lattice") },
        carving("block", "plain block"),
        carving("backtracker", "Mazeir"),
        carving("binary-tree", "minotaur binary tree"),
        carving("sidewinder", "minotaur sidewinder"),
        carving("division", "knossos"),
        against_daedalus("eller", 0.93),
        against_daedalus("prim", 3.3),
        against_daedalus("hunt-and-kill", 8.5),
        against_daedalus("wilson", 9.5),
        against_daedalus("kruskal", 11.3),
        Race {
            ours: generate(&format!("--size {SIDE} --threads 1 --solution -f ascii")),
            ..against_daedalus("shortest path with carving, as ascii", 2.1)
        },
        race("100,000 of 16x16, two threads", small, "Mazeir", Job("Mazeir, 100,000 mazes", 16)),
        race("chunks of 64 at 8000x8000, two threads", chunked(2), "one thread", chunked(1)),
        race("hex backtracker, 1000x1000", hex, "Mazeir", Job("Mazeir", 1000)),
    ]
}

fn pictures() -> Vec<Race> {
    let small = |count| generate(&format!("--size 20 --count {count} {LIKE_KNOSSOS} -o ours.png"));
    let hex = generate(&format!("{HEX} -f png"));
    vec![
        race("300x300 as PNG", Program(drawn_png()), "knossos", Job("knossos's PNG", 300)),
        race("1,000 of 20x20 as PNG files", small(1000), "knossos", Job("knossos's PNGs", 20)),
        // This shows whether memory grows with the count.
        Race { factor: 3.0, ..race("3,000 such files", small(3000), "3 x 1,000", small(1000)) },
        Race {
            set_up: Some(generate(&format!("{HEX} -o hex.svg"))),
            ..race("300x300 hex as PNG", hex, "rsvg-convert", Other("rsvg-convert hex.svg"))
        },
        Race {
            ours: png(),
            ..carving("PNG with carving, two threads", "Mazeir and its PNG writer")
        },
        Race { ours: Program(book("")), ..carving("book of 100 puzzles", "Mazeir") },
    ]
}

fn photograph() -> Race {
    let ours = Program(format!("solve {} --json", photograph::path().display()));
    Race {
        set_up: Some(Job("taking a photograph", 0)),
        ..race(photograph::NAME, ours, "decoding it", Job("decoding the photograph", 0))
    }
}

/// Requests that took seconds in the last release.
fn waits() -> Vec<Race> {
    if std::env::var_os("MAZESMITH_RELEASE").is_none() {
        eprintln!("waits are skipped: MAZESMITH_RELEASE is not set");
        return Vec::new();
    }
    let wait = |name: &str, arguments: String| {
        let ours = Program(arguments.clone());
        race(&format!("waits: {name}"), ours, "the release", Release(arguments))
    };
    let generating = |flags| wait(&format!("`{flags}`"), format!("generate --seed 1 {flags}"));
    vec![
        generating("--shape cat -f gif"),
        generating("--size 14x16 --grid hex -f gif"),
        generating("--size 14x16 --walls round -f gif"),
        generating("--size 40x31 -a binary-tree --rooms 2 --difficulty 1"),
        generating("--grid hex --size 100 --wrap cylinder -f stl"),
        wait("book of 100 illustrated puzzles", book(" --ages 4-8")),
    ]
}

pub fn all() -> impl Iterator<Item = Race> {
    let groups = [
        carvers(),
        pictures(),
        vec![photograph()],
        waits(),
        #[cfg(feature = "library")]
        crate::library::races(),
    ];
    groups.into_iter().flatten()
}
