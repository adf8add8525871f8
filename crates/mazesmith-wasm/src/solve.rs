//! Solving a file that the user drops in.

use mazesmith::Unit;
use mazesmith::geometry::Point;
use mazesmith::solve::Moves;
use mazesmith_formats::view::View;
use mazesmith_formats::{Format, MazeFile, Reader, Style};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::options::Options;
use crate::shown::Shown;

/// A file that has been read.
#[wasm_bindgen]
pub struct Puzzle(MazeFile);

impl Puzzle {
    fn name(&self, place: usize) -> String {
        self.0.coordinates(place).iter().map(usize::to_string).collect::<Vec<_>>().join(",")
    }
}

#[wasm_bindgen]
impl Puzzle {
    /// Reads it, with any `from` and `to`.
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], options: &str) -> Result<Self> {
        let mut reader = Reader::default();
        Options::parse(options)?.0.iter().try_for_each(|(name, value)| reader.set(name, value))?;
        Ok(Self(reader.read(file)?))
    }

    /// The route over the maze. A drawing's is a PNG of the original picture.
    pub fn show(&self) -> Result<Shown> {
        let (file, style) = (&self.0, Style::default());
        let (maze, solution) = (file.maze(), file.solve(None, Moves::Four)?);
        let view = (file.unit() != Unit::Pixel).then(|| View::new(maze, &style)).transpose()?;
        let last = solution.route.as_ref().and_then(|route| route.last().copied());
        let end = |place| {
            let at = view.as_ref().map_or(maze.center(place), |view| view.center(place));
            json!({"name": self.name(place), "x": at.x, "y": at.y})
        };
        let mut facts = json!({
            "summary": file.describe(&solution),
            "notes": file.notes().iter().map(|note| note.split("; ").next()).collect::<Vec<_>>(),
            "from": end(maze.start().cell()),
            "to": end(last.unwrap_or(maze.goal().cell())),
        });
        if let Some(view) = view {
            return Shown::of(&view, solution.route.as_deref(), facts);
        }
        let mut png = Vec::new();
        file.write_route(solution.route.as_deref(), Format::Png, &style, &mut png)?;
        (facts["width"], facts["height"], facts["isPng"]) =
            (json!(maze.size().0), json!(maze.size().1), json!(true));
        Ok(Shown::new(facts, png))
    }

    /// The place at a point of the picture, as `from` and `to` take it.
    pub fn place_at(&self, x: f64, y: f64) -> Result<String> {
        Ok(match self.0.unit() {
            Unit::Pixel => format!("{},{}", x as u32, y as u32),
            _ => {
                self.name(View::new(self.0.maze(), &Style::default())?.cell_near(Point::new(x, y)))
            }
        })
    }
}
