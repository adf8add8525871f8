//! The most cells that a ball can pass in a given width.

use mazesmith::options::{MASK, SIZE, TILES, WRAP};
use mazesmith::{Error, Recipe, Result, Size, message};
use mazesmith_codecs::file::format::Format;
use mazesmith_draw::size::sizer::Sizer;
use mazesmith_draw::style::Style;
use mazesmith_draw::style::length::{Shown, at_least};
use mazesmith_draw::style::options::{BALL, BASE, WIDTH};

use super::options::COUNT;
use super::{Context, Level, Request};

/// No printer's bed holds more cells across, and trying more would be slow.
const MOST_ACROSS: u32 = 1000;
/// On an irregular grid the narrowest passage is a matter of luck, so the search is bounded.
const MOST_TRIALS: usize = 40;
/// Later mazes of a batch are only checked, as they are written.
const MOST_OF_BATCH: u64 = 100;

/// Whether the size is to be chosen to suit a ball.
pub(crate) fn is_wanted(request: &Request) -> bool {
    let is_sized = request.has(SIZE) || request.has(TILES);
    request.has(BALL) && request.has(WIDTH) && !is_sized
}

/// The recipe with so many cells across: in the proportions of its outline, or else no taller than
/// it is wide.
fn resized(recipe: &Recipe, across: u32) -> Recipe {
    let size = recipe.size();
    let spacing = recipe.grid().spacing().in_outline;
    let down = match recipe.has(SIZE) {
        true => (f64::from(size.height()) * f64::from(across) / f64::from(size.width())).round(),
        false => f64::from(across) * (spacing.x / spacing.y).min(1.0),
    };
    recipe.clone().with_size(Size::from((across, (down as u32).max(1))))
}

/// The width that the ball needs in the recipe's maze, or in the worst of a batch.
fn needed_width(recipe: &Recipe, count: u64, style: &Style, format: Format) -> Result<f64> {
    let mut widest: f64 = 0.0;
    for index in (recipe.index()..=u64::MAX).take(count.min(MOST_OF_BATCH) as usize) {
        let maze = recipe.clone().with_index(index).generate()?;
        let sizer = Sizer::new(&maze, style, format.purpose(&maze, style));
        widest = widest.max(sizer.extent(sizer.least_cell().unwrap_or_default()).x);
        if sizer.is_square() {
            break;
        }
    }
    Ok(widest)
}

/// The largest size across that is found to fit, or else the least width that any would need.
fn search(
    (first, step): (u32, u32),
    width: f64,
    needed: impl Fn(u32) -> Result<f64>,
) -> Result<Result<u32, f64>> {
    /// A size that fits exactly may miss by this much in the arithmetic.
    const SAME: f64 = 1e-6;
    let mut best = Err(f64::INFINITY);
    let mut below = 0;
    let mut above = MOST_ACROSS + step;
    let mut across = first;
    for _ in 0..MOST_TRIALS {
        let found = needed(across);
        let growth = found.as_ref().map_or(1.0, |needed| width / needed);
        match found {
            Ok(needed) if needed <= width + SAME => {
                below = across;
                best = Ok(across);
            }
            Ok(needed) => {
                above = across;
                best = best.map_err(|least: f64| least.min(needed));
            }
            Err(error) if across == first => return Err(error),
            // An outline, or what is to be in the maze, needs more cells than these.
            Err(_) if across < first => below = across,
            Err(_) => above = across,
        }
        if above <= below + step {
            break;
        }
        let guess = (f64::from(across) * growth) as u32;
        across = (guess - guess % step).clamp(below + step, above - step);
    }
    Ok(best)
}

/// Refuses a fitted maze of tiles that has no room for the wall that is put around it. Choosing a
/// smaller size instead would change the maze of a saved link.
pub(crate) fn check_room_for_rim(recipe: &Recipe, style: &Style, format: Format) -> Result<()> {
    if !recipe.algorithm().carves_tiles() || !format.holds_ball(style) {
        return Ok(());
    }
    format.rehearse(&recipe.generate()?, style).map_err(|error| match error.mentions(WIDTH) {
        true => error.advising([SIZE.with(resized(recipe, recipe.size().width() - 1).size())]),
        false => error,
    })
}

impl Context<'_> {
    /// The recipe at the largest size that is found to fit.
    pub(crate) fn fitted(
        &self,
        request: &Request,
        recipe: Recipe,
        style: &Style,
        format: Format,
    ) -> Result<Recipe> {
        // A mask of cells has no other size.
        if recipe.has(MASK) && !recipe.has(SIZE) {
            return Ok(recipe);
        }
        format.check(&recipe, style)?;
        let count = request.value_or(&COUNT, 1)?.max(1);
        let step = if recipe.has(WRAP) { 2 } else { 1 };
        let first = recipe.size().width().next_multiple_of(step);
        let width = style.size_in_mm(WIDTH).unwrap_or_default();
        let needed = |across| needed_width(&resized(&recipe, across), count, style, format);
        let recipe = match search((first, step), width, needed)? {
            Ok(across) => resized(&recipe, across),
            Err(least) => {
                let mut cause = message!("the ball cannot pass in {} at any size", Shown(width));
                if style.measures.width.is_some_and(|given| !given.is_real()) {
                    cause =
                        message!("{WIDTH} has no unit such as mm, so it is in pixels, and {cause}");
                }
                return Err(Error::invalid(cause).advising([at_least(WIDTH, least)]));
            }
        };
        self.tell(Level::Result, message!("size: {}", recipe.size()));
        if recipe.has(WRAP) && !format.takes(BASE) {
            let note = message!("{WIDTH} is a solid cylinder's diameter, so that has another size");
            self.tell(Level::Note, note);
        }
        Ok(recipe)
    }
}
