//! The puzzles by ages of `--edition 1`. Saved links keep their mazes and pictures, so nothing here
//! may change, nor what `slots` and `best` do with it.

use mazesmith::geometry::Point;
use mazesmith::{Grid, Place, Recipe, Result};
use mazesmith_draw::canvas::letters;
use mazesmith_draw::style::options::LETTERS;

use super::order;
use super::slots::{Ages, Slot};
use crate::contents::Puzzle;
use crate::words::story::Story;
use crate::{Book, Progress, PuzzleShape};

/// With fewer cells, a maze had its story's first shape, or was not polar, or not hexagonal.
const CELLS_FOR_DETAIL: f64 = 42.0;
const CELLS_FOR_RINGS: f64 = 80.0;
const CELLS_FOR_HEXAGONS: f64 = 24.0;
/// The share of the height that a child's maze had.
const BESIDE_ICONS: f64 = 0.68;
/// Sheets of letters were for these ages, unless others were given, and had this many cells for
/// each.
const SPELLING_AGES: Ages = 6..=7;
const CELLS_FOR_A_LETTER: f64 = 2.5;

/// The grids that the puzzles cycle through. The organic grid stands for a built-in shape.
const FOR_CHILDREN: [Grid; 10] = {
    use Grid::{Hex, Organic, Polar, Square};
    [Square, Organic, Organic, Hex, Organic, Organic, Square, Organic, Polar, Organic]
};
const FOR_OTHERS: [Grid; 9] = {
    use Grid::{Hex, Octagon, Organic, Polar, Square, Triangle, Voronoi};
    [Square, Hex, Organic, Polar, Triangle, Square, Voronoi, Organic, Octagon]
};

/// Each story's start and goal, its shape for few cells, and its other shapes.
const STORIES: [&str; 25] = [
    "rabbit carrot egg rabbit",
    "bee flower heart flower",
    "dog bone house dog bone",
    "frog pond leaf frog",
    "rocket planet cloud rocket star",
    "pig apple apple pig",
    "mouse cheese pear mouse cupcake",
    "ghost castle pumpkin ghost castle",
    "cat fish heart cat fish",
    "duck pond egg duck",
    "boat island cloud boat whale",
    "snail leaf mushroom mushroom",
    "monkey banana leaf tree",
    "car house house car",
    "bear honey apple bear",
    "butterfly flower balloon butterfly",
    "dinosaur egg egg dinosaur",
    "owl moon cloud owl moon",
    "elephant banana pear elephant",
    "penguin fish heart penguin snowman",
    "bird tree leaf bird",
    "plane island balloon plane sun",
    "turtle island egg turtle octopus",
    "train castle house train crown",
    "bear ice-cream apple ice-cream",
];
const GROWN_UP_SHAPES: &str =
    "leaf butterfly heart owl tree fish star elephant moon cat turtle castle bird whale";

/// The story that has these pictures.
pub(super) fn story(start: &str, goal: &str) -> Option<&'static Story> {
    Story::named(&format!("{start}-{goal}"))
}

/// The English caption that a plan has for these pictures.
pub(super) fn caption(start: &str, goal: &str) -> String {
    match start {
        "rocket" | "owl" | "plane" => format!("Fly the {start} to the {goal}"),
        "boat" => format!("Sail the boat to the {goal}"),
        "train" => format!("Drive the train to the {goal}"),
        "car" => "Drive the car home".into(),
        _ => format!("Help the {start} find the {}", goal.replace('-', " ")),
    }
}

impl Book {
    fn slot_as_first_released(&self, number: usize, ages: &Ages, room: Point) -> Result<Slot<'_>> {
        let mut slot = self.age_slot(number, ages, room, BESIDE_ICONS)?;
        if let Some(text) = self.letters_of(number) {
            let count = letters::count(text)?;
            slot.cells = slot.cells.max(CELLS_FOR_A_LETTER * count as f64);
            slot.most = slot.most.max(slot.cells);
            slot.route = count + 1;
        }
        self.cast_as_first_released(&mut slot);
        Ok(slot)
    }

    fn cast_as_first_released(&self, slot: &mut Slot) {
        if self.is_free() {
            let cycle = if slot.is_child { &FOR_CHILDREN[..] } else { &FOR_OTHERS };
            let grid = match cycle[slot.number % cycle.len()] {
                Grid::Polar if slot.cells < CELLS_FOR_RINGS => Grid::Organic,
                Grid::Hex if slot.cells < CELLS_FOR_HEXAGONS => Grid::Square,
                grid => grid,
            };
            slot.grid = if self.takes(grid) { grid } else { Grid::Square };
        }
        let place = slot.number + (self.recipe.seed() % STORIES.len() as u64) as usize;
        let words = Vec::from_iter(STORIES[place % STORIES.len()].split(' '));
        let shape = if !slot.is_child {
            let shapes = Vec::from_iter(GROWN_UP_SHAPES.split(' '));
            shapes[place / 4 % shapes.len()]
        } else if slot.cells < CELLS_FOR_DETAIL || !self.letters.is_empty() {
            words[2]
        } else {
            words[3 + place / STORIES.len() % (words.len() - 3)]
        };
        let is_shaped = slot.grid.is_fitted() && matches!(slot.shape, PuzzleShape::Plain);
        slot.built_in = is_shaped.then_some(shape);
        slot.story = story(words[0], words[1]).filter(|_| slot.is_child);
    }

    /// They are sorted by effort. Spelling worksheets keep the order of their words.
    pub(super) fn by_ages_as_first_released(
        &self,
        room: Point,
        progress: Progress,
    ) -> Result<Vec<Puzzle>> {
        let Some(ages) = &self.ages else {
            return self.clone().with_ages(SPELLING_AGES).by_ages_as_first_released(room, progress);
        };
        let slots = self.slots(|number| self.slot_as_first_released(number, ages, room))?;
        let make = |slot: &Slot, attempt| {
            self.age_puzzle((slot, attempt), |recipe: Recipe, sides| {
                let Some([width, height]) = sides else { return Ok(recipe) };
                let recipe = recipe.with_size((width, height));
                if !slot.is_child || !self.has_free_ends(slot) {
                    return Ok(recipe);
                }
                Ok(recipe.with_start(Place::At(1, 0)).with_goal(Place::At(width - 2, height - 1)))
            })
        };
        let mut puzzles = self.all_different(&slots, make, progress)?;
        if !self.letters.is_empty() {
            for (puzzle, text) in puzzles.iter_mut().zip(self.letters.iter().cycle()) {
                // The page gives the instruction.
                (puzzle.story, puzzle.caption) = (None, None);
                puzzle.set_style(LETTERS, text)?;
            }
            return Ok(puzzles);
        }
        order::by_effort(&mut puzzles, (1, 5));
        let is_mixed_by_user = self.grids.len() > 1 || self.cycle().len() > 1;
        Ok(if is_mixed_by_user { order::kinds_in_turn(puzzles) } else { puzzles })
    }
}
