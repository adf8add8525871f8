//! `book`: graded puzzles as a PDF.

use std::path::Path;

use mazesmith::options::{Mention, Opt};

use super::files::Target;
use super::options::{self, INVERT_MASK, MASK_TEXT, OUTPUT, OptionSet, THREADS};
use super::recipe::{GivenOutline, OUTLINES};
use super::{Context, Job, Request, Value, Verdict};
use crate::{Book, Error, Format, Result};

pub(super) const JOB: Job = Job {
    name: "book",
    summary: "Print a book of graded puzzles, with answers",
    options: OptionSet {
        subject: "book",
        parts: || {
            let in_turn = |option: Opt| {
                let is_repeated = option.name == "grid" || OUTLINES.contains(&option.name);
                Opt { is_repeated: is_repeated || option.is_repeated, ..option }
            };
            let maze = options::maze(&["index", "labyrinth"]).into_iter().map(in_turn).collect();
            vec![Book::TABLE.options().collect(), maze, vec![THREADS.option, OUTPUT]]
        },
    },
    operand: None,
    work: run,
};

/// The flags that name an outline in the command under its puzzle.
fn flags(given: &GivenOutline, is_inverted: bool) -> Result<String> {
    let file_name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
    let value = match given.value {
        Value::Text(words) if given.option == MASK_TEXT.name => words.clone(),
        Value::Text(path) => file_name(path.as_ref()),
        Value::Path(path) => file_name(path),
        Value::Bytes { name: Some(name), .. } => name.clone(),
        Value::StandardInput => "-".into(),
        Value::Bytes { name: None, .. } | Value::Mask(_) => "PICTURE".into(),
    };
    let value = shlex::try_quote(&value).map_err(Error::invalid)?;
    let inverting = if is_inverted { " --invert-mask" } else { "" };
    Ok(format!("--{} {value}{inverting}", given.option))
}

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let target = Target::of(request)?;
    if target.extension().is_some_and(|extension| extension != "pdf") {
        context.object("a book is a PDF; name the file .pdf")?;
    }
    context.format(&target, Some(Format::Pdf))?;
    let recipe = context.plain_recipe(request, &["grid", "difficulty"])?;
    let grids = request.texts("grid").map(str::parse).collect::<Result<_, _>>()?;
    let mut book = Book::new(recipe.clone()).with_grids(grids);
    if let Some(level) = request.texts("difficulty").next() {
        book.set("difficulty", level)?;
    }
    book = request.fill(&Book::TABLE, book, &[])?;
    let font = context.font(request, book.texts().chain(request.texts(MASK_TEXT.name)))?;
    book = book.with_font(font);
    if request.has("difficulty") && request.has("levels") {
        let [difficulty, levels] = ["difficulty", "levels"].map(Mention::of);
        context.object(format_args!("{difficulty} cannot be used with {levels}; keep one"))?;
    }
    for given in context.outlines(request)? {
        let flags = flags(&given, request.value(&INVERT_MASK)?)?;
        match given.is_revealed() {
            true => book.add_reveal(given.outline, &flags),
            false => book.add_mask(given.outline, &flags),
        }
    }

    let mut warnings = Vec::new();
    context.showing("puzzles", book.count() as u64, || {
        context.write(&target, |out| {
            warnings = book.write(out, &mut |done| context.host.advance(done as u64))?;
            Ok(())
        })
    })?;
    context.warn(warnings);
    context.report_seed(request, &recipe);
    Ok(Verdict::Done)
}
