//! From a book's contents to its plan.

use std::io::Write;
use std::path::{Path, absolute};

use mazesmith::options::{Kind, Opt};
use mazesmith::{Result, refuse};
use mazesmith_book::Answers;
use mazesmith_book::contents::{Insert, Puzzle};
use mazesmith_book::options::{ANSWERS, TITLE, WORKSHEETS};
use mazesmith_book::settings::Setting;
use mazesmith_draw::text::font::FONT;

use super::{CAPTION, NAME, PUZZLE, STORY, TEXT, VERSION, is_path, page_options};
use crate::book::{ANSWERS_FILE, Draft, style_options};

const PREFACE: &str = "\
# A Mazesmith book. Print it with: mazesmith book PLAN.toml -o book.pdf
# The pages' options come first, named as the flags of `mazesmith book` are.
# Files are found from this one's folder.";

const GUIDE: &str = "\
# Each puzzle has the options of `mazesmith generate`, and also story, caption, name and stars.
# Add, move or remove one, and the others stay as they are. Saving the plan again renumbers them.
# For another maze in puzzle 4:
#   mazesmith book PLAN.toml --replace 4 --save-plan PLAN.toml -o book.pdf
# Between them may stand a chapter or a page: a table of that name, with a title and a text.";

/// A JSON string is also a TOML string, except that TOML escapes DEL.
fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string().replace('\u{7f}', "\\u007f")
}

struct Writer<'a> {
    out: &'a mut dyn Write,
    /// Where the plan will be kept, if there are folders.
    folder: Option<&'a Path>,
    known: Vec<Opt>,
}

impl Writer<'_> {
    /// The path relative to the plan's folder. An absolute path outside that folder stays absolute.
    fn path_from_folder(&self, path: &Path) -> Result<String> {
        let Some(folder) = self.folder else { return Ok(path.display().to_string()) };
        let real = |folder: &Path| folder.join(".").canonicalize().or_else(|_| absolute(folder));
        let folder = real(folder)?;
        let whole = real(path.parent().unwrap_or(path))?.join(path.file_name().unwrap_or_default());
        let is_far = path.is_absolute() && !whole.starts_with(&folder);
        let relative = pathdiff::diff_paths(&whole, &folder).filter(|_| !is_far);
        let shown = relative.unwrap_or(whole).display().to_string();
        Ok(shown.replace(std::path::MAIN_SEPARATOR, "/"))
    }

    fn value(&self, option: &Opt, text: &str) -> Result<String> {
        let is_whole = text.parse::<i64>().is_ok_and(|whole| whole.to_string() == text);
        Ok(match option.kind {
            Kind::Switch => text.into(),
            Kind::Whole | Kind::Seed | Kind::Number | Kind::Length if is_whole => text.into(),
            Kind::Number => {
                text.parse::<f64>().map_or(quoted(text), |number| format!("{number:?}"))
            }
            _ if is_path(option, text) => quoted(&self.path_from_folder(text.as_ref())?),
            _ => quoted(text),
        })
    }

    /// One line for each option, with an array for one that has several values.
    fn settings(&mut self, settings: &[Setting]) -> Result<()> {
        for (place, (given, _)) in settings.iter().enumerate() {
            let name = given.name;
            let option = self.known.iter().find(|&option| option == given);
            let is_first = settings[..place].iter().all(|earlier| earlier.0 != *given);
            let Some(option) = option.filter(|_| is_first) else { continue };
            let own = settings.iter().filter(|setting| setting.0 == *given);
            let values =
                own.map(|(_, text)| self.value(option, text)).collect::<Result<Vec<_>>>()?;
            match &values[..] {
                [value] => writeln!(self.out, "{name} = {value}")?,
                _ => writeln!(self.out, "{name} = [{}]", values.join(", "))?,
            }
        }
        Ok(())
    }

    fn words(&mut self, key: Opt, text: Option<&str>) -> Result<()> {
        let Some(text) = text.filter(|text| !text.is_empty()) else { return Ok(()) };
        Ok(writeln!(self.out, "{} = {}", key.name, quoted(text))?)
    }

    fn insert(&mut self, insert: &Insert) -> Result<()> {
        writeln!(self.out, "\n[[{}]]", if insert.is_chapter { "chapter" } else { "page" })?;
        self.words(TITLE, Some(&insert.title))?;
        self.words(TEXT, Some(&insert.text))
    }

    fn puzzle(&mut self, number: usize, puzzle: &Puzzle, top: &[Setting]) -> Result<()> {
        writeln!(self.out, "\n# Puzzle {number}\n[[puzzle]]")?;
        self.words(NAME, puzzle.name.as_deref())?;
        self.words(STORY, puzzle.story.map(|story| story.name.as_str()))?;
        self.words(CAPTION, puzzle.caption.as_deref())?;
        let mut settings = puzzle.settings();
        let fonts =
            |all: &[Setting]| Vec::from_iter(all.iter().filter(|one| one.0 == FONT).cloned());
        if fonts(&settings) == fonts(top) {
            settings.retain(|setting| setting.0 != FONT);
        }
        self.settings(&settings)?;
        let has_stars_anyway = top.iter().all(|setting| setting.0 != WORKSHEETS);
        if puzzle.stars > 0 || has_stars_anyway {
            writeln!(self.out, "stars = {}", puzzle.stars)?;
        }
        Ok(())
    }
}

/// What was asked of the book's pages and style, and what that implied.
pub(crate) fn top_settings(draft: &Draft) -> Result<Vec<Setting>> {
    let known = [page_options(), style_options(), vec![FONT]].concat();
    let request = &draft.request;
    let mut settings = Vec::new();
    for option in known.iter().filter(|&option| request.has(option)) {
        for value in request.values(option) {
            let Some(text) = value.text() else {
                refuse!("a plan names its files, so {option} must be one")
            };
            settings.push((*option, text.into()));
        }
    }
    if request.has(ANSWERS_FILE) && !request.has(ANSWERS) {
        settings.push((ANSWERS, Answers::None.to_string()));
    }
    Ok([settings, draft.implied.clone()].concat())
}

/// Writes the plan, leaving out the book's options that are named in `omitted`.
pub(crate) fn write(
    draft: &Draft,
    folder: Option<&Path>,
    omitted: &[&str],
    out: &mut dyn Write,
) -> Result<()> {
    let top = top_settings(draft)?;
    let mut writer = Writer { out, folder, known: [page_options(), PUZZLE.list()].concat() };
    writeln!(writer.out, "{PREFACE}\nversion = {VERSION}")?;
    writer.settings(&Vec::from_iter(
        top.iter().filter(|one| !omitted.contains(&one.0.name)).cloned(),
    ))?;
    writeln!(writer.out, "\n{GUIDE}")?;
    let mut inserts = draft.contents.inserts.iter().peekable();
    for (number, puzzle) in draft.contents.puzzles.iter().enumerate() {
        while let Some(insert) = inserts.next_if(|insert| insert.place == number) {
            writer.insert(insert)?;
        }
        writer.puzzle(number + 1, puzzle, &top)?;
    }
    inserts.try_for_each(|insert| writer.insert(insert))
}
