//! The commands, one to a file.

mod analyze;
mod book;
mod compare;
mod convert;
mod dataset;
mod generate;
mod solve;
mod watch;

use anyhow::Result;
use clap::CommandFactory;
use mazesmith::{Algorithm, Recipe};

use crate::output::Output;

#[derive(clap::Subcommand)]
pub enum Command {
    Generate(generate::Generate),
    Compare(compare::Compare),
    Watch(watch::Watch),
    Solve(solve::Solve),
    Analyze(analyze::Analyze),
    Convert(convert::Convert),
    Book(Box<book::Book>),
    Dataset(Box<dataset::Dataset>),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(mazesmith completions bash)")]
    Completions {
        /// The shell to complete in
        shell: clap_complete::Shell,
    },
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Generate(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Watch(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Analyze(command) => command.run(),
            Self::Convert(command) => command.run(),
            Self::Book(command) => command.run(),
            Self::Dataset(command) => command.run(),
            Self::Completions { shell } => {
                // The generator panics if its writer fails, so it writes to memory.
                let mut script = Vec::new();
                clap_complete::generate(
                    shell,
                    &mut crate::Cli::command(),
                    "mazesmith",
                    &mut script,
                );
                Output::default().write(|out| Ok(out.write_all(&script)?))
            }
        }
    }
}

/// The recipe for each algorithm that is to be set side by side. By default they are `block` and
/// `lattice`, or `backtracker` and `lattice` with options that `block` cannot have.
fn contenders(recipe: &Recipe, algorithms: &[Algorithm]) -> Result<Vec<Recipe>> {
    let first = recipe
        .for_algorithm(Algorithm::Block)
        .check()
        .map_or(Algorithm::Backtracker, |()| Algorithm::Block);
    let algorithms = if algorithms.is_empty() { &[first, Algorithm::Lattice] } else { algorithms };
    let checked = |&algorithm| {
        let recipe = recipe.for_algorithm(algorithm);
        recipe.check()?;
        crate::warn(&recipe.warnings());
        Ok(recipe)
    };
    algorithms.iter().map(checked).collect()
}

/// Refuses a recipe whose maze would not fit in memory along with `extra` bytes.
fn ensure_fits(recipe: &Recipe, extra: u64) -> Result<()> {
    let job = format!("a {} {} maze", recipe.size(), recipe.algorithm());
    crate::memory::ensure_available(
        recipe.memory_needed().saturating_add(extra),
        &job,
        recipe.advice_on_size(),
    )
}
