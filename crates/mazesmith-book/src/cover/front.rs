//! The front of the cover: the title, the hero, the badge, and the pictures around them.

use mazesmith::Result;
use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;
use serde::Deserialize;

use super::{Cover, SAFE};
use crate::look::figures::{Disc, fattened};
use crate::look::hero::HeroColors;
use crate::look::palette::{FOR_LINES, Palette, readable};
use crate::page::builder::{PageBox, PageBuilder};
use crate::words::labels::Word;

/// How the front is arranged.
#[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Layout {
    /// The title is in the sky, and the hero stands on the ground.
    Standing,
    /// The hero is in the sky, and the title is on the ground.
    Flying,
    /// The hero is so large that it runs off the right edge and the foot.
    CloseUp,
}

/// The share of the front's safe area that the title takes.
const TITLE: f64 = 0.28;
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
    /// The author's own shape would not be recognised with a part cut off.
    fn is_close_up(&self) -> bool {
        let is_own = self.book.title_shape.is_some() || self.book.cover_image.is_some();
        self.design.layout == Layout::CloseUp && !is_own
    }

    /// The ages and the author, side by side.
    fn foot(&mut self, frame: PageBox) -> Result<()> {
        let Palette { badge, ink, .. } = self.colors;
        let left = PageBox { to: frame.at(0.44, 1.0), ..frame };
        let right = PageBox { from: frame.at(0.46, 0.0), ..frame };
        let (readers, author) = (self.book.readers(), self.book.author.as_deref());
        let are_apart = readers.is_some() && author.is_some() || self.is_close_up();
        let [left, right] = if are_apart { [(left, 0.0), (right, 1.0)] } else { [(frame, 0.5); 2] };
        self.label(&readers.unwrap_or_default(), left, 5.0, badge)?;
        self.label(author.unwrap_or_default(), right, 3.8, ink)
    }

    /// The hero, and the room that it takes.
    fn hero(&mut self, stage: PageBox) -> Result<Vec<Disc>> {
        let hero = self.book.hero()?;
        let Palette { ink, plate, maze, route, .. } = self.colors;
        let has_pictures = hero.0.ends.is_some();
        let colors = HeroColors {
            walls: if plate == Color::WHITE { ink } else { self.colors.on_plate(maze) },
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
        let has_ground = self.design.layout != Layout::Flying;
        let mut names = self.design.standing.iter().filter(|_| has_ground);
        for center in places {
            if clearance(center, &taken) > radius
                && let Some(name) = names.next()
            {
                self.page.sticker(name, Disc { center, radius })?;
                taken.push(Disc { center, radius });
            }
        }
        let air = frame.trimmed(0.0, if has_ground { radius } else { 0.0 });
        for name in &self.design.floating {
            let room = gap(air, radius, &taken);
            if room.radius > LEAST * radius {
                self.page.sticker(name, room)?;
                taken.push(Disc { radius: 2.2 * room.radius, ..room });
            }
        }
        Ok(())
    }

    /// The title and any subtitle, at the top or the foot of a frame. Returns the rest of it.
    fn titles(&mut self, frame: PageBox, is_at_foot: bool) -> Result<PageBox> {
        let (book, unit) = (self.book, self.unit);
        // The ages have their own label.
        let is_news = |text: &&str| !text.is_empty() && Some(*text) != book.readers().as_deref();
        let subtitle = book.subtitle.as_deref().filter(is_news).filter(|_| book.has_cover_text);
        let rows = match subtitle {
            Some(text) if self.page.heading_width(text)? > 26.0 => 1.4,
            Some(_) => 1.0,
            None => 0.0,
        };
        let row = rows * SUBTITLE * unit;
        let height = TITLE * self.front.grown(-SAFE).size().y + row;
        let rest = frame.size().y - height;
        let (block, stage) = match is_at_foot {
            true => (frame.trimmed(rest, 0.0), frame.trimmed(0.0, height + unit)),
            false => (frame.trimmed(0.0, rest), frame.trimmed(height + 2.0 * unit, 0.0)),
        };
        if book.has_cover_text {
            self.title(block.trimmed(0.0, row))?;
        }
        if let Some(text) = subtitle {
            self.label(text, (block.trimmed(height - row + unit, 0.0), 0.5), 4.0, self.colors.ink)?;
        }
        Ok(stage)
    }

    /// The hero and the pictures around it. Returns the place that they leave for the badge.
    fn cast(&mut self, stage: PageBox) -> Result<Disc> {
        /// The badge may shrink to this share of its size, to keep off the hero.
        const LEAST: f64 = 0.8;
        /// With less room than this share, it would hide more than the hero's rim.
        const CRAMPED: f64 = 0.64;
        /// A close-up's side as a share of the stage's height, and its middle across the stage.
        const CLOSE_UP: (f64, f64) = (1.38, 0.68);
        let (unit, design) = (self.unit, self.design);
        let is_close = self.is_close_up();
        let frame = match design.layout {
            _ if is_close => {
                let side = CLOSE_UP.0 * stage.size().y.min(0.85 * stage.size().x);
                let from =
                    Point::new(stage.at(CLOSE_UP.1, 0.0).x - side / 2.0, stage.from.y - unit);
                PageBox { from, to: from + Point::new(side, side) }
            }
            Layout::Standing if !design.standing.is_empty() => stage.trimmed(0.0, 2.0 * unit),
            _ => stage,
        };
        let first = self.page.items.len();
        let mut taken = self.hero(frame)?;
        let mut room = gap(stage, BADGE * unit, &taken);
        if room.radius < CRAMPED * BADGE * unit && design.hero.ends.is_some() && !is_close {
            // The hero makes way for it.
            self.page.items.truncate(first);
            taken = self.hero(PageBox { from: frame.at(0.0, 0.14), to: frame.at(0.9, 1.0) })?;
            room = gap(stage, BADGE * unit, &taken);
        }
        let badge = Disc { radius: room.radius.max(LEAST * BADGE * unit), ..room };
        taken.push(Disc { radius: 1.15 * badge.radius, ..badge });
        self.company(stage, taken)?;
        Ok(badge)
    }

    /// `count` is the number of puzzles.
    pub(super) fn front(&mut self, count: usize) -> Result<()> {
        let (book, unit) = (self.book, self.unit);
        let safe = self.front.grown(-SAFE);
        let is_drawn = book.cover_image.is_none();
        let is_flying = is_drawn && self.design.layout == Layout::Flying;
        let stage = self.titles(safe.trimmed(0.0, (FOOT + 1.0) * unit), is_flying)?;
        // The author's art has its subject in the middle, so the badge keeps to a corner.
        let corner = Disc { center: stage.grown(-BADGE * unit).at(1.0, 1.0), radius: BADGE * unit };
        let badge = if is_drawn { self.cast(stage)? } else { corner };
        if book.has_cover_text {
            self.page.badge(count, badge, &self.colors)?;
            self.foot(safe.trimmed(safe.size().y - FOOT * unit, 0.0))?;
        }
        Ok(())
    }
}
