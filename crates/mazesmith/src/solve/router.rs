//! Many queries on one maze.

use super::jump_points::JumpPoints;
use super::{Guide, Moves, UNREACHABLE, search};
use crate::grid::Layout;
use crate::maze::Maze;
use crate::maze::network::{Network, with_network};
use crate::support::error::Result;
use crate::support::memory::ensure_memory;

/// A place in a maze with no loops. Each connected area of such a maze is a rooted tree.
#[derive(Clone, Copy)]
struct Node {
    depth: u32,
    parent: u32,
    /// An ancestor, chosen as in a skew-binary list so that any ancestor is O(log n) hops away.
    jump: u32,
}

struct Forest(Vec<Node>);

impl Forest {
    fn of(network: &impl Network) -> Option<Self> {
        let mut nodes = vec![Node { depth: UNREACHABLE, parent: 0, jump: 0 }; network.len()];
        let mut pending = Vec::new();
        for root in (0..network.len()).filter(|&place| network.is_open(place)) {
            if nodes[root].depth == UNREACHABLE {
                nodes[root] = Node { depth: 0, parent: root as u32, jump: root as u32 };
                pending.push(root);
            }
            while let Some(place) = pending.pop() {
                let here = nodes[place];
                let above = nodes[here.jump as usize];
                let is_pair =
                    here.depth - above.depth == above.depth - nodes[above.jump as usize].depth;
                let jump = if is_pair { above.jump } else { place as u32 };
                for (_, next) in network.exits(place).filter(|exit| exit.1 != here.parent as usize)
                {
                    if nodes[next].depth != UNREACHABLE {
                        return None;
                    }
                    nodes[next] = Node { depth: here.depth + 1, parent: place as u32, jump };
                    pending.push(next);
                }
            }
        }
        Some(Self(nodes))
    }

    /// The way between two places goes through their deepest common ancestor.
    fn steps(&self, from: u32, to: u32) -> Option<u32> {
        let node = |place: u32| self.0[place as usize];
        let (mut low, mut high) =
            if node(from).depth > node(to).depth { (from, to) } else { (to, from) };
        while node(low).depth > node(high).depth {
            let Node { jump, parent, .. } = node(low);
            low = if node(jump).depth >= node(high).depth { jump } else { parent };
        }
        while low != high {
            let (one, other) = (node(low), node(high));
            (low, high) = match one.depth {
                0 => return None,
                _ if one.jump != other.jump => (one.jump, other.jump),
                _ => (one.parent, other.parent),
            };
        }
        Some(node(from).depth - node(low).depth + node(to).depth - node(low).depth)
    }
}

enum Method {
    Forest(Forest),
    Jumps(Box<JumpPoints>),
    Search,
}

/// A maze prepared for many queries. If it has no loops, each takes O(log n) time and no search.
///
/// ```
/// use mazesmith::solve::{Moves, Router};
///
/// let maze = mazesmith::Recipe::default().with_size((9, 1)).generate()?;
/// assert_eq!(Router::new(&maze, Moves::Four)?.length(7, 2), Some(5.0));
/// # Ok::<(), mazesmith::Error>(())
/// ```
pub struct Router<'a> {
    maze: &'a Maze,
    moves: Moves,
    method: Method,
}

impl<'a> Router<'a> {
    /// Prepares the maze, in time linear in its size.
    ///
    /// # Errors
    ///
    /// - `ErrorKind::Invalid` if diagonal moves are asked for, and the maze is not a plain
    ///   rectangle of squares.
    /// - `ErrorKind::TooLarge` if the router would not fit in memory.
    pub fn new(maze: &'a Maze, moves: Moves) -> Result<Self> {
        moves.check(maze)?;
        let bytes = size_of::<Node>() as u64 * maze.cell_count() as u64;
        ensure_memory(bytes, || "preparing the maze".into())?;
        // A diagonal move needs a loop of four places.
        let method = match (with_network!(maze, |network| Forest::of(network)), &maze.layout) {
            (Some(forest), _) => Method::Forest(forest),
            (_, Layout::Tiles(tiles)) if moves == Moves::Eight => {
                Method::Jumps(JumpPoints::new(*tiles, &maze.open).into())
            }
            _ => Method::Search,
        };
        Ok(Self { maze, moves, method })
    }

    /// The [length](Maze::length) of a shortest route, if both places are open and there is one.
    pub fn length(&self, from: usize, to: usize) -> Option<f64> {
        let route = match &self.method {
            _ if !(self.maze.is_open(from) & self.maze.is_open(to)) => None,
            Method::Forest(forest) => return forest.steps(from as u32, to as u32).map(f64::from),
            Method::Jumps(map) => map.route(from, to),
            Method::Search if self.moves == Moves::Four => self.maze.route(from, to),
            Method::Search => search(self.maze, self.moves, Guide::AStar, from, &[to], |_| true),
        };
        route.map(|route| self.maze.length(&route))
    }
}
