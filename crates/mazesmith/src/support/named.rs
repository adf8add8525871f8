//! Choices that users pick by name. One table per choice feeds parsing, help and bindings.

use crate::refuse;
use crate::support::error::Result;

/// A name is suggested above this Jaro similarity, the usual threshold for a typing mistake.
const LEAST_LIKENESS: f64 = 0.7;

fn normalised(text: &str) -> String {
    text.trim().to_lowercase().replace(['_', ' '], "-").replace(['\'', '’'], "")
}

/// A closed set of choices, each with the name that every front end uses for it.
pub trait Named: Copy + 'static {
    /// What one of these is called in a message.
    const KIND: &'static str;
    /// Every choice, in the order that help lists them.
    const ALL: &'static [Self];

    /// The name that users type.
    fn name(self) -> &'static str;

    /// A one-line description.
    fn summary(self) -> &'static str;

    /// Other common names for this choice. They are accepted as input, and never written.
    fn aliases(self) -> &'static [&'static str] {
        &[]
    }

    /// Finds a choice by its name or an alias. Letter case and apostrophes do not matter, and a
    /// space or an underscore counts as a hyphen. For a misspelling, suggests the nearest name.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if no choice has that name.
    fn from_name(text: &str) -> Result<Self> {
        let wanted = normalised(text);
        let names = Self::ALL.iter().map(|&choice| (choice.name(), choice));
        let aliases = (Self::ALL.iter())
            .flat_map(|&choice| choice.aliases().iter().map(move |&alias| (alias, choice)));
        let spellings = names.chain(aliases);
        let mut candidates = spellings.clone();
        if let Some((_, choice)) = candidates.find(|(name, _)| name.replace('_', "-") == wanted) {
            return Ok(choice);
        }
        let hint = spellings
            .map(|(spelling, choice)| (strsim::jaro(spelling, &wanted), choice.name()))
            .filter(|&(likeness, _)| likeness > LEAST_LIKENESS)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map_or(String::new(), |(_, name)| format!(" (did you mean '{name}'?)"));
        refuse!("unknown {} '{text}'{hint}; choose from {}", Self::KIND, Self::list(|_| true))
    }

    /// The names of the choices that pass `keep`, for a message.
    fn list(keep: impl Fn(Self) -> bool) -> String {
        let names: Vec<_> = Self::ALL.iter().filter(|&&c| keep(c)).map(|c| c.name()).collect();
        names.join(", ")
    }
}

/// Declares a [`Named`] enum from rows of `Variant = "name" | "alias": "summary"`, with any number
/// of aliases, in lower case. An `unlisted` variant has a name, but is not among the choices.
#[doc(hidden)]
#[macro_export]
macro_rules! named_enum {
    ($(#[$meta:meta])* $enum:ident, $kind:literal {
        $(
            $(#[$attribute:meta])*
            $variant:ident = $name:literal $(| $alias:literal)* : $summary:literal,
        )+
    } $(unlisted { $unlisted:ident = $its_name:literal : $its_summary:literal, })?) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum $enum {
            $(#[doc = $summary] $(#[$attribute])* $variant,)+
            $(#[doc = $its_summary] $unlisted,)?
        }

        impl $crate::Named for $enum {
            const KIND: &'static str = $kind;
            const ALL: &'static [Self] = &[$(Self::$variant),+];

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)+ $(Self::$unlisted => $its_name,)? }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($alias),*],)+ $(Self::$unlisted => &[],)? }
            }

            fn summary(self) -> &'static str {
                match self { $(Self::$variant => $summary,)+ $(Self::$unlisted => $its_summary,)? }
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                <Self as $crate::Named>::from_name(text)
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad($crate::Named::name(*self))
            }
        }
    };
}
