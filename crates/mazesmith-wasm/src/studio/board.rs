//! A maze for Play: its picture, and where each step leads in it.

use mazesmith::geometry::{Point, Side};
use mazesmith::{End, Named, Question};
use mazesmith_codecs::file::view::View;
use mazesmith_draw::style::{QuizForm, Style};
use mazesmith_draw::walls::style::WallStyle;
use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::make::cells;
use super::shown::Shown;
use crate::library::Maze;
use crate::{Result, to_json};

/// Directions are sent in thousandths, and places in tenths of a pixel.
const PARTS_OF_HEADING: f64 = 1000.0;
const PARTS_OF_PIXEL: f64 = 10.0;
/// A longer text than `12×12` cannot be read in a cell on a phone.
const MOST_CHARACTERS: usize = 6;

type Whole = (i32, i32);
/// The cell that it leads to, where it leaves and arrives, and where it points unless it is stairs.
type Way = (usize, Whole, Whole, Option<Whole>);
/// A cell's middle, its floor, how far its nearest side is, and its ways out.
type Spot = (Whole, usize, i32, Vec<Way>);

#[derive(Serialize)]
struct Facts {
    cells: usize,
    grid: &'static str,
    /// How far apart neighbours are.
    pitch: i32,
    /// Whether its passages are drawn with wide bends.
    flows: bool,
    spots: Vec<Spot>,
    /// Each end that has an opening, and where that is.
    gates: Vec<(usize, Whole)>,
    /// The corners of each floor.
    floors: Vec<(Whole, Whole)>,
}

fn whole(point: Point, parts: f64) -> Whole {
    ((point.x * parts).round() as i32, (point.y * parts).round() as i32)
}

fn quiz_form(questions: &[Question]) -> QuizForm {
    let is_long = |text: &str| text.chars().count() > MOST_CHARACTERS;
    if questions.iter().flat_map(|question| &question.answers).any(|answer| is_long(&answer.text)) {
        QuizForm::Key
    } else if questions.iter().any(|question| is_long(&question.text)) {
        QuizForm::Numbered
    } else {
        QuizForm::Whole
    }
}

/// With no text around the maze. The page gives the rules and asks the questions itself.
fn bare(style: &Style, questions: &[Question]) -> Style {
    let mut style = style.clone();
    style.title = None;
    style.has_legend = false;
    style.quiz_form = Some(quiz_form(questions));
    style
}

/// The board of a maze that is small enough to be walked.
#[wasm_bindgen]
pub fn board(made: &Maze) -> Result<Shown> {
    let Maze { maze, style, .. } = made;
    let style = bare(style, &maze.rules().questions);
    let view = View::new(maze, &style)?;
    if view.is_pixels() {
        return Err("this maze is too large to walk; choose a smaller one".into());
    }
    let place = |point| whole(view.place(point), PARTS_OF_PIXEL);
    let door = |from, to| {
        let leads_there = |side: &Side| side.is_open && side.neighbour == Some(to);
        maze.sides(from).iter().position(leads_there)
    };
    let door_or_middle = |cell, side: Option<usize>| {
        let point = side.map_or_else(|| view.center(cell), |side| view.doorway(cell, side));
        whole(point, PARTS_OF_PIXEL)
    };
    let way = |from, to| -> Way {
        let (leaving, arriving) = (door(from, to), door(to, from));
        let outward = |side: usize| maze.sides(from)[side].segment.outward();
        let heading = leaving.map(|side| whole(outward(side), PARTS_OF_HEADING));
        (to, door_or_middle(from, leaving), door_or_middle(to, arriving), heading)
    };
    let spot = |cell| -> Spot {
        let center = maze.center(cell);
        let reach = |side: &Side| (side.segment.middle() - center).length();
        let radius = maze.sides(cell).iter().map(reach).fold(0.5, f64::min) * view.scale();
        let ways = maze.exits(cell).into_iter().map(|to| way(cell, to)).collect();
        (door_or_middle(cell, None), maze.floor(cell), (radius * PARTS_OF_PIXEL) as i32, ways)
    };
    let floor = |floor| {
        let corner = maze.floor_origin(maze.cells_on_floor(floor).start);
        (place(corner), place(corner + maze.floor_extent()))
    };
    let gate = |end: End| {
        let side = end.opening_side()?;
        Some((end.cell(), door_or_middle(end.cell(), Some(side))))
    };
    let facts = Facts {
        cells: cells(maze),
        grid: maze.grid().name(),
        pitch: (view.scale() * PARTS_OF_PIXEL) as i32,
        flows: matches!(style.walls_of(maze), WallStyle::Paths | WallStyle::Curved),
        spots: (0..maze.cell_count()).map(spot).collect(),
        gates: maze.ends().filter_map(gate).collect(),
        floors: (0..maze.floors()).map(floor).collect(),
    };
    Shown::of(&view, None, &to_json(&facts))
}

#[wasm_bindgen]
impl Maze {
    /// A shortest walk to the goal for a player who holds what lay in the cells `taken`. It is
    /// empty if there is none.
    pub fn hint(&self, from: usize, taken: &[usize]) -> Result<Vec<usize>> {
        let mut rules = self.maze.rules().clone();
        rules.locks.retain(|lock| !taken.contains(&lock.key));
        rules.extra_doors.retain(|lock| !taken.contains(&lock.key));
        rules.items.retain(|item| !taken.contains(item));
        let rest = self.maze.clone().with_ends(End::at(from), self.maze.goals().to_vec())?;
        Ok(rest.with_rules(rules)?.solve().unwrap_or_default())
    }
}
