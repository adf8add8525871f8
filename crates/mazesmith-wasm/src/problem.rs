//! Errors and other messages on their way to JavaScript.

use mazesmith::options::Part;
use mazesmith::{Error, Message};
use serde::Serialize;
use wasm_bindgen::JsValue;

/// A stretch of a message, as `Message` in `web/package/src/errors.ts` has it.
#[derive(Clone, Serialize)]
#[serde(untagged)]
pub enum JsonPart {
    Words(String),
    Option { option: &'static str, value: Option<String> },
}

pub type JsonMessage = Vec<JsonPart>;

pub fn encode(message: &Message) -> JsonMessage {
    let part = |part: &Part| match part {
        Part::Words(words) => JsonPart::Words(words.clone()),
        Part::Option(named) => JsonPart::Option { option: named.name, value: named.value.clone() },
    };
    message.parts().iter().map(part).collect()
}

pub fn encode_all(messages: &[Message]) -> Vec<JsonMessage> {
    messages.iter().map(encode).collect()
}

#[derive(Serialize)]
struct Refusal {
    kind: &'static str,
    options: Vec<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    subjects: Vec<String>,
    parts: JsonMessage,
}

/// An error, which is thrown as the JSON of a [`Refusal`].
pub struct Problem(pub Error);

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<String> for Problem {
    fn from(words: String) -> Self {
        Self(Error::invalid(words))
    }
}

impl From<&str> for Problem {
    fn from(words: &str) -> Self {
        Self(Error::invalid(words))
    }
}

impl From<Problem> for JsValue {
    fn from(Problem(error): Problem) -> Self {
        let (kind, options) = (error.kind().name(), error.options().collect());
        let subjects = error.subjects().to_vec();
        crate::to_json(&Refusal { kind, options, subjects, parts: encode(&error.message()) }).into()
    }
}
