"""Datasets on a Dask cluster, written as Parquet. Needs `pip install mazesmith[dask]`.

Shard k holds the mazes whose indexes run from k times the shard size. Workers first report each
shard's digests. The caller takes the shards in order and picks what a single process would keep,
and workers then write those rows. Both steps leave files behind, which a rerun does not make again.
"""

from __future__ import annotations

import json
from collections import deque
from collections.abc import Generator
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from . import _native
from ._dataset import to_numpy
from ._files import replacing, write_bytes
from ._keywords import DatasetOptions, MazeOptions
from ._options import Pairs, pairs
from ._types import Shares, StrPath

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
    from distributed import Client, Future
except ImportError as error:
    raise ImportError("mazesmith.cluster needs Dask: pip install 'mazesmith[dask]'") from error

__all__ = ["dataset"]

CELLS_PER_SHARD = 25_000_000
# pyarrow passes over names that start with an underscore.
MANIFEST, SCANS = "_dataset.json", "_scans"


def _scan(settings: Pairs, first: int, end: int) -> NDArray[np.uint64]:
    return _native.Dataset(settings, True).scan(first, end)


def _nested(array: NDArray[Any]) -> Any:
    column = pa.array(array.reshape(-1))
    for length in reversed(array.shape[1:]):
        column = pa.FixedSizeListArray.from_arrays(column, length)
    return column


def _write(settings: Pairs, indexes: NDArray[np.uint64], path: Path) -> None:
    native = _native.Dataset(settings, True)
    # An array that has come over the network may not be aligned.
    arrays = to_numpy(native.rows(indexes.copy()))
    padded, lengths = arrays.pop("solutions"), arrays["solution_lengths"]
    columns = {name: _nested(array) for name, array in arrays.items()}
    columns["digests"] = columns["digests"].cast(pa.string())
    offsets = np.concatenate([[0], np.cumsum(lengths)]).astype(np.int32)
    columns["solutions"] = pa.ListArray.from_arrays(offsets, _nested(padded[padded[:, :, 0] >= 0]))
    with replacing(path) as partial:
        pq.write_table(pa.table(columns, metadata={"mazesmith": native.describe()}), partial)


def _scans(
    client: Client, settings: Pairs, size: int, folder: Path
) -> Generator[NDArray[np.uint64], None, None]:
    """Each shard's candidates in turn, with enough started ahead to keep the workers busy."""
    ahead: deque[tuple[Path, Future[NDArray[np.uint64]] | None]] = deque()
    shard = 0
    while True:
        while len(ahead) <= sum(client.nthreads().values()):
            path, first = folder / f"{shard:08}.npy", shard * size
            job = None if path.exists() else client.submit(_scan, settings, first, first + size)
            ahead.append((path, job))
            shard += 1
        path, job = ahead.popleft()
        if job is not None:
            with replacing(path) as partial, partial.open("wb") as file:
                np.save(file, job.result())
        yield np.load(path)


def _connect(scheduler: str | Client | None, workers: int | None) -> AbstractContextManager[Client]:
    if isinstance(scheduler, Client):
        return nullcontext(scheduler)
    if scheduler is not None:
        return Client(scheduler)
    return Client(n_workers=workers, threads_per_worker=1, dashboard_address=None)


def _claim(folder: Path, manifest: dict[str, Any]) -> None:
    """Makes the folder this dataset's, unless it holds something else."""
    if (folder / MANIFEST).exists():
        if json.loads((folder / MANIFEST).read_bytes()) != manifest:
            raise ValueError(f"{folder} holds a dataset with other options; choose another folder")
    elif folder.exists() and any(folder.iterdir()):
        raise ValueError(f"{folder} is not empty; choose another folder")
    (folder / SCANS).mkdir(parents=True, exist_ok=True)
    write_bytes(folder / MANIFEST, json.dumps(manifest).encode())


def dataset(
    output: StrPath,
    count: int,
    *,
    split: Shares | None = None,
    scheduler: str | Client | None = None,
    workers: int | None = None,
    shard_size: int | None = None,
    **options: Unpack[DatasetOptions],
) -> list[Path]:
    """Writes the rows of `mazesmith.dataset` as Parquet files in a folder, and returns their paths.

    `scheduler` is a Dask scheduler's address or a `Client`; without one, a local cluster of
    `workers` processes is started. Workers need Mazesmith, and must see `output` at the same path.
    With a `split`, the folder has `train`, `validation` and `test` in it. After a failure, call it
    again in the same way: finished shards are skipped.
    """
    folder = Path(output).resolve()
    if options.get("seed") is None and (folder / MANIFEST).exists():
        options["seed"] = json.loads((folder / MANIFEST).read_bytes())["recipe"]["seed"]
    given = {"count": count, "split": split, **options}
    native = _native.Dataset(pairs(given), False)
    # Workers get the recipe with its seed and outline settled, and need none of its files.
    of_recipe = {"algorithm", *MazeOptions.__annotations__}
    own = {name: value for name, value in given.items() if name not in of_recipe}
    settings: Pairs = [*native.recipe(), *pairs(own)]
    if shard_size is None:
        width, height = native.size()
        shard_size = max(1, min(count, CELLS_PER_SHARD // (width * height), 100_000))
    if shard_size < 1:
        raise ValueError("shard_size must be at least 1")
    _claim(folder, {**json.loads(native.describe()), "shard_size": shard_size})

    selection, paths, writing = _native.Selection(native), [], []
    parts = [folder if split is None else folder / name for name, _ in native.parts()]
    with (
        _connect(scheduler, workers) as client,
        closing(_scans(client, settings, shard_size, folder / SCANS)) as scans,
    ):
        for shard, candidates in enumerate(scans):
            for part, indexes in zip(
                parts, selection.keep(candidates, (shard + 1) * shard_size), strict=False
            ):
                if len(indexes) > 0:
                    part.mkdir(exist_ok=True)
                    paths.append(part / f"shard-{shard:08}.parquet")
                    if not paths[-1].exists():
                        writing.append(
                            client.submit(_write, settings, indexes, paths[-1], pure=False)
                        )
            if selection.missing() == 0:
                break
        client.gather(writing)
    if not all(path.exists() for path in paths):
        raise OSError(f"the workers wrote to their own {folder}; they need one that is shared")
    # A worker that was killed leaves its partial file.
    for partial in folder.rglob(".mazesmith-*"):
        partial.unlink()
    return paths
