//! The npm package's build, which leaves out the largest parts that a game seldom needs.

use super::error::{Result, refuse};

/// Set with `--cfg mazesmith_slim`. It is no Cargo feature, since those may only add.
#[doc(hidden)]
pub const IS_SLIM: bool = cfg!(mazesmith_slim);

/// Refuses in that build, from which the compiler then drops all that would have followed.
#[doc(hidden)]
#[inline(always)]
pub fn unless_slim(what: &str) -> Result<()> {
    if IS_SLIM {
        refuse!("{what} is left out of this build");
    }
    Ok(())
}
