//! The maze's `json` inside its own PNG or SVG, with one more key that ties it to the picture.

use mazesmith::geometry::Point;
use mazesmith::{Grid, Maze};
use serde::{Deserialize, Serialize};

use super::json;
use crate::draft::ends::Draft;
use crate::draw::maze_scene::Canvas;
use crate::support::error::{Result, refuse};
use crate::support::mentions::INPUT_FORMAT;

/// The name that a picture keeps it under.
pub(super) const KEYWORD: &str = "mazesmith";
/// A stamp is small beside its picture if it has no more bytes than this, and a bit for each pixel.
const ALWAYS_SMALL: u64 = 4096;

/// How a maze's units become its picture's pixels.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub scale: f64,
    /// The x and the y of the maze's corner.
    pub origin: f64,
    pub corridor: f64,
    pub wall: f64,
}

impl Placement {
    pub fn place(self, point: Point) -> Point {
        point * self.scale + Point::new(self.origin, self.origin)
    }
}

#[derive(Serialize, Deserialize)]
struct Picture {
    /// Of the pixels or the text round the stamp.
    digest: String,
    #[serde(flatten)]
    placement: Placement,
}

/// A stamp that waits for its picture's digest.
pub(crate) struct Stamp {
    maze: json::File,
    placement: Placement,
}

/// What an unaltered picture's stamp holds.
pub(crate) struct Found {
    pub draft: Draft,
    pub placement: Placement,
}

fn hex(digest: u128) -> String {
    format!("{digest:032x}")
}

impl Stamp {
    pub fn of(canvas: &Canvas) -> Option<Self> {
        let maze = canvas.maze;
        if maze.grid() == Grid::Custom {
            return None;
        }
        let origin = canvas.place(Point::default()).x;
        let scale = canvas.place(Point::new(1.0, 0.0)).x - origin;
        let placement =
            Placement { scale, origin, corridor: canvas.corridor(), wall: canvas.wall_width };
        let stamp = Self { maze: json::File::of(maze, None), placement };
        let pixels = canvas.scene.width.saturating_mul(canvas.scene.height);
        (stamp.text(0).len() as u64 <= ALWAYS_SMALL + pixels / 8).then_some(stamp)
    }

    /// One line of JSON, which XML needs no escape in.
    pub(super) fn text(&self, digest: u128) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            maze: &'a json::File,
            picture: Picture,
        }
        let picture = Picture { digest: hex(digest), placement: self.placement };
        let line = serde_json::to_string(&Line { maze: &self.maze, picture });
        let line = line.expect("its keys are strings");
        line.replace('&', "\\u0026").replace('<', "\\u003c").replace('>', "\\u003e")
    }
}

/// What a reader of pixels would take for something else.
fn unseen_part(maze: &Maze) -> Option<&'static str> {
    let parts = [
        (!maze.crossings().is_empty(), "crossings"),
        (maze.floors() > 1, "stairs"),
        (maze.wrap().is_some(), "passages that wrap"),
    ];
    parts.into_iter().find(|part| part.0).map(|part| part.1)
}

/// Opens a stamp, given the digest of the picture as it is now. One that has changed must be read
/// as any other.
pub(super) fn read(text: &str, digest: u128) -> Result<Option<Found>> {
    #[derive(Deserialize)]
    struct Line {
        picture: Picture,
    }
    let (Ok(Line { picture }), Ok(draft)) = (serde_json::from_str(text), json::read(text)) else {
        return Ok(None);
    };
    if picture.digest == hex(digest) {
        return Ok(Some(Found { draft, placement: picture.placement }));
    }
    if let Some(part) = unseen_part(&draft.maze) {
        refuse!(
            "the picture has changed since Mazesmith wrote it, and its {part} cannot be read from \
             pixels; give the original, or have it solved as it looks with {}",
            INPUT_FORMAT.with("drawing")
        );
    }
    Ok(None)
}
