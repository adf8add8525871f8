//! `mazesmith generate`.

use std::io::Write;
use std::ops::Range;

use anyhow::{Result, bail};
use mazesmith::{Algorithm, Maze, Recipe, Window};
use mazesmith_formats::{Format, Style};

use super::ensure_fits;
use crate::args::{MazeFlags, StyleFlags, choice};
use crate::batch::{Threads, in_order};
use crate::beside::{Scenarios, write_tileset};
use crate::memory::ensure_available;
use crate::output::Output;
use crate::progress::{Progress, while_busy};

/// Make a maze, or a batch of them
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazesmith generate --size 30x12 --seed 7 --solution
  mazesmith generate -a block --tiles 80x40
  mazesmith generate --size 40 --heatmap -o maze.svg
  mazesmith generate -a wilson --grid polar --size 15 -o round.png
  mazesmith generate --mask-text HELLO --grid hex -o hello.svg
  mazesmith generate --size 1000000 --chunk 64 --window 5000,5000,30x10
  mazesmith generate --count 1000 -o mazes.json")]
pub struct Generate {
    /// How to carve
    #[arg(short, long, default_value_t, ignore_case = true, value_parser = choice::<Algorithm>())]
    algorithm: Algorithm,
    /// Make mazes 0 to N-1 of the seed's batch; pictures go to numbered files
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    count: u64,
    /// Make only this maze of the seed's batch
    #[arg(long, value_name = "I", conflicts_with = "count")]
    index: Option<u64>,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    maze: MazeFlags,
    /// What to write [default: by the extension of -o, else text]
    #[arg(short, long, help_heading = "Output", ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,
    /// Write just these cells of a maze made with --chunk, without building the rest
    #[arg(long, value_name = "X,Y,WxH", help_heading = "Output", allow_hyphen_values = true)]
    window: Option<Window>,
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

/// About how many cells make one thread's task: enough to hide the cost of handing it over.
const CELLS_PER_TASK: u64 = 1 << 17;
/// Work on more cells than this takes long enough to show progress.
const MANY_CELLS: u64 = 30_000_000;

struct Job {
    recipe: Recipe,
    format: Format,
    style: Style,
    window: Option<Window>,
    /// Whether mazes go straight to the writer, and are never held.
    streams: bool,
    count: u64,
    threads: usize,
    progress: Progress,
}

impl Generate {
    pub fn run(self) -> Result<()> {
        let recipe = self.maze.recipe()?.with_algorithm(self.algorithm);
        let recipe = recipe.with_index(self.index.unwrap_or(0));
        let format = self.output.format(self.format)?;
        let style = self.style.style()?.with_solution(self.solution);
        format.check(&recipe, &style)?;
        let separator = format.separator();
        if self.count > 1 && separator.is_none() && self.output.path().is_none() {
            bail!("a {format} file holds one maze; give -o, and each gets a numbered file");
        }
        if self.scenarios.check(format, &self.output)? && (self.count > 1 || self.window.is_some())
        {
            bail!("scenarios are written for one whole maze; drop --count and --window");
        }
        let streams = self.window.is_some() || format.can_stream(&recipe, &style);
        let all_fit = if streams {
            let row = if self.window.is_some() { 0 } else { recipe.stream_memory_needed() };
            let job = format!("a row of a {} maze", recipe.size());
            ensure_available(row, &job, "choose a narrower size, or use --chunk and --window")?;
            true
        } else {
            let writing = format.memory_needed(&recipe, &style);
            ensure_fits(&recipe, writing)?;
            let others = self.count.min(self.threads.count() as u64) - 1;
            let each = recipe.memory_needed() + writing;
            ensure_fits(&recipe, writing + each.saturating_mul(others)).is_ok()
        };
        self.threads.start()?;
        crate::warn(&recipe.warnings());
        self.maze.report_seed(&recipe);

        let style = write_tileset(format, style, &self.output)?;
        let shown = self.output.is_terminal();
        let progress = Progress::new(self.count, "mazes", shown);
        let threads = if all_fit { self.threads.count() } else { 1 };
        let (window, count) = (self.window, self.count);
        let job = Job { recipe, format, style, window, streams, count, threads, progress };
        match separator {
            _ if self.count == 1 => self.output.write(|out| job.write_one(shown, out)),
            Some(separator) => self.output.write(|out| job.write_together(separator, out)),
            None => job.write_apart(&self.output),
        }?;
        if self.scenarios.check(format, &self.output)? {
            self.scenarios.write(&job.recipe.generate()?, &self.output)?;
        }
        Ok(())
    }
}

impl Job {
    fn maze(&self, index: u64) -> Result<Maze> {
        let maze = self.recipe.clone().with_index(index).generate()?;
        if index == self.recipe.index() {
            crate::warn(maze.warnings());
            crate::warn(&self.format.losses(&maze));
        }
        Ok(maze)
    }

    fn write(&self, index: u64, out: &mut dyn Write) -> Result<()> {
        if !self.streams {
            return Ok(self.format.write(&self.maze(index)?, &self.style, out)?);
        }
        let recipe = self.recipe.clone().with_index(index);
        let picture =
            self.window.map_or_else(|| recipe.stream(), |window| recipe.window(window))?;
        Ok(self.format.write_picture(picture, &self.style, out)?)
    }

    fn write_one(&self, shown: bool, out: &mut dyn Write) -> Result<()> {
        let long = self.recipe.places() > MANY_CELLS && self.window.is_none() && !shown;
        while_busy(long, "carving", || self.write(self.recipe.index(), out))
    }

    fn write_together(&self, separator: &str, out: &mut dyn Write) -> Result<()> {
        let before = |index: u64| if index > 0 { separator.as_bytes() } else { b"" };
        let append = |index: u64, out: &mut dyn Write| {
            out.write_all(before(index))?;
            self.write(index, out)
        };
        // Small mazes are also encoded on the threads. A large one's text would dwarf the maze.
        let group = CELLS_PER_TASK / self.recipe.places().max(64);
        if group == 0 && self.streams {
            return (0..self.count).try_for_each(|index| {
                self.progress.advance(1);
                append(index, out)
            });
        }
        if group == 0 {
            let take = |range: Range<u64>, maze| {
                self.progress.advance(1);
                out.write_all(before(range.start))?;
                Ok(self.format.write(&maze, &self.style, out)?)
            };
            return in_order(self.count, 1, self.threads, |range| self.maze(range.start), take);
        }
        let encode = |mut range: Range<u64>| {
            let mut bytes = Vec::new();
            range.try_for_each(|index| append(index, &mut bytes))?;
            Ok(bytes)
        };
        in_order(self.count, group, 8 * self.threads, encode, |range, bytes| {
            self.progress.advance(range.end - range.start);
            Ok(out.write_all(&bytes)?)
        })
    }

    /// `maze.png` becomes `maze-00.png`, `maze-01.png` and so on.
    fn write_apart(&self, output: &Output) -> Result<()> {
        let digits = (self.count - 1).to_string().len();
        let save = |range: Range<u64>| {
            let numbered = output.with_suffix(&format!("-{:0digits$}", range.start));
            numbered.write(|out| self.write(range.start, out))
        };
        in_order(self.count, 1, self.threads, save, |_, ()| {
            self.progress.advance(1);
            Ok(())
        })
    }
}
