"""Spanning trees of anyone's NetworkX graph."""

import operator
import secrets
from typing import Any

from . import _native

SEED_BITS = 64


def carve(graph: Any, algorithm: str = "lattice", *, seed: int | None = None) -> Any:
    """A random spanning tree of an undirected NetworkX graph, as a new graph of the same class.

    A graph in several pieces gives a forest, with a tree for each. Every node is kept, and
    attributes are copied as `graph.copy()` does; a multigraph's edges keep their keys. Weights
    play no part. With `wilson` and `aldous-broder` every tree is equally likely, though they are
    slow on a long thin graph with loops.

    The same seed gives the same tree of a graph whose nodes and edges were added in the same order.
    """
    if not hasattr(graph, "is_multigraph"):
        raise TypeError(f"carve takes a NetworkX graph, not {type(graph).__name__}")
    if graph.is_directed():
        raise ValueError("a directed graph cannot be carved; pass graph.to_undirected()")
    seed = secrets.randbits(SEED_BITS) if seed is None else operator.index(seed)
    if not 0 <= seed < 2**SEED_BITS:
        raise ValueError(f"seed= must be from 0 to {2**SEED_BITS - 1}, not {seed}")

    numbers = {node: number for number, node in enumerate(graph)}
    edges = list(
        graph.edges(keys=True, data=True) if graph.is_multigraph() else graph.edges(data=True)
    )
    ends = [(numbers[edge[0]], numbers[edge[1]]) for edge in edges]
    kept = _native.carve(len(numbers), ends, algorithm, seed)

    tree = type(graph)()
    tree.graph.update(graph.graph)
    tree.add_nodes_from(graph.nodes(data=True))
    tree.add_edges_from(edges[index] for index in kept)
    return tree
