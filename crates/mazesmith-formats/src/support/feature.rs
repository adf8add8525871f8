//! The crate's Cargo features, and the refusal of what is compiled out.

use std::fmt::Display;

use super::error::{Error, Result};

#[derive(Debug, Clone, Copy)]
pub(crate) struct Feature {
    name: &'static str,
    is_on: bool,
}

impl Feature {
    pub const DATASETS: Self = Self { name: "datasets", is_on: cfg!(feature = "datasets") };
    #[allow(dead_code, reason = "only stand-ins name it")]
    pub const FONTS: Self = Self { name: "fonts", is_on: cfg!(feature = "fonts") };
    pub const IMAGES: Self = Self { name: "images", is_on: cfg!(feature = "images") };
    pub const OBJECTS: Self = Self { name: "objects", is_on: cfg!(feature = "objects") };
    pub const PDF: Self = Self { name: "pdf", is_on: cfg!(feature = "pdf") };
    pub const TILED: Self = Self { name: "tiled", is_on: cfg!(feature = "tiled") };

    /// The error for `what` in a build that lacks this feature.
    pub fn missing(self, what: impl Display) -> Error {
        let name = self.name;
        Error::invalid(format!(
            "{what} is left out of this build; turn on the '{name}' feature of mazesmith-formats"
        ))
    }

    pub fn require(self, what: impl Display) -> Result<()> {
        if self.is_on { Ok(()) } else { Err(self.missing(what)) }
    }
}

/// Stands in for a module that is compiled out, with functions of the same names that refuse. Its
/// callers then need no `cfg` of their own.
#[allow(unused_macros, reason = "a build with every feature has no stand-ins")]
macro_rules! stand_in {
    ($feature:ident, $what:literal, mod $module:ident {
        $(fn $function:ident($($argument:ident),*) -> $value:ty;)+
    }) => {
        pub(crate) mod $module {
            $(
                #[allow(non_camel_case_types, reason = "each type is named for its argument")]
                pub(crate) fn $function<$($argument),*>(
                    $(_: $argument),*
                ) -> $crate::support::error::Result<$value> {
                    Err($crate::support::feature::Feature::$feature.missing($what))
                }
            )+
        }
    };
}
#[allow(unused_imports, reason = "a build with every feature has no stand-ins")]
pub(crate) use stand_in;
