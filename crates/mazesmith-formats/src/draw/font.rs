//! A font file: the bundled one, or the user's.

use std::borrow::Cow;

use super::glyphs;
use crate::support::error::Result;

/// A TrueType or OpenType font. The default is Open Sans Bold, which has Latin, Greek and Cyrillic.
#[derive(Clone)]
pub struct Font(pub(crate) Cow<'static, [u8]>);

impl Default for Font {
    fn default() -> Self {
        Self(Cow::Borrowed(include_bytes!("../../fonts/OpenSans-Bold.ttf")))
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({} bytes)", self.0.len())
    }
}

impl Font {
    /// Opens a font file, or the first font of a collection.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let font = Self(Cow::Owned(bytes));
        glyphs::face(&font)?;
        Ok(font)
    }
}
