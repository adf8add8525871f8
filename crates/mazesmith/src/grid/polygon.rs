//! Polygon arithmetic: area, centroid, bounds, containment and crossings.
//!
//! The y axis runs down. The order of the floating-point operations decides some mazes, so it
//! must not change.

use super::geometry::Point;

/// A closed polyline. Its last point leads back to its first.
pub(crate) type Ring = Vec<Point>;

/// Each point of a ring, paired with the next one.
pub fn edges<T: Copy>(ring: &[T]) -> impl Iterator<Item = (T, T)> + '_ {
    ring.iter().copied().zip(ring.iter().copied().cycle().skip(1))
}

/// The cross product, which is positive if `second` points clockwise of `first`.
#[inline]
pub fn cross(first: Point, second: Point) -> f64 {
    first.right().dot(second)
}

/// The signed area inside a closed chain of edges, which is positive if they run clockwise.
pub fn area(edges: impl IntoIterator<Item = (Point, Point)>) -> f64 {
    area_and_centroid(edges).0
}

/// The signed area inside a ring, which is positive if it runs clockwise.
pub fn ring_area(ring: &[Point]) -> f64 {
    area(edges(ring))
}

/// The signed area inside a closed chain of edges, and its centroid. If the area is zero, the
/// first point stands in for the centroid.
#[inline]
pub fn area_and_centroid(edges: impl IntoIterator<Item = (Point, Point)>) -> (f64, Point) {
    let mut edges = edges.into_iter().peekable();
    // Measuring from the first point keeps precision in a polygon that is far from the origin.
    let origin = edges.peek().map_or(Point::default(), |edge| edge.0);
    let mut area = 0.0;
    let mut moment = Point::default();
    for (from, to) in edges {
        let triangle = cross(from - origin, to - origin) / 2.0;
        area += triangle;
        moment = moment + (from - origin + (to - origin)) * (triangle / 3.0);
    }
    (area, if area == 0.0 { origin } else { origin + moment * (1.0 / area) })
}

/// The centroid of a convex polygon. It divides only once, so it rounds differently from
/// [`area_and_centroid`], and Voronoi mazes depend on that rounding.
#[inline]
pub(crate) fn convex_centroid(corners: &[Point]) -> Point {
    let origin = corners[0];
    let mut sum = Point::default();
    let mut twice_area = 0.0;
    for pair in corners[1..].windows(2) {
        let (first, second) = (pair[0] - origin, pair[1] - origin);
        let weight = cross(first, second);
        sum = sum + (first + second) * weight;
        twice_area += weight;
    }
    origin + sum * (1.0 / (3.0 * twice_area))
}

/// The top-left and bottom-right corners of the box around some points.
pub fn bounds(points: impl IntoIterator<Item = Point>) -> (Point, Point) {
    let far = Point::new(f64::INFINITY, f64::INFINITY);
    points.into_iter().fold((far, far * -1.0), |(low, high), Point { x, y }| {
        (Point::new(low.x.min(x), low.y.min(y)), Point::new(high.x.max(x), high.y.max(y)))
    })
}

/// The point of a straight line that is nearest to `point`.
#[inline]
pub(crate) fn nearest_on(from: Point, to: Point, point: Point) -> Point {
    let along = to - from;
    let squared = along.dot(along);
    if squared == 0.0 {
        return from;
    }
    from + along * ((point - from).dot(along) / squared).clamp(0.0, 1.0)
}

/// How far `point` is from the nearest point of a straight line.
#[inline]
pub fn distance_to_line(from: Point, to: Point, point: Point) -> f64 {
    (nearest_on(from, to, point) - point).length()
}

/// How far along each of two straight lines they cross, from 0 to 1, if they do. A line through a
/// ring's point crosses only one of the two edges there.
pub(crate) fn crossing(one: (Point, Point), other: (Point, Point)) -> Option<(f64, f64)> {
    let share = |(from, to): (Point, Point), (start, end): (Point, Point)| {
        let [before, after] = [from, to].map(|point| cross(end - start, point - start));
        // Rounding can put far parts of one straight line on both sides of each other.
        let overlaps =
            || from.x.min(to.x) <= start.x.max(end.x) && from.y.min(to.y) <= start.y.max(end.y);
        ((before > 0.0) != (after > 0.0) && overlaps()).then(|| before / (before - after))
    };
    Some((share(one, other)?, share(other, one)?))
}

/// Whether a point is inside a closed chain of edges, by the even-odd rule.
pub fn encloses(edges: impl Iterator<Item = (Point, Point)>, point: Point) -> bool {
    let passes_right = |&(from, to): &(Point, Point)| {
        (from.y <= point.y) != (to.y <= point.y)
            && (cross(to - from, point - from) > 0.0) == (from.y < to.y)
    };
    edges.filter(passes_right).count() % 2 == 1
}

/// A line without the points that lie within `tolerance` of what is left. Its ends stay.
pub(crate) fn simplified(line: &[Point], tolerance: f64) -> Vec<Point> {
    let mut kept = vec![line[0]];
    let mut spans = vec![(0, line.len() - 1)];
    while let Some((first, last)) = spans.pop() {
        let stray = |at: usize| distance_to_line(line[first], line[last], line[at]);
        let farthest =
            (first + 1..last).map(|at| (stray(at), at)).max_by(|a, b| a.0.total_cmp(&b.0));
        match farthest {
            Some((distance, at)) if distance > tolerance => spans.extend([(at, last), (first, at)]),
            _ => kept.push(line[last]),
        }
    }
    kept
}

/// The same for a ring.
pub(crate) fn simplified_ring(ring: &[Point], tolerance: f64) -> Ring {
    let closed: Vec<Point> = ring.iter().chain(ring.first()).copied().collect();
    let mut kept = simplified(&closed, tolerance);
    kept.pop();
    kept
}

/// Whether each pixel's middle is inside the rings, in reading order. A pixel is 1 wide.
pub(crate) fn fill(rings: &[Ring], width: usize, height: usize) -> Vec<bool> {
    let first_past = |at: f64, limit: usize| ((at - 0.5).ceil().max(0.0) as usize).min(limit);
    let mut inside = vec![false; width * height];
    for (from, to) in rings.iter().flat_map(|ring| edges(ring)) {
        let (top, bottom) = if from.y < to.y { (from, to) } else { (to, from) };
        for y in first_past(top.y, height)..first_past(bottom.y, height) {
            let share = (y as f64 + 0.5 - top.y) / (bottom.y - top.y);
            let x = first_past(top.x + (bottom.x - top.x) * share, width);
            if x < width {
                inside[y * width + x] ^= true;
            }
        }
    }
    for row in inside.chunks_mut(width) {
        let mut is_inside = false;
        for pixel in row {
            is_inside ^= *pixel;
            *pixel = is_inside;
        }
    }
    inside
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ring(corners: &[(f64, f64)]) -> Ring {
        corners.iter().map(|&(x, y)| Point::new(x, y)).collect()
    }

    #[test]
    fn an_l_shape_has_the_area_centroid_and_inside_of_its_three_squares() {
        let mut shape = ring(&[(1., 1.), (7., 1.), (7., 4.), (4., 4.), (4., 7.), (1., 7.)]);
        for expected in [27.0, -27.0] {
            let (area, centroid) = area_and_centroid(edges(&shape));
            assert_eq!(area, expected);
            assert!((centroid - Point::new(3.5, 3.5)).length() < 1e-12);
            assert!(encloses(edges(&shape), Point::new(2.0, 4.0)));
            assert!(!encloses(edges(&shape), Point::new(5.0, 5.0)));
            shape.reverse();
        }
        assert_eq!(ring_area(&[]), 0.0);
    }
}
