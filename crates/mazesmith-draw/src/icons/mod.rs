//! Small pictures for a maze's ends, built in or the user's, and for its rules.

pub(crate) mod art;
pub(crate) mod emblems;
#[cfg(feature = "images")]
mod file;
pub mod names;
pub mod tokens;

#[cfg(not(feature = "images"))]
mazesmith_input::stand_in! {
    "images", "an icon from a file", mod file {
        fn read(bytes) -> crate::scene::bitmap::Bitmap;
        fn read_opaque(bytes, size) -> crate::scene::bitmap::Bitmap;
    }
}

use std::sync::Arc;

use mazesmith::Result;
use mazesmith::geometry::Point;

use self::art::{IconPart, PartRole};
pub use self::file::read_opaque;
use crate::scene::bitmap::Bitmap;
use crate::scene::color::Color;
use crate::scene::path::{Path, Verb};
use crate::scene::{Content, Shape};

/// The width of the outline around a built-in picture, in the picture's units.
const INK: f64 = 2.4;
/// A picture's full width, including that outline and any tips that reach past its square.
const FULL_SIDE: f64 = 1.1 * art::SIDE;

#[derive(Debug, Clone, PartialEq)]
enum IconSource {
    BuiltIn(&'static str),
    File(Arc<Bitmap>),
}

/// A small picture for a maze's start or goal.
///
/// ```
/// use mazesmith_formats::{Icon, Style};
///
/// let style = Style::default().with_start_icon(Icon::built_in("dog")?);
/// # Ok::<(), mazesmith_formats::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Icon(IconSource);

/// Two shapes for a part: its closed strands, filled, and its open strands. `extra` widens their
/// strokes.
fn paint(
    role: &'static str,
    part: &IconPart,
    color: Color,
    extra: f64,
    square: IconSquare,
) -> [Shape; 2] {
    let scale = square.side / FULL_SIDE;
    let middle = Point::new(art::SIDE, art::SIDE) * 0.5;
    let place = |point: Point| square.middle + (point - middle) * scale;
    [true, false].map(|is_closed| {
        let mut path = Path::default();
        for strand in part.strands.iter().filter(|strand| strand.is_closed == is_closed) {
            path.move_to(place(strand.points[0]));
            strand.curves().for_each(|[_, rest @ ..]| path.curve_to(rest.map(place)));
            path.verbs.extend(is_closed.then_some(Verb::Close));
        }
        Shape {
            filled: is_closed,
            ..Shape::stroke(role, path, color, (part.width + extra) * scale)
        }
    })
}

/// The square that an icon is drawn in.
#[derive(Debug, Clone, Copy)]
pub struct IconSquare {
    pub middle: Point,
    pub side: f64,
}

impl IconSquare {
    /// Its top left and bottom right corners.
    pub fn corners(self) -> [Point; 2] {
        [-0.5, 0.5].map(|half| self.middle + Point::new(self.side, self.side) * half)
    }
}

#[warn(clippy::missing_errors_doc)]
impl Icon {
    /// A built-in picture, such as `rabbit` or `carrot`.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if nothing has that name.
    pub fn built_in(name: &str) -> Result<Self> {
        Ok(Self(IconSource::BuiltIn(names::require(&names::icons(), name, "icon")?)))
    }

    /// The names that [`built_in`](Self::built_in) takes.
    pub fn built_in_names() -> Vec<&'static str> {
        names::icons()
    }

    /// Reads an image or an SVG.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if it is not a picture, is damaged, or is wholly transparent.
    /// - `ErrorKind::TooLarge` if the image has too many pixels.
    /// - `ErrorKind::Unsupported` if the feature `images` is off.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        Ok(Self(IconSource::File(Arc::new(file::read(bytes)?))))
    }

    /// The radius of the circle around its ink, as a share of its square's side.
    pub(crate) fn reach(&self) -> f64 {
        match &self.0 {
            IconSource::BuiltIn(_) => {
                let shapes = self.shapes("", IconSquare { middle: Point::default(), side: 1.0 });
                let reach = |shape: &Shape| {
                    shape.path.reach_from(Point::default()) + f64::from(shape.line_width) / 2.0
                };
                shapes.iter().map(reach).fold(0.0, f64::max)
            }
            IconSource::File(bitmap) => bitmap.reach() / f64::from(bitmap.width.max(bitmap.height)),
        }
    }

    #[doc(hidden)]
    pub fn shapes(&self, role: &'static str, square: IconSquare) -> Vec<Shape> {
        match &self.0 {
            IconSource::BuiltIn(name) => built_in_shapes(role, &art::parts(name), square),
            IconSource::File(bitmap) => {
                let size = Point::new(bitmap.width.into(), bitmap.height.into());
                let half = size * (square.side / 2.0 / size.x.max(size.y));
                let (from, to) = (square.middle - half, square.middle + half);
                let mut path = Path::default();
                path.rectangle(from, to);
                let content = Content::Bitmap { bitmap: bitmap.clone(), from, to };
                vec![Shape { content, ..Shape::fill(role, path, Color::CLEAR) }]
            }
        }
    }
}

fn built_in_shapes(role: &'static str, parts: &[IconPart], square: IconSquare) -> Vec<Shape> {
    let is_outlined = |part: &IconPart| matches!(part.role, PartRole::Body | PartRole::Limb);
    let mut shapes = Vec::new();
    // Consecutive parts of one colour share an outline, so they look like one thing.
    for alike in parts.chunk_by(|one, next| one.color == next.color && one.role == next.role) {
        for part in alike.iter().filter(|part| is_outlined(part)) {
            shapes.extend(paint(role, part, Color::INK, 2.0 * INK, square));
        }
        for part in alike {
            let color = u32::from_str_radix(part.color, 16).map_or(Color::INK, Color::hex);
            shapes.extend(paint(role, part, color, 0.0, square));
        }
    }
    shapes.retain(|shape| !shape.path.verbs.is_empty());
    shapes
}
