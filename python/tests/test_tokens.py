import heapq
import json
from pathlib import Path

import mazesmith as ms
import numpy as np
import pytest


def plain_line(walls, start, goal):
    """A textbook A*, in which ties go to the first tile in reading order."""

    def estimate(x, y):
        return abs(x - goal[0]) + abs(y - goal[1])

    words = ["start {} {} goal {} {}".format(*start, *goal)]
    words += [f"wall {x} {y}" for y, x in np.argwhere(walls)]
    words.append("create {} {} c0 c{}".format(*start, estimate(*start)))
    routes, closed, heap = {start: [start]}, set(), [(0, start[1], start[0])]
    while goal not in closed:
        _, y, x = heapq.heappop(heap)
        if (x, y) in closed:
            continue
        closed.add((x, y))
        cost = len(routes[x, y])
        words.append(f"close {x} {y} c{cost - 1} c{estimate(x, y)}")
        for to in [] if (x, y) == goal else [(x, y + 1), (x, y - 1), (x - 1, y), (x + 1, y)]:
            is_inside = 0 <= to[0] < walls.shape[1] and 0 <= to[1] < walls.shape[0]
            if (
                is_inside
                and not walls[to[::-1]]
                and (to not in routes or len(routes[to]) > cost + 1)
            ):
                routes[to] = [*routes[x, y], to]
                heapq.heappush(heap, (cost + estimate(*to), to[1], to[0]))
                words.append("create {} {} c{} c{}".format(*to, cost, estimate(*to)))
    return " ".join(words + [f"plan {x} {y}" for x, y in routes[goal]])


@pytest.mark.parametrize("tiles", ["10", "31x5", "32", "64x3", "300x20"])
def test_traces_are_those_of_a_plain_search(command, tiles):
    options = f"-a scatter --tiles {tiles} --density 0.1-0.4 --seed 1 --count 25"
    lines = command(f"generate {options} -f searchformer").splitlines()
    mazes = ms.generate("scatter", tiles=tiles, density=(0.1, 0.4), seed=1, count=25)
    assert lines == [plain_line(maze.to_array(), maze.start, maze.goal) for maze in mazes]


def test_lines_hold_the_mazes_of_the_arrays(command):
    options = {"algorithm": "scatter", "tiles": 10, "min_length": 10, "seed": 2, "split": (8, 1, 1)}
    ms.save_dataset("traces", 300, format="searchformer", **options)
    command(
        "dataset -a scatter --tiles 10 --min-length 10 --seed 2 --split 8/1/1 --count 300 -f tokens -o tokens"
    )
    for name, part in ms.dataset(300, **options).items():
        traces, tokens = (
            [json.loads(line) for line in Path(folder, f"{name}.jsonl").read_text().splitlines()]
            for folder in ("traces", "tokens")
        )
        for row, trace, token in zip(part, traces, tokens, strict=True):
            assert trace["index"] == token["index"] == row["index"]
            ends = [tuple(row[end].tolist()[::-1]) for end in ("starts", "goals")]
            line = " ".join(trace[key] for key in ("prompt", "trace", "plan"))
            assert line == plain_line(row["pictures"], *ends)
            path = " ".join(f"({y},{x})" for y, x in row["solutions"][: row["solution_lengths"]])
            assert token["tokens"].endswith(f"<PATH_START> {path} <PATH_END>")
    assert "is for arrays" in command("dataset -f tokens --rgb -o a.jsonl", code=2)
    assert "square cells" in command("dataset -f tokens --grid hex -o a.jsonl", code=2)


def test_tokens_are_read_back():
    assert ms.generate(size=(2, 1)).to_bytes("tokens") == (
        b"<ADJLIST_START> (0,0) <--> (0,1) ; <ADJLIST_END> <ORIGIN_START> (0,0) <ORIGIN_END> "
        b"<TARGET_START> (0,1) <TARGET_END> <PATH_START> (0,0) (0,1) <PATH_END>\n"
    )
    maze = ms.generate(size=(7, 4), loops=3, start="random", goal="random", seed=3)
    assert ms.read(maze.to_bytes("tokens")) == maze


@pytest.mark.parametrize("solver", ["breadth-first", "a-star", "tremaux", "dead-end-filling"])
def test_a_solvers_trace_has_the_places_that_it_counts(command, solver):
    maze = ms.generate(size=6, seed=1)
    found = ms.solve(maze, solver=solver, trace=True)
    assert len(np.unique(found.trace, axis=0)) == found.visited
    if solver == "breadth-first":
        steps = maze.distances()[found.trace[:, 1], found.trace[:, 0]]
        assert steps[0] == 0 and (np.diff(steps) >= 0).all()
    maze.save("maze.json")
    printed = json.loads(command(f"solve maze.json --solver {solver} --json --trace"))
    assert printed["trace"] == found.trace.tolist()
