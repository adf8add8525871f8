//! The solved maze of the cover and the title page, with a large picture at each end. It is not one
//! of the puzzles, so it stays the same when they change.

use mazesmith::geometry::{Point, distance_to_line};
use mazesmith::{Algorithm, Grid, Maze, Place, Recipe, Result};
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::outline::Outline;
use mazesmith_draw::scene::color::Color;
use mazesmith_draw::scene::path::Path;
use mazesmith_draw::size::border::Border;
use mazesmith_draw::style::Style;
use mazesmith_draw::walls::style::WallStyle;
use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

use super::figures::{Disc, bounds, fattened, polygon, reshape, turned};
use crate::Book;
use crate::page::builder::{PageBox, PageBuilder};
use crate::panel::fit::filling;

/// A cell's size in the drawing, before it is scaled to the page.
pub(crate) const CELL: f64 = 60.0;
/// As shares of the maze's mean side: the radius of a picture beside it and of one within it, and
/// the width of its rim.
const PICTURE: f64 = 0.175;
const WITHIN: f64 = 0.11;
const RIM: f64 = 0.025;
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
    /// Where a shape's start and goal are, in percent across and down.
    pub doors: Option<[(u8, u8); 2]>,
    /// Clockwise, in degrees.
    #[serde(default)]
    pub tilt: f64,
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
            let mut recipe = recipe.with_grid(Grid::Organic).with_algorithm(Algorithm::RouteFirst);
            if let Some(doors) = self.doors {
                let [start, goal] = doors.map(|(across, down)| Place::BorderNear(across, down));
                recipe = recipe.with_start(start).with_goal(goal);
            }
            return Outline::built_in(shape)?.apply(recipe)?.generate();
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
            (hero.doors, hero.tilt) = (None, 0.0);
            hero.size = hero.size.max(LEAST_FOR_A_SHAPE);
        }
        let maze = hero.maze(xxh3_64(self.title().as_bytes()))?;
        Ok((hero, maze))
    }
}

/// The places just outside a door where a picture of this radius is clear of the border.
fn beyond(door: Point, heading: Point, radius: f64, border: &[[Point; 2]]) -> Vec<Disc> {
    /// Directions are tried in steps of this many radians, and distances in this many steps.
    const TURN: f64 = 0.25;
    const STEPS: u8 = 12;
    /// In radii: a picture's corners are empty, so it may come this close. Further off than the
    /// second, it would not seem to belong to its door.
    const NEAREST: f64 = 0.95;
    const FURTHEST: f64 = 1.45;
    let is_clear = |center: &Point| {
        border.iter().all(|&[from, to]| distance_to_line(from, to, *center) > NEAREST * radius)
    };
    let nearest = |turn: i8| {
        let along = turned(heading, TURN * f64::from(turn)) * radius;
        let share = |step| NEAREST + (FURTHEST - NEAREST) * f64::from(step) / f64::from(STEPS);
        (0..=STEPS).map(|step| door + along * share(step)).find(is_clear)
    };
    let mut centers =
        Vec::from_iter([0, 1, -1, 2, -2, 3, -3, 4, -4].into_iter().filter_map(nearest));
    if centers.is_empty() {
        centers.push(door + heading * radius);
    }
    centers.into_iter().map(|center| Disc { center, radius }).collect()
}

/// The floor of every cell.
fn floor(maze: &Maze, canvas: &Canvas) -> Path {
    let cell = |cell: usize| {
        let mut points = Vec::new();
        for (number, side) in maze.sides(cell).iter().enumerate() {
            let plain = || vec![side.segment.from, side.segment.middle()];
            points.extend(maze.side_curve(cell, number).unwrap_or_else(plain));
        }
        polygon(points.into_iter().map(|point| canvas.place(point)))
    };
    maze.cells().map(cell).collect()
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
        let tilted = |point: Point| turned(point, hero.tilt.to_radians());
        let posed = |point: Point| tilted(canvas.place(point));
        let lines = Border::lines(maze, 0..maze.cell_count());
        let border = Vec::from_iter(lines.iter().map(|line| [line.from, line.to].map(posed)));
        let drawn = bounds(border.iter().flatten().copied()).unwrap_or(frame);
        let side = (drawn.size().x * drawn.size().y).sqrt();
        let edge = if has_paths { RIM * side } else { CELL };

        let mut shapes = canvas.scene.shapes.clone();
        shapes.retain(|shape| !["start", "goal"].contains(&shape.role));
        for route in shapes.iter_mut().filter(|shape| shape.role == "solution") {
            route.line_width = (0.42 * canvas.corridor()) as f32;
        }
        if let Some(plate) = colors.plate {
            shapes.insert(0, fattened(floor(maze, &canvas), plate, 2.0 * edge));
        }

        let places = [maze.start(), maze.goal()].map(|end| {
            let Some(number) = end.opening_side() else {
                return vec![Disc {
                    center: posed(maze.center(end.cell())),
                    radius: WITHIN * side,
                }];
            };
            let door = maze.sides(end.cell())[number].segment;
            beyond(posed(door.middle()), tilted(door.outward()), PICTURE * side, &border)
        });
        let around = |ends: [Disc; 2]| {
            let pictures = ends.map(Disc::bounds).into_iter().filter(|_| hero.ends.is_some());
            let boxes = pictures.chain([drawn.grown(edge)]);
            bounds(boxes.flat_map(|one| [one.from, one.to])).unwrap_or(drawn)
        };
        // The pictures stand where they leave the maze largest, or else straight ahead.
        let pairs =
            places[0].iter().flat_map(|&start| places[1].iter().map(move |&goal| [start, goal]));
        let loss = |ends: &[Disc; 2]| -filling(around(*ends), frame.size());
        let ends = pairs.min_by(|one, other| loss(one).total_cmp(&loss(other)));
        let ends = ends.expect("each end has a place");
        let all = around(ends);
        let scale = filling(all, frame.size());
        let place = |point: Point| frame.at(0.5, 0.5) + (point - all.at(0.5, 0.5)) * scale;
        let placed = |disc: Disc| Disc { center: place(disc.center), radius: disc.radius * scale };
        for shape in &mut shapes {
            reshape(&mut shape.path, |point| place(tilted(point)));
            shape.line_width *= scale as f32;
        }
        self.paint(shapes);
        let ends = ends.map(placed);
        for (name, room) in hero.ends.iter().flatten().zip(ends) {
            self.sticker(name, room)?;
        }
        let cells =
            maze.cells().map(|cell| Disc { center: posed(maze.center(cell)), radius: 0.7 * CELL });
        let rim = border.iter().map(|&[center, _]| Disc { center, radius: edge });
        Ok(PlacedHero { cells: cells.chain(rim).map(placed).collect(), ends })
    }
}
