//! Which options can work together.

use super::limits::{LEAST_REVEALING_SIDE, MAX_CHUNK_SIDE, MAX_RATED_CELLS};
use super::{Algorithm, Recipe};
use crate::grid::{Grid, Wrap};
use crate::support::error::{Result, refuse};
use crate::support::named::Named;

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
        let size = self.size().check()?;
        for (name, share) in [("braid", self.braid), ("weave", self.weave)] {
            if !(0.0..=1.0).contains(&share) {
                refuse!("{name} must be a number from 0 to 1, not {share}");
            }
        }
        if self.chunk.is_some_and(|side| !(2..=MAX_CHUNK_SIDE).contains(&side)) {
            refuse!("chunk must be from 2 to {} cells", MAX_CHUNK_SIDE);
        }
        if let Some(level) = self.difficulty.filter(|level| !(1..=5).contains(level)) {
            refuse!("difficulty must be from 1 to 5, not {level}");
        }
        if self.reveal.is_some() && size.width().min(size.height()) < LEAST_REVEALING_SIDE {
            refuse!(
                "{size} is too small to reveal a picture; the least is {0}x{0}, and 48x48 shows it well",
                LEAST_REVEALING_SIDE
            );
        }
        let used = [
            ("grid", self.grid != Grid::Square),
            ("floors", size.floors() > 1),
            ("wrap", self.wrap.is_some()),
            ("mask", self.mask.is_some()),
            ("bias", self.bias.is_some()),
            ("policy", self.policy.is_some()),
            ("chunk", self.chunk.is_some()),
            ("rooms", self.rooms > 0),
            ("weave", self.weave > 0.0),
            ("braid", self.braid > 0.0),
            ("loops", self.loops > 0),
            ("difficulty", self.difficulty.is_some()),
            ("reveal", self.reveal.is_some()),
        ];
        if let Some(reason) = used.iter().filter(|one| one.1).find_map(|one| self.rules_out(one.0))
        {
            refuse!("{reason}");
        }
        self.check_parity()
    }

    /// Why the algorithm or the grid rules out an option, and what would work, if they do. Takes the
    /// names of [`set`](Self::set), and `floors`.
    pub fn rules_out(&self, option: &str) -> Option<String> {
        let (algorithm, grid) = (self.algorithm, self.grid);
        let needs_algorithm = |what: &str, can: fn(Algorithm) -> bool| {
            (!can(algorithm)).then(|| {
                format!("{algorithm} cannot have {what}; use one of {}", Algorithm::list(can))
            })
        };
        let needs_grid = |can: fn(Grid) -> bool| {
            (!can(grid))
                .then(|| format!("the {grid} grid cannot have a {option}; use {}", Grid::list(can)))
        };
        let carves_cells = |algorithm: Algorithm| !algorithm.carves_tiles();
        match option {
            "grid" => needs_algorithm("any grid but square", Algorithm::works_on_any_grid),
            "floors" => needs_algorithm("several floors", Algorithm::works_on_any_grid),
            "wrap" => needs_algorithm("a wrap", Algorithm::works_on_any_grid)
                .or_else(|| needs_grid(|grid| !matches!(grid, Grid::Polar | Grid::Voronoi))),
            "bias" => needs_algorithm("a bias", Algorithm::takes_bias)
                .or_else(|| needs_grid(|grid| grid == Grid::Square)),
            "weave" => needs_algorithm("a weave", carves_cells)
                .or_else(|| needs_grid(|grid| grid == Grid::Square)),
            "policy" => {
                needs_algorithm("a policy", |algorithm| algorithm == Algorithm::GrowingTree)
            }
            "chunk" => needs_algorithm("chunks", carves_cells).or_else(|| {
                let reason =
                    "chunks need a plain rectangle of squares, with no mask, wrap, floors or weave";
                (!self.is_rectangle()).then(|| reason.into())
            }),
            "difficulty" => (self.places() > MAX_RATED_CELLS).then(|| format!("a difficulty is searched for in at most {} cells or tiles; choose a smaller size", MAX_RATED_CELLS)),
"reveal" => needs_algorithm("a picture to reveal", carves_cells).or_else(|| {
let reason = "a picture is revealed only on a plain rectangle of squares, with no mask, wrap, floors, chunks, features, chosen ends or difficulty";
(!self.is_rectangle() || self.has_features() || self.chunk.is_some()).then(|| reason.into())
}),
"mask" | "braid" => needs_algorithm(&format!("a {option}"), carves_cells),
            "rooms" | "loops" => needs_algorithm(option, carves_cells),
            _ => None,
        }
    }

    /// A pattern that alternates meets itself across a wrap only at an even size.
    fn check_parity(&self) -> Result<()> {
        let (size, grid) = (self.size(), self.grid);
        if grid == Grid::Triangle && size.width() == 1 && size.height() > 2 {
            refuse!("one column of triangles is not connected; make the width at least 2");
        }
        let Some(wrap) = self.wrap else { return Ok(()) };
        let even = |length: u32, alternates: bool| length + u32::from(alternates) * (length % 2);
        let width = even(size.width(), matches!(grid, Grid::Triangle | Grid::Octagon));
        let height = even(size.height(), wrap == Wrap::Torus && grid != Grid::Square);
        if (width, height) != (size.width(), size.height()) {
            refuse!("a {grid} {wrap} of {size} would not meet itself; use {width}x{height}");
        }
        Ok(())
    }

    /// What a user should know before the work starts.
    pub fn warnings(&self) -> Vec<String> {
        let (size, mut warnings) = (self.size(), Vec::new());
        let sides = [size.width(), size.height(), size.floors()].map(u64::from);
        let (long, short) = (sides.into_iter().max().unwrap_or(1), sides[0].min(sides[1]));
        if self.grid == Grid::Polar && sides[0] != sides[1] {
            warnings
                .push(format!("a polar maze's size is its rings, so {size} is taken as {short}"));
        }
        // A random walk needs about the square of a corridor's length to get along it.
        let is_random_walk = matches!(self.algorithm, Algorithm::Wilson | Algorithm::AldousBroder);
        if is_random_walk && self.chunk.is_none() && long > 3000 && long * long > 50 * self.places()
        {
            warnings.push(format!(
                "{} takes time that grows with the square of a long thin grid's length, and may be \
                 very slow at {size}; kruskal looks much the same and is fast",
                self.algorithm
            ));
        }
        warnings
    }
}
