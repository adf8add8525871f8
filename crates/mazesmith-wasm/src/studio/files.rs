//! Outlines from pictures and words, and files to download.

use mazesmith::Mask;
use mazesmith_formats::jobs::{Host, Job, Level, Mention, OptionSet, Section, Value};
use wasm_bindgen::prelude::*;

use crate::host::Page;
use crate::options::{OF_OUTLINE, Options};
use crate::{Result, form};

/// Many servers refuse an address of over 8 KB, and the other options need room too.
const LONGEST_MASK: usize = 6000;
/// Halving a mask with a side this short would spoil its shape.
const COARSEST_SIDE: usize = 100;

/// A file that the visitor chose.
pub fn held(bytes: Vec<u8>) -> Value {
    Value::Bytes { name: None, bytes }
}

/// A fine mask is made coarser until a link can hold it.
fn short_enough(mut mask: Mask) -> Result<Mask> {
    while mask.to_string().len() > LONGEST_MASK && mask.width().min(mask.height()) > COARSEST_SIDE {
        let (width, height) = (mask.width() / 2, mask.height() / 2);
        mask = Mask::from_fn(width, height, |x, y| mask.contains(2 * x, 2 * y))?;
    }
    Ok(mask)
}

/// The options that give a maze this outline as its `role`, `mask` or `reveal`. `file` is a picture
/// or a text mask, or the font of `words` if there are any.
#[wasm_bindgen]
pub fn outline(
    options: &str,
    role: &str,
    file: Vec<u8>,
    words: &str,
    invert: bool,
) -> Result<String> {
    let mut given = match words {
        "" => vec![(role, held(file))],
        _ => vec![("mask-text", Value::Text(words.into())), ("font", held(file))],
    };
    given.push(("invert-mask", Value::Text(invert.to_string())));
    let options = Options::parse(options)?.without(&OF_OUTLINE);
    let request = options.request(OptionSet::DRAWN_MAZE, given)?;
    let recipe = Page::default().run(|context| context.recipe(&request))?;
    let mut added = Vec::new();
    for (name, value) in recipe.options() {
        if name == role {
            added.push((name, short_enough(value.parse()?)?.to_string()));
        } else if ["size", "areas"].contains(&name) {
            added.push((name, value));
        }
    }
    Ok(serde_json::to_string(&added)?)
}

/// What a job wrote, and what it warned of.
#[wasm_bindgen]
pub struct Download {
    files: Vec<(String, Vec<u8>)>,
    warnings: Vec<String>,
}

impl Download {
    /// Runs a job on `options`, which are the `form`'s without those that the job would refuse.
    fn of(
        job: Job,
        form: &Options,
        options: &Options,
        name: &str,
        mut more: Vec<(&str, Value)>,
    ) -> Result<Self> {
        more.push(("output", Value::Text(name.into())));
        let page = Page::default();
        for (option, _) in form.0.iter().filter(|(option, _)| !options.has(option)) {
            let warning = format!("{} has no effect on {name}", Mention::of(option));
            page.tell(Level::Warning, &warning.into());
        }
        job.run(&options.request(job.options, more)?, &page)?;
        Ok(Self { files: page.take_files(), warnings: page.messages() })
    }
}

#[wasm_bindgen]
impl Download {
    /// The files' names.
    pub fn names(&self) -> Vec<String> {
        self.files.iter().map(|(name, _)| name.clone()).collect()
    }

    /// Hands over the bytes of one of the files.
    pub fn take(&mut self, number: usize) -> Vec<u8> {
        std::mem::take(&mut self.files[number].1)
    }

    /// The warnings.
    pub fn warnings(&self) -> Vec<String> {
        self.warnings.clone()
    }
}

/// The maze as a file called `maze`, with any that goes beside it.
#[wasm_bindgen]
pub fn write(options: &str, extension: &str) -> Result<Download> {
    // One form serves every download, so these must not stop one that would refuse them.
    let refused: &[&str] = match extension {
        "tmx" => &["heatmap", "solution"],
        "json" => &["heatmap", "corridor-width"],
        _ => &["corridor-width"],
    };
    let form = Options::parse(options)?;
    let name = format!("maze.{extension}");
    Download::of(Job::GENERATE, &form, &form.without(refused), &name, Vec::new())
}

/// A book's own options.
#[wasm_bindgen]
pub fn book_table() -> String {
    let options = Job::BOOK.options.list().into_iter();
    let own = options.filter(|option| option.section == Section::Book);
    own.map(form::describe).collect::<serde_json::Value>().to_string()
}

/// A book of mazes like this one, at the book's own sizes and levels. `font` may be empty.
#[wasm_bindgen]
pub fn book(options: &str, settings: &str, font: Vec<u8>) -> Result<Download> {
    let taken = Job::BOOK.options.list();
    let form = Options::parse(options)?.without(&["size", "tiles", "difficulty"]);
    let mut options = form.clone();
    options.0.retain(|(name, _)| taken.iter().any(|option| option.name == name));
    options.0.extend(Options::parse(settings)?.0);
    let font = (!font.is_empty()).then(|| ("font", held(font)));
    Download::of(Job::BOOK, &form, &options, "maze-book.pdf", Vec::from_iter(font))
}
