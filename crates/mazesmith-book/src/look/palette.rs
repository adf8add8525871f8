//! A design's colours, and how they follow a colour that the author chooses.

use mazesmith_draw::scene::color::Color;
use serde::{Deserialize, Deserializer};

use crate::theme::ThemeColor;

const BLACK: Color = Color::hex(0);
/// The least contrast of text, and of lines, in the Web Content Accessibility Guidelines.
pub(crate) const FOR_TEXT: f64 = 4.5;
pub(crate) const FOR_LINES: f64 = 3.0;

fn one<'de, D: Deserializer<'de>>(source: D) -> Result<Color, D::Error> {
    Ok(ThemeColor::deserialize(source)?.0)
}

fn several<'de, D: Deserializer<'de>>(source: D) -> Result<Vec<Color>, D::Error> {
    Ok(Vec::<ThemeColor>::deserialize(source)?.into_iter().map(|color| color.0).collect())
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Palette {
    /// The scenery's colours, from the top of the sky to the nearest ground.
    #[serde(deserialize_with = "several")]
    scenery: Vec<Color>,
    /// The title's letters.
    #[serde(deserialize_with = "several")]
    pub letters: Vec<Color>,
    /// Outlines and shadows.
    #[serde(deserialize_with = "one")]
    pub ink: Color,
    /// What is behind the maze and the blurb.
    #[serde(deserialize_with = "one")]
    pub plate: Color,
    /// The maze's ground, or its walls if it has no paths.
    #[serde(deserialize_with = "one")]
    pub maze: Color,
    #[serde(deserialize_with = "one")]
    pub route: Color,
    #[serde(deserialize_with = "one")]
    pub badge: Color,
}

/// One of a palette's colours, as the scenery names it.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Paint {
    Sky,
    Horizon,
    Far,
    Near,
    Ground,
    Maze,
    Route,
    Badge,
    White,
}

/// The guidelines' ratio, from 1 to 21.
fn contrast(one: Color, other: Color) -> f64 {
    let linear = |channel: u8| match f64::from(channel) / 255.0 {
        low @ ..=0.04045 => low / 12.92,
        high => ((high + 0.055) / 1.055).powf(2.4),
    };
    let [one, other] = [one, other].map(|color| {
        let [red, green, blue] = color.rgb().map(linear);
        0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05
    });
    one.max(other) / one.min(other)
}

/// `color`, made only as much lighter or darker as it takes to stand out from `ground`.
pub(crate) fn readable(color: Color, ground: Color, least: f64) -> Color {
    const STEPS: u8 = 20;
    let is_dark = contrast(Color::WHITE, ground) > contrast(BLACK, ground);
    let extreme = if is_dark { Color::WHITE } else { BLACK };
    let mut steps = (0..STEPS).map(|step| color.mix(extreme, f32::from(step) / f32::from(STEPS)));
    steps.find(|&step| contrast(step, ground) >= least).unwrap_or(extreme)
}

pub(crate) fn darker(color: Color, share: f32) -> Color {
    color.mix(BLACK, share)
}

impl Palette {
    pub fn get(&self, paint: Paint) -> Color {
        match paint {
            Paint::Maze => self.maze,
            Paint::Route => self.route,
            Paint::Badge => self.badge,
            Paint::White => Color::WHITE,
            distance => self.scenery[distance as usize],
        }
    }

    /// The colour of words on `ground`: the ink or the plate's, whichever shows better.
    pub fn text_on(&self, ground: Color) -> Color {
        let better = |one: &Color, other: &Color| {
            contrast(*one, ground).total_cmp(&contrast(*other, ground))
        };
        readable(std::cmp::max_by(self.ink, Color::WHITE, better), ground, FOR_TEXT)
    }

    /// `color` if it can be read on the plate, or else the colour of words there.
    pub fn on_plate(&self, color: Color) -> Color {
        if contrast(color, self.plate) >= FOR_TEXT { color } else { self.text_on(self.plate) }
    }

    /// With `sky` for its sky, and tones of that for the rest of the scenery. The pictures and the
    /// accents keep their colours.
    pub fn tinted(&self, sky: Color) -> Self {
        /// A tone goes at most this far toward white or black, so that it keeps its hue.
        const FURTHEST: f32 = 0.6;
        /// With less room than this to get lighter or darker, a tone goes the other way.
        const LEAST_ROOM: f32 = 35.0;
        let lightness = |color: Color| f32::from(color.lightness());
        let tone = |color: Color| {
            let step = lightness(color) - lightness(self.get(Paint::Sky));
            let (above, below) = (255.0 - lightness(sky), lightness(sky));
            let is_lighter = if step > 0.0 { above > LEAST_ROOM } else { below < LEAST_ROOM };
            let (extreme, room) = if is_lighter { (Color::WHITE, above) } else { (BLACK, below) };
            sky.mix(extreme, (step.abs() / room).min(FURTHEST))
        };
        let ink = darker(sky, 1.0 - (40.0 / lightness(sky).max(1.0)).min(0.6));
        Self {
            letters: self.letters.iter().map(|&one| readable(one, ink, FOR_LINES)).collect(),
            scenery: self.scenery.iter().copied().map(tone).collect(),
            ink,
            plate: if self.plate == Color::WHITE { self.plate } else { tone(self.plate) },
            ..self.clone()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::look::LOOKS;

    #[test]
    fn contrast_has_the_guidelines_values() {
        assert!((contrast(Color::WHITE, BLACK) - 21.0).abs() < 1e-9);
        // The lightest grey that passes on white.
        assert!((contrast(Color::hex(0x767676), Color::WHITE) - 4.54).abs() < 0.005);
    }

    #[test]
    fn words_can_be_read_on_a_cover_of_any_colour() {
        let levels = [0, 0x40, 0x80, 0xc0, 0xff];
        let skies = (0..125).map(|n| levels[n / 25] << 16 | levels[n / 5 % 5] << 8 | levels[n % 5]);
        for design in LOOKS.iter().flat_map(|look| &look.designs) {
            let tinted = skies.clone().map(|sky| design.colors.tinted(Color::hex(sky)));
            for colors in tinted.chain([design.colors.clone()]) {
                for ground in [colors.plate, colors.badge, colors.ink] {
                    assert!(contrast(colors.text_on(ground), ground) >= FOR_TEXT, "{colors:?}");
                }
                // A title is large, and stands out from its own outline.
                for &letter in colors.letters.iter().filter(|_| design.lettering.outline > 0.0) {
                    assert!(contrast(letter, colors.ink) >= FOR_LINES, "{letter} in {colors:?}");
                }
            }
        }
    }
}
