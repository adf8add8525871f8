//! Spanning forests of the caller's own graph.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::adjacency::Adjacency;
use crate::generate::carve::{Event, any_degree};
use crate::grid::Topology;
use crate::recipe::Algorithm;
use crate::recipe::algorithm::{General, Method};
use crate::refuse;
use crate::support::bits::Bits;
use crate::support::disjoint_sets::DisjointSets;
use crate::support::error::{Error, Result};
use crate::support::memory::ensure_memory;
use crate::support::named::Named;
use crate::support::random::{Key, Rng};

/// The most nodes, and the most edges. The numbers of the edges' ends then fit in 32 bits.
const MAX_ITEMS: usize = 1_000_000_000;
/// The tables that sort nodes into components, or a trail, and the result.
const BYTES_PER_NODE: u64 = 64;
/// Two links and an index, and for `true-prim` a rank and a place in its heap.
const BYTES_PER_EDGE: u64 = 60;

/// The edges that [`carve`] kept: a spanning tree of each connected component of the graph.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Forest {
    edges: Vec<(usize, usize)>,
    indices: Vec<usize>,
    tree_count: usize,
}

impl Forest {
    /// The edges that were kept, in the order and the direction in which they were given.
    pub fn edges(&self) -> &[(usize, usize)] {
        &self.edges
    }

    /// The index of each of the [`edges`](Self::edges) in the input. Use it to tell parallel edges
    /// apart, or to look up your own data about an edge.
    pub fn indices(&self) -> &[usize] {
        &self.indices
    }

    /// The number of trees: 1 if the graph is connected. A node with no neighbour is a tree.
    pub fn tree_count(&self) -> usize {
        self.tree_count
    }
}

/// A random generator for [`carve`], which gives the same numbers on every platform and in every
/// release.
pub fn seeded(seed: u64) -> impl FnMut() -> u64 {
    let mut rng = Key::new(seed, 0).rng();
    move || rng.word()
}

/// A random spanning tree of each connected component of an undirected graph.
///
/// Nodes are numbered from 0, and may have any number of `edges`. Of parallel edges at most one is
/// kept, and a self-loop never is. `growing-tree` has its default policy, and `lattice` turns
/// through a node's edges in the order given.
///
/// `random` is called twice, to seed a stream of Mazesmith's own. The same two numbers, edges and
/// algorithm give the same forest on every platform and in every release.
///
/// With `wilson` and `aldous-broder`, every spanning tree is equally likely. They use random walks,
/// so on a long thin graph with loops their time grows with the square of its length. The others
/// take near-linear time on every graph, and `kruskal` is the fastest.
///
/// # Errors
///
/// - `ErrorKind::Invalid` if an edge names a node that does not exist, or the algorithm needs a
///   rectangle.
/// - `ErrorKind::TooLarge` if the graph has over a billion nodes or edges, or would not fit in
///   memory.
pub fn carve(
    node_count: usize,
    edges: impl IntoIterator<Item = (usize, usize)>,
    algorithm: Algorithm,
    mut random: impl FnMut() -> u64,
) -> Result<Forest> {
    let algorithm = general(algorithm)?;
    check_count(node_count, "nodes")?;
    let edges = edges.into_iter();
    let (promised, _) = edges.size_hint();
    check_fits(node_count, promised)?;
    let mut list = Vec::with_capacity(promised);
    for (one, other) in edges {
        if one.max(other) >= node_count {
            refuse!(
                "edge {} joins nodes {one} and {other}, and the graph has only {node_count} nodes, \
                 numbered from 0",
                list.len()
            );
        }
        check_count(list.len() + 1, "edges")?;
        list.push([one as u32, other as u32]);
    }
    check_fits(node_count, list.len())?;
    Ok(forest(node_count, &list, algorithm, &mut Key::new(random(), random()).rng()))
}

/// A random spanning tree of the nodes that can be reached from `start`, as pairs of neighbours.
///
/// `neighbours` is called once for each node. Two nodes share one edge if either lists the other.
/// The number of reachable nodes must be finite. Otherwise this works like [`carve`].
///
/// ```
/// use mazesmith::{Algorithm, custom};
///
/// let knight_moves = |&(x, y): &(i32, i32)| {
///     let jumps = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
///     let squares = jumps.map(|(dx, dy)| (x + dx, y + dy));
///     squares.into_iter().filter(|(x, y)| (0..8).contains(x) && (0..8).contains(y))
/// };
/// let tree = custom::carve_from((0, 0), knight_moves, Algorithm::Prim, custom::seeded(1))?;
/// assert_eq!(tree.len(), 63);
/// # Ok::<(), mazesmith::Error>(())
/// ```
///
/// # Errors
///
/// - `ErrorKind::Invalid` if the algorithm needs a rectangle.
/// - `ErrorKind::TooLarge` if the graph has over a billion nodes or edges, or would not fit in
///   memory.
pub fn carve_from<Node, Neighbours>(
    start: Node,
    mut neighbours: impl FnMut(&Node) -> Neighbours,
    algorithm: Algorithm,
    random: impl FnMut() -> u64,
) -> Result<Vec<(Node, Node)>>
where
    Node: Clone + Eq + Hash,
    Neighbours: IntoIterator<Item = Node>,
{
    general(algorithm)?;
    let mut numbers = FxHashMap::from_iter([(start.clone(), 0)]);
    let mut nodes = vec![start];
    let mut edges = Vec::new();
    let mut asked = 0;
    while let Some(node) = nodes.get(asked) {
        for neighbour in neighbours(node) {
            let number = *numbers.entry(neighbour).or_insert_with_key(|neighbour| {
                nodes.push(neighbour.clone());
                nodes.len() - 1
            });
            edges.push((asked.min(number), asked.max(number)));
            // An endless graph is refused before it has used up the memory.
            if edges.len().is_power_of_two() {
                check_fits(nodes.len(), edges.len())?;
            }
        }
        asked += 1;
    }
    edges.sort_unstable();
    edges.dedup();
    let tree = carve(nodes.len(), edges, algorithm, random)?;
    Ok(tree.edges.iter().map(|&(one, other)| (nodes[one].clone(), nodes[other].clone())).collect())
}

/// Refuses an algorithm that needs a rectangle.
pub(super) fn general(algorithm: Algorithm) -> Result<General> {
    let Method::General(general) = algorithm.method() else {
        let others = Algorithm::list(|other| matches!(other.method(), Method::General(_)));
        if algorithm.works_on_any_grid() {
            refuse!("{algorithm} needs a start, a goal and a shape; use one of {others}");
        }
        refuse!("{algorithm} carves only rectangles; use one of {others}")
    };
    Ok(general)
}

#[inline]
fn check_count(count: usize, what: &str) -> Result<()> {
    if count > MAX_ITEMS {
        return Err(Error::too_large(format!("the graph is over the limit of {MAX_ITEMS} {what}")));
    }
    Ok(())
}

fn check_fits(nodes: usize, edges: usize) -> Result<()> {
    check_count(edges, "edges")?;
    let bytes = BYTES_PER_NODE * nodes as u64 + BYTES_PER_EDGE * edges as u64;
    ensure_memory(bytes, || format!("a graph of {nodes} nodes and {edges} edges"))
}

fn forest(node_count: usize, edges: &[[u32; 2]], algorithm: General, rng: &mut Rng) -> Forest {
    let kept = match algorithm {
        General::Kruskal => join_in_random_order(node_count, edges, rng),
        _ => carve_each_piece(node_count, edges, algorithm, rng),
    };
    let mut indices = Vec::with_capacity(kept.count_ones());
    indices.extend(kept.ones());
    let ends = |&index: &usize| (edges[index][0] as usize, edges[index][1] as usize);
    let edges = indices.iter().map(ends).collect();
    Forest { tree_count: node_count - indices.len(), edges, indices }
}

/// Kruskal's algorithm needs neither neighbours nor components. Finding them would take longer than
/// the algorithm itself.
fn join_in_random_order(node_count: usize, edges: &[[u32; 2]], rng: &mut Rng) -> Bits {
    let mut shuffled: Vec<([u32; 2], u32)> = edges.iter().copied().zip(0..).collect();
    rng.shuffle(&mut shuffled);
    let mut parts = DisjointSets::new(node_count);
    let mut kept = Bits::new(edges.len());
    for ([one, other], index) in shuffled {
        if parts.join(one as usize, other as usize) {
            kept.set(index as usize);
        }
    }
    kept
}

fn carve_each_piece(
    node_count: usize,
    edges: &[[u32; 2]],
    algorithm: General,
    rng: &mut Rng,
) -> Bits {
    let mut adjacency = Adjacency::new(node_count, edges);
    if any_degree::needs_shuffled_sides(algorithm) {
        adjacency.shuffle_sides(rng);
    }
    let mut kept = Bits::new(edges.len());
    for component in adjacency.components() {
        let mut keep = |edge: usize| kept.set(component.edge_indices[edge] as usize);
        // A tree leaves no choice, and a random walk would be slow to find that out.
        if component.edge_bound() + 1 == component.cell_count() {
            (0..component.edge_bound()).for_each(keep);
            continue;
        }
        any_degree::carve(algorithm, &component, rng, &mut |event: Event| {
            if let Some((cell, side)) = event.passage() {
                keep(component.edge(cell, side));
            }
        });
    }
    kept
}
