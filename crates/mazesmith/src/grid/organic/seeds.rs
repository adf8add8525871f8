//! Places a seed point for each cell: one row along the border, then more rows inwards along the
//! direction field.

use super::border::Border;
use super::flow::{Flow, scatter};
use crate::grid::buckets::Buckets;
use crate::grid::geometry::Point;
use crate::support::random::Rng;

// These lengths are multiples of the spacing between seeds.
/// The least distance between seeds. At about the square root of 1/2, the narrowest gap and the
/// widest differ from the spacing by the same factor.
const LEAST_GAP: f64 = 0.72;
/// For each row along the border: its distance from the border, and from earlier seeds. The later
/// rows fit only in parts that are too thin for the first.
const ROWS: [(f64, f64); 3] = [(0.5, LEAST_GAP), (0.36, 0.9), (0.25, 0.9)];
/// The border is walked in steps of this length.
const STEP: f64 = 0.125;
/// A seed that grows from another stays this far from the border.
const LEAST_DEPTH: f64 = 0.4;
/// Seeds are moved at random by this much, so that no four lie on one circle.
const SHAKE: f64 = 0.02;

/// The spacing is corrected at most this often, until the count is off by less than this share.
const RECOUNTS: usize = 5;
const CLOSE_ENOUGH: f64 = 0.03;
/// The range of spacings. Outside it cells would be too narrow or too long, so the count is allowed
/// to be wrong instead.
const SPACINGS: (f64, f64) = (0.8, 1.4);

struct Seeding<'a> {
    border: &'a Border,
    spacing: f64,
    seeds: Vec<Point>,
    buckets: Buckets,
}

/// Points at equal steps along a line, from its start to its end.
fn divided(line: &[Point], steps: impl Fn(f64) -> f64) -> Vec<Point> {
    let length: f64 = line.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum();
    let step = length / steps(length).max(1.0);
    let mut points = vec![line[0]];
    let mut walked = 0.0;
    for &[from, to] in line.array_windows() {
        let own = (to - from).length();
        while own > 0.0 && (points.len() as f64 - 1e-6) * step <= walked + own {
            points.push(from + (to - from) * ((points.len() as f64 * step - walked) / own));
        }
        walked += own;
    }
    points
}

impl Seeding<'_> {
    fn is_near(&self, seed: usize, point: Point, gap: f64) -> bool {
        let (apart, gap) = (self.seeds[seed] - point, gap * self.spacing);
        apart.dot(apart) < gap * gap
    }

    /// A seed that is within `gap` of a point.
    fn obstacle(&self, point: Point, gap: f64) -> Option<usize> {
        self.buckets.near(point, gap * self.spacing).find(|&seed| self.is_near(seed, point, gap))
    }

    fn has_room(&self, point: Point, gap: f64) -> bool {
        self.obstacle(point, gap).is_none()
    }

    fn is_deep(&self, point: Point, depth: f64) -> bool {
        self.border.is_clear(point, depth * self.spacing) && self.border.contains(point)
    }

    fn plant(&mut self, point: Point, rng: &mut Rng) {
        let point = point + scatter(rng) * SHAKE;
        self.buckets.add(self.seeds.len(), point, point);
        self.seeds.push(point);
    }

    /// Lays a row inside a ring. It breaks at corners, so that each of those gets a seed.
    fn line_ring(&mut self, walk: &[Point], (inset, gap): (f64, f64), rng: &mut Rng) {
        let count = walk.len();
        let mut obstacle = None;
        let inside = |at: usize| {
            let ahead = walk[(at + 1) % count] - walk[(at + count - 1) % count];
            let point = walk[at] + ahead.unit().right() * (inset * self.spacing);
            // The seed that was in the way of the last step is usually in the way of this one too.
            obstacle = obstacle
                .filter(|&seed| self.is_near(seed, point, gap))
                .or_else(|| self.obstacle(point, gap));
            let fits = ahead != Point::default() && obstacle.is_none();
            (fits && self.is_deep(point, 0.9 * inset)).then_some(point)
        };
        let mut row: Vec<_> = (0..count).map(inside).collect();
        let first = row.iter().position(Option::is_none).unwrap_or_else(|| rng.below(count));
        row.rotate_left(first);
        row.push(row[0]);
        for run in row.split(Option::is_none).filter(|run| !run.is_empty()) {
            let run: Vec<_> = run.iter().flatten().copied().collect();
            for point in divided(&run, |length| (length / self.spacing).round()) {
                if self.has_room(point, LEAST_GAP) {
                    self.plant(point, rng);
                }
            }
        }
    }

    fn fill(&mut self, flow: &Flow, rng: &mut Rng) {
        let mut parent = 0;
        while let Some(&from) = self.seeds.get(parent) {
            for heading in flow.at(from) {
                let point = from + heading * self.spacing;
                if self.has_room(point, LEAST_GAP) && self.is_deep(point, LEAST_DEPTH) {
                    self.plant(point, rng);
                }
            }
            parent += 1;
        }
    }
}

/// Points at short steps round a ring.
fn walk(ring: &[Point]) -> Vec<Point> {
    let closed: Vec<_> = ring.iter().chain(ring.first()).copied().collect();
    // Even the smallest hole is walked round in a dozen steps.
    let mut walk = divided(&closed, |length| (length / STEP).ceil().max(12.0));
    walk.pop();
    walk
}

fn at_spacing(
    border: &Border,
    walks: &[Vec<Point>],
    flow: &Flow,
    cells: usize,
    spacing: f64,
    rng: &mut Rng,
) -> Vec<Point> {
    let buckets = Buckets::new(border.extent, 1.0, cells);
    let mut bed = Seeding { border, spacing, seeds: Vec::new(), buckets };
    for row in ROWS {
        for walk in walks {
            bed.line_ring(walk, row, rng);
        }
        if row == ROWS[0] {
            bed.fill(flow, rng);
        }
    }
    bed.seeds
}

/// About `cells` seeds, and how far apart they are.
pub(super) fn sow(border: &Border, flow: &Flow, cells: usize, rng: &mut Rng) -> (Vec<Point>, f64) {
    let error = |seeds: &[Point]| seeds.len().abs_diff(cells) as f64 / cells as f64;
    let walks = Vec::from_iter(border.rings.iter().map(|ring| walk(ring)));
    let mut spacing = 1.0;
    let mut best = (at_spacing(border, &walks, flow, cells, spacing, rng), spacing);
    let mut count = best.0.len();
    for _ in 0..RECOUNTS {
        if error(&best.0) < CLOSE_ENOUGH {
            break;
        }
        spacing = (spacing * (count as f64 / cells as f64).sqrt()).clamp(SPACINGS.0, SPACINGS.1);
        let seeds = at_spacing(border, &walks, flow, cells, spacing, rng);
        count = seeds.len();
        if error(&seeds) < error(&best.0) {
            best = (seeds, spacing);
        }
    }
    best
}
