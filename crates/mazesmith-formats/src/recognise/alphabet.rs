//! Finding a typed picture's lines among titles, fences and blank lines.

use crate::draft::lines::numbered;
use crate::support::error::{Result, refuse};

/// The characters that a kind of picture is typed in.
pub(super) struct Alphabet {
    pub is_wall: fn(char) -> bool,
    /// Floors and marks, apart from spaces.
    pub others: &'static str,
    /// Whether a line of dots alone can be a row.
    pub has_dotted_floor: bool,
    pub advice: &'static str,
}

/// A line of a picture.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    /// The characters of indentation that were taken off it.
    pub indent: usize,
    pub text: &'a str,
}

impl Alphabet {
    fn stranger(&self, line: &str) -> Option<(usize, char)> {
        let is_known =
            |c| c == ' ' || (self.is_wall)(c) || self.others.contains(c) || char::is_whitespace(c);
        (1..).zip(line.chars()).find(|&(_, c)| !is_known(c))
    }

    /// How much wall or dotted floor a line shows, or 0 if it is no row: a rule under a title is
    /// none.
    pub fn weight(&self, line: &str) -> usize {
        let is_rule = line.trim().chars().all(|c| "-─━═".contains(c));
        match self.stranger(line) {
            None if !is_rule => line
                .chars()
                .filter(|&c| (self.is_wall)(c) || (c == '.' && self.has_dotted_floor))
                .count(),
            _ => 0,
        }
    }

    /// Whether a line that is no row was meant as one. A title has a word in it.
    fn is_slip(&self, line: &str) -> bool {
        let is_word = |word: &str| word.chars().count() > 1 && self.stranger(word).is_some();
        let walls = line.chars().filter(|&c| (self.is_wall)(c)).count();
        self.stranger(line).is_some()
            && 2 * walls > line.chars().filter(|c| !c.is_whitespace()).count()
            && !line.split(|c: char| !c.is_alphabetic()).any(is_word)
    }

    fn is_border(&self, line: &str) -> bool {
        10 * self.weight(line) > 7 * line.trim().chars().count() && !line.contains('.')
    }

    /// The rows without those at the top that only decorate a title: a box round it, or a short
    /// rule.
    fn without_title<'a>(&self, lines: &[Line], mut rows: &'a [usize]) -> &'a [usize] {
        let width = |row: usize| lines[row].text.trim().chars().count();
        let has_a_word =
            |row: usize| self.stranger(lines[row].text).is_some() && !self.is_slip(lines[row].text);
        loop {
            rows = match *rows {
                [top, bottom, next, _, _, ..]
                    if bottom == top + 2
                        && has_a_word(top + 1)
                        && (next > bottom + 1 || width(next) != width(top)) =>
                {
                    &rows[2..]
                }
                [top, next, after, _, ..]
                    if !lines[top].text.contains(char::is_alphabetic)
                        && (3 * width(top) < width(next)
                            || (next > top + 1
                                && after == next + 1
                                && width(top) != width(next)
                                && self.is_border(lines[next].text))) =>
                {
                    &rows[1..]
                }
                _ => return rows,
            }
        }
    }

    /// The lines of the first maze without their indentation, and whether another maze follows.
    /// Blank lines within it are kept.
    pub fn block<'a>(&self, text: &'a str) -> Result<(Vec<Line<'a>>, bool)> {
        let mut lines: Vec<_> =
            numbered(text).map(|(number, text)| Line { number, indent: 0, text }).collect();
        let is_row: Vec<_> = lines
            .iter()
            .map(|line| self.weight(line.text) > 0 || self.is_slip(line.text))
            .collect();
        let rows: Vec<_> = (0..lines.len()).filter(|&at| is_row[at]).collect();
        let rows = self.without_title(&lines, &rows);
        let (Some(&first), Some(&end)) = (rows.first(), rows.last()) else {
            refuse!("no line is a row of a maze; {}", self.advice)
        };
        let ends_a_maze = |&at: &usize| {
            let (above, below) = (rows[at], rows[at + 1]);
            let is_framed = |line: &Line| line.text.trim_start().starts_with(self.is_wall);
            below > above + 1
                && !lines[above + 1..below].iter().any(is_framed)
                && [above, below].iter().all(|&row| self.is_border(lines[row].text))
                && at >= 2
                && rows[at - 2] == above - 2
                && rows.get(at + 3) == Some(&(below + 2))
        };
        let last = (0..rows.len() - 1).find(ends_a_maze).map_or(end, |at| rows[at]);
        let is_lone_mark = |at: usize| {
            lines.get(at).is_some_and(|line| {
                let mut words = line.text.split_whitespace().peekable();
                words.peek().is_some()
                    && words.all(|word| word.len() == 1 && "SEGFsegf".contains(word))
            })
        };
        let span = first - usize::from(is_lone_mark(first.wrapping_sub(1)))
            ..=last + usize::from(is_lone_mark(last + 1));
        let mut lines: Vec<_> = lines.drain(span).collect();
        for line in &lines {
            if let Some((column, c)) = self.stranger(line.text) {
                refuse!(
                    "line {}, column {column}: {c:?} is not part of a maze; {}",
                    line.number,
                    self.advice
                );
            }
        }
        dedent(&mut lines);
        Ok((lines, last < end))
    }
}

fn dedent(lines: &mut [Line]) {
    let shown = |lines: &[Line]| {
        let texts = lines.iter().map(|line| line.text.trim_end()).filter(|text| !text.is_empty());
        let leading = |text: &str| text.chars().take_while(|c| c.is_whitespace()).count();
        let indent = texts.clone().map(leading).min().unwrap_or(0);
        (indent, texts.map(|text| text.chars().count() - indent).max().unwrap_or(0))
    };
    let (top, rest) = (shown(&lines[..1]), shown(&lines[1..]));
    // Pasting often loses the first line's indentation alone.
    let is_top_trimmed = top.0 == 0 && top.1 == rest.1 && lines.len() > 2;
    let indent = if is_top_trimmed { rest.0 } else { shown(lines).0 };
    for line in &mut lines[usize::from(is_top_trimmed)..] {
        let start = line.text.char_indices().nth(indent).map_or(line.text.len(), |(at, _)| at);
        (line.indent, line.text) = (indent, &line.text[start..]);
    }
}

/// Drops blank lines, but for a corridor that runs straight through from side to side. That is all
/// that a closed picture lacks, or a full line of spaces where a lattice has a row of cells.
pub(super) fn drop_blank_lines(lines: &mut Vec<Line>, is_wall: fn(char) -> bool) {
    let is_blank = |line: &Line| line.text.trim().is_empty();
    let width = lines[0].text.trim_end().chars().count();
    let is_closed = |line: &Line| {
        let text = line.text.trim_end();
        text.starts_with(is_wall) && text.chars().count() >= width && !text.contains(['S', 's'])
    };
    let blanks: Vec<_> = (0..lines.len()).filter(|&at| is_blank(&lines[at])).collect();
    let are_full = blanks.iter().all(|&at| lines[at].text.chars().count() >= width.max(3));
    let fit_a_lattice = lines.len() % 2 == 1 && blanks.iter().all(|at| at % 2 == 1);
    let is_otherwise_closed =
        [lines[0], lines[lines.len() - 1]].iter().all(|line| !line.text.trim_end().contains(' '))
            && lines.iter().all(|line| is_blank(line) || is_closed(line));
    let are_corridors = match are_full {
        true => is_otherwise_closed || (fit_a_lattice && 2 * blanks.len() + 1 < lines.len()),
        false => is_otherwise_closed && fit_a_lattice && blanks.len() == 1,
    };
    lines.retain(|line| are_corridors || !is_blank(line));
}
