//! Paper sizes, as people write them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mazesmith::geometry::Point;
use mazesmith::{Error, Result, refuse};

use super::length::{INCH, MM};
use super::written_length::WrittenLength;

/// A smaller page cannot hold a puzzle and its heading, and PDF readers stop at 200 inches.
const SIDES: RangeInclusive<f64> = 70.0 * MM..=5000.0 * MM;
/// A size with no unit is in inches below this number, and otherwise in millimetres. No page is 6
/// mm or 170 inches wide.
const MOST_INCHES: f64 = 50.0;
const NAMED: [(&str, Paper); 9] = [
    ("a0", Paper::A0),
    ("a1", Paper::A1),
    ("a2", Paper::A2),
    ("a3", Paper::A3),
    ("a4", Paper::A4),
    ("a5", Paper::A5),
    ("letter", Paper::LETTER),
    ("legal", Paper::LEGAL),
    ("tabloid", Paper::TABLOID),
];

/// A page's size: `a0` to `a5`, `letter`, `legal`, `tabloid`, or a width and a height
/// in `mm`, `cm`, `in` or `pt`, such as `6x9in`. The default is `a4`.
///
/// ```
/// use mazesmith_formats::Paper;
///
/// assert_eq!(Paper::from_inches(6.0, 9.0)?, "6x9in".parse()?);
/// assert_eq!(Paper::from_mm(148.0, 210.0)?, Paper::A5);
/// # Ok::<(), mazesmith_formats::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paper(Point);

#[warn(clippy::missing_errors_doc)]
impl Paper {
    /// 841x1189 mm.
    pub const A0: Self = Self::of(841.0, 1189.0, MM);
    /// 594x841 mm.
    pub const A1: Self = Self::of(594.0, 841.0, MM);
    /// 420x594 mm.
    pub const A2: Self = Self::of(420.0, 594.0, MM);
    /// 297x420 mm.
    pub const A3: Self = Self::of(297.0, 420.0, MM);
    /// 210x297 mm.
    pub const A4: Self = Self::of(210.0, 297.0, MM);
    /// 148x210 mm.
    pub const A5: Self = Self::of(148.0, 210.0, MM);
    /// 8.5x11 inches.
    pub const LETTER: Self = Self::of(8.5, 11.0, INCH);
    /// 8.5x14 inches.
    pub const LEGAL: Self = Self::of(8.5, 14.0, INCH);
    /// 11x17 inches.
    pub const TABLOID: Self = Self::of(11.0, 17.0, INCH);

    /// A page of this width and height, each from 70 to 5000 mm.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if a side is out of that range.
    pub fn from_mm(width: f64, height: f64) -> Result<Self> {
        Self::of(width, height, MM).checked(format_args!("{width}x{height}mm"))
    }

    /// A page of this width and height in inches.
    ///
    /// # Errors
    ///
    /// Those of [`from_mm`](Self::from_mm).
    pub fn from_inches(width: f64, height: f64) -> Result<Self> {
        Self::of(width, height, INCH).checked(format_args!("{width}x{height}in"))
    }

    const fn of(width: f64, height: f64, unit: f64) -> Self {
        Self(Point::new(width * unit, height * unit))
    }

    fn checked(self, written: impl Display) -> Result<Self> {
        if !SIDES.contains(&self.0.x) || !SIDES.contains(&self.0.y) {
            refuse!("the paper {written} must be from 70 to 5000 mm on each side");
        }
        Ok(self)
    }

    #[doc(hidden)]
    pub fn size(self) -> Point {
        self.0
    }

    /// The A series by name, from the smallest.
    #[doc(hidden)]
    pub fn series() -> impl Iterator<Item = (&'static str, Self)> {
        NAMED.into_iter().filter(|(name, _)| name.starts_with('a')).rev()
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some(&(_, paper)) = named {
            return Ok(paper);
        }
        let (width, height) = text.split_once(['x', 'X', '×']).unwrap_or_default();
        let sides = WrittenLength::parse(width)?.zip(WrittenLength::parse(height)?);
        let Some((width, height)) = sides else {
            refuse!(
                "'{text}' is not a paper size; use {}, or a size such as 6x9in or 170x240mm",
                NAMED.map(|(name, _)| name).join(", ")
            )
        };
        let guessed = if width.number.max(height.number) < MOST_INCHES { INCH } else { MM };
        let shared = height.unit.or(width.unit).map_or(guessed, |unit| unit.points);
        let points =
            |side: WrittenLength| side.number * side.unit.map_or(shared, |unit| unit.points);
        Self(Point::new(points(width), points(height))).checked(text)
    }
}
