//! Mazes to and from files: the table of formats, and the choice of a writer or a reader.

pub(crate) mod animation;
pub(crate) mod format;
mod losses;
pub(crate) mod maze_file;
mod objects;
#[cfg(feature = "images")]
mod overlay;
pub(crate) mod reader;
pub(crate) mod unused;
pub mod view;
mod write;

#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "png", mod overlay {
        fn write(image, maze, drawing, route, color, out) -> ();
    }
}
