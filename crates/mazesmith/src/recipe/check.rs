//! Which options can work together.

use std::fmt::Display;

use super::algorithm::Keeps;
use super::limits::{
    LEAST_REVEALING_SIDE, MAX_CHUNK_SIDE, MAX_FITTED_CELLS, MAX_RATED_CELLS, MAX_SEARCHED_CELLS,
};
use super::{Algorithm, Place, Recipe};
use crate::grid::{Grid, Wrap};
use crate::support::error::{Result, refuse};
use crate::support::message::Mention;
use crate::support::named::Named;

/// A random walk needs about the square of a corridor's length to get along it. That is worth a
/// warning once the square is some ten million steps, and this many for each cell of the maze.
const SLOW_WALK_LENGTH: u64 = 3000;
const SLOW_WALK_STEPS_PER_CELL: u64 = 50;

const MASK: Mention = Mention::of("mask");
const WRAP: Mention = Mention::of("wrap");
const WEAVE: Mention = Mention::of("weave");
const DIFFICULTY: Mention = Mention::of("difficulty");

impl Recipe {
    /// Refuses options that cannot work together, naming what would.
    pub fn check(&self) -> Result<()> {
        if self.grid == Grid::Custom {
            refuse!("a recipe cannot lay out the custom grid; give your tiling to generate_on");
        }
        if let Some(tiles) = self.tiles {
            let (width, height) = (tiles.check()?.width(), tiles.height());
            if self.size.is_some() {
                let [size, tiles] = ["size", "tiles"].map(Mention::of);
                refuse!("{size} and {tiles} both give the size; keep one of them");
            }
            if width.min(height) < 3 {
                refuse!("a picture of {tiles} tiles has no inside; the smallest is 3x3");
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
        for (name, share) in [("braid", self.braid), ("weave", self.weave)] {
            if !(0.0..=1.0).contains(&share) {
                refuse!("{} must be a number from 0 to 1, not {share}", Mention::of(name));
            }
        }
        if self.chunk.is_some_and(|side| !(2..=MAX_CHUNK_SIDE).contains(&side)) {
            refuse!("{} must be from 2 to {MAX_CHUNK_SIDE} cells", Mention::of("chunk"));
        }
        if self.doors == Some(0) {
            refuse!("{} must be at least 1, or no room could be entered", Mention::of("doors"));
        }
        if let Some(level) = self.difficulty.filter(|level| !(1..=5).contains(level)) {
            refuse!("{DIFFICULTY} must be from 1 to 5, not {level}");
        }
        if self.reveal.is_some() && size.width().min(size.height()) < LEAST_REVEALING_SIDE {
            refuse!(
                "{size} is too small to reveal a picture; the least is {0}x{0}, and 48x48 \
                 shows it well",
                LEAST_REVEALING_SIDE
            );
        }
        let used = [
            ("labyrinth", self.labyrinth),
            ("grid", self.grid != Grid::Square),
            ("floors", size.floors() > 1),
            ("wrap", self.wrap.is_some()),
            ("mask", self.mask.is_some()),
            ("bias", self.bias.is_some()),
            ("policy", self.policy.is_some()),
            ("density", self.density.is_some()),
            ("start", self.start.is_some_and(|place| place != Place::Random)),
            ("goal", self.goal.is_some_and(|place| place != Place::Random)),
            ("chunk", self.chunk.is_some()),
            ("rooms", self.rooms > 0),
            ("doors", self.doors.is_some()),
            ("weave", self.weave > 0.0),
            ("braid", self.braid > 0.0),
            ("loops", self.loops > 0),
            ("difficulty", self.difficulty.is_some()),
            ("reveal", self.reveal.is_some()),
            ("reveal-only", self.reveal_only),
        ];
        let mut used = used.into_iter().filter(|&(_, is_used)| is_used);
        if let Some(reason) = used.find_map(|(option, _)| self.rules_out(option)) {
            refuse!("{reason}");
        }
        self.check_floor()?;
        self.check_parity()
    }

    fn check_floor(&self) -> Result<()> {
        if self.algorithm != Algorithm::Scatter {
            return Ok(());
        }
        let tiles = self.places();
        if self.density.unwrap_or_default().walls(tiles).end() + 2 > tiles {
            refuse!("that {} leaves no floor for two ends; lower it", Mention::of("density"));
        }
        Ok(())
    }

    /// Why the algorithm or the grid rules out an option, and what would work, if they do. Takes
    /// the names of [`set`](Self::set), and `floors`.
    pub fn rules_out(&self, option: &str) -> Option<String> {
        let algorithm = self.algorithm;
        let grid = self.grid;
        let mention = Mention::of(option);
        let one = format_args!("a {mention}");
        let needs_algorithm = |what: &dyn Display, can: fn(Algorithm) -> bool| {
            (!can(algorithm)).then(|| {
                format!("{algorithm} cannot have {what}; use one of {}", Algorithm::list(can))
            })
        };
        let needs_grid = |can: fn(Grid) -> bool| {
            (!can(grid))
                .then(|| format!("the {grid} grid cannot have {one}; use {}", Grid::list(can)))
        };
        let needs_squares = || needs_grid(|grid| grid.facts().has_square_cells);
        let carves_cells = |algorithm: Algorithm| !algorithm.carves_tiles();
        match option {
            "grid" => needs_algorithm(&"any grid but square", Algorithm::works_on_any_grid),
            "floors" => needs_algorithm(&"several floors", Algorithm::works_on_any_grid),
            "wrap" => needs_algorithm(&one, Algorithm::works_on_any_grid)
                .or_else(|| needs_grid(|grid| grid.facts().period.is_some())),
            "bias" => needs_algorithm(&one, Algorithm::takes_bias).or_else(needs_squares),
            "weave" => needs_algorithm(&one, carves_cells).or_else(needs_squares),
            "policy" => needs_algorithm(&one, Algorithm::takes_policy),
            "chunk" => needs_algorithm(&"chunks", carves_cells).or_else(|| self.rules_out_chunks()),
            "density" => needs_algorithm(&one, |algorithm| algorithm == Algorithm::Scatter),
            "start" | "goal" | "difficulty" if algorithm == Algorithm::Scatter => {
                Some(format!("scatter draws its walls and ends at random; leave out {mention}"))
            }
            "difficulty" => self.rules_out_difficulty(),
            "reveal" => needs_algorithm(&"a picture to reveal", carves_cells)
                .or_else(|| self.rules_out_reveal()),
            "reveal-only" => self.reveal.is_none().then(|| {
                format!("{mention} is for a hidden picture; add {}", Mention::of("reveal"))
            }),
            "labyrinth" => self.rules_out_labyrinth(),
            "mask" | "braid" => needs_algorithm(&one, carves_cells),
            "doors" => (self.rooms == 0).then(|| {
                format!("{mention} limits the doors of rooms; add {}", Mention::of("rooms"))
            }),
            "rooms" | "loops" => needs_algorithm(&mention, carves_cells),
            _ => None,
        }
    }

    fn rules_out_chunks(&self) -> Option<String> {
        (!self.is_rectangle()).then(|| {
            format!(
                "chunks need a plain rectangle of squares, with no {MASK}, {WRAP}, floors or \
                 {WEAVE}"
            )
        })
    }

    fn rules_out_difficulty(&self) -> Option<String> {
        (self.places() > MAX_RATED_CELLS).then(|| {
            format!(
                "a {DIFFICULTY} is searched for in at most {MAX_RATED_CELLS} cells or tiles; \
                 choose a smaller size"
            )
        })
    }

    fn rules_out_reveal(&self) -> Option<String> {
        (!self.is_rectangle() || self.has_features() || self.chunk.is_some()).then(|| {
            format!(
                "a picture is revealed only on a plain rectangle of squares, with no {MASK}, \
                 {WRAP}, floors, chunks, features, chosen ends or {DIFFICULTY}"
            )
        })
    }

    fn rules_out_labyrinth(&self) -> Option<String> {
        let is_found_later = |place| matches!(place, Some(Place::Random | Place::Farthest));
        let forks = "has no forks";
        let own_way = "is carved in a way of its own";
        let fixed_ends = "ends only at a cell or the center";
        let clashes = [
            ("algorithm", self.algorithm != Algorithm::default(), own_way),
            ("bias", self.bias.is_some(), own_way),
            ("policy", self.policy.is_some(), own_way),
            ("chunk", self.chunk.is_some(), own_way),
            ("weave", self.weave > 0.0, own_way),
            ("rooms", self.rooms > 0, forks),
            ("braid", self.braid > 0.0, forks),
            ("loops", self.loops > 0, forks),
            ("difficulty", self.difficulty.is_some(), forks),
            ("reveal", self.reveal.is_some(), "passes through every cell"),
            ("start", is_found_later(self.start), fixed_ends),
            ("goal", is_found_later(self.goal), fixed_ends),
        ];
        let labyrinth = Mention::of("labyrinth");
        if let Some((option, _, reason)) = clashes.into_iter().find(|clash| clash.1) {
            let option = Mention::of(option);
            return Some(format!("a labyrinth {reason}; leave out {option} or {labyrinth}"));
        }
        (!self.is_rectangle() && self.places() > MAX_SEARCHED_CELLS).then(|| {
            format!(
                "a labyrinth is searched for in at most {MAX_SEARCHED_CELLS} cells; choose a \
                 smaller size, or a plain rectangle of squares, which can have any"
            )
        })
    }

    /// A pattern that alternates meets itself across a wrap only at an even size.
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
            refuse!("a {grid} {wrap} of {size} would not meet itself; use {width}x{height}");
        }
        Ok(())
    }

    /// What a user should know before the work starts.
    pub fn warnings(&self) -> Vec<String> {
        let size = self.size();
        let mut warnings = Vec::new();
        let sides = [size.width(), size.height(), size.floors()].map(u64::from);
        let (long, short) = (sides.into_iter().max().unwrap_or(1), sides[0].min(sides[1]));
        if self.grid.is_round() && sides[0] != sides[1] {
            let grid = self.grid;
            warnings
                .push(format!("a {grid} maze's size is its rings, so {size} is taken as {short}"));
        }
        let is_random_walk = self.algorithm.abilities().keeps == Keeps::NoCourse;
        let is_long_and_thin = long > SLOW_WALK_LENGTH
            && long * long > self.places().saturating_mul(SLOW_WALK_STEPS_PER_CELL);
        if is_random_walk && self.chunk.is_none() && is_long_and_thin {
            warnings.push(format!(
                "{} takes time that grows with the square of a long thin grid's length, and may \
                 be very slow at {size}; kruskal looks much the same and is fast",
                self.algorithm
            ));
        }
        warnings
    }
}
