//! The front of the cover: the title, the hero, the badge, and the pictures around them.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;

use super::{Cover, SAFE};
use crate::labels::Word;
use crate::look::figures::{Disc, fattened};
use crate::look::hero::HeroColors;
use crate::look::palette::{FOR_LINES, FOR_TEXT, Palette, readable};
use crate::page_builder::{PageBox, PageBuilder};
use crate::text_pages::strip;

/// The share of the front's safe area that the title takes.
const TITLE: f64 = 0.3;
/// In units: the heights of the subtitle's row and of the foot, and the radii of the badge and of a
/// picture.
const SUBTITLE: f64 = 8.5;
const FOOT: f64 = 8.0;
const BADGE: f64 = 12.0;
pub(super) const PICTURE: f64 = 8.0;

/// The distance from a point to the nearest thing that is drawn.
fn clearance(point: Point, taken: &[Disc]) -> f64 {
    taken.iter().map(|disc| (disc.center - point).length() - disc.radius).fold(f64::MAX, f64::min)
}

/// The roomiest place in a frame for a disc of at most this radius, with the room that it has. Of
/// equal places, the one furthest up and to the right.
fn gap(frame: PageBox, radius: f64, taken: &[Disc]) -> Disc {
    const STEPS: u8 = 24;
    let centers = frame.grown(-radius);
    let shares = || (0..=STEPS).map(|step| f64::from(step) / f64::from(STEPS));
    let places = shares().flat_map(|up| shares().map(move |across| centers.at(across, 1.0 - up)));
    let discs = places.map(|center| Disc { center, radius: clearance(center, taken).min(radius) });
    discs.max_by(|one, other| one.radius.total_cmp(&other.radius)).expect("there are places")
}

impl PageBuilder<'_> {
    /// A seal that gives the number of puzzles.
    pub fn badge(&mut self, count: usize, room: Disc, colors: &Palette) -> Result<()> {
        let Disc { center, radius } = room;
        let text = colors.text_on(colors.badge);
        let is_plain = self.book.design().lettering.outline == 0.0;
        let edge = if is_plain { room.star(40, 0.95) } else { room.star(14, 0.86) };
        let rim = fattened(edge.clone(), colors.ink, 0.16 * radius);
        self.paint([rim, fattened(edge, colors.badge, 0.06 * radius)]);
        if is_plain {
            self.stroke(Disc { center, radius: 0.86 * radius }.path(), text, 0.015 * radius);
        }
        let word = self.book.labels.counted(Word::Mazes, count);
        // In radii: down to the baseline, the size, and the most width.
        for (line, [down, size, most]) in
            [(count.to_string().as_str(), [0.12, 0.86, 1.25]), (word, [0.47, 0.32, 1.3])]
        {
            let baseline = center + Point::new(0.0, down * radius);
            self.heading(line, (baseline, 0.5), (size * radius, most * radius), text)?;
        }
        Ok(())
    }
}

impl Cover<'_> {
    /// The ages and the author, side by side.
    fn foot(&mut self, frame: PageBox) -> Result<()> {
        let Palette { badge, ink, .. } = self.colors;
        let left = PageBox { to: frame.at(0.44, 1.0), ..frame };
        let right = PageBox { from: frame.at(0.46, 0.0), ..frame };
        let (readers, author) = (self.book.readers(), self.book.author.as_deref());
        let are_both = readers.is_some() && author.is_some();
        let [left, right] = if are_both { [(left, 0.0), (right, 1.0)] } else { [(frame, 0.5); 2] };
        self.label(&readers.unwrap_or_default(), left, 5.0, badge)?;
        self.label(author.unwrap_or_default(), right, 3.8, ink)
    }

    /// The hero, and the room that it takes.
    fn hero(&mut self, stage: PageBox) -> Result<Vec<Disc>> {
        let hero = self.book.hero()?;
        let Palette { ink, plate, maze, route, .. } = self.colors;
        let has_pictures = hero.0.ends.is_some();
        let colors = HeroColors {
            walls: if plate == Color::WHITE { ink } else { readable(maze, plate, FOR_TEXT) },
            ground: maze,
            route: readable(route, plate, FOR_LINES),
            plate: Some(plate),
        };
        let mut placed = self.page.hero(&hero, &colors, stage)?;
        placed.cells.extend(placed.ends.into_iter().filter(|_| has_pictures));
        Ok(placed.cells)
    }

    /// The pictures that stand on the foot of a frame, and those in its gaps, where they have room.
    fn company(&mut self, frame: PageBox, mut taken: Vec<Disc>) -> Result<()> {
        /// A picture may shrink to this share of its size to fit.
        const LEAST: f64 = 0.65;
        let radius = PICTURE * self.unit;
        let row = frame.grown(-radius);
        let places = [0.0, 1.0, 0.5, 0.25, 0.75].map(|across| row.at(across, 1.0));
        let mut names = self.design.standing.iter();
        for center in places {
            if clearance(center, &taken) > LEAST * radius
                && let Some(name) = names.next()
            {
                self.page.sticker(name, Disc { center, radius })?;
                taken.push(Disc { center, radius });
            }
        }
        let air = frame.trimmed(0.0, if self.design.standing.is_empty() { 0.0 } else { radius });
        for name in &self.design.floating {
            let room = gap(air, radius, &taken);
            if room.radius > LEAST * radius {
                self.page.sticker(name, room)?;
                taken.push(Disc { radius: 2.2 * room.radius, ..room });
            }
        }
        Ok(())
    }

    /// `count` is the number of puzzles.
    pub(super) fn front(&mut self, count: usize) -> Result<()> {
        let (book, unit) = (self.book, self.unit);
        let safe = self.front.grown(-SAFE);
        let mut stage = strip(safe, TITLE, 1.0);
        let foot = PageBox { from: safe.at(0.0, 1.0) - Point::new(0.0, FOOT * unit), ..safe };
        if book.has_cover_text {
            self.title(strip(safe, 0.0, TITLE))?;
            // The ages have their own label.
            let is_news =
                |text: &&str| !text.is_empty() && Some(*text) != book.readers().as_deref();
            if let Some(subtitle) = book.subtitle.as_deref().filter(is_news) {
                let rows = if self.page.heading_width(subtitle)? > 26.0 { 1.4 } else { 1.0 };
                let row = stage.trimmed(unit, stage.size().y - rows * SUBTITLE * unit);
                self.label(subtitle, (row, 0.5), 4.0, self.colors.ink)?;
                stage.from.y = row.to.y;
            }
        }
        stage = stage.trimmed(2.0 * unit, (FOOT + 1.0) * unit);
        let radius = BADGE * unit;
        // The author's art has its subject in the middle, so the badge keeps to a corner.
        let mut badge = Disc { center: stage.grown(-radius).at(1.0, 1.0), radius };
        if book.cover_image.is_none() {
            let below = if self.design.standing.is_empty() { 0.0 } else { 1.2 * PICTURE * unit };
            let above_ground = stage.trimmed(0.0, below);
            let mut taken = self.hero(above_ground)?;
            let corners = [(0.0, 0.0), (1.0, 1.0), (0.0, 1.0), (1.0, 0.0)]
                .map(|(across, down)| above_ground.grown(-radius).at(across, down));
            let room = |corner: &Point| clearance(*corner, &taken);
            let roomiest =
                corners.into_iter().max_by(|one, other| room(one).total_cmp(&room(other)));
            badge.center = roomiest.unwrap_or(badge.center);
            taken.push(Disc { radius: 1.15 * radius, ..badge });
            self.company(stage, taken)?;
        }
        if book.has_cover_text {
            self.page.badge(count, badge, &self.colors)?;
            self.foot(foot)?;
        }
        Ok(())
    }
}
