import shutil
import subprocess
import zipfile
from itertools import pairwise
from pathlib import Path

import mazesmith as ms
import networkx as nx
import numpy as np
import polars as pl
import pytest

RANDOM_ENDS = {"start": "random", "goal": "random", "closed": True}
SQUARES = [
    {"size": (7, 5), "loops": 5, **RANDOM_ENDS},
    {"algorithm": "scatter", "tiles": (12, 9)},
    {"algorithm": "block", "size": 4},
    {"mask": np.tri(6), "closed": True},
]
GRAPHS = [
    {"grid": "hex", "size": 5, "loops": 3},
    {"grid": "polar", "size": 3},
    {"grid": "organic", "size": 6},
    {"size": (3, 3, 2)},
    {"size": 5, "wrap": "torus"},
    {"size": 4, "weave": 0.3},
]
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def graph_of(row):
    if "edges" in row:
        return nx.Graph(row["edges"][row["edges"][:, 0] >= 0].tolist())
    planes = np.argwhere(row["connections"]).tolist()
    return nx.Graph(((y, x), (y + 1 - right, x + right)) for right, y, x in planes)


def place(entry):
    return tuple(entry.tolist()) if np.ndim(entry) else int(entry)


@pytest.mark.parametrize("options", SQUARES + GRAPHS)
def test_networkx_confirms_the_labels(options):
    data = ms.dataset(12, seed=1, labels=True, **options)
    for number, row in enumerate(data):
        graph = graph_of(row)
        distances = nx.shortest_path_length(graph, place(row["goals"]))
        assert len(distances) == (row["distances"] >= 0).sum() == (row["best_moves"] >= 0).sum() + 1
        for cell, distance in distances.items():
            assert row["distances"][cell] == distance
            move = row["best_moves"][cell]
            to = int(move) if "edges" in row else place(np.add(cell, STEPS[move]))
            assert distance == 0 or (graph.has_edge(cell, to) and distances[to] == distance - 1)
        assert len(data.named_moves(number)) == distances[place(row["starts"])]
    if "connections" in data.arrays:
        plain = ms.dataset(12, seed=1, **options)
        np.testing.assert_array_equal(plain.distances, data.distances, strict=True)
        np.testing.assert_array_equal(plain.best_moves, data.best_moves, strict=True)


@pytest.mark.parametrize("options", SQUARES + GRAPHS)
def test_networkx_confirms_the_scores(options):
    data, random = ms.dataset(60, seed=1, **options), np.random.default_rng(1)
    answers, expected = [], []
    for number, row in enumerate(data):
        path = [place(step) for step in row["solutions"][: row["solution_lengths"]]]
        changed = [*path]
        changed[random.integers(len(path))] = place(row["goals"] + random.integers(3))
        answer = [path, path[:2] + path, path[:-1], path[1:], changed, []][number % 6]
        graph = graph_of(row)
        is_right = [step == path[0] for step in answer[:1]]
        is_right += [graph.has_edge(*step) for step in pairwise(answer)]
        is_valid = all(is_right) and answer[-1:] == path[-1:]
        wrong = -1 if is_valid else [*is_right, False].index(False)
        expected.append((is_valid, is_valid and len(answer) == len(path), wrong))
        answers.append(answer)
    score = data.score(answers)
    assert (
        list(zip(*(score[key] for key in ("valid", "optimal", "first_wrong")), strict=True))
        == expected
    )
    assert data.score(data.solutions)["optimal"].all()


def test_moves_are_scored_by_number_and_by_name():
    data = ms.dataset(20, seed=1, **SQUARES[0])
    assert data.score(data.moves)["optimal"].all()
    assert data.score([data.named_moves(row) for row in range(20)])["optimal"].all()
    assert (
        data.named_moves(3)
        == data.maze(3).moves()
        == [ms.MOVES[n] for n in data.moves[3] if n >= 0]
    )
    corridor = ms.dataset(1, size=(3, 1)).take([0] * 7)
    score = corridor.score(["RR", "east, east", "R L R R", "R", "R U R", ["right", "fly"], "RRR"])
    assert score["first_wrong"].tolist() == [-1, -1, -1, 1, 1, 1, 2]
    assert score["optimal"].tolist() == [True, True] + [False] * 5
    with pytest.raises(ValueError, match="20 mazes need an answer each"):
        data.score(data.solutions[:3])


def test_a_tiny_maze_in_colour_and_as_point_maze():
    black, white, blue = [0, 0, 0], [255, 255, 255], [0, 0, 255]
    maze = ms.generate(size=(2, 1), closed=True)
    middle = [black, [0, 255, 0], blue, [255, 0, 0], black]
    assert maze.to_rgb(solution=True).tolist() == [[black] * 5, middle, [black] * 5]
    swapped = maze.to_rgb(start_color="red", goal_color=(0, 255, 0))
    assert swapped[1, 1:4].tolist() == [[255, 0, 0], white, [0, 255, 0]]
    assert ms.generate(size=(2, 1)).to_point_maze() == [[1] * 5, [1, "r", 0, "g", 1], [1] * 5]
    tiles = ms.Maze.from_array([[0, 1], [0, 0]], wall=True, start=(0, 0), goal=(1, 1))
    assert tiles.to_point_maze() == [[1] * 4, [1, "r", 1, 1], [1, 0, "g", 1], [1] * 4]


@pytest.mark.parametrize("options", SQUARES)
def test_stored_and_computed_colours_agree(options):
    style = {"solution": True, "wall_color": "navy"}
    stored = ms.dataset(10, seed=1, rgb=True, **style, **options)
    np.testing.assert_array_equal(ms.dataset(10, seed=1, **options).to_rgb(**style), stored.rgb)
    np.testing.assert_array_equal(stored.maze(4).to_rgb(**style), stored.rgb[4])


def test_images_show_any_grid_in_the_colours_given():
    style = {"wall_color": "red", "background": "black"}
    data = ms.dataset(3, grid="hex", size=(6, 3), seed=1, images=96, **style)
    assert data.images.shape == (3, 96, 96, 3) and not data.images[:, :8].any()
    is_wall = (data.images[..., 0] > 128) & (data.images[..., 1] < 20)
    assert 0.02 < is_wall.mean() < 0.3 and (is_wall[0] != is_wall[1]).any()
    np.testing.assert_array_equal(data.maze(2).to_rgb(96, **style), data.images[2])
    with pytest.raises(ValueError, match="add rgb= or images="):
        ms.dataset(3, wall_color="red")


def family(picture):
    turns = [np.rot90(side, turn) for side in (picture, picture.T) for turn in range(4)]
    return min((turn.shape, turn.tobytes()) for turn in turns)


@pytest.mark.parametrize(
    "options", [{"size": 4, "algorithm": "wilson"}, {"tiles": 4, "algorithm": "scatter"}]
)
def test_symmetry_keeps_a_family_in_one_part(options):
    part_of = {}
    for seed in (1, 2):
        parts = ms.dataset(
            900, seed=seed, split=(1, 1, 1), symmetry=True, closed=True, pictures=True, **options
        )
        for name, part in parts.items():
            families = {family(picture) for picture in part.pictures}
            assert len(families) == len(part)
            assert all(part_of.setdefault(one, name) == name for one in families)
    assert len(part_of) < 1800


def test_the_192_trees_of_three_by_three_are_28_families():
    options = {"size": 3, "algorithm": "wilson", "closed": True, "pictures": True, "seed": 1}
    every = {family(picture) for picture in ms.dataset(192, **options).pictures}
    assert every == set(map(family, ms.dataset(28, symmetry=True, **options).pictures))


def test_ones_own_mazes_give_the_same_rows(command):
    options = {"size": 5, "seed": 1, **RANDOM_ENDS}
    mazes, expected = ms.generate(count=30, **options), ms.dataset(30, **options)
    with pytest.warns(UserWarning, match="2 of the 32 mazes are left out"):
        own = ms.dataset(mazes=mazes + mazes[:2])
    np.testing.assert_equal(own.arrays, expected.arrays)
    assert own.maze(7) == mazes[7]
    command(
        "generate --size 5 --seed 1 --start random --goal random --count 30 -f tokens -o own.txt"
    )
    command("dataset --mazes own.txt --split 80/10/10 -o parts")
    test = ms.Dataset.load("parts/test.npz")
    assert test.digests.tolist() == [one for one in expected.digests if int(one, 16) % 10 == 9]
    with pytest.raises(ValueError, match="maze 1 is 4x4 cells"):
        ms.dataset(mazes=[mazes[0], ms.generate(size=4)])
    with pytest.raises(ValueError, match="size= is for making mazes"):
        ms.dataset(mazes=mazes, size=5)


@pytest.mark.parametrize("options", [SQUARES[1] | {"rgb": True, "symmetry": True}, GRAPHS[2]])
@pytest.mark.parametrize("name", ["a.npz", "a.parquet"])
def test_files_open_held_or_mapped(tmp_path, options, name):
    options = {"seed": 1, "labels": True, **options}
    expected = ms.dataset(20, **options)
    ms.save_dataset(tmp_path / name, 20, **options)
    for is_mapped in (False, True):
        loaded = ms.Dataset.load(tmp_path / name, mmap=is_mapped)
        assert isinstance(loaded.solutions, np.memmap) == is_mapped
        assert (loaded.description, list(loaded.arrays)) == (
            expected.description,
            list(expected.arrays),
        )
        for key, array in expected.arrays.items():
            np.testing.assert_array_equal(loaded[key], array, strict=True)
        assert loaded[[3, -1]]["index"].tolist() == [
            loaded[np.int64(3)]["index"],
            loaded[19]["index"],
        ]
        assert loaded.take([5, 2]).score(loaded.solutions[[5, 2]])["optimal"].all()
    if name == "a.parquet":
        assert pl.read_parquet(tmp_path / name)["index"].to_list() == expected.index.tolist()


def test_a_split_as_parquet(tmp_path):
    ms.save_dataset(tmp_path / "parts", 10, size=4, seed=1, split=(8, 2), format="parquet")
    for name, part in ms.dataset(10, size=4, seed=1, split=(8, 2)).items():
        loaded = ms.Dataset.load(tmp_path / "parts" / f"{name}.parquet")
        np.testing.assert_equal(loaded.arrays, part.arrays)
    assert [path.name for path in tmp_path.iterdir()] == ["parts"]
    with pytest.raises(ValueError, match="holds a split"):
        ms.Dataset.load(tmp_path / "parts")


STREAMING_READER = """
public class Read {
    public static void main(String[] names) throws Exception {
        for (String name : names) {
            var zip = new java.util.zip.ZipInputStream(new java.io.FileInputStream(name));
            while (zip.getNextEntry() != null) System.out.println(zip.readAllBytes().length);
        }
    }
}
"""


def test_sizes_stand_before_the_data_as_a_streaming_reader_needs(command):
    command("dataset --count 9 --seed 1 -o plain.npz")
    command("dataset --count 9 --seed 1 --compress -o small.npz")
    members = [
        one for name in ("plain.npz", "small.npz") for one in zipfile.ZipFile(name).infolist()
    ]
    sizes_follow_the_data = 1 << 3
    assert not any(member.flag_bits & sizes_follow_the_data for member in members)
    if not shutil.which("javac"):
        pytest.skip("there is no Java to read them with")
    Path("Read.java").write_text(STREAMING_READER)
    sizes = subprocess.check_output(["java", "Read.java", "plain.npz", "small.npz"]).split()
    assert list(map(int, sizes)) == [member.file_size for member in members]


def test_what_people_pass_is_understood():
    maze = ms.generate(size=4, seed=1)
    tiles = maze.to_array()
    steps = 2 * ms.solve(maze).steps + 2
    assert ms.solve(tiles).steps == ms.solve(tiles.tolist()).steps == steps
    assert ms.solve(tiles.astype(bool), wall=True).steps == steps
    for goals in (((1, 1), (2, 2)), np.array([[1, 1], [2, 2]])):
        assert maze.with_ends(goal=goals).goals == [(1, 1), (2, 2)]
    assert ms.generate(mask=np.tri(5).tolist(), seed=1) == ms.generate(mask=np.tri(5), seed=1)
    assert len(ms.generate(count=np.int64(2), index=None, seed=None)) == 2
    for call in (ms.generate, ms.dataset):
        with pytest.raises(ValueError, match="did you mean density="):
            call(denisty=0.3)
    with pytest.raises(ValueError, match="an array of numbers"):
        ms.solve({"maze": 1})
