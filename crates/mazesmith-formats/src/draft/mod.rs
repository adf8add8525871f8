//! What every reader shares: a file's lines, a map of tiles, and a draft whose ends are yet to be
//! settled.

pub(crate) mod account;
pub(crate) mod ends;
pub(crate) mod hints;
pub(crate) mod lines;
pub(crate) mod sheet;
pub(crate) mod tile_map;
