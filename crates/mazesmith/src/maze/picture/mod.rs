//! A maze as a picture of wall and open tiles. It is made row by row, so a large picture is never
//! in memory.

mod marks;
mod tiles;

use crate::grid::{Square, Topology};
use crate::support::bits::{Bits, low_bits};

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
    #[inline]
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
    /// The latest row, or if there is no `fill` every row, at one word each.
    words: Vec<u64>,
    fill: Option<Fill<'a>>,
    /// More tiles to open, the next one last.
    gaps: Vec<(usize, usize)>,
}

/// The columns of tiles that hold cells.
const ODD_COLUMNS: u64 = 0xaaaa_aaaa_aaaa_aaaa;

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
#[inline(always)]
fn widen(edges: &[u64], is_east: bool, cells: usize, row: &mut [u64]) {
    let shown = |word: u64, before: u64| match is_east {
        true => [0, 32].map(|half| spread((word << 1 | before >> 63) >> half) | ODD_COLUMNS),
        false => [0, 32].map(|half| spread(word >> half) << 1),
    };
    if let [only] = row {
        *only = shown(edges[0], 0)[0] & low_bits(2 * cells);
        return;
    }
    let (pairs, last) = row.as_chunks_mut::<2>();
    let mut before = 0;
    for (pair, &word) in pairs.iter_mut().zip(edges) {
        *pair = shown(word, before);
        before = word;
    }
    if let [last] = last {
        *last = shown(edges.get(pairs.len()).copied().unwrap_or(0), before)[0];
    }
    row[cells / 32] &= low_bits(2 * cells % 64);
}

impl<'a> Picture<'a> {
    pub(crate) fn new(tiles: Square, fill: impl FnMut(usize, &mut [u64]) + Send + 'a) -> Self {
        Self {
            tiles,
            next_y: 0,
            words: vec![0; tiles.width.div_ceil(64)],
            fill: Some(Box::new(fill)),
            gaps: Vec::new(),
        }
    }

    /// The picture of square cells, given the east and south edges of each row in turn.
    pub(crate) fn of_cells(
        grid: Square,
        mut edges: impl FnMut(usize, &mut [u64], &mut [u64]) + Send + 'a,
    ) -> Self {
        let mut both = vec![0; 2 * grid.width.div_ceil(64)];
        Self::new(grid.picture(), move |y, row| {
            let (east, south) = both.split_at_mut(grid.width.div_ceil(64));
            if y == 0 {
                row.fill(0);
            } else if y % 2 == 1 {
                edges(y / 2, east, south);
                widen(east, true, grid.width, row);
            } else {
                widen(south, false, grid.width, row);
            }
        })
    }

    /// Whether each row of a rectangle's picture fits in a word, and all of them in 4 KiB.
    pub(crate) fn is_small(grid: Square) -> bool {
        grid.width < 32 && grid.height < 256
    }

    /// The picture of a [small](Self::is_small) rectangle, made at once. A batch of those would
    /// otherwise spend more on handing over each row than on making it.
    pub(crate) fn of_small(grid: Square, open: &Bits) -> Self {
        let tiles = grid.picture();
        let mut words = Vec::with_capacity(tiles.height);
        words.push(0);
        let inside = low_bits(2 * grid.width);
        for y in 0..grid.height {
            let east = spread(open.word_at(y * grid.width)) << 2 | ODD_COLUMNS;
            let south = spread(open.word_at(grid.cell_count() + y * grid.width)) << 1;
            words.extend([east & inside, south & inside]);
        }
        Self { tiles, next_y: 0, words, fill: None, gaps: Vec::new() }
    }

    /// Also opens each corner tile that has a passage on all four sides.
    fn without_lone_posts(mut self) -> Self {
        let mut rows = [(); 3].map(|()| vec![0; self.tiles.width.div_ceil(64)]);
        Self::new(self.tiles, move |y, row| {
            for _ in 0..if y == 0 { 2 } else { 1 } {
                rows.rotate_left(1);
                match self.next_row() {
                    Some(ahead) => rows[2].copy_from_slice(ahead.words),
                    None => rows[2].fill(0),
                }
            }
            let [above, here, below] = rows.each_ref().map(|words| Row { words });
            row.copy_from_slice(here.words);
            for x in (2..self.tiles.width - 1).step_by(2).filter(|_| y.is_multiple_of(2)) {
                let is_free = above.is_open(x)
                    && below.is_open(x)
                    && here.is_open(x - 1)
                    && here.is_open(x + 1);
                row[x / 64] |= u64::from(is_free) << (x % 64);
            }
        })
    }

    /// Also opens the tiles at `gaps`.
    pub(crate) fn with_gaps(mut self, gaps: impl IntoIterator<Item = (usize, usize)>) -> Self {
        gaps.into_iter().for_each(|(x, y)| match self.fill {
            Some(_) => self.gaps.push((x, y)),
            None => self.words[y] |= 1 << x,
        });
        self.gaps.sort_by_key(|&(_, y)| std::cmp::Reverse(y));
        self
    }

    /// The `tiles` from column `left`, which is below 64, and row `top` on.
    pub(crate) fn cropped(mut self, [left, top]: [usize; 2], tiles: Square) -> Self {
        for _ in 0..top {
            self.next_row();
        }
        Self::new(tiles, move |_, row| {
            let words = self.next_row().map_or(&[][..], |whole| whole.words);
            for (index, word) in row.iter_mut().enumerate() {
                let next = words.get(index + 1).map_or(0, |next| next << 1 << (63 - left));
                *word = (words[index] >> left | next) & low_bits(tiles.width - 64 * index);
            }
        })
    }

    /// The number of tiles in a row.
    #[inline]
    pub fn width(&self) -> usize {
        self.tiles.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.tiles.height
    }

    /// The next row, until the last has been given.
    #[inline]
    pub fn next_row(&mut self) -> Option<Row<'_>> {
        let y = self.next_y;
        if y == self.tiles.height {
            return None;
        }
        self.next_y += 1;
        let Some(fill) = &mut self.fill else {
            return Some(Row { words: std::slice::from_ref(&self.words[y]) });
        };
        fill(y, &mut self.words);
        while let Some((x, _)) = self.gaps.pop_if(|gap| gap.1 == y) {
            self.words[x / 64] |= 1 << (x % 64);
        }
        Some(Row { words: &self.words })
    }

    pub(crate) fn into_bits(mut self) -> (Square, Bits) {
        let tiles = self.tiles;
        let mut start = 0;
        let mut open = Bits::new(tiles.cell_count());
        while let Some(row) = self.next_row() {
            open.write_row(start, row.words);
            start += tiles.width;
        }
        (tiles, open)
    }
}
