//! Figures that describe a maze, and comparisons of algorithms by them.

mod connections;
pub(crate) mod difficulty;
mod effort;
mod quality;
mod texture;
mod tile_words;
mod walls;

pub use connections::Connections;
pub use difficulty::Difficulty;
pub use effort::Effort;
pub use quality::{Quality, Rule};

// Re-exported here only for their public path.
pub use crate::compare::{Comparison, Contender, Cost, Estimate, Median};

use crate::grid::Layout;
use crate::maze::network::with_network;
use crate::maze::{Maze, Unit};
use texture::Texture;

crate::named_enum! {
    /// Something that can be measured. A maze is measured on its tile picture if it has one, so
    /// that all carvers are compared in the same unit. Otherwise it is measured on its cells.
    Metric, "metric" {
        WallIslands = "wall_islands": "Pieces of wall that do not reach the border",
        CornerContacts = "corner_contacts": "Places where two paths touch only at a corner",
        SolidWallBlocks = "solid_wall_blocks": "2x2 blocks of tiles that are all wall",
        OpenShare = "open_share": "Share of the inner tiles that are open",
        DeadEnds = "dead_ends": "Share of open places with one way out",
        Junctions = "junctions": "Share of open places with three or more ways out",
        Straightness = "straightness": "Share of corridor places that run straight on",
        CellDeadEnds = "cell_dead_ends": "Share of cells with one passage",
        SolutionLength = "solution_length": "Steps on a shortest route",
        Difficulty = "difficulty": "Work that a simulated solver with a pencil wastes, in cells",
        DeepestBacktracking = "deepest_backtracking": "Most steps on the carver's trail at once",
        Time = "time_ms": "Milliseconds to make one maze",
        Memory = "memory_bytes": "Most heap bytes held while making one maze",
    }
}

impl Metric {
    /// The name as words, for a table.
    pub fn label(self) -> String {
        match self {
            Self::Time => "time (ms)".into(),
            Self::Memory => "memory (bytes)".into(),
            _ => self.to_string().replace('_', " "),
        }
    }

    /// Writes a value with as many decimals as suit the metric. A share is a percentage.
    pub fn format(self, value: f64) -> String {
        if self.is_share() {
            return format!("{:.2}%", 100.0 * value);
        }
        let decimals = match self {
            Self::Time => 4,
            _ if value.fract() == 0.0 || self == Self::Memory => 0,
            _ => 1,
        };
        format!("{value:.decimals$}")
    }

    fn is_share(self) -> bool {
        use Metric::{CellDeadEnds, DeadEnds, Junctions, OpenShare, Straightness};
        matches!(self, OpenShare | DeadEnds | Junctions | Straightness | CellDeadEnds)
    }
}

/// The figures of one maze.
#[derive(Debug, Clone, PartialEq)]
pub struct Measures {
    unit: Unit,
    values: Vec<(Metric, f64)>,
    rating: Option<(Difficulty, Effort)>,
}

impl Measures {
    /// What places and steps were counted in.
    pub fn unit(&self) -> Unit {
        self.unit
    }

    /// A figure, if it applies to the maze.
    pub fn get(&self, metric: Metric) -> Option<f64> {
        self.iter().find(|&(other, _)| other == metric).map(|(_, value)| value)
    }

    /// The [difficulty](Maze::difficulty), if the maze has a route.
    pub fn difficulty(&self) -> Option<Difficulty> {
        self.rating.map(|(difficulty, _)| difficulty)
    }

    /// The [effort](Maze::effort), if the maze has a route.
    pub fn effort(&self) -> Option<Effort> {
        self.rating.map(|(_, effort)| effort)
    }

    /// Every figure that applies.
    pub fn iter(&self) -> impl Iterator<Item = (Metric, f64)> {
        self.values.iter().copied()
    }
}

impl Maze {
    /// Measures the maze, in time linear in its size.
    ///
    /// ```
    /// use mazesmith::{Recipe, measure::Metric};
    ///
    /// let measures = Recipe::default().generate()?.measure();
    /// assert_eq!(measures.get(Metric::WallIslands), Some(0.0));
    /// # Ok::<(), mazesmith::Error>(())
    /// ```
    pub fn measure(&self) -> Measures {
        let tiles = self.to_bare_tiles().filter(|_| self.wrap().is_none());
        let subject = tiles.as_ref().unwrap_or(self);
        let mut values = match subject.layout {
            Layout::Tiles(grid) => walls::measure(grid, &subject.open).to_vec(),
            _ => Vec::new(),
        };
        let texture_of = |maze: &Self| match maze.layout {
            Layout::Tiles(tiles) => Texture::of_tiles(tiles, maze),
            _ => with_network!(maze, |network| Texture::of(network, maze)),
        };
        let texture = texture_of(subject);
        values.push((Metric::DeadEnds, texture.dead_end_share()));
        values.push((Metric::Junctions, texture.junction_share()));
        values.push((Metric::Straightness, texture.straight_share()));
        if self.unit() == Unit::Cell {
            values.push((Metric::CellDeadEnds, texture_of(self).dead_end_share()));
        }
        values.extend(
            subject.solve().map(|route| (Metric::SolutionLength, route.len() as f64 - 1.0)),
        );
        let rating = self.difficulty_and_effort();
        values.extend(rating.map(|(found, _)| (Metric::Difficulty, found.score())));
        Measures { unit: subject.unit(), values, rating }
    }

    /// The tiles of each wall island: a side-connected piece of wall that does not reach the
    /// border. Only a maze of tiles has any; see [`to_tiles`](Self::to_tiles).
    pub fn wall_islands(&self) -> Vec<Vec<usize>> {
        let mut islands = Vec::new();
        if let Layout::Tiles(grid) = self.layout {
            walls::for_each_island(grid, &self.open, |tiles| islands.push(tiles.to_vec()));
        }
        islands
    }
}
