//! From a maze to something that a writer can put down: rows of tiles, or a scene of shapes.

#[cfg(feature = "images")]
pub(crate) mod bands;
pub(crate) mod bitmap;
mod chain;
pub(crate) mod color;
mod digits;
pub(crate) mod font;
pub(crate) mod frames;
#[cfg(feature = "fonts")]
pub(crate) mod glyphs;
mod heat;
pub(crate) mod icons;
#[cfg(feature = "fonts")]
pub(crate) mod installed;
pub(crate) mod length;
#[cfg(feature = "fonts")]
pub(crate) mod letters;
pub(crate) mod lines;
mod marks;
pub(crate) mod maze_scene;
pub(crate) mod measures;
mod options;
pub(crate) mod paper;
pub(crate) mod path;
pub(crate) mod placement;
mod plotted;
pub(crate) mod portrait;
#[cfg(feature = "images")]
pub(crate) mod raster;
#[cfg(feature = "fonts")]
mod runs;
pub(crate) mod scene;
#[cfg(feature = "fonts")]
pub(crate) mod shaping;
pub(crate) mod sizer;
pub(crate) mod style;
mod styled;
pub(crate) mod tile_rows;
pub(crate) mod wall_style;
pub(crate) mod walls;

#[cfg(not(feature = "fonts"))]
crate::support::feature::stand_in! {
    FONTS, "reading a font", mod shaping {
        fn open(face) -> ();
    }
}
#[cfg(not(feature = "fonts"))]
crate::support::feature::stand_in! {
    FONTS, "text in a font", mod installed {
        fn complete(font, text) -> Vec<String>;
    }
}
#[cfg(not(feature = "fonts"))]
crate::support::feature::stand_in! {
    FONTS, "letters along a route", mod letters {
        fn draw(canvas, text, has_route) -> ();
    }
}
