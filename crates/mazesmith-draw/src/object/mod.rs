//! A maze as an object to 3D-print or cut, or as a level for a game. It is built from the walls as
//! closed polygons.

mod checks;
mod cylinder;
mod floor_plan;
pub mod level;
mod marks;
pub mod mesh;
mod region;
pub mod solid;
mod strips;
pub mod toolpaths;

pub use self::level::{check_level, level_cautions};
pub use self::solid::check_solid;
pub use self::toolpaths::{check_toolpaths, loose_pieces};
