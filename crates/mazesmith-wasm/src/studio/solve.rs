//! Solving a file that the user drops in.

use mazesmith::Unit;
use mazesmith::geometry::Point;
use mazesmith::solve::Moves;
use mazesmith_formats::jobs::OptionSet;
use mazesmith_formats::jobs::reading::blame;
use mazesmith_formats::view::View;
use mazesmith_formats::{Format, MazeFile, Style};
use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::files::held;
use crate::host::Page;
use crate::options::Options;
use crate::shown::Shown;
use crate::words::spell;

const UNKNOWN_ENDS: &str =
    "A maze was found, but not its ends. Click the start, and then the goal.";

/// A file that has been read.
#[wasm_bindgen]
pub struct Puzzle {
    file: MazeFile,
    notes: Vec<String>,
}

impl Puzzle {
    fn name(&self, place: usize) -> String {
        self.file.coordinates(place).iter().map(usize::to_string).collect::<Vec<_>>().join(",")
    }
}

#[wasm_bindgen]
impl Puzzle {
    /// Reads it, with any options for reading.
    #[wasm_bindgen(constructor)]
    pub fn new(file: Vec<u8>, options: &str) -> Result<Self> {
        let options = Options::parse(options)?;
        let request = options.request(OptionSet::READING, vec![("file", held(file))])?;
        let page = Page::default();
        let file = page.run(|context| context.read_maze(&request))?;
        let notes = file.read_as().map(spell).into_iter().chain(page.messages()).collect();
        Ok(Self { file, notes })
    }

    /// Moves the ends that the options give. A picture is not read again.
    pub fn move_ends(&mut self, options: &str) -> Result<()> {
        let request = Options::parse(options)?.request(OptionSet::READING, Vec::new())?;
        self.file = request.reader()?.move_ends(&self.file)?;
        let account = self.file.read_as().into_iter().chain(self.file.notes().iter().cloned());
        self.notes = account.map(spell).collect();
        Ok(())
    }

    /// The route over the maze. A drawing's is a PNG of the original picture.
    pub fn show(&self) -> Result<Shown> {
        let file = &self.file;
        let maze = file.maze();
        let style = Style::default();
        let (route, summary) = match file.unknown_ends() {
            Some(_) => (None, UNKNOWN_ENDS.into()),
            None => {
                let solution = file.solve(None, Moves::Four)?;
                // Where a guess may be why there is no route, the ends are shown to be moved.
                let doubt = solution.route.is_none().then(|| blame(file, "").err()).flatten();
                let summary = doubt.map_or_else(|| spell(file.describe(&solution)), spell);
                (solution.route, summary)
            }
        };
        let view = (file.unit() != Unit::Pixel).then(|| View::new(maze, &style)).transpose()?;
        let last = route.as_ref().and_then(|route| route.last().copied());
        let end = |place| {
            let at = view.as_ref().map_or(maze.center(place), |view| view.center(place));
            json!({"name": self.name(place), "x": at.x, "y": at.y})
        };
        let mut facts = json!({
            "summary": summary,
            "notes": self.notes,
            "isDrawing": view.is_none(),
            "hasEnds": file.unknown_ends().is_none(),
            "from": end(maze.start().cell()),
            "to": end(last.unwrap_or(maze.goal().cell())),
        });
        if let Some(view) = view {
            return Shown::of(&view, route.as_deref(), facts);
        }
        let mut png = Vec::new();
        file.write_route(route.as_deref(), Format::Png, &style, &mut png)?;
        let (width, height) = maze.size();
        facts["width"] = json!(width);
        facts["height"] = json!(height);
        facts["isPng"] = json!(true);
        Ok(Shown::new(facts, png))
    }

    /// The place at a point of the picture, as `from` and `to` take it.
    pub fn place_at(&self, x: f64, y: f64) -> Result<String> {
        Ok(match self.file.unit() {
            Unit::Pixel => format!("{},{}", x as u32, y as u32),
            _ => self
                .name(View::new(self.file.maze(), &Style::default())?.cell_near(Point::new(x, y))),
        })
    }
}
