//! The most cells that a ball can pass in a given width.

use mazesmith::{Recipe, Size};

use super::{Context, Level, Request};
use crate::draw::sizer::Sizer;
use crate::{Format, Result, Style};

/// No bed holds more, and trying more would take long.
const MOST_ACROSS: u32 = 1000;
/// On an irregular grid the narrowest passage is a matter of luck, so the search is bounded.
const MOST_TRIALS: usize = 40;

/// Whether the size is ours to choose, to suit a ball.
pub(super) fn is_wanted(request: &Request) -> bool {
    let is_sized = request.has("size") || request.has("tiles");
    !mazesmith::IS_SLIM && request.has("ball") && request.has("width") && !is_sized
}

/// The recipe with so many cells across: in the proportions of its outline, or else no taller than
/// it is wide.
fn resized(recipe: &Recipe, across: u32) -> Recipe {
    let size = recipe.size();
    let spacing = recipe.grid().spacing().in_outline;
    let down = match recipe.has("size") {
        true => (f64::from(size.height()) * f64::from(across) / f64::from(size.width())).round(),
        false => f64::from(across) * (spacing.x / spacing.y).min(1.0),
    };
    recipe.clone().with_size(Size::from((across, (down as u32).max(1))))
}

/// The width that there is, as a share of the width that the recipe's maze needs.
fn room(recipe: &Recipe, style: &Style, format: Format) -> Result<f64> {
    let maze = recipe.generate()?;
    let sizer = Sizer::new(&maze, style, format.purpose(&maze, style));
    let needed = sizer.least_cell().unwrap_or_default();
    Ok(sizer.unchecked().cell / needed)
}

impl Context<'_> {
    /// The recipe at the largest size that is found to fit, or else the smallest that was tried.
    pub(super) fn fitted(&self, recipe: Recipe, style: &Style, format: Format) -> Result<Recipe> {
        /// A size that fits exactly may miss by this much in the arithmetic.
        const FITS: f64 = 1.0 - 1e-9;
        // A mask of cells has no other size.
        if recipe.has("mask") && !recipe.has("size") {
            return Ok(recipe);
        }
        style.check()?;
        let step = if recipe.has("wrap") { 2 } else { 1 };
        let mut fits = 0;
        let mut fails = MOST_ACROSS + step;
        let mut across = recipe.size().width().next_multiple_of(step);
        for _ in 0..MOST_TRIALS {
            self.host.advance(0)?;
            let room = room(&resized(&recipe, across), style, format)?;
            *if room >= FITS { &mut fits } else { &mut fails } = across;
            if fails <= fits + step {
                break;
            }
            let guess = (f64::from(across) * room) as u32;
            across = (guess - guess % step).clamp(fits + step, fails - step);
        }
        let recipe = resized(&recipe, if fits > 0 { fits } else { across });
        if fits > 0 {
            self.tell(Level::Result, format_args!("size: {}", recipe.size()));
        }
        Ok(recipe)
    }
}
