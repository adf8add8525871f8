//! Walking a maze.

use mazesmith::geometry::Point;
use mazesmith::{End, Maze};
use mazesmith_formats::Style;
use mazesmith_formats::view::View;
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::host::Page;
use crate::options::Options;
use crate::shown::Shown;

/// Headings run clockwise from the north in eighths of a turn. The stairs come after them.
const COMPASS: [(f64, f64); 8] = [
    (0.0, -1.0),
    (1.0, -1.0),
    (1.0, 0.0),
    (1.0, 1.0),
    (0.0, 1.0),
    (-1.0, 1.0),
    (-1.0, 0.0),
    (-1.0, -1.0),
];
const UPSTAIRS: usize = 8;
const DOWNSTAIRS: usize = 9;
/// How many steps a hint shows, and how many a click may walk.
const REACH: usize = 8;
/// The cosine of about 66 degrees, so that an arrow key takes a hexagon's side 60 degrees off.
const CLOSE_HEADING: f64 = 0.4;
/// The player's dot leaves a third of its corridor clear.
const DOT_SHARE: f64 = 0.66;

/// A player in a maze.
#[wasm_bindgen]
pub struct Game {
    maze: Maze,
    style: Style,
    /// From the start to the player, without the ways that they have come back out of.
    trail: Vec<usize>,
    moves: usize,
}

impl Game {
    fn here(&self) -> usize {
        self.trail[self.trail.len() - 1]
    }

    fn route_to(&self, goal: usize) -> Vec<usize> {
        let maze = self.maze.clone().with_ends(End::at(self.here()), vec![End::at(goal)]);
        maze.ok().and_then(|maze| maze.solve()).unwrap_or_default()
    }

    /// How well a step matches a heading, from -1 to 1.
    fn agreement(&self, to: usize, heading: usize) -> f64 {
        let maze = &self.maze;
        let here = self.here();
        let door =
            maze.sides(here).into_iter().find(|side| side.is_open && side.neighbour == Some(to));
        match (door, COMPASS.get(heading)) {
            (Some(door), Some(&(x, y))) => door.segment.outward().dot(Point::new(x, y).unit()),
            (None, None) if (maze.floor(to) > maze.floor(here)) == (heading == UPSTAIRS) => 1.0,
            _ => -1.0,
        }
    }

    /// Each way out with a heading of its own, the best matches first.
    fn ways(&self) -> Vec<(usize, usize)> {
        let mut pairs = Vec::new();
        for to in self.maze.exits(self.here()) {
            for heading in 0..=DOWNSTAIRS {
                pairs.push((self.agreement(to, heading), heading, to));
            }
        }
        pairs.sort_by(|one, other| other.0.total_cmp(&one.0));
        let mut ways: Vec<(usize, usize)> = Vec::new();
        for (_, heading, to) in pairs {
            if ways.iter().all(|way| way.0 != heading && way.1 != to) {
                ways.push((heading, to));
            }
        }
        ways
    }

    fn enter(&mut self, cell: usize) {
        if self.here() == self.maze.goal().cell() {
            return;
        }
        if let Some(earlier) = self.trail.iter().position(|&other| other == cell) {
            self.trail.truncate(earlier);
        }
        self.trail.push(cell);
        self.moves += 1;
    }
}

#[wasm_bindgen]
impl Game {
    /// Stands at the start.
    #[wasm_bindgen(constructor)]
    pub fn new(options: &str) -> Result<Self> {
        let options = Options::parse(options)?.without(&["solution", "heatmap"]);
        let maze = options.recipe(&Page::default())?.generate()?;
        let style = options.style()?;
        if View::new(&maze, &style)?.is_pixels() {
            return Err("this maze is too large to walk; make a smaller one".into());
        }
        Ok(Self { trail: vec![maze.start().cell()], maze, style, moves: 0 })
    }

    /// The maze, and the steps on its shortest route.
    pub fn board(&self) -> Result<Shown> {
        let shortest = self.maze.solve().map(|route| route.len() - 1);
        Shown::of(&View::new(&self.maze, &self.style)?, None, json!({"shortest": shortest}))
    }

    /// Steps by the way that has this heading, else by one close to it that does not lead back.
    pub fn step(&mut self, heading: usize) {
        let ways = self.ways();
        let back = self.trail.iter().rev().nth(1).copied();
        let close = ways
            .iter()
            .filter(|way| self.agreement(way.1, heading) > CLOSE_HEADING)
            .min_by_key(|way| Some(way.1) == back);
        if let Some(&(_, to)) = ways.iter().find(|way| way.0 == heading).or(close) {
            self.enter(to);
        }
    }

    /// Walks to the cell at a point of the picture, if it is a few steps away.
    pub fn walk_to(&mut self, x: f64, y: f64) -> Result<()> {
        let cell = View::new(&self.maze, &self.style)?.cell_near(Point::new(x, y));
        let route = self.route_to(cell);
        if route.len() <= REACH + 1 {
            for cell in route.into_iter().skip(1) {
                self.enter(cell);
            }
        }
        Ok(())
    }

    /// Where the player is, and the next few steps if a hint is wanted.
    pub fn state(&self, with_hint: bool) -> Result<String> {
        let view = View::new(&self.maze, &self.style)?;
        let hint = if with_hint { self.route_to(self.maze.goal().cell()) } else { Vec::new() };
        let at = view.center(self.here());
        let ways = self.ways();
        let beside =
            self.maze.sides(self.here())[0].segment.middle() - self.maze.center(self.here());
        let state = json!({
            "x": at.x,
            "y": at.y,
            "radius": DOT_SHARE * view.scale() * beside.length().min(0.5),
            "moves": self.moves,
            "isFinished": self.here() == self.maze.goal().cell(),
            "headings": ways.iter().map(|way| way.0).collect::<Vec<_>>(),
            "trail": view.route_svg(&self.trail)?,
            "hint": view.route_svg(&hint[..hint.len().min(REACH + 1)])?,
            "hintHeading": ways.iter().find(|way| Some(&way.1) == hint.get(1)).map(|way| way.0),
        });
        Ok(state.to_string())
    }
}
