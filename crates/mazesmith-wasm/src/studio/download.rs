//! Files to save.

use mazesmith::message;
use mazesmith_codecs::options::FORMAT;
use mazesmith_formats::Format;
use mazesmith_jobs::options::OUTPUT;
use mazesmith_jobs::{Host, Job, Level};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::host::Page;
use crate::options::Options;
use crate::problem::JsonMessage;

/// What a job wrote, and what it warned of.
#[wasm_bindgen]
pub struct Download {
    pub(crate) files: Vec<(String, Vec<u8>)>,
    pub(crate) warnings: Vec<JsonMessage>,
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
    pub fn warnings(&self) -> String {
        crate::to_json(&self.warnings)
    }
}

/// The maze as a file called `stem`, with any that goes beside it.
#[wasm_bindgen]
pub fn write(options: Vec<String>, format: &str, stem: &str) -> Result<Download> {
    let format: Format = format.parse()?;
    let page = Page::default();
    // One form serves every format, so an option that one would refuse is only warned of.
    let form = Options::from(options);
    let options = form.for_format(format);
    for option in form.left_out_of(&options) {
        page.tell(Level::Warning, &message!("{option} has no effect on {format}"));
    }
    let name = format!("{stem}.{}", format.extension());
    let options = options.with(FORMAT.name, format).with(OUTPUT.name, name);
    Job::GENERATE.run(&options.request(Job::GENERATE.options)?, &page)?;
    Ok(Download { files: page.take_files(), warnings: page.messages() })
}
