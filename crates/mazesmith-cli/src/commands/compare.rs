//! `mazesmith compare`.

use anyhow::Result;
use mazesmith::Algorithm;
use mazesmith::measure::Comparison;
use mazesmith_formats::report;

use super::{contenders, ensure_fits};
use crate::args::{MazeFlags, choice};
use crate::memory::generate_metered;
use crate::output::Output;
use crate::progress::Progress;

/// Measure algorithms side by side, over many runs
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazesmith compare
  mazesmith compare block block-tidy lattice --size 50 --runs 500
  mazesmith compare -o report.html")]
pub struct Compare {
    /// The algorithms to compare [default: block lattice]
    #[arg(value_name = "ALGORITHM", ignore_case = true, value_parser = choice::<Algorithm>())]
    algorithms: Vec<Algorithm>,
    /// How many mazes each algorithm makes
    #[arg(long, value_name = "N", default_value_t = 200)]
    runs: u32,
    #[command(flatten)]
    maze: MazeFlags,
    /// Write the figures as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    output: Output,
}

impl Compare {
    pub fn run(self) -> Result<()> {
        const MEASURING_BYTES_PER_CELL: u64 = 48;
        let recipe = self.maze.recipe()?;
        let mut algorithms = Vec::new();
        for recipe in contenders(&recipe, &self.algorithms)? {
            ensure_fits(&recipe, recipe.places().saturating_mul(MEASURING_BYTES_PER_CELL))?;
            algorithms.push(recipe.algorithm());
        }
        self.output.write(|out| {
            let total = u64::from(self.runs) * algorithms.len() as u64;
            let progress = Progress::new(total, "mazes", false);
            let comparison = Comparison::run_metered(&recipe, &algorithms, self.runs, |one| {
                progress.advance(1);
                Ok::<_, anyhow::Error>(generate_metered(one)?)
            })?;
            drop(progress);
            crate::warn(comparison.contenders()[0].sample().warnings());
            self.maze.report_seed(&recipe);
            let extension = self.output.extension().unwrap_or_default();
            if self.json || extension == "json" {
                writeln!(out, "{:#}", report::to_json(&comparison))?;
            } else if extension.starts_with("htm") {
                report::write_html(&comparison, out)?;
            } else {
                report::write_text(&comparison, self.output.columns(), out)?;
            }
            Ok(())
        })
    }
}
