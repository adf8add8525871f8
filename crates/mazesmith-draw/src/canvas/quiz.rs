//! A quiz in the maze: each question on a yellow sign at its fork, and an answer on each way on.

use mazesmith::{Result, refuse};

use super::Canvas;
use crate::scene::Shape;
use crate::scene::color::Color;
use crate::scene::path::Path;
use crate::size::bands::quiz::Sheet;
use crate::style::QuizForm;
use crate::style::options::{LETTERS, TILE_SIZE};

/// Pale enough for black text on a photocopy.
const SIGN: Color = Color::hex(0xfde68a);
/// As shares of the room in a cell: the radii of a sign and of a right answer's ring, and a line.
const SIGN_RADIUS: f64 = 0.5;
const RING_RADIUS: f64 = 0.45;
const LINE: f64 = 0.03;
/// The largest font size, and the widest text, as shares of that room.
const SIZE: f64 = 0.5;
const WIDEST: f64 = 0.84;
/// A label is at most this many times as large as the longest, so that they look alike.
const MOST_LARGER: f64 = 1.25;
/// A path is narrow, so a sign on it is this many times as wide, and covers some of the ground.
const SIGN_ON_PATH: f64 = 1.35;

impl Canvas<'_> {
    /// Writes these in the order of their cells, at sizes that only the text and the cell decide.
    /// Each may take `spread` times its cell's room.
    fn write(
        &mut self,
        role: &'static str,
        mut all: Vec<(usize, String)>,
        spread: f64,
        ink: Color,
    ) -> Result<()> {
        all.sort_unstable();
        let widths = all.iter().map(|(_, text)| self.style.font.width(text, 1.0));
        let longest = widths.collect::<Result<Vec<_>>>()?.into_iter().fold(0.0, f64::max);
        let size = spread * self.corridor() * SIZE.min(MOST_LARGER * WIDEST / longest);
        for (cell, text) in all {
            self.label(role, (cell, spread * self.room_in(cell)), &text, size, ink)?;
        }
        Ok(())
    }

    fn discs(&self, mut cells: Vec<usize>, radius: f64) -> Path {
        cells.sort_unstable();
        let mut discs = Path::default();
        for cell in cells {
            discs.circle(self.center(cell), radius * self.room_in(cell));
        }
        discs
    }
}

/// With a route, the right answers are ringed.
pub(super) fn draw(canvas: &mut Canvas, has_route: bool) -> Result<()> {
    let Canvas { maze, style, .. } = *canvas;
    let Some(sheet) = Sheet::of(maze, style) else { return Ok(()) };
    if style.letters.is_some() {
        refuse!("the quiz has its answers on the route, so there is no room for {LETTERS}");
    }
    if style.tile_size.is_some() {
        refuse!("{TILE_SIZE} draws bare tiles, which cannot show a quiz");
    }
    let line = LINE * canvas.corridor();
    if has_route && style.quiz_form != Some(QuizForm::Key) {
        let answers = sheet.questions.iter().flat_map(|question| &question.answers);
        let right = answers.filter(|answer| answer.is_right).map(|answer| answer.cell);
        canvas.ring("right-answers", canvas.discs(right.collect(), RING_RADIUS), 2.0 * line);
    }
    let forks = sheet.forks();
    let spread = if canvas.placement.has_paths && !style.is_plotted() { SIGN_ON_PATH } else { 1.0 };
    let radius = spread * (SIGN_RADIUS - LINE / 2.0);
    let signs = canvas.discs(forks.iter().map(|fork| fork.0).collect(), radius);
    let mut ink = style.wall_color;
    if !style.is_plotted() {
        canvas.scene.add(Shape::fill("question-signs", signs.clone(), SIGN));
        ink = Color::INK;
    }
    canvas.scene.add(Shape::stroke("question-signs", signs, ink, line));
    canvas.write("question", forks, spread, ink)?;
    canvas.write("answer", sheet.ways(), 1.0, style.wall_color)
}
