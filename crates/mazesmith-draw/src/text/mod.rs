//! Fonts, and text as the outlines of its glyphs.

pub mod font;
#[cfg(feature = "fonts")]
pub mod glyphs;
#[cfg(feature = "fonts")]
pub mod installed;
#[cfg(feature = "fonts")]
pub(crate) mod runs;
#[cfg(feature = "fonts")]
pub mod shaping;

/// From the baseline up to the middle of a capital in the built-in font, in ems.
pub const HALF_CAPITAL: f64 = 0.357;

#[cfg(not(feature = "fonts"))]
mazesmith_input::stand_in! {
    "fonts", "reading a font", mod shaping {
        fn open(face) -> ();
    }
}
#[cfg(not(feature = "fonts"))]
mazesmith_input::stand_in! {
    "fonts", "text in a font", mod installed {
        fn complete(font, text) -> Vec<String>;
    }
}
