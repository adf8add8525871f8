//! The commands: one for each job, with the examples that its help ends on.

use std::path::PathBuf;

use clap::{Arg, ArgAction, Command, value_parser};
use mazesmith_jobs::{Job, JobKind};

use crate::flags;

const WIDEST_HELP: usize = 100;

const OVERVIEW: &str = "\
Examples:
  mazesmith generate                          a maze in the terminal
  mazesmith generate --size 40x25 -o maze.png a picture
  mazesmith compare                           how block and lattice differ
  mazesmith watch                             both of them at work
  mazesmith solve maze.png -o solved.png      a route through any maze
  mazesmith book -o book.pdf                  a book of puzzles to print";

const GENERATE: &str = "\
Examples:
  mazesmith generate --size 30x12 --seed 7 --solution
  mazesmith generate -a block --tiles 80x40
  mazesmith generate --size 40 --heatmap -o maze.svg
  mazesmith generate -a wilson --grid polar --size 15 -o round.png
  mazesmith generate --shape rabbit --goal-icon carrot -o rabbit.pdf
  mazesmith generate --mask-text HELLO --grid hex -o hello.svg
  mazesmith generate --ball 8mm --width 120mm -o marble.stl
  mazesmith generate --count 1000 -o mazes.json";

const COMPARE: &str = "\
Examples:
  mazesmith compare
  mazesmith compare block block-tidy lattice --size 50 --runs 500
  mazesmith compare -o report.html";

const WATCH: &str = "\
Keys: space pauses, right and left step, + and - set the speed, r restarts, q quits.

Examples:
  mazesmith watch
  mazesmith watch lattice --size 30x15 --speed 100
  mazesmith watch -o carving.gif";

const SOLVE: &str = "\
Examples:
  mazesmith solve maze.txt
  mazesmith solve photo.jpg -o solved.png
  mazesmith solve level.csv --from 1,1 --to 9,7 --moves 8 --json
  mazesmith generate | mazesmith solve - --solver a-star -o search.gif
  mazesmith solve arena.map --scenarios arena.map.scen";

const ANALYZE: &str = "\
Examples:
  mazesmith analyze maze.png
  mazesmith analyze level.tmx --require solvable
  mazesmith generate -a block | mazesmith analyze - --json";

const CONVERT: &str = "\
Examples:
  mazesmith convert contest.maz -o contest.svg
  mazesmith convert level.txt --corridor-width 3 -o level.tmx
  mazesmith convert maze.json --scenarios 100 -o maze.map";

const BOOK: &str = "\
Repeat --grid, --shape, --mask, --mask-text or --reveal to use each in turn.
Without --size, the puzzles get larger through the book.

Examples:
  mazesmith book -o book.pdf
  mazesmith book --ages 4-8 --count 60 -o book.pdf --save-plan book.toml
  mazesmith book book.toml --press kdp --paper a4 -o in.pdf --cover cover.pdf
  mazesmith book --names class.csv -o sheets.pdf --answers-file answers.pdf
  mazesmith book --letters CAT --letters HOUSE --letters 1-20 -o spelling.pdf
  mazesmith book --per-page 2 --language de --title 'Klasse 2b' -o klasse.pdf";

const DATASET: &str = "\
Examples:
  mazesmith dataset --count 100000 --size 10 --seed 1 -o mazes.npz
  mazesmith dataset --count 50000 --split 80/10/10 --goal random -o mazes
  mazesmith dataset --count 1000 --min-length 60 --pictures -o long.npz";

fn examples(job: &Job) -> &'static str {
    match job.kind {
        JobKind::Generate => GENERATE,
        JobKind::Compare => COMPARE,
        JobKind::Watch => WATCH,
        JobKind::Solve => SOLVE,
        JobKind::Analyze => ANALYZE,
        JobKind::Convert => CONVERT,
        JobKind::Book => BOOK,
        JobKind::Dataset => DATASET,
    }
}

pub fn job_named(name: &str) -> Option<&'static Job> {
    Job::ALL.iter().find(|job| job.name == name)
}

/// A command with no flags yet.
fn bare(job: &Job) -> Command {
    Command::new(job.name).about(job.summary).after_help(examples(job)).disable_help_flag(true)
}

fn full_help_flag() -> Arg {
    Arg::new("help").long("help").action(ArgAction::HelpLong).help("Show every option")
}

fn command(job: &Job) -> Command {
    // Only the command that is run needs its flags.
    let add_flags = |command: Command| {
        let flags = job_named(command.get_name()).into_iter().flat_map(flags::of);
        let short_help = Arg::new("short-help").short('h').action(ArgAction::HelpShort);
        let short_help = short_help.help("Show only the common options");
        command.args(flags).arg(short_help).arg(full_help_flag())
    };
    bare(job).defer(add_flags)
}

/// The common options and the examples, which fit on one screen.
pub fn short_help(job: &Job) -> String {
    let command = bare(job).args(flags::common(job)).arg(full_help_flag());
    let mut command = command.bin_name(format!("mazesmith {}", job.name));
    command = command.max_term_width(WIDEST_HELP);
    command.render_help().to_string()
}

fn completions() -> Command {
    let shell = Arg::new("shell")
        .value_name("SHELL")
        .help("The shell to complete in")
        .required(true)
        .value_parser(value_parser!(clap_complete::Shell));
    Command::new("completions")
        .about("Print a shell's completion script")
        .after_help("Example:\n  source <(mazesmith completions bash)")
        .arg(shell)
}

fn man() -> Command {
    let folder = Arg::new("folder")
        .value_name("FOLDER")
        .help("The folder to write them in")
        .required(true)
        .value_parser(value_parser!(PathBuf));
    Command::new("man")
        .about("Write a man page for each command")
        .after_help("Example:\n  mazesmith man ~/.local/share/man/man1")
        .arg(folder)
}

fn shapes() -> Command {
    let icons = Arg::new("icons")
        .long("icons")
        .action(ArgAction::SetTrue)
        .help("List the pictures for --start-icon and --goal-icon instead");
    Command::new("shapes")
        .about("List the built-in shapes, one a line")
        .after_help("Example:\n  mazesmith generate --shape rabbit -o rabbit.png")
        .arg(icons)
}

pub fn program() -> Command {
    Command::new("mazesmith")
        .bin_name("mazesmith")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Generate, compare, solve and print mazes")
        .after_help(OVERVIEW)
        .max_term_width(WIDEST_HELP)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(Job::ALL.iter().map(command))
        .subcommand(shapes())
        .subcommand(completions())
        .subcommand(man())
}
