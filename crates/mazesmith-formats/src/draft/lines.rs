//! A text file's lines, and the values in them.

pub(crate) const MORE_MAZES: &str = "the file holds more than one maze, and this is the first";

/// Without a terminal's colour codes, and with lone carriage returns as line ends.
pub(crate) fn tidy(mut text: String) -> String {
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n");
    }
    let mut pieces = text.split("\x1b[");
    match (pieces.next(), text.contains("\x1b[")) {
        (Some(first), true) => {
            let rest = pieces.map(|piece| piece.split_once('m').map_or(piece, |split| split.1));
            std::iter::once(first).chain(rest).collect()
        }
        _ => text,
    }
}

/// Each line with its number, from 1.
pub(crate) fn numbered(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.lines())
}

/// A line's values, whatever separates, quotes or brackets them.
pub(crate) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|c: char| c.is_whitespace() || ",;|\"'()[]".contains(c)).filter(|f| !f.is_empty())
}

/// The text from the first line that starts with `opener`, and the number of lines before it.
pub(crate) fn from_line(text: &str, opener: char) -> Option<(usize, &str)> {
    let mut offset = 0;
    text.split_inclusive('\n').enumerate().find_map(|(before, line)| {
        offset += line.len();
        line.trim_start()
            .starts_with(opener)
            .then(|| (before, text[offset - line.len()..].trim_start()))
    })
}

/// The letters that mark an end.
pub(crate) const MARKS: &str = "SEGFsegf";

/// A line's values. Digits with no separator are a value each.
pub(crate) fn values(line: &str) -> Box<dyn Iterator<Item = &str> + '_> {
    let mut all = fields(line);
    match (all.next(), all.next()) {
        (Some(only), None) if only.chars().all(|c| "01".contains(c) || MARKS.contains(c)) => {
            Box::new(only.matches(|_| true))
        }
        _ => Box::new(fields(line)),
    }
}

pub(crate) fn is_number(value: &str) -> bool {
    value.starts_with(|c: char| c.is_ascii_digit() || c == '-') && value.parse::<f64>().is_ok()
}

/// Whether a line is mostly numbers, and so neither a title nor a header.
pub(crate) fn is_row(line: &str) -> bool {
    let (mut numbers, mut others) = (0, 0);
    for value in values(line).take(64) {
        match value {
            _ if is_number(value) => numbers += 1,
            _ if value.len() == 1 && MARKS.contains(value) => {}
            _ => others += value.len(),
        }
    }
    numbers > others && values(line).nth(1).is_some()
}
