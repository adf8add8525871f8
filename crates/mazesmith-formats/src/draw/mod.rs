//! From a maze to something that a writer can put down: rows of tiles, or a scene of shapes.

mod chain;
pub(crate) mod color;
mod digits;
pub(crate) mod font;
pub(crate) mod frames;
#[cfg(any(feature = "images", feature = "pdf"))]
pub(crate) mod glyphs;
mod heat;
pub(crate) mod lines;
mod marks;
pub(crate) mod maze_scene;
mod options;
pub(crate) mod paper;
pub(crate) mod path;
pub(crate) mod placement;
#[cfg(feature = "images")]
pub(crate) mod raster;
pub(crate) mod scene;
pub(crate) mod style;
mod styled;
pub(crate) mod tile_rows;
pub(crate) mod wall_style;
mod walls;

#[cfg(not(any(feature = "images", feature = "pdf")))]
crate::support::feature::stand_in! {
    IMAGES, "reading a font", mod glyphs {
        fn face(font) -> ();
    }
}
