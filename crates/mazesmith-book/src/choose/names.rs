//! A worksheet for each pupil, in the shape of their name.

use mazesmith::geometry::Point;
use mazesmith::options::{GRID, SIZE};
use mazesmith::{Error, Grid, Maze, Message, Recipe, Result, message};
use mazesmith_draw::canvas::letters;
use mazesmith_draw::outline::Outline;
use mazesmith_draw::outline::options::{LETTERING, MASK_TEXT};
use mazesmith_draw::style::length::MM;
use mazesmith_draw::style::options::LETTERS;

use super::best::Requirements;
use super::sheets::at_age;
use super::slots::stage;
use crate::class_list::Pupil;
use crate::contents::Puzzle;
use crate::options::PAPER;
use crate::settings::OutlineSettings;
use crate::sheet::turning::fit;
use crate::{Book, Progress};

/// At each age, a name's size as a share of the one that has two corridors in a letter's stroke.
/// The first leaves one corridor.
const SHARES: [(f64, f64); 5] = [(4.0, 0.55), (6.0, 0.75), (8.0, 1.0), (10.0, 1.3), (14.0, 1.7)];
/// On a grid with stepped edges, letters of fewer cells could not be read.
const LEAST_STEPPED_SHARE: f64 = 0.75;
/// The narrowest cells that suit each age, in millimetres. These are estimates.
const NARROWEST: [(f64, f64); 3] = [(4.0, 8.0), (6.0, 6.0), (9.0, 4.0)];

/// A name's outline, its width and height, and the area of its letters.
struct Lettering {
    outline: Outline,
    size: Point,
    area: f64,
}

fn scaled(recipe: Recipe, scale: f64) -> Recipe {
    let size = recipe.size();
    let [width, height] = [size.width(), size.height()].map(|n| (f64::from(n) * scale) as u32);
    recipe.with_size((width, height))
}

impl Book {
    fn lettering(&self, pupil: &Pupil) -> Result<Outline> {
        let font = pupil.font.clone().or(self.font.clone()).unwrap_or_default();
        Outline::from_lettering(&pupil.name, &font)
    }

    fn measured(&self, pupil: &Pupil) -> Result<Lettering> {
        let outline = self.lettering(pupil)?;
        let mask = outline.to_mask()?;
        let area = mask.area() as f64;
        Ok(Lettering { outline, size: Point::new(mask.width() as f64, mask.height() as f64), area })
    }

    fn name_grid(&self, number: usize) -> Grid {
        let organic = self.recipe.clone().with_grid(Grid::Organic);
        let is_free = !self.recipe.has(GRID) && organic.check().is_ok();
        let usual = if is_free { Grid::Organic } else { self.recipe.grid() };
        self.grids.get(number % self.grids.len().max(1)).copied().unwrap_or(usual)
    }

    /// The factor by which a name's usual size changes, to suit the class's age and the sheet.
    fn name_scale(&self, name: &Lettering, usual: &Recipe, room: Point) -> f64 {
        let Some(age) = self.class_age() else { return 1.0 };
        let (across, least) = match usual.grid().is_fitted() {
            true => (name.area.sqrt(), SHARES[0].1),
            false => (name.size.x, LEAST_STEPPED_SHARE),
        };
        let cell = fit(name.size, room) * across / f64::from(usual.size().width());
        at_age(&SHARES, age).min(cell / (at_age(&NARROWEST, age) * MM)).max(least)
    }

    /// In the first edition, a name had its usual size, or a larger one for older pupils.
    fn first_name_scale(&self, usual: &Recipe, growth: f64) -> f64 {
        let middle = |(low, high): (u8, u8)| (f64::from(low) + f64::from(high)) / 2.0;
        let cells = self.ages.clone().map_or(0.0, |ages| stage(middle(ages.into_inner())).0);
        ((cells / usual.places() as f64).max(1.0) * growth).sqrt()
    }

    fn name_maze(&self, name: &Lettering, key: (usize, u64), room: Point) -> Result<Maze> {
        let (number, attempt) = key;
        let shaped = |recipe: Recipe, growth: f64| {
            let usual = name.outline.apply(recipe.with_grid(self.name_grid(number)))?;
            let scale = match self.is_first_edition() {
                true => self.first_name_scale(&usual, growth),
                false => self.name_scale(name, &usual, room) * growth.sqrt(),
            };
            Ok(if self.is_sized() { usual } else { scaled(usual, scale) })
        };
        if !self.is_first_edition() {
            return self.sheet_maze(key, &shaped);
        }
        self.best(&Requirements {
            key: [number as u64, attempt],
            recipe: &|growth| shaped(self.recipe.clone(), growth),
            route: self.letters_of(number).map_or(Ok(0), letters::count)? + 1,
        })
    }

    /// Advises the size that shows the longest name, in place of one that suits just this name.
    /// Going from name to name would make the whole class again at each step.
    fn for_the_class(&self, error: Error) -> Error {
        if !error.advice().remedies.iter().flatten().any(|change| change.name == SIZE.name) {
            return error;
        }
        let organic = Recipe::default().with_grid(Grid::Organic);
        let side =
            |pupil| Some(self.lettering(pupil).ok()?.apply(organic.clone()).ok()?.size().width());
        let given = self.recipe.size();
        match self.pupils.iter().filter_map(side).max() {
            Some(side) if side > given.width().max(given.height()) => {
                error.advising([SIZE.with(side)])
            }
            _ => error,
        }
    }

    pub(super) fn by_names(&self, progress: Progress) -> Result<Vec<Puzzle>> {
        let blame = |pupil: &Pupil, error: Error| {
            error.within(format_args!("the maze of {}", pupil.full_name))
        };
        let names = mazesmith::map_in_parallel(&self.pupils, |pupil| {
            self.measured(pupil).map_err(|error| blame(pupil, error))
        });
        let names = names.into_iter().collect::<Result<Vec<_>>>()?;
        let (room, _) = self.sheet_room(names.iter().map(|name| name.size));
        let make = |&number: &usize, attempt| {
            let pupil = &self.pupils[number];
            let maze = self.name_maze(&names[number], (number, attempt), room);
            let maze = maze.map_err(|error| blame(pupil, error))?;
            let outline = vec![(MASK_TEXT, pupil.name.clone()), (LETTERING.option, "true".into())];
            let mut puzzle = Puzzle::new(maze, OutlineSettings::of(outline), self.style.clone());
            puzzle.name = Some(pupil.full_name.clone());
            self.letters_of(number).map_or(Ok(()), |text| puzzle.set_style(LETTERS, text))?;
            Ok(puzzle)
        };
        let mut puzzles = self
            .all_different(&Vec::from_iter(0..names.len()), make, progress)
            .map_err(|error| self.for_the_class(error))?;
        // A name's paths are too narrow for letters.
        let may_pave = !self.is_first_edition() && self.letters.is_empty();
        if let Some(age) = self.class_age().filter(|_| may_pave) {
            self.pave(&mut puzzles, age)?;
        }
        Ok(puzzles)
    }

    /// Names the pupils whose mazes are finer than their age calls for.
    pub(super) fn hard_names(&self, puzzles: &[Puzzle]) -> Option<Message> {
        /// A size is a whole number, and cells are measured only roughly.
        const LEEWAY: f64 = 0.85;
        let age = self.class_age().filter(|_| !self.is_sized() && self.recipe.quiz().is_none())?;
        let least = LEEWAY * at_age(&NARROWEST, age) * MM;
        let widths = puzzles.iter().zip(self.cell_widths(puzzles));
        let fine = widths.filter(|&(_, width)| width < least);
        let names = Vec::from_iter(fine.filter_map(|(puzzle, _)| puzzle.name.as_deref()));
        (!names.is_empty()).then(|| {
            message!(
                "these names are too long for a maze as easy as that age needs: {}; shorter names \
                 or a larger {PAPER} would give wider paths",
                names.join(", ")
            )
        })
    }
}
