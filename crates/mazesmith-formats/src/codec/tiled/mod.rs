//! `tmx` and `tmj`: Tiled maps, in XML and in JSON.

mod read;
mod write;

pub(crate) use self::read::{read_tmj, read_tmx};
pub(crate) use self::write::{tileset, write_tmj, write_tmx};
