//! Paper sizes and lengths, as people write them.

use std::str::FromStr;

use mazesmith::geometry::Point;

use crate::error::refuse;
use crate::{Error, Result};

/// Points in a millimetre.
pub(crate) const MM: f64 = 72.0 / 25.4;
const NAMED: [(&str, &str); 6] = [
    ("a3", "297x420mm"),
    ("a4", "210x297mm"),
    ("a5", "148x210mm"),
    ("letter", "8.5x11in"),
    ("legal", "8.5x14in"),
    ("tabloid", "11x17in"),
];

/// A page's size: `a3`, `a4` (the default), `a5`, `letter`, `legal`, `tabloid`, or a width and a
/// height in `mm`, `cm`, `in` or `pt`, such as `6x9in`.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Paper(Point);

impl Paper {
    pub(crate) fn size(self) -> Point {
        self.0
    }
}

impl Default for Paper {
    fn default() -> Self {
        Self(Point::new(210.0, 297.0) * MM)
    }
}

/// A number, and the points in its unit if it has one.
fn measure(text: &str) -> Option<(f64, Option<f64>)> {
    let text = text.trim().to_lowercase().replace(',', ".");
    let (number, unit) =
        text.split_at(text.find(|c: char| c.is_alphabetic() || c == '"').unwrap_or(text.len()));
    let unit = match unit {
        "" => None,
        "mm" => Some(MM),
        "cm" => Some(10.0 * MM),
        "in" | "inch" | "\"" => Some(72.0),
        "pt" => Some(1.0),
        _ => return None,
    };
    Some((number.trim().parse().ok().filter(|&number| number >= 0.0)?, unit))
}

/// A length in points. A bare number is millimetres.
pub(crate) fn length(name: &str, text: &str) -> Result<f64> {
    let Some((number, unit)) = measure(text) else {
        refuse!("{name} must be a length such as 10mm or 0.5in, not '{text}'")
    };
    Ok(number * unit.unwrap_or(MM))
}

impl FromStr for Paper {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let named = NAMED.iter().find(|paper| paper.0.eq_ignore_ascii_case(text.trim()));
        let sides = named.map_or(text, |paper| paper.1).split_once(['x', 'X', '×']);
        let Some(((width, own_unit), (height, unit))) =
            sides.and_then(|sides| measure(sides.0).zip(measure(sides.1)))
        else {
            refuse!(
                "'{text}' is not a paper; use {}, or a size such as 6x9in or 170x240mm",
                NAMED.map(|paper| paper.0).join(", ")
            )
        };
        // No page is 6 mm wide, or 170 inches.
        let unit = unit.or(own_unit).unwrap_or(if width.max(height) < 50.0 { 72.0 } else { MM });
        let size = Point::new(width * own_unit.unwrap_or(unit), height * unit);
        if size.x.min(size.y) < 70.0 * MM || size.x.max(size.y) > 5000.0 * MM {
            refuse!("the paper {text} must be from 70 to 5000 mm each way");
        }
        Ok(Self(size))
    }
}
