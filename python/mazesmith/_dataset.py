"""Datasets on one machine."""

from __future__ import annotations

import json
import operator
from collections.abc import Iterator, Mapping
from typing import Any, SupportsIndex, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _native
from ._files import replacing
from ._keywords import DatasetOptions
from ._maze import Maze
from ._options import pairs
from ._types import Shares, StrPath

VERSION = 1


class Dataset:
    """Solved mazes with distinct layouts, as NumPy arrays. Positions in them are (row, column).

    An array is an attribute, or `dataset["name"]`. `dataset[i]` is a dict of one maze's numeric
    entries, all of one shape, so a PyTorch `DataLoader` can batch them.
    """

    connections: NDArray[np.bool_]
    """(N, 2, rows, columns): whether each cell is open down, and right."""
    starts: NDArray[np.signedinteger[Any]]
    goals: NDArray[np.signedinteger[Any]]
    solutions: NDArray[np.signedinteger[Any]]
    """(N, longest, 2), padded with -1."""
    solution_lengths: NDArray[np.int32]
    """The cells in each solution, both ends included."""
    difficulty: NDArray[np.float32]
    index: NDArray[np.int64]
    """Each maze's index in the recipe's batch."""
    digests: NDArray[np.bytes_]
    pictures: NDArray[np.uint8]
    """The tile pictures, with 1 for wall, if they were asked for."""

    def __init__(self, arrays: Mapping[str, NDArray[Any]], description: str) -> None:
        self.arrays = dict(arrays)
        """Every array, by name."""
        self.description: dict[str, Any] = json.loads(description)
        """The `recipe`, the filters and the `counts` that made it."""
        vars(self).update(arrays)

    @classmethod
    def load(cls, path: StrPath) -> Dataset:
        """Opens a `.npz` file that `mazesmith dataset` or `save` wrote."""
        with np.load(path) as file:
            arrays = dict(file)
        if "recipe" not in arrays:
            raise ValueError(f"{path} is not a Mazesmith dataset: it has no recipe")
        description = str(arrays.pop("recipe"))
        if json.loads(description)["version"] > VERSION:
            raise ValueError(f"{path} is from a later release; upgrade Mazesmith")
        return cls(arrays, description)

    def save(self, path: StrPath) -> None:
        """Writes a `.npz` file."""
        arrays: dict[str, Any] = {**self.arrays, "recipe": json.dumps(self.description)}
        with replacing(path) as partial, partial.open("wb") as file:
            np.savez(file, **arrays)

    def maze(self, row: int) -> Maze:
        """One row as a `Maze`, made again from its recipe."""
        options = {**self.description["recipe"], "index": self.index[row]}
        return Maze(_native.generate(pairs(options), True)[0])

    def __len__(self) -> int:
        return len(self.index)

    @overload
    def __getitem__(self, key: str) -> NDArray[Any]: ...
    @overload
    def __getitem__(self, key: SupportsIndex | slice) -> dict[str, Any]: ...
    def __getitem__(self, key: str | SupportsIndex | slice) -> NDArray[Any] | dict[str, Any]:
        if isinstance(key, str):
            return self.arrays[key]
        rows = key if isinstance(key, slice) else operator.index(key)
        return {name: array[rows] for name, array in self.arrays.items() if name != "digests"}

    def __iter__(self) -> Iterator[dict[str, Any]]:
        return (self[row] for row in range(len(self)))

    def __repr__(self) -> str:
        return f"<Dataset of {len(self)} mazes: {', '.join(self.arrays)}>"


def to_numpy(
    arrays: list[tuple[str, str, list[int], NDArray[np.uint8]]],
) -> dict[str, NDArray[Any]]:
    return {name: raw.view(dtype).reshape(shape) for name, dtype, shape, raw in arrays}


@overload
def dataset(
    count: int, *, split: None = None, threads: int | None = None, **options: Unpack[DatasetOptions]
) -> Dataset: ...
@overload
def dataset(
    count: int, *, split: Shares, threads: int | None = None, **options: Unpack[DatasetOptions]
) -> dict[str, Dataset]: ...
def dataset(
    count: int,
    *,
    split: Shares | None = None,
    threads: int | None = None,
    **options: Unpack[DatasetOptions],
) -> Dataset | dict[str, Dataset]:
    """Makes `count` solved mazes with distinct layouts, in memory.

    With a `split` such as `(80, 10, 10)`, returns a dict of `train`, `validation` and `test`. A
    layout's digest alone decides which of them it can be in.
    """
    own = {"count": count, "split": split, "threads": threads}
    native = _native.Dataset(pairs({**own, **options}), False)
    parts = [Dataset(to_numpy(arrays), native.describe()) for arrays in native.collect()]
    names = [name for name, _ in native.parts()]
    return parts[0] if split is None else dict(zip(names, parts, strict=True))


def save_dataset(
    output: StrPath,
    count: int,
    *,
    split: Shares | None = None,
    compress: bool = False,
    threads: int | None = None,
    **options: Unpack[DatasetOptions],
) -> None:
    """Like `dataset`, but writes as it goes: a `.npz` file, or with `split` a folder of three."""
    own = {"count": count, "split": split, "compress": compress, "threads": threads}
    _native.save_dataset(pairs({"output": output, **own, **options}))
