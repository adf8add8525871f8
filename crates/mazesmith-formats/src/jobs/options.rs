//! The jobs' own options, and the sets that the jobs take. The options of a recipe, a style, a
//! reader, a book and a dataset are in the tables beside those types.

use mazesmith::options::Section::{Batch, Object, Options, Outline, Output, Reading};
use mazesmith::options::{Given, Kind, Opt, Row};
use mazesmith::solve::{Moves, Solver};
use mazesmith::{Algorithm, Recipe, Sorting, Window};

use super::Job;
use super::analyze::Property;
use crate::draw::icons::names;
use crate::{Format, Reader, Scenario, Style};

/// The options that go into one kind of request.
#[derive(Clone, Copy)]
pub struct OptionSet {
    pub(super) subject: &'static str,
    pub(super) parts: fn() -> Vec<Vec<Opt>>,
}

impl OptionSet {
    /// What decides one maze.
    pub const MAZE: Self = Self { subject: "maze", parts: || vec![maze(&[])] };
    /// What [`generate::mazes`](super::generate::mazes) takes.
    pub const MAZES: Self =
        Self { subject: "maze", parts: || vec![maze(&[]), vec![COUNT.option, THREADS.option]] };
    /// What decides one maze, and how it is drawn.
    pub const DRAWN_MAZE: Self = Self { subject: "maze", parts: || vec![maze(&[]), style(&[])] };
    /// How a maze is drawn.
    pub const STYLE: Self = Self { subject: "drawing", parts: || vec![style(&[])] };
    /// What [`convert::export`](super::convert::export) takes.
    pub const EXPORT: Self = Self { subject: "drawing", parts: || vec![export()] };
    /// What [`Context::read_maze`](super::Context::read_maze) takes.
    pub const READING: Self = Self { subject: "reading", parts: || vec![reading()] };

    /// The options, by section.
    pub fn list(self) -> Vec<Opt> {
        let mut options = (self.parts)().concat();
        options.order_by_key(|option| option.section);
        options
    }
}

/// The option of this name, in the first job that has one.
pub fn find(name: &str) -> Option<Opt> {
    Job::ALL.iter().flat_map(|job| job.options.list()).find(|option| option.name == name)
}

fn without(options: impl Iterator<Item = Opt>, names: &[&str]) -> Vec<Opt> {
    options.filter(|option| !names.contains(&option.name)).collect()
}

pub(super) fn maze(except: &[&str]) -> Vec<Opt> {
    without(
        Recipe::TABLE.options().chain([
            SHAPE,
            MASK_TEXT,
            LETTERING.option,
            INVERT_MASK.option,
            FONT,
        ]),
        except,
    )
}

pub(super) fn style(except: &[&str]) -> Vec<Opt> {
    without(Style::TABLE.options(), except)
}

/// The same for a job that makes no object.
pub(super) fn picture_style(except: &[&str]) -> Vec<Opt> {
    style(except).into_iter().filter(|option| option.section != Object).collect()
}

pub(super) fn reading() -> Vec<Opt> {
    [FILE].into_iter().chain(Reader::TABLE.options()).collect()
}

pub(super) fn export() -> Vec<Opt> {
    [vec![FORMAT.option, OUTPUT, SCENARIO_COUNT.option], style(&[])].concat()
}

/// An option whose value a job takes as it was given.
pub(super) const fn unparsed(name: &'static str, kind: Kind) -> Row<()> {
    Row::new(name, kind, |(), _| Ok(()))
}

const fn switch(name: &'static str) -> Row<bool> {
    Row::new(name, Kind::Switch, |_, given| given.switch())
}

const fn choice<T>(name: &'static str) -> Row<Option<T>>
where
    T: mazesmith::Named,
{
    Row::new(name, Kind::choice::<T>(), |_, given| T::from_name(given.text).map(Some))
}

fn append<T: mazesmith::Named>(mut all: Vec<T>, given: Given) -> mazesmith::Result<Vec<T>> {
    all.push(T::from_name(given.text)?);
    Ok(all)
}

pub(super) const SHAPE: Opt =
    unparsed("shape", Kind::Choice(|| names::as_choices(names::shapes())))
        .label(Outline, "Shape")
        .value("NAME")
        .help("The outline: a built-in shape, such as heart, star, cat or rabbit")
        .option;

pub(super) const MASK_TEXT: Opt = unparsed("mask-text", Kind::Text)
    .label(Outline, "A word as the outline")
    .value("TEXT")
    .help("The outline: these words")
    .option;

pub(super) const LETTERING: Row<bool> = switch("lettering")
    .label(Outline, "Letters apart")
    .help("Set the words as on the organic grid: apart, joined at the foot, and in lines if long");

pub(super) const INVERT_MASK: Row<bool> =
    switch("invert-mask").label(Outline, "Invert").help("Use what the outline leaves out");

pub(super) const FONT: Opt = unparsed("font", Kind::File)
    .label(Outline, "Font")
    .value("FILE")
    .help("A TrueType or OpenType font; each further one sets what those before it lack")
    .default("Open Sans Bold, then the machine's fonts")
    .repeated()
    .option;

pub(super) const COUNT: Row<u64> = Row::new("count", Kind::Whole, |_, n| n.within(0..=u64::MAX))
    .label(Batch, "Mazes")
    .help("Make mazes 0 to N-1 of the seed's batch; pictures go to numbered files")
    .default("1");

pub(super) const THREADS: Row<Option<usize>> =
    Row::new("threads", Kind::Whole, |_, given| given.within(1..=1024).map(Some))
        .label(Batch, "Threads")
        .help("Use this many threads; the output never depends on it")
        .default("one a core");

pub(super) const FILE: Opt = unparsed("file", Kind::File)
    .label(Options, "File")
    .value("FILE")
    .help("A maze in any text, data or image format, or - for standard input")
    .option;

pub(super) const OUTPUT: Opt = unparsed("output", Kind::Output)
    .label(Output, "File")
    .short('o')
    .value("FILE")
    .help("Write to this file, not to standard output; its extension picks the format")
    .option;

pub(super) const FORMAT: Row<Option<Format>> = choice("format")
    .label(Output, "Format")
    .short('f')
    .value("FORMAT")
    .help("What to write")
    .default("by the file's extension, else text");

pub(super) const CLOSED: Row<bool> =
    switch("closed").label(Reading, "Closed border").help("Wall up the openings of the two ends");

pub(super) const JSON: Row<bool> =
    switch("json").label(Output, "JSON").help("Write the result as JSON");

pub(super) const WINDOW: Row<Option<Window>> =
    Row::new("window", Kind::Text, |_, given| given.parse().map(Some))
        .label(Output, "Window")
        .value("X,Y,WxH")
        .help("Write just these cells of a maze made in chunks, without building the rest");

pub(super) const SCENARIO_COUNT: Row<Option<u64>> =
    Row::new("scenarios", Kind::Whole, |_, n| n.within(1..=Scenario::MOST_WRITTEN).map(Some))
        .label(Output, "Scenarios")
        .help("With movingai, also write this many scenarios, to the map's name with .scen added");

pub(super) const SCENARIO_FILE: Opt = unparsed("scenarios", Kind::File)
    .label(Options, "Scenarios")
    .value("FILE")
    .help("Run a Moving AI scenario file, and compare with its published lengths")
    .option;

pub(super) const ALGORITHMS: Row<Vec<Algorithm>> =
    Row::new("algorithms", Kind::choice::<Algorithm>(), append)
        .label(Options, "Algorithms")
        .value("ALGORITHM")
        .help("The algorithms to set side by side")
        .default("block lattice")
        .repeated();

pub(super) const RUNS: Row<u32> = Row::new("runs", Kind::Whole, |_, n| n.number("a whole number"))
    .label(Options, "Runs")
    .help("How many mazes each algorithm makes")
    .default("200");

/// The most steps a second at which an algorithm is shown.
pub const TOP_SPEED: u32 = 100_000;

pub(super) const SPEED: Row<Option<u32>> =
    Row::new("speed", Kind::Whole, |_, given| given.within(1..=TOP_SPEED).map(Some))
        .label(Options, "Speed")
        .help("Steps a second")
        .default("30, or for a GIF what fills at most 16 seconds");

pub(super) const MOVES: Row<Option<Moves>> = choice("moves")
    .label(Options, "Moves")
    .value("MOVES")
    .help("The moves allowed")
    .default("4, or 8 for scenarios");

pub(super) const SOLVER: Row<Option<Solver>> = choice("solver")
    .label(Options, "Solver")
    .value("SOLVER")
    .help("Use this method, and report how many places it visits; a gif shows it at work");

pub(super) const TRACE: Row<bool> = switch("trace")
    .label(Options, "Trace")
    .help("Add to the JSON each place that the solver comes to, in order");

pub(super) const REQUIRE: Row<Vec<Property>> =
    Row::new("require", Kind::choice::<Property>(), append)
        .label(Options, "Require")
        .value("PROPERTY")
        .help("Fail unless the maze is so")
        .repeated();
