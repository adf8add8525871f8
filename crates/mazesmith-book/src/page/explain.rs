//! Explains what a puzzle has: in a box where it first appears, and in one line after that.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;

use super::builder::{LEADING, PageBox, PageBuilder};
use super::doodle::Doodle;
use super::feature::{Feature, PICTURE_ASPECT};
use super::{Pages, heading_size};
use crate::contents::Puzzle;
use crate::words::labels::Word;

/// The size of the words, as a share of the heading's.
pub(crate) const TYPE: f64 = 0.62;

/// In ems: a picture's height in a box and in a reminder, and the space between things.
const BOXED_PICTURE: f64 = 3.2;
const SMALL_PICTURE: f64 = 1.7;
const SPACE: f64 = 0.8;
/// A box that took more than this share of a puzzle's room would spoil the puzzle.
const MOST_FOR_BOX: f64 = 0.4;
/// A low frame is this many times as wide as tall. A box then takes this share of its width.
const LOW: f64 = 1.7;
const BESIDE: f64 = 0.34;
/// In a frame of fewer ems, a box has small pictures, to leave room for its words.
const NARROW: f64 = 28.0;

/// A picture, and the lines beside it. Lengths are in ems.
struct Row {
    feature: Feature,
    picture: f64,
    lines: Vec<String>,
}

impl Row {
    fn indent(picture: f64) -> f64 {
        picture * PICTURE_ASPECT + SPACE
    }

    fn height(&self) -> f64 {
        self.picture.max(self.lines.len() as f64 * LEADING) + SPACE / 2.0
    }
}

/// Draws rows from the top of a frame, as one block in the middle of its width.
fn draw_rows(
    page: &mut PageBuilder,
    rows: &[Row],
    frame: PageBox,
    (size, ground): (f64, Color),
) -> Result<()> {
    let mut widest: f64 = 0.0;
    for row in rows {
        for line in &row.lines {
            widest = widest.max(Row::indent(row.picture) + page.fonts.width(line)?);
        }
    }
    let mut corner = frame.from + Point::new((frame.size().x - widest * size).max(0.0) / 2.0, 0.0);
    for row in rows {
        let at =
            |across: f64, down: f64| corner + Point::new(across, row.height() / 2.0 + down) * size;
        let middle = at(row.picture * PICTURE_ASPECT / 2.0, 0.0);
        row.feature.draw(page, middle, row.picture * size, ground)?;
        // From the middle of the capitals up to the top of the first line.
        let rise = (row.lines.len() as f64 - 1.0) * LEADING / 2.0 + 0.44;
        let words = PageBox { from: at(Row::indent(row.picture), -rise), to: frame.to };
        page.lines(&row.lines, (words, 0.0), size, Color::INK)?;
        corner.y += row.height() * size;
    }
    Ok(())
}

fn height_of(rows: &[Row]) -> f64 {
    rows.iter().map(Row::height).sum()
}

/// About the room that one feature leaves: in a box if it is new, or else as a reminder.
pub(crate) fn usual_rest(room: Point, is_new: bool) -> Point {
    if is_new && room.x > LOW * room.y {
        return Point::new((1.0 - BESIDE) * room.x, room.y);
    }
    let ems = if is_new { BOXED_PICTURE + 4.0 * SPACE } else { SMALL_PICTURE + SPACE / 2.0 };
    room - Point::new(0.0, ems * TYPE * heading_size(PageBox { from: Point::default(), to: room }))
}

impl Pages<'_> {
    fn row(&self, feature: Feature, is_boxed: bool, ems: f64) -> Result<Row> {
        let labels = &self.book.labels;
        let picture = match is_boxed {
            true if ems >= NARROW => BOXED_PICTURE,
            true => f64::midpoint(BOXED_PICTURE, SMALL_PICTURE),
            false => SMALL_PICTURE,
        };
        let mut text = labels.get(feature.sentence()).to_owned();
        if is_boxed && feature.doubles_back() {
            text = format!("{text}\n{}", labels.get(Word::Retrace));
        }
        let lines = self.page().wrap(&text, ems - Row::indent(picture))?;
        Ok(Row { feature, picture, lines })
    }

    /// A box at the top of `room`, with a tab on its upper edge. Returns the rest of the room.
    fn new_box(
        &self,
        page: &mut PageBuilder,
        rows: &[Row],
        room: PageBox,
        (size, ground): (f64, Color),
    ) -> Result<PageBox> {
        /// In ems: half of the tab's height, and its distance from the box's corner.
        const TAB: f64 = 0.85;
        const INSET: f64 = 1.2;
        let accent = self.accent();
        let word = self.book.labels.get(Word::New);
        let ems = room.size().x / size;
        let width = (page.fonts.width(word)? * 1.15).min(ems / 2.0);
        let bottom = 2.0 * TAB + height_of(rows) + SPACE / 2.0;
        let mut doodle = Doodle::new(room.from, size);
        doodle.card([(0.05, TAB), (ems - 0.05, bottom)], SPACE, Color::WHITE);
        doodle.edge(accent, 0.09);
        doodle.card([(INSET, 0.0), (INSET + width + 2.0 * TAB, 2.0 * TAB)], TAB, accent);
        doodle.add_to(page);
        let anchor = doodle.on_page((INSET + TAB + width / 2.0, TAB + 0.38));
        page.heading(word, (anchor, 0.5), (1.05 * size, (width + TAB) * size), Color::WHITE)?;
        let inside = room.grown(-SPACE * size).trimmed((2.0 * TAB - SPACE) * size, 0.0);
        draw_rows(page, rows, inside, (size, ground))?;
        Ok(room.trimmed((bottom + SPACE) * size, 0.0))
    }

    /// Explains the puzzle with this number, in type of about `size`. Returns the room that is
    /// left. A worksheet is seen alone, so nothing is new on it, and it has every reminder.
    pub fn explain(
        &self,
        page: &mut PageBuilder,
        (number, all): (usize, &[Puzzle]),
        mut room: PageBox,
        (size, ground): (f64, Color),
    ) -> Result<PageBox> {
        let is_loose = self.book.are_worksheets;
        let is_new = |feature: &Feature| {
            !is_loose && !all[..number].iter().any(|earlier| feature.is_in(&earlier.maze))
        };
        let (new, mut known): (Vec<_>, Vec<_>) =
            Feature::all_of(&all[number].maze).partition(is_new);
        known.retain(|&feature| feature.needs_reminder() || is_loose && feature != Feature::Center);
        // In a low frame the box stands beside the maze, unless its floors need the width.
        let is_beside = room.size().x > LOW * room.size().y && all[number].maze.floors() == 1;
        let column = PageBox { to: room.at(if is_beside { BESIDE } else { 1.0 }, 1.0), ..room };
        let ems = column.size().x / size;
        let rows = |features: &[Feature], is_boxed, ems| {
            let rows = features.iter().map(|&feature| self.row(feature, is_boxed, ems));
            rows.collect::<Result<Vec<_>>>()
        };
        let boxed = rows(&new, true, ems - 2.0 * SPACE)?;
        let most = room.size().y * if is_beside { 1.0 } else { MOST_FOR_BOX };
        if (height_of(&boxed) + 3.0) * size > most {
            known.extend(new.into_iter().filter(|&feature| feature != Feature::Center));
        } else if !boxed.is_empty() {
            let below = self.new_box(page, &boxed, column, (size, ground))?;
            let beside = PageBox { from: column.at(1.0, 0.0) + Point::new(size, 0.0), ..room };
            room = if is_beside { beside } else { below };
        }
        let size = page.printable(0.9 * size);
        let reminders = rows(&known, false, room.size().x / size)?;
        if reminders.is_empty() {
            return Ok(room);
        }
        let height = height_of(&reminders) * size;
        draw_rows(page, &reminders, room.trimmed(room.size().y - height, 0.0), (size, ground))?;
        Ok(room.trimmed(0.0, height + SPACE / 2.0 * size))
    }
}
