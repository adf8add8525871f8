//! `book`: graded puzzles or worksheets as a PDF, with a cover, answers and a plan beside it.

use std::collections::BTreeSet;
use std::path::Path;

use mazesmith::options::{
    ALGORITHM, DIFFICULTY, GRID, JobKind, Kind, MASK, Opt, QUIZ, REVEAL, SEED, Section,
};
use mazesmith::{Result, message, refuse};
use mazesmith_book::contents::Contents;
use mazesmith_book::options::{
    AGES, ANSWERS, ANSWERS_PER_PAGE, BLURB, COMMANDS, COUNT, COVER_COLOR, COVER_IMAGE, LETTERS,
    LEVELS, NAME_COLUMN, NO_COMMANDS, NO_COVER_TEXT, PAPER, PLAIN, SUBTITLE, TITLE, TITLE_SHAPE,
    WORDS,
};
use mazesmith_book::settings::{OutlineSettings, Setting};
use mazesmith_book::{Answers, Book, CoverImage, PuzzleShape};
use mazesmith_codecs::file::format::Format;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::options::{CELL_SIZE, HEATMAP, NO_CROP, PORTRAIT, WALL_WIDTH};
use mazesmith_draw::text::font::FONT;

use super::class::NAMES;
use super::files::Target;
use super::options::{self, EXACT_OUTLINE, INVERT_MASK, LETTERING, MASK_TEXT, OptionSet};
use super::recipe::OUTLINES;
use super::replace::{self, REPLACE};
use super::{Context, Job, Level, Request, Value, Verdict, plan};
use crate::options::SHAPE;

const PLAN: Opt = Opt::new("plan", Kind::File)
    .label(Section::Options, "Plan")
    .value("PLAN")
    .help("A saved plan: a TOML file that lists the book's pages and puzzles")
    .default("puzzles chosen by the options")
    .jobs(&[JobKind::Book]);

const fn also_written(name: &'static str, label: &'static str, help: &'static str) -> Opt {
    Opt::new(name, Kind::Output)
        .label(Section::Output, label)
        .value("FILE")
        .help(help)
        .jobs(&[JobKind::Book])
}

const SAVE_PLAN: Opt =
    also_written("save-plan", "Plan", "Also save the book as a TOML plan, to edit")
        .common_in(&[JobKind::Book]);
const COVER: Opt = also_written("cover", "Cover", "Also write a wrap-around cover, as PDF")
    .common_in(&[JobKind::Book]);
pub(crate) const ANSWERS_FILE: Opt =
    also_written("answers-file", "Answers", "Write the answers to a PDF of their own");

/// Each option, with the options that cannot be used together with it.
const CONFLICTS: [(Opt, &[Opt]); 6] = [
    (NAMES, &[COUNT, LEVELS, DIFFICULTY, PLAIN, SHAPE, MASK, MASK_TEXT, REVEAL]),
    (AGES, &[LEVELS, DIFFICULTY]),
    (LETTERS, &[LEVELS, DIFFICULTY]),
    (WORDS, &[LEVELS, DIFFICULTY]),
    (QUIZ, &[LEVELS, DIFFICULTY, LETTERS, WORDS]),
    (COMMANDS, &[NO_COMMANDS]),
];

/// The options of a style that a book takes.
pub(crate) fn style_options() -> Vec<Opt> {
    Style::TABLE.options().filter(|option| option.jobs.contains(&JobKind::Book)).collect()
}

pub(crate) const JOB: Job = Job {
    name: "book",
    kind: JobKind::Book,
    summary: "Print a book of graded puzzles, or worksheets, with answers",
    options: OptionSet {
        subject: "book",
        parts: || {
            let in_turn = |option: Opt| match option == GRID || OUTLINES.contains(&option) {
                true => option.repeated(),
                false => option,
            };
            let shared = options::serving(JobKind::Book).into_iter().map(in_turn).collect();
            let files = vec![
                PLAN,
                REPLACE,
                NAMES,
                NAME_COLUMN,
                WORDS,
                SAVE_PLAN,
                COVER,
                COVER_IMAGE,
                ANSWERS_FILE,
            ];
            vec![Book::TABLE.options().collect(), shared, files]
        },
    },
    operand: Some(PLAN),
    work: run,
};

/// A book that is ready to print.
pub(crate) struct Draft {
    pub book: Book,
    pub contents: Contents,
    /// What was asked of its pages and style, for its plan.
    pub request: Request,
    pub implied: Vec<Setting>,
}

/// How an outline of the request was asked for.
pub(crate) fn naming(request: &Request, option: Opt, value: &Value) -> OutlineSettings {
    let shown = match value {
        Value::Bytes { name: Some(name), .. } => name,
        Value::StandardInput => "-",
        _ => value.text().filter(|text| !mazesmith::Mask::is_text(text)).unwrap_or("PICTURE"),
    };
    let mut settings = vec![(option, shown.to_owned())];
    let mut is_in_files = value.text() == Some(shown);
    let mut switches = vec![INVERT_MASK.option];
    if option != SHAPE {
        switches.push(EXACT_OUTLINE.option);
    }
    if option == MASK_TEXT {
        switches.push(LETTERING.option);
        for font in request.values(FONT) {
            settings.extend(font.text().map(|path| (FONT, path.into())));
            is_in_files &= font.text().is_some();
        }
    }
    let on = switches.into_iter().filter(|switch| request.has(switch));
    let naming = OutlineSettings::of(
        settings.into_iter().chain(on.map(|one| (one, "true".into()))).collect(),
    );
    if is_in_files { naming } else { naming.without_settings() }
}

impl Context<'_> {
    /// The request's pages and style, on a book of this recipe.
    pub(crate) fn design(&self, request: &Request, book: Book) -> Result<Book> {
        let style = self.style_except(request, &[LETTERS, PAPER, TITLE])?;
        let mut book = request.fill(&Book::TABLE, book.with_style(style), &[COMMANDS])?;
        if request.has(COMMANDS) {
            book = book.with_commands(true);
        }
        if let Some(file) = request.values(COVER_IMAGE).next() {
            let image = self.parse(file, CoverImage::read);
            book.cover_image = Some(image.map_err(|error| error.caused_by(COVER_IMAGE))?);
        }
        if request.has(ANSWERS_FILE) && !request.has(ANSWERS) {
            book = book.with_answers(Answers::None);
        }
        if !request.has(WALL_WIDTH) {
            self.warn_unused(
                request,
                [CELL_SIZE],
                "on a page, unless the walls' width is given too",
            );
        }
        if !request.has(PORTRAIT) && !request.has(PLAN) {
            self.warn_unused(request, [NO_CROP], message!("without {PORTRAIT}"));
        }
        Ok(book)
    }

    /// The book of the request's plan, or else of its options.
    pub(crate) fn draft(&self, request: &Request) -> Result<Draft> {
        let mut draft = match request.values(PLAN).next() {
            Some(file) => plan::read(file, request, self)?,
            None if request.has(REPLACE) && !request.has(SEED) => {
                refuse!(
                    "{REPLACE} changes a book that was made before; give its plan or its {SEED}"
                )
            }
            None => self.chosen_book(request)?,
        };
        // A rehearsal of a long book has no puzzles.
        let count = draft.contents.puzzles.len();
        if request.has(REPLACE) && count > 0 {
            replace::replace(&mut draft.contents.puzzles, replace::places(request, count)?, None)?;
        }
        let Draft { book, contents, .. } = &draft;
        let texts = book.texts().chain(contents.texts()).chain(contents.stories(book));
        let font = self.font(&draft.request, texts)?;
        let draft = Draft { book: draft.book.with_font(font), ..draft };
        if self.rehearsal.is_some() && !draft.contents.puzzles.is_empty() {
            draft.book.dry_run(&draft.contents)?;
        }
        Ok(draft)
    }

    /// The book whose puzzles the request's options choose.
    fn chosen_book(&self, request: &Request) -> Result<Draft> {
        for (option, others) in CONFLICTS.into_iter().filter(|(option, _)| request.has(option)) {
            if let Some(other) = others.iter().find(|&other| request.has(other)) {
                refuse!("{option} cannot be used with {other}; keep one");
            }
        }
        let pupils = self.pupils(request)?;
        let request = &self.with_fonts_for(request, &pupils)?;
        let recipe = self.plain_recipe(request, &[GRID, DIFFICULTY])?;
        let grids = request.texts(GRID).map(str::parse).collect::<Result<_, _>>()?;
        let mut book = Book::new(recipe.clone()).with_grids(grids);
        book.has_own_algorithm = request.has(ALGORITHM);
        book.own_options = request.pairs().map(|given| given.0).collect();
        if let Some(level) = request.texts(DIFFICULTY).next() {
            book.set(DIFFICULTY.name, level)?;
        }
        let words = self.words(request)?;
        if words.len() > 1 || request.has(WORDS) {
            book = book.with_count(words.len());
        }
        book = self.design(request, book)?;
        if request.has(DIFFICULTY) && request.has(LEVELS) {
            refuse!("{DIFFICULTY} cannot be used with {LEVELS}; keep one");
        }
        book.pupils = pupils;
        book.check()?;
        self.warn_of_unused_words(request, words.len(), book.count());
        book = book.with_letters(words);
        self.set_names(request, &mut book)?;
        for given in self.outlines(request)? {
            let naming = naming(request, given.option, given.value);
            book.shapes.push(match given.is_revealed() {
                true => PuzzleShape::Reveal(given.outline, naming),
                false => PuzzleShape::Mask(given.outline, naming),
            });
        }
        let (book, implied) = book.settled()?;
        let book = book.clone().with_font(self.font(request, book.texts())?);
        if self.rehearsal.is_some() && book.is_long() {
            book.try_sample()?;
            return Ok(Draft {
                book,
                contents: Contents::default(),
                request: request.clone(),
                implied,
            });
        }
        let contents = self.showing("puzzles", book.count() as u64, || {
            book.contents(&mut |done| self.host.advance(done as u64))
        })?;
        self.warn(book.unused_options());
        self.warn(book.remarks(&contents.puzzles));
        if let Some(note) = book.shared_questions(&contents.puzzles) {
            self.tell(Level::Note, note);
        }
        if request.has(REVEAL) {
            self.warn_unused(request, [COMMANDS], "on a hidden picture, which it would give away");
        }
        self.report_seed(request, &recipe);
        Ok(Draft { book, contents, request: request.clone(), implied })
    }
}

/// The interior, and those of the cover, the answers and the plan that are asked for.
fn targets(request: &Request, context: &Context) -> Result<(Target, [Option<Target>; 3])> {
    let target = Target::of(request)?;
    match target.extension().as_deref() {
        None | Some("pdf") => {}
        Some("toml") => refuse!("a book is a PDF; {SAVE_PLAN} writes its plan"),
        Some(_) => refuse!("a book is a PDF; name the file .pdf"),
    }
    context.format(&target, Some(Format::Pdf))?;
    let [cover, answers, plan] =
        [COVER, ANSWERS_FILE, SAVE_PLAN].map(|option| Target::named(request, option));
    let others = [cover?, answers?, plan?];
    let mut seen = BTreeSet::new();
    for target in others.iter().flatten().chain([&target]) {
        context.check_writable(target)?;
        if !seen.insert(target.path().map(|path| std::path::absolute(path).ok())) {
            refuse!("two of the book's files would go to the same place; give each its own name");
        }
    }
    Ok((target, others))
}

/// Warns of the options for pages that are not printed.
fn warn_of_missing_pages(request: &Request, book: &Book, context: &Context) {
    if !request.has(COVER) {
        let of_cover = [BLURB, COVER_COLOR, COVER_IMAGE, NO_COVER_TEXT];
        context.warn_unused(request, of_cover, "without a cover");
    }
    if !request.has(COVER) && !book.prints_title_page() {
        context.warn_unused(request, [SUBTITLE, TITLE_SHAPE], "without a title page or a cover");
    }
    if !request.has(ANSWERS_FILE) && !book.prints_answers() {
        context.warn_unused(request, [ANSWERS_PER_PAGE, HEATMAP], "without answers");
    }
}

fn run(request: &Request, context: &Context) -> Result<Verdict> {
    let (target, [cover, answers, saved_plan]) = targets(request, context)?;
    let draft = context.draft(request)?;
    if context.rehearsal.is_some() {
        return Ok(Verdict::Done);
    }
    let Draft { book, contents, .. } = &draft;
    context.write(&target, |out| {
        context.warn(book.print(contents, out, &mut |_| context.host.advance(0))?);
        Ok(())
    })?;
    if let Some(target) = &cover {
        context.write(target, |out| {
            let (size, warning) = book.write_cover(contents, out)?;
            context.warn(warning);
            context.tell(Level::Result, size);
            Ok(())
        })?;
    } else if book.press.is_some() {
        let cover = COVER.with("cover.pdf");
        context.tell(Level::Result, message!("this is the interior; {cover} adds its cover"));
    }
    // A plan keeps them for a later printing.
    if saved_plan.is_none() {
        warn_of_missing_pages(request, book, context);
    }
    if let Some(target) = &answers {
        context.write(target, |out| book.print_answers(contents, out))?;
    }
    if let Some(target) = &saved_plan {
        // A plan whose puzzles are replaced may be saved onto itself.
        let read = request.values(PLAN).next().and_then(Value::text);
        if let Some(path) = read.filter(|_| request.has(REPLACE)) {
            context.files.release(path.as_ref());
        }
        let folder = target.path().and_then(Path::parent).unwrap_or(Path::new(""));
        context.write(target, |out| plan::write(&draft, Some(folder), &[], out))?;
    }
    Ok(Verdict::Done)
}
