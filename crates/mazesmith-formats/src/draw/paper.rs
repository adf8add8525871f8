//! Paper sizes and lengths, as people write them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use mazesmith::geometry::Point;
use mazesmith::options::Given;

use crate::support::error::{Error, Result, refuse};

/// Points in an inch, and in a millimetre.
pub(crate) const INCH: f64 = 72.0;
pub(crate) const MM: f64 = INCH / 25.4;
/// A smaller page cannot hold a puzzle and its heading, and PDF readers stop at 200 inches.
const SIDES: RangeInclusive<f64> = 70.0 * MM..=5000.0 * MM;
/// A size with no unit is in inches below this number: no page is 6 mm wide, or 170 inches.
const MOST_INCHES: f64 = 50.0;
const NAMED: [(&str, Paper); 6] = [
    ("a3", Paper::A3),
    ("a4", Paper::A4),
    ("a5", Paper::A5),
    ("letter", Paper::LETTER),
    ("legal", Paper::LEGAL),
    ("tabloid", Paper::TABLOID),
];

/// A page's size: `a3`, `a4` (the default), `a5`, `letter`, `legal`, `tabloid`, or a width and a
/// height in `mm`, `cm`, `in` or `pt`, such as `6x9in`.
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

impl Paper {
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
    pub fn from_mm(width: f64, height: f64) -> Result<Self> {
        Self::of(width, height, MM).checked(format_args!("{width}x{height}mm"))
    }

    /// The same in inches.
    pub fn from_inches(width: f64, height: f64) -> Result<Self> {
        Self::of(width, height, INCH).checked(format_args!("{width}x{height}in"))
    }

    const fn of(width: f64, height: f64, unit: f64) -> Self {
        Self(Point::new(width * unit, height * unit))
    }

    fn checked(self, written: impl Display) -> Result<Self> {
        if !SIDES.contains(&self.0.x) || !SIDES.contains(&self.0.y) {
            refuse!("the paper {written} must be from 70 to 5000 mm each way");
        }
        Ok(self)
    }

    pub(crate) fn size(self) -> Point {
        self.0
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self::A4
    }
}

/// A number, and the points in its unit if it has one.
fn measure(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let unit_start = text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len());
    let (number, unit) = text.split_at(unit_start);
    let unit = match unit {
        "" => None,
        "mm" => Some(MM),
        "cm" => Some(10.0 * MM),
        "in" | "inch" | "\"" => Some(INCH),
        "pt" => Some(1.0),
        _ => return None,
    };
    let number = number.trim().parse().ok().filter(|&number| number >= 0.0)?;
    Some((number, unit))
}

/// A length in points. A bare number is millimetres.
pub(crate) fn length(given: Given) -> Result<f64> {
    let expected = || given.expected("a length such as 10mm or 0.5in");
    let (number, unit) = measure(given.text).ok_or_else(expected)?;
    Ok(number * unit.unwrap_or(MM))
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = NAMED.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
        if let Some(&(_, paper)) = named {
            return Ok(paper);
        }
        let sides = text.split_once(['x', 'X', '×']);
        let measures = sides.and_then(|(width, height)| measure(width).zip(measure(height)));
        let Some(((width, width_unit), (height, height_unit))) = measures else {
            refuse!(
                "'{text}' is not a paper; use {}, or a size such as 6x9in or 170x240mm",
                NAMED.map(|(name, _)| name).join(", ")
            )
        };
        let guessed = if width.max(height) < MOST_INCHES { INCH } else { MM };
        let unit = height_unit.or(width_unit).unwrap_or(guessed);
        Self(Point::new(width * width_unit.unwrap_or(unit), height * unit)).checked(text)
    }
}
