//! Giving a recipe an outline, at a size that shows it well.

use mazesmith::geometry::edges;
use mazesmith::options::{AREAS, GOAL, REVEAL_ONLY, SIZE, START, TILES, WRAP};
use mazesmith::{Algorithm, Areas, Mask, Recipe, Result, Size};

use super::{FONT_SIZE, Outline, Source};

/// The default size in cells: of an image's longer side, and of a line of words.
pub(super) const IMAGE_CELLS: usize = 40;
const LINE_CELLS: usize = 20;
/// About how tall a thickened capital is, in pixels.
const LINE_PIXELS: f64 = 0.8 * FONT_SIZE;

/// On the organic grid: the cells across a shape's mean stroke, and the range of sizes picked.
const STROKE_CELLS: f64 = 2.0;
const FITTED_SIDES: (f64, f64) = (18.0, 60.0);
/// A picture's thin parts are widened, so it needs no more cells along its longer side than suit a
/// pencil on a page.
const MOST_ALONG: f64 = 45.0;
/// The cells across a stroke, and the sizes, for lettering, whose strokes all have one thickness.
/// Other grids need more cells, because their edges are stepped.
const LETTER_CELLS: f64 = 2.2;
const LETTERED_SIDES: (f64, f64) = (11.0, 120.0);
const STEPPED_LETTER_CELLS: f64 = 3.5;

/// The area of a shape, and the mean thickness of its strokes.
fn area_and_stroke(mask: &Mask) -> (f64, f64) {
    let mut perimeter = 0.0;
    for ring in mask.rings() {
        perimeter += edges(&ring).map(|(from, to)| (to - from).length()).sum::<f64>();
    }
    let area = mask.area() as f64;
    (area, 2.0 * area / perimeter)
}

/// A size for the organic grid at which even a shape of thin strokes has room for forks.
fn fitted_side(mask: &Mask, source: Source) -> u32 {
    let (across, (least, most)) = match source {
        Source::Lettering => (LETTER_CELLS, LETTERED_SIDES),
        _ => (STROKE_CELLS, FITTED_SIDES),
    };
    let (area, stroke) = area_and_stroke(mask);
    let mut side = (area.sqrt() * across / stroke).clamp(least, most);
    if source == Source::Picture {
        side = side.min(area.sqrt() * MOST_ALONG / mask.width().max(mask.height()) as f64);
    }
    side.max(LETTERED_SIDES.0).ceil() as u32
}

#[warn(clippy::missing_errors_doc)]
impl Outline {
    /// Makes `route-first` run through words from their first letter, unless it has other ends.
    fn with_reading_order(&self, mut recipe: Recipe) -> Recipe {
        let is_free = recipe.algorithm() == Algorithm::RouteFirst && !recipe.has(WRAP);
        let Some([start, goal]) = self.ends.filter(|_| is_free) else { return recipe };
        if !recipe.has(START) {
            recipe = recipe.with_start(start);
        }
        if recipe.has(GOAL) { recipe } else { recipe.with_goal(goal) }
    }

    /// Gives the recipe this outline. If the recipe leaves them open, an image or words get a size
    /// that shows them well, and separate letters are bridged.
    ///
    /// # Errors
    ///
    /// Those of [`to_mask`](Self::to_mask), and:
    ///
    /// - `ErrorKind::Invalid` if the shape does not suit the recipe's grid or size.
    pub fn apply(&self, mut recipe: Recipe) -> Result<Recipe> {
        if let Some(variant) = self.variant_for(&recipe)? {
            return variant.apply(recipe);
        }
        recipe = self.with_reading_order(recipe);
        let mask = self.to_mask()?;
        let (width, height) = (mask.width(), mask.height());
        let has_size = recipe.has(SIZE) || recipe.has(TILES);
        if matches!(self.source, Source::Words | Source::Lettering) && !recipe.has(AREAS) {
            recipe = recipe.with_areas(Areas::Bridge);
        }
        if recipe.grid().is_fitted() {
            if !has_size {
                recipe = recipe.with_size(fitted_side(&mask, self.source));
            }
        } else if self.source != Source::Text && !has_size {
            let scale = match self.source {
                Source::Words => LINE_CELLS as f64 / LINE_PIXELS,
                Source::Lettering => STEPPED_LETTER_CELLS / area_and_stroke(&mask).1,
                _ => IMAGE_CELLS as f64 / width.max(height) as f64,
            };
            let cells =
                |pixels: usize, per_cell: f64| (pixels as f64 * scale / per_cell).ceil() as u32;
            let each = recipe.grid().spacing().in_outline;
            let size: Size = if recipe.grid().is_round() {
                cells(width.max(height), each.x).into()
            } else {
                (cells(width, each.x), cells(height, each.y)).into()
            };
            recipe = recipe.with_size(size);
        }
        // The lines of a drawing that is not filled are wide enough already.
        #[cfg(feature = "images")]
        if self.source == Source::Picture && self.variant.is_none() {
            let mended = self.mended_for(&recipe).to_mask()?;
            return Ok(recipe.with_mask(mended));
        }
        Ok(recipe.with_mask(mask))
    }

    /// The smallest share of the size that [`apply`](Self::apply) picks at which the shape can
    /// still be recognised.
    #[doc(hidden)]
    pub fn least_scale(&self) -> f64 {
        match self.source {
            // Each leaves about 16 cells across the shape, or 11 down a letter.
            Source::Text => (16.0 / self.width as f64).min(1.0),
            Source::Image | Source::Picture => 0.4,
            Source::Words | Source::Lettering => 0.55,
        }
    }

    /// The same on the organic grid, where only letters need all their cells.
    #[doc(hidden)]
    pub fn least_fitted_scale(&self) -> f64 {
        if matches!(self.source, Source::Words | Source::Lettering) { 1.0 } else { 0.6 }
    }

    /// Makes the recipe's solution fill in this shape. If the recipe has no size, it gets one that
    /// shows it well.
    ///
    /// # Errors
    ///
    /// Those of [`to_mask`](Self::to_mask).
    pub fn reveal(&self, mut recipe: Recipe) -> Result<Recipe> {
        /// The route fills the shape in blocks of 2x2 cells, and 24 blocks show a silhouette.
        const LONGER_BLOCKS: usize = 24;
        const LEAST_BLOCKS: usize = 4;
        /// The columns and rows round the shape, where the route comes in and goes out.
        const BORDER: (u32, u32) = (4, 6);
        if let Some(variant) = self.variant_for(&recipe)? {
            return variant.reveal(recipe);
        }
        let mask = self.to_mask()?;
        if !recipe.has(SIZE) && !recipe.has(TILES) {
            let longer_side = mask.width().max(mask.height());
            let blocks = |pixels: usize| (pixels * LONGER_BLOCKS).div_ceil(longer_side);
            let cells = |pixels: usize| 2 * blocks(pixels).max(LEAST_BLOCKS) as u32;
            let rows = if recipe.has(REVEAL_ONLY) { BORDER.0 / 2 } else { BORDER.1 };
            let size = (cells(mask.width()) + BORDER.0, cells(mask.height()) + rows);
            recipe = recipe.with_size(size);
        }
        Ok(recipe.with_reveal(mask))
    }
}
