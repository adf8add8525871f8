//! A class list as people keep it: a name on each line, or a table from a school's records.
//!
//! Such a table also has parents' names, birth dates and medical notes. So a column is taken only
//! if it surely has the pupils' names, and no message quotes anything but a heading.

mod columns;
mod heading;
mod name;
mod rows;
mod words;

use mazesmith::{Error, Message, Result, message, refuse};
use mazesmith_draw::text::font::Font;
use mazesmith_input::{decode, signature};

use self::columns::{Columns, most};
use self::name::{is_name, normalized, without_number};
use self::rows::ListRow;
use self::words::{ADULT, GROUP, PUPIL, Vocabulary, is_label, words_of};
use crate::options::NAME_COLUMN;

/// A whole school's records are smaller.
const MOST_BYTES: usize = 8 << 20;
/// A list of one line with more words than these may be several names.
const MOST_WORDS_ALONE: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Pupil {
    /// The name that the maze spells. The worksheet's heading has the full name.
    pub name: String,
    pub full_name: String,
    /// The fonts for just this name, if they are not the book's.
    pub font: Option<Font>,
}

impl Pupil {
    pub fn new(name: &str, full_name: &str) -> Self {
        Self { name: normalized(name), full_name: normalized(full_name), font: None }
    }
}

pub struct ClassList {
    pub pupils: Vec<Pupil>,
    /// What was assumed or skipped.
    pub notes: Vec<Message>,
}

/// Whether the first row of a list with no headings is its title.
fn has_title(rows: &[ListRow]) -> bool {
    let [first, second, rest @ ..] = rows else { return false };
    let [text] = Vec::from_iter(first.filled())[..] else { return false };
    let others = || std::iter::once(second).chain(rest);
    let is_set_apart = second.line > first.line + 1
        && rest.first().is_some_and(|third| third.line == second.line + 1)
        && text.split(' ').count() > second.cells.join(" ").split_whitespace().count();
    let is_narrower = others().all(|row| row.filled().count() > 1 && !row.has_typed_comma);
    let is_numbered = |row: &ListRow| without_number(row.cell(0)) != row.cell(0);
    let is_unnumbered = !is_numbered(first) && is_numbered(second);
    let words = words_of(text);
    // `Child` is also a family name, but its plural is not.
    let is_of_pupils =
        words.iter().any(|word| PUPIL.has(word) && (word.ends_with('s') || word == "children"));
    let is_worded_as_one = GROUP.has_any(&words) || text.contains("'s ") || is_of_pupils;
    !is_name(text) || is_worded_as_one || is_set_apart || is_narrower || is_unnumbered
}

/// The place of the headings, if there are any, and of the first row below them or any title.
fn top(rows: &[ListRow], chosen: Option<&str>) -> (Option<usize>, usize) {
    let is_number = chosen.is_some_and(|chosen| chosen.parse::<usize>().is_ok());
    let is_chosen = |row: &ListRow| row.filled().any(|cell| Some(&*cell.to_lowercase()) == chosen);
    let named = rows.iter().position(|row| !is_number && is_chosen(row));
    let found = named.or_else(|| heading::find(rows));
    // One cell above a table, such as `Students`, is its title and heads no column.
    let is_title = |&at: &usize| {
        let is_table = rows.get(at + 1).is_some_and(|row| row.filled().count() > 1);
        named.is_none() && rows[at].filled().count() == 1 && is_table
    };
    if let Some(at) = found.filter(|at| !is_title(at)) {
        return (Some(at), at + 1);
    }
    let mut first = found.map_or(0, |at| at + 1);
    while has_title(&rows[first..]) {
        first += 1;
    }
    (None, first)
}

/// Asks for the column. Only headings are shown, since any other row is a child's.
fn ask(cause: Message, headings: Option<&ListRow>) -> Error {
    let Some(headings) = headings else {
        return Error::invalid(message!("{cause}; give {NAME_COLUMN} its number, from 1"));
    };
    let headed = (1..).zip(&headings.cells).filter(|(_, cell)| !cell.is_empty());
    let listed = Vec::from_iter(headed.map(|(number, cell)| format!("{number} '{cell}'")));
    let listed = listed.join(", ");
    Error::invalid(message!("{cause}; give {NAME_COLUMN} its heading or number: {listed}"))
}

/// Lines of names with commas between them may be no table at all.
fn doubt(headings: Option<&ListRow>, rows: &[ListRow]) -> Error {
    let is_typed = |row: &ListRow| row.has_typed_comma && row.filled().all(is_name);
    if headings.is_none() && most(rows, is_typed) {
        return Error::invalid(message!(
            "it is unclear how many pupils each line has; put each name on a line of its own, or \
             give {NAME_COLUMN} a number if this is a table"
        ));
    }
    ask(message!("it is unclear which column has the pupils' names"), headings)
}

fn chosen_columns(chosen: &str, headings: Option<&ListRow>, rows: &[ListRow]) -> Result<Columns> {
    let is_it = |cell: &String| cell.to_lowercase() == chosen;
    let by_name = headings.and_then(|headings| headings.cells.iter().position(is_it));
    let by_number = chosen.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    match by_number.or(by_name) {
        Some(column) if rows.iter().any(|row| is_name(row.cell(column))) => {
            Ok(Columns::chosen(column, headings.map_or("", |headings| headings.cell(column))))
        }
        Some(column) => Err(ask(message!("column {} has no names", column + 1), headings)),
        None => Err(ask(message!("no column is headed '{chosen}'"), headings)),
    }
}

/// Typed commas that separate no columns: in one line of names, or in lines of `Family, Given`.
fn regrouped(rows: &[ListRow]) -> Option<Vec<ListRow>> {
    let alone = |row: &ListRow, cell: String| ListRow { cells: vec![cell], ..row.clone() };
    let are_names = |row: &ListRow| row.filled().all(is_name);
    let is_one_name = |row: &ListRow| row.width() == 1 || row.has_typed_comma && row.width() == 2;
    match rows {
        [row] if row.filled().count() > 2 && are_names(row) => {
            Some(row.filled().map(|cell| alone(row, cell.into())).collect())
        }
        _ if rows.iter().all(is_one_name)
            && rows.iter().all(|row| row.width() == 1 || are_names(row)) =>
        {
            let whole = |row: &ListRow| Vec::from_iter(row.filled()).join(", ");
            Some(rows.iter().map(|row| alone(row, whole(row))).collect())
        }
        _ => None,
    }
}

/// Whether a cell is only a role of this kind, such as `Teacher` or `Students`.
fn is_role(cell: &str, roles: Vocabulary) -> bool {
    roles.has_any(&words_of(cell)) && (is_label(cell) || cell == "TA") && !cell.contains(": ")
}

/// The rows that are pupils': no totals, subheadings, footnotes or adults.
fn pupils_rows<'a>(rows: &'a [ListRow], columns: &Columns) -> Vec<&'a ListRow> {
    let main = columns.main();
    let width = rows.iter().map(ListRow::width).max().unwrap_or(0);
    let has_roles = |&at: &usize| {
        at != main && {
            let has = |row: &ListRow, roles| is_role(row.cell(at), roles);
            rows.iter().any(|row| has(row, PUPIL))
                && most(rows, |row| has(row, PUPIL) || has(row, ADULT))
        }
    };
    let roles = Vec::from_iter((0..width).filter(has_roles));
    let mut is_among_adults = false;
    let mut kept: Vec<&ListRow> = Vec::new();
    for row in rows {
        let first = row.filled().next().unwrap_or_default();
        let is_alone = row.filled().count() == 1;
        if is_alone && is_role(first, ADULT) != is_role(first, PUPIL) {
            is_among_adults = is_role(first, ADULT);
        }
        let is_adult = is_among_adults || roles.iter().any(|&at| is_role(row.cell(at), ADULT));
        let is_no_pupil = match row.cell(main) {
            "" => is_label(first) || !row.filled().any(is_name),
            cell if is_label(cell) => !columns.has_family(row),
            cell => !is_name(cell) && is_label(first),
        };
        let is_footnote = is_alone
            && kept.last().is_some_and(|last| row.line > last.line + 1 || !is_name(first))
            && kept.iter().all(|other| other.cells.len() > row.cells.len());
        if !is_adult && !is_no_pupil && !is_footnote {
            kept.push(row);
        }
    }
    kept
}

fn skipped(lines: &[usize]) -> Option<Message> {
    let listed = Vec::from_iter(lines.iter().map(usize::to_string)).join(", ");
    match lines {
        [] => None,
        [_] => Some(message!("line {listed} is not taken as a pupil, and gets no sheet")),
        _ => Some(message!("lines {listed} are not taken as pupils, and get no sheets")),
    }
}

impl ClassList {
    /// `chosen` is the heading or the number of the names' column.
    pub fn read(bytes: &[u8], chosen: Option<&str>) -> Result<Self> {
        signature::refuse_unread(bytes).map_err(|_| {
            Error::invalid("this is a spreadsheet or a document, not text; save the list as CSV")
        })?;
        if bytes.len() > MOST_BYTES {
            refuse!("a class list has a limit of {} MiB", MOST_BYTES >> 20);
        }
        let text = mazesmith_codecs::draft::lines::tidy(decode::text(bytes)?);
        if text.contains('\0') {
            refuse!("this is not text in a known encoding; save the list as CSV in UTF-8");
        }
        let all = rows::read(&text)?;
        let chosen = chosen.map(|chosen| normalized(chosen).to_lowercase());
        let (headed, mut first) = top(&all, chosen.as_deref());
        let headings = headed.map(|at| &all[at]);
        let has_unknown_headings = headed.is_none() && heading::stands_over_numbers(&all[first..]);
        first += usize::from(has_unknown_headings);
        let mut rows = all[first..].to_vec();
        if rows.is_empty() {
            refuse!("the list has no names");
        }
        let mut notes = Vec::new();
        let is_one_column = headings.is_none_or(|row| row.width() == 1) && chosen.is_none();
        if let Some(names) = regrouped(&rows).filter(|_| is_one_column) {
            if names.iter().any(|row| row.cell(0).contains(',')) {
                notes.push(message!("a name with a comma is taken as Family, Given"));
            }
            rows = names;
        }
        let is_shifted = |row: &&ListRow| {
            row.has_typed_comma && headings.is_some_and(|top| row.width() > top.cells.len())
        };
        if let Some(ListRow { line, .. }) = rows.iter().find(is_shifted) {
            refuse!(
                "line {line} has more columns than the headings; put quotation marks round a \
                 value that has a comma"
            );
        }
        let sure = match (&chosen, headings) {
            (Some(chosen), _) => Some(chosen_columns(chosen, headings, &rows)?),
            (None, Some(headings)) => {
                let is_of_adults = |row: &ListRow| row.filled().all(|cell| is_role(cell, ADULT));
                Columns::headed(headings, &rows, all[..first].iter().any(is_of_adults))
            }
            (None, None) => Columns::unheaded(&rows).filter(|_| !has_unknown_headings),
        };
        let columns = sure.ok_or_else(|| doubt(headings, &rows))?;
        let kept = pupils_rows(&rows, &columns);
        let pupils = kept.iter().map(|row| columns.pupil(row)).collect::<Result<Vec<_>>>()?;
        if pupils.is_empty() {
            refuse!("the list has no names");
        }
        if let ([only], [_]) = (&pupils[..], &all[..])
            && only.full_name.split(' ').count() > MOST_WORDS_ALONE
        {
            refuse!("it is unclear how many names the line has; put each on a line of its own");
        }
        let is_used = |line: &usize| {
            kept.binary_search_by_key(line, |row| row.line).is_ok()
                || headings.is_some_and(|row| row.line == *line)
        };
        let lines = all.iter().map(|row| row.line).filter(|line| !is_used(line));
        notes.extend(skipped(&Vec::from_iter(lines)));
        Ok(Self { pupils, notes })
    }

    /// A list of nothing but the names, which [`read`](Self::read) gives back as the same pupils.
    /// It has a name on each line, if that is enough to tell the given names.
    pub fn to_text(&self) -> Result<String> {
        let lines = |line: fn(&Pupil) -> String| String::from_iter(self.pupils.iter().map(line));
        let plain = lines(|pupil| format!("{}\n", pupil.full_name));
        let table = lines(|pupil| format!("{}\t{}\n", pupil.name, pupil.full_name));
        let reads_back = |text: &String| {
            Self::read(text.as_bytes(), None).is_ok_and(|list| list.pupils == self.pupils)
        };
        let found = [plain, format!("First name\tFull name\n{table}")].into_iter().find(reads_back);
        found.ok_or_else(|| Error::invalid("these names cannot be listed alone; type them instead"))
    }
}
