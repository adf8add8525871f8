//! What can go wrong, in words that name the cause and the way out.

/// Why a request was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A malformed value, or options that cannot work together.
    #[error("{0}")]
    Invalid(String),
    /// A request beyond a stated limit or the memory available.
    #[error("{0}")]
    TooLarge(String),
}

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Returns [`Error::Invalid`] with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::Error::Invalid(format!($($message)*)))
    };
}
pub(crate) use refuse;
