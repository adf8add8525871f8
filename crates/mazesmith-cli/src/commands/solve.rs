//! `mazesmith solve`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use mazesmith::replay::Replay;
use mazesmith::solve::{Moves, Solver};
use mazesmith_formats::{Format, MazeFile, Scenario, Source, animation};
use serde_json::json;

use crate::args::{Input, StyleFlags, choice};
use crate::batch::Threads;
use crate::output::Output;
use crate::{Failed, input};

/// Find a shortest route through anyone's maze
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazesmith solve maze.txt
  mazesmith solve photo.jpg -o solved.png
  mazesmith solve level.csv --from 1,1 --to 9,7 --moves 8 --json
  mazesmith generate | mazesmith solve - --solver a-star -o search.gif
  mazesmith solve arena.map --scenarios arena.map.scen")]
pub struct Solve {
    #[command(flatten)]
    input: Input,
    /// The moves allowed [default: 4, or 8 for scenarios]
    #[arg(long, value_parser = choice::<Moves>())]
    moves: Option<Moves>,
    /// Use this method, and report how many places it visits; a gif shows it at work
    #[arg(long, ignore_case = true, value_parser = choice::<Solver>())]
    solver: Option<Solver>,
    /// Run a Moving AI scenario file, and compare with its published lengths
    #[arg(long, value_name = "FILE", conflicts_with_all = ["solver", "from", "to", "format"])]
    scenarios: Option<PathBuf>,
    #[command(flatten)]
    threads: Threads,
    /// Write the route as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,
    /// How to draw the route [default: by the extension of -o, else as text]
    #[arg(short, long, help_heading = "Output", ignore_case = true, value_parser = choice::<Format>())]
    format: Option<Format>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    style: StyleFlags,
}

/// The text that is most like what was read, if text can show the maze.
fn text_format(file: &MazeFile) -> Option<Format> {
    match file.source()? {
        Source::Drawing | Source::TileImage => None,
        _ if !file.maze().has_picture() => None,
        Source::Posts | Source::Maz | Source::Num | Source::Pyamaze => Some(Format::Box),
        _ if file.maze().size().0 > 50 => Some(Format::Ascii),
        _ => Some(Format::Text),
    }
}

impl Solve {
    pub fn run(self) -> Result<()> {
        if let Some(scenarios) = &self.scenarios {
            return self.run_scenarios(scenarios);
        }
        let (style, moves) = (self.style.style()?, self.moves.unwrap_or_default());
        let is_json_file = self.json
            && self.format.is_none()
            && self.output.extension().is_none_or(|extension| extension == "json");
        let asked = (!is_json_file && (self.format.is_some() || self.output.path().is_some()))
            .then(|| self.output.format(self.format))
            .transpose()?;
        let file = self.input.read()?;
        let solution = file.solve(self.solver, moves)?;
        let format = asked.or(text_format(&file).filter(|_| !self.json));
        match format {
            Some(Format::Gif) => {
                let mut replay =
                    [Replay::record_solver(file.maze(), self.solver.unwrap_or_default(), moves)?];
                self.output.write(|out| Ok(animation::write_gif(&mut replay, &style, out)?))?;
            }
            Some(format) => self.output.write(|out| {
                Ok(file.write_route(solution.route.as_deref(), format, &style, out)?)
            })?,
            None => {}
        }
        let (summary, stdout) = (file.describe(&solution), &Output::default());
        if self.json {
            (if is_json_file { &self.output } else { stdout })
                .write(|out| Ok(file.write_json(&solution, out)?))?;
        }
        match solution.route {
            None => return Err(Failed(summary).into()),
            Some(_) if self.json => {}
            Some(_) if asked.is_some() && self.output.path().is_none() => crate::tell(summary),
            Some(_) => stdout.write(|out| Ok(writeln!(out, "{summary}")?))?,
        }
        if format.is_none() && !self.json {
            crate::tell("note: add -o solved.png to see the route");
        }
        Ok(())
    }

    fn run_scenarios(&self, path: &Path) -> Result<()> {
        const MOST_LISTED: usize = 10;
        let (file, moves) = (self.input.read_quietly()?, self.moves.unwrap_or(Moves::Eight));
        self.threads.start()?;
        let all = input::parse(path, |bytes| Scenario::run_all(file.maze(), &bytes, moves))?;
        let wrong: Vec<_> = all.iter().filter(|scenario| !scenario.agrees()).collect();
        let (count, agree) = (all.len(), all.len() - wrong.len());
        self.output.write(|out| {
            if self.json {
                let row = |one: &&Scenario| json!({"line": one.line, "published": one.published, "found": one.found});
                let report = json!({
                    "scenarios": count,
                    "agree": agree,
                    "disagreements": wrong.iter().map(row).collect::<Vec<_>>(),
                    "lengths": all.iter().map(|one| one.found).collect::<Vec<_>>(),
                });
                return Ok(writeln!(out, "{report}")?);
            }
            for Scenario { line, published, found, .. } in wrong.iter().take(MOST_LISTED) {
                let found = found.map_or("no route".into(), |length| format!("{length:.4}"));
                writeln!(out, "line {line}: published {published}, found {found}")?;
            }
            Ok(writeln!(out, "{agree} of {count} scenarios agree with their published lengths.")?)
        })?;
        match wrong.len() {
            0 => Ok(()),
            wrong => Err(Failed(format!("{wrong} did not agree, with {moves} moves.")).into()),
        }
    }
}
