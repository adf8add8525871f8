//! Text and pictures whose kind and convention have to be worked out.

mod alphabet;
pub(crate) mod detect;
pub(crate) mod drawing;
pub(crate) mod matrix;
#[cfg(feature = "images")]
pub(crate) mod picture;
pub(crate) mod posts;
mod raster;
pub(crate) mod reading;
pub(crate) mod source;
pub(crate) mod tile_text;

#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "reading an image", mod picture {
        fn read(bytes, source, hints) -> crate::recognise::reading::Reading;
    }
}
