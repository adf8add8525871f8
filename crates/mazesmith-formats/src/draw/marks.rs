//! What is drawn over the walls: the route, the ends, stairs, and the numbers of wrapped openings.

use mazesmith::End;
use mazesmith::geometry::{Point, Segment};

use super::color::Color;
use super::digits;
use super::maze_scene::Canvas;
use super::path::Path;
use super::scene::Shape;

const GUIDE: Color = Color::hex(0x9a5b00);
/// The size of a wrapped opening's number, and its distance from the border, in cells.
const LABEL: f64 = 0.45;
/// The same where several numbers share a notch.
const CROWDED: f64 = 0.24;

/// One end of a passage that wraps.
struct Opening {
    /// The same at both ends.
    tag: (usize, usize, i8, i8),
    leads_to: usize,
    side: Segment,
}

impl Opening {
    fn outside(&self, distance: f64) -> Point {
        self.side.middle() + self.side.outward() * distance
    }
}

/// An arrowhead from the middle of its `base` to its `tip`. The notch shows which corner leads.
fn arrow(path: &mut Path, base: Point, tip: Point) {
    let across = (tip - base).right() * 0.56;
    path.polygon([tip, base + across, base + (tip - base) * 0.28, base - across]);
}

impl Canvas<'_> {
    /// The side through which an end opens, in pixels.
    fn opening(&self, end: End) -> Option<Segment> {
        Some(self.place_segment(self.maze.sides(end.cell())[end.opening_side()?].segment))
    }

    pub fn route(&mut self, route: &[usize]) {
        let (Some(&first), Some(&last)) = (route.first(), route.last()) else { return };
        let gap = |end: &End, cell| {
            self.opening(*end).filter(|_| end.cell() == cell).map(Segment::middle)
        };
        let center = |cell| self.place(self.maze.center(cell));
        let entrance = gap(&self.maze.start(), first).map(|gap| Segment::line(gap, center(first)));
        let exit = self.maze.goals().iter().find_map(|goal| gap(goal, last));
        let steps = route.windows(2).flat_map(|step| self.maze.step_line(step[0], step[1]));
        let steps = steps.map(|segment| self.place_segment(segment));

        let (mut path, mut here) = (Path::default(), None);
        for segment in entrance
            .into_iter()
            .chain(steps)
            .chain(exit.map(|gap| Segment::line(center(last), gap)))
        {
            if here.is_none_or(|here: Point| (here - segment.from).length() > 0.01) {
                path.move_to(segment.from);
            }
            path.follow(segment);
            here = Some(segment.to);
        }
        let reveals = self.maze.recipe().is_some_and(|recipe| recipe.has("reveal"));
        let width = if reveals {
            self.corridor() * 0.9
        } else {
            (self.cell_size * 0.2).min(self.corridor() * 0.5).max(1.0)
        };
        self.scene.add(Shape::stroke("solution", path, self.style.solution_color, width));
    }

    /// An arrow in the margin at each opening, and a dot at each end that has none.
    pub fn ends(&mut self) {
        for (number, end) in self.maze.ends().enumerate() {
            let is_start = number == 0;
            let mut path = Path::default();
            match self.opening(end) {
                Some(_) if self.style.tile_size.is_some() => {}
                Some(side) => {
                    let out = side.outward() * self.cell_size;
                    let wall = side.middle() + side.outward() * (self.wall_width / 2.0);
                    let (near, far) = (wall + out * 0.18, wall + out * 0.72);
                    if is_start { arrow(&mut path, far, near) } else { arrow(&mut path, near, far) }
                }
                None => {
                    path.circle(self.place(self.maze.center(end.cell())), self.corridor() * 0.32)
                }
            }
            let (role, color) =
                if is_start { ("start", Color::START) } else { ("goal", Color::GOAL) };
            self.scene.add(Shape::fill(role, path, color));
        }
    }

    /// A number over each floor, and an arrow that points up or down at each end of the stairs.
    pub fn floors(&mut self) {
        let (maze, size) = (self.maze, self.corridor());
        if maze.floors() == 1 {
            return;
        }
        let (mut stairs, mut numbers) = (Path::default(), Path::default());
        for cell in 0..maze.cell_count() {
            let ((up, down), center) = (maze.stairs(cell), self.place(maze.center(cell)));
            let (base, tip) = if up && down { (0.04, 0.38) } else { (-0.2, 0.28) };
            for heading in [up.then_some(-size), down.then_some(size)].into_iter().flatten() {
                let at = |along: f64| center + Point::new(0.0, heading * along);
                arrow(&mut stairs, at(base), at(tip));
            }
            if cell.is_multiple_of(maze.cell_count() / maze.floors()) {
                let above = self.place(maze.floor_origin(cell) + Point::new(1.5, -0.55));
                digits::number(&mut numbers, maze.floor(cell), above, self.cell_size * 0.55);
            }
        }
        self.scene.add(Shape::fill("stairs", stairs, GUIDE));
        self.scene.add(Shape::stroke("floor-numbers", numbers, GUIDE, self.cell_size / 12.0));
    }

    /// The same number and colour outside both ends of each passage that wraps.
    pub fn wrapped_openings(&mut self) {
        if self.maze.wrap().is_none() {
            return;
        }
        let mut openings = Vec::new();
        for cell in 0..self.maze.cell_count() {
            for side in self.maze.sides(cell).into_iter().filter(|side| side.wraps && side.is_open)
            {
                let (other, out) = (side.neighbour.unwrap_or(cell), side.segment.outward());
                // Two cells can meet at two sides, which their directions tell apart.
                let direction = if cell < other { out } else { out * -1.0 };
                let tag = (
                    cell.min(other),
                    cell.max(other),
                    direction.x.round() as i8,
                    direction.y.round() as i8,
                );
                openings.push(Opening { tag, leads_to: other, side: side.segment });
            }
        }
        // Openings into one cell can face the same notch in the border, as on the hex grid.
        openings.sort_by_key(|opening| opening.leads_to);
        let mut labels = Vec::new();
        for group in openings.chunk_by(|one, other| one.leads_to == other.leads_to) {
            for opening in group {
                let is_near = |other: &&Opening| {
                    (other.outside(LABEL) - opening.outside(LABEL)).length() < LABEL
                };
                let size = if group.iter().filter(is_near).count() > 1 { CROWDED } else { LABEL };
                labels.push((opening.tag, self.place(opening.outside(size)), size));
            }
        }
        labels.sort_by_key(|label| label.0);
        for (number, pair) in (1..).zip(labels.chunks(2)) {
            for &(_, at, size) in pair {
                let (mut path, size) = (Path::default(), size * self.cell_size);
                digits::number(&mut path, number, at, size);
                self.scene.add(Shape::stroke("wrap", path, Color::distinct(number), size / 6.3));
            }
        }
    }
}
