//! `cargo xtask bench release`: checks that no job is slower than in the last release.

use crate::measure::Contestant::{self, Program, Release};
use crate::measure::best_of;
use crate::{TURNS, races};

/// A job fails the check above this ratio of times. Two runs of one program differ too.
const MOST_RATIO: f64 = 1.1;

/// Flags of `generate` for work that no peer does.
const WITHOUT_PEER: [&str; 10] = [
    "--size 300 --heatmap -f png",
    "--size 300 --heatmap -f pdf",
    "--size 100 -f gif",
    "--size 1000 --grid voronoi -f json",
    "--size 1000 --weave 0.5 -f json",
    "--size 100 --difficulty 1 -f pbm",
    "--size 1000 -a block -f pbm",
    "--size 1000 -a growing-tree -f pbm",
    "--size 45 --shape heart -f svg",
    "--size 100 -f stl",
];

/// A run of the program.
struct Case {
    arguments: String,
    /// What makes the file that it reads.
    set_up: Option<Contestant>,
}

/// Every run of the program that races a peer, and then those that have no peer.
fn cases() -> Vec<Case> {
    let mut cases = Vec::new();
    for race in races::all() {
        if let Program(arguments) = race.ours {
            cases.push(Case { arguments, set_up: race.set_up });
        }
    }
    for flags in WITHOUT_PEER {
        let arguments = format!("generate --seed 1 --threads 1 {flags}");
        cases.push(Case { arguments, set_up: None });
    }
    for arguments in ["analyze large.txt", "solve large.txt --json"] {
        let set_up = Some(races::generate("--size 1000 -o large.txt"));
        cases.push(Case { arguments: arguments.into(), set_up });
    }
    cases.dedup_by(|one, other| one.arguments == other.arguments);
    cases
}

pub fn check() {
    println!("| arguments | CPU ms | the release's | ratio |\n|---|--:|--:|--:|");
    let mut slower = Vec::new();
    for Case { arguments, set_up } in cases() {
        set_up.as_ref().map(Contestant::sample);
        let programs = [&Program(arguments.clone()), &Release(arguments.clone())];
        let [today, released] = best_of(TURNS, programs).map(|best| best.cpu_seconds * 1e3);
        let ratio = today / released;
        println!("| `{arguments}` | {today:.0} | {released:.0} | {ratio:.2} |");
        if ratio > MOST_RATIO {
            slower.push(arguments);
        }
    }
    if !slower.is_empty() {
        eprintln!("\nThese took over {MOST_RATIO} times as long as in the release:");
        eprintln!("{}", slower.join("\n"));
        std::process::exit(1);
    }
}
