//! What can go wrong with a file.

/// Why a maze could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A bad request or a bad file; the message names the cause.
    #[error(transparent)]
    Maze(#[from] mazesmith::Error),
    /// The bytes could not be written.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// A result whose error is [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    pub(crate) fn invalid(message: impl ToString) -> Self {
        mazesmith::Error::Invalid(message.to_string()).into()
    }

    pub(crate) fn too_large(message: String) -> Self {
        mazesmith::Error::TooLarge(message).into()
    }
}

/// Returns an error with a formatted message.
macro_rules! refuse {
    ($($message:tt)*) => {
        return Err($crate::support::error::Error::invalid(format!($($message)*)))
    };
}
pub(crate) use refuse;
