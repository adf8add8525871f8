//! Prints the tables of `docs/performance.md`. Run it as `cargo xtask bench [FILTER...]`.

mod baseline;
mod features;
mod jobs;
#[cfg(feature = "library")]
mod library;
mod limits;
mod measure;
mod photograph;
mod races;
mod release;

use measure::{Contestant, best_of};
use races::{Race, SIDE};

const TURNS: usize = 10;

fn print_races(races: impl Iterator<Item = Race>) {
    println!("| job | ms | CPU ms | MiB | peer | peer's ms | speed-up | by CPU time |");
    println!("|---|--:|--:|--:|---|--:|--:|--:|");
    for Race { name, ours, peer_name, peer, factor, set_up } in races {
        set_up.as_ref().map(Contestant::sample);
        let [our_best, peer_best] = best_of(TURNS, [&ours, &peer]);
        let speed_up = factor * peer_best.seconds / our_best.seconds;
        let by_cpu = factor * peer_best.cpu_seconds / our_best.cpu_seconds;
        let memory = Some(our_best.bytes >> 20).filter(|&mebibytes| mebibytes > 0);
        println!(
            "| {name} | {:.0} | {:.0} | {} | {peer_name} | {:.0} | {speed_up:.2}x | {by_cpu:.2}x |",
            our_best.seconds * 1e3,
            our_best.cpu_seconds * 1e3,
            memory.map_or(String::new(), |mebibytes| mebibytes.to_string()),
            factor * peer_best.seconds * 1e3,
        );
    }
}

/// Small mazes are made in batches, so that starting the process does not hide their cost.
fn print_costs() {
    const SIDES: [usize; 3] = [100, 1000, 6000];
    let sizes = SIDES.map(|side| format!(" {side}x{side} |")).concat();
    println!("\n| ns a cell |{sizes} limit | its ns | distance |");
    println!("|---|{}---|--:|--:|", "--:|".repeat(SIDES.len()));
    let nanoseconds = |contestant, cells: usize| {
        let [best] = best_of(TURNS / 2, [&contestant]);
        best.seconds * 1e9 / cells as f64
    };
    for (limit, algorithms) in limits::LIMITS {
        let least = nanoseconds(Contestant::Job(limit, SIDE), SIDE * SIDE);
        for algorithm in algorithms.split(' ') {
            let costs @ [.., at_full_size] = SIDES.map(|side| {
                let count = (SIDE * SIDE).div_ceil(side * side);
                let batch = races::carve(&format!("{algorithm} --count {count}"), side);
                nanoseconds(batch, count * side * side)
            });
            let costs = costs.map(|cost| format!(" {cost:.2} |")).concat();
            println!(
                "| {algorithm} |{costs} {limit} | {least:.3} | {:.1}x |",
                at_full_size / least
            );
        }
    }
}

fn print_scale() {
    println!("\n| `generate` with | seconds | MiB |\n|---|--:|--:|");
    for flags in [
        "-a eller --size 32768 -f pbm",
        "-a sidewinder --size 32768 -f ascii",
        "-a binary-tree --size 32768 -f png",
        "--size 31623 -f pbm",
        "--size 31623 --chunk 64 -f pbm",
        "--size 2000000000 --chunk 64 --window 1999999000,1234567890,64x64",
    ] {
        let sample = races::generate(flags).sample();
        println!("| `{flags}` | {:.3} | {} |", sample.seconds, sample.bytes >> 20);
    }
}

fn main() {
    let arguments: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    if let [flag, name, side] = &arguments[..]
        && flag == "--job"
    {
        let sample = jobs::run(name, side.parse().unwrap());
        return println!("{} {}", sample.seconds, sample.cpu_seconds);
    }
    if arguments == ["release"] {
        return release::check();
    }
    let wanted =
        |name: &str| arguments.is_empty() || arguments.iter().any(|word| name.contains(word));
    let is_raced = |name: &str| wanted("peers") || wanted(name);
    print_races(races::all().filter(|race| is_raced(&race.name)));
    if wanted("features") {
        features::print();
    }
    if wanted("costs") {
        print_costs();
    }
    if wanted("scale") {
        print_scale();
    }
    // These come last because they grow this process, and a child's peak memory starts at its
    // parent's.
    println!("\n| file | bytes |\n|---|--:|");
    for (name, writer) in races::files().into_iter().filter(|file| is_raced(file.0)) {
        println!("| {name} | {} |", writer.output().len());
    }
    if is_raced("PNG with carving") {
        println!("| the same by Mazeir | {} |", jobs::mazeir_png_bytes(SIDE));
    }
}
