//! Placing the start and the goal.

use std::cell::OnceCell;

use super::openings::Openings;
use crate::generate::provenance::Room;
use crate::grid::geometry::Point;
use crate::grid::{EAST, Graph, Layout, Topology, WEST, Wrap};
use crate::maze::{End, Maze};
use crate::recipe::options::GOAL;
use crate::recipe::{Place, Recipe};
use crate::solve::UNREACHABLE;
use crate::support::bits::Bits;
use crate::support::error::Result;
use crate::support::message::Message;
use crate::support::random::{Key, Rng, Stage};
use crate::{message, refuse};

/// An opening in a shorter side would be hard to see.
pub(super) const NARROWEST_OPENING: f64 = 0.4;
/// Far more than a rounding error, and far less than a cell.
const JUST_BEYOND: f64 = 0.01;

/// The first of `cells` with the lowest `cost`.
fn least(cells: impl Iterator<Item = usize>, cost: impl Fn(usize) -> f64) -> Option<usize> {
    cells.map(|cell| (cost(cell), cell)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

/// An end at `cell` that opens through the outer side that best faces `toward`, if it has one.
fn opened(maze: &Maze, cell: usize, toward: Point) -> End {
    let sides = maze.sides(cell);
    let is_outer = |&side: &usize| {
        let segment = sides[side].segment;
        let just_beyond =
            segment.middle() + segment.outward() * JUST_BEYOND - maze.floor_origin(cell);
        // A narrow inner side of a voronoi cell has no neighbour either.
        let leaves_frame = || {
            let frame = maze.floor_extent();
            !((0.0..frame.x).contains(&just_beyond.x) && (0.0..frame.y).contains(&just_beyond.y))
        };
        if let Some(graph) = maze.graph().filter(|graph| graph.grid.is_fitted()) {
            return graph.tiling.can_open(graph.site(cell), side);
        }
        sides[side].neighbour.is_none()
            && (segment.to - segment.from).length() >= NARROWEST_OPENING
            && (!maze.grid().facts().has_narrow_sides || maze.is_masked() || leaves_frame())
    };
    let side =
        least((0..sides.len()).filter(is_outer), |side| -sides[side].segment.outward().dot(toward));
    End { cell, side }
}

/// Opposite corners, with openings. A polar maze has its goal at the centre. So does a torus,
/// because its corners are neighbours.
pub(crate) fn default_ends(maze: &Maze, graph: &Graph) -> (End, End) {
    let per_floor = graph.cells_per_floor();
    let top_floor = graph.cell_count() - per_floor;
    let extreme = |toward: Point| {
        let distance = |cell| -graph.tiling.center(graph.site(cell)).dot(toward);
        // The corners of a whole grid of even rows are in its first two rows and its last two.
        let is_even = !graph.is_masked() && graph.grid.facts().period.is_some();
        let rim = if is_even { per_floor.min(2 * maze.size().0) } else { per_floor };
        least((0..rim).chain(rim.max(per_floor - rim)..per_floor), distance).unwrap_or(0)
    };
    let center = || End { cell: top_floor + nearest_to_middle(maze), side: None };
    let corner = Point::new(1.0, 1.0);
    // Openings face left and right. The slight tilt picks between two slanting sides.
    let sideways = Point::new(1.0, 0.3);
    if graph.grid.is_round() {
        let up = Point::new(0.0, -1.0);
        return (opened(maze, extreme(up), up), center());
    }
    let start = opened(maze, extreme(corner * -1.0), sideways * -1.0);
    match graph.wrap {
        Some(Wrap::Torus) => (End { side: None, ..start }, center()),
        _ => (start, opened(maze, top_floor + extreme(corner), sideways)),
    }
}

fn nearest_to_middle(maze: &Maze) -> usize {
    let middle = match &maze.layout {
        Layout::Square(grid) => return grid.cell(grid.width / 2, grid.height / 2),
        Layout::Graph(graph) if graph.grid.is_round() && graph.site(0) == 0 => return 0,
        _ => maze.floor_extent() * 0.5,
    };
    let ground_floor = (0..maze.cell_count() / maze.floors()).filter(|&cell| maze.is_open(cell));
    least(ground_floor, |cell| (maze.center(cell) - middle).length()).unwrap_or(0)
}

fn farthest_from(maze: &Maze, from: usize) -> usize {
    let distances = maze.distances(from);
    let reached = (0..distances.len()).filter(|&cell| distances[cell] != UNREACHABLE);
    reached.max_by_key(|&cell| distances[cell]).unwrap_or(from)
}

/// The middle of the room that is farthest from the other end. If the only room has that end in its
/// middle, this is the room's farthest cell.
fn in_room(maze: &Maze, name: &str, other: usize) -> Result<End> {
    let distances = maze.distances(other);
    let steps = |cell: usize| distances[cell].wrapping_add(1);
    let place_in = |room: Room| {
        let sum = room.cells().fold(Point::default(), |sum, cell| sum + maze.center(cell));
        let mean = sum * (1.0 / room.cells().len() as f64);
        let middle = least(room.cells(), |cell| (maze.center(cell) - mean).length())?;
        let farthest = || room.cells().max_by_key(|&cell| steps(cell));
        let cell = if middle == other { farthest()? } else { middle };
        Some((!room.contains(other), steps(cell), cell))
    };
    let Some((_, _, cell)) = maze.rooms().filter_map(place_in).max() else {
        refuse!("this maze has no room in which the {name} could lie")
    };
    Ok(End::at(cell))
}

/// The opening that `pick` takes. A start is on the ground floor, and a goal on the top floor.
fn on_border(
    maze: &Maze,
    name: &str,
    other: usize,
    known: &OnceCell<Openings>,
    pick: impl FnOnce(Openings) -> Option<End>,
) -> Result<End> {
    let openings = match maze.layout {
        // Among tiles, the first end's gap changes where the second can be.
        Layout::Tiles(_) => Openings::of(maze),
        _ => known.get_or_init(|| Openings::of(maze)).clone(),
    };
    let openings = if name == "start" { openings } else { openings.upstairs() };
    let Some(end) = pick(openings.apart_from(other)) else {
        refuse!("this maze has no outer border in which the {name} could open; use random instead")
    };
    Ok(end)
}

fn locate(
    maze: &Maze,
    name: &str,
    place: Place,
    other: usize,
    known: &OnceCell<Openings>,
    rng: &mut Rng,
) -> Result<End> {
    let at = |x: u32, y: u32, floor: u32| {
        let (width, height) = maze.size();
        let floors = maze.floors();
        let unit = maze.unit();
        let x = x as usize;
        let y = y as usize;
        let floor = floor as usize;
        match maze.cell_at(x, y).filter(|&cell| maze.is_open(cell)) {
            _ if floor >= floors => {
                refuse!("the {name} {place} is above the top floor, {}", floors - 1)
            }
            Some(cell) => Ok(floor * (maze.cell_count() / floors) + cell),
            None if x >= width || y >= height => refuse!(
                "the {name} {place} is outside the maze, whose {unit}s run from 0,0 to {},{}",
                width - 1,
                height - 1
            ),
            None => {
                let apart = |cell| {
                    let (other_x, other_y) = maze.position(cell);
                    (x.abs_diff(other_x) + y.abs_diff(other_y)) as f64
                };
                let open = (0..maze.cell_count()).filter(|&cell| maze.is_open(cell));
                let nearest = least(open, apart).unwrap_or(0);
                // Organic cells are not in columns, so some positions have no cell.
                if maze.grid().is_fitted() && apart(nearest) <= 1.0 {
                    return Ok(floor * (maze.cell_count() / floors) + nearest);
                }
                let (near_x, near_y) = maze.position(nearest);
                let cause = match maze.cell_at(x, y) {
                    Some(_) => "inside a wall",
                    None if maze.is_masked() => "outside the mask",
                    None => "outside the maze",
                };
                refuse!(
                    "the {name} {place} is {cause}; the nearest that works is {near_x},{near_y}"
                )
            }
        }
    };
    let cell = match place {
        Place::At(x, y) => at(x, y, 0)?,
        Place::OnFloor(x, y, floor) => at(x, y, floor)?,
        Place::Center => nearest_to_middle(maze),
        Place::Farthest => farthest_from(maze, other),
        Place::Room => return in_room(maze, name, other),
        Place::Border => return on_border(maze, name, other, known, |all| all.random(rng)),
        Place::BorderNear(x, y) => {
            return on_border(maze, name, other, known, |all| all.near(x, y));
        }
        Place::Random => std::iter::repeat_with(|| rng.below(maze.cell_count()))
            .find(|&cell| maze.is_open(cell) && (cell != other || maze.exits(cell).is_empty()))
            .unwrap_or(other),
    };
    // Within a mask or at a crossing, a side with no neighbour need not face the outside.
    if maze.is_masked() || maze.crossings().contains(&cell) {
        return Ok(End { cell, side: None });
    }
    let from_middle = maze.center(cell) - maze.floor_origin(cell) - maze.floor_extent() * 0.5;
    // A slight tilt breaks ties, so that a start opens to the left and a goal to the right.
    let by_default = Point::new(if name == "start" { -0.1 } else { 0.1 }, 0.0);
    Ok(opened(maze, cell, from_middle + by_default))
}

impl Maze {
    /// A grid with all its walls up, and its default ends.
    pub(crate) fn walled(layout: Layout) -> Self {
        let open = Bits::new(layout.edge_bound());
        let exit = End::opening(layout.cell_count() - 1, EAST);
        let mut maze = Self::new(layout, open, End::opening(0, WEST), exit);
        if let Some(graph) = maze.graph() {
            (maze.start, maze.goals[0]) = default_ends(&maze, graph);
        }
        maze
    }

    /// The cell that a place names, for the end called `name` in messages. `other` is the cell of
    /// the other end. A random place depends only on the layout.
    #[doc(hidden)]
    pub fn locate(&self, name: &str, place: Place, other: usize) -> Result<usize> {
        let is_random = matches!(place, Place::Random | Place::Border);
        let seed = if is_random { u128::from(self.digest()) as u64 } else { 0 };
        let rng = &mut Key::new(seed, other as u64).rng();
        let cell = locate(self, name, place, other, &OnceCell::new(), rng)?.cell;
        // This maze cannot be given a gap, so an end in its wall moves to the tile inside.
        let beside = self.layout.links(cell).map(|link| link.1);
        Ok(std::iter::once(cell).chain(beside).find(|&cell| self.is_open(cell)).unwrap_or(cell))
    }
}

/// The warning for a maze whose start is its goal.
#[cold]
pub(crate) fn coinciding(maze: &Maze) -> Message {
    let (x, y) = maze.position(maze.start.cell);
    message!(
        "the start and the goal are the same {}, {x},{y}, so there is nothing to solve; move one, \
         as with {}",
        maze.unit(),
        GOAL.with("farthest")
    )
}

/// Closes an end's opening. In a maze of tiles the opening is a tile, so the end moves one tile
/// inwards.
fn closed(maze: &mut Maze, end: End) -> End {
    let is_gap = end.side.is_some() && matches!(maze.layout, Layout::Tiles(_));
    let Some(inside) = maze.passages_from(end.cell).next().filter(|_| is_gap) else {
        return End::at(end.cell);
    };
    maze.open.clear(end.cell);
    End::at(inside)
}

fn close_border(maze: &mut Maze) {
    maze.start = closed(maze, maze.start);
    maze.goals[0] = closed(maze, maze.goal());
}

/// Puts the ends where the recipe wants them. One on the outline gets an opening, unless the maze
/// is closed.
pub(crate) fn place(recipe: &Recipe, maze: &mut Maze) -> Result<()> {
    place_among(recipe, maze, &OnceCell::new())
}

/// The same for one of many tries on a layout, which share its `known` openings.
pub(crate) fn place_among(
    recipe: &Recipe,
    maze: &mut Maze,
    known: &OnceCell<Openings>,
) -> Result<()> {
    if recipe.closed {
        close_border(maze);
    }
    if recipe.start.or(recipe.goal).is_some() {
        move_ends(recipe, maze, known)?;
    }
    if recipe.closed {
        close_border(maze);
    }
    Ok(())
}

fn move_ends(recipe: &Recipe, maze: &mut Maze, known: &OnceCell<Openings>) -> Result<()> {
    let rng = &mut recipe.key(Stage::Ends).rng();
    let defaults = [maze.start, maze.goal()];
    let mut ends = defaults;
    // A search may place the ends for a while before there are any rooms.
    let has_rooms = !maze.landmarks.rooms().is_empty();
    let for_now = |place| if place == Place::Room && !has_rooms { Place::Random } else { place };
    let places = [("start", recipe.start.map(for_now)), ("goal", recipe.goal.map(for_now))];
    if matches!(maze.layout, Layout::Tiles(_)) && !recipe.closed {
        // A block maze's gap closes if its end is to move.
        let moves = |at: &usize| match places[*at].1 {
            Some(Place::At(x, y)) => maze.cell_at(x as usize, y as usize) != Some(ends[*at].cell),
            place => place.is_some(),
        };
        for at in (0..2).filter(moves).collect::<Vec<_>>() {
            ends[at].cell = maze.exits(defaults[at].cell)[0];
            maze.open.clear(defaults[at].cell);
        }
    }
    // An end that depends on the other is placed after it.
    let rank = |at: &usize| match places[*at].1 {
        Some(Place::Farthest) => 3,
        Some(Place::Room) => 2,
        Some(Place::Random | Place::Border) => 1,
        _ => 0,
    };
    let mut order = [0, 1];
    order.sort_by_key(rank);
    for at in order {
        if let (name, Some(place)) = places[at] {
            ends[at] = locate(maze, name, place, ends[1 - at].cell, known, rng)?;
            // On the border of a block maze, the end's tile becomes a gap.
            if matches!(maze.layout, Layout::Tiles(_)) {
                maze.open.set(ends[at].cell);
            }
        }
    }
    // If one end is put at the other's default position, the two swap positions.
    let must_trade = |&at: &usize| {
        places[at].1.is_none()
            && ends[0].cell == ends[1].cell
            && maze.is_open(defaults[1 - at].cell)
    };
    if let Some(unplaced) = (0..2).find(must_trade) {
        ends[unplaced] = defaults[1 - unplaced];
    }
    maze.start = ends[0];
    maze.goals = vec![ends[1]];
    Ok(())
}
