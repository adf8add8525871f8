//! A maze's cells, ends and routes as tiles of its picture.

use super::Picture;
use crate::grid::{Dir, EAST, Layout, NORTH, SOUTH, Square, Topology, WEST};
use crate::maze::{End, Maze};

/// The tiles of a straight line along a row or a column, both ends included.
fn line(
    (x, y): (usize, usize),
    (to_x, to_y): (usize, usize),
) -> impl Iterator<Item = (usize, usize)> {
    (x.min(to_x)..=x.max(to_x)).flat_map(move |x| (y.min(to_y)..=y.max(to_y)).map(move |y| (x, y)))
}

impl Maze {
    /// Whether it has a tile picture: its cells are square, on one floor, with no crossings.
    pub fn has_picture(&self) -> bool {
        self.grid().facts().has_square_cells && self.floors() == 1 && self.crossings().is_empty()
    }

    /// The tile picture, if it [has one](Self::has_picture). Outside a mask it is solid wall, and
    /// each opening is carried straight out to the border.
    pub fn picture(&self) -> Option<Picture<'_>> {
        let picture = match self.layout {
            _ if !self.has_picture() => return None,
            Layout::Tiles(tiles) => {
                let read =
                    move |y, row: &mut _| self.open.read_row(y * tiles.width, tiles.width, row);
                return Some(Picture::new(tiles, read));
            }
            Layout::Square(grid) if !self.has_rock() && Picture::is_small(grid) => {
                Picture::of_small(grid, &self.open)
            }
            Layout::Square(grid) if !self.has_rock() => {
                Picture::of_cells(grid, move |y, east, south| {
                    self.open.read_row(y * grid.width, grid.width, east);
                    self.open.read_row(grid.cell_count() + y * grid.width, grid.width, south);
                })
            }
            Layout::Square(_) | Layout::Graph(_) => self.picture_by_cells(),
        };
        let has_rooms = !self.landmarks.rooms().is_empty()
            || self.origin().is_some_and(|recipe| recipe.rooms > 0);
        let picture = if has_rooms { picture.without_lone_posts() } else { picture };
        Some(picture.with_gaps(self.ends().flat_map(|end| self.way_out(end))))
    }

    fn picture_by_cells(&self) -> Picture<'_> {
        let (width, height) = self.size();
        let is_open = move |cell, side| {
            self.layout.neighbour(cell, side).is_some()
                && self.open.get(self.layout.edge(cell, side))
        };
        Picture::new(Square { width, height }.picture(), move |y, row| {
            row.fill(0);
            let mut open = |x: usize, is_open: bool| row[x / 64] |= u64::from(is_open) << (x % 64);
            for x in 0..width {
                let Some(cell) = self.cell_at(x, y.saturating_sub(1) / 2) else { continue };
                if y % 2 == 1 {
                    open(2 * x, is_open(cell, WEST));
                    open(2 * x + 1, !self.is_rock(cell));
                    open(2 * x + 2, is_open(cell, EAST));
                } else {
                    open(2 * x + 1, is_open(cell, if y == 0 { NORTH } else { SOUTH }));
                }
            }
        })
    }

    /// The tiles from an end's cell to its gap in the border.
    fn way_out(&self, end: End) -> impl Iterator<Item = (usize, usize)> + use<> {
        line(self.tile_of(end.cell), self.end_tile(end))
    }

    /// Like [`to_tiles`](Self::to_tiles), but without the rooms, which can be slow to work out.
    pub(crate) fn to_bare_tiles(&self) -> Option<Self> {
        let (tiles, open) = self.picture()?.into_bits();
        let on_tiles = |end: End| {
            let (x, y) = self.end_tile(end);
            End { cell: tiles.cell(x, y), ..end }
        };
        let start = on_tiles(self.start);
        let goals = self.goals.iter().map(|&goal| on_tiles(goal));
        let mut maze =
            Self { goals: goals.collect(), ..Self::new(Layout::Tiles(tiles), open, start, start) };
        let tile = |(x, y): (usize, usize)| tiles.cell(x, y);
        // The rule of a passage is on the step into its tile.
        let step = |(from, to)| (tile(self.tile_of(from)), tile(self.tile_between(from, to)));
        maze.set_rules(self.rules().moved(|cell| tile(self.tile_of(cell)), step));
        Some(maze)
    }

    /// The tile of the picture that a step between neighbours enters first.
    #[doc(hidden)]
    pub fn tile_between(&self, from: usize, to: usize) -> (usize, usize) {
        let (x, y) = self.tile_of(from);
        match self.direction(from, to) {
            _ if matches!(self.layout, Layout::Tiles(_)) => self.tile_of(to),
            Some(Dir::North) => (x, y - 1),
            Some(Dir::East) => (x + 1, y),
            Some(Dir::South) => (x, y + 1),
            _ => (x - 1, y),
        }
    }

    /// Where a cell is in the picture.
    #[inline]
    pub fn tile_of(&self, cell: usize) -> (usize, usize) {
        let (x, y) = self.position(cell);
        if matches!(self.layout, Layout::Tiles(_)) { (x, y) } else { (2 * x + 1, 2 * y + 1) }
    }

    /// The cell that a tile of the picture belongs to: for a wall or passage, the one before it.
    pub fn cell_of_tile(&self, x: usize, y: usize) -> Option<usize> {
        match self.layout {
            Layout::Tiles(_) => self.cell_at(x, y),
            _ => self.cell_at(x.saturating_sub(1) / 2, y.saturating_sub(1) / 2),
        }
    }

    /// Where an end is in the picture: its gap in the border if it has one, else its cell.
    #[doc(hidden)]
    pub fn end_tile(&self, end: End) -> (usize, usize) {
        let (x, y) = self.tile_of(end.cell);
        let (width, height) = self.size();
        match (&self.layout, end.side) {
            (Layout::Tiles(_), _) | (_, None) => (x, y),
            (_, Some(NORTH)) => (x, 0),
            (_, Some(EAST)) => (2 * width, y),
            (_, Some(SOUTH)) => (x, 2 * height),
            (_, Some(_)) => (0, y),
        }
    }

    /// Whether the picture needs marks to show the ends, because the gaps in its border do not
    /// identify them.
    #[doc(hidden)]
    pub fn needs_marks(&self) -> bool {
        let (start, goal) = (self.end_tile(self.start), self.end_tile(self.goal()));
        // Of two gaps, readers take the first in reading order, or the left one, as the start.
        let in_order = match (self.start.side, self.goal().side) {
            (Some(WEST), Some(EAST)) => true,
            (Some(EAST), Some(WEST)) | (None, _) | (_, None) => false,
            _ => (start.1, start.0) < (goal.1, goal.0),
        };
        !in_order || self.goals.len() > 1 || self.wrap().is_some()
    }

    /// Calls `visit` with each tile of the picture that a route covers, gaps in the border
    /// included.
    #[doc(hidden)]
    pub fn trace_tiles(&self, route: &[usize], mut visit: impl FnMut(usize, usize)) {
        for (step, &cell) in route.iter().enumerate() {
            let (x, y) = self.tile_of(cell);
            visit(x, y);
            match (route.get(step + 1), &self.layout) {
                (None, _) | (_, Layout::Tiles(_)) => {}
                (Some(&next), Layout::Square(_)) => {
                    let (next_x, next_y) = self.tile_of(next);
                    visit((x + next_x) / 2, (y + next_y) / 2);
                }
                // The two halves are different tiles where the step wraps.
                (Some(&next), Layout::Graph(graph)) => {
                    let line = self.step_line(cell, next);
                    for half in line.chunks(2).flat_map(|two| [two[0].to, two[1].from]) {
                        let tile = (half + graph.bounds.0) * 2.0;
                        visit(tile.x.round() as usize, tile.y.round() as usize);
                    }
                }
            }
        }
        let is_on_route = |end: &End| [route.first(), route.last()].contains(&Some(&end.cell));
        for end in self.ends().filter(is_on_route) {
            for (x, y) in self.way_out(end) {
                visit(x, y);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Recipe;

    #[test]
    fn a_rectangles_picture_equals_the_one_made_cell_by_cell() {
        for size in [(1, 1), (1, 9), (16, 16), (31, 3), (32, 3), (70, 2), (3, 255), (3, 256)] {
            let maze = Recipe::default().with_size(size).with_closed(true).generate().unwrap();
            let by_cells = maze.picture_by_cells().into_bits();
            assert_eq!(maze.picture().unwrap().into_bits(), by_cells, "{size:?}");
        }
    }
}
