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
    ($($message:tt)*) => { return Err($crate::Error::Invalid(format!($($message)*))) };
}
pub(crate) use refuse;

/// Checks that the allocator would grant `bytes`, so that `job` is refused before it starts
/// and does not abort the process halfway.
///
/// The trial block is never touched. It is aligned to 4096 bytes, by which an allocator can know it.
#[doc(hidden)]
pub fn ensure_memory(bytes: u64, job: impl FnOnce() -> String) -> Result<()> {
    // A smaller trial would also teach glibc to keep freed blocks of its size.
    const TRIVIAL: u64 = 32 << 20;
    #[repr(align(4096))]
    struct Page {
        _bytes: [u8; 4096],
    }
    let granted = |bytes: usize| {
        let mut probe = Vec::<Page>::new();
        let granted = probe.try_reserve_exact(bytes / size_of::<Page>()).is_ok();
        // Otherwise the optimiser removes the allocation and assumes that it succeeded.
        std::hint::black_box(&probe);
        granted
    };
    if bytes <= TRIVIAL || usize::try_from(bytes).is_ok_and(granted) {
        return Ok(());
    }
    Err(Error::TooLarge(format!(
        "{} needs about {} MiB of memory, which is more than is available; choose a smaller size",
        job(),
        bytes >> 20
    )))
}
