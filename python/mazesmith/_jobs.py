"""The command line's jobs, as functions."""

import json
import os
from dataclasses import dataclass, field
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._files import StrPath, read_bytes, write_bytes
from ._maze import Maze, end_pairs
from ._options import (
    OUTLINES,
    BookOptions,
    CarvingOptions,
    MazeOptions,
    Place,
    base_of,
    font_of,
    outlines_of,
    pairs,
    recipe_of,
    warn,
)


@overload
def generate(
    algorithm: str = ...,
    *,
    count: None = None,
    threads: int | None = None,
    **options: Unpack[MazeOptions],
) -> Maze: ...
@overload
def generate(
    algorithm: str = ..., *, count: int, threads: int | None = None, **options: Unpack[MazeOptions]
) -> list[Maze]: ...
def generate(
    algorithm: str = "lattice",
    *,
    count: int | None = None,
    threads: int | None = None,
    **options: Unpack[MazeOptions],
) -> Maze | list[Maze]:
    """Makes a maze, or with `count` a list of mazes 0 to `count - 1` of the seed's batch."""
    if count is not None and (count < 0 or "index" in options):
        raise ValueError("count must not be negative, and cannot go with index")
    recipe = recipe_of({"algorithm": algorithm, **options})
    warn(recipe.warnings())
    made = [recipe.generate()] if count is None else recipe.generate_many(count, threads)
    warn(made[0].notes() if made else [])
    return Maze(made[0]) if count is None else [Maze(one) for one in made]


def read(
    source: StrPath | bytes,
    *,
    input_format: str | None = None,
    wall: int | str | None = None,
    start: Place | None = None,
    goal: Place | list[Place] | None = None,
) -> Maze:
    """Reads anyone's maze from a path or from a file's bytes, recognising it by its content.

    `start` and `goal` are the command line's `--from` and `--to`. Warns if the ends were guessed.
    """
    options = pairs({"input_format": input_format, "wall": wall}) + end_pairs(start, goal)
    file = read_bytes(source)
    try:
        maze = Maze._parse(file, options)
    except ValueError as error:
        if isinstance(source, bytes):
            raise
        raise ValueError(f"{os.fspath(source)}: {error}") from None
    warn(note.replace("--from and --to", "start= and goal=") for note in maze._native.notes())
    return maze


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

    def __bool__(self) -> bool:
        return self.steps is not None


def _maze(
    maze: Maze | StrPath | bytes, start: Place | None, goal: Place | list[Place] | None
) -> Maze:
    return (
        maze.with_ends(start, goal)
        if isinstance(maze, Maze)
        else read(maze, start=start, goal=goal)
    )


def solve(
    maze: Maze | StrPath | bytes,
    *,
    start: Place | None = None,
    goal: Place | list[Place] | None = None,
    moves: int = 4,
    solver: str | None = None,
) -> Solution:
    """Finds a shortest route through a maze or a file, or the route of a named `solver`."""
    found = json.loads(_maze(maze, start, goal)._native.solve(solver, str(moves)))
    return Solution(
        **{**found, "path": np.array(found["path"] or np.empty((0, 2)), dtype=np.int64)}
    )


def analyze(
    maze: Maze | StrPath | bytes,
    *,
    start: Place | None = None,
    goal: Place | list[Place] | None = None,
) -> dict[str, Any]:
    """Measures a maze or a file. The result is that of `mazesmith analyze --json`."""
    return dict(json.loads(_maze(maze, start, goal)._native.analyze()))


def compare(*algorithms: str, runs: int = 200, **options: Unpack[MazeOptions]) -> dict[str, Any]:
    """Measures algorithms, by default `block` and `lattice`, as `mazesmith compare --json` does."""
    return dict(
        json.loads(recipe_of(options).compare(list(algorithms or ("block", "lattice")), runs))
    )


def book(
    output: StrPath | None = None, *, threads: int | None = None, **options: Unpack[BookOptions]
) -> bytes:
    """Makes a PDF book of graded puzzles, returns it, and writes it to `output` if that is given."""
    own: dict[str, Any] = dict(options)
    grids, labels = own.pop("grid", None) or [], own.pop("label", None) or {}
    shared = {"algorithm", *OUTLINES, *CarvingOptions.__annotations__} - {"difficulty"}
    carving = {name: own.pop(name) for name in shared if name in own}
    settings = pairs(own) + [("label", f"{key}={text}") for key, text in labels.items()]
    grids = grids.split(",") if isinstance(grids, str) else list(grids)
    pdf, warnings = base_of(carving).book(
        settings, grids, outlines_of(carving), font_of(carving), threads
    )
    warn(warnings)
    if output is not None:
        write_bytes(output, pdf)
    return pdf
