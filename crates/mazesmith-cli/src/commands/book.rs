//! `mazesmith book`.

use anyhow::{Result, bail};
use mazesmith::Algorithm;
use mazesmith_formats::Format;

use crate::args::{Given, MazeFlags, choice, pass_on};
use crate::batch::Threads;
use crate::output::Output;
use crate::progress::Progress;

/// Print a book of graded puzzles, with answers
#[derive(clap::Args)]
#[command(after_help = "\
Puzzles take in turn each of several --grid, and of several --mask, --mask-text and --reveal.
Without --size, they grow with the level.

Examples:
  mazesmith book -o book.pdf
  mazesmith book --count 60 --grid square,hex,polar --paper 6x9in --binding 8mm -o book.pdf
  mazesmith book --levels 1-2 --per-page 2 --language de --title 'Klasse 2b' -o klasse.pdf")]
pub struct Book {
    /// The number of puzzles [default: 20]
    #[arg(long, value_name = "N", allow_hyphen_values = true)]
    count: Option<String>,
    /// A level, or a range of them [default: 1-5]
    #[arg(long, value_name = "A-B", conflicts_with = "difficulty")]
    levels: Option<String>,
    /// On the title page, and at the foot of the others
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    title: Option<String>,
    /// On the title page
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    author: Option<String>,
    /// The labels' language: en, de, el, es, fr, it, nl, pl, pt, ru, uk; ja and zh with --font
    #[arg(long, value_name = "CODE", alias = "lang")]
    language: Option<String>,
    /// Your own word for puzzle, start, finish or answers
    #[arg(long, value_name = "KEY=TEXT")]
    label: Vec<String>,
    /// a3, a4, a5, letter, legal, tabloid, or a size such as 6x9in or 170x240mm [default: a4]
    #[arg(long, value_name = "SIZE")]
    paper: Option<String>,
    /// More margin at the spine, such as 10mm or 0.5in
    #[arg(long, value_name = "LENGTH", alias = "gutter", allow_hyphen_values = true)]
    binding: Option<String>,
    /// Puzzles on a page [default: 1]
    #[arg(long, value_name = "N")]
    per_page: Option<String>,
    /// Answers on a page [default: 4, or more with many puzzles to a page]
    #[arg(long, value_name = "N")]
    answers_per_page: Option<String>,
    /// Mix plain puzzles in with those that have an outline or a picture
    #[arg(long)]
    plain: bool,
    /// A CSS colour
    #[arg(long, value_name = "COLOR")]
    wall_color: Option<String>,
    /// A CSS colour
    #[arg(long, value_name = "COLOR")]
    solution_color: Option<String>,
    /// How to carve
    #[arg(short, long, default_value_t, ignore_case = true, value_parser = choice::<Algorithm>())]
    algorithm: Algorithm,
    #[command(flatten)]
    threads: Threads,
    #[command(flatten)]
    maze: MazeFlags,
    #[command(flatten)]
    output: Output,
}

impl Book {
    pub fn run(self) -> Result<()> {
        if self.output.extension().is_some_and(|extension| extension != "pdf") {
            bail!("a book is a PDF; name the file .pdf");
        }
        self.output.format(Some(Format::Pdf))?;
        let recipe = self.maze.base()?.with_algorithm(self.algorithm);
        let mut book =
            mazesmith_formats::Book::new(recipe.clone()).with_grids(self.maze.grid.clone());
        if let Some(font) = self.maze.font()? {
            book = book.with_font(font);
        }
        pass_on!(self, book, count, levels, title, author, language, paper, binding);
        pass_on!(self, book, per_page, answers_per_page, plain, wall_color, solution_color);
        pass_on!(self.maze, book, difficulty);
        self.label.iter().try_for_each(|label| book.set("label", label))?;
        for given in self.maze.outlines()? {
            match given.is_revealed {
                true => book.add_reveal(given.outline, &given.flags),
                false => book.add_mask(given.outline, &given.flags),
            }
        }
        self.threads.start()?;
        let progress = Progress::new(book.count() as u64, "puzzles", false);
        let advance = &mut |done| {
            progress.advance(done as u64);
            Ok(())
        };
        let warnings = self.output.write(|out| Ok(book.write(out, advance)?))?;
        drop(progress);
        crate::warn(&warnings);
        self.maze.report_seed(&recipe);
        Ok(())
    }
}
