//! The `mazesmith` command, as a function. This crate's interface is the command line.
//!
//! # Features
//!
//! All are on by default. With none, the command has text, SVG and JSON.
//!
//! | feature | adds |
//! |---|---|
//! | `images` | PNG and GIF out; pictures and photographs in |
//! | `pdf` | PDF pages, books and worksheets |
//! | `objects` | STL, 3MF, glb, DXF and outlines to cut |
//! | `tiled` | Tiled maps. It turns on `images` |
//! | `datasets` | Datasets, and NumPy's `.npy` |

mod commands;
mod flags;
mod interrupt;
mod memory;
mod player;
mod progress;
mod terminal;

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use clap::ArgMatches;
use clap::error::ErrorKind;
use mazesmith_formats::{Icon, Outline, Result};
use mazesmith_jobs::options::OUTPUT;
use mazesmith_jobs::{Job, Verdict};

use crate::terminal::{Terminal, spell, tell};

#[doc(hidden)]
pub use memory::{Allocator, available_memory, check_memory_before_work, generate_metered};

/// A bad request or file, or an I/O failure.
const EXIT_ERROR: u8 = 2;
/// A valid maze with no route, or a check that it did not pass.
const EXIT_FAILED: u8 = 1;

fn run_job(job: &Job, given: &ArgMatches) -> Result<Verdict> {
    let request = flags::request(job, given)?;
    let terminal = Terminal::with_threads(request.threads()?)?;
    if request.reads_standard_input() && io::stdin().is_terminal() {
        terminal.hide_progress();
    }
    if given.contains_id(OUTPUT.name) {
        interrupt::watch_for_signals();
    }
    job.run(&request, &terminal)
}

fn print_completions(given: &ArgMatches) -> Result<Verdict> {
    let shell: clap_complete::Shell = *given.get_one("shell").expect("the shell is required");
    // The generator panics if its writer fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut commands::program(), "mazesmith", &mut script);
    print(&script)
}

fn write_man_pages(given: &ArgMatches) -> Result<Verdict> {
    let folder: &PathBuf = given.get_one("folder").expect("the folder is required");
    std::fs::create_dir_all(folder)
        .and_then(|()| clap_mangen::generate_to(commands::program(), folder))
        .map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", folder.display())))?;
    Ok(Verdict::Done)
}

fn print_shapes(given: &ArgMatches) -> Result<Verdict> {
    let are_icons = given.get_flag("icons");
    let names = if are_icons { Icon::built_in_names() } else { Outline::built_in_names() };
    print((names.join("\n") + "\n").as_bytes())
}

fn print(text: &[u8]) -> Result<Verdict> {
    match io::stdout().write_all(text) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(Verdict::Done),
    }
}

fn asking_for_short_help(arguments: &[OsString]) -> Option<&'static Job> {
    let job = commands::job_named(arguments.get(1)?.to_str()?)?;
    arguments.iter().any(|argument| argument == "-h").then_some(job)
}

/// Runs a command line, the program's name first, and returns the exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    let arguments = Vec::from_iter(arguments);
    let matches = match commands::program().try_get_matches_from(&arguments) {
        Ok(matches) => matches,
        Err(error)
            if error.kind() == ErrorKind::DisplayHelp
                && let Some(job) = asking_for_short_help(&arguments) =>
        {
            return print(commands::short_help(job).as_bytes()).map_or(EXIT_ERROR, |_| 0);
        }
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { EXIT_ERROR } else { 0 };
        }
    };
    check_memory_before_work();
    let (name, given) = matches.subcommand().expect("a command is required");
    let outcome = match commands::job_named(name) {
        Some(job) => run_job(job, given),
        None if name == "shapes" => print_shapes(given),
        None if name == "man" => write_man_pages(given),
        None => print_completions(given),
    };
    match outcome {
        Ok(Verdict::Done) => 0,
        Ok(Verdict::Failed(reason)) => {
            tell(spell(&reason));
            EXIT_FAILED
        }
        Err(error) => {
            tell(format_args!("error: {}", spell(&error.into())));
            EXIT_ERROR
        }
    }
}
