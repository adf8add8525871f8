import os
import pickle
from pathlib import Path

import mazesmith as ms
import networkx as nx
import numpy as np
import pytest


def graph_of(connections):
    down = [((y, x), (y + 1, x)) for y, x in np.argwhere(connections[0]).tolist()]
    return nx.Graph(down + [((y, x), (y, x + 1)) for y, x in np.argwhere(connections[1]).tolist()])


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"loops": 6, "start": "random", "goal": "random"},
        {"algorithm": "block"},
        {"mask": np.tri(9)},
    ],
)
def test_networkx_confirms_that_solutions_are_shortest(options):
    for row in ms.dataset(40, size=(9, 6), seed=1, **options):
        graph, length = graph_of(row["connections"]), row["solution_lengths"]
        path = [tuple(step) for step in row["solutions"][:length].tolist()]
        assert [path[0], path[-1]] == [tuple(row["starts"]), tuple(row["goals"])]
        assert (
            nx.is_path(graph, path)
            and nx.shortest_path_length(graph, path[0], path[-1]) == length - 1
        )
        assert (row["solutions"][length:] == -1).all()


def test_the_file_is_the_same_at_any_thread_count_and_equals_memory(command):
    for threads in (1, 3):
        command(
            f"dataset --count 9000 --size 5x4 --seed 7 -a wilson --pictures --threads {threads} -o {threads}.npz"
        )
    ms.save_dataset(
        "2.npz", 9000, size=(5, 4), seed=7, algorithm="wilson", pictures=True, compress=True
    )
    assert Path("1.npz").read_bytes() == Path("3.npz").read_bytes()
    held = pickle.loads(
        pickle.dumps(ms.dataset(9000, size=(5, 4), seed=7, algorithm="wilson", pictures=True))
    )
    held.save("4.npz")
    for loaded in map(ms.Dataset.load, ["1.npz", "2.npz", "4.npz"]):
        np.testing.assert_equal(loaded.arrays, held.arrays)
        assert loaded.description == held.description
    assert held.connections.shape == (9000, 2, 4, 5) and held.connections.dtype == bool
    assert len(np.unique(held.connections, axis=0)) == 9000 < held.index[-1]
    last = held.maze(-1)
    assert last.digest.encode() == held.digests[-1] and (last.to_array() == held.pictures[-1]).all()
    assert ms.analyze(last)["difficulty"] == held.difficulty[-1]


def test_splits_are_exact_and_never_leak_between_runs(command):
    command("dataset --count 1001 --size 4 -a wilson --seed 1 --split 80/10/10 -o sets")
    first = {name: ms.Dataset.load(f"sets/{name}.npz") for name in ("train", "validation", "test")}
    other = ms.dataset(9000, size=4, algorithm="kruskal", seed=2, split=(1, 1, 1))
    assert [len(part) for part in (*first.values(), *other.values())] == [
        801,
        100,
        100,
        3000,
        3000,
        3000,
    ]
    for name, part in first.items():
        for other_name, other_part in other.items():
            shared = {maze.tobytes() for maze in part.connections} & {
                maze.tobytes() for maze in other_part.connections
            }
            assert bool(shared) == (name == other_name)


def test_filters_and_wide_positions():
    kept = ms.dataset(200, size=8, seed=1, min_length=30, max_length=36, min_difficulty=5)
    assert (kept.solution_lengths.min(), kept.solution_lengths.max()) == (
        31,
        35,
    ) and kept.difficulty.min() >= 5
    assert ms.dataset(1, size=(300, 2)).goals.tolist() == [[1, 299]]


def test_too_many_mazes_ends_with_the_reason_and_leaves_nothing(command):
    assert len(ms.dataset(192, size=3, algorithm="wilson", seed=1)) == 192
    assert "only 4 distinct mazes" in command(
        "dataset --count 5 --size 2 -a wilson -o a.npz", code=2
    )
    assert "filters" in command("dataset --size 5 --min-length 26 --split 1/1 -o sets", code=2)
    assert "square cells" in command("dataset --grid hex --pictures -o a.npz", code=2)
    assert os.listdir() == []
