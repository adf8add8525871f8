//! Lines to write a hidden word on, one for each letter.

use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;
use unicode_segmentation::UnicodeSegmentation;

use crate::page::builder::{PageBox, PageBuilder};

/// From one blank to the next, in ems of the heading: 15 mm on A4, for a beginner's letters.
const PITCH: f64 = 2.0;
/// Blanks shrink to this share before they take another line.
const LEAST_SHARE: f64 = 0.6;
/// In pitches: the gap between two blanks, the space between two words, and a line's height.
const GAP: f64 = 0.2;
const SPACE: f64 = 0.7;
const LINE: f64 = 1.25;
/// The most of the room that they take.
const MOST_ROOM: f64 = 0.3;

/// A blank's start and end along its line, in pitches.
type Blank = (f64, f64);

/// The blanks of each line. Only a word that is longer than a line is broken.
fn lines(words: &[Vec<String>], width: f64) -> Vec<Vec<Blank>> {
    // A symbol may be a sound of several letters, as in `sh,i,p`.
    let length = |symbol: &String| (1 + symbol.graphemes(true).count()) as f64 / 2.0;
    let mut lines: Vec<Vec<Blank>> = Vec::new();
    let mut at = f64::INFINITY;
    for word in words {
        for (place, symbol) in word.iter().enumerate() {
            let needed = if place == 0 { word.iter().map(length).sum() } else { length(symbol) };
            if at + needed - GAP > width {
                lines.push(Vec::new());
                at = 0.0;
            }
            let last = lines.len() - 1;
            lines[last].push((at, at + length(symbol) - GAP));
            at += length(symbol);
        }
        at += SPACE;
    }
    lines
}

impl PageBuilder<'_> {
    /// Draws the blanks at the foot of the room, and returns the rest.
    pub(super) fn blanks(&mut self, words: &[Vec<String>], room: PageBox, heading: f64) -> PageBox {
        const STEP: f64 = 0.95;
        let Point { x: width, y: height } = room.size();
        let mut pitch = PITCH * heading;
        let lines = loop {
            let lines = lines(words, width / pitch);
            let may_shrink = lines.len() > 1 && STEP * pitch > LEAST_SHARE * PITCH * heading;
            if !may_shrink && lines.len() as f64 * LINE * pitch <= MOST_ROOM * height.max(1.0) {
                break lines;
            }
            pitch *= STEP;
        };
        for (above, line) in lines.iter().rev().enumerate() {
            let length = line.last().map_or(0.0, |blank| blank.1);
            let left = room.at(0.5, 1.0) - Point::new(length / 2.0, above as f64 * LINE) * pitch;
            let along = |pitches: f64| left + Point::new(pitches * pitch, 0.0);
            for &(from, to) in line {
                self.rule(along(from), along(to), Color::INK);
            }
        }
        room.trimmed(0.0, lines.len() as f64 * LINE * pitch)
    }
}
