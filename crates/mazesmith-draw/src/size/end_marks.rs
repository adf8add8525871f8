//! Where the marks of the ends go: an arrow outside each opening, and an icon beyond it. Each is
//! moved, and then made smaller, until it touches nothing. Lengths are in the maze's units.

use mazesmith::geometry::{Point, Segment, distance_to_line};
use mazesmith::{End, Maze};

use super::border::Border;
use super::placement::{Placement, units_per_cell};
use crate::icons::{Icon, IconSquare};
use crate::style::Style;
use crate::walls::lines::{bulge, door};

/// An arrow's length is this share of the maze's longer side: 6 mm on a full page.
const ARROW_SHARE: f64 = 0.03;
/// A long, low maze gives its arrows at most this share of its shorter side.
const ARROW_SHARE_OF_BREADTH: f64 = 0.2;
/// An arrow's length in a small maze, and the least at which it is easier to see than a dot, in
/// cells.
const USUAL_ARROW: f64 = 0.6;
const SMALLEST_ARROW: f64 = 0.19;
/// In a maze of very few cells it shrinks to this share of the longer side, but by half at most.
const MOST_ARROW_SHARE: f64 = 0.08;
/// The gap between an arrow and a wall, as a share of the arrow's length, or of a cell if that is
/// less.
const ARROW_GAP: f64 = 0.2;
/// The share of the margin that an arrow and its gap may take.
const MARGIN_USED: f64 = 0.95;
/// An arrow that is in the way moves outwards and leans sideways, by these shares of its length.
const ARROW_MOVES: [f64; 4] = [0.0, 0.15, 0.3, 0.5];
const ARROW_LEANS: [f64; 5] = [0.0, 0.35, -0.35, 0.8, -0.8];

/// An icon is this share of the maze's longer side, and at least this many cells.
const ICON_SHARE: f64 = 0.2;
const USUAL_ICON: f64 = 1.5;
/// A long, low maze gives its icons at most this share of its shorter side.
const ICON_SHARE_OF_BREADTH: f64 = 0.5;
/// An icon smaller than this many cells is no larger than it would be in its cell.
const SMALLEST_ICON: f64 = 0.6;
/// The gap around an icon, as a share of its size. With less, it seems to touch a wall.
const ICON_GAP: f64 = 0.12;
/// An icon that is in the way moves outwards by these shares of its size.
const ICON_MOVES: [f64; 4] = [0.0, 0.1, 0.25, 0.45];
/// Directions from an arrow's tail to its icon, outwards and sideways, the straightest first.
const ICON_DIRECTIONS: [(f64, f64); 6] =
    [(1.0, 0.0), (0.92, 0.38), (0.71, 0.71), (0.38, 0.92), (0.0, 1.0), (-0.3, 0.95)];

/// A mark that finds no place is tried again at this share of its size.
const SHRINK: f64 = 0.85;

/// An arrowhead from the middle of its base to its tip.
#[derive(Debug, Clone, Copy)]
pub struct Arrow {
    pub base: Point,
    pub tip: Point,
}

impl Arrow {
    /// The notch in the base shows which way it points.
    pub fn corners(self) -> [Point; 4] {
        /// Shares of its length. This half-width makes it about equilateral.
        const HALF_WIDTH: f64 = 0.56;
        const NOTCH: f64 = 0.28;
        let Self { base, tip } = self;
        let across = (tip - base).right() * HALF_WIDTH;
        [tip, base + across, base + (tip - base) * NOTCH, base - across]
    }

    fn edges(self) -> [Segment; 3] {
        let [tip, right, _, left] = self.corners();
        [Segment::line(tip, right), Segment::line(right, left), Segment::line(left, tip)]
    }

    /// The distance from its edge to a point outside it.
    pub fn distance_to(self, point: Point) -> f64 {
        let distances = self.edges().map(|edge| distance_to_line(edge.from, edge.to, point));
        distances.into_iter().fold(f64::INFINITY, f64::min)
    }
}

/// What marks one end.
pub struct EndMark<'a> {
    pub end: End,
    /// None if the end has no opening, or there is no room outside it.
    pub arrow: Option<Arrow>,
    pub(crate) icon: Option<&'a Icon>,
    /// None if the icon stands in the end's cell.
    pub(crate) outside: Option<IconSquare>,
}

impl EndMark<'_> {
    /// Whether a dot or an icon stands in the end's cell.
    pub fn is_in_cell(&self) -> bool {
        self.arrow.is_none() || (self.icon.is_some() && self.outside.is_none())
    }
}

/// A share of the maze's longer side, but at most another share of its shorter side.
fn share_of(maze: &Maze, of_longer: f64, of_shorter: f64) -> f64 {
    let Point { x: width, y: height } = maze.extent();
    (of_longer * width.max(height)).min(of_shorter * width.min(height))
}

fn cell(maze: &Maze) -> f64 {
    f64::from(units_per_cell(maze))
}

fn wanted_arrow(maze: &Maze) -> f64 {
    // Between floors there is room only for a small one.
    let share = if maze.floors() > 1 { 0.0 } else { ARROW_SHARE };
    let usual = USUAL_ARROW * cell(maze);
    let least = share_of(maze, MOST_ARROW_SHARE, 1.0).clamp(usual / 2.0, usual);
    share_of(maze, share, ARROW_SHARE_OF_BREADTH).max(least)
}

fn arrow_gap(maze: &Maze, length: f64) -> f64 {
    ARROW_GAP * length.min(cell(maze))
}

/// The margin that holds an arrow of full size.
pub fn margin_for_arrows(maze: &Maze) -> f64 {
    let length = wanted_arrow(maze);
    (length + arrow_gap(maze, length)) / MARGIN_USED
}

/// A size, and ever smaller ones down to `least`.
fn shrinking(size: f64, least: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some(size), |size| Some(size * SHRINK))
        .take_while(move |&size| size >= least)
}

/// What is outside one opening.
struct Doorstep<'a> {
    maze: &'a Maze,
    /// Where the way out crosses the border, and its direction.
    threshold: Point,
    out: Point,
    border: Border,
    /// How far the drawn wall reaches from the border, and the picture from the maze's extent.
    overhang: f64,
    margin: f64,
}

impl<'a> Doorstep<'a> {
    fn of(maze: &'a Maze, end: End, style: &Style, placement: Placement) -> Option<Self> {
        let gap = door(maze, end)?;
        let overhang = placement.overhang(maze, style) / placement.scale;
        // An icon that has moved as far as it may still ends within this.
        let reach = 2.0 * wanted_arrow(maze) + 2.4 * Self::wanted_icon(maze) + 2.0 * overhang;
        let out = gap.outward();
        let threshold = gap.middle() + out * bulge(maze, end, gap);
        let border = Border::near(maze, 0..maze.cell_count(), threshold, reach);
        Some(Self {
            maze,
            threshold,
            out,
            border,
            overhang,
            margin: placement.origin / placement.scale,
        })
    }

    fn wanted_icon(maze: &Maze) -> f64 {
        share_of(maze, ICON_SHARE, ICON_SHARE_OF_BREADTH).max(USUAL_ICON * cell(maze))
    }

    fn is_in_picture(&self, point: Point) -> bool {
        let from_far_corner = self.maze.extent() - point;
        point.x.min(point.y).min(from_far_corner.x).min(from_far_corner.y) > -self.margin
    }

    fn arrow(&self, is_start: bool, taken: &[EndMark]) -> Option<Arrow> {
        /// The gap may be this share of what is wanted, as beside a border that bends outwards.
        const CLOSEST: f64 = 0.7;
        let maze = self.maze;
        let room = MARGIN_USED * (self.margin - self.overhang);
        let fitting = (room / (1.0 + ARROW_GAP)).max(room - ARROW_GAP * cell(maze));
        let out = self.out;
        shrinking(wanted_arrow(maze).min(fitting), SMALLEST_ARROW * cell(maze)).find_map(|length| {
            let gap = arrow_gap(maze, length);
            let arrow = |moved: f64, lean: f64| {
                let heading = (out + out.right() * lean).unit();
                let near = self.threshold + heading * (self.overhang + gap + moved * length);
                let far = near + heading * length;
                let (base, tip) = if is_start { (far, near) } else { (near, far) };
                Arrow { base, tip }
            };
            let is_clear = |arrow: &Arrow| {
                let room = self.overhang + CLOSEST * gap;
                let corners = arrow.corners();
                let is_apart = |other: Arrow| corners.iter().all(|&at| other.distance_to(at) > gap);
                arrow.edges().into_iter().all(|edge| self.border.is_clear_of(edge, room))
                    && !self.border.is_entered_by(Segment::line(self.threshold, corners[2]))
                    && corners.into_iter().all(|corner| self.is_in_picture(corner))
                    && taken.iter().filter_map(|mark| mark.arrow).all(is_apart)
            };
            let mut arrows =
                ARROW_LEANS.into_iter().flat_map(|lean| ARROW_MOVES.map(|by| arrow(by, lean)));
            arrows.find(is_clear)
        })
    }

    /// The place for the icon of the end with this `number` among all the `marks`.
    fn icon(&self, icon: &Icon, number: usize, marks: &[EndMark]) -> Option<IconSquare> {
        let maze = self.maze;
        let out = self.out;
        let tail = match marks[number].arrow {
            Some(arrow) if number == 0 => arrow.base,
            Some(arrow) => arrow.tip,
            None => self.threshold + out * (self.overhang + arrow_gap(maze, cell(maze))),
        };
        let reach = icon.reach();
        let others = marks.iter().filter_map(|mark| Some((mark.icon?.reach(), mark.outside?)));
        let others: Vec<_> = others.map(|(reach, at)| (at.middle, reach * at.side)).collect();
        shrinking(Self::wanted_icon(maze), SMALLEST_ICON * cell(maze)).find_map(|side| {
            let radius = (reach + ICON_GAP) * side;
            let from_arrows = radius - ICON_GAP * side / 2.0;
            let is_clear = |&middle: &Point| {
                let mut arrows = marks.iter().filter_map(|mark| mark.arrow);
                self.border.is_clear_of(Segment::line(middle, middle), radius + self.overhang)
                    // With the border between them, the icon would be inside the maze.
                    && self.border.is_clear_of(Segment::line(tail, middle), 0.0)
                    && !self.border.is_entered_by(Segment::line(self.threshold, tail))
                    && arrows.all(|arrow| arrow.distance_to(middle) > from_arrows)
                    && others.iter().all(|&(at, room)| (at - middle).length() > radius + room)
            };
            let nearest = |heading: Point| {
                let places = ICON_MOVES.map(|moved| tail + heading * (radius + moved * side));
                places.into_iter().find(is_clear)
            };
            let headings = ICON_DIRECTIONS.into_iter().flat_map(|(ahead, aside)| {
                [aside, -aside].map(|aside| out * ahead + out.right() * aside)
            });
            // A page is taller than it is wide, so prefer the place that adds least to the width.
            let half_width = maze.extent().x / 2.0;
            let added = |middle: &Point| {
                ((middle.x - half_width).abs() + side / 2.0 - half_width).max(cell(maze))
            };
            let places = headings.filter_map(nearest);
            let middle = places.min_by(|one, other| added(one).total_cmp(&added(other)))?;
            Some(IconSquare { middle, side })
        })
    }
}

impl Placement {
    /// The marks of the start, and then of each goal.
    pub fn end_marks<'a>(self, maze: &Maze, style: &'a Style) -> Vec<EndMark<'a>> {
        let doorsteps = Vec::from_iter(maze.ends().map(|end| Doorstep::of(maze, end, style, self)));
        let mut marks = Vec::new();
        for (end, doorstep) in maze.ends().zip(&doorsteps) {
            let is_start = marks.is_empty();
            let arrow = doorstep.as_ref().and_then(|doorstep| doorstep.arrow(is_start, &marks));
            let icon = if is_start { &style.start_icon } else { &style.goal_icon };
            marks.push(EndMark { end, arrow, icon: icon.as_ref(), outside: None });
        }
        for (number, doorstep) in doorsteps.iter().enumerate() {
            if let (Some(icon), Some(doorstep)) = (marks[number].icon, doorstep) {
                marks[number].outside = doorstep.icon(icon, number, &marks);
            }
        }
        marks
    }
}
