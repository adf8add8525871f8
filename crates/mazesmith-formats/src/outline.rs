//! A maze's outline, from a text mask, an image or words.

use image::RgbaImage;
use mazesmith::geometry::Point;
use mazesmith::{Areas, Grid, Mask, Recipe, Size};

use crate::draw::{Path, Scene, Shape, rasterize};
use crate::error::refuse;
use crate::{Color, Font, Result, decode};

/// An image is reduced to this many pixels a side, which keeps its recipe short.
const FINEST: usize = 1024;
/// The default size in cells: of an image's longer side, and of a line of words.
const IMAGE_CELLS: usize = 40;
const LINE_CELLS: usize = 20;
const FONT_SIZE: f64 = 100.0;
const LONGEST_TEXT: usize = 200;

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

/// How far a pixel is from `background`: in opacity if that is transparent, else in colour on white.
fn difference(pixel: [u8; 4], background: [u8; 4]) -> u8 {
    if background[3] < 128 {
        return pixel[3].saturating_sub(background[3]);
    }
    let on_white = |color: [u8; 4], channel: usize| {
        255 - (u16::from(255 - color[channel]) * u16::from(color[3]) / 255) as u8
    };
    (0..3)
        .map(|channel| on_white(pixel, channel).abs_diff(on_white(background, channel)))
        .max()
        .unwrap_or(0)
}

/// The median of the border, channel by channel.
fn background(image: &RgbaImage) -> [u8; 4] {
    let (width, height) = image.dimensions();
    let rows = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]);
    let border = rows.chain((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
    std::array::from_fn(|channel| {
        let mut values: Vec<_> = border.clone().map(|(x, y)| image[(x, y)][channel]).collect();
        let middle = values.len() / 2;
        *values.select_nth_unstable(middle).1
    })
}

impl Outline {
    /// Reads a PNG or JPEG image, whose shape is what differs from its border's background, or a
    /// text mask, in which `.` is used and `X` is not.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        if decode::is_image(bytes) {
            Ok(Self::from_image(&decode::image(bytes)?))
        } else {
            Self::from_text(&decode::text(bytes)?)
        }
    }

    fn from_image(image: &RgbaImage) -> Self {
        let background = background(image);
        let strongest = image.pixels().map(|pixel| difference(pixel.0, background)).max();
        // Low enough for a pale part beside a dark one, and above JPEG's noise.
        let threshold = (strongest.unwrap_or(0) / 4).max(12);
        let step = (image.width().max(image.height()) as usize).div_ceil(FINEST);
        let samples = |length: u32| (0..length).step_by(step);
        let places =
            samples(image.height()).flat_map(|y| samples(image.width()).map(move |x| (x, y)));
        let used = places.map(|at| difference(image[at].0, background) > threshold).collect();
        Self { width: samples(image.width()).len(), used, source: Source::Image }
    }

    fn from_text(text: &str) -> Result<Self> {
        let is_separator =
            |character: char| character.is_whitespace() || ",;\"".contains(character);
        let mut rows: Vec<(usize, Vec<bool>)> = Vec::new();
        for (number, line) in
            (1..).zip(text.split('\n').flat_map(|line| line.trim_end().split('\r')))
        {
            let marks = (1..).zip(line.chars()).filter(|&(_, character)| !is_separator(character));
            match marks.clone().find(|(_, mark)| !".Xx#".contains(*mark)) {
                None if marks.clone().next().is_none() => {}
                None => rows.push((number, marks.map(|(_, mark)| mark == '.').collect())),
                // A title or a code fence has few of a mask's marks; a row with a slip has many.
                Some(_)
                    if 2 * marks.clone().filter(|m| ".Xx".contains(m.1)).count()
                        < marks.count() => {}
                Some((column, mark)) => {
                    refuse!(
                        "line {number}, column {column}: {mark:?} is neither '.' (used) nor 'X' (unused)"
                    )
                }
            }
        }
        let Some(width) = rows.first().map(|(_, row)| row.len()) else {
            refuse!(
                "the mask is empty; write rows of '.' (used) and 'X' (unused), or give a PNG or JPEG"
            )
        };
        if let Some((number, row)) = rows.iter().find(|(_, row)| row.len() != width) {
            refuse!(
                "line {number} has {} places, and the first row has {width}; fill it out with X",
                row.len()
            );
        }
        Ok(Self {
            width,
            used: rows.into_iter().flat_map(|(_, row)| row).collect(),
            source: Source::Text,
        })
    }

    /// The letters of `words`, thickened to hold corridors. Each line is centred.
    pub fn from_words(words: &str, font: &Font) -> Result<Self> {
        const THICKENING: f64 = 0.06 * FONT_SIZE;
        const LINE: f64 = 1.1 * FONT_SIZE;
        if words.trim().is_empty() || words.chars().count() > LONGEST_TEXT {
            refuse!(
                "the mask's text must have from 1 to {LONGEST_TEXT} characters, not all spaces"
            );
        }
        let width_of = |line: &str| {
            Ok(font.width(line, FONT_SIZE)? + THICKENING * line.chars().count() as f64)
        };
        let widths = words.lines().map(width_of).collect::<Result<Vec<_>>>()?;
        let width = widths.iter().copied().fold(0.0, f64::max) + FONT_SIZE;
        let mut path = Path::default();
        for (number, (line, line_width)) in words.lines().zip(&widths).enumerate() {
            let origin = Point::new((width - line_width) / 2.0, (number as f64 + 1.2) * LINE);
            font.outline(line, FONT_SIZE, THICKENING, origin, &mut path)?;
        }
        let letters = Shape {
            line_width: THICKENING as f32,
            rounded: true,
            ..Shape::fill("text", path, Color::hex(0))
        };
        let height = ((widths.len() + 1) as f64 * LINE) as u64;
        let scene =
            Scene { width: width as u64, height, background: Color::WHITE, shapes: vec![letters] };
        let used = rasterize(&scene)?.pixels().iter().map(|pixel| pixel.red() < 128).collect();
        Ok(Self { width: scene.width as usize, used, source: Source::Words })
    }

    /// Uses what was unused, and the reverse.
    #[must_use]
    pub fn inverted(mut self) -> Self {
        if self.source == Source::Words {
            self = self.cropped(FONT_SIZE as usize / 5);
        }
        self.used.iter_mut().for_each(|used| *used = !*used);
        self
    }

    /// Without the unused rows and columns around it, but for `margin`.
    fn cropped(self, margin: usize) -> Self {
        let (width, height) = (self.width, self.used.len() / self.width);
        let span = |length: usize, is_used: &dyn Fn(&usize) -> bool| {
            let (first, last) = ((0..length).find(is_used), (0..length).rfind(is_used));
            first.unwrap_or(0).saturating_sub(margin)
                ..last.map_or(length, |last| length.min(last + 1 + margin))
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

    /// Gives the recipe this outline. If the recipe leaves them open, an image or words get a size
    /// that shows them well, and separate letters are bridged.
    pub fn apply(&self, mut recipe: Recipe) -> Result<Recipe> {
        let mask = self.to_mask()?;
        let (width, height) = (mask.width(), mask.height());
        let (has_size, has_areas) =
            (recipe.has("size") || recipe.has("tiles"), recipe.has("areas"));
        if self.source == Source::Words && !has_areas {
            recipe = recipe.with_areas(Areas::Bridge);
        }
        if self.source != Source::Text && !has_size {
            let scale = match self.source {
                Source::Words => LINE_CELLS as f64 / (0.8 * FONT_SIZE),
                _ => IMAGE_CELLS as f64 / width.max(height) as f64,
            };
            let cells =
                |pixels: usize, per_cell: f64| (pixels as f64 * scale / per_cell).ceil() as u32;
            let size: Size = match recipe.grid() {
                Grid::Polar => cells(width.max(height), 1.6).into(),
                Grid::Triangle => (cells(width, 0.6), cells(height, 1.04)).into(),
                Grid::Hex => (cells(width, 1.0), cells(height, 0.87)).into(),
                _ => (cells(width, 1.0), cells(height, 1.0)).into(),
            };
            recipe = recipe.with_size(size);
        }
        Ok(recipe.with_mask(mask))
    }

    /// How far below the size that [`apply`](Self::apply) picks the shape can still be made out.
    pub(crate) fn least_scale(&self) -> f64 {
        match self.source {
            Source::Text => (16.0 / self.width as f64).min(1.0),
            Source::Image => 0.4,
            Source::Words => 0.55,
        }
    }

    /// Makes the recipe's solution fill in this shape. If the recipe has no size, it gets one that shows it well.
    pub fn reveal(&self, mut recipe: Recipe) -> Result<Recipe> {
        const LONGER_SIDE: usize = 48;
        let mask = self.to_mask()?;
        if !recipe.has("size") && !recipe.has("tiles") {
            let cells = |pixels: usize| {
                2 * (pixels * LONGER_SIDE / 2).div_ceil(mask.width().max(mask.height())).max(4)
                    as u32
            };
            recipe = recipe.with_size((cells(mask.width()) + 4, cells(mask.height()) + 6));
        }
        Ok(recipe.with_reveal(mask))
    }
}

impl From<Mask> for Outline {
    fn from(mask: Mask) -> Self {
        let width = mask.width();
        let used = (0..width * mask.height()).map(|at| mask.contains(at % width, at / width));
        Self { width, used: used.collect(), source: Source::Text }
    }
}
