//! `graph`: NetworkX's node-link JSON, one maze a line.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use mazesmith::{End, Maze, Unit};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::json::{Frame, first_value, origin_object, recipe, recipe_object, with_ends};
use crate::draft::ends::Draft;
use crate::support::error::{Result, refuse};

pub(crate) fn write(maze: &Maze, route: Option<&[usize]>, out: &mut dyn Write) -> Result<()> {
    let cells = || (0..maze.cell_count()).filter(|&cell| maze.is_open(cell));
    let later_exits = |cell| maze.exits(cell).into_iter().filter(move |&next| next > cell);
    let has_twin_exits =
        |cell| later_exits(cell).any(|next| later_exits(cell).filter(|&n| n == next).count() > 1);
    // Only a narrow wrap can join two cells twice.
    let multigraph = maze.wrap().is_some() && cells().any(has_twin_exits);
    let solution = route.map(<[usize]>::to_vec).or_else(|| maze.solve());
    let reached = solution.as_ref().and_then(|route| route.last().copied());
    let mut about = json!({
        "start": maze.start().cell(),
        "goal": reached.unwrap_or(maze.goal().cell()),
        "solution": solution,
        "recipe": maze.recipe().map(recipe_object),
        "maze": Frame::from(maze),
    });
    if let Some(origin) = origin_object(maze) {
        about["origin"] = origin.into();
    }
    write!(out, r#"{{"directed":false,"multigraph":{multigraph},"graph":{about},"nodes":["#)?;

    let comma = |number: usize| if number == 0 { "" } else { "," };
    let rounded = |value: f64| json!((value * 1e4).round() / 1e4);
    for (number, cell) in cells().enumerate() {
        let (x, y) = (rounded(maze.center(cell).x), rounded(maze.center(cell).y));
        write!(out, r#"{}{{"id":{cell},"x":{x},"y":{y}}}"#, comma(number))?;
    }
    write!(out, r#"],"edges":["#)?;
    let edges = cells().flat_map(|cell| later_exits(cell).map(move |next| (cell, next)));
    for (number, (source, target)) in edges.enumerate() {
        write!(out, r#"{}{{"source":{source},"target":{target}}}"#, comma(number))?;
    }
    Ok(writeln!(out, "]}}")?)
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
    origin: Option<Map<String, Value>>,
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

pub(crate) fn read(text: &str) -> Result<Draft> {
    let (mut graph, notes) = first_value::<Graph>(text)?;
    let origin = recipe(graph.graph.recipe.take().or(graph.graph.origin.take()))?;
    if let (Some(origin), Some(frame)) = (&origin, &graph.graph.maze)
        && !origin.algorithm().carves_tiles()
    {
        let passages: Vec<_> = graph.edges.iter().map(|edge| (edge.source, edge.target)).collect();
        return with_ends(Maze::from_passages(origin, graph.nodes.len(), &passages)?, frame, notes);
    }
    let (mut maze, cells) = on_squares(&graph)?;
    if origin.is_some() && maze.unit() == Unit::Tile {
        maze = Maze::from_bytes(Unit::Tile, maze.size(), &maze.to_bytes(), origin.as_ref())?;
    }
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
