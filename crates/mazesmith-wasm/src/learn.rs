//! An algorithm at work, explained step by step.

use mazesmith::measure::{Comparison, Metric};
use mazesmith::replay::{Event, Replay};
use mazesmith::{Algorithm, Maze, Named};
use mazesmith_formats::animation::{Ink, tile_frame};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::options::Options;
use crate::shown::Shown;

const SIDES: [&str; 4] = ["north", "east", "south", "west"];
/// A tile's code is its ink, or this and up for the wall islands.
const FIRST_ISLAND: usize = 5;
const ISLAND_COLORS: usize = 7;
const STACK_SHOWN: usize = 8;

/// A recording of one algorithm on the square grid.
#[wasm_bindgen]
pub struct Lesson(Replay);

impl Lesson {
    fn name(&self, cell: usize) -> String {
        let (x, y) = self.0.maze().position(cell);
        format!("{x},{y}")
    }

    fn past(&self) -> &[Event] {
        &self.0.events()[..self.0.position()]
    }

    fn sentence(&self) -> String {
        let name = |cell| self.name(cell);
        match self.past().last().copied() {
            None => "Everything is wall.".into(),
            _ if self.0.is_finished() => "Done: there is nothing left to try.".into(),
            Some(Event::Start { cell }) => format!("Start at {}.", name(cell)),
            Some(Event::Carve { from, side, to }) => {
                format!("Carve {} from {} into {}.", SIDES[side], name(from), name(to))
            }
            Some(Event::Attach { cell, side, .. }) => {
                format!("Join {} to the maze, by its {} side.", name(cell), SIDES[side])
            }
            Some(Event::Frontier { cell }) => {
                format!("{} is now beside the maze, and may be picked.", name(cell))
            }
            Some(Event::Retire { cell }) => format!("{} has nothing left to offer.", name(cell)),
            Some(Event::Move { to }) => format!("Move to {}.", name(to)),
            Some(Event::Wander { to }) => {
                format!("Wander to {}, erasing any loop that this makes.", name(to))
            }
            Some(Event::Refuse { side, reason, .. }) => {
                format!("Try {}. No: {}.", SIDES[side], reason.summary())
            }
            Some(Event::Backtrack { from, to: Some(to) }) => format!(
                "Stuck at {}. Take it off the stack, and go back to {}.",
                name(from),
                name(to)
            ),
            Some(_) => String::new(),
        }
    }

    /// What has been tried so far from the cell at the head.
    fn tried(&self) -> Vec<Value> {
        let attempt = |event: &Event| match *event {
            Event::Refuse { from, side, reason } => Some((from, side, Some(reason.summary()))),
            Event::Carve { from, side, .. } => Some((from, side, None)),
            _ => None,
        };
        let from_head =
            self.past().iter().filter_map(attempt).filter(|tried| Some(tried.0) == self.0.head());
        from_head.map(|(_, side, refusal)| json!({"side": side, "direction": SIDES[side], "refusal": refusal})).collect()
    }
}

#[wasm_bindgen]
impl Lesson {
    /// Records the algorithm.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self> {
        Ok(Self(Replay::record(&Options::parse(options)?.recipe()?)?))
    }

    /// The state after `position` events: a code for each tile, and what is going on.
    pub fn frame(&mut self, position: usize) -> Result<Shown> {
        self.0.seek(position);
        let rows =
            tile_frame(&self.0).ok_or_else(|| JsError::new("lessons need the square grid"))?;
        let (width, height) = (rows[0].len(), rows.len());
        let mut codes: Vec<_> = rows.concat().into_iter().map(|ink| ink as u8).collect();
        let islands = Maze::from_tiles(width, height, |x, y| rows[y][x] != Ink::Wall)
            .map_or(Vec::new(), |tiles| tiles.wall_islands());
        for island in &islands {
            // Coloured by its place, an island keeps its colour from frame to frame.
            let code = FIRST_ISLAND + (island[0] % width + 3 * (island[0] / width)) % ISLAND_COLORS;
            island.iter().for_each(|&tile| codes[tile] = code as u8);
        }
        let trail = self.0.trail();
        let facts = json!({
            "width": width,
            "height": height,
            "steps": self.0.events().len(),
            "sentence": self.sentence(),
            "depth": trail.len(),
            "stack": trail.iter().rev().take(STACK_SHOWN).map(|&cell| self.name(cell)).collect::<Vec<_>>(),
            "head": self.0.head().map(|cell| self.0.maze().tile_of(cell)),
            "tried": self.tried(),
            "islands": islands.len(),
        });
        Ok(Shown::new(facts, codes))
    }
}

/// The figures of `compare` for two algorithms.
#[wasm_bindgen]
pub fn compare(options: &str, one: &str, other: &str, runs: u32) -> Result<String> {
    let algorithms: [Algorithm; 2] = [one.parse()?, other.parse()?];
    let comparison = Comparison::run(&Options::parse(options)?.recipe()?, &algorithms, runs)?;
    let row = |metric: Metric| {
        let figures: Vec<_> =
            comparison.contenders().iter().map(|contender| contender.figure(metric)).collect();
        json!({"label": metric.label(), "summary": metric.summary(), "figures": figures})
    };
    Ok(json!({"rows": comparison.metrics().map(row).collect::<Vec<_>>(), "verdict": comparison.verdict()}).to_string())
}
