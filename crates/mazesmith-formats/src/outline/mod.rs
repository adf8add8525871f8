//! A maze's outline, from a text mask, an image or words.

#[cfg(feature = "images")]
mod image;
mod sizing;
mod text;
#[cfg(feature = "images")]
mod words;

#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "an outline from an image", mod image {
        fn read(bytes) -> crate::outline::Outline;
    }
}
#[cfg(not(feature = "images"))]
crate::support::feature::stand_in! {
    IMAGES, "an outline from words", mod words {
        fn draw(words, font) -> crate::outline::Outline;
    }
}

use mazesmith::Mask;

use crate::draw::font::Font;
use crate::support::error::Result;
use crate::support::{decode, signature};

/// Words are drawn at this many pixels to the em, which is several pixels to a cell.
const FONT_SIZE: f64 = 100.0;
/// Inverted words keep a frame this wide, so that a corridor can run round the letters.
const FRAME_OF_WORDS: usize = FONT_SIZE as usize / 5;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Source {
    Text,
    Image,
    Words,
}

/// A shape to make a maze in.
///
/// ```
/// use mazesmith_formats::{Font, Outline};
///
/// let recipe = Outline::from_words("Hi", &Font::default())?.apply(Default::default())?;
/// assert!(recipe.generate()?.solve().is_some());
/// # Ok::<(), mazesmith_formats::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Outline {
    width: usize,
    /// In reading order.
    used: Vec<bool>,
    source: Source,
}

impl Outline {
    /// Reads an image or an SVG, whose shape is what differs from its border's background, or a
    /// text mask, in which `.` is used and `X` is not.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        signature::refuse_unread(bytes)?;
        if signature::is_image(bytes) {
            image::read(bytes)
        } else {
            text::read(&decode::text(bytes)?)
        }
    }

    /// The letters of `words`, thickened to hold corridors. Each line is centred.
    pub fn from_words(words: &str, font: &Font) -> Result<Self> {
        words::draw(words, font)
    }

    /// Uses what was unused, and the reverse.
    #[must_use]
    pub fn inverted(mut self) -> Self {
        if self.source == Source::Words {
            self = self.cropped(FRAME_OF_WORDS);
        }
        self.used.iter_mut().for_each(|used| *used = !*used);
        self
    }

    /// Without the unused rows and columns around it, but for `margin`.
    fn cropped(self, margin: usize) -> Self {
        let (width, height) = (self.width, self.used.len() / self.width);
        let span = |length: usize, is_used: &dyn Fn(&usize) -> bool| {
            let first = (0..length).find(is_used).unwrap_or(0);
            let end = (0..length).rfind(is_used).map_or(length, |last| last + 1);
            first.saturating_sub(margin)..length.min(end + margin)
        };
        let columns = span(width, &|&x| (0..height).any(|y| self.used[y * width + x]));
        let rows = span(height, &|&y| self.used[y * width..][..width].contains(&true));
        let used = rows.flat_map(|y| &self.used[y * width..][columns.clone()]).copied().collect();
        Self { width: columns.len(), used, ..self }
    }

    /// The shape as a mask. An image or words lose their empty margins.
    pub fn to_mask(&self) -> Result<Mask> {
        let shape =
            if self.source == Source::Text { self.clone() } else { self.clone().cropped(0) };
        let is_used = |x, y| shape.used[y * shape.width + x];
        Ok(Mask::from_fn(shape.width, shape.used.len() / shape.width, is_used)?)
    }
}

impl From<Mask> for Outline {
    fn from(mask: Mask) -> Self {
        let width = mask.width();
        let used = (0..width * mask.height()).map(|at| mask.contains(at % width, at / width));
        Self { width, used: used.collect(), source: Source::Text }
    }
}
