//! The solved maze of the cover and the title page, with a large picture at each end. It is not one
//! of the puzzles, so it stays the same when they change.

use mazesmith::geometry::Point;
use mazesmith::{Algorithm, Grid, Maze, Place, Recipe, Result};
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::outline::Outline;
use mazesmith_draw::scene::Shape;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::style::Style;
use mazesmith_draw::walls::style::WallStyle;
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use super::figures::{Disc, bounds, corners, halo, reshape};
use crate::Book;
use crate::page_builder::{PageBox, PageBuilder};

/// A cell's size in the drawing, before it is scaled to the page.
pub(crate) const CELL: f64 = 60.0;
/// A picture's radius, as a share of the maze's mean side.
const PICTURE: f64 = 0.2;
/// A shape needs this many cells across to be recognised.
const LEAST_FOR_A_SHAPE: u32 = 8;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hero {
    /// A built-in shape, or else a grid. With neither, it is a rectangle.
    pub shape: Option<String>,
    pub grid: Option<String>,
    pub size: u32,
    /// The pictures at the start and the goal. With them it has paths, and without them walls.
    pub ends: Option<[String; 2]>,
}

pub(crate) struct HeroColors {
    pub walls: Color,
    pub ground: Color,
    pub route: Color,
    /// What shows in the corridors and around the edge, unless that is the paper.
    pub plate: Option<Color>,
}

/// The room that a hero takes on its page.
pub(crate) struct PlacedHero {
    pub cells: Vec<Disc>,
    pub ends: [Disc; 2],
}

impl Hero {
    pub fn maze(&self, seed: u64) -> Result<Maze> {
        /// Of this many plain mazes, the one with the most wrong turns along its route is shown.
        const TRIES: u64 = 12;
        let recipe = Recipe::new(Algorithm::Backtracker).with_seed(seed).with_size(self.size);
        if let Some(shape) = &self.shape {
            return Outline::built_in(shape)?.apply(recipe.with_grid(Grid::Organic))?.generate();
        }
        if let Some(grid) = &self.grid {
            return recipe.with_grid(grid.parse::<Grid>()?).generate();
        }
        // The ends are in the sides, where a cover has room for their pictures.
        let recipe = recipe.with_size((self.size, self.size + 1));
        let recipe = recipe.with_start(Place::At(0, 1));
        let recipe = recipe.with_goal(Place::At(self.size - 1, self.size - 1));
        let mazes = (0..TRIES).map(|more| recipe.clone().with_seed(seed ^ more).generate());
        let mazes = mazes.collect::<Result<Vec<_>>>()?;
        // The best route winds through half of the maze, and leaves the rest for wrong turns.
        let miss = |maze: &Maze| {
            maze.solve().map_or(usize::MAX, |route| (2 * route.len()).abs_diff(maze.cell_count()))
        };
        Ok(mazes.into_iter().min_by_key(miss).expect("there are tries"))
    }
}

impl Book {
    /// Its design's hero, in the shape that was asked for, and that hero's maze.
    pub(crate) fn hero(&self) -> Result<(Hero, Maze)> {
        let mut hero = self.design().hero.clone();
        if self.title_shape.is_some() {
            hero.shape.clone_from(&self.title_shape);
            hero.size = hero.size.max(LEAST_FOR_A_SHAPE);
        }
        let maze = hero.maze(xxh3_64(self.title().as_bytes()))?;
        Ok((hero, maze))
    }
}

/// The nearest place outside a door where a picture of this radius is clear of the cells.
fn beyond(door: Point, heading: Point, radius: f64, cells: &[Disc]) -> Disc {
    let is_clear = |center: &Point| {
        cells.iter().all(|cell| (cell.center - *center).length() > cell.radius + 0.9 * radius)
    };
    // A goal in the very middle of a round maze has no heading, so the search must end.
    let mut places = (0..=u8::MAX).map(|step| door + heading * (f64::from(step) * radius / 20.0));
    Disc { center: places.find(is_clear).unwrap_or(door), radius }
}

impl PageBuilder<'_> {
    /// Draws a hero as large as fits, in the middle of the frame.
    pub fn hero(
        &mut self,
        (hero, maze): &(Hero, Maze),
        colors: &HeroColors,
        frame: PageBox,
    ) -> Result<PlacedHero> {
        let usual = hero.ends.as_ref().map(|_| WallStyle::Paths);
        let walls = self.book.style.walls.or(usual);
        let has_paths = walls == Some(WallStyle::Paths);
        let style = Style {
            cell_size: Some((CELL as u32).into()),
            wall_width: Some(if has_paths { 4_u32 } else { 11 }.into()),
            walls,
            wall_color: colors.walls,
            solution_color: colors.route,
            fill: has_paths.then_some(colors.ground),
            ..Style::default()
        };
        let route = maze.solve();
        let canvas = Canvas::drawn(maze, route.as_deref(), &style)?;
        let cell = |cell| Disc { center: canvas.center(cell), radius: 0.6 * CELL };
        let cells = Vec::from_iter(maze.cells().map(cell));
        let inside = [maze.start(), maze.goal()].map(|end| canvas.center(end.cell()));
        let corridor = canvas.corridor();
        let mut shapes = canvas.scene.shapes;
        shapes.retain(|shape| !["start", "goal"].contains(&shape.role));
        let mut doors = inside;
        for route in shapes.iter_mut().filter(|shape| shape.role == "solution") {
            route.line_width = (0.42 * corridor) as f32;
            let ends = [corners(&route.path).next(), corners(&route.path).next_back()];
            doors = [0, 1].map(|end| ends[end].unwrap_or(inside[end]));
        }

        let drawn = bounds(shapes.iter().flat_map(|shape| corners(&shape.path))).unwrap_or(frame);
        let radius = PICTURE * (drawn.size().x * drawn.size().y).sqrt();
        let ends = [0, 1].map(|end| {
            let outward = (doors[end] - drawn.at(0.5, 0.5)).unit();
            let ahead = (doors[end] - inside[end]) * (4.0 / CELL);
            beyond(doors[end], (outward + ahead).unit(), radius, &cells)
        });
        if let Some(plate) = colors.plate {
            let edge = if has_paths { 1.25 * corridor } else { 2.0 * CELL };
            let walls = shapes.iter().filter(|shape| shape.role.starts_with("walls"));
            let floor = cells.iter().map(|&cell| Disc { radius: 0.5 * CELL, ..cell }.path());
            let mut backing = Vec::from_iter(walls.map(|walls| halo(walls, plate, edge)));
            backing.push(Shape::fill("floor", floor.collect(), plate));
            shapes.splice(..0, backing);
        }

        let maze_box = drawn.grown(if has_paths { 0.65 * corridor } else { CELL });
        let pictures = ends.iter().filter(|_| hero.ends.is_some()).map(|end| end.bounds());
        let all = bounds(pictures.chain([maze_box]).flat_map(|one| [one.from, one.to]));
        let all = all.unwrap_or(maze_box);
        let scale = (frame.size().x / all.size().x).min(frame.size().y / all.size().y);
        let place = |point: Point| frame.at(0.5, 0.5) + (point - all.at(0.5, 0.5)) * scale;
        let placed = |disc: Disc| Disc { center: place(disc.center), radius: disc.radius * scale };
        for shape in &mut shapes {
            reshape(&mut shape.path, place);
            shape.line_width *= scale as f32;
        }
        self.paint(shapes);
        let ends = ends.map(placed);
        for (name, room) in hero.ends.iter().flatten().zip(ends) {
            self.sticker(name, room)?;
        }
        let with_edge = |cell: Disc| placed(Disc { radius: CELL, ..cell });
        Ok(PlacedHero { cells: cells.into_iter().map(with_edge).collect(), ends })
    }
}
