//! A maze from above: where its walls stand, and the ground under them.

use mazesmith::Unit;
use mazesmith::geometry::Point;

use super::checks::{check_extent, check_flat};
use super::region::{Corners, Line, Region, Spot, microns};
use crate::draw::lines::flat::Run;
use crate::draw::sizer::{Sizer, TrueSize};
use crate::support::error::Result;

/// Where walls meet at a corner alone, they are joined over this share of their thickness each way.
const WELD: f64 = 0.2;

pub(super) struct Plan<'a> {
    pub sizer: Sizer<'a>,
    pub size: TrueSize,
    pub corners: Corners,
}

impl<'a> Plan<'a> {
    pub fn new(sizer: Sizer<'a>) -> Result<Self> {
        check_flat(sizer.maze, sizer.purpose)?;
        let size = sizer.size()?;
        check_extent(&sizer, size)?;
        let corners = if sizer.is_square() { Corners::Square } else { Corners::Round };
        Ok(Self { sizer, size, corners })
    }

    pub fn spot(&self, point: Point) -> Spot {
        Spot::new(microns(point.x * self.size.unit), -microns(point.y * self.size.unit))
    }

    pub fn lines(&self, runs: &[Run]) -> Vec<Line> {
        runs.iter().map(|run| run.iter().map(|&point| self.spot(point)).collect()).collect()
    }

    fn is_tiled(&self) -> bool {
        self.sizer.maze.unit() == Unit::Tile
    }

    pub fn weld(&self) -> i32 {
        microns(self.size.wall * WELD)
    }

    fn bordered(&self) -> Region {
        Region::inside(&self.lines(&self.sizer.flat().border()))
    }

    pub fn walls(&self) -> Region {
        let lines = || self.lines(&self.sizer.flat().walls);
        let walls = match self.is_tiled() {
            true => self.bordered(),
            false => Region::along(&lines(), microns(self.size.wall), self.corners, true),
        };
        walls.welded(self.weld())
    }

    /// The cells, and a sill in each opening that is flush with the walls beside it.
    pub fn floor(&self) -> Region {
        let maze = self.sizer.maze;
        if self.is_tiled() {
            let corners = |tile| maze.sides(tile).iter().map(|side| side.segment.from).collect();
            return Region::inside(
                &self.lines(&Vec::from_iter((0..maze.cell_count()).map(corners))),
            );
        }
        let gaps = self.lines(&self.sizer.flat().gaps());
        self.bordered().union(&Region::along(&gaps, microns(self.size.wall), self.corners, false))
    }

    pub fn margin(&self) -> i32 {
        microns(self.sizer.style.size_in_mm("margin").unwrap_or(0.0))
    }

    /// All that is under the maze, out to its margin.
    pub fn ground(&self, walls: &Region) -> Region {
        self.floor().union(walls).grown(self.margin(), self.corners).welded(self.weld())
    }
}
