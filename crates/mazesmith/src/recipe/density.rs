//! How much of a scattered maze is wall.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::refuse;
use crate::support::error::{Error, Result};

/// Shares are kept in millionths, so that counts of tiles are exact.
const WHOLE: u64 = 1_000_000;

/// The share of the tiles that `scatter` makes wall: `P`, or `P-Q` for any share between two.
///
/// ```
/// use mazesmith::Density;
///
/// assert_eq!("0.3-0.5".parse(), Density::new(0.3, 0.5));
/// assert!(Density::new(0.5, 0.3).is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Density {
    least: u32,
    most: u32,
}

impl Default for Density {
    fn default() -> Self {
        Self { least: 300_000, most: 500_000 }
    }
}

impl Density {
    /// From `least` to `most`, to six decimal places. Both are at least 0, and below 1.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if one is out of that range, or `least` is above `most`.
    pub fn new(least: f64, most: f64) -> Result<Self> {
        if !(0.0 <= least && least <= most && most < 1.0) {
            refuse!("a density is at least 0 and below 1, and a range has the lower one first");
        }
        let millionths = |share: f64| ((share * WHOLE as f64 + 0.5) as u32).min(WHOLE as u32 - 1);
        Ok(Self { least: millionths(least), most: millionths(most) })
    }

    /// The numbers of wall tiles that have a density in this range, or else the nearest number.
    pub(crate) fn walls(self, tiles: u64) -> RangeInclusive<u64> {
        let [least, most] = [self.least, self.most].map(|share| tiles.saturating_mul(share.into()));
        let within = least.div_ceil(WHOLE)..=most / WHOLE;
        let nearest = (least / 2 + most / 2).saturating_add(WHOLE / 2) / WHOLE;
        if within.is_empty() { nearest..=nearest } else { within }
    }
}

impl FromStr for Density {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) => Self::new(least, most),
            _ => refuse!("'{text}' is not a density; write a share or two, as in 0.4 or 0.3-0.5"),
        }
    }
}

impl fmt::Display for Density {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [least, most] = [self.least, self.most].map(|share| f64::from(share) / WHOLE as f64);
        if self.least == self.most { write!(f, "{least}") } else { write!(f, "{least}-{most}") }
    }
}
