//! What every other folder needs: errors, features, and bytes as text or pixels.

pub(crate) mod decode;
pub(crate) mod error;
pub(crate) mod feature;
pub(crate) mod mentions;
#[cfg(feature = "images")]
mod palette_tiff;
#[cfg(feature = "images")]
pub(crate) mod pixels;
pub(crate) mod raster;
pub(crate) mod signature;
#[cfg(feature = "images")]
mod vector;

#[cfg(not(feature = "images"))]
pub(crate) mod pixels {
    /// Without the feature there is never an image.
    #[derive(Debug, Clone)]
    pub(crate) enum Pixels {}

    pub(crate) fn greys(_: &[u8]) -> super::error::Result<(usize, Vec<u8>)> {
        Err(super::feature::Feature::IMAGES.missing("reading a picture"))
    }
}
