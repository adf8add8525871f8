//! What a game asks of the library, beside the general graph crates that it would otherwise use.

use mazesmith::{Algorithm, Maze, Recipe, custom};
use petgraph::algo::min_spanning_tree;
use petgraph::data::Element;
use petgraph::graph::UnGraph;

const QUERIES: usize = 1000;

/// A square lattice as a plain list of edges. Each side starts from it, and ends with such a list.
pub struct Network {
    nodes: usize,
    edges: Vec<(usize, usize)>,
}

impl Network {
    pub fn new(side: usize) -> Self {
        let nodes = side * side;
        let onward = |node: usize| {
            let east = (node % side + 1 < side).then_some((node, node + 1));
            let south = (node + side < nodes).then_some((node, node + side));
            east.into_iter().chain(south)
        };
        Self { nodes, edges: (0..nodes).flat_map(onward).collect() }
    }

    pub fn ours(&self, algorithm: Algorithm) -> custom::Forest {
        let mut rng = fastrand::Rng::with_seed(1);
        let edges = self.edges.iter().copied();
        let forest = custom::carve(self.nodes, edges, algorithm, || rng.u64(..)).unwrap();
        assert_eq!(forest.edges().len(), self.nodes - 1);
        forest
    }

    /// The minimum spanning tree of random weights, which is distributed as `kruskal`'s is.
    pub fn petgraph(&self) -> Vec<(usize, usize)> {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut graph = UnGraph::<(), u32>::with_capacity(self.nodes, self.edges.len());
        let weighted = |&(one, other): &(usize, usize)| (one as u32, other as u32, rng.u32(..));
        graph.extend_with_edges(self.edges.iter().map(weighted));
        let ends = |element| match element {
            Element::Edge { source, target, .. } => Some((source, target)),
            Element::Node { .. } => None,
        };
        let tree: Vec<_> = min_spanning_tree(&graph).filter_map(ends).collect();
        assert_eq!(tree.len(), self.nodes - 1);
        tree
    }
}

/// Routes between random cells of a maze with a loop for every twenty cells.
pub struct Chase {
    maze: Maze,
    side: u32,
    /// Made beforehand, so that A* neither allocates for a cell's successors nor looks at walls.
    successors: Vec<Vec<u32>>,
    queries: Vec<(usize, usize)>,
}

impl Chase {
    pub fn new(side: usize) -> Self {
        let cells = side * side;
        let side = side as u32;
        let recipe = Recipe::new(Algorithm::Wilson).with_size(side).with_loops(cells as u64 / 20);
        let maze = recipe.with_seed(1).generate().unwrap();
        let exits = |cell| maze.passages_from(cell).map(|next| next as u32).collect();
        let successors = (0..cells).map(exits).collect();
        let mut rng = fastrand::Rng::with_seed(1);
        let queries = (0..QUERIES).map(|_| (rng.usize(..cells), rng.usize(..cells))).collect();
        Self { maze, side, successors, queries }
    }

    /// The cells of all the routes.
    pub fn ours(&self) -> usize {
        self.queries.iter().map(|&(from, to)| self.maze.route(from, to).unwrap().len()).sum()
    }

    pub fn a_star(&self) -> usize {
        let side = self.side;
        let route = |from: u32, to: u32| {
            let successors = |&at: &u32| self.successors[at as usize].iter().map(|&next| (next, 1));
            let (x, y) = (to % side, to / side);
            let estimate = |&at: &u32| (at % side).abs_diff(x) + (at / side).abs_diff(y);
            pathfinding::prelude::astar(&from, successors, estimate, |&at| at == to).unwrap().0
        };
        self.queries.iter().map(|&(from, to)| route(from as u32, to as u32).len()).sum()
    }
}
