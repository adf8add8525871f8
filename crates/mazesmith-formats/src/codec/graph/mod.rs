//! `graph`: NetworkX's node-link JSON, one maze a line.

mod model;
mod read;
mod shape;
mod write;

pub(crate) use self::read::read;
pub(crate) use self::write::write;
