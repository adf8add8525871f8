//! `mazesmith analyze`.

use anyhow::Result;
use mazesmith_formats::report::Analysis;

use crate::Failed;
use crate::args::Input;
use crate::output::Output;

/// Measure anyone's maze, or check it in CI
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazesmith analyze maze.png
  mazesmith analyze level.tmx --require solvable
  mazesmith generate -a block | mazesmith analyze - --json")]
pub struct Analyze {
    #[command(flatten)]
    input: Input,
    /// Exit with 1 unless the maze is so
    #[arg(long, value_name = "PROPERTY", ignore_case = true, value_delimiter = ',')]
    require: Vec<Property>,
    /// Write the figures as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
    #[command(flatten)]
    output: Output,
}

#[derive(clap::ValueEnum, Clone, Copy, PartialEq)]
enum Property {
    /// Exactly one way between any two places
    Perfect,
    /// A route from the start to a goal
    Solvable,
}

impl Analyze {
    pub fn run(self) -> Result<()> {
        let analysis = Analysis::of(&self.input.read()?);
        let as_json =
            self.json || self.output.extension().is_some_and(|extension| extension == "json");
        self.output.write(|out| {
            Ok(if as_json {
                writeln!(out, "{:#}", analysis.to_json())
            } else {
                write!(out, "{analysis}")
            }?)
        })?;
        let connections = analysis.connections();
        if self.require.contains(&Property::Solvable) && !analysis.is_solvable() {
            return Err(Failed(
                "The maze is not solvable: no route leads from the start to a goal.".into(),
            )
            .into());
        }
        if self.require.contains(&Property::Perfect) && !connections.is_perfect() {
            let (loops, areas) = (connections.loops, connections.unreachable_areas);
            return Err(Failed(format!(
                "The maze is not perfect (loops: {loops}, unreachable areas: {areas})."
            ))
            .into());
        }
        Ok(())
    }
}
