//! Mazes as the bytes of NumPy arrays. Positions are (row, column), as in maze-dataset.

use mazesmith::{Digest, Maze, Unit};

/// Every byte of -1, which fills out a solution that is shorter than the longest.
pub(super) const PADDING: u8 = 0xff;

/// One of a dataset's arrays, in C order.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Array {
    /// Its name in the `.npz` file.
    pub name: &'static str,
    /// NumPy's type string, such as `<i2`.
    pub dtype: &'static str,
    /// The shape of one maze's entry.
    pub shape: Vec<usize>,
    /// The values.
    pub bytes: Vec<u8>,
    /// The bytes in an entry.
    stride: usize,
}

impl Array {
    fn new(name: &'static str, dtype: &'static str, shape: &[usize]) -> Self {
        let item: usize = dtype[2..].parse().expect("a type string ends with its size");
        Self {
            name,
            dtype,
            shape: shape.into(),
            bytes: Vec::new(),
            stride: item * shape.iter().product::<usize>(),
        }
    }
}

/// Some mazes of a dataset.
#[derive(Debug, Clone)]
pub struct Rows {
    /// In the order of [`Rows::new`], with `connections` first.
    pub(super) arrays: Vec<Array>,
    /// Every solution, with no padding. An entry is one position.
    pub(super) steps: Array,
    /// Where each maze's positions end.
    pub(super) ends: Vec<usize>,
}

/// Adds a maze's passages as maze-dataset has them: whether each cell is open downward, and then
/// whether each is open to the right. The maze must have a tile picture.
#[doc(hidden)]
pub fn connections(maze: &Maze, bytes: &mut Vec<u8>) {
    let (width, height) = maze.size();
    let first = bytes.len();
    let cells = width * height;
    if maze.unit() == Unit::Cell && maze.is_rectangle() {
        let packed = maze.to_bytes();
        bytes.resize(first + 8 * packed.len(), 0);
        for (eight, byte) in bytes[first..].as_chunks_mut().0.iter_mut().zip(packed) {
            *eight = mazesmith::bit_per_byte(byte).to_le_bytes();
        }
        bytes.truncate(first + 2 * cells);
        let (right, down) = bytes[first..].split_at_mut(cells);
        return right.swap_with_slice(down);
    }
    bytes.resize(first + 2 * cells, 0);
    for cell in (0..maze.cell_count()).filter(|&cell| maze.is_open(cell)) {
        let (x, y) = maze.position(cell);
        for beside in maze.exits(cell).into_iter().map(|next| maze.position(next)) {
            bytes[first + y * width + x] |= u8::from(beside == (x, y + 1));
            bytes[first + cells + y * width + x] |= u8::from(beside == (x + 1, y));
        }
    }
}

/// An empty buffer. A large one is asked for zeroed, which lets an allocator map it afresh in large
/// pages, with far fewer page faults.
fn room_for(bytes: usize) -> Vec<u8> {
    /// Four large pages.
    const LARGE: usize = 8 << 20;
    let mut room = if bytes < LARGE { Vec::with_capacity(bytes) } else { vec![0; bytes] };
    room.clear();
    room
}

fn push_positions(maze: &Maze, cells: &[usize], array: &mut Array) {
    let positions = cells.iter().map(|&cell| maze.position(cell));
    match array.stride {
        2 => {
            let first = array.bytes.len();
            array.bytes.resize(first + 2 * cells.len(), 0);
            let pairs = array.bytes[first..].as_chunks_mut().0;
            for (pair, (x, y)) in pairs.iter_mut().zip(positions) {
                *pair = [y as u8, x as u8];
            }
        }
        stride => array.bytes.extend(
            positions
                .flat_map(|(x, y)| [y, x])
                .flat_map(|number| number.to_le_bytes().into_iter().take(stride / 2)),
        ),
    }
}

impl Rows {
    pub(super) fn new(sample: &Maze, has_pictures: bool) -> Self {
        let (width, height) = sample.size();
        let position = match width.max(height) {
            ..=0x7f => "|i1",
            0x80..=0x7fff => "<i2",
            _ => "<i4",
        };
        let mut arrays = vec![
            Array::new("connections", "|b1", &[2, height, width]),
            Array::new("starts", position, &[2]),
            Array::new("goals", position, &[2]),
            Array::new("solution_lengths", "<i4", &[]),
            Array::new("difficulty", "<f4", &[]),
            Array::new("index", "<i8", &[]),
            Array::new("digests", "|S32", &[]),
        ];
        if has_pictures && let Some(picture) = sample.picture() {
            arrays.push(Array::new("pictures", "|u1", &[picture.height(), picture.width()]));
        }
        Self { arrays, steps: Array::new("solutions", position, &[2]), ends: Vec::new() }
    }

    pub(super) fn with_room(&self, rows: usize) -> Self {
        let mut roomy = self.clone();
        // `connections` writes up to eight bytes beyond a row before it trims them.
        roomy.arrays.iter_mut().for_each(|array| array.bytes = room_for(rows * array.stride + 8));
        roomy.steps.bytes = room_for(rows * self.arrays[0].stride / 2);
        roomy.ends.reserve(rows);
        roomy
    }

    /// Without the solution.
    pub(super) fn bytes_per_row(&self) -> u64 {
        self.arrays.iter().map(|array| array.stride as u64).sum()
    }

    /// The number of mazes.
    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub(super) fn clear(&mut self) {
        self.arrays.iter_mut().chain([&mut self.steps]).for_each(|array| array.bytes.clear());
        self.ends.clear();
    }

    pub(super) fn push(
        &mut self,
        maze: &Maze,
        index: u64,
        digest: Digest,
        route: &[usize],
        score: f64,
    ) {
        let [passages, starts, goals, lengths, scores, indexes, digests, pictures @ ..] =
            &mut self.arrays[..]
        else {
            unreachable!("there are at least seven arrays")
        };
        connections(maze, &mut passages.bytes);
        push_positions(maze, &route[..1], starts);
        push_positions(maze, &route[route.len() - 1..], goals);
        push_positions(maze, route, &mut self.steps);
        self.ends.push(self.steps.bytes.len());
        lengths.bytes.extend((route.len() as i32).to_le_bytes());
        scores.bytes.extend((score as f32).to_le_bytes());
        indexes.bytes.extend(index.to_le_bytes());
        let digits =
            |byte: u8| [byte >> 4, byte & 15].map(|digit| b"0123456789abcdef"[usize::from(digit)]);
        let hex = u128::from(digest).to_be_bytes().map(digits);
        digests.bytes.extend_from_slice(hex.as_flattened());
        if let [array] = pictures
            && let Some(mut picture) = maze.picture()
        {
            while let Some(row) = picture.next_row() {
                array.bytes.extend((0..array.shape[1]).map(|x| u8::from(!row.is_open(x))));
            }
        }
    }

    pub(super) fn solution(&self, row: usize) -> &[u8] {
        let first = row.checked_sub(1).map_or(0, |before| self.ends[before]);
        &self.steps.bytes[first..self.ends[row]]
    }

    pub(super) fn push_from(&mut self, other: &Self, row: usize) {
        for (array, source) in self.arrays.iter_mut().zip(&other.arrays) {
            array.bytes.extend_from_slice(&source.bytes[row * array.stride..][..array.stride]);
        }
        self.steps.bytes.extend_from_slice(other.solution(row));
        self.ends.push(self.steps.bytes.len());
    }

    /// The bytes of the longest solution.
    pub(super) fn longest(&self) -> usize {
        (0..self.len()).map(|row| self.solution(row).len()).max().unwrap_or(0)
    }

    /// The `solutions` array with no rows, for solutions of at most `longest` bytes.
    pub(super) fn padded(&self, longest: usize) -> Array {
        Array::new(self.steps.name, self.steps.dtype, &[longest / self.steps.stride, 2])
    }

    /// Every array, with the solutions padded with -1 to the longest.
    pub fn into_arrays(self) -> Vec<Array> {
        let mut solutions = self.padded(self.longest());
        solutions.bytes = room_for(self.len() * solutions.stride);
        for row in 0..self.len() {
            solutions.bytes.extend_from_slice(self.solution(row));
            solutions.bytes.resize((row + 1) * solutions.stride, PADDING);
        }
        self.arrays.into_iter().chain([solutions]).collect()
    }
}
