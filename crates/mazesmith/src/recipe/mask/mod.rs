//! A maze's outline.

mod shape;
mod trace;
mod vector;

use std::fmt::{self, Write};
use std::str::FromStr;
use std::sync::Arc;

use vector::Vector;

use crate::grid::geometry::Point;
use crate::grid::polygon;
use crate::refuse;
use crate::support::bits::Bits;
use crate::support::error::{Error, Result};

pub(crate) use shape::MaskPolygons;

/// Which places a maze may use: a two-tone picture, or [rings](Self::from_rings) around them.
///
/// As text it is `runs:WxH:` and then the lengths of alternating unused and used runs in reading
/// order, or `rings:N:` and then N points, so that a recipe, a link or a file can hold it.
///
/// ```
/// use mazesmith::{Mask, Recipe};
///
/// let ring = Mask::from_fn(3, 3, |x, y| (x, y) != (1, 1))?;
/// assert_eq!((ring.area(), ring.places().position(|is_used| !is_used)), (8, Some(4)));
/// assert_eq!(ring.to_string().parse(), Ok(ring.clone()));
/// assert_eq!(Recipe::default().with_mask(ring).generate()?.cell_count(), 8);
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mask {
    width: usize,
    used: Arc<Bits>,
    vector: Option<Arc<Vector>>,
}

/// Each character holds five bits, lowest first. A character from the second half means that the
/// number continues.
const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";

impl Mask {
    /// What the text of a two-tone mask starts with.
    pub const PREFIX: &str = "runs:";
    /// What the text of a vector mask starts with.
    pub const VECTOR_PREFIX: &str = "rings:";
    /// The most places in a mask.
    pub const MAX_PLACES: usize = 100_000_000;

    /// A mask of the places for which `is_used` holds. It is called in reading order.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if no place is used.
    /// - `ErrorKind::TooLarge` if the mask has too many places.
    pub fn from_fn(
        width: usize,
        height: usize,
        mut is_used: impl FnMut(usize, usize) -> bool,
    ) -> Result<Self> {
        if width.saturating_mul(height) > Self::MAX_PLACES {
            let limit = Self::MAX_PLACES;
            return Err(Error::too_large(format!(
                "a {width}x{height} mask is over the limit of {limit} places"
            )));
        }
        let mut used = Bits::new(width * height);
        // A mask with no columns may claim any number of rows.
        for y in 0..height.min(used.len()) {
            for left in (0..width).step_by(64) {
                let columns = left..width.min(left + 64);
                let word = columns.fold(0, |word, x| word | u64::from(is_used(x, y)) << (x - left));
                used.or_at(y * width + left, word);
            }
        }
        if used.count_ones() == 0 {
            refuse!("the mask is empty; it needs at least one usable place (or try inverting it)");
        }
        Ok(Self { width, used: Arc::new(used), vector: None })
    }

    /// A vector mask: what lies inside an odd number of these closed polylines. Any scale will do,
    /// since the shape is fitted to 512 places on its longer side and rounded to sixteenths.
    ///
    /// ```
    /// use mazesmith::{Mask, geometry::Point};
    ///
    /// let corners = [(0.0, 1.0), (1.0, 0.0), (2.0, 1.0)].map(|(x, y)| Point::new(x, y));
    /// let roof = Mask::from_rings(&[corners.to_vec()])?;
    /// assert!(roof.contains(256, 128) && !roof.contains(0, 0));
    /// assert_eq!(roof.to_string().parse(), Ok(roof));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if a point is not finite, or no ring has three distinct points.
    /// - `ErrorKind::TooLarge` if there are too many points.
    pub fn from_rings(rings: &[Vec<Point>]) -> Result<Self> {
        Self::from_vector(Vector::new(rings)?)
    }

    fn from_vector(vector: Vector) -> Result<Self> {
        let [width, height] = vector.size();
        let inside = polygon::fill(&vector.rings(), width, height);
        let picture = Self::from_fn(width, height, |x, y| inside[y * width + x])?;
        Ok(Self { vector: Some(Arc::new(vector)), ..picture })
    }

    /// Whether `text` starts like a mask's text, and so is not a file name.
    pub fn is_text(text: &str) -> bool {
        text.starts_with(Self::PREFIX) || text.starts_with(Self::VECTOR_PREFIX)
    }

    /// Whether it was made from rings.
    pub fn is_vector(&self) -> bool {
        self.vector.is_some()
    }

    /// The closed polylines around the shape, measured in places. A two-tone picture is traced:
    /// its steps become smooth curves, and its corners stay.
    pub fn rings(&self) -> Vec<Vec<Point>> {
        self.vector.as_ref().map_or_else(|| trace::rings(self), |vector| vector.rings())
    }

    /// The vector mask of its [`rings`](Self::rings).
    ///
    /// # Errors
    ///
    /// Those of [`from_rings`](Self::from_rings).
    pub fn traced(&self) -> Result<Self> {
        if self.is_vector() { Ok(self.clone()) } else { Self::from_rings(&self.rings()) }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.used.len() / self.width
    }

    /// Whether a place is used. Places outside the mask are not.
    pub fn contains(&self, x: usize, y: usize) -> bool {
        x < self.width && y < self.height() && self.used.get(y * self.width + x)
    }

    /// The number of used places.
    pub fn area(&self) -> usize {
        self.used.count_ones()
    }

    /// Whether each place is used, in reading order.
    #[inline]
    pub fn places(&self) -> impl Iterator<Item = bool> {
        (0..self.used.len()).map(|at| self.used.get(at))
    }

    pub(crate) fn bits(&self) -> &Bits {
        &self.used
    }

    /// The width of the circle around the mask's middle that holds every used place.
    pub(crate) fn diameter(&self) -> f64 {
        let twice_offset = |at: usize, length: usize| ((2 * at + 1).abs_diff(length) + 1) as u64;
        let squared = self.used.ones().map(|at| {
            twice_offset(at % self.width, self.width).pow(2)
                + twice_offset(at / self.width, self.height()).pow(2)
        });
        (squared.max().unwrap_or(0) as f64).sqrt()
    }
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(vector) = &self.vector {
            return write!(f, "{}{vector}", Self::VECTOR_PREFIX);
        }
        write!(f, "{}{}x{}:", Self::PREFIX, self.width, self.height())?;
        let len = self.used.len();
        let mut start = 0;
        let mut is_used = false;
        while start < len {
            let end = (start..len).find(|&at| self.used.get(at) != is_used).unwrap_or(len);
            write_number(f, end - start)?;
            start = end;
            is_used = !is_used;
        }
        Ok(())
    }
}

fn write_number(f: &mut fmt::Formatter<'_>, mut number: usize) -> fmt::Result {
    while number >= 32 {
        f.write_char(DIGITS[32 + number % 32].into())?;
        number /= 32;
    }
    f.write_char(DIGITS[number].into())
}

fn decode_numbers(text: &str) -> Option<Vec<usize>> {
    let mut runs = Vec::new();
    let mut run = 0_usize;
    let mut scale = 1_usize;
    for byte in text.bytes() {
        let digit = DIGITS.iter().position(|&other| other == byte)?;
        run = run.checked_add((digit % 32).checked_mul(scale)?)?;
        scale = scale.checked_mul(32)?;
        if digit < 32 {
            runs.push(std::mem::take(&mut run));
            scale = 1;
        }
    }
    Some(runs)
}

impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        if let Some(rings) = text.strip_prefix(Self::VECTOR_PREFIX) {
            return Self::from_vector(Vector::parse(rings)?);
        }
        let parts = || {
            let (size, runs) = text.strip_prefix(Self::PREFIX)?.split_once(':')?;
            let (width, height) = size.split_once('x')?;
            let (width, height): (usize, usize) = (width.parse().ok()?, height.parse().ok()?);
            let runs = decode_numbers(runs)?;
            let total = runs.iter().try_fold(0_usize, |total, &run| total.checked_add(run))?;
            (total == width.checked_mul(height)?).then_some((width, height, runs))
        };
        let Some((width, height, runs)) = parts() else {
            refuse!("the mask is damaged or cut short; it should be runs:WxH: and then its runs")
        };
        let runs = runs.into_iter().enumerate();
        let mut places = runs.flat_map(|(number, run)| std::iter::repeat_n(number % 2 == 1, run));
        Self::from_fn(width, height, |_, _| places.next() == Some(true))
    }
}
