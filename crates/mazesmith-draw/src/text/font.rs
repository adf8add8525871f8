//! Font files, in the order in which they are tried.

use std::sync::Arc;

use mazesmith::Result;
use mazesmith::options::{Kind, MAKING, Opt, Section};

use super::shaping;

pub const FONT: Opt = Opt::new("font", Kind::File)
    .label(Section::Outline, "Font")
    .value("FILE")
    .help("A TrueType or OpenType font; later ones are fallbacks for missing characters")
    .default("Open Sans Bold, then the machine's fonts")
    .repeated()
    .jobs(MAKING);

/// One font of a file.
#[derive(Clone, PartialEq)]
pub enum Face {
    Bundled,
    File { bytes: Arc<[u8]>, index: u32 },
}

impl Face {
    /// The file, and the font's place in it if it is a collection.
    pub fn file(&self) -> (&[u8], u32) {
        match self {
            Self::Bundled => (include_bytes!("../../fonts/OpenSans-Bold.ttf"), 0),
            Self::File { bytes, index } => (bytes, *index),
        }
    }
}

/// A TrueType or OpenType font, with any [fallbacks](Self::with_fallback).
///
/// The default is Open Sans Bold, which has Latin, Greek and Cyrillic. It is also every font's last
/// fallback. The machine's own fonts are never looked at, so the same files give the same maze.
#[derive(Clone, PartialEq)]
pub struct Font(Vec<Face>);

impl Default for Font {
    fn default() -> Self {
        Self(vec![Face::Bundled])
    }
}

impl std::fmt::Debug for Font {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Font({} files)", self.0.len())
    }
}

#[warn(clippy::missing_errors_doc)]
impl Font {
    /// Opens a font file, or the first font of a collection.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if it is not a font that can be used.
    /// - `ErrorKind::Unsupported` if the feature `fonts` is off.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self> {
        let face = Face::File { bytes: bytes.into(), index: 0 };
        shaping::open(&face)?;
        Ok(Self(vec![face]))
    }

    /// Uses `fallback` for the characters that this font lacks.
    #[must_use]
    pub fn with_fallback(mut self, fallback: Self) -> Self {
        self.0.extend(fallback.0);
        self
    }

    /// Adds a face that comes even after the bundled one.
    pub(crate) fn add_last(&mut self, face: Face) {
        self.0 = self.faces().cloned().chain([face]).collect();
    }

    #[doc(hidden)]
    pub fn faces(&self) -> impl Iterator<Item = &Face> {
        let last = (!self.0.contains(&Face::Bundled)).then_some(&Face::Bundled);
        self.0.iter().chain(last)
    }
}
