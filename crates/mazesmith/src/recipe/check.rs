//! Checks a recipe's values before any work starts.

use super::algorithm::Keeps;
use super::limits::{LEAST_REVEALING_SIDE, MAX_CHUNK_SIDE, MAX_FITTED_CELLS};
use super::{Algorithm, Recipe, Size};
use crate::grid::{Grid, Wrap};
use crate::recipe::options::{
    BRAID, CHUNK, DENSITY, DIFFICULTY, DOORS, SIZE, SPARSE, TILES, WEAVE,
};
use crate::support::error::{Error, Result};
use crate::support::message::Message;
use crate::{message, refuse};

/// A random walk needs about n squared steps to cross a corridor of length n. Warn if that is more
/// than about ten million steps, and more than this many steps for each cell.
const SLOW_WALK_LENGTH: u64 = 3000;
const SLOW_WALK_STEPS_PER_CELL: u64 = 50;

impl Recipe {
    /// Refuses options that cannot work together, and says what would work.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if a value is out of its range, or options cannot work together.
    /// - `ErrorKind::TooLarge` if the size, or the number of rules, is beyond a limit.
    pub fn check(&self) -> Result<()> {
        if self.grid == Grid::Custom {
            refuse!("a recipe cannot lay out the custom grid; give your tiling to generate_on");
        }
        if let Some(tiles) = self.tiles {
            let (width, height) = (tiles.check()?.width(), tiles.height());
            if self.size.is_some() {
                refuse!("{SIZE} and {TILES} both give the size; keep one of them");
            }
            if width.min(height) < 3 {
                refuse!(
                    "a picture of {tiles} tiles has no room inside its border; the smallest is 3x3"
                );
            }
            if (width % 2 == 0 || height % 2 == 0) && !self.algorithm.carves_tiles() {
                refuse!(
                    "{} needs an odd number of tiles each way, such as {}x{}; only block, \
                     block-tidy and scatter fill an even size",
                    self.algorithm,
                    width | 1,
                    height | 1
                );
            }
        }
        let size = self.size().check()?;
        if self.grid.is_fitted() && size.area() > MAX_FITTED_CELLS {
            refuse!(
                "size {size} asks for {} cells, and the {} grid has at most {MAX_FITTED_CELLS}; \
                 choose a smaller size",
                size.area(),
                self.grid
            );
        }
        for (name, share) in [(BRAID, self.braid), (WEAVE, self.weave), (SPARSE, self.sparse)] {
            if !(0.0..=1.0).contains(&share) {
                refuse!("{name} must be a number from 0 to 1, not {share}");
            }
        }
        if self.chunk.is_some_and(|side| !(2..=MAX_CHUNK_SIDE).contains(&side)) {
            refuse!("{CHUNK} must be from 2 to {MAX_CHUNK_SIDE} cells");
        }
        if self.doors == Some(0) {
            refuse!("{DOORS} must be at least 1, or no room could be entered");
        }
        if let Some(level) = self.difficulty.filter(|level| !(1..=5).contains(level)) {
            refuse!("{DIFFICULTY} must be from 1 to 5, not {level}");
        }
        if self.reveal.is_some() && size.width().min(size.height()) < LEAST_REVEALING_SIDE {
            refuse!(
                "{size} is too small to reveal a picture; the smallest size is \
                 {LEAST_REVEALING_SIDE}x{LEAST_REVEALING_SIDE}, and 48x48 shows it well"
            );
        }
        if let Some(conflict) = self.first_conflict() {
            return Err(conflict);
        }
        self.check_rules()?;
        self.check_floor()?;
        self.check_parity()
    }

    fn check_floor(&self) -> Result<()> {
        if self.algorithm != Algorithm::Scatter {
            return Ok(());
        }
        let tiles = self.places();
        if self.density.unwrap_or_default().walls(tiles).end() + 2 > tiles {
            refuse!("that {DENSITY} leaves no open tiles for the start and the goal; lower it");
        }
        Ok(())
    }

    /// An alternating pattern lines up across a wrap only if the size is even.
    fn check_parity(&self) -> Result<()> {
        let size = self.size();
        let grid = self.grid;
        if !grid.facts().joins_in_a_column && size.width() == 1 && size.height() > 2 {
            refuse!("one column of {grid}s is not connected; make the width at least 2");
        }
        let Some((wrap, [across, down])) = self.wrap.zip(grid.facts().period) else {
            return Ok(());
        };
        let width = size.width().next_multiple_of(across);
        let height = size.height().next_multiple_of(if wrap == Wrap::Torus { down } else { 1 });
        if (width, height) != (size.width(), size.height()) {
            let cause =
                format!("a {grid} {wrap} of {size} does not line up where its borders join");
            let larger = Size::from((width, height, size.floors()));
            return Err(Error::invalid(cause).advising([SIZE.with(larger)]));
        }
        Ok(())
    }

    /// What a user should know before the work starts.
    pub fn warnings(&self) -> Vec<Message> {
        let size = self.size();
        let mut warnings = Vec::new();
        let sides = [size.width(), size.height(), size.floors()].map(u64::from);
        let (long, short) = (sides.into_iter().max().unwrap_or(1), sides[0].min(sides[1]));
        if self.grid.is_round() && sides[0] != sides[1] {
            let grid = self.grid;
            warnings.push(message!(
                "a {grid} maze's size is its number of rings, so {size} is read as {short}"
            ));
        }
        let is_random_walk = self.algorithm.abilities().keeps == Keeps::NoCourse;
        let is_long_and_thin = long > SLOW_WALK_LENGTH
            && long * long > self.places().saturating_mul(SLOW_WALK_STEPS_PER_CELL);
        if is_random_walk && self.chunk.is_none() && is_long_and_thin {
            warnings.push(message!(
                "{} takes time that grows with the square of a long thin grid's length, and may \
                 be very slow at {size}; kruskal looks much the same and is fast",
                self.algorithm
            ));
        }
        warnings
    }
}
