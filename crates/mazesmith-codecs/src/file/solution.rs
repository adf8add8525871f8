//! Solves a maze that was read, and describes the result in words or as JSON.

use std::io::Write;

use mazesmith::solve::{Attempt, Moves, Solver};
use mazesmith::{Result, refuse};
use serde_json::{Value, json};

use super::maze_file::MazeFile;
use crate::read::pixel_maze::PixelMaze;

const STEPS_WRITTEN_AT_ONCE: usize = 4096;

/// The result of a search for a route.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// The places from the start to a goal, both included, if a route was found.
    pub route: Option<Vec<usize>>,
    /// The solver, if one was named, and how many places it visited.
    pub search: Option<(Solver, usize)>,
    /// Whether the solver stopped because it was going in circles.
    pub circled: bool,
    /// The places in the order that the solver visited them, if it was [traced](MazeFile::trace).
    pub trace: Option<Vec<usize>>,
}

#[warn(clippy::missing_errors_doc)]
impl MazeFile {
    /// Looks for a route. Without a solver, it finds a shortest route by the fastest method. In a
    /// drawing, that route follows the middle of the corridors.
    ///
    /// # Errors
    ///
    /// Those of [`Maze::solve_with`](mazesmith::Maze::solve_with), or with a solver those of
    /// [`Maze::attempt`](mazesmith::Maze::attempt), and:
    ///
    /// - `ErrorKind::Invalid` if the [ends are unknown](Self::unknown_ends).
    pub fn solve(&self, solver: Option<Solver>, moves: Moves) -> Result<Solution> {
        if let Some(question) = self.unknown_ends() {
            refuse!("{question}");
        }
        let route = match (solver, &self.drawing) {
            (None, None) => self.maze.solve_with(moves)?,
            (None, Some(drawing)) => drawing.route(moves),
            (Some(solver), drawing) => {
                let attempt = match drawing {
                    Some(PixelMaze::Embedded(embedded)) => embedded.attempt(solver, moves)?,
                    _ => self.maze.attempt(solver, moves, |_| ())?,
                };
                let search = Some((solver, attempt.visited));
                let Attempt { route, circled, .. } = attempt;
                return Ok(Solution { route, search, circled, trace: None });
            }
        };
        Ok(Solution { route, search: None, circled: false, trace: None })
    }

    /// Runs a solver, and records each place that it visits, in order.
    ///
    /// # Errors
    ///
    /// Those of [`Maze::attempt`](mazesmith::Maze::attempt), and:
    ///
    /// - `ErrorKind::Invalid` if the maze is a drawing.
    pub fn trace(&self, solver: Solver, moves: Moves) -> Result<Solution> {
        if self.drawing.is_some() {
            refuse!("a drawing is solved on its pixels; for a trace, convert it to json first");
        }
        if self.maze.rules().changes_route() {
            refuse!("no solver that has a trace obeys this maze's locks, items or arrows");
        }
        let mut trace = Vec::new();
        let Attempt { route, visited, circled, .. } =
            self.maze.attempt(solver, moves, |place| trace.push(place))?;
        Ok(Solution { route, search: Some((solver, visited)), circled, trace: Some(trace) })
    }

    /// The steps of a shortest route from cell to cell, for a solved drawing on a square grid.
    fn cell_steps(&self, solution: &Solution) -> Option<usize> {
        let is_shortest = solution.search.is_none_or(|(solver, _)| solver.finds_shortest());
        self.drawing.as_ref().filter(|_| solution.route.is_some() && is_shortest)?.cell_steps()
    }

    /// A solution in a sentence or two.
    pub fn describe(&self, solution: &Solution) -> String {
        let name = |place| {
            self.coordinates(place).iter().map(usize::to_string).collect::<Vec<_>>().join(",")
        };
        let start = name(self.maze.start().cell());
        let unit = self.unit();
        let found = match (&solution.route, self.maze.goals()) {
            (Some(route), _) => {
                let steps = route.len() - 1;
                let length = self.maze.length(route);
                let length = if length > steps as f64 {
                    format!(", length {length:.4}")
                } else {
                    String::new()
                };
                let plural = if steps == 1 { "" } else { "s" };
                let cells = self.cell_steps(solution);
                let cells = cells.map_or(String::new(), |steps| format!(", or {steps} in cells"));
                format!(
                    "Route from {unit} {start} to {}: {steps} step{plural}{length}{cells}.",
                    name(route[steps])
                )
            }
            (None, _) if solution.circled => format!(
                "No route found: the wall beside {start} led back to where it began. The goal is \
                 beside another wall, or cannot be reached; tremaux would settle which."
            ),
            (None, [goal]) => format!("No route from {unit} {start} to {}.", name(goal.cell())),
            (None, goals) => {
                format!("No route from {unit} {start} to any of the {} goals.", goals.len())
            }
        };
        let found = match solution.route.is_none().then(|| self.obstacle()).flatten() {
            Some(obstacle) => format!("{found} {obstacle}"),
            None => found,
        };
        let Some((solver, visited)) = solution.search else { return found };
        let caveat = if solver.finds_shortest() || solution.route.is_none() {
            ""
        } else {
            ", and cannot promise a shortest route"
        };
        let unit = match &self.drawing {
            Some(PixelMaze::Embedded(embedded)) => embedded.cells.unit(),
            _ => unit,
        };
        format!("{found}\n{solver} visited {visited} {unit}s{caveat}.")
    }

    /// Writes a solution as one line of JSON: `steps`, `length`, `unit` and `path`, and what a
    /// named solver did.
    ///
    /// # Errors
    ///
    /// `ErrorKind::Io` if `out` cannot be written.
    pub fn write_json(&self, solution: &Solution, out: &mut dyn Write) -> Result<()> {
        let route = solution.route.as_deref();
        let mut fields = json!({
            "steps": route.map(|route| route.len() - 1),
            "length": route.map(|route| self.maze.length(route)),
            "unit": self.unit().to_string(),
        });
        if let Some(steps) = self.cell_steps(solution) {
            fields["cell_steps"] = steps.into();
        }
        if let Some((solver, visited)) = solution.search {
            fields["solver"] = solver.to_string().into();
            fields["visited"] = visited.into();
            fields["shortest"] = solver.finds_shortest().into();
            fields["circled"] = Value::Bool(solution.circled);
        }
        self.describe_reading(&mut fields);
        // A route can have millions of steps, so it is not built as a value.
        write!(out, r#"{},"path":["#, fields.to_string().trim_end_matches('}'))?;
        self.write_positions(route.unwrap_or_default(), out)?;
        if let Some(trace) = &solution.trace {
            write!(out, r#"],"trace":["#)?;
            self.write_positions(trace, out)?;
        }
        Ok(writeln!(out, "]}}")?)
    }

    fn write_positions(&self, places: &[usize], out: &mut dyn Write) -> Result<()> {
        let axes = if self.maze.floors() > 1 { 3 } else { 2 };
        let mut text = String::new();
        let mut digits = itoa::Buffer::new();
        for (number, part) in places.chunks(STEPS_WRITTEN_AT_ONCE).enumerate() {
            text.clear();
            for &place in part {
                let (x, y) = self.maze.position(place);
                for (axis, at) in [x, y, self.maze.floor(place)].into_iter().enumerate().take(axes)
                {
                    text.push_str(if axis == 0 { ",[" } else { "," });
                    text.push_str(digits.format(at));
                }
                text.push(']');
            }
            out.write_all(&text.as_bytes()[usize::from(number == 0)..])?;
        }
        Ok(())
    }
}
