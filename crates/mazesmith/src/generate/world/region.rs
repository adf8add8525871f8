//! A window on a world: a maze, where it lies, and the ways out of it.

use std::cmp::Reverse;
use std::ops::Deref;

use crate::grid::{Dir, EAST, NORTH, SOUTH, Square, Topology, WEST};
use crate::maze::picture::Picture;
use crate::maze::places::{Landmarks, Rooms};
use crate::maze::{End, Maze};
use crate::recipe::Size;
use crate::solve::UNREACHABLE;
use crate::support::bits::Bits;
use crate::support::disjoint_sets::DisjointSets;
use crate::support::error::Result;

/// Each way out of a cell: its direction, its side, and how it changes x and y.
const WAYS: [(Dir, usize, (i32, i32)); 4] = [
    (Dir::North, NORTH, (0, -1)),
    (Dir::East, EAST, (1, 0)),
    (Dir::South, SOUTH, (0, 1)),
    (Dir::West, WEST, (-1, 0)),
];

/// A passage through the border of a [`Region`], into the rest of the world.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Gate {
    cell: usize,
    dir: Dir,
    beyond: (i32, i32),
}

impl Gate {
    /// The region's cell that it leaves from.
    pub fn cell(self) -> usize {
        self.cell
    }

    /// The way that it leads.
    pub fn dir(self) -> Dir {
        self.dir
    }

    /// The world's coordinates of the cell that it leads to.
    pub fn beyond(self) -> (i32, i32) {
        self.beyond
    }
}

/// A window on a [`World`](super::World). It dereferences to a [`Maze`] of its own cells, so every
/// query works on it. [`gates`](Self::gates) lists the world's passages through its border. The
/// maze's [`walls`](Maze::walls) leave them open, but it is drawn and saved with a closed border.
/// Its [`rooms`](Maze::rooms) are the parts of the world's rooms that lie in it.
///
/// **A window is rarely connected.** The world is connected, but the route between two cells may
/// leave the window. So the start and the goal are the ends of the longest route in the window's
/// largest connected part, and the maze can always be solved. With rooms or loops, that route
/// is long, but may not be the longest.
///
/// ```
/// use mazesmith::{Recipe, World};
///
/// let part = World::new(Recipe::default().with_seed(7))?.window(-40, -12, (32, 18))?;
/// let route = part.solve().expect("its ends are in one piece");
/// for cell in route {
///     let (x, y) = part.to_world(cell);
///     assert_eq!(part.cell_in_world(x, y), Some(cell));
/// }
/// assert_eq!(part.cell_in_world(0, 0), None);
/// # Ok::<(), mazesmith::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Region {
    maze: Maze,
    corner: (i32, i32),
    gates: Vec<Gate>,
    /// The corner tiles of its picture that have a passage on all four sides, as in a room.
    free_posts: Vec<(usize, usize)>,
}

/// The first cell of the piece with the most cells; of equal pieces, the earliest.
fn largest_piece(grid: Square, open: &Bits) -> usize {
    let mut pieces = DisjointSets::new(grid.cell_count());
    for (cell, side, beside) in grid.walls() {
        if open.get(grid.edge(cell, side)) {
            pieces.join(cell, beside);
        }
    }
    let mut sizes = vec![0_u32; grid.cell_count()];
    for cell in 0..grid.cell_count() {
        sizes[pieces.find(cell)] += 1;
    }
    (0..grid.cell_count()).min_by_key(|&cell| Reverse(sizes[pieces.find(cell)])).unwrap_or(0)
}

fn farthest_from(maze: &Maze, from: usize) -> usize {
    let distances = maze.distances(from);
    let reached = (0..distances.len()).filter(|&cell| distances[cell] != UNREACHABLE);
    reached.min_by_key(|&cell| Reverse(distances[cell])).unwrap_or(from)
}

/// In a tree, the farthest cell from any other is an end of a longest route.
fn place_ends(maze: &mut Maze, grid: Square) {
    let one = farthest_from(maze, largest_piece(grid, &maze.open));
    let other = farthest_from(maze, one);
    maze.start = End::at(one.min(other));
    maze.goals = vec![End::at(one.max(other))];
}

/// The corners between four cells of `around` that no wall touches, as tiles of the window.
fn free_posts(around: Square, open: &Bits, margin: (usize, usize)) -> Vec<(usize, usize)> {
    let is_free = |&(x, y): &(usize, usize)| {
        let (before, after) = (around.cell(x - 1, y - 1), around.cell(x, y));
        let sides = [(before, EAST), (before, SOUTH), (after, NORTH), (after, WEST)];
        sides.iter().all(|&(cell, side)| open.get(around.edge(cell, side)))
    };
    let posts = (1..around.height).flat_map(|y| (1..around.width).map(move |x| (x, y)));
    posts.filter(is_free).map(|(x, y)| (2 * (x - margin.0), 2 * (y - margin.1))).collect()
}

impl Region {
    /// Takes `size` cells out of the `open` edges of `around`, which has `margin` more to the west
    /// and to the north. A world that has no rooms gives none.
    pub(super) fn cut(
        around: Square,
        open: &Bits,
        margin: (usize, usize),
        corner: (i32, i32),
        size: Size,
        rooms: Option<Rooms>,
    ) -> Result<Self> {
        let is_open = |x: usize, y: usize, side: usize| {
            let cell = around.cell(x + margin.0, y + margin.1);
            around.neighbour(cell, side).is_some() && open.get(around.edge(cell, side))
        };
        let grid = Square { width: size.width() as usize, height: size.height() as usize };
        let passages = |x, y| [is_open(x, y, EAST), is_open(x, y, SOUTH)];
        let mut maze = Maze::from_cells(grid.width, grid.height, passages)?;
        place_ends(&mut maze, grid);

        let mut gates = Vec::new();
        let mut openings = Vec::new();
        for cell in 0..grid.cell_count() {
            let (x, y) = grid.position(cell);
            for (dir, side, (east, south)) in WAYS {
                if grid.neighbour(cell, side).is_none() && is_open(x, y, side) {
                    let beyond = (corner.0 + x as i32 + east, corner.1 + y as i32 + south);
                    gates.push(Gate { cell, dir, beyond });
                    openings.push(End::opening(cell, side));
                }
            }
        }
        let posts = rooms.as_ref().map(|_| free_posts(around, open, margin));
        maze.landmarks = Landmarks::new(rooms.unwrap_or_default(), openings);
        Ok(Self { maze, corner, gates, free_posts: posts.unwrap_or_default() })
    }

    /// Its cells as a maze.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Its cells as a maze to keep or to edit. Editing it does not alter the world.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// The world's coordinates of its top-left cell.
    pub fn corner(&self) -> (i32, i32) {
        self.corner
    }

    /// The world's coordinates of one of its cells.
    ///
    /// # Panics
    ///
    /// If there is no such cell.
    #[track_caller]
    pub fn to_world(&self, cell: usize) -> (i32, i32) {
        self.maze.check_cell(cell);
        let (x, y) = self.maze.position(cell);
        (self.corner.0 + x as i32, self.corner.1 + y as i32)
    }

    /// Its cell at the world's coordinates, unless they are outside the window.
    pub fn cell_in_world(&self, x: i32, y: i32) -> Option<usize> {
        let inward = |at: i32, first: i32| usize::try_from(at.checked_sub(first)?).ok();
        self.maze.cell_at(inward(x, self.corner.0)?, inward(y, self.corner.1)?)
    }

    /// Every passage through its border, in the order of their cells.
    pub fn gates(&self) -> &[Gate] {
        &self.gates
    }

    /// Where a step from the world's coordinates `from` leads, which may be through a gate and out
    /// of the window. `None` if a wall is in the way, or `from` is outside the window.
    pub fn step_in_world(&self, from: (i32, i32), dir: Dir) -> Option<(i32, i32)> {
        let cell = self.cell_in_world(from.0, from.1)?;
        let (_, _, (east, south)) = WAYS.into_iter().find(|way| way.0 == dir)?;
        let is_gate = || self.gates_of(cell).any(|gate| gate.dir == dir);
        let is_open = self.maze.step(cell, dir).is_some() || is_gate();
        is_open.then_some((from.0 + east, from.1 + south))
    }

    fn gates_of(&self, cell: usize) -> impl Iterator<Item = &Gate> {
        let first = self.gates.partition_point(|gate| gate.cell < cell);
        self.gates[first..].iter().take_while(move |gate| gate.cell == cell)
    }

    /// The maze's [`picture`](Maze::picture) with a gap at each gate: exactly this part of the
    /// world's picture. Adjacent windows share a row or a column of tiles.
    pub fn picture_with_gates(&self) -> Picture<'_> {
        let gap = |gate: &Gate| {
            let (x, y) = self.maze.tile_of(gate.cell);
            let (from_x, from_y) = self.to_world(gate.cell);
            let toward = |tile: usize, by: i32| tile.wrapping_add_signed(by as isize);
            (toward(x, gate.beyond.0 - from_x), toward(y, gate.beyond.1 - from_y))
        };
        let picture = self.maze.picture().expect("square cells have a picture");
        picture.with_gaps(self.gates.iter().map(gap).chain(self.free_posts.iter().copied()))
    }
}

impl Deref for Region {
    type Target = Maze;

    fn deref(&self) -> &Maze {
        &self.maze
    }
}
