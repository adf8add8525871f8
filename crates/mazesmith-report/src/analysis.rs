//! One maze's figures, for a terminal or a program.

use std::fmt;

use mazesmith::measure::{Connections, Difficulty, Effort, Measures, Metric, Quality, Rule};
use mazesmith::{Maze, Named, Rules, Unit};
use mazesmith_codecs::file::maze_file::MazeFile;
use serde_json::{Map, Value, json};

/// One maze's measures and connectivity.
#[derive(Debug, Clone)]
pub struct Analysis {
    size: (usize, usize),
    floors: usize,
    unit: Unit,
    digest: String,
    connections: Connections,
    steps: Option<usize>,
    rules: Rules,
    /// The steps of a shortest route that ignores the rules, if there are any to ignore.
    direct_steps: Option<usize>,
    difficulty: Option<Difficulty>,
    quality: Option<Quality>,
    /// `None` for a drawing that is not on a square grid.
    measures: Option<Measures>,
    /// How the file was understood, as a JSON object.
    reading: Value,
}

/// Counts the 2x2 squares of open pixels. Each is a loop that encloses no wall.
fn open_squares(pixels: &Maze) -> usize {
    let width = pixels.size().0;
    let corners = (width..pixels.cell_count()).filter(|at| at % width > 0);
    corners
        .filter(|at| [0, 1, width, width + 1].iter().all(|back| pixels.is_open(at - back)))
        .count()
}

fn quality_json(quality: Quality) -> Value {
    let broken = Rule::ALL.iter().filter(|&&rule| !quality.keeps(rule));
    json!({
        "good": quality.is_good(),
        "broken_rules": Vec::from_iter(broken.map(|rule| rule.name())),
        "route_share": quality.route_share,
        "zones_entered": quality.zones_entered,
        "zones": quality.zones,
        "border_share": quality.border_share,
        "most_border_share": quality.most_border_share,
        "wrong_turns": quality.wrong_turns.iter().sum::<usize>(),
        "wrong_turns_by_third": quality.wrong_turns,
        "least_wrong_turns": quality.least_wrong_turns,
    })
}

/// A label and a value for each rule. If the rule is broken, the value says what it should be.
fn quality_rows(quality: Quality) -> [(&'static str, String); 4] {
    let percent = |share: f64| format!("{:.1}%", 100.0 * share);
    let value = |rule, found: String, wanted: String| match quality.keeps(rule) {
        true => found,
        false => format!("{found}; should be {wanted}"),
    };
    let [first, second, last] = quality.wrong_turns;
    let length = format!("{} of the cells", percent(quality.route_share));
    let zones = format!("{} of {}", quality.zones_entered, quality.zones);
    let border = format!("{} of the route", percent(quality.border_share));
    let turns = format!("{} ({first}, {second} and {last} by thirds)", first + second + last);
    let least_zones = format!("at least {}", quality.least_zones());
    let most_border = format!("at most {}", percent(quality.most_border_share));
    let least_turns = format!("at least {}, and one in each third", quality.least_wrong_turns);
    [
        ("route share", value(Rule::Length, length, "25% to 55%".into())),
        ("zones entered", value(Rule::Spread, zones, least_zones)),
        ("border share", value(Rule::Border, border, most_border)),
        ("deep wrong turns", value(Rule::WrongTurns, turns, least_turns)),
    ]
}

impl Analysis {
    /// Measures a maze, in time linear in its size. A drawing on a square grid is measured on its
    /// tiles.
    pub fn of(file: &MazeFile) -> Self {
        let grid = file.to_grid().ok();
        let maze = grid.unwrap_or(file.maze());
        let mut connections = maze.connections();
        if grid.is_none() {
            connections.loops -= open_squares(maze);
        }
        let mut reading = json!({});
        file.describe_reading(&mut reading);
        let measures = grid.map(Maze::measure);
        let steps = match measures.as_ref().filter(|measures| measures.unit() == maze.unit()) {
            Some(measures) => measures.get(Metric::SolutionLength).map(|steps| steps as usize),
            None => maze.solve().map(|route| route.len() - 1),
        };
        let direct_route = maze.rules().changes_route().then(|| maze.direct_route()).flatten();
        Self {
            reading,
            size: maze.size(),
            floors: maze.floors(),
            unit: grid.map_or(Unit::Pixel, Maze::unit),
            digest: maze.digest().to_string(),
            connections,
            steps,
            rules: maze.rules().clone(),
            direct_steps: direct_route.map(|route| route.len() - 1),
            difficulty: measures.as_ref().and_then(Measures::difficulty),
            quality: grid.and_then(Maze::quality),
            measures,
        }
    }

    /// Its loops and unreachable areas.
    pub fn connections(&self) -> Connections {
        self.connections
    }

    /// Whether a route leads from the start to a goal.
    pub fn is_solvable(&self) -> bool {
        self.steps.is_some()
    }

    /// How good a puzzle it is, if it is on a grid and has a route.
    pub fn quality(&self) -> Option<Quality> {
        self.quality
    }

    fn effort(&self) -> Option<Effort> {
        self.measures.as_ref()?.effort()
    }

    /// How many there are of each kind of rule, after its name in JSON and in words.
    fn rule_counts(&self) -> [(&'static str, &'static str, usize); 4] {
        let Rules { locks, items, one_way, questions, .. } = &self.rules;
        [
            ("locks", "locks", locks.len()),
            ("items", "items", items.len()),
            ("one_way", "one-way passages", one_way.len()),
            ("questions", "questions", questions.len()),
        ]
    }

    /// The figures as JSON.
    pub fn to_json(&self) -> Value {
        let Connections { places, loops, unreachable_areas, unreachable_places, .. } =
            self.connections;
        let figures = self.measures.iter().flat_map(Measures::iter);
        let metrics: Map<_, _> =
            figures.map(|(metric, value)| (metric.to_string(), value.into())).collect();
        let metrics_unit = self.measures.as_ref().map(|measures| measures.unit().to_string());
        let mut figures = json!({
            "width": self.size.0,
            "height": self.size.1,
            "floors": self.floors,
            "unit": self.unit.to_string(),
            "digest": self.digest,
            "perfect": self.connections.is_perfect(),
            "solvable": self.is_solvable(),
            "steps": self.steps,
            "difficulty": self.difficulty.map(Difficulty::score),
            "level": self.difficulty.map(Difficulty::level),
            "effort": self.effort().map(Effort::total),
            "turns": self.effort().map(|effort| effort.turns),
            "quality": self.quality.map(quality_json),
            "places": places,
            "loops": loops,
            "unreachable_areas": unreachable_areas,
            "unreachable_places": unreachable_places,
            "metrics_unit": metrics_unit,
            "metrics": metrics,
            "read_as": self.reading["read_as"],
            "guessed": self.reading["guessed"],
        });
        if !self.rules.is_empty() {
            for (name, _, count) in self.rule_counts() {
                figures["rules"][name] = count.into();
            }
        }
        if self.rules.changes_route() {
            figures["steps_without_rules"] = self.direct_steps.into();
        }
        figures
    }
}

impl fmt::Display for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { size: (width, height), unit, connections, .. } = self;
        let row = |f: &mut fmt::Formatter, label: &str, value: &dyn fmt::Display| {
            writeln!(f, "{label:22}{value}")
        };
        row(f, "size", &format_args!("{width}x{height} {unit}s"))?;
        if self.floors > 1 {
            row(f, "floors", &self.floors)?;
        }
        row(f, "perfect", &if connections.is_perfect() { "yes" } else { "no" })?;
        let solvable = self.steps.map_or("no".into(), |steps| format!("yes, in {steps} steps"));
        row(f, "solvable", &solvable)?;
        for (_, label, count) in self.rule_counts().into_iter().filter(|rule| rule.2 > 0) {
            row(f, label, &count)?;
        }
        if let Some(steps) = self.direct_steps {
            row(f, "without the rules", &format_args!("{steps} steps"))?;
        }
        row(f, "loops", &connections.loops)?;
        let cut_off = Some(connections.unreachable_places).filter(|&places| places > 0);
        let places =
            cut_off.map_or(String::new(), |places| format!(", of {places} {unit}s in all"));
        row(f, "unreachable areas", &format_args!("{}{places}", connections.unreachable_areas))?;
        if let Some(difficulty) = self.difficulty {
            row(f, "level", &format_args!("{} of 5", difficulty.level()))?;
        }
        if let Some(effort @ Effort { cells, turns, wrong_steps, .. }) = self.effort() {
            let parts = format!("{cells:.0} cells, {turns:.0} turns, {wrong_steps:.0} wrong steps");
            row(f, "effort", &format_args!("{:.1} ({parts})", effort.total()))?;
        }
        if let Some(quality) = self.quality {
            writeln!(f)?;
            row(f, "good puzzle", &if quality.is_good() { "yes" } else { "no" })?;
            quality_rows(quality).iter().try_for_each(|(label, value)| row(f, label, value))?;
        }
        let Some(measures) = &self.measures else { return Ok(()) };
        writeln!(f, "\nMeasured on {}s", measures.unit())?;
        measures
            .iter()
            .try_for_each(|(metric, value)| row(f, &metric.label(), &metric.format(value)))
    }
}
