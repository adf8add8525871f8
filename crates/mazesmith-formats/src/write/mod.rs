//! The writers, one format to a file.

pub(crate) mod box_lines;
pub(crate) mod graph;
pub(crate) mod json;
pub(crate) mod matrix;
pub(crate) mod micromouse;
pub(crate) mod pbm;
pub(crate) mod pdf;
pub(crate) mod png;
mod png_data;
pub(crate) mod svg;
pub(crate) mod text;
pub(crate) mod tiled;
