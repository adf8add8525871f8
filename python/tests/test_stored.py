"""What release 0.1.0 (commit 85fd04e) wrote into `stored/` opens whole. Never change those files."""

import json
import pickle
import shutil
from pathlib import Path

import mazesmith as ms
import numpy as np
import pyarrow.parquet as pq
import pytest
from mazesmith import cluster

STORED = Path(__file__).with_name("stored")
PLAIN = {"size": (4, 3), "seed": 5, "pictures": True}
MAZES = json.loads((STORED / "mazes.json").read_text())


def unpickled(name):
    return pickle.loads((STORED / name).read_bytes())


def assert_holds_the_file(dataset, name):
    with np.load(STORED / name) as file:
        arrays = dict(file)
    description = json.loads(str(arrays.pop("recipe")))
    assert {key: dataset.description[key] for key in description} == description
    for key, array in arrays.items():
        np.testing.assert_array_equal(dataset[key], array, err_msg=key, strict=True)
        np.testing.assert_array_equal(getattr(dataset, key), array, err_msg=key, strict=True)
    remade = [dataset.maze(row).digest.encode() for row in range(len(dataset))]
    assert remade == arrays["digests"].tolist()


# The release claimed a recipe for a maze whose ends had moved, though it makes another maze.
MAZES["goals"]["recipe"] = None


@pytest.mark.parametrize("name", MAZES)
def test_a_pickled_maze_opens_whole(name):
    maze = unpickled("mazes.pickle")[name]
    found = {key: getattr(maze, key) for key in MAZES[name]}
    assert json.loads(json.dumps(found)) == MAZES[name]


def test_a_pickled_drawing_is_solved_drawn_and_pickled_again():
    maze = unpickled("mazes.pickle")["drawing"]
    path = [tuple(spot) for spot in ms.solve(maze).path.tolist()]
    assert (path[0], path[-1]) == ((6, 22), (63, 46))
    assert maze.to_bytes("png").startswith(b"\x89PNG")
    assert pickle.loads(pickle.dumps(maze)) == maze
    assert maze.with_ends(goal=path[len(path) // 2]).start == maze.start


def test_a_pickled_dataset_opens_whole():
    assert_holds_the_file(unpickled("dataset.pickle"), "plain.npz")


@pytest.mark.parametrize("name", ["plain.npz", "masked.npz", "saved.npz", "split/test.npz"])
def test_a_stored_dataset_opens_whole(name):
    assert_holds_the_file(ms.Dataset.load(STORED / name), name)


def test_the_same_options_make_the_stored_datasets_again():
    assert_holds_the_file(ms.dataset(6, **PLAIN), "plain.npz")
    parts = ms.dataset(6, size=4, seed=5, split=(4, 1, 1))
    for name in ("train", "validation", "test"):
        assert_holds_the_file(parts[name], f"split/{name}.npz")


def test_a_stored_parquet_folder_is_taken_up_where_it_stopped(tmp_path):
    folder = shutil.copytree(STORED / "parquet", tmp_path / "mazes")
    (folder / "shard-00000001.parquet").unlink()
    cluster.dataset(folder, 6, workers=1, shard_size=4, **PLAIN)
    stored = pq.read_table(STORED / "parquet")
    assert stored.num_rows == 6
    assert pq.read_table(folder).select(stored.column_names).equals(stored)
