//! Finds the largest scale at which a drawing fits its frame, together with the words and pictures
//! that stand beside it. Those keep their size on the page, and move to wherever the drawing leaves
//! room. Places are in the drawing's pixels.

use mazesmith::geometry::{Point, Segment};

use crate::page::builder::PageBox;

/// A place's cost is the share of the drawing's scale that is worth giving up to avoid it. These
/// are the costs of standing at a right angle to an arrow, and of being a tag's length from it.
const ASIDE: f64 = 0.02;
pub(crate) const AWAY: f64 = 0.09;
/// A picture is large, so the same share of its length is much further.
pub(crate) const PICTURE_AWAY: f64 = 0.26;
/// The cost of doubling the drawing's width, even if it still fits. It keeps a maze in the middle.
const WIDER: f64 = 0.15;
/// The shares of its size that a picture may have, with their costs.
pub(crate) const PICTURE_SHARES: [(f64, f64); 4] =
    [(1.0, 0.0), (0.85, 0.02), (0.72, 0.05), (0.5, 0.25)];
pub(crate) const WHOLE: [(f64, f64); 1] = [(1.0, 0.0)];
/// Directions are tried in steps of this many degrees, this many steps to each side.
const TURN: f64 = 15.0;
const TURNS: i32 = 8;
/// In each direction, this many distances are tried.
const DISTANCES: u32 = 10;
/// Tags are placed for this share of the scale that was last found, so that the search ends soon.
const SLACK: f64 = 0.985;
const MOST_ROUNDS: usize = 8;

/// What a tag belongs to.
#[derive(Clone, Copy)]
pub(crate) enum Anchor {
    /// An arrow, by its end at the maze and its outer end.
    Arrow { near: Point, far: Point },
    /// The top of a floor.
    Above(PageBox),
}

/// A word or a picture. Its size and the gap around it are in points.
pub(crate) struct Tag {
    pub anchor: Anchor,
    pub size: Point,
    pub gap: f64,
    /// The cost of being its own length from its arrow.
    pub away: f64,
    pub shares: &'static [(f64, f64)],
}

/// Where a tag stands, and the share of its size that it has.
#[derive(Clone, Copy)]
pub(crate) struct Spot {
    pub area: PageBox,
    pub share: f64,
    cost: f64,
}

/// What is drawn, as far as a tag must know.
pub(crate) struct Footprint {
    /// The middle of the outer wall, across its openings too, and how far the wall reaches from it.
    pub border: Vec<Segment>,
    pub overhang: f64,
    /// The lines of arrows, numbers and other marks.
    pub marks: Vec<Segment>,
    pub bounds: PageBox,
}

pub(crate) struct Fit {
    /// The points in a pixel.
    pub scale: f64,
    pub bounds: PageBox,
    /// For each tag, unless there is no room near its anchor.
    pub spots: Vec<Option<Spot>>,
}

fn around(middle: Point, half: Point) -> PageBox {
    PageBox { from: middle - half, to: middle + half }
}

fn joined(one: PageBox, other: PageBox) -> PageBox {
    let (from, to) = mazesmith::geometry::bounds([one.from, one.to, other.from, other.to]);
    PageBox { from, to }
}

fn overlap(one: PageBox, other: PageBox) -> bool {
    let (ahead, behind) = (other.to - one.from, one.to - other.from);
    ahead.x.min(ahead.y).min(behind.x).min(behind.y) > 0.0
}

fn nearest_in(area: PageBox, point: Point) -> Point {
    Point::new(point.x.clamp(area.from.x, area.to.x), point.y.clamp(area.from.y, area.to.y))
}

/// Whether a straight line meets a box, by the separating axis theorem.
fn meets(line: &Segment, area: PageBox) -> bool {
    let (half, along) = (area.size() * 0.5, (line.to - line.from) * 0.5);
    let apart = line.from + along - area.at(0.5, 0.5);
    apart.x.abs() <= half.x + along.x.abs()
        && apart.y.abs() <= half.y + along.y.abs()
        && apart.dot(along.right()).abs() <= half.x * along.y.abs() + half.y * along.x.abs()
}

fn cross(one: &Segment, other: &Segment) -> bool {
    let divides = |line: &Segment, ends: &Segment| {
        let side = |point: Point| (point - line.from).dot((line.to - line.from).right());
        side(ends.from) * side(ends.to) <= 0.0
    };
    let (from, to) = mazesmith::geometry::bounds([one.from, one.to]);
    meets(other, PageBox { from, to }) && divides(one, other) && divides(other, one)
}

/// The scale at which a box fills a room.
pub(crate) fn filling(bounds: PageBox, room: Point) -> f64 {
    (room.x / bounds.size().x).min(room.y / bounds.size().y)
}

impl Tag {
    /// The places near its anchor at a scale, whether they are free or not.
    fn spots(&self, scale: f64, overhang: f64) -> Vec<Spot> {
        let gap = self.gap / scale;
        let mut spots = Vec::new();
        for &(share, cost) in self.shares {
            let half = self.size * (0.5 * share / scale);
            match self.anchor {
                Anchor::Above(floor) => {
                    let lift = Point::new(0.0, half.y + overhang + 1.05 * gap);
                    let spare = (floor.size().x / 2.0 - half.x).max(0.0);
                    // It moves along to make way for an arrow, and then up.
                    for (along, rise) in (0..4).flat_map(|rise| (-4..=4).map(move |at| (at, rise)))
                    {
                        let (along, rise) = (f64::from(along) / 4.0, f64::from(rise));
                        let moved = Point::new(along * spare, -rise * 2.0 * half.y);
                        let area = around(floor.at(0.5, 0.0) - lift + moved, half);
                        spots.push(Spot { area, share, cost: ASIDE * along.abs() + AWAY * rise });
                    }
                }
                Anchor::Arrow { near, far } => {
                    let out = (far - near).unit();
                    // At this distance it just clears the arrow's barbs.
                    let beside = gap + 0.6 * (far - near).length();
                    let length = 2.0 * half.x.max(half.y);
                    let step = (0.6 * length + (far - near).length()) / f64::from(DISTANCES);
                    for degrees in (-TURNS..=TURNS).map(|turn| f64::from(turn) * TURN) {
                        let (sine, cosine) = degrees.to_radians().sin_cos();
                        let heading = out * cosine + out.right() * sine;
                        let touching = ((half.x + gap) / heading.x.abs())
                            .min((half.y + gap) / heading.y.abs());
                        for moved in (0..DISTANCES).map(|steps| (f64::from(steps) + 0.1) * step) {
                            let area = around(far + heading * (touching + moved), half);
                            let apart = (nearest_in(area, far) - far).length();
                            let away = (apart - beside).max(0.0) / length;
                            let cost = cost + ASIDE * (degrees / 90.0).powi(2) + self.away * away;
                            spots.push(Spot { area, share, cost });
                        }
                    }
                }
            }
        }
        spots
    }
}

impl Footprint {
    /// The free place for a tag that costs least, counting what it takes from the drawing's scale.
    fn best_spot(&self, tag: &Tag, others: &[PageBox], room: Point, scale: f64) -> Option<Spot> {
        let gap = tag.gap / scale;
        let bounds = others.iter().copied().fold(self.bounds, joined);
        let spots = tag.spots(scale, self.overhang);
        let searched = spots.iter().map(|spot| spot.area).reduce(joined)?;
        let searched = searched.grown(gap + self.overhang);
        let [border, marks] = [&self.border, &self.marks]
            .map(|lines| Vec::from_iter(lines.iter().filter(|line| meets(line, searched))));
        let is_free = |&Spot { area, .. }: &Spot| {
            // With the border between it and its arrow, a tag would be inside the maze.
            let is_in_sight = || match tag.anchor {
                Anchor::Arrow { far, .. } => {
                    let sight = Segment::line(far, nearest_in(area, far));
                    !border.iter().any(|wall| cross(&sight, wall))
                }
                Anchor::Above(_) => true,
            };
            !others.iter().any(|&other| overlap(area.grown(2.0 * gap), other))
                && !marks.iter().any(|line| meets(line, area.grown(gap)))
                && !border.iter().any(|wall| meets(wall, area.grown(gap + self.overhang)))
                && is_in_sight()
        };
        let loss = |spot: &Spot| {
            let whole = joined(bounds, spot.area);
            // Tags keep their size on the page, so the drawing alone makes way for them.
            let left = room - (whole.size() - self.bounds.size()) * scale;
            let kept = filling(self.bounds, left).max(f64::MIN_POSITIVE);
            spot.cost + WIDER * whole.size().x.log2() - kept.ln()
        };
        let mut rated = Vec::from_iter(spots.into_iter().map(|spot| (loss(&spot), spot)));
        rated.sort_by(|one, other| one.0.total_cmp(&other.0));
        rated.into_iter().map(|rated| rated.1).find(is_free)
    }

    /// Places each tag in turn, with its size at this scale. The first tags then move again, since
    /// the room that they took may have been needed after all.
    fn placed(&self, tags: &[Tag], room: Point, scale: f64) -> Fit {
        let mut spots: Vec<Option<Spot>> = vec![None; tags.len()];
        for number in (0..tags.len()).chain(0..tags.len().saturating_sub(1)) {
            let before = spots[number].take();
            let taken = Vec::from_iter(spots.iter().flatten().map(|spot| spot.area));
            spots[number] = self.best_spot(&tags[number], &taken, room, scale).or(before);
        }
        let bounds = spots.iter().flatten().map(|spot| spot.area).fold(self.bounds, joined);
        Fit { scale: filling(bounds, room), bounds, spots }
    }

    /// At a smaller scale a tag covers more of the drawing, so the tags are placed again until the
    /// scale that they leave is the one that they were placed for.
    pub fn fit(&self, tags: &[Tag], room: Point) -> Fit {
        let mut assumed = SLACK * filling(self.bounds, room);
        let mut fit = self.placed(tags, room, assumed);
        for _ in 1..MOST_ROUNDS {
            if fit.scale >= assumed {
                break;
            }
            assumed = SLACK * fit.scale;
            fit = self.placed(tags, room, assumed);
        }
        fit
    }
}
