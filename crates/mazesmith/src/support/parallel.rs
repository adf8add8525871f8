//! Work that may be shared among threads. Results keep their order, so threads never decide a maze.

/// Calls `work` on every item, on rayon's threads if the `threads` feature is on.
#[doc(hidden)]
pub fn map_in_parallel<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync + Send,
) -> Vec<R> {
    #[cfg(feature = "threads")]
    if items.len() > 1 {
        use rayon::prelude::*;
        return items.par_iter().map(work).collect();
    }
    items.iter().map(work).collect()
}
