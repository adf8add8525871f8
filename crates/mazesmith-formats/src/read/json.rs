//! Mazesmith's own `json`, and NetworkX's node-link `graph`.

use std::collections::{HashMap, HashSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use mazesmith::{End, Maze, Recipe, Unit};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::ends::Draft;
use super::lines::{MORE_MAZES, from_line};
use super::tile_map::end;
use crate::error::refuse;
use crate::write::json::{File, Frame, Place, VERSION};
use crate::{Error, Result};

/// The first JSON object of a text, and a note if another follows.
pub(super) fn first_value<T: DeserializeOwned>(text: &str) -> Result<(T, Vec<String>)> {
    let Some((before, text)) = from_line(text, '{') else {
        refuse!("no line starts a JSON object")
    };
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let value = values.next().expect("the text starts an object").map_err(|error| {
        let (message, hint) =
            (error.to_string(), if error.is_eof() { "; is the file cut short?" } else { "" });
        let cause = message.rsplit_once(" at line ").map_or(&*message, |split| split.0);
        Error::invalid(format!(
            "line {}, column {}: {cause:.200}{hint}",
            before + error.line(),
            error.column()
        ))
    })?;
    let has_more = text[values.byte_offset()..].trim_start().starts_with('{');
    Ok((value, has_more.then(|| MORE_MAZES.into()).into_iter().collect()))
}

fn recipe(options: Option<Map<String, Value>>) -> Result<Option<Recipe>> {
    let text = |value: Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let recipe = options.map(|options| {
        Recipe::from_options(options.into_iter().map(|(name, value)| (name, text(value))))
    });
    Ok(recipe.transpose()?)
}

fn with_ends(maze: Maze, frame: &Frame, notes: Vec<String>) -> Result<Draft> {
    let end = |place: &Place| end(place.cell, place.opening);
    let maze = maze.with_ends(end(&frame.start), frame.goals.iter().map(end).collect())?;
    Ok(Draft { notes, ..Draft::with_own_ends(maze) })
}

pub(super) fn read_own(text: &str) -> Result<Draft> {
    #[derive(Deserialize)]
    struct Version {
        version: u32,
    }
    let version = first_value::<Version>(text)?.0.version;
    if version != VERSION {
        refuse!(
            "the file is of version {version}, and this release reads version {VERSION}; upgrade Mazesmith"
        );
    }
    let (File { recipe: options, digest, maze: body, .. }, notes) = first_value(text)?;
    let bytes = STANDARD
        .decode(&body.open)
        .map_err(|cause| Error::invalid(format!("maze.open is not base64: {cause}")))?;
    let frame = body.frame;
    let maze = Maze::from_bytes(
        frame.unit.parse()?,
        (frame.width, frame.height),
        &bytes,
        recipe(options)?.as_ref(),
    )?;
    if maze.digest().to_string() != digest {
        refuse!("the maze does not match its digest, so the file is damaged or was edited");
    }
    with_ends(maze, &frame, notes)
}

#[derive(Deserialize)]
struct Graph {
    #[serde(default)]
    graph: About,
    nodes: Vec<Node>,
    #[serde(alias = "links")]
    edges: Vec<Edge>,
}

#[derive(Deserialize, Default)]
struct About {
    start: Option<usize>,
    goal: Option<usize>,
    recipe: Option<Map<String, Value>>,
    maze: Option<Frame>,
}

#[derive(Deserialize)]
struct Node {
    id: usize,
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
struct Edge {
    source: usize,
    target: usize,
}

/// A graph whose nodes are a unit apart on a square grid, and each node's cell.
fn on_squares(graph: &Graph) -> Result<(Maze, HashMap<usize, usize>)> {
    let least =
        |along: fn(&Node) -> f64| graph.nodes.iter().map(along).fold(f64::MAX, f64::min).floor();
    let frame = graph.graph.maze.as_ref();
    let origin =
        if frame.is_some() { (0.0, 0.0) } else { (least(|node| node.x), least(|node| node.y)) };
    let spot =
        |node: &Node| ((node.x - origin.0) as u32 as usize, (node.y - origin.1) as u32 as usize);
    let (width, height) = graph
        .nodes
        .iter()
        .map(spot)
        .fold(frame.map_or((0, 0), |frame| (frame.width, frame.height)), |size, (x, y)| {
            (size.0.max(x + 1), size.1.max(y + 1))
        });
    if width.saturating_mul(height) > 16 * graph.nodes.len() + (1 << 22) {
        refuse!(
            "{} nodes are too few for a grid of {width}x{height}; x and y should count cells",
            graph.nodes.len()
        );
    }
    let cells: HashMap<_, _> =
        graph.nodes.iter().map(|node| (node.id, spot(node).1 * width + spot(node).0)).collect();
    let mut passages = HashSet::new();
    for &Edge { source, target } in &graph.edges {
        let pair = cells
            .get(&source)
            .zip(cells.get(&target))
            .map(|(&one, &other)| (one.min(other), one.max(other)));
        match pair {
            Some((one, other))
                if other - one == width || (other - one == 1 && other % width > 0) =>
            {
                passages.insert((one, other))
            }
            _ => refuse!(
                "nodes {source} and {target} are joined, and are not neighbours on a square grid"
            ),
        };
    }
    let maze = if frame.is_some_and(|frame| frame.unit.parse() == Ok(Unit::Tile)) {
        let open: HashSet<_> = cells.values().collect();
        Maze::from_tiles(width, height, |x, y| open.contains(&(y * width + x)))?
    } else {
        let joins = |cell: usize, step: usize| passages.contains(&(cell, cell + step));
        Maze::from_cells(width, height, |x, y| [1, width].map(|step| joins(y * width + x, step)))?
    };
    Ok((maze, cells))
}

pub(super) fn read_graph(text: &str) -> Result<Draft> {
    let (mut graph, notes) = first_value::<Graph>(text)?;
    let carves_cells = |recipe: &Recipe| !recipe.algorithm().carves_tiles();
    if let (Some(recipe), Some(frame)) =
        (recipe(graph.graph.recipe.take())?.filter(carves_cells), &graph.graph.maze)
    {
        let passages: Vec<_> = graph.edges.iter().map(|edge| (edge.source, edge.target)).collect();
        return with_ends(Maze::from_passages(&recipe, &passages)?, frame, notes);
    }
    let (maze, cells) = on_squares(&graph)?;
    let end = |id: Option<usize>| id.and_then(|id| cells.get(&id)).map(|&cell| End::at(cell));
    match &graph.graph.maze {
        Some(frame) => with_ends(maze, frame, notes),
        None => Ok(Draft {
            start: end(graph.graph.start),
            goals: end(graph.graph.goal).into_iter().collect(),
            notes,
            ..Draft::new(maze)
        }),
    }
}
