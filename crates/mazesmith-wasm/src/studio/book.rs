//! A book for the page of that name.

use mazesmith_jobs::Job;
use mazesmith_jobs::proof::Proof;
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::download::Download;
use crate::host::Page;
use crate::options::Options;
use crate::problem::{JsonMessage, encode_all};
use crate::{Result, to_json};

/// A file's bytes as text.
#[wasm_bindgen]
pub fn decode_text(bytes: &[u8]) -> Result<String> {
    Ok(mazesmith_input::decode::text(bytes)?)
}

/// A class list without any column but the names.
#[wasm_bindgen]
pub fn names_only(list: &str, column: Option<String>) -> Result<String> {
    Ok(mazesmith_jobs::proof::names_only(list.as_bytes(), column.as_deref())?)
}

/// A book whose puzzles have been made.
#[wasm_bindgen]
pub struct Book {
    proof: Proof,
    notes: Vec<JsonMessage>,
}

#[wasm_bindgen]
impl Book {
    /// Any plan or class list is a file that is held.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Vec<String>) -> Result<Self> {
        let request = Options::from(options).request(Job::BOOK.options)?;
        let page = Page::default();
        let proof = page.run(&request, Proof::new)?;
        Ok(Self { proof, notes: page.messages() })
    }

    /// The puzzles on each page, its look, and what the user should know. It refuses as printing
    /// would.
    pub fn facts(&self) -> Result<String> {
        let notes = [self.notes.clone(), encode_all(&self.proof.dry_run()?)].concat();
        let pages: Vec<Vec<_>> = self.proof.pages().into_iter().map(Iterator::collect).collect();
        let (theme, ink) = (self.proof.theme()?.unwrap_or_default(), self.proof.ink().to_string());
        Ok(json!({"pages": pages, "notes": notes, "theme": theme, "ink": ink}).to_string())
    }

    /// A page as SVG.
    pub fn page(&self, place: usize) -> Result<String> {
        Ok(self.proof.page(place)?)
    }

    /// The cover as SVG, and what the user should know of it.
    pub fn cover(&self) -> Result<String> {
        let (svg, warning) = self.proof.cover()?;
        Ok(json!({"svg": svg, "notes": encode_all(warning.as_slice())}).to_string())
    }

    /// The names of its pupils, if it is for a class.
    pub fn names(&self) -> String {
        self.proof.names()
    }

    /// The options of its pages, and those that chose its puzzles.
    pub fn settings(&self) -> Result<String> {
        Ok(to_json(&self.proof.settings()?))
    }

    /// Its plan, without the options that the form holds.
    pub fn plan(&self, omitted: Vec<String>) -> Result<String> {
        Ok(self.proof.plan(&Vec::from_iter(omitted.iter().map(String::as_str)))?)
    }

    /// Gives a puzzle another maze.
    pub fn replace(&mut self, number: usize, seed: u32) -> Result<()> {
        Ok(self.proof.replace(number, seed.into())?)
    }

    /// Moves a puzzle.
    pub fn shift(&mut self, from: usize, to: usize) -> Result<()> {
        Ok(self.proof.shift(from, to)?)
    }

    /// One of its files.
    pub fn write(&self, part: &str, name: String) -> Result<Download> {
        let (bytes, warnings) = self.proof.write(part.parse()?)?;
        Ok(Download { files: vec![(name, bytes)], warnings: encode_all(&warnings) })
    }
}
