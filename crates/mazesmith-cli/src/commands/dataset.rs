//! `mazesmith dataset`.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use mazesmith::Algorithm;

use crate::args::{Given, MazeFlags, choice, pass_on};
use crate::batch::Threads;
use crate::output::Output;
use crate::progress::Progress;

/// Write solved mazes with distinct layouts as NumPy arrays
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazesmith dataset --count 100000 --size 10 --seed 1 -o mazes.npz
  mazesmith dataset --count 50000 --split 80/10/10 --start random --goal random -o mazes
  mazesmith dataset --count 1000 --min-length 60 --pictures -o long.npz")]
pub struct Dataset {
    /// The number of mazes [default: 1000]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    count: Option<String>,
    /// Proportions of train, validation and test; a layout's digest alone decides which it is in
    #[arg(long, value_name = "80/10/10", allow_hyphen_values = true)]
    split: Option<String>,
    /// Keep mazes whose solution has at least this many cells
    #[arg(long, value_name = "N")]
    min_length: Option<String>,
    /// Keep mazes whose solution has at most this many cells
    #[arg(long, value_name = "N")]
    max_length: Option<String>,
    /// Keep mazes whose difficulty score is at least this
    #[arg(long, value_name = "SCORE")]
    min_difficulty: Option<String>,
    /// Keep mazes whose difficulty score is at most this
    #[arg(long, value_name = "SCORE")]
    max_difficulty: Option<String>,
    /// Add each maze's tile picture, with 1 for wall
    #[arg(long)]
    pictures: bool,
    /// Make the files several times smaller, and more slowly
    #[arg(long)]
    compress: bool,
    /// A .npz file, or with --split a folder for train.npz, validation.npz and test.npz
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// How to carve
    #[arg(short, long, default_value_t, ignore_case = true, value_parser = choice::<Algorithm>())]
    algorithm: Algorithm,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    maze: MazeFlags,
}

/// Opens every output before `job` runs, so that none is replaced unless the job succeeds.
fn write_all(
    outputs: &[Output],
    opened: Vec<&mut dyn Write>,
    job: &mut dyn FnMut(Vec<&mut dyn Write>) -> Result<()>,
) -> Result<()> {
    let Some((first, rest)) = outputs.split_first() else { return job(opened) };
    first.write(|out| {
        write_all(rest, opened.into_iter().map(|other| other as _).chain([out as _]).collect(), job)
    })
}

impl Dataset {
    pub fn run(self) -> Result<()> {
        let recipe = self.maze.recipe()?.with_algorithm(self.algorithm);
        let mut dataset = mazesmith_formats::dataset::Dataset::new(recipe.clone());
        pass_on!(self, dataset, count, split, pictures, compress);
        pass_on!(self, dataset, min_length, max_length, min_difficulty, max_difficulty);
        self.threads.start()?;
        crate::warn(&recipe.warnings());
        crate::warn(dataset.sample()?.warnings());
        let (path, parts) = (&self.output, dataset.parts());
        let is_new_folder = self.split.is_some() && !path.is_dir();
        let is_npz = path.extension().map(|extension| extension.eq_ignore_ascii_case("npz"));
        let (folder, outputs) = match self.split {
            None if path.is_dir() || is_npz == Some(false) => bail!(
                "a dataset is one .npz file, or a folder with --split; {} is neither",
                path.display()
            ),
            None => (
                path.parent().filter(|_| path.is_file() || !path.exists()),
                vec![Output::to(path.clone())],
            ),
            Some(_) if is_npz == Some(true) => {
                bail!("a split is written as a folder of three files; give -o a name without .npz")
            }
            Some(_) => (
                Some(path.as_path()),
                parts
                    .iter()
                    .map(|(name, _)| Output::to(path.join(format!("{name}.npz"))))
                    .collect(),
            ),
        };
        if outputs[0].is_terminal() {
            bail!("npz would garble the terminal; give a file with -o");
        }
        if is_new_folder {
            std::fs::create_dir_all(path)
                .with_context(|| format!("cannot make the folder {}", path.display()))?;
        }
        // The temporary folder may be in memory, so it is only for output that is no file.
        let scratch = folder.map_or_else(std::env::temp_dir, |folder| Path::new(".").join(folder));
        let progress = Progress::new(parts.iter().map(|part| part.1).sum(), "mazes", false);
        let advance = &mut |added| {
            progress.advance(added as u64);
            Ok(())
        };
        let result = write_all(&outputs, Vec::new(), &mut |files| {
            Ok(dataset.write_npz(files, &scratch, advance)?)
        });
        drop(progress);
        if result.is_err() && is_new_folder {
            let _ = std::fs::remove_dir(path);
        }
        result.map(|()| self.maze.report_seed(&recipe))
    }
}
