//! The small values that options take, each with its text form.

use std::fmt;
use std::str::FromStr;

use crate::refuse;
use crate::support::error::{Error, Result};

/// Where to put the start or the goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A column and a row from the top-left. On the polar grid, a place in a ring and the ring.
    At(u32, u32),
    /// A column, a row and a floor.
    OnFloor(u32, u32, u32),
    /// The cell nearest the middle.
    Center,
    /// A cell that the seed picks.
    Random,
    /// The cell with the longest way to the other end.
    Farthest,
    /// The middle of the room that is farthest from the other end.
    Room,
    /// An opening in the border that the seed picks.
    Border,
    /// An opening in the border, near the point that lies these percentages across and down.
    BorderNear(u8, u8),
}

/// Reads the `X,Y` of `border:X,Y`. Each may have a percent sign.
fn percentages(text: &str) -> Option<Place> {
    let percentage = |text: &str| {
        let number = text.trim().trim_end_matches('%').parse().ok();
        number.filter(|&number: &u8| number <= 100)
    };
    let (across, down) = text.split_once(',')?;
    Some(Place::BorderNear(percentage(across)?, percentage(down)?))
}

impl FromStr for Place {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers: Result<Vec<u32>, _> =
            text.split(',').map(|part| part.trim().parse()).collect();
        Ok(match (text.trim().to_lowercase().as_str(), numbers.as_deref()) {
            ("center" | "centre", _) => Self::Center,
            ("random", _) => Self::Random,
            ("farthest", _) => Self::Farthest,
            ("room", _) => Self::Room,
            ("border", _) => Self::Border,
            (name, _) if name.starts_with("border:") => {
                let Some(place) = name.strip_prefix("border:").and_then(percentages) else {
                    refuse!("'{text}' needs two percentages from 0 to 100, as in border:0,50")
                };
                place
            }
            (_, Ok(&[x, y])) => Self::At(x, y),
            (_, Ok(&[x, y, floor])) => Self::OnFloor(x, y, floor),
            _ => refuse!(
                "'{text}' is not a place; write X,Y or X,Y,FLOOR, center, random, farthest, \
                 room or border"
            ),
        })
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::At(x, y) => write!(f, "{x},{y}"),
            Self::OnFloor(x, y, floor) => write!(f, "{x},{y},{floor}"),
            Self::Center => f.write_str("center"),
            Self::Random => f.write_str("random"),
            Self::Farthest => f.write_str("farthest"),
            Self::Room => f.write_str("room"),
            Self::Border => f.write_str("border"),
            Self::BorderNear(across, down) => write!(f, "border:{across},{down}"),
        }
    }
}

/// A preference for passages along one axis, as a weight. The other axis has weight 1.
///
/// Written `horizontal` or `vertical`, with an optional weight as in `vertical:5`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Bias {
    /// Prefer passages that run left and right.
    Horizontal(u8),
    /// Prefer passages that run up and down.
    Vertical(u8),
}

impl Bias {
    /// The weights of a vertical and of a horizontal passage.
    pub(crate) fn weights(self) -> [usize; 2] {
        match self {
            Self::Horizontal(weight) => [1, weight.max(1).into()],
            Self::Vertical(weight) => [weight.max(1).into(), 1],
        }
    }
}

impl FromStr for Bias {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let (axis, weight) = text.split_once(':').unwrap_or((text, "4"));
        Ok(match (axis.trim().to_lowercase().as_str(), weight.trim().parse()) {
            ("horizontal", Ok(weight @ 1..)) => Self::Horizontal(weight),
            ("vertical", Ok(weight @ 1..)) => Self::Vertical(weight),
            _ => refuse!(
                "'{text}' is not a bias; write horizontal or vertical, with a weight from 1 to 255 \
                 if you like, as in vertical:8"
            ),
        })
    }
}

impl fmt::Display for Bias {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Horizontal(weight) => write!(f, "horizontal:{weight}"),
            Self::Vertical(weight) => write!(f, "vertical:{weight}"),
        }
    }
}

/// Which active cell `growing-tree` grows from: weights for the newest, a random one and the
/// oldest.
///
/// Written `newest`, `random`, `oldest`, or a mix such as `newest:3,random:1`, the default.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Policy(pub(crate) [u16; 3]);

const POLICIES: [&str; 3] = ["newest", "random", "oldest"];

impl Policy {
    /// Always the newest cell, as the backtracker does.
    pub const NEWEST: Self = Self([1, 0, 0]);
    /// Always a random cell, much as Prim's algorithm does.
    pub const RANDOM: Self = Self([0, 1, 0]);
    /// Always the oldest cell.
    pub const OLDEST: Self = Self([0, 0, 1]);

    /// A mix with these weights, of which at least one must be above 0.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Invalid` if all are 0.
    pub fn new(newest: u16, random: u16, oldest: u16) -> Result<Self> {
        let weights = [newest, random, oldest];
        if weights == [0; 3] {
            refuse!("a policy needs a weight above 0 for newest, random or oldest");
        }
        Ok(Self(weights))
    }
}

impl Default for Policy {
    fn default() -> Self {
        Self([3, 1, 0])
    }
}

impl FromStr for Policy {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut weights = [0; 3];
        let understood = text.split(',').try_for_each(|part| {
            let (name, weight) = part.split_once(':').unwrap_or((part, "1"));
            let place =
                POLICIES.iter().position(|known| known.eq_ignore_ascii_case(name.trim()))?;
            weights[place] = weight.trim().parse().ok()?;
            Some(())
        });
        let [newest, random, oldest] = weights;
        let Some(policy) = understood.and_then(|()| Self::new(newest, random, oldest).ok()) else {
            refuse!(
                "'{text}' is not a policy; write newest, random, oldest, or a mix such as \
                 newest:3,random:1"
            )
        };
        Ok(policy)
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let used = POLICIES.iter().zip(self.0).filter(|&(_, weight)| weight > 0);
        f.write_str(
            &used.map(|(name, weight)| format!("{name}:{weight}")).collect::<Vec<_>>().join(","),
        )
    }
}
