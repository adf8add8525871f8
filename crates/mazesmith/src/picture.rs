//! A maze as a picture of wall and open tiles, produced row by row so that it is never held whole.

use crate::bits::Bits;
use crate::grid::{EAST, NORTH, SOUTH, Square, Topology, WEST};
use crate::maze::Layout;
use crate::{End, Maze};

/// One row of a [`Picture`].
#[derive(Debug, Clone, Copy)]
pub struct Row<'a> {
    words: &'a [u64],
}

impl<'a> Row<'a> {
    /// Whether the tile in column `x` is open.
    #[inline]
    pub fn is_open(self, x: usize) -> bool {
        self.words[x / 64] >> (x % 64) & 1 == 1
    }

    /// The tiles, 64 to a word and lowest bit first, 1 for open. Bits past the width are 0.
    pub fn words(self) -> &'a [u64] {
        self.words
    }
}

type Fill<'a> = Box<dyn FnMut(usize, &mut [u64]) + Send + 'a>;

/// The rows of a maze's tile picture, from the top. W x H cells make (2W+1) x (2H+1) tiles.
///
/// ```
/// let maze = mazesmith::Recipe::default().with_size((2, 1)).generate()?;
/// let mut picture = maze.picture().expect("a square grid has a picture");
/// let mut text = String::new();
/// while let Some(row) = picture.next_row() {
///     text.extend((0..5).map(|x| if row.is_open(x) { ' ' } else { '#' }));
///     text.push('\n');
/// }
/// assert_eq!(text, "#####\n     \n#####\n");
/// # Ok::<(), mazesmith::Error>(())
/// ```
pub struct Picture<'a> {
    tiles: Square,
    next_y: usize,
    row: Vec<u64>,
    fill: Fill<'a>,
}

/// Moves bit `i` of the low half of `word` to bit `2i`.
#[inline]
fn spread(word: u64) -> u64 {
    let word = word & 0xffff_ffff;
    let word = (word | word << 16) & 0x0000_ffff_0000_ffff;
    let word = (word | word << 8) & 0x00ff_00ff_00ff_00ff;
    let word = (word | word << 4) & 0x0f0f_0f0f_0f0f_0f0f;
    let word = (word | word << 2) & 0x3333_3333_3333_3333;
    (word | word << 1) & 0x5555_5555_5555_5555
}

/// Turns a row of east edges, or of south edges, into the row of tiles that shows them.
fn widen(edges: &[u64], is_east: bool, cells: usize, row: &mut [u64]) {
    const ODD_COLUMNS: u64 = 0xaaaa_aaaa_aaaa_aaaa;
    let mut carry = 0;
    for (pair, &word) in row.chunks_mut(2).zip(edges.iter().chain([&0])) {
        for (tiles, half) in pair.iter_mut().zip([word, word >> 32]) {
            let spread = spread(half);
            *tiles = if is_east { spread << 2 | carry | ODD_COLUMNS } else { spread << 1 };
            carry = spread >> 62;
        }
    }
    row[cells / 32] &= crate::bits::low_bits(2 * cells % 64);
}

/// The tile beside `tile` through `side`.
fn beside((x, y): (usize, usize), side: usize) -> (usize, usize) {
    match side {
        NORTH => (x, y - 1),
        EAST => (x + 1, y),
        SOUTH => (x, y + 1),
        _ => (x - 1, y),
    }
}

impl<'a> Picture<'a> {
    pub(crate) fn new(tiles: Square, fill: impl FnMut(usize, &mut [u64]) + Send + 'a) -> Self {
        Self { tiles, next_y: 0, row: vec![0; tiles.width.div_ceil(64)], fill: Box::new(fill) }
    }

    /// The picture of square cells, given the east and south edges of each row in turn.
    pub(crate) fn of_cells(
        grid: Square,
        mut edges: impl FnMut(usize, &mut [u64], &mut [u64]) + Send + 'a,
    ) -> Self {
        let mut east = vec![0; grid.width.div_ceil(64)];
        let mut south = east.clone();
        Self::new(grid.picture(), move |y, row| {
            if y == 0 {
                row.fill(0);
            } else if y % 2 == 1 {
                edges(y / 2, &mut east, &mut south);
                widen(&east, true, grid.width, row);
            } else {
                widen(&south, false, grid.width, row);
            }
        })
    }

    /// Also opens the tiles at `gaps`.
    pub(crate) fn with_gaps(mut self, mut gaps: Vec<(usize, usize)>) -> Self {
        gaps.sort_unstable_by_key(|&(_, y)| std::cmp::Reverse(y));
        Self::new(self.tiles, move |y, row| {
            (self.fill)(y, row);
            while let Some((x, _)) = gaps.pop_if(|gap| gap.1 == y) {
                row[x / 64] |= 1 << (x % 64);
            }
        })
    }

    /// The number of tiles in a row.
    pub fn width(&self) -> usize {
        self.tiles.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.tiles.height
    }

    /// The next row, until the last has been given.
    pub fn next_row(&mut self) -> Option<Row<'_>> {
        (self.next_y < self.tiles.height).then(|| {
            (self.fill)(self.next_y, &mut self.row);
            self.next_y += 1;
            Row { words: &self.row }
        })
    }

    pub(crate) fn into_bits(mut self) -> (Square, Bits) {
        let (tiles, mut start) = (self.tiles, 0);
        let mut open = Bits::new(tiles.cell_count());
        while let Some(row) = self.next_row() {
            open.write_row(start, row.words);
            start += tiles.width;
        }
        (tiles, open)
    }
}

impl Maze {
    /// The tile picture, which only square cells and tiles have.
    pub fn picture(&self) -> Option<Picture<'_>> {
        match self.layout {
            Layout::Tiles(tiles) => Some(Picture::new(tiles, move |y, row| {
                self.open.read_row(y * tiles.width, tiles.width, row);
            })),
            Layout::Square(grid) => {
                let picture = Picture::of_cells(grid, move |y, east, south| {
                    self.open.read_row(y * grid.width, grid.width, east);
                    self.open.read_row(grid.cell_count() + y * grid.width, grid.width, south);
                });
                Some(picture.with_gaps(self.ends().map(|end| self.end_tile(end)).collect()))
            }
        }
    }

    /// The same maze with the tiles of its [`picture`](Self::picture) as its places.
    pub fn to_tiles(&self) -> Option<Self> {
        let (tiles, open) = self.picture()?.into_bits();
        let on_tiles = |end: End| {
            let (x, y) = self.end_tile(end);
            End { cell: tiles.cell(x, y), ..end }
        };
        let (start, goals) = (on_tiles(self.start), self.goals.iter().map(|&goal| on_tiles(goal)));
        Some(Self { goals: goals.collect(), ..Self::new(Layout::Tiles(tiles), open, start, start) })
    }

    /// Where a cell is in the picture.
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
    pub fn end_tile(&self, end: End) -> (usize, usize) {
        match (&self.layout, end.side) {
            (Layout::Tiles(_), _) | (_, None) => self.tile_of(end.cell),
            (_, Some(side)) => beside(self.tile_of(end.cell), side),
        }
    }

    /// Whether the picture needs marks to show the ends, because two gaps in its border do not.
    pub fn needs_marks(&self) -> bool {
        let (start, goal) = (self.end_tile(self.start), self.end_tile(self.goal()));
        // Of two gaps, readers take the first in reading order, or the left one, as the start.
        let in_order = match (self.start.side, self.goal().side) {
            (Some(WEST), Some(EAST)) => true,
            (Some(EAST), Some(WEST)) | (None, _) | (_, None) => false,
            _ => (start.1, start.0) < (goal.1, goal.0),
        };
        !in_order || self.goals.len() > 1
    }

    /// Calls `visit` with each tile of the picture that a route covers, gaps in the border included.
    pub fn trace_tiles(&self, route: &[usize], mut visit: impl FnMut(usize, usize)) {
        for (step, &cell) in route.iter().enumerate() {
            let (x, y) = self.tile_of(cell);
            visit(x, y);
            if let (Some(&next), false) = (route.get(step + 1), self.unit() == crate::Unit::Tile) {
                let (next_x, next_y) = self.tile_of(next);
                visit((x + next_x) / 2, (y + next_y) / 2);
            }
        }
        for end in
            self.ends().filter(|end| [route.first(), route.last()].contains(&Some(&end.cell)))
        {
            let (x, y) = self.end_tile(end);
            visit(x, y);
        }
    }
}
