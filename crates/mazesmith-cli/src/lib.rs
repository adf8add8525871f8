//! The `mazesmith` command, as a function. This crate's interface is the command line.

mod args;
mod batch;
mod beside;
mod commands;
mod input;
mod interrupt;
mod memory;
mod output;
mod player;
mod progress;

use std::ffi::OsString;
use std::io::{self, Write};

use clap::Parser;

#[doc(hidden)]
pub use memory::{Allocator, generate_metered};

/// A bad request or file, or an I/O failure.
const EXIT_ERROR: u8 = 2;
const EXIT_FAILED: u8 = 1;

/// A valid maze with no route, or a check that it did not pass.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
struct Failed(String);

/// Generate, compare, solve and print mazes
#[derive(Parser)]
#[command(name = "mazesmith", bin_name = "mazesmith", version, max_term_width = 100)]
#[command(after_help = "\
Examples:
  mazesmith generate                          a maze in the terminal
  mazesmith generate --size 40x25 -o maze.png a picture
  mazesmith compare                           how block and lattice differ
  mazesmith watch                             both of them at work
  mazesmith solve maze.png -o solved.png      a route through anyone's maze
  mazesmith book -o book.pdf                  a book of puzzles to print")]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
}

/// Writes a line to standard error, where a failure to write is no reason to stop.
fn tell(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

fn warn(warnings: &[String]) {
    warnings.iter().for_each(|warning| tell(format_args!("warning: {warning}")));
}

/// The I/O error behind `error`, if there is one.
fn io_cause(error: &anyhow::Error) -> Option<&io::Error> {
    error.downcast_ref()
}

/// Runs a command line, the program's name first, and returns the exit code.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    mazesmith::set_memory_check(memory::is_granted);
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(error) => {
            let _ = error.print();
            return if error.use_stderr() { EXIT_ERROR } else { 0 };
        }
    };
    match cli.command.run() {
        Ok(()) => 0,
        Err(error) if io_cause(&error).is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) => 0,
        Err(error) if error.is::<Failed>() => {
            tell(error);
            EXIT_FAILED
        }
        Err(error) => {
            tell(format_args!("error: {error:#}"));
            EXIT_ERROR
        }
    }
}
