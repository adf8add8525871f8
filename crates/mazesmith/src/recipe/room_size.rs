//! How large a recipe's rooms are.

use std::fmt;
use std::str::FromStr;

use crate::refuse;
use crate::support::error::{Error, Result};
use crate::support::random::Rng;

/// In cells. A narrower room would be a corridor.
const SHORTEST_SIDE: usize = 2;
/// Unless a size is asked for, a larger room would be a hall with no maze in it.
const USUAL_LONGEST_SIDE: usize = 6;
/// Every try at placing a room visits its cells, so this keeps a refusal quick.
const LONGEST_SIDE: usize = 50;

/// The cells along each side of a room: `N`, or `A-B` for any number between two.
///
/// ```
/// use mazesmith::RoomSize;
///
/// assert_eq!("3-5".parse(), RoomSize::new(3, 5));
/// assert!(RoomSize::new(5, 3).is_err());
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RoomSize {
    pub(crate) least: usize,
    pub(crate) most: usize,
}

impl RoomSize {
    /// From `least` to `most` cells. Both are from 2 to 50.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if one is out of that range, or `least` is above `most`.
    pub fn new(least: usize, most: usize) -> Result<Self> {
        if !(SHORTEST_SIDE <= least && least <= most && most <= LONGEST_SIDE) {
            refuse!(
                "a room's side has from {SHORTEST_SIDE} to {LONGEST_SIDE} cells, and a range has \
                 the lower number first"
            );
        }
        Ok(Self { least, most })
    }

    /// The size that suits a maze with this many cells for each room.
    pub(crate) fn suiting(cells_each: u64) -> Self {
        // Rooms take at most two thirds of their share each way, which leaves corridors between.
        let most = (cells_each.isqrt() as usize * 2 / 3).clamp(SHORTEST_SIDE, USUAL_LONGEST_SIDE);
        Self { least: (most - most / 2).max(SHORTEST_SIDE), most }
    }

    /// The length of one side.
    pub(crate) fn pick(self, rng: &mut Rng) -> usize {
        self.most - rng.below(self.most - self.least + 1)
    }
}

impl FromStr for RoomSize {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (least, most) = text.split_once('-').unwrap_or((text, text));
        match (least.trim().parse(), most.trim().parse()) {
            (Ok(least), Ok(most)) => Self::new(least, most),
            _ => refuse!("'{text}' is not a room size; write the cells of a side, as in 4 or 3-5"),
        }
    }
}

impl fmt::Display for RoomSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { least, most } = self;
        if least == most { write!(f, "{least}") } else { write!(f, "{least}-{most}") }
    }
}
