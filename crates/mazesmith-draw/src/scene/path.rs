//! Outlines made of lines and circular arcs.

use mazesmith::geometry::{Point, Segment};

use super::curve;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Verb {
    Move([f32; 2]),
    Line([f32; 2]),
    /// At most half a circle.
    Arc {
        to: [f32; 2],
        pivot: [f32; 2],
    },
    /// Two control points, then the end.
    Curve([[f32; 2]; 3]),
    Close,
}

#[derive(Debug, Clone, Default)]
pub struct Path {
    pub verbs: Vec<Verb>,
    /// The start and end of the last line, or the current point twice.
    last: (Point, Point),
}

fn pair(point: Point) -> [f32; 2] {
    [point.x as f32, point.y as f32]
}

fn point([x, y]: [f32; 2]) -> Point {
    Point::new(x.into(), y.into())
}

/// Receives a path whose arcs have become Bézier curves, for back ends that have no arcs.
pub trait Pen {
    fn move_to(&mut self, to: [f32; 2]);
    fn line_to(&mut self, to: [f32; 2]);
    fn curve_to(&mut self, first: [f32; 2], second: [f32; 2], to: [f32; 2]);
    fn close(&mut self);
}

impl Path {
    #[inline]
    pub fn move_to(&mut self, to: Point) {
        self.verbs.push(Verb::Move(pair(to)));
        self.last = (to, to);
    }

    /// Adds a line. If it continues the previous line, that one is extended instead.
    #[inline]
    pub fn line_to(&mut self, to: Point) {
        let (before, here) = self.last;
        let carries_on =
            before != here && (here - before).unit().dot((to - here).unit()) > 1.0 - 1e-9;
        if carries_on {
            self.verbs.pop();
        }
        self.verbs.push(Verb::Line(pair(to)));
        self.last = (if carries_on { before } else { here }, to);
    }

    /// A cubic curve: two control points, then the end.
    pub fn curve_to(&mut self, points: [Point; 3]) {
        self.verbs.push(Verb::Curve(points.map(pair)));
        self.last = (points[2], points[2]);
    }

    /// Adds `segment`, which must start at the current point.
    pub fn follow(&mut self, segment: Segment) {
        match segment.pivot {
            None => self.line_to(segment.to),
            Some(pivot) => {
                self.verbs.push(Verb::Arc { to: pair(segment.to), pivot: pair(pivot) });
                self.last = (segment.to, segment.to);
            }
        }
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>) {
        for (index, point) in points.into_iter().enumerate() {
            if index == 0 { self.move_to(point) } else { self.line_to(point) }
        }
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Point>) {
        self.polyline(corners);
        self.verbs.push(Verb::Close);
    }

    pub fn rectangle(&mut self, from: Point, to: Point) {
        self.polygon([from, Point::new(to.x, from.y), to, Point::new(from.x, to.y)]);
    }

    /// A closed run of segments.
    pub fn outline(&mut self, segments: impl IntoIterator<Item = Segment>) {
        for (index, segment) in segments.into_iter().enumerate() {
            if index == 0 {
                self.move_to(segment.from);
            }
            self.follow(segment);
        }
        self.verbs.push(Verb::Close);
    }

    pub fn circle(&mut self, center: Point, radius: f64) {
        let spokes = std::iter::successors(Some(Point::new(radius, 0.0)), |s| Some(s.right()));
        self.outline(spokes.take(4).map(|s| Segment::arc(center + s, center + s.right(), center)));
    }

    /// The distance from a point to the furthest part of a path of lines and curves.
    pub(crate) fn reach_from(&self, middle: Point) -> f64 {
        let mut here = middle;
        let mut reach: f64 = 0.0;
        for &verb in &self.verbs {
            if let Verb::Curve(rest) = verb {
                let [first, second, to] = rest.map(point);
                let tolerance = (to - middle).length().max((first - here).length()) / 200.0;
                let along = curve::flatten([here, first, second, to], tolerance.max(1e-6));
                reach = along.map(|at| (at - middle).length()).fold(reach, f64::max);
            }
            here = verb.end().map_or(here, point);
            reach = reach.max((here - middle).length());
        }
        reach
    }

    /// Straight lines that follow it to within a few hundredths of a curve's length.
    pub fn lines(&self) -> Vec<Segment> {
        let mut pen = LinePen::default();
        self.trace(&mut pen);
        pen.lines
    }

    pub fn trace(&self, pen: &mut impl Pen) {
        trace(&self.verbs, pen);
    }
}

/// Collects a path as straight lines.
#[derive(Default)]
struct LinePen {
    lines: Vec<Segment>,
    start: [f32; 2],
    here: [f32; 2],
}

impl Pen for LinePen {
    fn move_to(&mut self, to: [f32; 2]) {
        (self.start, self.here) = (to, to);
    }

    fn line_to(&mut self, to: [f32; 2]) {
        self.lines.push(Segment::line(point(self.here), point(to)));
        self.here = to;
    }

    fn curve_to(&mut self, first: [f32; 2], second: [f32; 2], to: [f32; 2]) {
        let curve = [self.here, first, second, to];
        let legs = curve.array_windows().map(|&[from, to]| (point(to) - point(from)).length());
        let tolerance = (legs.sum::<f64>() / 50.0).max(1e-6);
        curve::flatten(curve, tolerance).for_each(|to| self.line_to(to));
    }

    fn close(&mut self) {
        self.line_to(self.start);
    }
}

pub(crate) fn trace(verbs: &[Verb], pen: &mut impl Pen) {
    let mut here = [0.0; 2];
    for &verb in verbs {
        match verb {
            Verb::Move(to) => pen.move_to(to),
            Verb::Line(to) => pen.line_to(to),
            Verb::Arc { to, pivot } => {
                let (from, end) = (point(here) - point(pivot), point(to) - point(pivot));
                let sweep = from.right().dot(end).atan2(from.dot(end));
                // The standard distance of the control points when a cubic curve approximates an
                // arc.
                let reach = 4.0 / 3.0 * (sweep / 4.0).tan();
                let first = point(here) + from.right() * reach;
                pen.curve_to(pair(first), pair(point(to) - end.right() * reach), to);
            }
            Verb::Curve([first, second, to]) => pen.curve_to(first, second, to),
            Verb::Close => pen.close(),
        }
        here = verb.end().unwrap_or(here);
    }
}

impl FromIterator<Path> for Path {
    fn from_iter<I: IntoIterator<Item = Path>>(paths: I) -> Self {
        Self { verbs: paths.into_iter().flat_map(|path| path.verbs).collect(), ..Self::default() }
    }
}

impl Verb {
    pub fn moved(self, [across, down]: [f32; 2]) -> Self {
        let moved = |[x, y]: [f32; 2]| [x + across, y + down];
        match self {
            Self::Move(to) => Self::Move(moved(to)),
            Self::Line(to) => Self::Line(moved(to)),
            Self::Arc { to, pivot } => Self::Arc { to: moved(to), pivot: moved(pivot) },
            Self::Curve(points) => Self::Curve(points.map(moved)),
            Self::Close => Self::Close,
        }
    }

    pub fn end(self) -> Option<[f32; 2]> {
        match self {
            Self::Move(to) | Self::Line(to) | Self::Arc { to, .. } | Self::Curve([.., to]) => {
                Some(to)
            }
            Self::Close => None,
        }
    }
}
