//! One run of a job: what it has told the user, and the files that it has read and written.

use std::borrow::Cow;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::Write;
use std::sync::{Mutex, OnceLock, PoisonError};

use mazesmith::Recipe;
use mazesmith::options::{Mention, Message};

use super::files::{Files, Sink, Target};
use super::{Host, Level, Request, Value};
use crate::support::error::refuse;
use crate::{Error, Result};

/// A job at work.
pub struct Context<'a> {
    pub(super) host: &'a dyn Host,
    pub(super) files: Files,
    told: Mutex<HashSet<Message>>,
    /// A refusal that waits until the files are in place, because they help to answer it.
    pub(super) late_refusal: OnceLock<String>,
}

impl<'a> Context<'a> {
    /// Runs `work`, and puts the files that it wrote in place if it succeeds.
    pub fn run<T>(host: &'a dyn Host, work: impl FnOnce(&Self) -> Result<T>) -> Result<T> {
        let context = Self {
            host,
            files: Files::default(),
            told: Mutex::default(),
            late_refusal: OnceLock::new(),
        };
        let result = work(&context)?;
        // A job that was stopped leaves the old files, however far it got.
        host.advance(0)?;
        if !mazesmith::IS_SLIM {
            context.files.commit(host)?;
        }
        context.late_refusal.into_inner().map_or(Ok(result), |cause| Err(Error::invalid(cause)))
    }

    /// Says each thing once.
    pub(super) fn tell(&self, level: Level, message: impl Display) {
        let message = Message::from(message);
        if self.told.lock().unwrap_or_else(PoisonError::into_inner).insert(message.clone()) {
            self.host.tell(level, &message);
        }
    }

    pub(super) fn warn(&self, warnings: impl IntoIterator<Item: Display>) {
        for warning in warnings {
            self.tell(Level::Warning, warning);
        }
    }

    /// Warns of each of these options that was given, since it does nothing for that `reason`.
    pub(super) fn pass_over<'n>(
        &self,
        request: &Request,
        names: impl IntoIterator<Item = &'n str>,
        reason: &str,
    ) {
        let given = names.into_iter().filter(|name| request.has(name));
        self.warn(given.map(|name| format!("{} has no effect {reason}", Mention::of(name))));
    }

    /// Refuses a muddled request or, where a release took it, warns of it.
    pub(super) fn object(&self, objection: impl Display) -> Result<()> {
        if !self.host.is_lenient() {
            refuse!("{objection}");
        }
        self.warn([objection]);
        Ok(())
    }

    /// What messages call the file that an option gives, and its contents. A host with no disk has
    /// no folders either.
    pub(super) fn read<'v>(&self, file: &'v Value) -> Result<(Option<String>, Cow<'v, [u8]>)> {
        let Some(path) = file.text().filter(|_| !self.host.has_disk()) else {
            return self.files.read(file);
        };
        let name = path.rsplit(['/', '\\']).next().unwrap_or(path);
        match self.host.supply(name) {
            Some(bytes) => Ok((Some(name.into()), bytes.into())),
            None => refuse!("the file {name} is not here; choose it too"),
        }
    }

    /// Reads the file that an option gives, and parses it. Any error names the file.
    pub(super) fn parse<T>(
        &self,
        file: &Value,
        parse: impl FnOnce(&[u8]) -> Result<T>,
    ) -> Result<T> {
        mazesmith::unless_slim("reading a file")?;
        let (name, bytes) = self.read(file)?;
        parse(&bytes).map_err(|error| match (error, name) {
            (Error::Maze(cause), Some(name)) => Error::invalid(format!("{name}: {cause}")),
            (error, _) => error,
        })
    }

    /// Opens `target` and has `work` write to it.
    pub(super) fn write(
        &self,
        target: &Target,
        work: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let mut sink = self.open(target)?;
        let result = work(&mut sink);
        sink.finish(result)
    }

    pub(super) fn open(&self, target: &Target) -> Result<Sink<'_>> {
        self.files.open(target, self.host)
    }

    pub(super) fn is_on_terminal(&self, target: &Target) -> bool {
        target.path().is_none() && self.host.terminal_columns().is_some()
    }

    /// Shows progress through `total` of these `things` while `work` runs.
    pub(super) fn showing<T>(
        &self,
        things: &'static str,
        total: u64,
        work: impl FnOnce() -> T,
    ) -> T {
        self.host.begin(things, total);
        let result = work();
        self.host.end();
        result
    }

    /// Refuses a `job` that needs more than the machine, its container or a `ulimit` allows.
    pub(super) fn ensure_memory(&self, bytes: u64, job: &str, advice: impl Display) -> Result<()> {
        /// Below this, asking the system costs more than it tells.
        const MODEST: u64 = 64 << 20;
        if bytes > MODEST
            && let Some(available) = self.host.available_memory().filter(|&most| bytes > most)
        {
            return Err(Error::too_large(format!(
                "{job} needs about {} MiB of memory, and {} MiB is available; {advice}",
                bytes >> 20,
                available >> 20
            )));
        }
        Ok(mazesmith::ensure_memory(bytes, || job.into())?)
    }

    /// Refuses a recipe whose maze would not fit in memory along with `extra` bytes.
    pub(super) fn ensure_fits(&self, recipe: &Recipe, extra: u64) -> Result<()> {
        let job = format!("a {} {} maze", recipe.size(), recipe.algorithm());
        let bytes = recipe.memory_needed().saturating_add(extra);
        self.ensure_memory(bytes, &job, recipe.advice_on_size())
    }
}
