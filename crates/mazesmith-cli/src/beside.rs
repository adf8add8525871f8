//! The files that go beside a maze's own: a Tiled tileset, and Moving AI scenarios.

use anyhow::{Result, bail};
use mazesmith::Maze;
use mazesmith_formats::{Format, Scenario, Style};

use crate::output::Output;

/// Names the style after the output, and writes the tileset if the format has one.
pub fn write_tileset(format: Format, style: Style, output: &Output) -> Result<Style> {
    let Some(path) = output.path() else {
        if let Some((name, _)) = format.companion(&style)? {
            crate::warn(&[format!("the map refers to {name}, which is written only with -o")]);
        }
        return Ok(style);
    };
    let style = style.with_name(&path.file_stem().unwrap_or_default().to_string_lossy());
    if let Some((name, bytes)) = format.companion(&style)? {
        Output::to(path.with_file_name(name)).write(|out| Ok(out.write_all(&bytes)?))?;
    }
    Ok(style)
}

/// The `--scenarios` flag of the commands that write maps.
#[derive(clap::Args, Clone, Copy)]
pub struct Scenarios {
    /// With movingai, also write this many scenarios, to the map's name with .scen added
    #[arg(id = "scenarios", long, value_name = "N", help_heading = "Output", value_parser = clap::value_parser!(u64).range(1..))]
    count: Option<u64>,
}

impl Scenarios {
    /// Whether any are wanted. Refuses if they could not be written.
    pub fn check(self, format: Format, output: &Output) -> Result<bool> {
        if self.count.is_some() && (format != Format::MovingAi || output.path().is_none()) {
            bail!("scenarios go beside a movingai map; write one with -o maze.map");
        }
        Ok(self.count.is_some())
    }

    pub fn write(self, maze: &Maze, output: &Output) -> Result<()> {
        let (Some(count), Some(map)) = (self.count, output.path()) else { return Ok(()) };
        let name = map.file_name().unwrap_or_default().to_string_lossy();
        Output::to(map.with_added_extension("scen"))
            .write(|out| Ok(Scenario::write_all(maze, &name, count, out)?))
    }
}
