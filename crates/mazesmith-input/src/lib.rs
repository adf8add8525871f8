//! Turns a user's bytes into text or pixels, within stated limits.
//!
//! # Features
//!
//! None is on by default.
//!
//! | feature | adds |
//! |---|---|
//! | `images` | Pixels from image files and SVG |

pub mod decode;
pub mod feature;
#[cfg(feature = "images")]
mod palette_tiff;
#[cfg(feature = "images")]
pub mod pixels;
pub mod questions;
pub mod signature;
pub mod table;
#[cfg(feature = "images")]
mod vector;
pub mod words;

#[cfg(not(feature = "images"))]
pub mod pixels {
    /// Without the feature there is never an image.
    #[derive(Debug, Clone)]
    pub enum Pixels {}

    pub fn small_copy(_: &[u8]) -> mazesmith::Result<(usize, Vec<[u8; 3]>)> {
        Err(crate::feature::missing("images", "reading a picture"))
    }
}
