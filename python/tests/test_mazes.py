import doctest
import json
import pickle
import random
import re
import runpy
import signal
import subprocess
import sys
from pathlib import Path

import mazesmith as ms
import networkx as nx
import numpy as np
import pytest

ROOT = Path(__file__).parents[2]
GRIDS = ["square", "hex", "triangle", "octagon", "polar", "voronoi"]


def test_every_pinned_recipe_gives_its_digest():
    for row in (ROOT / "crates/mazesmith/tests/data/golden.tsv").read_text().splitlines():
        options, digest, *_ = row.split("\t")
        assert (
            ms.generate(**{"seed": 0, **dict(pair.split("=") for pair in options.split())}).digest
            == digest
        )


def test_digests_equal_the_command_lines(command):
    lines = command(
        f"generate -a kruskal --size 17x9 --seed {2**64 - 1} --goal 3,4 --count 5 -f json"
    )
    batch = ms.generate("kruskal", size=(17, 9), seed=2**64 - 1, goal=(3, 4), count=5, threads=2)
    assert [maze.digest for maze in batch] == [
        json.loads(line)["digest"] for line in lines.splitlines()
    ]
    assert ms.generate(mask_text="Hi", seed=1).digest in command(
        "generate --mask-text Hi --seed 1 -f json"
    )


@pytest.mark.parametrize("grid", GRIDS)
def test_networkx_confirms_that_routes_are_shortest(command, grid):
    graph = nx.node_link_graph(
        json.loads(command(f"generate --grid {grid} --loops 20 --seed 1 -f graph")), edges="edges"
    )
    maze = ms.generate(grid=grid, loops=20, seed=1)
    assert nx.utils.graphs_equal(maze.to_networkx(), graph)
    assert ms.solve(maze).steps == nx.shortest_path_length(
        graph, graph.graph["start"], graph.graph["goal"]
    )
    assert ms.analyze(maze)["loops"] == len(nx.cycle_basis(graph)) == 20


def test_a_recipe_or_a_pickle_makes_the_maze_again():
    state = random.getstate()
    for maze in [ms.generate(), ms.generate(grid="voronoi", mask=np.tri(9), size=12)]:
        assert ms.generate(**maze.recipe) == pickle.loads(pickle.dumps(maze)) == maze
    assert ms.generate() != ms.generate() and random.getstate() == state
    drawing = ms.read(ms.generate(grid="hex", seed=1).to_bytes("png"))
    assert pickle.loads(pickle.dumps(drawing)) == drawing and ms.solve(drawing).unit == "pixel"


def test_arrays_go_both_ways():
    maze = ms.generate(size=(7, 4), seed=3)
    tiles, connections = maze.to_array(), maze.connections()
    assert (connections[0, :-1] == (tiles[2:-1:2, 1::2] == 0)).all()
    assert (connections[1, :, :-1] == (tiles[1::2, 2:-1:2] == 0)).all()
    assert ms.Maze.from_array(connections) == maze
    for array in [tiles, np.asfortranarray(tiles.astype(float)), 1 - tiles.astype(">i4")]:
        assert (np.asarray(ms.Maze.from_array(array)) == tiles).all()
    route = ms.solve(
        ms.Maze.from_array([[0, 0, 0], [1, 1, 0]], wall=1), start=(0, 0), goal=[(2, 1), (2, 0)]
    )
    assert route.path.tolist() == [[0, 0], [1, 0], [2, 0]]
    assert not ms.solve(b"#####\n#S#E#\n#####")


def test_files_and_notebooks(command):
    maze = ms.generate(size=5, seed=1)
    maze.save("a.tmx")
    assert Path("a-tiles.png").exists() and str(ms.read("a.tmx")) == str(maze)
    assert maze._repr_svg_() == command("generate --size 5 --seed 1 -f svg")
    assert ms.generate(size=200)._repr_png_().startswith(b"\x89PNG")
    ms.book("a.pdf", count=4, seed=2, grid=["hex", "square"], levels=(1, 2), label={"start": "Go"})
    command("book --count 4 --seed 2 --grid hex,square --levels 1-2 --label start=Go -o b.pdf")
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()
    ours, theirs = (
        ms.compare(runs=5, seed=1),
        json.loads(command("compare --runs 5 --seed 1 --json")),
    )
    assert (
        ours["algorithms"][0]["metrics"]["wall_islands"]
        == theirs["algorithms"][0]["metrics"]["wall_islands"]
    )


def test_errors_are_ordinary():
    with pytest.raises(ValueError, match="did you mean 'kruskal'"):
        ms.generate("krusk")
    with pytest.raises(ValueError, match="too large"):
        ms.generate(size=10**9)
    with pytest.raises(ValueError, match="line 2, column 4"):
        ms.read(b"#####\n#S S#\n#####")
    with pytest.raises(FileNotFoundError):
        ms.generate().save("no/such/folder.png")


@pytest.mark.parametrize(
    "call",
    [
        "dataset(10**6, size=20, difficulty=5)",
        "generate(size=20, difficulty=5, count=10**6)",
        # This one walk would take hours.
        "generate('aldous-broder', size=(3_000_000, 1), seed=1)",
    ],
)
def test_a_long_call_lets_other_threads_run_and_answers_ctrl_c(call):
    # A job in a shell's background inherits an ignored SIGINT, and Python then sets no handler.
    script = f"""
import mazesmith, signal, threading
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.5, print, ["busy"], {{"flush": True}}).start()
mazesmith.{call}
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        try:
            assert process.stdout.readline() == b"busy\n"
            process.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in process.communicate(timeout=120)[1]
        finally:
            process.kill()


def test_the_wheel_installs_the_command(command):
    program = Path(sys.executable).with_name("mazesmith")
    assert subprocess.check_output([program, "generate", "--seed", "5"], text=True) == command(
        "generate --seed 5"
    )
    assert (
        subprocess.run(
            [program, "generate", "--size", "0"], capture_output=True, check=False
        ).returncode
        == 2
    )


def test_the_documented_examples_run(command):
    assert doctest.testmod(ms) == (0, 2)
    pages = "".join((ROOT / "docs" / name).read_text() for name in ("python.md", "datasets.md"))
    blocks = re.findall(r"```pycon\n(.*?)```", pages, re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(blocks), {}, "python.md", None, 0)
    assert examples.examples and doctest.DocTestRunner().run(examples).failed == 0
    ms.save_dataset("mazes", 100, size=10, seed=1, split=(80, 10, 10))
    scripts = re.findall(r"```python\n(.*?)```", pages, re.DOTALL)
    assert len(scripts) == 3
    # The cluster's script only imports, as it does in a worker.
    for script in scripts:
        Path("example.py").write_text(script)
        runpy.run_path("example.py", {"numpy": np})
