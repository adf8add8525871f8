//! The formats whose layout is fixed: a file or a folder for each, with its reader and its writer.

pub(crate) mod box_lines;
pub(crate) mod csv;
#[cfg(feature = "objects")]
pub(crate) mod dxf;
#[cfg(feature = "images")]
pub(crate) mod gif;
pub(crate) mod graph;
pub(crate) mod json;
pub(crate) mod movingai;
#[cfg(feature = "datasets")]
pub(crate) mod npy;
pub(crate) mod pbm;
#[cfg(feature = "pdf")]
pub(crate) mod pdf;
#[cfg(all(feature = "pdf", feature = "images"))]
mod pdf_image;
#[cfg(feature = "pdf")]
pub(crate) mod pdf_page;
#[cfg(feature = "pdf")]
mod pdf_text;
#[cfg(feature = "images")]
pub(crate) mod png;
pub(crate) mod scenarios;
pub(crate) mod searchformer;
pub(crate) mod stamp;
#[cfg(feature = "objects")]
pub(crate) mod stl;
pub(crate) mod svg;
#[cfg(feature = "pdf")]
pub(crate) mod svg_page;
#[cfg(feature = "objects")]
pub(crate) mod svg_sheet;
pub(crate) mod text;
#[cfg(feature = "objects")]
pub(crate) mod three_mf;
mod tile_bytes;
#[cfg(feature = "tiled")]
pub(crate) mod tiled;
pub(crate) mod tokens;
pub(crate) mod wall_list;

#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "gif", mod gif {
        fn write(replays, style, speed, out) -> Vec<String>;
    }
}
#[cfg(not(feature = "datasets"))]
crate::support::feature::stand_in! {
    DATASETS, "npy", mod npy {
        fn read(bytes, hints, read_matrix) -> crate::draft::ends::Draft;
        fn write(rows, out) -> ();
    }
}
#[cfg(not(feature = "pdf"))]
crate::support::feature::stand_in! {
    PDF, "pdf", mod pdf_page {
        fn write(maze, route, style, out) -> ();
    }
}
#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "png", mod png {
        fn square_image(scene, side) -> Vec<u8>;
        fn write_scene(scene, stamp, out) -> ();
        fn write_tiles(rows, style, out) -> ();
    }
}
#[cfg(not(feature = "tiled"))]
crate::support::feature::stand_in! {
    TILED, "a Tiled map", mod tiled {
        fn read(text, hints, load) -> crate::draft::ends::Draft;
        fn tileset(style) -> (String, Vec<u8>);
        fn write_tmj(maze, style, out) -> ();
        fn write_tmx(maze, style, out) -> ();
    }
}
#[cfg(not(feature = "objects"))]
crate::support::feature::stand_in! {
    OBJECTS, "dxf", mod dxf {
        fn write(maze, style, out) -> ();
    }
}
#[cfg(not(feature = "objects"))]
crate::support::feature::stand_in! {
    OBJECTS, "stl", mod stl {
        fn write(maze, style, out) -> ();
    }
}
#[cfg(not(feature = "objects"))]
crate::support::feature::stand_in! {
    OBJECTS, "an outline to cut", mod svg_sheet {
        fn write(maze, style, out) -> ();
    }
}
#[cfg(not(feature = "objects"))]
crate::support::feature::stand_in! {
    OBJECTS, "3mf", mod three_mf {
        fn write(maze, style, out) -> ();
    }
}
