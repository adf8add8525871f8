//! The marks of stairs: a wide arrow up or down, with the same letter at both ends.

use mazesmith::geometry::Point;
use mazesmith::{Maze, Result};
use mazesmith_draw::scene::color::Color;

use crate::page::builder::PageBuilder;
use crate::page::doodle::Doodle;
use crate::print::press::LEAST_TYPE;

/// I and O are left out, since they look like numbers.
const LETTERS: &str = "ABCDEFGHJKLMNPQRSTUVWXYZ";
/// They are dark enough for a white letter, also in grey.
const COLORS: [u32; 5] = [0x9a5b00, 0x1864ab, 0x862e9c, 0x087f5b, 0xb0305c];
/// An arrow that points up, about 1 in radius.
const ARROW: [(f64, f64); 7] = [
    (0.0, -1.05),
    (0.98, -0.05),
    (0.6, -0.05),
    (0.6, 0.78),
    (-0.6, 0.78),
    (-0.6, -0.05),
    (-0.98, -0.05),
];
/// The size of its letter, in radii.
const LETTER: f64 = 1.15;

/// One end of a flight of stairs.
pub(crate) struct Landing {
    pub middle: Point,
    pub radius: f64,
    pub goes_up: bool,
    /// The flight's number.
    pub flight: usize,
}

impl Landing {
    pub fn draw(&self, page: &mut PageBuilder, is_lettered: bool) -> Result<()> {
        let color = Color::hex(COLORS[if is_lettered { self.flight % COLORS.len() } else { 0 }]);
        let down = if self.goes_up { 1.0 } else { -1.0 };
        let mut doodle = Doodle::new(self.middle, self.radius);
        doodle.polygon(ARROW.map(|(x, y)| (x, y * down)), color);
        doodle.add_to(page);
        let size = LETTER * self.radius;
        if is_lettered && size >= page.printable(0.0) {
            let anchor = doodle.on_page((0.0, 0.36 * LETTER + 0.1 * down));
            let letter = &LETTERS[self.flight..=self.flight];
            page.text(letter, (anchor, 0.5), (size, f64::INFINITY), Color::WHITE)?;
        }
        Ok(())
    }
}

/// Marks a maze's stairs. `room` gives the middle and the radius of a cell's floor on the page.
/// They have letters if there are enough, and if those can be read.
pub(crate) fn draw(
    page: &mut PageBuilder,
    maze: &Maze,
    room: impl Fn(usize) -> (Point, f64),
) -> Result<()> {
    let flights = maze.passages().filter(|&(one, other)| maze.floor(one) != maze.floor(other));
    let mut landings = Vec::new();
    for (flight, (one, other)) in flights.enumerate() {
        for (cell, goes_up) in [(one, one < other), (other, other < one)] {
            let (mut middle, mut radius) = room(cell);
            if maze.stairs(cell) == (true, true) {
                middle.y += radius * if goes_up { -0.5 } else { 0.5 };
                radius *= 0.6;
            }
            landings.push(Landing { middle, radius, goes_up, flight });
        }
    }
    let is_legible =
        |landing: &Landing| LETTER * landing.radius >= page.printable(0.7 * LEAST_TYPE);
    let is_lettered = landings.len() <= 2 * LETTERS.len() && landings.iter().all(is_legible);
    landings.iter().try_for_each(|landing| landing.draw(page, is_lettered))
}
