//! Which recipes can work, and what they cost.

use super::Recipe;
use crate::error::{Error, Result, ensure_memory, refuse};
use crate::tuned;

/// Cell numbers fit in 32 bits.
const MAX_CELLS: u64 = 4_000_000_000;

impl Recipe {
    /// Refuses options that cannot work together, naming what would.
    pub fn check(&self) -> Result<()> {
        if let Some(tiles) = self.tiles {
            let (width, height) = (tiles.check()?.width(), tiles.height());
            if self.size.is_some() {
                refuse!("size and tiles both give the size; keep one of them");
            }
            if width.min(height) < 3 {
                refuse!("a picture of {tiles} tiles has no inside; the smallest is 3x3");
            }
            if (width % 2 == 0 || height % 2 == 0) && !self.algorithm.carves_tiles() {
                refuse!(
                    "{} needs an odd number of tiles each way, such as {}x{}; only block and \
                     block-tidy fill an even size",
                    self.algorithm,
                    width | 1,
                    height | 1
                );
            }
        }
        self.size().check()?;
        Ok(())
    }

    /// The width and height of what the algorithm carves: tiles for a block carver, else cells.
    pub(crate) fn extent(&self) -> (u64, u64) {
        let sides = |size: super::Size| (u64::from(size.width()), u64::from(size.height()));
        let (width, height) = sides(self.size());
        if self.algorithm.carves_tiles() {
            self.tiles.map_or((2 * width + 1, 2 * height + 1), sides)
        } else {
            (width, height)
        }
    }

    /// An estimate of the most memory, in bytes, that [`generate`](Self::generate) holds at once.
    pub fn memory_needed(&self) -> u64 {
        let (width, height) = self.extent();
        tuned::walk_bytes(width, height)
    }

    /// Refuses a maze that cannot be held, along with `extra` bytes for each of its cells.
    pub(crate) fn check_fits(&self, extra: u64) -> Result<()> {
        self.check()?;
        let (width, height) = self.extent();
        let cells = width * height;
        let bytes = self.memory_needed().saturating_add(cells.saturating_mul(extra));
        let job = || format!("a {} {} maze", self.size(), self.algorithm);
        if cells > MAX_CELLS {
            return Err(Error::TooLarge(format!(
                "{} is too large to hold in memory: it needs about {} GiB, and the limit is \
                 {MAX_CELLS} cells or tiles; choose a smaller size",
                job(),
                bytes >> 30
            )));
        }
        ensure_memory(bytes, job)
    }
}
