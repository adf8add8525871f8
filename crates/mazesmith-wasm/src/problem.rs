//! Errors on their way to JavaScript.

use std::fmt::Display;

use wasm_bindgen::JsValue;

/// Any error.
pub struct Problem(pub String);

impl<E: Display> From<E> for Problem {
    fn from(error: E) -> Self {
        Self(error.to_string())
    }
}

impl From<Problem> for JsValue {
    fn from(problem: Problem) -> Self {
        problem.0.into()
    }
}
