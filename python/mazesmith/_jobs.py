"""The command line's jobs, as functions."""

import json
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
from typing_extensions import Unpack

from . import _native
from ._keywords import Algorithm, BookOptions, DrawnMazeOptions, MazeOptions
from ._maze import Goals, Maze, array_file, end_pairs, wall_pairs
from ._options import pairs
from ._types import File, Place, StrPath, Whole


@overload
def generate(
    algorithm: Algorithm = ...,
    *,
    count: None = None,
    threads: Whole | None = None,
    **options: Unpack[MazeOptions],
) -> Maze: ...
@overload
def generate(
    algorithm: Algorithm = ...,
    *,
    count: Whole,
    threads: Whole | None = None,
    **options: Unpack[MazeOptions],
) -> list[Maze]: ...
def generate(
    algorithm: Algorithm = "lattice",
    *,
    count: Whole | None = None,
    threads: Whole | None = None,
    **options: Unpack[MazeOptions],
) -> Maze | list[Maze]:
    """Makes a maze, or with `count` a list of mazes 0 to `count - 1` of the seed's batch."""
    own = {"algorithm": algorithm, "count": count, "threads": threads}
    mazes = [Maze(one) for one in _native.generate(pairs({**own, **options}), False)]
    return mazes[0] if count is None else mazes


def save_maze(
    path: StrPath, format: str | None = None, **options: Unpack[DrawnMazeOptions]
) -> None:
    """Makes a maze and writes it, as `mazesmith generate -o` does.

    With a `ball` and a `width` but no `size`, the maze has the most cells that fit.
    """
    _native.save_maze(pairs({"output": path, "format": format, **options}))


def read(
    source: File | ArrayLike,
    *,
    input_format: str | None = None,
    wall: Whole | str | None = None,
    layer: str | None = None,
    start: Place | None = None,
    goal: Goals | None = None,
) -> Maze:
    """Reads anyone's maze from a path, a file's bytes or an array, recognising it by its content.

    `start` and `goal` are the command line's `--from` and `--to`. Warns if the ends were guessed.
    """
    options = pairs({"input_format": input_format, "layer": layer})
    options += wall_pairs(wall) + end_pairs(start, goal)
    if isinstance(source, (str, os.PathLike)):
        return Maze._read(Path(source), options)
    return Maze._read(source if isinstance(source, bytes) else array_file(source), options)


@dataclass(frozen=True, eq=False)
class Solution:
    """What came of looking for a route. It is false if none was found."""

    steps: int | None
    """The number of moves."""
    length: float | None
    """The same, with a diagonal move counted as the square root of 2."""
    unit: str
    path: NDArray[np.int64] = field(repr=False)
    """A row of (x, y) for each position, both ends included."""
    solver: str | None = None
    visited: int | None = None
    """How many places a named solver visited."""
    shortest: bool = True
    """Whether the solver promises a shortest route."""
    circled: bool = False
    """Whether the solver stopped because it was going in circles."""
    read_as: str | None = None
    """One sentence on how the maze's file was understood."""
    guessed: list[str] = field(default_factory=list)
    """Which of `wall`, `start` and `goal` the file did not settle."""
    cell_steps: int | None = None
    """The steps from cell to cell, for a picture whose cells are known."""
    trace: NDArray[np.int64] | None = field(default=None, repr=False)
    """A row of (x, y) for each place as the solver came to it, if that was asked for."""

    def __bool__(self) -> bool:
        return self.steps is not None


def _maze(
    maze: Maze | File | ArrayLike,
    start: Place | None,
    goal: Goals | None,
    wall: Whole | str | None,
    layer: str | None,
) -> Maze:
    if not isinstance(maze, Maze):
        return read(maze, start=start, goal=goal, wall=wall, layer=layer)
    if wall is not None or layer is not None:
        raise ValueError("wall= and layer= say how to read a file, and this maze has been read")
    return maze.with_ends(start, goal)


def solve(
    maze: Maze | File | ArrayLike,
    *,
    start: Place | None = None,
    goal: Goals | None = None,
    moves: Whole = 4,
    solver: str | None = None,
    trace: bool = False,
    wall: Whole | str | None = None,
    layer: str | None = None,
) -> Solution:
    """Finds a shortest route through a maze, a file or an array, or the route of a named `solver`.

    If there is none, and a guess in reading the file may be to blame, it raises `ValueError`.
    """
    native = _maze(maze, start, goal, wall, layer)._native
    found = json.loads(native.solve(solver, str(moves), bool(trace)))
    for name in found.keys() & {"path", "trace"}:
        found[name] = np.array(found[name] or np.empty((0, 2)), dtype=np.int64)
    return Solution(**found)


def analyze(
    maze: Maze | File | ArrayLike,
    *,
    start: Place | None = None,
    goal: Goals | None = None,
    wall: Whole | str | None = None,
    layer: str | None = None,
) -> dict[str, Any]:
    """Measures a maze or a file. The result is that of `mazesmith analyze --json`."""
    return dict(json.loads(_maze(maze, start, goal, wall, layer)._native.analyze()))


def compare(
    *algorithms: Algorithm, runs: Whole = 200, **options: Unpack[MazeOptions]
) -> dict[str, Any]:
    """Measures algorithms, by default `block` and `lattice`, as `mazesmith compare --json` does."""
    given = pairs({"algorithms": algorithms, "runs": runs, **options})
    return dict(json.loads(_native.compare(given)))


def shapes() -> list[str]:
    """The names that `shape` takes."""
    return _native.shapes()


def icons() -> list[str]:
    """The names that `start_icon` and `goal_icon` take."""
    return _native.icons()


def book(
    output: StrPath | None = None, *, threads: Whole | None = None, **options: Unpack[BookOptions]
) -> bytes:
    """Makes a PDF book, returns it, and writes it to `output` if that is given.

    Its puzzles are chosen by `levels`, `ages` or `names`, or listed in a `plan`.
    """
    pdf = _native.book(pairs({"output": output, "threads": threads, **options}))
    return pdf if output is None else Path(output).read_bytes()
