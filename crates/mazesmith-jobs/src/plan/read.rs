//! From a plan to a book's contents.

use std::path::Path;

use mazesmith::options::{Given, Kind, MASK, Opt, REVEAL, SEED};
use mazesmith::{Error, Mask, Recipe, Result, message, refuse};
use mazesmith_book::contents::{Contents, Insert, Puzzle, check_cells};
use mazesmith_book::labels::{check_length, one_line};
use mazesmith_book::options::{
    AGES, AUTHOR, COMMANDS, LANGUAGE, LETTERS, NO_COMMANDS, PRESS, SUBTITLE, THEME, TITLE, WORDS,
    WORKSHEETS,
};
use mazesmith_book::story::Story;
use mazesmith_book::{Book, MOST_PUZZLES, add_stars, check_prose};
use mazesmith_draw::canvas::letters;
use mazesmith_draw::icons::names;
use mazesmith_draw::style::Style;
use mazesmith_draw::text::font::FONT;
use mazesmith_input::decode;
use toml::de::{DeTable, DeValue};

use super::tables::{Entry, Source, Table};
use super::{CAPTION, NAME, PUZZLE, STARS, STORY, TEXT, VERSION, page_options, picks_puzzles};
use crate::book::{Draft, naming, style_options};
use crate::class::NAMES;
use crate::options::{EXACT_OUTLINE, MASK_TEXT};
use crate::recipe::OUTLINES;
use crate::{Context, Job, Level, Request, Value};

/// The keys of a puzzle besides `generate`'s options, and the keys of a page of text.
const OWN_KEYS: [Opt; 4] = [CAPTION, NAME, STARS, STORY];
const PAGE_KEYS: [Opt; 2] = [TITLE, TEXT];
/// How many puzzles are made side by side between reports of progress.
const BATCH: usize = 32;

struct Plan {
    version: u32,
    top: Table,
    puzzles: Vec<Table>,
    inserts: Vec<Insert>,
}

fn story(name: &str) -> Result<&'static Story> {
    let known = Vec::from_iter(Story::all().map(|story| story.name.as_str()));
    Ok(Story::named(names::require(&known, name, "story")?).expect("it is one of them"))
}

/// Tries a value on its own, so that a mistake in it is found at its line.
fn check_alone(Entry { option, text, .. }: &Entry, is_top: bool) -> Result<()> {
    let name = option.name;
    match *option {
        Opt { kind: Kind::File | Kind::TextOrFile | Kind::Outline | Kind::Picture(_), .. } => {
            Ok(())
        }
        // Another press may be given beside the plan, and then its own does not matter.
        option if option == PRESS => Ok(()),
        option if option == STARS => Given { option, text }.within(0..=5_u8).map(drop),
        option if option == STORY => story(text).map(drop),
        option if option == LETTERS => letters::count(text).map(drop),
        option if option == TEXT => check_prose(name, text),
        option if [CAPTION, NAME, TITLE].contains(&option) => check_length(name, text),
        _ if is_top && Book::TABLE.row(name).is_some() => {
            Book::new(Recipe::default()).set(name, text)
        }
        _ if Recipe::TABLE.row(name).is_some() => Recipe::default().set(name, text),
        _ if Style::TABLE.row(name).is_some() => Style::default().set(name, text),
        _ => Ok(()),
    }
}

impl Source<'_> {
    fn checked(&self, keys: &DeTable, line: usize, subject: &str, known: &[Opt]) -> Result<Table> {
        let table = self.table(keys, line, subject, known)?;
        for entry in &table.entries {
            check_alone(entry, subject == "plan")
                .map_err(|cause| self.mistake(entry.line, cause))?;
        }
        Ok(table)
    }

    /// Takes the tables that are headed `[[name]]` out of the file's top.
    fn take(&self, top: &mut DeTable, name: &str, known: &[Opt]) -> Result<Vec<Table>> {
        let Some(all) = top.remove(name) else { return Ok(Vec::new()) };
        let misheaded = |offset| self.mistake(self.line(offset), format!("head each [[{name}]]"));
        let DeValue::Array(all) = all.get_ref() else { return Err(misheaded(all.span().start)) };
        let one = |table: &toml::Spanned<DeValue>| match table.get_ref() {
            DeValue::Table(keys) => self.checked(keys, self.line(table.span().start), name, known),
            _ => Err(misheaded(table.span().start)),
        };
        all.iter().map(one).collect()
    }

    /// A plan with no version is of the first.
    fn version(&self, top: &mut DeTable) -> Result<u32> {
        let Some(version) = top.remove("version") else { return Ok(1) };
        let number = version.get_ref().as_integer().and_then(|whole| whole.as_str().parse().ok());
        number.filter(|number| (1..=VERSION).contains(number)).ok_or_else(|| {
            let cause = format!("this Mazesmith reads plans of version = 1 to {VERSION}");
            self.mistake(self.line(version.span().start), cause)
        })
    }

    fn plan(&self, text: &str) -> Result<Plan> {
        let unreadable = |error: toml::de::Error| {
            if !text.contains("[[") {
                let name = self.name;
                return Error::invalid(message!(
                    "{name} is not a plan; for a list, use {NAMES} or {WORDS}"
                ));
            }
            self.mistake(self.line(error.span().unwrap_or_default().start), error.message())
        };
        let mut top = DeTable::parse(text).map_err(unreadable)?.into_inner();
        let version = self.version(&mut top)?;
        let puzzles = self.take(&mut top, "puzzle", &[PUZZLE.list(), OWN_KEYS.into()].concat())?;
        let mut inserts = Vec::new();
        for (name, is_chapter) in [("page", false), ("chapter", true)] {
            for table in self.take(&mut top, name, &PAGE_KEYS)? {
                let place = puzzles.partition_point(|puzzle| puzzle.line < table.line);
                let title = one_line(table.text(TITLE).unwrap_or_default());
                let text = table.text(TEXT).unwrap_or_default().trim().replace('\t', " ");
                inserts.push((table.line, Insert { place, is_chapter, title, text }));
            }
        }
        inserts.sort_by_key(|insert| insert.0);
        let top = self.checked(&top, 1, "plan", &[page_options(), PUZZLE.list()].concat())?;
        if !(1..=MOST_PUZZLES).contains(&puzzles.len()) {
            let (name, count) = (self.name, puzzles.len());
            refuse!("{name} must have from 1 to {MOST_PUZZLES} [[puzzle]] tables, and has {count}");
        }
        Ok(Plan {
            version,
            top,
            puzzles,
            inserts: inserts.into_iter().map(|insert| insert.1).collect(),
        })
    }
}

type Values = Vec<(&'static str, Value)>;

/// `values`, and those of `defaults` whose options it lacks.
fn over(mut values: Values, mut defaults: Values) -> Values {
    defaults.retain(|default| values.iter().all(|value| value.0 != default.0));
    values.extend(defaults);
    values
}

/// Brings a puzzle of version 1 up to date, so that its words or picture give the same maze.
fn with_exact_outline(values: Values) -> Values {
    let is_traced = |(name, value): &(&str, Value)| {
        let is_file =
            [MASK.name, REVEAL.name].contains(name) && !value.text().is_some_and(Mask::is_text);
        is_file || *name == MASK_TEXT.name
    };
    let exact = (EXACT_OUTLINE.option.name, Value::Text(true.to_string()));
    let added = Vec::from_iter(values.iter().any(is_traced).then_some(exact));
    over(values, added)
}

/// Brings the top of version 1 up to date. It had a children's book's ages only in its subtitle.
fn with_ages(mut values: Values, top: &Table) -> Values {
    let ages = top.text(SUBTITLE).and_then(|text| Book::ages_in_subtitle(text, top.text(LANGUAGE)));
    let Some(ages) = ages else { return values };
    values.retain(|value| value.0 != SUBTITLE.name);
    over(values, vec![(AGES.name, Value::Text(ages))])
}

/// The options given beside a plan, which override the plan's own. They may change how the puzzles
/// look, but not which puzzles they are.
fn overrides(request: &Request) -> Result<Values> {
    let mut values = Vec::new();
    for (option, value) in request.pairs().filter(|(option, _)| request.has(option)) {
        if picks_puzzles(option) {
            refuse!("a plan lists its own puzzles, so {option} cannot be used with one");
        }
        values.push((option.name, value.clone()));
    }
    Ok(values)
}

/// A puzzle whose maze is still to be made.
struct Planned<'a> {
    table: &'a Table,
    request: Request,
    recipe: Recipe,
}

impl<'a> Planned<'a> {
    fn of(table: &'a Table, plan: &Plan, given: &Values, context: &Context) -> Result<Self> {
        let known = PUZZLE.list();
        let is_of_puzzle = |value: &&(_, Value)| known.iter().any(|option| option.name == value.0);
        let given = given.iter().filter(is_of_puzzle).cloned().collect();
        let mut values = over(over(given, table.values(&known)), plan.top.values(&known));
        if plan.version == 1 {
            values = with_exact_outline(values);
        }
        // The book's fonts are for its words, and a puzzle may have none.
        if values.iter().all(|value| value.0 != MASK_TEXT.name) {
            values.retain(|value| value.0 != FONT.name);
        }
        if values.iter().all(|value| value.0 != SEED.name) {
            context
                .tell(Level::Note, "a puzzle with no seed has seed 0; another gives another maze");
            values.push((SEED.name, Value::Text("0".into())));
        }
        let request = Request::new(PUZZLE, values)?;
        let recipe = context.recipe(&request)?;
        recipe.check()?;
        Ok(Self { table, request, recipe })
    }

    fn make(&self, context: &Context) -> Result<Puzzle> {
        let Self { table, request, recipe } = self;
        let style = context.style(request)?;
        style.check()?;
        let recipe = style.portrait.iter().fold(recipe.clone(), |all, one| one.apply(all));
        let maze = recipe.generate()?;
        letters::check(&maze, &style)?;
        let given = OUTLINES.into_iter().find_map(|one| Some((one, request.values(one).next()?)));
        let outline = given.map(|(name, value)| naming(request, name, value)).unwrap_or_default();
        let looks = [style_options(), vec![LETTERS]].concat();
        let setting = |(name, value): (&str, Value)| {
            let option = looks.iter().find(|option| option.name == name)?;
            // A value that was overridden beside the plan is not to come back when it is saved.
            let text =
                value.text().filter(|&own| request.texts(*option).any(|used| used == own))?;
            Some((*option, text.into()))
        };
        let mut puzzle = Puzzle {
            style_settings: table.values(&looks).into_iter().filter_map(setting).collect(),
            stars: table.text(STARS).and_then(|stars| stars.trim().parse().ok()).unwrap_or(0),
            caption: table.text(CAPTION).map(one_line).filter(|caption| !caption.is_empty()),
            name: table.text(NAME).map(one_line),
            ..Puzzle::new(maze, outline, style)
        };
        table.text(STORY).map_or(Ok(()), |name| puzzle.tell(story(name)?))?;
        Ok(puzzle)
    }
}

fn puzzles(plan: &Plan, source: &Source, given: &Values, context: &Context) -> Result<Vec<Puzzle>> {
    // A mistake may be in the puzzle's own table, or in what it takes from the top.
    let blame = |table: &Table, error: Error| {
        let entries = [&table.entries[..], &plan.top.entries].concat();
        source.blame(&Table { line: table.line, entries })(error)
    };
    let planned = mazesmith::map_in_parallel(&Vec::from_iter(&plan.puzzles), |&table| {
        Planned::of(table, plan, given, context).map_err(|error| blame(table, error))
    });
    let planned = planned.into_iter().collect::<Result<Vec<_>>>()?;
    check_cells(planned.iter().map(|one| one.recipe.places()))?;
    let make = |one: &Planned| one.make(context).map_err(|error| blame(one.table, error));
    let mut puzzles = Vec::new();
    for batch in planned.chunks(BATCH) {
        for puzzle in mazesmith::map_in_parallel(batch, make) {
            puzzles.push(puzzle?);
        }
        context.host.advance(batch.len() as u64)?;
    }
    Ok(puzzles)
}

/// Reports a character that no font has, while its line in the plan is still known.
fn check_glyphs(
    table: &Table,
    source: &Source,
    request: &Request,
    context: &Context,
) -> Result<()> {
    let is_printed =
        |entry: &&Entry| [CAPTION, NAME, TITLE, SUBTITLE, AUTHOR].contains(&entry.option);
    for Entry { text, line, .. } in
        table.entries.iter().filter(is_printed).filter(|entry| !entry.text.is_ascii())
    {
        let width = context.font(request, [text.as_str()])?.width(&one_line(text), 1.0);
        width.map_err(|cause| source.mistake(*line, cause))?;
    }
    Ok(())
}

pub(crate) fn read(file: &Value, request: &Request, context: &Context) -> Result<Draft> {
    let given = overrides(request)?;
    // A mistake beside the plan is on none of its lines.
    request.fill(&Book::TABLE, Book::new(Recipe::default()), &[])?;
    let text = context.parse(file, decode::text)?;
    let folder = file.text().and_then(|path| Path::new(path).parent()).unwrap_or(Path::new(""));
    let source = Source::new(file.text().unwrap_or("the plan"), folder, &text);
    let plan = source.plan(&text)?;

    let of_pages = [page_options(), style_options(), vec![FONT]].concat();
    let mut top = plan.top.values(&of_pages);
    if plan.version == 1 {
        top = with_ages(top, &plan.top);
    }
    top.retain(|value| value.0 != COMMANDS.name || !request.has(NO_COMMANDS));
    let request = Request::new(Job::BOOK.options, over(given.clone(), top))?;
    let book = context.design(&request, Book::new(Recipe::default()));
    let book = book.and_then(|book| context.font(&request, []).map(|_| book));
    // These options can be given beside the plan, so their advice stays a value and is tried.
    let book = book.map_err(|error| {
        let advice = error.advice().clone();
        source.blame(&plan.top)(error.with_advice(Default::default())).with_advice(advice)
    })?;
    for table in plan.puzzles.iter().chain([&plan.top]) {
        check_glyphs(table, &source, &request, context)?;
    }
    let count = plan.puzzles.len();
    let make = || puzzles(&plan, &source, &given, context);
    let mut puzzles = context.showing("puzzles", count as u64, make)?;
    if !request.has(WORKSHEETS) {
        let is_unstarred = |&number: &usize| plan.puzzles[number].get(STARS).is_none();
        add_stars(&mut puzzles, &Vec::from_iter((0..count).filter(is_unstarred)));
    }
    puzzles.iter_mut().for_each(|puzzle| book.retell(puzzle, plan.top.text(LANGUAGE)));
    let own_theme = plan.top.text(THEME).unwrap_or_default();
    let is_rethemed = request.texts(THEME).any(|theme| !theme.eq_ignore_ascii_case(own_theme));
    if is_rethemed && puzzles.iter().any(|puzzle| puzzle.story.is_some()) {
        context.warn([message!(
            "{THEME} changes the lettering and the cover, but the plan's puzzles keep their \
             stories and shapes; make a new book for others"
        )]);
    }
    let book = book.with_usual_subtitle();
    let contents = Contents { puzzles, inserts: plan.inserts };
    Ok(Draft { book, contents, request, implied: Vec::new() })
}
