//! A maze's floors, laid out again to suit their box.

use mazesmith::Maze;
use mazesmith::geometry::Point;
use mazesmith_draw::canvas::Canvas;
use mazesmith_draw::scene::Content;
use mazesmith_draw::scene::path::Verb;
use mazesmith_draw::size::placement::units_per_cell;

/// Between floors, in cells. It has room for an arrow, or for the numbers of passages that wrap.
const GAP: f64 = 1.3;
const GAP_WITH_WRAPS: f64 = 1.8;
/// What a floor's name adds to the gap above it, in ems.
const NAME: f64 = 1.6;

/// A floor's name, counting from 1. The number takes the place of `{}` in the label, or follows it.
pub(crate) fn name(label: &str, floor: usize) -> String {
    let number = (floor + 1).to_string();
    match label.contains("{}") {
        true => label.replace("{}", &number),
        false => format!("{label} {number}").trim().into(),
    }
}

pub(crate) struct Floors {
    pub extent: Point,
    pub columns: usize,
    /// How far each floor moves, in the maze's units.
    pub moves: Vec<Point>,
}

fn origin(maze: &Maze, floor: usize) -> Point {
    maze.floor_origin(maze.cells_on_floor(floor).start)
}

/// The floor that is nearest a point of the maze's own drawing.
fn floor_at(maze: &Maze, point: Point) -> usize {
    let half = maze.floor_extent() * 0.5;
    let distance = |&floor: &usize| {
        let offset = point - origin(maze, floor) - half;
        (offset.x.abs() - half.x).max(offset.y.abs() - half.y)
    };
    (0..maze.floors()).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(0)
}

impl Floors {
    /// In as many columns as let them be largest in `room`, with names in type of `size`.
    pub fn of(maze: &Maze, room: Point, size: f64) -> Self {
        let count = maze.floors();
        let gap = if maze.wrap().is_some() { GAP_WITH_WRAPS } else { GAP };
        let gap = Point::new(gap, gap) * f64::from(units_per_cell(maze));
        let pitch = maze.floor_extent() + gap;
        let scale = |&columns: &usize| {
            let height = room.y / count.div_ceil(columns) as f64;
            let height = (height - NAME * size).max(height / 2.0);
            (room.x / columns as f64 / pitch.x).min(height / pitch.y)
        };
        let columns = (1..=count).max_by(|one, other| scale(one).total_cmp(&scale(other)));
        let columns = columns.unwrap_or(1);
        let gap = gap + Point::new(0.0, NAME * size / scale(&columns));
        let pitch = maze.floor_extent() + gap;
        let corner = |column: f64, row: usize| Point::new(column * pitch.x, row as f64 * pitch.y);
        let moved = |floor: usize| {
            let row = floor / columns;
            // A last row that is not full stands in the middle.
            let missing = ((row + 1) * columns).saturating_sub(count);
            corner((floor % columns) as f64 + missing as f64 / 2.0, row) - origin(maze, floor)
        };
        let extent = corner(columns as f64, count.div_ceil(columns)) - gap;
        Self { extent, columns, moves: (0..count).map(moved).collect() }
    }

    /// Moves each contour of a drawing with the floor that it is on.
    pub fn rearrange(&self, canvas: &mut Canvas) {
        let Canvas { maze, placement, .. } = *canvas;
        let corner = placement.place(Point::default());
        for shape in canvas.scene.shapes.iter_mut().filter(|_| maze.floors() > 1) {
            let end = match shape.role {
                "start icon" => Some(maze.start()),
                "goal icon" => Some(maze.goal()),
                _ => None,
            };
            let mut by = Point::default();
            for verb in &mut shape.path.verbs {
                if let Verb::Move([x, y]) = *verb {
                    let at = (Point::new(x.into(), y.into()) - corner) * (1.0 / placement.scale);
                    let floor =
                        end.map_or_else(|| floor_at(maze, at), |end| maze.floor(end.cell()));
                    by = self.moves[floor] * placement.scale;
                }
                *verb = verb.moved([by.x as f32, by.y as f32]);
            }
            match &mut shape.content {
                Content::Path => {}
                Content::Text { origin, .. } => *origin = *origin + by,
                Content::Bitmap { from, to, .. } => (*from, *to) = (*from + by, *to + by),
            }
        }
    }
}
