//! A maze's outline, from a text mask, an image, words or a built-in picture.

mod built_in;
mod contour;
#[cfg(feature = "images")]
mod image;
#[cfg(feature = "images")]
mod lettering;
mod line_drawing;
#[cfg(feature = "images")]
mod mending;
mod morphology;
pub mod options;
#[cfg(feature = "images")]
mod reading;
#[cfg(feature = "images")]
mod silhouette;
mod sizing;
mod text;
mod underlay;
#[cfg(feature = "images")]
mod words;

#[cfg(not(feature = "images"))]
mazesmith_input::stand_in! {
    "images", "an outline from an image", mod image {
        fn read(bytes) -> crate::outline::Outline;
    }
}
#[cfg(not(feature = "images"))]
mazesmith_input::stand_in! {
    "images", "an outline from words", mod words {
        fn draw(words, font) -> crate::outline::Outline;
    }
}
#[cfg(not(feature = "images"))]
mazesmith_input::stand_in! {
    "images", "an outline from words", mod lettering {
        fn draw(words, font) -> crate::outline::Outline;
    }
}

use std::sync::Arc;

use mazesmith::geometry::Point;
use mazesmith::options::{SIZE, TILES};
use mazesmith::{Mask, Place, Recipe, Result};
use mazesmith_input::{decode, signature};
use mazesmith_vision::raster::Raster;

use self::line_drawing::LineDrawing;
use crate::icons::names;
use crate::text::font::Font;

/// Words are drawn at this many pixels to the em, which is several pixels to a cell.
const FONT_SIZE: f64 = 100.0;
/// Inverted words keep a frame this wide, so that a corridor can run round the letters.
const FRAME_OF_WORDS: usize = FONT_SIZE as usize / 5;
/// The same for a vector shape, as a share of its shorter side.
const FRAME_OF_VECTOR: f64 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Source {
    Text,
    Image,
    /// A user's picture, whose parts are joined and widened to suit the cells.
    Picture,
    Words,
    Lettering,
}

/// An outline that replaces this one in some recipes.
#[derive(Debug, Clone)]
enum Variant {
    /// On the organic grid, words are set as lettering.
    Lettering { words: String, font: Font, is_inverted: bool },
    /// A line drawing is filled in when its lines are too thin for a corridor. `thickness` is a
    /// share of its longer side.
    Filled { thickness: f32, is_partial: bool, outline: Arc<Outline> },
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
    /// The shape's own curves, if it has any.
    vector: Option<Mask>,
    variant: Option<Variant>,
    /// The same with nothing filled, joined or widened, if that may differ.
    exact: Option<Arc<Outline>>,
    suits_organic: bool,
    /// Beside the first letter and at the end of the route, if it is words.
    ends: Option<[Place; 2]>,
}

#[warn(clippy::missing_errors_doc)]
impl Outline {
    fn new(width: usize, used: Vec<bool>, source: Source) -> Self {
        Self {
            width,
            used,
            source,
            vector: None,
            variant: None,
            exact: None,
            suits_organic: false,
            ends: None,
        }
    }

    /// A built-in shape, such as `heart` or `rabbit`.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if nothing has that name.
    pub fn built_in(name: &str) -> Result<Self> {
        Ok(built_in::mask(names::require(&names::shapes(), name, "shape")?)?.into())
    }

    /// The names that [`built_in`](Self::built_in) takes.
    pub fn built_in_names() -> Vec<&'static str> {
        names::shapes()
    }

    /// Reads an image or an SVG, whose shape is what its outline encloses, or a text mask,
    /// in which `.` is used and `X` is not.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if it is neither a picture nor a text mask, or is damaged.
    /// - `ErrorKind::TooLarge` if the image has too many pixels.
    /// - `ErrorKind::Unsupported` if it is a picture, and the feature `images` is off.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        signature::refuse_unread(bytes)?;
        if !signature::is_image(bytes) {
            return text::read(&decode::text(bytes)?);
        }
        image::read(bytes)
    }

    /// The letters of `words`, thickened to hold corridors. Each line is centred. On the organic
    /// grid they are set as [lettering](Self::from_lettering).
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the text is empty or too long, or the font cannot set it.
    /// - `ErrorKind::Unsupported` if the feature `images` is off.
    pub fn from_words(words: &str, font: &Font) -> Result<Self> {
        let variant =
            Variant::Lettering { words: words.into(), font: font.clone(), is_inverted: false };
        Ok(Self { variant: Some(variant), suits_organic: true, ..words::draw(words, font)? })
    }

    /// The letters of `words`, spaced apart and joined by bridges near the baseline. A long text is
    /// broken into lines.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the text is empty or too long, or the font cannot set it.
    /// - `ErrorKind::Unsupported` if the feature `images` is off.
    pub fn from_lettering(words: &str, font: &Font) -> Result<Self> {
        Ok(Self { suits_organic: true, ..lettering::draw(words, font)? })
    }

    /// The picture or the words with no pale part added, and nothing joined or widened.
    #[must_use]
    pub fn exact(self) -> Self {
        let exact = self.exact.clone().map_or(self, Arc::unwrap_or_clone);
        Self { suits_organic: false, ..exact }
    }

    /// Whether it is words or a picture, which get the organic grid unless they are exact. Other
    /// outlines are made of cells, or come from a recipe that has its own grid.
    #[doc(hidden)]
    pub fn suits_organic(&self) -> bool {
        self.suits_organic
    }

    /// Swaps the inside and the outside of the shape.
    #[must_use]
    pub fn inverted(mut self) -> Self {
        self.exact = self.exact.map(|exact| Arc::unwrap_or_clone(exact).inverted().into());
        if self.source == Source::Picture {
            self.source = Source::Image;
        }
        let vector = self.vector.take();
        if let Some(framed) = vector.and_then(|mask| framed(&mask).ok()) {
            let Self { source, exact, suits_organic, ends, .. } = self;
            return Self { source, exact, suits_organic, ends, ..framed.into() };
        }
        match &mut self.variant {
            Some(Variant::Lettering { is_inverted, .. }) => *is_inverted = !*is_inverted,
            variant => *variant = None,
        }
        if self.source == Source::Words {
            self = self.cropped(FRAME_OF_WORDS);
        }
        self.used.iter_mut().for_each(|used| *used = !*used);
        self
    }

    fn raster(&self) -> Raster {
        Raster { width: self.width, height: self.used.len() / self.width }
    }

    /// Removes the unused rows and columns around it, except for `margin`.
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

    /// Its inside, if it is a line drawing.
    fn filled(&self) -> Option<Variant> {
        let Self { width, used, .. } = self.clone().cropped(0);
        let margin = width.max(used.len() / width) / 20 + 2;
        let raster = Raster { width, height: used.len() / width };
        let (raster, ink) = morphology::padded(raster, &used, margin);
        let LineDrawing { thickness, filled, whole, is_partial } = LineDrawing::of(raster, ink)?;
        let exact = Some(Self::new(raster.width, filled, Source::Image).into());
        let outline = Self { exact, ..Self::new(raster.width, whole, Source::Picture) }.into();
        Some(Variant::Filled { thickness, is_partial, outline })
    }

    /// Whether this is a line drawing whose lines are too thin for the recipe's cells.
    #[doc(hidden)]
    pub fn is_filled_for(&self, recipe: &Recipe) -> bool {
        let Some(Variant::Filled { thickness, .. }) = self.variant else { return false };
        let size = recipe.size();
        let is_sized = recipe.has(SIZE) || recipe.has(TILES);
        let cells =
            if is_sized { size.width().max(size.height()) } else { sizing::IMAGE_CELLS as u32 };
        recipe.grid().is_fitted() || thickness * (cells as f32) < 1.0
    }

    /// The outline that replaces this one in a recipe, if there is one.
    fn variant_for(&self, recipe: &Recipe) -> Result<Option<Self>> {
        Ok(match &self.variant {
            Some(Variant::Lettering { words, font, is_inverted }) if recipe.grid().is_fitted() => {
                let lettering = Self::from_lettering(words, font)?;
                let lettering = if self.suits_organic { lettering } else { lettering.exact() };
                Some(if *is_inverted { lettering.inverted() } else { lettering })
            }
            Some(Variant::Filled { outline, .. }) if self.is_filled_for(recipe) => {
                let filled = (**outline).clone();
                Some(if self.suits_organic { filled } else { filled.exact() })
            }
            _ => None,
        })
    }

    /// The mask that a recipe gets, before it is mended to suit a size.
    #[doc(hidden)]
    pub fn mask_for(&self, recipe: &Recipe) -> Result<Mask> {
        self.variant_for(recipe)?.as_ref().unwrap_or(self).to_mask()
    }

    /// The shape as a mask. An image or words lose their empty margins.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if the shape is empty.
    /// - `ErrorKind::TooLarge` if it has too many places.
    pub fn to_mask(&self) -> Result<Mask> {
        if let Some(mask) = &self.vector {
            return Ok(mask.clone());
        }
        let shape =
            if self.source == Source::Text { self.clone() } else { self.clone().cropped(0) };
        let is_used = |x, y| shape.used[y * shape.width + x];
        Mask::from_fn(shape.width, shape.used.len() / shape.width, is_used)
    }
}

impl From<Mask> for Outline {
    fn from(mask: Mask) -> Self {
        let width = mask.width();
        let used = mask.places().collect();
        match mask.is_vector() {
            true => Self { vector: Some(mask), ..Self::new(width, used, Source::Image) },
            false => Self::new(width, used, Source::Text),
        }
    }
}

/// A rectangle with the shape cut out of it.
fn framed(mask: &Mask) -> Result<Mask> {
    let (width, height) = (mask.width() as f64, mask.height() as f64);
    let frame = FRAME_OF_VECTOR * width.min(height);
    let (right, bottom) = (width + frame, height + frame);
    let corners = [(-frame, -frame), (right, -frame), (right, bottom), (-frame, bottom)];
    let mut rings = mask.rings();
    rings.push(corners.map(|(x, y)| Point::new(x, y)).into());
    Mask::from_rings(&rings)
}
