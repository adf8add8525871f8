//! A picture on its way to the page.

use mazesmith_formats::view::{Image, View};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Result;

/// Facts as JSON, and the picture's bytes unless it is SVG.
#[wasm_bindgen]
pub struct Shown {
    facts: Value,
    bytes: Vec<u8>,
}

impl Shown {
    #[cfg(feature = "files")]
    pub fn new(facts: Value, bytes: Vec<u8>) -> Self {
        Self { facts, bytes }
    }

    /// Adds the `width`, the `height` and any `svg` to the facts.
    pub fn of(view: &View, route: Option<&[usize]>, mut facts: Value) -> Result<Self> {
        let (width, height) = view.size();
        facts["width"] = json!(width);
        facts["height"] = json!(height);
        let mut bytes = Vec::new();
        match view.image(route)? {
            Image::Svg(svg) => facts["svg"] = svg.into(),
            Image::Pixels(pixels) => bytes = pixels,
            _ => return Err("this picture cannot be shown".into()),
        }
        Ok(Self { facts, bytes })
    }
}

#[wasm_bindgen]
impl Shown {
    /// The facts.
    pub fn facts(&self) -> String {
        self.facts.to_string()
    }

    /// The bytes. This frees the rest.
    pub fn into_bytes(self) -> Vec<u8> {
        self.bytes
    }
}
