//! A spelling list as teachers keep it: a word on each line, words with commas, or a table.

use mazesmith::{Message, Result, message, refuse};

use crate::decode;
use crate::table::{self, SEPARATORS, TableRow};

/// A year's spellings are fewer.
const MOST_WORDS: usize = 1000;
/// In characters. The blanks for more would not fit on two lines.
const LONGEST: usize = 45;
/// The most words, with a sentence beside each, take far less.
const MOST_BYTES: usize = 1 << 20;
/// A line with more words than these is no phrase to spell.
const LONGEST_PHRASE: usize = 4;
/// Headings are looked for in this many rows from the top.
const ROWS_AT_TOP: usize = 10;

/// What heads a column of words, or stands in a list's title.
const HEADINGS: &str = "word words spelling spellings vocabulary vocab term terms wort wörter \
                        lernwörter mot mots palabra palabras parola parole woord woorden palavra \
                        palavras słowo słowa wyraz wyrazy слово слова λέξη λέξεις 単語 词语";
/// Other words of titles.
const TITLES: &str = "week list unit lesson woche liste semaine semana lista settimana tydzień";
/// What people type between a word and its meaning.
const BEFORE_MEANING: [&str; 5] = ["=", " - ", " – ", " — ", ": "];

pub struct WordList {
    pub words: Vec<String>,
    /// What was assumed or skipped.
    pub notes: Vec<Message>,
}

/// A cell with single spaces, and without a bullet or a number such as `1.` before it.
fn tidy(cell: &str) -> String {
    let cell = cell.replace(['\u{200b}', '\u{feff}', '\u{ad}', '\u{1a}'], "");
    let cell = Vec::from_iter(cell.split_whitespace()).join(" ");
    let after_digits = cell.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let bare = match after_digits.len() < cell.len() {
        true => after_digits.strip_prefix(['.', ')']),
        false => cell.strip_prefix(['•', '*', '·', '\u{f0b7}']).or(cell.strip_prefix("- ")),
    };
    let bare = bare.filter(|rest| rest.contains(char::is_alphabetic));
    bare.unwrap_or(&cell).trim_matches([' ', '*', '"', '“', '”']).into()
}

fn has_word(text: &str, vocabulary: &str) -> bool {
    let text = text.to_lowercase();
    let mut words = text.split(|sign: char| !sign.is_alphabetic());
    words.any(|word| vocabulary.split(' ').any(|known| known == word))
}

/// The cells of a row, without the number that it may have in a list.
fn unnumbered(row: &TableRow) -> Vec<&str> {
    let is_number = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().is_ok();
    row.filled().filter(|cell| row.filled().count() == 1 || !is_number(cell)).collect()
}

/// Whether a row is a title, a subheading or a remark, such as `Week 3`.
fn is_title(row: &TableRow) -> bool {
    let is_worded_as_one = |text: &str| {
        let is_dated = text.contains(char::is_numeric) && text.contains(char::is_alphabetic);
        text.contains(' ') && (is_dated || has_word(text, HEADINGS) || has_word(text, TITLES))
    };
    match unnumbered(row)[..] {
        [text] => text.starts_with('#') || text.ends_with(':') || is_worded_as_one(text),
        ref cells => cells.iter().all(|cell| is_worded_as_one(cell)),
    }
}

fn is_phrase(row: &TableRow) -> bool {
    row.filled().count() == 1 && row.filled().all(|cell| cell.contains(' '))
}

/// Whether the first row is a phrase that an empty line parts from the list.
fn is_set_apart(rows: &[TableRow]) -> bool {
    let [first, second, third, ..] = rows else { return false };
    is_phrase(first) && second.line > first.line + 1 && third.line == second.line + 1
}

/// The column that a row heads as that of the words.
fn headed_column(row: &TableRow) -> Option<usize> {
    let is_heading = |cell: &String| cell.split(' ').all(|word| has_word(word, HEADINGS));
    row.cells.iter().position(is_heading)
}

/// Refuses a list whose lines mostly have wide gaps, and so may be columns or phrases.
fn check_gaps(text: &str) -> Result<()> {
    let has_letters = |text: &&str| text.contains(char::is_alphabetic);
    let has_gap =
        |line: &str| !line.contains(SEPARATORS) && line.split("  ").filter(has_letters).count() > 1;
    let gapped = Vec::from_iter((1..).zip(text.lines()).filter(|(_, line)| has_gap(line)));
    if 2 * gapped.len() > text.lines().filter(has_letters).count() {
        let line: usize = gapped[0].0;
        refuse!("line {line} has several columns; put each word on a line of its own");
    }
    Ok(())
}

/// The line on which a numbered list starts.
fn first_numbered(text: &str) -> Option<usize> {
    let is_numbered = |line: &str, number: &str| {
        line.trim_start().strip_prefix(number).is_some_and(|rest| rest.starts_with(['.', ')']))
    };
    let first = text.lines().position(|line| is_numbered(line, "1"))?;
    text.lines().skip(first).any(|line| is_numbered(line, "2")).then_some(first + 1)
}

fn rows(text: &str) -> Result<Vec<TableRow>> {
    let lines_with = |sign: &char| text.lines().filter(|line| line.contains(*sign)).count();
    let separator = SEPARATORS.into_iter().rev().max_by_key(lines_with).unwrap_or(',');
    table::split(text, separator, tidy)
}

fn checked(word: &str, line: usize) -> Result<String> {
    if BEFORE_MEANING.iter().any(|sign| word.contains(sign)) {
        refuse!("line {line} has more than a word: '{word:.40}'; keep only the word to spell");
    }
    if word.split(' ').count() > LONGEST_PHRASE || word.chars().count() > LONGEST {
        refuse!(
            "line {line} is over the limit of {LONGEST} characters or {LONGEST_PHRASE} words: \
             '{word:.40}'; put each word on a line of its own"
        );
    }
    if word.contains(SEPARATORS) {
        refuse!("line {line} has several words: '{word:.40}'; put each on a line of its own");
    }
    Ok(word.into())
}

/// The words of a list that has no headings, each with its line.
fn unheaded(rows: &[TableRow]) -> Result<Vec<(usize, &str)>> {
    let mut words = Vec::new();
    for row in rows {
        let cells = unnumbered(row);
        // A spreadsheet's second column may have meanings, and so may a phrase after a comma.
        let is_typed = row.has_typed_comma && cells.iter().all(|cell| !cell.contains(' '));
        if cells.len() > 1 && rows.len() > 1 && !is_typed {
            refuse!(
                "line {} has several columns; put the heading Word over the one to spell, or each \
                 word on a line of its own",
                row.line
            );
        }
        words.extend(cells.into_iter().map(|cell| (row.line, cell)));
    }
    Ok(words)
}

pub fn read(bytes: &[u8]) -> Result<WordList> {
    if [&b"PK\x03\x04"[..], b"%PDF", b"{\\rtf"].iter().any(|start| bytes.starts_with(start)) {
        refuse!("this is a workbook or a document; save the words as CSV or plain text");
    }
    if bytes.len() > MOST_BYTES {
        refuse!("a list of words has at most {} MiB", MOST_BYTES >> 20);
    }
    let text = decode::text(bytes)?;
    let text = table::without_frame(&text.replace("\r\n", "\n").replace('\r', "\n"));
    check_gaps(&text)?;
    let mut rows = rows(&text)?;
    let start = first_numbered(&text).unwrap_or(0);
    let is_above_list = |row: &TableRow| row.line < start && is_phrase(row);
    let mut titles = Vec::from_iter(is_set_apart(&rows).then(|| rows.remove(0)));
    titles.extend(rows.extract_if(.., |row| is_title(row) || is_above_list(row)));
    // Lower down in a single column, `word` is one to spell.
    let may_head = |at: usize, row: &TableRow| {
        let is_table = row.filled().count() > 1 && rows[..at].iter().all(|one| one.width() == 1);
        if row.has_typed_comma { at == 0 && rows.len() > 1 } else { at == 0 || is_table }
    };
    let top = rows.iter().take(ROWS_AT_TOP).enumerate();
    let heading = top
        .filter(|&(at, row)| may_head(at, row))
        .find_map(|(at, row)| Some((at, headed_column(row)?)));
    let listed = match heading {
        Some((at, column)) => {
            titles.extend(rows.drain(..=at));
            let headings = &titles[titles.len() - 1];
            rows.retain(|row| row.filled().count() == 1 || row.cells != headings.cells);
            if rows.is_empty() {
                let line = headings.line;
                refuse!("line {line} is a heading with no words under it; put one on each line");
            }
            match headings.filled().count() {
                1 if rows.iter().any(|row| row.has_typed_comma) => unheaded(&rows)?,
                _ => rows.iter().map(|row| (row.line, row.cell(column))).collect(),
            }
        }
        None => unheaded(&rows)?,
    };
    let filled = listed.into_iter().filter(|(_, word)| !word.is_empty());
    let words = filled.map(|(line, word)| checked(word, line)).collect::<Result<Vec<_>>>()?;
    if words.is_empty() {
        refuse!("no line has just a word to spell; put each word on a line of its own");
    }
    if words.len() > MOST_WORDS {
        refuse!("a list has at most {MOST_WORDS} words, and this has {}", words.len());
    }
    titles.sort_by_key(|row| row.line);
    let note = |row: &TableRow| {
        let text = Vec::from_iter(row.filled()).join(" ");
        message!("line {} is taken as a heading, not a word: '{text:.40}'", row.line)
    };
    Ok(WordList { words, notes: titles.iter().map(note).collect() })
}
