//! The options that a user gave, checked against those that a job takes.

use std::path::PathBuf;

use mazesmith::options::{ALGORITHM, Kind, Mention, Opt, Row, Table, nearest};
use mazesmith::{Mask, Result, message, refuse};
use mazesmith_codecs::file::reader::Reader;
use mazesmith_draw::style::Style;

use super::options::{self, ALGORITHMS, OptionSet};

/// An option's value, as a front end has it.
#[derive(Debug, Clone)]
pub enum Value {
    /// As it would be typed. For an option that takes a file, this is the file's path.
    Text(String),
    /// A path, which need not be Unicode.
    Path(PathBuf),
    /// A file that the front end holds.
    Bytes {
        /// What messages call it, if it has a name.
        name: Option<String>,
        /// Its contents.
        bytes: Vec<u8>,
    },
    /// An outline that the front end holds.
    Mask(Mask),
    /// The process's standard input.
    StandardInput,
}

impl Value {
    /// As it would be typed, unless the front end holds it.
    pub(crate) fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            Self::Path(path) => path.to_str(),
            Self::Bytes { .. } | Self::Mask(_) | Self::StandardInput => None,
        }
    }
}

/// Options by name, in the order given.
#[derive(Debug, Clone)]
pub struct Request {
    set: OptionSet,
    given: Vec<(Opt, Value)>,
}

pub(crate) fn look_up(known: &[Opt], subject: &str, name: &str) -> Result<Opt> {
    if let Some(&option) = known.iter().find(|option| option.name == name) {
        return Ok(option);
    }
    let hint = nearest(known, name).map(|near| message!(" (did you mean {near}?)"));
    refuse!("'{name}' is not a {subject} option{}", hint.unwrap_or_default())
}

impl Request {
    /// Refuses an option that is not in the set, and a second value for one that takes only one.
    pub fn new<N: AsRef<str>>(
        set: OptionSet,
        given: impl IntoIterator<Item = (N, Value)>,
    ) -> Result<Self> {
        let known = set.list();
        let mut request = Self { set, given: Vec::new() };
        for (name, value) in given {
            let option = look_up(&known, set.subject, name.as_ref())?;
            if !option.is_repeated && request.values(option).next().is_some() {
                refuse!("{option} is given twice; keep one");
            }
            match (option.kind, value) {
                (Kind::Choice(_), Value::Text(names)) if option.is_repeated => {
                    let each = names.split(',').map(|one| (option, Value::Text(one.into())));
                    request.given.extend(each);
                }
                (Kind::File | Kind::Outline | Kind::Picture(_) | Kind::Output, value)
                | (Kind::TextOrFile, value)
                | (_, value @ Value::Text(_)) => {
                    request.given.push((option, value));
                }
                _ => refuse!("{option} does not take a file"),
            }
        }
        Ok(request)
    }

    /// The request with a remedy's options in place of its own, if its job has them all.
    pub(crate) fn changed(&self, remedy: &[Mention]) -> Option<Self> {
        let known = self.set.list();
        let mut changed = self.clone();
        for Mention { name, value, .. } in remedy {
            let named = |name: &str| known.iter().find(|option| option.name == name);
            // A job that sets algorithms side by side takes them as a list.
            let as_list = || named(ALGORITHMS.name).filter(|_| *name == ALGORITHM.name);
            let option = *as_list().or_else(|| named(name))?;
            changed.given.retain(|given| given.0 != option);
            changed.given.push((option, Value::Text(value.as_deref().unwrap_or("true").into())));
        }
        Some(changed)
    }

    /// The request with these values of an option in place of its own.
    #[cfg(feature = "pdf")]
    pub(crate) fn with_values(&self, option: Opt, values: Vec<Value>) -> Self {
        let mut changed = self.clone();
        changed.given.retain(|given| given.0 != option);
        changed.given.extend(values.into_iter().map(|value| (option, value)));
        changed
    }

    /// Whether a remedy changes how a file is read.
    pub(crate) fn changes_reading(remedy: &[Mention]) -> bool {
        remedy.iter().any(|change| Reader::TABLE.row(change.name).is_some())
    }

    /// Every option that was given, with its value.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = &(Opt, Value)> {
        self.given.iter()
    }

    /// Each value given for an option.
    pub(crate) fn values(&self, option: impl Into<Opt>) -> impl Iterator<Item = &Value> {
        let option = option.into();
        self.given.iter().filter(move |given| given.0 == option).map(|given| &given.1)
    }

    pub(crate) fn texts(&self, option: impl Into<Opt>) -> impl Iterator<Item = &str> {
        self.values(option).filter_map(|value| match value {
            Value::Text(text) => Some(text.as_str()),
            _ => None,
        })
    }

    /// Whether an option was given, and is not a switch that is off.
    pub(crate) fn has(&self, option: impl Into<Opt>) -> bool {
        let option = option.into();
        let is_off = |(option, value): &(Opt, Value)| match (option.kind, value) {
            (Kind::Switch, Value::Text(text)) => text == "false",
            _ => false,
        };
        self.given.iter().any(|given| given.0 == option && !is_off(given))
    }

    /// The value of one of the jobs' own options, which is `default` unless it was given.
    pub(crate) fn value_or<T>(&self, row: &Row<T>, default: T) -> Result<T> {
        self.texts(row.option).try_fold(default, |value, text| row.apply(value, text))
    }

    pub(crate) fn value<T: Default>(&self, row: &Row<T>) -> Result<T> {
        self.value_or(row, T::default())
    }

    /// Applies to `target` each option of its table that was given, but for those in `except`.
    pub(crate) fn fill<T: Clone>(
        &self,
        table: &Table<T>,
        mut target: T,
        except: &[Opt],
    ) -> Result<T> {
        for row in table.rows.iter().filter(|row| !except.contains(&row.option)) {
            for text in self.texts(row.option) {
                target = row.apply(target, text)?;
            }
        }
        Ok(target)
    }

    /// How the maze is to be drawn, if that needs no file. A context's `style` reads those too.
    pub fn style(&self) -> Result<Style> {
        self.fill(&Style::TABLE, Style::default(), &[])
    }

    /// How the file is to be read.
    pub fn reader(&self) -> Result<Reader> {
        self.fill(&Reader::TABLE, Reader::default(), &[])
    }

    /// Whether a file is to come from standard input.
    pub fn reads_standard_input(&self) -> bool {
        self.given.iter().any(|given| matches!(given.1, Value::StandardInput))
    }

    /// The number of threads asked for. The front end provides them before it starts the job.
    pub fn threads(&self) -> Result<Option<usize>> {
        self.value(&options::THREADS)
    }
}
