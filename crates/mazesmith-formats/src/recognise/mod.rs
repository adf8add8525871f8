//! Text and pictures whose kind and convention have to be worked out.

pub(crate) mod binary;
pub(crate) mod detect;
pub(crate) mod drawing;
pub(crate) mod drawn;
mod hue;
mod kept;
#[cfg(feature = "images")]
pub(crate) mod picture;
pub(crate) mod pictured;
pub(crate) mod reading;
pub(crate) mod source;
mod stamped;
pub(crate) mod text;
mod thin;
mod tiles;

#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "reading an image", mod picture {
        fn read(bytes, source, hints) -> crate::recognise::reading::Reading;
        fn reopen(bytes, stored, hints) -> crate::recognise::reading::Reading;
    }
}
