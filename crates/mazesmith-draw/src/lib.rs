//! Turns a maze into what a file format needs: rows of tiles, a scene of shapes, or a solid.
//!
//! Each folder builds only on those before it: `scene`, `text`, `icons`, `walls`, `style`, `size`,
//! `paint`, `tiles`, `canvas`, `battle_map`, `outline`, `object`.
//!
//! # Features
//!
//! None is on by default.
//!
//! | feature | adds |
//! |---|---|
//! | `fonts` | Shaped text |
//! | `images` | Painting, and outlines and icons from pictures. It turns on `fonts` |
//! | `objects` | Solids and cuts |

// Some of the shared code serves only a part that is compiled out.
#![cfg_attr(not(all(feature = "images", feature = "objects")), allow(dead_code, unused_imports))]

#[cfg(feature = "images")]
pub mod battle_map;
pub mod canvas;
pub mod icons;
#[cfg(feature = "objects")]
pub mod object;
pub mod outline;
#[cfg(feature = "images")]
pub mod paint;
pub mod scene;
pub mod size;
pub mod style;
pub mod text;
pub mod tiles;
pub mod walls;

#[cfg(not(feature = "objects"))]
mazesmith_input::stand_in! {
    "objects", "an object", mod object {
        fn check_level(maze, style) -> ();
        fn check_solid(maze, style) -> ();
        fn check_toolpaths(maze, style) -> ();
        fn level_cautions(maze, style) -> Vec<mazesmith::Message>;
        fn loose_pieces(maze, style) -> usize;
    }
}
