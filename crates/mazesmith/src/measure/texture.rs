//! How a maze's passages branch and bend.

use crate::maze::network::Network;
use crate::maze::{Maze, Unit};

/// A bend of up to about 25 degrees counts as straight, which suits curved and irregular grids too.
const STRAIGHT_COSINE: f64 = 0.9;

#[derive(Default)]
pub(super) struct Texture {
    places: u64,
    dead_ends: u64,
    corridors: u64,
    straight: u64,
    junctions: u64,
}

fn share(part: u64, whole: u64) -> f64 {
    part as f64 / whole.max(1) as f64
}

impl Texture {
    pub fn of(network: &impl Network, maze: &Maze) -> Self {
        let mut texture = Self::default();
        // A gap in the border is a way out, not a dead end.
        let is_gap = |place| {
            maze.unit() == Unit::Tile && maze.ends().any(|e| e.cell == place && e.side.is_some())
        };
        for place in (0..network.len()).filter(|&place| network.is_open(place)) {
            let mut exits = network.exits(place).map(|(_, beside)| beside);
            match [exits.next(), exits.next(), exits.next()] {
                [Some(_), None, _] if is_gap(place) => continue,
                [Some(_), None, _] => texture.dead_ends += 1,
                [Some(before), Some(after), None] => {
                    let heading = |from, to| (maze.center(to) - maze.center(from)).unit();

                    let is_straight =
                        heading(before, place).dot(heading(place, after)) > STRAIGHT_COSINE;
                    texture.corridors += 1;
                    texture.straight += u64::from(is_straight);
                }
                [Some(_), Some(_), Some(_)] => texture.junctions += 1,
                [None, ..] => {}
            }
            texture.places += 1;
        }
        texture
    }

    pub fn dead_end_share(&self) -> f64 {
        share(self.dead_ends, self.places)
    }

    pub fn junction_share(&self) -> f64 {
        share(self.junctions, self.places)
    }

    pub fn straight_share(&self) -> f64 {
        share(self.straight, self.corridors)
    }
}
