//! Connected pieces and distances in a two-tone image.

/// Chamfer distances: a step along an axis, and a diagonal one.
pub(super) const STEP: u16 = 3;
const DIAGONAL: u16 = 4;

/// The size of an image whose pixels are numbered in reading order.
#[derive(Debug, Clone, Copy)]
pub(super) struct Raster {
    pub width: usize,
    pub height: usize,
}

/// The smallest rectangle round some pixels, as its first and last column and row.
#[derive(Debug, Clone, Copy)]
pub(super) struct Bounds {
    pub from: (usize, usize),
    pub to: (usize, usize),
}

impl Bounds {
    pub fn size(self) -> Raster {
        Raster { width: self.to.0 + 1 - self.from.0, height: self.to.1 + 1 - self.from.1 }
    }

    pub fn longer_side(self) -> usize {
        self.size().width.max(self.size().height)
    }

    /// How far inside it a position is.
    pub fn depth(self, (x, y): (usize, usize)) -> usize {
        (x - self.from.0).min(self.to.0 - x).min(y - self.from.1).min(self.to.1 - y)
    }
}

impl Raster {
    pub fn len(self) -> usize {
        self.width * self.height
    }

    pub fn position(self, pixel: usize) -> (usize, usize) {
        (pixel % self.width, pixel / self.width)
    }

    /// The pixel at a column and row. A step off the image wraps to a huge number, and gives
    /// `None`.
    pub fn at(self, x: usize, y: usize) -> Option<usize> {
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The first four or all eight pixels round one.
    pub fn around(self, pixel: usize, count: usize) -> impl Iterator<Item = usize> {
        const STEPS: [(isize, isize); 8] =
            [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];
        let (x, y) = self.position(pixel);
        STEPS[..count].iter().filter_map(move |step| {
            self.at(x.wrapping_add_signed(step.0), y.wrapping_add_signed(step.1))
        })
    }

    pub fn bounds(self, pixels: impl IntoIterator<Item = usize>) -> Option<Bounds> {
        let alone = pixels
            .into_iter()
            .map(|pixel| Bounds { from: self.position(pixel), to: self.position(pixel) });
        alone.reduce(|all, Bounds { from: (x, y), .. }| Bounds {
            from: (all.from.0.min(x), all.from.1.min(y)),
            to: (all.to.0.max(x), all.to.1.max(y)),
        })
    }

    /// Spreads from the pixels in `found` to every neighbour that `take` accepts, once each.
    pub fn flood(
        self,
        mut found: Vec<u32>,
        neighbours: usize,
        mut take: impl FnMut(usize) -> bool,
    ) -> Vec<u32> {
        let mut next = 0;
        while let Some(&pixel) = found.get(next) {
            found.extend(
                self.around(pixel as usize, neighbours)
                    .filter(|&beside| take(beside))
                    .map(|beside| beside as u32),
            );
            next += 1;
        }
        found
    }

    /// The connected pieces of the pixels that are set, largest first.
    pub fn pieces(self, mut set: Vec<bool>, neighbours: usize) -> Vec<Vec<u32>> {
        let mut pieces = Vec::new();
        for first in 0..self.len() {
            if std::mem::take(&mut set[first]) {
                pieces.push(self.flood(vec![first as u32], neighbours, |pixel| {
                    std::mem::take(&mut set[pixel])
                }));
            }
        }
        pieces.sort_by_key(|piece| std::cmp::Reverse(piece.len()));
        pieces
    }

    /// The pixel of a piece that is nearest to its centre of mass.
    pub fn middle(self, piece: &[u32]) -> usize {
        let positions = piece.iter().map(|&pixel| self.position(pixel as usize));
        let sum =
            positions.clone().fold((0, 0), |sum, (x, y)| (sum.0 + x as u64, sum.1 + y as u64));
        let [mean_x, mean_y] = [sum.0, sum.1].map(|sum| (sum / piece.len() as u64) as usize);
        let (x, y) = positions
            .min_by_key(|(x, y)| x.abs_diff(mean_x) + y.abs_diff(mean_y))
            .unwrap_or_default();
        y * self.width + x
    }

    /// Each pixel's distance from the nearest one that is set, in thirds of a pixel.
    pub fn distances(self, set: &[bool]) -> Vec<u16> {
        let mut distances: Vec<_> = set.iter().map(|&set| if set { 0 } else { u16::MAX }).collect();
        // The second pass is the first, turned half round.
        for _ in 0..2 {
            let mut above = vec![u16::MAX; self.width + 2];
            for row in distances.chunks_mut(self.width) {
                let mut before = u16::MAX;
                for (here, &[left, up, right]) in row.iter_mut().zip(above.array_windows()) {
                    let nearest = before
                        .min(up)
                        .saturating_add(STEP)
                        .min(left.min(right).saturating_add(DIAGONAL));
                    before = nearest.min(*here);
                    *here = before;
                }
                above[1..=self.width].copy_from_slice(row);
            }
            distances.reverse();
        }
        distances
    }
}
