//! The words that a book prints, in each language.

pub mod labels;
pub mod story;
