//! How much memory a recipe takes, and the limits on size.

use crate::generate::carve::rows;
use crate::generate::{chunks, tuned};
use crate::grid::Grid;
use crate::recipe::{Algorithm, Recipe, limits};
use crate::support::error::{Error, Result};
use crate::support::memory::ensure_memory;

impl Recipe {
    /// An estimate of the most memory, in bytes, that [`generate`](Self::generate) holds at once.
    pub fn memory_needed(&self) -> u64 {
        let sides = self.grid.mean_sides() as u64 + if self.size().floors() > 1 { 2 } else { 0 };
        let grid = match self.grid {
            _ if self.is_rectangle() => 0,
            Grid::Voronoi => 300,
            _ => 5 * sides + if self.mask.is_some() { 20 } else { 5 },
        };
        let readable_carver = match self.algorithm {
            Algorithm::Kruskal | Algorithm::TruePrim => 12 * sides,
            Algorithm::Lattice | Algorithm::Backtracker | Algorithm::GrowingTree => 12,
            _ => 2,
        };
        let moves_ends = self.start.or(self.goal).is_some();
        let refining = if self.difficulty.is_some() || self.reveal.is_some() {
            48
        } else if self.rooms > 0 || self.weave > 0.0 {
            22
        } else {
            4 * u64::from(moves_ends || self.braid > 0.0)
        };
        let per_place = |bytes: u64| self.places().saturating_mul(bytes);
        let carving = match self.chunk {
            Some(_) => self.stream_memory_needed().saturating_add(self.places() / 4),
            None => tuned::bytes_needed(self).unwrap_or(per_place(readable_carver)),
        };
        per_place(grid).saturating_add(carving.max(per_place(refining)))
    }

    /// An estimate of the most memory, in bytes, that [`stream`](Self::stream) holds at once.
    pub fn stream_memory_needed(&self) -> u64 {
        self.region_memory_needed(self.extent())
    }

    pub(crate) fn region_memory_needed(&self, region: (u64, u64)) -> u64 {
        let chunks = self.chunk.map_or(0, |side| chunks::bytes_needed(self, side, region));
        rows::bytes_needed(region.0).saturating_add(chunks)
    }

    /// What to do about a maze that is too large to hold.
    #[doc(hidden)]
    pub fn advice_on_size(&self) -> &'static str {
        match self.rules_out("chunk") {
            None => {
                "choose a smaller size, or stream it to text, pbm or png with --chunk and no \
                     features, or take a --window of it"
            }
            Some(_) => "choose a smaller size",
        }
    }

    /// Refuses a maze that cannot be held, along with `extra` bytes for each of its cells.
    pub(crate) fn check_fits(&self, extra: u64) -> Result<()> {
        self.check()?;
        // Making a small maze takes little longer than estimating it.
        if self.places() <= 4096 {
            return Ok(());
        }
        let bytes = self.memory_needed().saturating_add(self.places().saturating_mul(extra));
        let job = || format!("a {} {} maze", self.size(), self.algorithm);
        let limit = if self.is_rectangle() { limits::MAX_CELLS } else { limits::MAX_GRAPH_CELLS };
        if self.places() > limit {
            return Err(Error::TooLarge(format!(
                "{} is too large to hold in memory: it needs about {} GiB, and the limit is \
                 {limit} cells or tiles; {}",
                job(),
                bytes >> 30,
                self.advice_on_size()
            )));
        }
        ensure_memory(bytes, job)
    }
}
