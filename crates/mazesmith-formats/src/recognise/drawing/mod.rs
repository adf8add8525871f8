//! Drawn mazes of any grid, as mazes of pixels: what is inside, where the ends are, and a route
//! that keeps to the middle.

mod inside;
mod middle;
mod squares;

use mazesmith::solve::Moves;
use mazesmith::{End, Maze, Place};

use self::inside::Inside;
use super::raster::{Raster, STEP};
use crate::draft::ends::Draft;
use crate::draft::hints::Hints;
use crate::support::error::{Result, refuse};
use crate::support::mentions::FROM;

#[derive(Debug, Clone)]
pub(crate) struct Drawing {
    raster: Raster,
    /// Each pixel's distance from a wall, and that in the middle of a usual corridor.
    clearance: Vec<u16>,
    half_width: u16,
    /// The maze as tiles, if it is drawn on a square grid.
    pub tiles: Option<Maze>,
}

impl Drawing {
    /// The width of a usual corridor, in pixels.
    pub fn corridor(&self) -> f64 {
        2.0 * f64::from(self.half_width) / f64::from(STEP) - 1.0
    }

    pub fn route(&self, maze: &Maze, moves: Moves) -> Option<Vec<usize>> {
        let goals: Vec<_> = maze.goals().iter().map(|goal| goal.cell()).collect();
        self.middle_route(|pixel| maze.is_open(pixel), maze.start().cell(), &goals, moves)
    }

    /// One pixel for each mark. Lettering and specks are none.
    fn marked(&self, blobs: &[Vec<u32>]) -> Vec<usize> {
        const MOST_MARKS: usize = 64;
        let least = blobs
            .first()
            .map_or(0, |largest| largest.len() / 4)
            .max(usize::from(self.half_width / STEP).pow(2) / 8);
        let mut middles: Vec<_> = blobs
            .iter()
            .take(MOST_MARKS)
            .filter(|blob| blob.len() >= least)
            .map(|blob| (self.raster.middle(blob), blob.len()))
            .collect();
        middles.sort_by_key(|mark| self.raster.position(mark.0));
        let is_beside = |one: &(usize, usize), other: &(usize, usize)| {
            let (at, other_at) = (self.raster.position(one.0), self.raster.position(other.0));
            at.0.abs_diff(other_at.0) + at.1.abs_diff(other_at.1) < 3 * one.1.max(other.1).isqrt()
        };
        middles
            .chunk_by(is_beside)
            .filter(|word| word.len() <= 2)
            .map(|pieces| pieces[0].0)
            .collect()
    }

    /// An end outside the maze gets a trail to the nearest opening, and to no other.
    fn bring_in(
        &self,
        inside: &mut Inside,
        name: &str,
        pixel: usize,
    ) -> Result<(End, Option<usize>)> {
        let (x, y) = self.raster.position(pixel);
        if self.clearance[pixel] == 0 {
            refuse!("the {name} {x},{y} is inside a wall");
        }
        if inside.open[pixel] {
            return Ok((End::at(pixel), None));
        }
        let Some(trail) =
            self.middle_route(|at| self.clearance[at] > 0, pixel, &inside.mouths, Moves::Four)
        else {
            refuse!("the {name} {x},{y} is outside the maze, which has no opening to go in by")
        };
        trail.iter().for_each(|&at| inside.open[at] = true);
        Ok((End::at(pixel), trail.last().copied()))
    }
}

/// Also returns the hints without those that were used here.
pub(super) fn read(
    raster: Raster,
    floor: Vec<bool>,
    starts: &[Vec<u32>],
    goals: &[Vec<u32>],
    hints: &Hints,
) -> Result<(Draft, Drawing, Hints)> {
    mazesmith::ensure_memory(24 * raster.len() as u64, || "solving this drawing".into())?;
    let walls: Vec<_> = floor.into_iter().map(|floor| !floor).collect();
    let mut inside = Inside::of(raster, &walls)?;
    let mut drawing = Drawing {
        raster,
        clearance: raster.distances(&walls),
        half_width: inside.half_width,
        tiles: None,
    };
    let pixel = |place: &Place| match *place {
        Place::At(x, y) => raster.at(x as usize, y as usize),
        _ => None,
    };
    let mut rest = hints.clone();
    let mut starts = drawing.marked(starts);
    if let Some(start) = rest.start.take_if(|place| pixel(place).is_some()) {
        starts = pixel(&start).into_iter().collect();
    }
    if let [one, other, ..] = starts[..] {
        let ((x, y), (other_x, other_y)) = (raster.position(one), raster.position(other));
        refuse!(
            "there are two green starts, at {x},{y} and {other_x},{other_y}; choose with {FROM}"
        );
    }
    let goals = match rest.goals.iter().map(pixel).collect::<Option<Vec<_>>>() {
        Some(goals) if !goals.is_empty() => {
            rest.goals.clear();
            goals
        }
        _ => drawing.marked(goals),
    };
    let mut ends = |name, pixels: Vec<usize>| {
        let end = |pixel| {
            let (end, mouth) = drawing.bring_in(&mut inside, name, pixel)?;
            inside.openings.retain(|&opening| Some(opening) != mouth);
            Ok(end)
        };
        pixels.into_iter().map(end).collect::<Result<Vec<_>>>()
    };
    let (start, goals) = (ends("start", starts)?.pop(), ends("goal", goals)?);
    let is_roomy = |pixel: &usize| {
        4 * u32::from(drawing.clearance[*pixel]) >= 3 * u32::from(drawing.half_width)
    };
    let largest = inside.largest.iter().map(|&pixel| pixel as usize);
    let (first, last) = (largest.clone().filter(is_roomy).min(), largest.filter(is_roomy).max());
    let [first, last] =
        [first, last].map(|pixel| End::at(pixel.unwrap_or(inside.largest[0] as usize)));
    let maze =
        Maze::from_tiles(raster.width, raster.height, |x, y| inside.open[y * raster.width + x])?;
    let openings = inside.openings.iter().map(|&pixel| End::at(pixel)).collect();
    let draft = Draft { start, goals, openings, ..Draft::new(maze.with_ends(first, vec![last])?) };
    drawing.tiles = squares::recover(raster, &walls, inside.bounds, &draft);
    Ok((draft, drawing, rest))
}
