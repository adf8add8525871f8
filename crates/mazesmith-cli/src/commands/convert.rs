//! `mazesmith convert`.

use anyhow::Result;
use mazesmith_formats::Format;

use crate::args::{Input, StyleFlags, choice};
use crate::beside::{Scenarios, write_tileset};
use crate::output::Output;

/// Write anyone's maze in another format
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazesmith convert contest.maz -o contest.svg
  mazesmith convert level.txt --corridor-width 3 -o level.tmx
  mazesmith convert maze.json --scenarios 100 -o maze.map")]
pub struct Convert {
    #[command(flatten)]
    input: Input,
    /// What to write [default: by the extension of -o, else text]
    #[arg(short, long, help_heading = "Output", ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    scenarios: Scenarios,
    /// Draw a shortest route
    #[arg(long, help_heading = "Drawing")]
    solution: bool,
    #[command(flatten)]
    style: StyleFlags,
}

impl Convert {
    pub fn run(self) -> Result<()> {
        let (format, style) =
            (self.output.format(self.format)?, self.style.style()?.with_solution(self.solution));
        self.scenarios.check(format, &self.output)?;
        let file = self.input.read()?;
        let maze = file.to_grid()?;
        format.check_maze(maze, &style)?;
        // Thin walls look better than the tiles that stood for them in the file.
        let is_drawn = matches!(format, Format::Png | Format::Svg | Format::Pdf);
        let cells = is_drawn
            .then(|| maze.to_cells())
            .flatten()
            .filter(|cells| cells.to_tiles().is_some_and(|tiles| tiles == *maze));
        let style = write_tileset(format, style, &self.output)?;
        self.output
            .write(|out| Ok(format.write(cells.as_ref().unwrap_or(maze), &style, out)?))?;
        crate::warn(&format.losses(maze));
        if maze.recipe().is_some() && !matches!(format, Format::Json | Format::Graph) {
            crate::tell(format_args!("note: {format} does not keep the recipe"));
        }
        self.scenarios.write(maze, &self.output)
    }
}
