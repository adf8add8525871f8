//! The size at which a maze has about so many cells, and suits its page.

use mazesmith::geometry::Point;
use mazesmith::{Grid, Mask, Recipe, Result, Size};
use mazesmith_draw::outline::Outline;
use mazesmith_draw::style::length::MM;

/// Cells are no smaller than this, unless the user sets the size.
const LEAST_CELL: f64 = 4.0 * MM;

/// How many of the smallest cells fit across and down. The arrows take one on each side.
pub(super) fn cells_that_fit(room: Point) -> Point {
    Point::new(room.x / LEAST_CELL - 2.0, room.y / LEAST_CELL - 2.0)
}

fn used_share(mask: &Mask) -> f64 {
    mask.area() as f64 / (mask.width() * mask.height()) as f64
}

/// The share of `room` that an outline covers, drawn as large as fits.
pub(super) fn coverage(outline: &Outline, room: Point) -> Result<f64> {
    Ok(covered_share(&outline.to_mask()?, room))
}

fn covered_share(mask: &Mask, room: Point) -> f64 {
    let slenderness = (mask.width() as f64 / room.x) / (mask.height() as f64 / room.y);
    used_share(mask) * slenderness.min(1.0 / slenderness)
}

/// The size at which an outline has about `cells` cells, if they fit in `room` and show its shape.
pub fn size_for_outline(
    outline: &Outline,
    recipe: &Recipe,
    cells: f64,
    room: Point,
) -> Result<Size> {
    let usual = outline.apply(recipe.clone())?.size();
    let most = cells_that_fit(room);
    if recipe.grid().is_fitted() {
        /// A shape fills about this share of the square around it.
        const FILLED: f64 = 0.55;
        let fitting = match outline.suits_organic() {
            // Words and pictures can be far from square.
            true => (covered_share(&outline.mask_for(recipe)?, most) * most.x * most.y).sqrt(),
            false => FILLED.sqrt() * most.x.min(most.y),
        };
        let least = f64::from(usual.width()) * outline.least_fitted_scale();
        return Ok((cells.sqrt().min(fitting).max(least).ceil() as u32).into());
    }
    let mask = outline.to_mask()?;
    let each = recipe.grid().spacing().on_page;
    let used = used_share(&mask);
    let (width, height) = (f64::from(usual.width()), f64::from(usual.height()));
    let usual_cells = used * width * height * recipe.grid().spacing().cells_per_site;
    let fitting = (most.x / (width * each.x)).min(most.y / (height * each.y));
    let scale = (cells / usual_cells).sqrt().min(fitting).max(outline.least_scale());
    Ok(((width * scale).ceil() as u32, (height * scale).ceil() as u32).into())
}

/// The size at which a grid has about `cells` cells, in the proportions of `room`.
pub(super) fn size_for(grid: Grid, cells: f64, room: Point) -> Size {
    if grid.is_round() {
        // A disc of r rings has about πr² cells.
        let rings = cells.sqrt() * 0.57;
        let fitting = room.x.min(room.y) / LEAST_CELL / 2.0 - 1.0;
        return (rings.min(fitting).max(3.0) as u32).into();
    }
    let Point { x: across, y: down } = grid.spacing().on_page;
    let pitch = (room.x * room.y / (cells * across * down)).sqrt();
    let count = |length: f64| (length / pitch).round().max(4.0) as u32;
    (count(room.x / across), count(room.y / down)).into()
}
