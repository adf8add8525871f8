//! Errors as Python's, and long work that releases the interpreter and answers Ctrl-C.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;

use mazesmith_formats::Error;
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

pub fn raise(error: impl Into<Error>) -> PyErr {
    match error.into() {
        Error::Io(error) => error.into(),
        error => PyValueError::new_err(error.to_string()),
    }
}

/// Fails once the work should stop.
pub type Check<'a> = &'a (dyn Fn() -> io::Result<()> + Sync);

/// Runs `job` on threads of its own, while this one watches for signals. A shared pool would hang a
/// process that had forked, as a data loader's workers do.
pub fn in_background<T: Send>(
    py: Python<'_>,
    threads: Option<usize>,
    job: impl FnOnce(Check) -> Result<T, Error> + Send,
) -> PyResult<T> {
    if threads.is_some_and(|threads| !(1..=1024).contains(&threads)) {
        return Err(PyValueError::new_err("threads must be from 1 to 1024"));
    }
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
    let (pool, is_stopped) =
        (pool.map_err(|cause| PyOSError::new_err(cause.to_string()))?, AtomicBool::new(false));
    let check = || {
        if is_stopped.load(Ordering::Relaxed) { Err(io::Error::other("stopped")) } else { Ok(()) }
    };
    py.detach(|| {
        pool.in_place_scope(|scope| {
            let ((sender, receiver), check) = (channel(), &check);
            scope.spawn(move |_| drop(sender.send(job(check))));
            loop {
                match receiver.recv_timeout(Duration::from_millis(50)) {
                    Ok(result) => return result.map_err(raise),
                    // The scope passes the job's panic on.
                    Err(RecvTimeoutError::Disconnected) => {
                        return Err(PyOSError::new_err("the work failed"));
                    }
                    Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())
                        .inspect_err(|_| is_stopped.store(true, Ordering::Relaxed))?,
                }
            }
        })
    })
}
