//! An algorithm at work, explained step by step.

use mazesmith::measure::Metric;
use mazesmith::replay::{Event, Replay};
use mazesmith::{Maze, Named};
use mazesmith_formats::Style;
use mazesmith_formats::animation::{Ink, tile_frame};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::shown::Shown;
use crate::Result;
use crate::host::Page;
use crate::options::Options;

const SIDES: [&str; 4] = ["north", "east", "south", "west"];
/// A tile's code is its ink, or this and up for the wall islands.
const FIRST_ISLAND: usize = 5;
/// As many as the page has colours for.
const ISLAND_COLORS: usize = 7;
/// As many of the stack's places as fit beside the picture.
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
        let step = match self.past().last().copied() {
            None => "Everything is wall.".into(),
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
            Some(Event::Backtrack { from, to: None }) => {
                format!("Stuck at {}, and the stack is empty: the walk is over.", name(from))
            }
            Some(Event::Cross { cell, from, to, .. }) => {
                format!("Tunnel from {} under {} to {}.", name(from), name(cell), name(to))
            }
            Some(Event::Open { from, side, .. }) => {
                format!("Open the {} wall of {}.", SIDES[side], name(from))
            }
            Some(Event::Close { from, side, .. }) => {
                format!("Wall up the {} side of {}: there is another way.", SIDES[side], name(from))
            }
            Some(Event::OpenBorder { cell, side }) => {
                format!("Open the {} border at {}.", SIDES[side], name(cell))
            }
            Some(_) => String::new(),
        };
        if self.0.is_finished() { format!("{step} Done: the maze is finished.") } else { step }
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
        let describe = |(_, side, refusal): (usize, usize, Option<&str>)| {
            let direction = SIDES[side];
            json!({"side": side, "direction": direction, "refusal": refusal})
        };
        from_head.map(describe).collect()
    }
}

#[wasm_bindgen]
impl Lesson {
    /// Records the algorithm.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Vec<String>) -> Result<Self> {
        let recipe = Options::from(options).recipe(&Style::default(), &Page::default())?;
        Ok(Self(Replay::record(&recipe)?))
    }

    /// The state after `position` events: a code for each tile, and what is going on.
    pub fn frame(&mut self, position: usize) -> Result<Shown> {
        self.0.seek(position);
        let rows = tile_frame(&self.0).ok_or("lessons need the square grid")?;
        let (width, height) = (rows[0].len(), rows.len());
        let mut codes: Vec<_> = rows.concat().into_iter().map(|ink| ink as u8).collect();
        let islands = Maze::from_tiles(width, height, |x, y| rows[y][x] != Ink::Wall)
            .map_or(Vec::new(), |tiles| tiles.wall_islands());
        for island in &islands {
            // Coloured by its place, an island keeps its colour from frame to frame.
            let code = FIRST_ISLAND + (island[0] % width + 3 * (island[0] / width)) % ISLAND_COLORS;
            for &tile in island {
                codes[tile] = code as u8;
            }
        }
        let trail = self.0.trail();
        let top = trail.iter().rev().take(STACK_SHOWN);
        let stack: Vec<_> = top.map(|&cell| self.name(cell)).collect();
        let facts = json!({
            "algorithm": self.0.maze().recipe().map(|recipe| recipe.algorithm().name()),
            "width": width,
            "height": height,
            "steps": self.0.events().len(),
            "sentence": self.sentence(),
            "unit": self.0.maze().unit().name(),
            "depth": trail.len(),
            "stack": stack,
            "head": self.0.head().map(|cell| self.0.maze().tile_of(cell)),
            "tried": self.tried(),
            "islands": islands.len(),
        });
        Ok(Shown::new(facts.to_string(), codes))
    }
}

/// The figures of `compare`.
#[wasm_bindgen]
pub fn compare(options: Vec<String>) -> Result<String> {
    let request = Options::from(options).request(mazesmith_jobs::compare::OPTIONS)?;
    let page = Page::default();
    let comparison = page.run(&request, mazesmith_jobs::compare::measure)?;
    let row = |metric: Metric| {
        let figures: Vec<_> =
            comparison.contenders().iter().map(|contender| contender.figure(metric)).collect();
        json!({"label": metric.label(), "summary": metric.summary(), "figures": figures})
    };
    let rows: Vec<_> = comparison.metrics().map(row).collect();
    let mut verdict: Vec<_> = comparison.verdict().iter().map(String::from).collect();
    verdict.extend(mazesmith_formats::report::explanation(&comparison));
    Ok(json!({"rows": rows, "verdict": verdict, "warnings": page.messages()}).to_string())
}
