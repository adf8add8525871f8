//! `mazesmith watch`.

use anyhow::{Result, bail};
use mazesmith::Algorithm;
use mazesmith::replay::Replay;
use mazesmith_formats::{Format, animation};

use crate::args::{MazeFlags, StyleFlags, choice};
use crate::output::Output;
use crate::player;

/// Watch algorithms carve and backtrack, side by side
#[derive(clap::Args)]
#[command(after_help = "\
Keys: space pauses, right and left step, + and - set the speed, r restarts, q quits.

Examples:
  mazesmith watch
  mazesmith watch lattice --size 30x15 --speed 100
  mazesmith watch -o carving.gif")]
pub struct Watch {
    /// The algorithms to watch [default: block lattice]
    #[arg(value_name = "ALGORITHM", ignore_case = true, value_parser = choice::<Algorithm>())]
    algorithms: Vec<Algorithm>,
    /// Steps a second
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=player::TOP_SPEED.into()))]
    speed: u32,
    #[command(flatten)]
    maze: MazeFlags,
    /// Write the animation, and do not play it
    #[arg(short, long, help_heading = "Output", value_parser = ["gif"])]
    format: Option<String>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    style: StyleFlags,
}

impl Watch {
    pub fn run(self) -> Result<()> {
        let (recipe, style) = (self.maze.recipe()?, self.style.style()?);
        let recipes = super::contenders(&recipe, &self.algorithms)?;
        recipes.iter().try_for_each(|recipe| Format::Gif.check(recipe, &style))?;
        let mut replays = recipes.iter().map(Replay::record).collect::<Result<Vec<_>, _>>()?;
        crate::warn(replays[0].maze().warnings());
        if self.format.is_some() || self.output.path().is_some() {
            if self.output.format(self.format.map(|_| Format::Gif))? != Format::Gif {
                bail!("watch writes only gif; name the file .gif, or add -f gif");
            }
            self.output.write(|out| Ok(animation::write_gif(&mut replays, &style, out)?))?;
        } else if self.output.is_terminal() {
            player::play(replays, self.speed, style)?;
        } else {
            bail!("watch needs a terminal; to save the animation, add -o carving.gif");
        }
        self.maze.report_seed(&recipe);
        Ok(())
    }
}
