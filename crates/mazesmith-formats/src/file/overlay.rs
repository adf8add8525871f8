//! A route over the picture that its maze was read from.

use std::io::Write;

use mazesmith::Maze;
use mazesmith::geometry::Point;

use crate::codec::png;
use crate::draw::color::Color;
use crate::draw::path::Path;
use crate::draw::raster::{paint, rasterize};
use crate::draw::scene::{Scene, Shape};
use crate::recognise::drawing::Drawing;
use crate::support::error::Result;
use crate::support::pixels::Pixels;

/// The share of a corridor that the line covers, which leaves the walls clear on both sides.
const LINE_SHARE: f64 = 0.25;
/// A thinner line than this, in pixels, would only blur, so the route's own pixels are coloured.
const THINNEST_LINE: f64 = 1.5;

/// The route with each point averaged over `reach` neighbours each way, which smooths the pixels'
/// staircase.
fn smoothed(maze: &Maze, route: &[usize], reach: usize) -> Path {
    let average = |step: usize| {
        let near = reach.min(step).min(route.len() - 1 - step);
        let centers = route[step - near..=step + near].iter().map(|&pixel| maze.center(pixel));
        let sum = centers.fold(Point::default(), |sum, center| sum + center);
        sum * (1.0 / (2 * near + 1) as f64)
    };
    let steps = (0..route.len()).step_by(reach).chain(route.len().checked_sub(1));
    let mut path = Path::default();
    path.polyline(steps.map(average));
    path
}

pub(super) fn write(
    image: &Pixels,
    maze: &Maze,
    drawing: Option<&Drawing>,
    route: &[usize],
    color: Color,
    out: &mut dyn Write,
) -> Result<()> {
    let (width, height) = (image.width().into(), image.height().into());
    let blank = Scene { width, height, background: Color::WHITE, shapes: Vec::new() };
    let mut pixmap = rasterize(&blank)?;
    pixmap.data_mut().copy_from_slice(image);
    let line_width = drawing.map_or(1.0, |drawing| drawing.corridor() * LINE_SHARE);
    if line_width < THINNEST_LINE {
        let pixels = pixmap.data_mut().as_chunks_mut::<4>().0;
        for &pixel in route {
            pixels[pixel] = color.opaque().rgba();
        }
    } else {
        let path = smoothed(maze, route, (line_width / 2.0) as usize + 1);
        paint(&mut pixmap, &Shape::stroke("solution", path, color, line_width));
    }
    png::write_pixmap(&pixmap, false, out)
}
