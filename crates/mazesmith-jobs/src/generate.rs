//! `generate`: a maze or a batch, as files or as values.

use std::io::{self, Write};
use std::ops::Range;

use mazesmith::options::{CHUNK, DIFFICULTY, INDEX, JobKind, LABYRINTH};
use mazesmith::{Maze, Recipe, Result, Window, message, refuse};
use mazesmith_draw::style::options::BALL;

use super::batch::in_order;
use super::convert::Export;
use super::files::Target;
use super::options::{self, COUNT, OptionSet, WINDOW};
use super::recipe::OUTLINES;
use super::{Context, Job, Request, Verdict, fitting};
use crate::options::OUTPUT;
use crate::rehearsal::Rehearsal;

pub(crate) const JOB: Job = Job {
    name: "generate",
    kind: JobKind::Generate,
    summary: "Make a maze, or a batch of them",
    options: OptionSet { subject: "maze", parts: || vec![options::serving(JobKind::Generate)] },
    operand: None,
    work: run,
};

/// About how many cells make one thread's task: enough to hide the cost of handing it over.
const CELLS_PER_TASK: u64 = 1 << 17;
/// However small a maze is, setting it up and writing it costs as much as this many cells.
const LEAST_WORK: u64 = 64;
/// With this many tasks a thread in each round, few threads wait for the round's end.
const TASKS_PER_THREAD: usize = 8;

/// The number of mazes, if a batch is asked for.
fn batch_size(request: &Request) -> Result<Option<u64>> {
    if !request.has(COUNT) {
        return Ok(None);
    }
    if request.has(INDEX) {
        refuse!("{COUNT} cannot be used with {INDEX}, which picks one maze of the batch");
    }
    request.value(&COUNT).map(Some)
}

/// Whether the request is certain to finish in a moment.
pub fn is_quick(request: &Request) -> bool {
    /// Even a random walk along one row of this many takes a fraction of a second.
    const FEW_PLACES: u64 = 3000;
    let mut slow_options = [COUNT.option, CHUNK, DIFFICULTY, LABYRINTH].iter().chain(&OUTLINES);
    let recipe = || request.fill(&Recipe::TABLE, Recipe::default(), &[]);
    !slow_options.any(|name| request.has(name))
        && recipe().is_ok_and(|recipe| recipe.places() <= FEW_PLACES)
}

/// The request's maze, or with a count the mazes of its batch.
pub fn mazes(request: &Request, context: &Context) -> Result<Vec<Maze>> {
    /// What a maze holds besides its bits: its recipe, its ends and the front end's wrapper.
    const BYTES_PER_MAZE: u64 = 700;
    let recipe = context.recipe(request)?;
    context.warn(recipe.warnings());
    if let Some(rehearsal) = context.rehearsal {
        return rehearsal.maze(&recipe).map(Vec::from_iter);
    }
    let mazes = match batch_size(request)? {
        None => vec![recipe.generate()?],
        Some(count) => {
            let places_per_byte = if recipe.has_picture() { 4 } else { 1 };
            let bytes = count.saturating_mul(BYTES_PER_MAZE + recipe.places() / places_per_byte);
            let advice = "ask for fewer, or write them to a file";
            context.ensure_memory(bytes, &format!("a list of {count} mazes"), advice)?;
            let make = |&index: &u64| {
                context.host.advance(1)?;
                recipe.clone().with_index(index).generate()
            };
            let made = mazesmith::map_in_parallel(&Vec::from_iter(0..count), make);
            made.into_iter().collect::<Result<_>>()?
        }
    };
    context.warn(mazes.first().map_or(&[][..], Maze::warnings));
    Ok(mazes)
}

struct Batch<'a> {
    context: &'a Context<'a>,
    recipe: Recipe,
    export: Export,
    window: Option<Window>,
    /// Whether mazes go straight to the writer, and are never held.
    streams: bool,
    count: u64,
    /// How many mazes are made at once.
    threads: usize,
}

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let count = batch_size(request)?.unwrap_or(1);
    let window = request.value(&WINDOW)?;
    let mut export = Export::plan(request, context)?;
    let format = export.format;
    let recipe = context.recipe_in(request, &export.style, format)?;
    if fitting::is_wanted(request) && !format.takes(BALL) {
        export.style = export.style.having_chosen_size();
    }
    format.check(&recipe, &export.style)?;
    if fitting::is_wanted(request) {
        fitting::check_room_for_rim(&recipe, &export.style, format)?;
    }
    if count == 0 {
        refuse!("{COUNT} must be at least 1");
    }
    if count > 1 && format.separator().is_none() && export.target.path().is_none() {
        refuse!("a {format} file holds one maze; give {OUTPUT}, and each gets a numbered file");
    }
    if export.has_scenarios() && (count > 1 || window.is_some()) {
        refuse!("scenarios are written for one whole maze; drop {COUNT} and {WINDOW}");
    }
    let streams =
        window.is_some() || (format.can_stream(&recipe, &export.style) && !export.has_scenarios());
    let mut batch = Batch { context, recipe, export, window, streams, count, threads: 1 };
    batch.threads = batch.threads_that_fit()?;
    batch.export.write_companion(batch.recipe.grid(), context)?;
    if let Some(rehearsal) = context.rehearsal {
        return batch.rehearse(rehearsal).map(|()| Verdict::Done);
    }
    context.warn(batch.recipe.warnings());
    context.report_seed(request, &batch.recipe);
    batch.write_all()?;
    Ok(Verdict::Done)
}

impl Batch<'_> {
    /// Refuses if even one maze would not fit in memory.
    fn threads_that_fit(&self) -> Result<usize> {
        let Self { context, recipe, .. } = self;
        let threads = context.host.threads();
        if self.streams {
            let row = if self.window.is_some() { 0 } else { recipe.stream_memory_needed() };
            let advice = message!("choose a narrower size, or use {CHUNK} and {WINDOW}");
            context.ensure_memory(row, &format!("a row of a {} maze", recipe.size()), advice)?;
            return Ok(threads);
        }
        let writing = self.export.format.memory_needed(recipe, &self.export.style);
        context.ensure_fits(recipe, writing)?;
        let others = self.count.min(threads as u64) - 1;
        let each = recipe.memory_needed().saturating_add(writing);
        let extra = writing.saturating_add(each.saturating_mul(others));
        Ok(if others == 0 || context.ensure_fits(recipe, extra).is_ok() { threads } else { 1 })
    }

    fn rehearse(&self, rehearsal: &Rehearsal) -> Result<()> {
        let Export { format, style, .. } = &self.export;
        if self.window.is_some() {
            let one_cell = self.recipe.window(Window::new(0, 0, 1))?;
            return format.write_picture(one_cell, style, &mut io::sink());
        }
        rehearsal.maze(&self.recipe)?.map_or(Ok(()), |maze| format.rehearse(&maze, style))
    }

    fn write_all(&self) -> Result<()> {
        let Self { context, export, .. } = self;
        let work = || match export.format.separator() {
            _ if self.count == 1 => self.write_alone(),
            Some(separator) if !export.is_in_folder => {
                context.write(&export.target, |out| self.write_together(separator, out))
            }
            _ => self.write_apart(&export.target),
        };
        match self.count {
            1 => work(),
            count => context.showing("mazes", count, work),
        }
    }

    fn maze(&self, index: u64) -> Result<Maze> {
        let maze = self.recipe.clone().with_index(index).generate()?;
        // The other mazes have the same options, so their warnings would be much the same.
        if index == self.recipe.index() {
            self.context.warn(maze.warnings());
            self.export.warn_of_losses(&maze, self.context);
        }
        Ok(maze)
    }

    fn write(&self, index: u64, out: &mut dyn Write) -> Result<()> {
        let Export { format, style, .. } = &self.export;
        if !self.streams {
            let maze = self.maze(index)?;
            self.export.write_scenarios(&maze, self.context)?;
            return format.write(&maze, style, out);
        }
        let recipe = self.recipe.clone().with_index(index);
        let picture = match self.window {
            Some(window) => recipe.window(window)?,
            None => recipe.stream()?,
        };
        if index == self.recipe.index() {
            self.context.warn(format.unused_options(style));
        }
        format.write_picture(picture, style, out)
    }

    fn write_alone(&self) -> Result<()> {
        self.context.write(&self.export.target, |out| self.write(self.recipe.index(), out))
    }

    fn write_together(&self, separator: &str, out: &mut dyn Write) -> Result<()> {
        let host = self.context.host;
        let before = |index: u64| if index > 0 { separator.as_bytes() } else { b"" };
        let append = |index: u64, out: &mut dyn Write| {
            out.write_all(before(index))?;
            self.write(index, out)
        };
        // Small mazes are also encoded on the threads. A large one's text would dwarf the maze.
        let group = CELLS_PER_TASK / self.recipe.places().max(LEAST_WORK);
        if group == 0 && self.streams {
            for index in 0..self.count {
                append(index, out)?;
                host.advance(1)?;
            }
            return Ok(());
        }
        if group == 0 {
            let take = |range: Range<u64>, maze| {
                host.advance(1)?;
                out.write_all(before(range.start))?;
                self.export.format.write(&maze, &self.export.style, out)
            };
            return in_order(self.count, 1, self.threads, |range| self.maze(range.start), take);
        }
        let write_bare = self.export.format.bare_writer(&self.export.style);
        let write_bare = write_bare.filter(|_| self.window.is_none());
        let encode = |range: Range<u64>| {
            let mut bytes = Vec::new();
            let mut recipe = self.recipe.clone();
            for index in range {
                recipe = recipe.with_index(index);
                // The first maze is made whole, and its checks and warnings stand for all.
                if let Some(write_bare) = write_bare.as_ref().filter(|_| index > 0)
                    && let Some(picture) = recipe.small_picture()
                {
                    bytes.extend_from_slice(separator.as_bytes());
                    write_bare(picture, &mut bytes)?;
                } else {
                    append(index, &mut bytes)?;
                }
            }
            Ok(bytes)
        };
        in_order(self.count, group, TASKS_PER_THREAD * self.threads, encode, |range, bytes| {
            host.advance(range.end - range.start)?;
            Ok(out.write_all(&bytes)?)
        })
    }

    /// `maze.png` becomes `maze-00.png`, `maze-01.png` and so on.
    fn write_apart(&self, target: &Target) -> Result<()> {
        let digits = (self.count - 1).to_string().len();
        let save = |range: Range<u64>| {
            let numbered = target.with_suffix(&format!("-{:0digits$}", range.start));
            self.context.write(&numbered, |out| self.write(range.start, out))
        };
        in_order(self.count, 1, self.threads, save, |_, ()| Ok(self.context.host.advance(1)?))
    }
}
