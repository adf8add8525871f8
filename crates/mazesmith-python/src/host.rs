//! Python as a job's host: its errors and warnings, and work that releases the interpreter and
//! answers Ctrl-C.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mazesmith::measure::Cost;
use mazesmith::{Maze, Recipe};
use mazesmith_formats::jobs::{FileError, Host, Level, Mention, Message, options};
use mazesmith_formats::{Error, Result};
use pyo3::exceptions::{PyOSError, PyValueError};
use pyo3::prelude::*;

/// How often a waiting interpreter looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);

/// A message with its options as keywords.
pub fn spell(message: impl Into<Message>) -> String {
    message.into().spell(|Mention { name, value }| {
        let keyword = match options::find(name)?.name {
            "from" => "start".into(),
            "to" => "goal".into(),
            name => name.replace('-', "_"),
        };
        Some(match value {
            None => format!("{keyword}="),
            Some(number) if number.parse::<f64>().is_ok() => format!("{keyword}={number}"),
            Some(text) => format!("{keyword}={text:?}"),
        })
    })
}

/// Given a number, `OSError` becomes the right subclass, with `errno` and `filename`.
fn os_error(error: io::Error) -> PyErr {
    let file = error.get_ref().and_then(|inner| inner.downcast_ref::<FileError>());
    match file.and_then(|file| Some((file, file.cause.raw_os_error().filter(|_| cfg!(unix))?))) {
        Some((file, number)) => {
            let path = file.path.clone().into_os_string();
            PyOSError::new_err((number, file.cause.to_string(), path))
        }
        None => error.into(),
    }
}

pub fn raise(error: impl Into<Error>) -> PyErr {
    match error.into() {
        Error::Io(error) => os_error(error),
        error => PyValueError::new_err(spell(error)),
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

/// One call from Python.
#[derive(Default)]
pub struct Call {
    warnings: Mutex<Vec<String>>,
    streamed: Mutex<Vec<u8>>,
    is_stopped: AtomicBool,
}

impl Write for &Call {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        lock(&self.streamed).write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Host for Call {
    fn tell(&self, level: Level, message: &Message) {
        // A result holds its own seed.
        if level != Level::Result {
            lock(&self.warnings).push(spell(message.clone()));
        }
    }

    fn stream(&self) -> Box<dyn Write + '_> {
        Box::new(self)
    }

    fn entropy(&self) -> io::Result<u64> {
        Ok(getrandom::u64()?)
    }

    fn threads(&self) -> usize {
        rayon::current_num_threads()
    }

    fn available_memory(&self) -> Option<u64> {
        mazesmith_cli::available_memory()
    }

    fn generate_metered(&self, recipe: &Recipe) -> mazesmith::Result<(Maze, Cost)> {
        mazesmith_cli::generate_metered(recipe)
    }

    fn advance(&self, _: u64) -> io::Result<()> {
        match self.is_stopped.load(Ordering::Relaxed) {
            true => Err(io::Error::other("stopped")),
            false => Ok(()),
        }
    }
}

impl Call {
    /// Runs `work` that needs no other thread.
    pub fn run<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> PyResult<T> {
        py.detach(work).map_err(raise)
    }

    /// Runs `work` on threads of its own, while this one watches for signals. A shared pool would
    /// hang a process that had forked, as a data loader's workers do.
    pub fn run_on_threads<T: Send>(
        &self,
        py: Python<'_>,
        threads: Option<usize>,
        work: impl FnOnce() -> Result<T> + Send,
    ) -> PyResult<T> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).build();
        let pool = pool.map_err(|cause| PyOSError::new_err(cause.to_string()))?;
        let stop = |_: &PyErr| self.is_stopped.store(true, Ordering::Relaxed);
        py.detach(|| {
            pool.in_place_scope(|scope| {
                let (sender, receiver) = channel();
                scope.spawn(move |_| drop(sender.send(work())));
                loop {
                    match receiver.recv_timeout(POLL) {
                        Ok(result) => return result.map_err(raise),
                        // The scope passes the work's panic on.
                        Err(RecvTimeoutError::Disconnected) => {
                            return Err(PyOSError::new_err("the work failed"));
                        }
                        Err(RecvTimeoutError::Timeout) => {
                            Python::attach(|py| py.check_signals()).inspect_err(stop)?;
                        }
                    }
                }
            })
        })
    }

    /// Issues the warnings that the work gave.
    pub fn warn(&self, py: Python<'_>) -> PyResult<()> {
        let warnings = std::mem::take(&mut *lock(&self.warnings));
        if !warnings.is_empty() {
            py.import("mazesmith._options")?.call_method1("warn", (warnings,))?;
        }
        Ok(())
    }

    /// What the work wrote for want of a file.
    pub fn into_bytes(self) -> Vec<u8> {
        std::mem::take(&mut lock(&self.streamed))
    }
}
