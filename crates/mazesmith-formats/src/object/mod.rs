//! A maze as a thing to print in 3D or to cut, built on its walls as closed polygons.

mod checks;
mod cylinder;
mod marks;
pub(crate) mod mesh;
mod plan;
mod region;
pub(crate) mod sheet;
pub(crate) mod solid;

pub(crate) use self::sheet::loose_pieces;
