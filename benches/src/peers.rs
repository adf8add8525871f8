//! Prints the tables of `docs/performance.md`. Run it as `cargo xtask bench [FILTER...]`.

mod baseline;
mod jobs;
mod measure;

use measure::Contestant::{self, Job, Program};
use measure::best_of;

const SIDE: usize = 4000;
const TURNS: usize = 5;

struct Race {
    name: String,
    ours: Contestant,
    cells: usize,
    peer: Contestant,
    /// The least speed-up that is aimed for.
    floor: Option<f64>,
}

fn generate(flags: &str) -> Contestant {
    Program(format!("generate --seed 1 {flags}"))
}

fn carving(algorithm: &str, peer: &'static str, floor: impl Into<Option<f64>>) -> Race {
    let ours = generate(&format!("-a {algorithm} --size {SIDE} --threads 1 -f pbm"));
    Race {
        name: algorithm.into(),
        ours,
        cells: SIDE * SIDE,
        peer: Job(peer, SIDE),
        floor: floor.into(),
    }
}

fn races() -> Vec<Race> {
    vec![
        carving("lattice", "Mazeir", 4.0),
        carving("lattice", "plain lattice", None),
        carving("block", "plain block", 3.0),
        Race {
            name: "hex backtracker, 1000x1000".into(),
            ours: generate("-a backtracker --grid hex --size 1000 --threads 1 -f json"),
            cells: 1_000_000,
            peer: Job("Mazeir", 1000),
            floor: Some(0.33),
        },
    ]
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, name, side] = &arguments[..]
        && flag == "--job"
    {
        return println!("{}", jobs::run(name, side.parse().unwrap()).as_secs_f64());
    }
    let wanted =
        |name: &str| arguments.is_empty() || arguments.iter().any(|word| name.contains(word));

    println!("| job | ms | ns a cell | bytes a cell | peer | peer's ms | speed-up | aim |");
    println!("|---|--:|--:|--:|---|--:|--:|--:|");
    for Race { name, ours, cells, peer, floor } in races().into_iter().filter(|r| wanted(&r.name)) {
        let [our_best, peer_best] = best_of(TURNS, [&ours, &peer]);
        let Job(peer_name, _) = peer else { unreachable!("peers are jobs") };
        let speed_up = peer_best.seconds / our_best.seconds;
        let aim = |floor| format!("{floor}x{}", if speed_up < floor { " MISSED" } else { "" });
        println!(
            "| {name} | {:.0} | {:.2} | {:.2} | {peer_name} | {:.0} | {speed_up:.1}x | {} |",
            our_best.seconds * 1e3,
            our_best.seconds * 1e9 / cells as f64,
            our_best.bytes as f64 / cells as f64,
            peer_best.seconds * 1e3,
            floor.map_or(String::new(), aim),
        );
    }
}
