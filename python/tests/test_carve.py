"""Spanning trees of NetworkX graphs, checked by NetworkX."""

import mazesmith
import networkx as nx
import pytest

GENERAL = [
    "lattice",
    "backtracker",
    "hunt-and-kill",
    "growing-tree",
    "prim",
    "true-prim",
    "kruskal",
    "wilson",
    "aldous-broder",
]


@pytest.mark.parametrize("algorithm", GENERAL)
def test_each_piece_of_a_graph_gets_a_spanning_tree(algorithm):
    graph = nx.union(nx.les_miserables_graph(), nx.grid_2d_graph(6, 5))
    graph.add_node(frozenset({1}))
    graph.add_edge("Valjean", "Valjean")
    forest = mazesmith.carve(graph, algorithm, seed=1)
    assert nx.is_forest(forest)
    assert list(nx.connected_components(forest)) == list(nx.connected_components(graph))
    assert all(graph.has_edge(*edge) for edge in forest.edges)


def test_the_class_and_the_attributes_are_kept_and_not_shared():
    class Club(nx.Graph):
        pass

    graph = Club(nx.karate_club_graph())
    tree = mazesmith.carve(nx.freeze(graph), "wilson", seed=1)
    assert type(tree) is Club
    assert tree.graph == graph.graph
    assert list(tree.nodes(data=True)) == list(graph.nodes(data=True))
    for one, other, attributes in tree.edges(data=True):
        assert attributes == graph[one][other]
        assert attributes is not graph[one][other]
    assert tree.nodes[0] is not graph.nodes[0]


def test_any_one_of_parallel_edges_is_kept_with_its_key():
    graph = nx.MultiGraph([("a", "b", "door", {"width": 1}), ("a", "b", "arch", {"width": 2})])
    trees = [mazesmith.carve(graph, "wilson", seed=seed) for seed in range(20)]
    found = {tuple(tree.edges(keys=True, data="width")) for tree in trees}
    assert found == {(("a", "b", "door", 1),), (("a", "b", "arch", 2),)}


def test_the_seed_decides_the_tree():
    def edges(seed):
        return list(mazesmith.carve(nx.complete_graph(30), "kruskal", seed=seed).edges)

    assert edges(1) == edges(1) != edges(2)
    assert edges(None) != edges(None)


def test_an_empty_graph_stays_empty():
    assert len(mazesmith.carve(nx.Graph())) == 0


def test_what_cannot_be_carved_is_refused():
    with pytest.raises(ValueError, match="directed"):
        mazesmith.carve(nx.DiGraph([(0, 1)]))
    with pytest.raises(ValueError, match="eller carves only rectangles"):
        mazesmith.carve(nx.path_graph(3), "eller")
    with pytest.raises(ValueError, match="did you mean 'wilson'"):
        mazesmith.carve(nx.path_graph(3), "wilsen")
    with pytest.raises(ValueError, match="seed="):
        mazesmith.carve(nx.path_graph(3), seed=-1)
    with pytest.raises(TypeError, match="NetworkX graph, not list"):
        mazesmith.carve([(0, 1)])
