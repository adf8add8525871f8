//! Sets a numbered list in columns. Lengths are in ems.

use mazesmith::Result;
use mazesmith::geometry::Point;
use unicode_segmentation::UnicodeSegmentation;

use super::Band;
use crate::scene::{Content, Shape};
use crate::style::Style;
use crate::text::font::Font;

const LEADING: f64 = 1.35;
/// The space above the list, between its entries, between its columns, and between two answers.
const ABOVE: f64 = 0.8;
const BETWEEN_ENTRIES: f64 = 0.5;
const GUTTER: f64 = 1.5;
const BETWEEN_PARTS: f64 = 1.2;
/// From an entry's number to its text.
const AFTER_NUMBER: f64 = 0.5;
const MOST_COLUMNS: usize = 5;
/// A list that is taller than this share of its width is set smaller, so that the maze stays large.
const TALLEST: f64 = 0.62;
/// It shrinks in these steps, and at most this many times, to about 7 points on a page.
const SHRINK: f64 = 0.9;
const MOST_SHRINKS: usize = 4;

/// Text, and the left end of its baseline.
pub type Run = (String, Point);
/// Each entry is a question and its answers.
type Entries = [Vec<String>];

/// The text in lines no wider than `measure`. Chinese, for one, has no spaces to break at.
fn wrapped(text: &str, font: &Font, measure: f64) -> Result<Vec<String>> {
    if font.width(text, 1.0)? <= measure {
        return Ok(vec![text.into()]);
    }
    let mut lines = Vec::new();
    let mut line = String::new();
    let mut width = 0.0;
    for word in text.split_inclusive(' ') {
        let is_long = font.width(word, 1.0)? > measure;
        for part in if is_long { word.graphemes(true).collect() } else { vec![word] } {
            let more = font.width(part, 1.0)?;
            if width + more > measure && !line.is_empty() {
                lines.push(std::mem::take(&mut line).trim_end().into());
                width = 0.0;
            }
            line += part;
            width += more;
        }
    }
    lines.push(line);
    Ok(lines)
}

/// An entry's runs, from its first baseline. Its answers start a new line, and share lines.
fn entry(parts: &[String], font: &Font, measure: f64) -> Result<Vec<Run>> {
    let mut runs = Vec::new();
    let mut at = Point::new(0.0, -LEADING);
    for (place, part) in parts.iter().enumerate() {
        for line in wrapped(part, font, measure)? {
            let width = font.width(&line, 1.0)?;
            if place < 2 || at.x + width > measure {
                at = Point::new(0.0, at.y + LEADING);
            }
            runs.push((line, at));
            at.x += width + BETWEEN_PARTS;
        }
    }
    Ok(runs)
}

/// The list's runs across this width, and its height.
pub fn columns(entries: &Entries, font: &Font, width: f64) -> Result<(Vec<Run>, f64)> {
    let indent = font.width(&format!("{}.", entries.len()), 1.0)? + AFTER_NUMBER;
    let mut widest: f64 = 0.0;
    for parts in entries {
        for (text, at) in entry(parts, font, f64::MAX)? {
            widest = widest.max(at.x + font.width(&text, 1.0)?);
        }
    }
    // Two columns with a few broken lines are shorter than one.
    let fitting = ((width + GUTTER) / (indent + widest + GUTTER)) as usize;
    let rows = entries.len().div_ceil(fitting.clamp(2, MOST_COLUMNS));
    let pitch = (width + GUTTER) / entries.len().div_ceil(rows) as f64;
    let (mut runs, mut height) = (Vec::new(), 0.0_f64);
    for (column, entries) in entries.chunks(rows).enumerate() {
        let mut at = Point::new(column as f64 * pitch + indent, ABOVE + 1.0);
        for (number, parts) in (column * rows + 1..).zip(entries) {
            let label = format!("{number}.");
            let before = Point::new(font.width(&label, 1.0)? + AFTER_NUMBER, 0.0);
            runs.push((label, at - before));
            let lines = entry(parts, font, pitch - GUTTER - indent)?;
            let depth = lines.last().map_or(0.0, |run| run.1.y);
            runs.extend(lines.into_iter().map(|(text, offset)| (text, at + offset)));
            at.y += depth + LEADING + BETWEEN_ENTRIES;
        }
        height = height.max(at.y - LEADING);
    }
    Ok((runs, height))
}

/// The runs and the height, with the font size as a share of the band's width.
fn fitted(band: &Band, entries: &Entries, font: &Font) -> Result<(Vec<Run>, f64, f64)> {
    let mut size = band.size;
    let mut set = columns(entries, font, 1.0 / size)?;
    for _ in 0..MOST_SHRINKS {
        if set.1 * size > TALLEST {
            size *= SHRINK;
            set = columns(entries, font, 1.0 / size)?;
        }
    }
    Ok((set.0, set.1, size))
}

pub(super) fn height(band: &Band, entries: &Entries, font: &Font, width: f64) -> Result<f64> {
    fitted(band, entries, font).map(|(_, height, size)| height * size * width)
}

/// The shapes of a list of this width, from its top left `corner`.
pub(super) fn shapes(
    band: &Band,
    entries: &Entries,
    style: &Style,
    corner: Point,
    width: f64,
) -> Result<Vec<Shape>> {
    let (runs, _, size) = fitted(band, entries, &style.font)?;
    let size = size * width;
    let shape = |(text, at): Run| {
        let origin = corner + at * size;
        let path = style.font.outline(&text, size, origin)?;
        let content = Content::Text { text, size, origin };
        Ok(Shape { content, ..Shape::fill(band.role, path, style.text_color()) })
    };
    runs.into_iter().map(shape).collect()
}
