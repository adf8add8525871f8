"""Opening a dataset's file or folder."""

import math
import zipfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from . import _npz
from ._store import Store, is_address
from ._types import StrPath

Loaded: TypeAlias = tuple[dict[str, NDArray[Any]], str]
"""The arrays, and their description."""

LARGE = 64 << 20
"""Arrays of more bytes than this are mapped, unless the caller says otherwise."""
PARTS = ("train", "validation", "test")


def _described(arrays: dict[str, NDArray[Any]], name: object) -> Loaded:
    if "recipe" not in arrays:
        raise ValueError(f"{name} is not a Mazesmith dataset: it has no recipe")
    return arrays, str(arrays.pop("recipe"))


def _read_npz(file: Any, name: object) -> Loaded:
    try:
        with np.lib.npyio.NpzFile(file) as arrays:
            return _described(dict(arrays), name)
    except zipfile.BadZipFile as error:
        raise ValueError(f"{name} is neither .npz nor Parquet, or is damaged: {error}") from None


def _open_npz(path: Path, mmap: bool | None) -> Loaded:
    is_wanted = path.stat().st_size > LARGE if mmap is None else mmap
    if is_wanted and zipfile.is_zipfile(path):
        if not _npz.is_compressed(path):
            return _described(_npz.mapped(path), path)
        if mmap:
            raise ValueError(f"{path} is compressed, so it cannot be mapped; load it, and save it")
    with path.open("rb") as file:
        return _read_npz(file, path)


def _open_parquet(files: list[Store], mmap: bool | None) -> Loaded:
    from . import _parquet

    descriptions = {_parquet.metadata(file).get(_parquet.DESCRIPTION, "") for file in files}
    if len(descriptions) > 1:
        raise ValueError(f"{files[0].parent} holds files of several datasets; name one of them")
    if "" in descriptions:
        raise ValueError(f"{files[0]} is not a Mazesmith dataset: it has no recipe")
    most_held = LARGE if mmap is None else 0 if mmap else math.inf
    return _parquet.read(files, most_held), descriptions.pop()


def _is_parquet(open_file: Callable[[], Any]) -> bool:
    with open_file() as file:
        return bool(file.read(4) == b"PAR1")


def load(
    path: StrPath, mmap: bool | None, storage_options: dict[str, Any] | None
) -> tuple[Loaded, str | None]:
    """What is there and, for a folder of shards, its name."""
    is_plain_file = not is_address(path) and not storage_options and not Path(path).is_dir()
    # NumPy's files need no other package.
    if is_plain_file and not _is_parquet(partial(Path(path).open, "rb")):
        return _open_npz(Path(path), mmap), None
    store = Store.at(path, storage_options)
    files = store.find()
    if files == [store]:
        if _is_parquet(store.open):
            return _open_parquet(files, mmap), None
        if store.speaks("file"):
            return _open_npz(Path(store.path), mmap), None
        if mmap:
            raise ValueError(f"a .npz file is mapped only from a disk; copy {store} there")
        with store.open() as file:
            return _read_npz(file, store), None
    shards = [file for file in files if file.parent == store and file.name.endswith(".parquet")]
    parts = {file.path[len(store.path) + 1 :].partition("/")[0] for file in files}
    parts = {part for part in parts if part.partition(".")[0] in PARTS}
    if parts:
        raise ValueError(f"{store} holds a split; load one of {', '.join(sorted(parts))} in it")
    if not shards:
        raise FileNotFoundError(f"there is no dataset at {store}")
    return _open_parquet(shards, mmap), store.name
