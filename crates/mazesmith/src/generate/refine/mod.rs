//! What happens to a carved tree: rooms, crossings and mirroring, then braiding and loops, then
//! the ends.

pub(crate) mod across;
pub(super) mod braid;
mod doors;
pub(crate) mod ends;
pub(super) mod loops;
pub(crate) mod mirror;
pub(crate) mod openings;
mod rejoin;
mod rooms;
mod weave;

use std::sync::Arc;

use doors::Doors;
use mirror::Mirror;

use crate::grid::{Layout, Topology, with_topology};
use crate::maze::Maze;
use crate::maze::places::Landmarks;
use crate::recipe::options::{DOORS, MIRROR};
use crate::recipe::{Algorithm, Recipe};
use crate::refuse;
use crate::support::bits::Bits;
use crate::support::error::Result;
use crate::support::random::Stage;

pub(crate) use rejoin::Rejoin;

fn mirror_of(maze: &Maze) -> Result<Mirror> {
    let Some(mirror) = Mirror::of(maze) else {
        refuse!(
            "{MIRROR} needs cells that are the same to the left and the right, and this outline or \
             wrap has no such mirror line"
        )
    };
    Ok(mirror)
}

pub(crate) fn apply(recipe: &Recipe, maze: &mut Maze) -> Result<()> {
    let rng = |stage| recipe.key(stage).rng();
    let mirror = recipe.mirror.then(|| mirror_of(maze)).transpose()?;
    let mirror = mirror.as_ref();
    let doors = match recipe.rooms > 0 || recipe.weave > 0.0 || recipe.mirror {
        true => rebuild(recipe, maze, mirror)?,
        false => None,
    };
    let may_open = |cell, beside| doors.as_ref().is_none_or(|doors| !doors.is_door(cell, beside));
    if recipe.braid > 0.0 {
        let rng = &mut rng(Stage::Braid);
        with_topology!(maze.layout, |grid| {
            braid::apply(grid, &mut maze.open, recipe.braid, may_open, mirror, rng)
        });
    }
    if recipe.loops > 0 {
        let rng = &mut rng(Stage::Loops);
        with_topology!(maze.layout, |grid| match mirror {
            Some(mirror) => mirror.add_loops(grid, &mut maze.open, recipe.loops, may_open, rng)?,
            None => loops::add(grid, &mut maze.open, recipe.loops, may_open, rng)?,
        });
    }
    // The two openings mirror each other too, unless an end is chosen or lies inside. Across a
    // wrap they would be neighbours.
    if let Some(goal) = mirror.and_then(|mirror| mirror.opposite(maze, maze.start))
        && recipe.start.or(recipe.goal).is_none()
        && maze.goal().side.is_some()
        && maze.wrap().is_none()
    {
        maze.goals[0] = goal;
    }
    Ok(())
}

/// Makes sure that a weave changes only the wrong turns, and puts no crossing on an end.
fn keep_route(maze: &Maze, rejoin: &mut Rejoin, taken: &mut Bits) {
    let grid = &maze.layout;
    for step in maze.solve().unwrap_or_default().windows(2) {
        let is_step =
            |&(side, next): &_| next == step[1] && maze.open.get(grid.edge(step[0], side));
        if let Some((side, _)) = grid.links(step[0]).find(is_step) {
            rejoin.force(grid, step[0], side);
        }
    }
    maze.ends().for_each(|end| taken.set(end.cell));
}

/// Opens the rooms and the crossings, mirrors the maze, and joins it up again.
fn rebuild(recipe: &Recipe, maze: &mut Maze, mirror: Option<&Mirror>) -> Result<Option<Doors>> {
    let rng = &mut recipe.key(Stage::Rooms).rng();
    let mut rejoin = Rejoin::new(&maze.layout);
    let (rooms, mut taken) = rooms::open(maze, recipe, mirror, &mut rejoin, rng)?;
    let mut doors = recipe.doors.map(|most| Doors::new(maze.cell_count(), &rooms, most));
    if recipe.algorithm == Algorithm::RouteFirst && rooms.is_empty() {
        keep_route(maze, &mut rejoin, &mut taken);
    }
    if let Layout::Graph(graph) = &mut maze.layout
        && recipe.weave > 0.0
    {
        // A crossing beside a room would force a door into it.
        for &cell in rooms.iter().flatten().filter(|_| doors.is_some()) {
            for (_, beside) in graph.links(cell as usize) {
                taken.set(beside);
            }
        }
        weave::cross(Arc::make_mut(graph), &maze.open, taken, recipe.weave, &mut rejoin, rng);
    }
    if let Some(mirror) = mirror {
        mirror.fold(maze, &mut rejoin);
    }
    let admit = |cell, beside| {
        let twin = mirror.filter(|mirror| !mirror.is_own_twin(cell, beside));
        doors.as_mut().is_none_or(|doors| {
            doors.admit(cell, beside)
                && twin.is_none_or(|mirror| doors.admit(mirror.twin(cell), mirror.twin(beside)))
        })
    };
    with_topology!(maze.layout, |grid| rejoin.join_up(grid, &maze.open, admit, rng));
    if doors.is_some() && !rejoin.is_whole() {
        refuse!(
            "with so few {DOORS}, these rooms cut the maze apart; allow more doors, or try \
             another seed"
        );
    }
    maze.open = rejoin.into_passages();
    if let Some(mirror) = mirror {
        let may_open =
            |cell, beside| doors.as_ref().is_none_or(|doors| !doors.is_door(cell, beside));
        mirror.unfold(maze, may_open, rng)?;
    }
    maze.landmarks = Landmarks::new(rooms, Vec::new());
    Ok(doors)
}
