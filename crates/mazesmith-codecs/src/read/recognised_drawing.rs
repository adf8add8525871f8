//! A maze that was recognised from a picture's pixels. It becomes a maze of pixels, and also a maze
//! of tiles if it is drawn on a square grid.

use std::sync::Arc;

use mazesmith::solve::Moves;
use mazesmith::{End, Error, Maze, Message, Place, Result, message};
use mazesmith_vision::drawing::Drawing;
use mazesmith_vision::drawing::ends::{Ends, Sign, Terminus};
use mazesmith_vision::drawing::grid::Grid;
use mazesmith_vision::hue::Hue;
use mazesmith_vision::raster::{PixelPosition, Raster};

use super::pixel_maze::PixelMaze;
use super::reading::Reading;
use crate::draft::ends::{MazeDraft, Settled};
use crate::draft::hints::{Hints, Role, Wall};
use crate::draft::interpretation::Guess;
use crate::draft::source::Source;
use crate::draft::tile_map;
use crate::options::{FROM, TO, WALL};

#[derive(Debug, Clone)]
pub(crate) struct RecognisedDrawing {
    pub drawing: Arc<Drawing>,
    pub ends: Ends,
    /// The maze as tiles, if it is drawn on a square grid.
    pub tiles: Option<Maze>,
    /// The message that asks the user for the ends, if the picture does not show them.
    pub question: Option<Message>,
}

fn pixels(drawing: &Drawing, ends: &Ends) -> Result<Maze> {
    let Raster { width, height } = drawing.full;
    let end = |end: &Terminus| End::at(drawing.full.index(end.pixel));
    let maze = Maze::from_tiles(width, height, drawing.floor(ends))?;
    maze.with_ends(end(&ends.start), ends.goals.iter().map(end).collect())
}

fn tiles(drawing: &Drawing, ends: &Ends) -> Option<Maze> {
    let grid = drawing.grid.as_ref()?;
    let end = |end| {
        let tile = drawing.tile_of(grid, end)?;
        Some(tile_map::end(tile, Grid::side(grid.tiles, tile)))
    };
    let is_open = |x, y| grid.is_open[grid.tiles.index((x, y))];
    let maze = Maze::from_tiles(grid.tiles.width, grid.tiles.height, is_open).ok()?;
    let goals = ends.goals.iter().map(end).collect::<Option<_>>()?;
    let maze = maze.with_ends(end(&ends.start)?, goals).ok()?;
    (grid.is_even || maze.to_cells().is_some()).then_some(maze)
}

/// A maze of this drawing, with what is known of its ends. Guessed ones are left to the draft.
fn draft(drawing: &Drawing, ends: &Ends, maze: Maze) -> MazeDraft {
    let mut draft = MazeDraft::with_own_ends(maze);
    let signs = [ends.start.sign, ends.goals[0].sign];
    draft.start.take_if(|_| signs[0] == Sign::Guess);
    draft.goals.retain(|_| signs[1] != Sign::Guess);
    draft.signs = signs.map(|sign| match sign {
        Sign::Mark(Some(hue)) => Some(format!("the {hue} mark")),
        Sign::Mark(None) => Some("a dot".into()),
        Sign::Opening => Some("an opening".into()),
        Sign::Center => Some("the central room".into()),
        Sign::Given | Sign::Guess => None,
    });
    let is_usual =
        signs[0] == Sign::Mark(Some(Hue::Green)) || signs[1] == Sign::Mark(Some(Hue::Red));
    if !is_usual && signs.iter().any(|sign| matches!(sign, Sign::Mark(_))) {
        draft.interpretation.guess_direction();
    }
    let tone = if drawing.has_light_walls { "light" } else { "dark" };
    draft.interpretation.add_fact(format!("the walls are {tone}"));
    draft.interpretation.floor =
        Some(if drawing.has_light_walls { "dark" } else { "light" }.into());
    if drawing.are_light_walls_guessed {
        let flag = WALL.with(Wall::Dark);
        draft.interpretation.guess(Guess::Wall);
        draft
            .notes
            .push(message!("the walls are taken to be the light parts; {flag} overrides that"));
    }
    draft
}

/// Asks for the ends if they are unknown. An evenly lit drawing with no sign of an end is solved
/// from corner to corner, like a file of tiles. In any other, they were more likely missed.
fn question(drawing: &Drawing, ends: &Ends) -> Option<Message> {
    let openings = drawing.openings();
    let may_guess = drawing.is_even && drawing.shows_no_end();
    let are_given = ends.all().all(|end| end.sign == Sign::Given);
    let is_plain = |end: &Terminus| !matches!(end.sign, Sign::Mark(_) | Sign::Guess);
    let are_plain = ends.all().all(is_plain) || has_usual_marks(ends);
    let doubt = match [ends.start.sign, ends.goals[0].sign].map(|sign| sign == Sign::Guess) {
        _ if !(are_given && drawing.is_clean) && drawing.is_trivial(ends) => {
            "its start and goal are in one place, or too easily joined"
        }
        _ if drawing.has_rival && !are_plain => {
            "there is another beside it, which may be a floor of it"
        }
        _ if may_guess => return None,
        [true, true] => "its ends could not be found",
        [true, false] => "its start could not be found",
        [false, true] => "its goal could not be found",
        [false, false] => return None,
    };
    let places: Vec<_> = openings.iter().map(|end| name(end.pixel)).collect();
    let seen = match places.len() {
        0 => "no opening".into(),
        1 => format!("an opening at {}", places[0]),
        2..=6 => format!("openings at {}", places.join(" and ")),
        count => format!("{count} openings"),
    };
    Some(message!("a maze was found, with {seen}, but {doubt}; give pixels with {FROM} and {TO}"))
}

/// Why a way between the ends may exist although the picture shows none.
fn hidden_way(drawing: &Drawing, ends: &Ends, tiles: Option<&Maze>) -> Option<&'static str> {
    let is_plainly_cut = || tiles.is_some_and(|tiles| tiles.solve().is_none());
    if drawing.may_lead_elsewhere() {
        Some("the maze may have several floors or wrap round, which a picture cannot show")
    } else if is_plainly_cut() {
        None
    } else if drawing.has_sealed_end(ends) {
        Some("one of them is shut in a small pocket")
    } else if drawing.is_clean {
        None
    } else if drawing.is_even {
        Some("compression or a figure may hide one; use a larger or sharper copy")
    } else {
        Some("blur or a crease may hide one; take the picture from nearer")
    }
}

/// Whether the start is marked green and every goal red.
fn has_usual_marks(ends: &Ends) -> bool {
    let is_red = |goal: &Terminus| goal.sign == Sign::Mark(Some(Hue::Red));
    ends.start.sign == Sign::Mark(Some(Hue::Green)) && ends.goals.iter().all(is_red)
}

fn name((x, y): PixelPosition) -> String {
    format!("{x},{y}")
}

impl RecognisedDrawing {
    pub fn pixel_of(place: Place, picture: Raster) -> Option<PixelPosition> {
        let Place::At(x, y) = place else { return None };
        picture.at(x as usize, y as usize).map(|pixel| picture.position(pixel))
    }

    /// Its cells, or else its tiles, if it is on a square grid.
    pub fn as_cells(drawing: &Drawing) -> Option<MazeDraft> {
        let ends = drawing.ends(None, Vec::new());
        let tiles = tiles(drawing, &ends)?;
        Some(draft(drawing, &ends, tiles.to_cells().unwrap_or(tiles)))
    }

    /// Places the ends as the hints say, else as they were, else as the picture shows. It also
    /// gives a note for each that had to be moved.
    fn place(
        drawing: &Drawing,
        before: Option<&Ends>,
        hints: &Hints,
    ) -> Result<(Ends, Vec<Message>)> {
        let mut notes = Vec::new();
        let mut at = |role: Role, pixel: PixelPosition| {
            let Some(end) = drawing.given(pixel) else {
                let pixel = name(pixel);
                return Err(role.blame(Error::invalid(message!(
                    "the {role} {pixel} is outside the maze, with no opening in sight of it; give \
                     a pixel in a corridor"
                ))));
            };
            if end.pixel != pixel {
                let (from, to) = (name(pixel), name(end.pixel));
                notes
                    .push(message!("the {role} {from} is in no corridor, so it was moved to {to}"));
            }
            Ok(end)
        };
        let pixel = |place: &Place| Self::pixel_of(*place, drawing.full);
        let kept = |end: &Terminus| end.sign != Sign::Guess;
        let start = hints.start.as_ref().and_then(pixel).map(|pixel| at(Role::Start, pixel));
        let start = start.transpose()?.or(before.map(|ends| ends.start).filter(kept));
        let goals = hints.goals.iter().filter_map(pixel).map(|pixel| at(Role::Goal, pixel));
        let mut goals = goals.collect::<Result<Vec<_>>>()?;
        if let Some(before) = before.filter(|_| hints.goals.is_empty()) {
            goals.extend(before.goals.iter().copied().filter(kept));
        }
        let mut ends = drawing.ends(start, goals);

        // Any other place, such as the farthest, is found on the maze of pixels.
        if hints.start.iter().chain(&hints.goals).any(|place| pixel(place).is_none()) {
            let maze = pixels(drawing, &ends)?;
            let mut locate = |role: Role, place: Place, other: PixelPosition| -> Result<Terminus> {
                let found = || maze.locate(role.name(), place, drawing.full.index(other));
                let pixel = pixel(&place).map_or_else(|| found().map(|at| maze.position(at)), Ok);
                at(role, pixel.map_err(|error| role.blame(error))?)
            };
            if let Some(place) = hints.start {
                ends.start = locate(Role::Start, place, ends.goals[0].pixel)?;
            }
            if !hints.goals.is_empty() {
                let goals =
                    hints.goals.iter().map(|&place| locate(Role::Goal, place, ends.start.pixel));
                ends.goals = goals.collect::<Result<_>>()?;
            }
        }
        Ok((ends, notes))
    }

    /// Gives a drawing its ends. This is much quicker than recognising it.
    pub fn settle(drawing: Arc<Drawing>, before: Option<&Ends>, hints: &Hints) -> Result<Reading> {
        let (ends, moves) = Self::place(&drawing, before, hints)?;
        let tiles = tiles(&drawing, &ends);
        let question = question(&drawing, &ends);
        let mut draft = draft(&drawing, &ends, pixels(&drawing, &ends)?);
        let [from, to] = drawing.corners().map(name);
        let corridor = drawing.corridor();
        draft.interpretation.add_fact(format!(
            "the maze lies from {from} to {to}, with corridors {corridor:.0} wide"
        ));
        if let Some((width, height)) =
            tiles.as_ref().and_then(Maze::to_cells).map(|cells| cells.size())
        {
            draft.interpretation.add_fact(format!("it has {width}x{height} square cells"));
        }
        draft.notes.extend(moves);
        if drawing.has_rival {
            draft.notes.push(message!("there is another maze in the picture; choose with {FROM}"));
        }
        let given = |end: &Terminus| {
            let (x, y) = end.pixel;
            (end.sign == Sign::Given).then_some(Place::At(x as u32, y as u32))
        };
        let goals = ends.goals.iter().filter_map(given).collect();
        let hints = Hints { start: given(&ends.start), goals, ..Hints::default() };
        draft.asks_for_ends = question.is_some();
        let Settled { maze, notes, mut interpretation } = draft.settle(&hints)?;
        interpretation.hidden_way = hidden_way(&drawing, &ends, tiles.as_ref());
        let drawing =
            Some(PixelMaze::Recognised(Box::new(Self { drawing, ends, tiles, question })));
        Ok(Reading { maze, source: Source::Drawing, notes, interpretation, image: None, drawing })
    }

    /// The shortest route along the middle of the corridors.
    pub fn route(&self, moves: Moves) -> Option<Vec<usize>> {
        self.drawing.route(&self.ends, moves != Moves::Four)
    }
}
