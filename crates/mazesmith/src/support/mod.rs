//! What every other folder may use.

pub(crate) mod message;
pub(crate) mod option;
