//! Pale scenery for the room that a wide maze leaves above and below it.

use std::f64::consts::TAU;

use mazesmith::geometry::Point;
use mazesmith_draw::scene::color::Color;
use serde::Deserialize;

use super::Pages;
use super::builder::{PageBox, PageBuilder};
use crate::Theme;
use crate::cover::marks::Mark;
use crate::cover::scenery::spread;
use crate::look::figures::{Disc, fattened, polygon};
use crate::words::story::Story;

/// In shares of the room's width: the gap to the maze, and the least and the most height of
/// scenery.
const GAP: f64 = 0.025;
const LEAST: f64 = 0.085;
const MOST: f64 = 0.24;
/// Thin marks need a darker grey than a maze's ground.
const GREY: Color = Color::hex(0xc4c4c4);

/// The marks of each row from left to right, with their shares of the largest size.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Backdrop {
    above: Vec<(Mark, f64)>,
    below: Vec<(Mark, f64)>,
}

/// A row's marks, each with a place across it and a random number. Every page has its own order.
fn arranged(marks: &[(Mark, f64)], number: usize) -> impl Iterator<Item = (Mark, [f64; 3])> {
    let count = marks.len();
    (0..count).map(move |place| {
        let (mark, share) = marks[(place + 2 * number) % count];
        let [shift, chance, _] = spread(((number * count + place) % 1000) as u16);
        (mark, [share, (place as f64 + 0.35 + 0.3 * shift) / count as f64, chance])
    })
}

impl Backdrop {
    fn sky(&self, page: &mut PageBuilder, number: usize, band: PageBox, color: Color) {
        let largest = (0.5 * band.size().y).min(0.45 * band.size().x / self.above.len() as f64);
        for (mark, [share, across, down]) in arranged(&self.above, number) {
            let radius = share * largest;
            let center = band.trimmed(radius, radius).at(across, down);
            page.paint(mark.shapes(Disc { center, radius }, color));
        }
    }

    /// A low mound, and the marks that stand on it.
    fn land(&self, page: &mut PageBuilder, number: usize, band: PageBox, color: Color) {
        const STEPS: u8 = 60;
        let height = band.size().y;
        let edge = 0.06 * height;
        let foot = band.grown(-edge);
        let crest = |across: f64| {
            let wave = (TAU * (1.3 * across + 0.37 * number as f64)).sin();
            let slope = (8.0 * across.min(1.0 - across)).min(1.0).sqrt();
            foot.at(across, 1.0) - Point::new(0.0, slope * (0.13 + 0.05 * wave) * height)
        };
        let mound = polygon((0..=STEPS).map(|step| crest(f64::from(step) / f64::from(STEPS))));
        page.paint([fattened(mound, color.mix(Color::WHITE, 0.35), 2.0 * edge)]);
        for (mark, [share, across, _]) in arranged(&self.below, number) {
            let radius = 0.37 * share * height;
            let center = crest(across) - Point::new(0.0, 0.95 * radius);
            page.paint(mark.shapes(Disc { center, radius }, color));
        }
    }
}

impl Pages<'_> {
    /// Fills what the puzzle with this number leaves of its room, in tones of its ground.
    pub fn backdrop(
        &self,
        page: &mut PageBuilder,
        (number, story): (usize, &Story),
        [room, used]: [PageBox; 2],
        ground: Option<Color>,
    ) {
        let theme = self.book.theme().data();
        // A book that mixes the themes gives each story its own scenery, so that no fish is in a
        // wood.
        let own = [Theme::Sea, Theme::Space, Theme::Animals, Theme::Vehicles]
            .map(Theme::data)
            .into_iter()
            .find(|one| one.stories.contains(&story.name));
        let setting = own.filter(|_| self.book.theme() == Theme::Adventure).unwrap_or(theme);
        let shore = &Theme::Sea.data().shore;
        let backdrop = if story.is_above_water { shore } else { &setting.backdrop };
        let Some(backdrop) = backdrop else { return };
        let usual = theme.grounds[number % theme.grounds.len()].0;
        let ground = if self.book.is_grey() { GREY } else { ground.unwrap_or(usual) };
        let width = room.size().x;
        let height = (used.from.y - room.from.y - GAP * width).min(MOST * width);
        if height >= LEAST * width {
            let rest = room.size().y - height;
            backdrop.sky(page, number, room.trimmed(0.0, rest), ground.mix(Color::WHITE, 0.15));
            backdrop.land(page, number, room.trimmed(rest, 0.0), ground);
        }
    }
}
