//! Python as a job's host: its errors and warnings, and work that releases the interpreter and
//! answers Ctrl-C.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use mazesmith::measure::Cost;
use mazesmith::options::{GOAL, START};
use mazesmith::{Maze, Recipe};
use mazesmith_formats::options::{FROM, TO};
use mazesmith_formats::{Error, Result};
use mazesmith_jobs::{FileError, Host, Level, Mention, Message, abandon_partial_files};
use pyo3::exceptions::PyOSError;
use pyo3::prelude::*;

/// How often a waiting interpreter looks for Ctrl-C.
const POLL: Duration = Duration::from_millis(50);
/// How long it then waits for the work to stop.
const GRACE: Duration = Duration::from_millis(300);

/// `from` is a reserved word in Python.
fn keyword(option: &str) -> String {
    match option {
        _ if option == FROM.name => START.name.into(),
        _ if option == TO.name => GOAL.name.into(),
        _ => option.replace('-', "_"),
    }
}

/// A message with its options as keywords.
pub fn spell(message: impl Into<Message>) -> String {
    message.into().spell(|Mention { name, value, .. }| {
        let keyword = keyword(name);
        match value {
            None => format!("{keyword}="),
            Some(number) if number.parse::<f64>().is_ok() => format!("{keyword}={number}"),
            Some(text) => format!("{keyword}={text:?}"),
        }
    })
}

/// Given a number, `OSError` becomes the right subclass, with `errno` and `filename`.
fn os_error(error: &io::Error) -> PyErr {
    let file = error.get_ref().and_then(|inner| inner.downcast_ref::<FileError>());
    match file.and_then(|file| Some((file, file.cause.raw_os_error().filter(|_| cfg!(unix))?))) {
        Some((file, number)) => {
            let path = file.path.clone().into_os_string();
            PyOSError::new_err((number, file.cause.to_string(), path))
        }
        None => io::Error::new(error.kind(), error.to_string()).into(),
    }
}

fn maze_error(py: Python<'_>, error: &Error) -> PyResult<PyErr> {
    let class = py.import("mazesmith._errors")?.getattr("MazeError")?;
    let options = Vec::from_iter(error.options().map(keyword));
    let fields = (spell(error.message()), error.kind().name(), options, error.subjects().to_vec());
    Ok(PyErr::from_value(class.call1(fields)?))
}

pub fn raise(error: impl Into<Error>) -> PyErr {
    let error = error.into();
    match error.io() {
        Some(cause) => os_error(cause),
        None => Python::attach(|py| maze_error(py, &error).unwrap_or_else(|failure| failure)),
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

/// How long a call may take, and so where its work runs.
#[derive(Clone, Copy)]
pub enum Pace {
    /// On the caller's thread, since starting another would take longer.
    Quick,
    /// On so many threads of its own, or one a core, while the caller's watches for signals. A
    /// shared pool would hang a process that had forked, as a data loader's workers do.
    Long(Option<usize>),
}

impl Pace {
    pub const ONE_THREAD: Self = Self::Long(Some(1));

    /// For work that is about linear in this many places.
    pub fn of(places: usize) -> Self {
        const FEW: usize = 40_000;
        if places <= FEW { Self::Quick } else { Self::ONE_THREAD }
    }
}

#[pyfunction]
fn clear_partial_files() {
    abandon_partial_files(true);
}

/// Waits for the work's result. After a signal, work that does not stop soon is left to finish in
/// the background.
fn watch<T>(receiver: Receiver<Result<T>>, call: &Call) -> PyResult<T> {
    let signal = loop {
        match receiver.recv_timeout(POLL) {
            Ok(result) => return result.map_err(raise),
            Err(RecvTimeoutError::Disconnected) => {
                return Err(PyOSError::new_err("the work failed"));
            }
            Err(RecvTimeoutError::Timeout) => {}
        }
        if let Err(signal) = Python::attach(|py| py.check_signals()) {
            break signal;
        }
    };
    call.is_stopped.store(true, Ordering::Relaxed);
    if receiver.recv_timeout(GRACE).is_err() {
        // The interpreter may exit before the work has removed its own.
        Python::attach(|py| {
            let clear = wrap_pyfunction!(clear_partial_files, py)?;
            py.import("atexit")?.call_method1("register", (clear,)).map(drop)
        })?;
    }
    Err(signal)
}

/// Runs `work` with the interpreter released, and then issues its warnings unless `is_quiet`.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    pace: Pace,
    is_quiet: bool,
    work: impl FnOnce(&Call) -> Result<T> + Send + 'static,
) -> PyResult<T> {
    let call = Arc::new(Call::default());
    let result = match pace {
        Pace::Quick => py.detach(|| work(&call)).map_err(raise)?,
        Pace::Long(threads) => {
            // A panic has printed its message, and closes the channel.
            let pool = rayon::ThreadPoolBuilder::new().panic_handler(drop);
            let pool = pool.num_threads(threads.unwrap_or(0)).build();
            let pool = pool.map_err(|cause| PyOSError::new_err(cause.to_string()))?;
            let (sender, receiver) = channel();
            let shared = Arc::clone(&call);
            pool.spawn(move || drop(sender.send(work(&shared))));
            py.detach(|| watch(receiver, &call))?
        }
    };
    let warnings = std::mem::take(&mut *lock(&call.warnings));
    if !is_quiet && !warnings.is_empty() {
        py.import("mazesmith._options")?.call_method1("warn", (warnings,))?;
    }
    Ok(result)
}

impl Call {
    /// The work's output, if no file was named.
    pub fn take_bytes(&self) -> Vec<u8> {
        std::mem::take(&mut lock(&self.streamed))
    }
}
