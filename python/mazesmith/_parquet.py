"""A dataset's arrays as the columns of Parquet files, and back."""

import tempfile
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._store import Store

try:
    import pyarrow as pa
    import pyarrow.parquet as pq
except ImportError as error:
    raise ImportError("Parquet needs pyarrow: pip install 'mazesmith[parquet]'") from error

DESCRIPTION = "mazesmith"
DIGESTS = ("digests", "canonical_digests")
BYTES_PER_GROUP = 1 << 24


def _nested(array: NDArray[Any]) -> Any:
    column = pa.array(np.ascontiguousarray(array).reshape(-1))
    for length in reversed(array.shape[1:]):
        column = pa.FixedSizeListArray.from_arrays(column, length)
    return column


def _used(arrays: Mapping[str, NDArray[Any]]) -> dict[str, NDArray[np.bool_]]:
    """For each array that is padded, which of its entries are not padding."""
    longest = arrays["solutions"].shape[1]
    used = {"solutions": np.arange(longest) < arrays["solution_lengths"][:, None]}
    if "edges" in arrays:
        used["edges"] = arrays["edges"][..., 0] >= 0
        of_cells = ("positions", "centers", "distances", "best_moves")
        used.update(dict.fromkeys(of_cells, arrays["positions"][..., 0] >= 0))
    return used


def _table(arrays: Mapping[str, NDArray[Any]], metadata: dict[str, str]) -> Any:
    used, columns = _used(arrays), {}
    for name, array in arrays.items():
        if name in used:
            offsets = np.concatenate([[0], used[name].sum(axis=1).cumsum()]).astype(np.int32)
            columns[name] = pa.ListArray.from_arrays(offsets, _nested(array[used[name]]))
        else:
            columns[name] = _nested(array).cast(pa.string()) if name in DIGESTS else _nested(array)
    return pa.table(columns, metadata=metadata)


def write(file: Any, arrays: Mapping[str, NDArray[Any]], metadata: dict[str, str]) -> None:
    """A group of rows at a time, so that arrays which are mapped are never held whole."""
    count = len(arrays["index"])
    size = max(1, BYTES_PER_GROUP * count // max(1, sum(one.nbytes for one in arrays.values())))

    def group(first: int) -> Any:
        return _table({name: one[first : first + size] for name, one in arrays.items()}, metadata)

    table = group(0)
    with pq.ParquetWriter(file, table.schema) as writer:
        writer.write_table(table)
        for first in range(size, count, size):
            writer.write_table(group(first))


def metadata(file: Store) -> dict[str, str]:
    with file.open() as opened:
        found = pq.read_schema(opened).metadata or {}
    return {key.decode(): value.decode() for key, value in found.items()}


def _groups(files: Sequence[Store], columns: list[str] | None) -> Iterator[Any]:
    for file in files:
        with file.open() as opened:
            reader = pq.ParquetFile(opened)
            for group in range(reader.num_row_groups):
                yield reader.read_row_group(group, columns)


def _entry(kind: Any) -> tuple[tuple[int, ...], Any]:
    """The shape and the type of what a column holds in each row, or in each item of a list."""
    if pa.types.is_list(kind):
        return _entry(kind.value_type)
    if pa.types.is_fixed_size_list(kind):
        shape, dtype = _entry(kind.value_type)
        return (kind.list_size, *shape), dtype
    is_text = pa.types.is_string(kind)
    return (), np.dtype("S32" if is_text else kind.to_pandas_dtype())


def _values(column: Any) -> NDArray[Any]:
    shape, dtype = _entry(column.type)
    while pa.types.is_nested(column.type):
        column = column.flatten()
    return np.asarray(column.to_numpy(zero_copy_only=False), dtype=dtype).reshape(-1, *shape)


def _room(shape: tuple[int, ...], dtype: Any, is_mapped: bool) -> NDArray[Any]:
    if not is_mapped or 0 in shape:
        return np.empty(shape, dtype)
    with tempfile.TemporaryFile() as file:
        return np.memmap(file, dtype, "w+", shape=shape)


def read(files: Sequence[Store], most_held: float) -> dict[str, NDArray[Any]]:
    """Arrays of more than `most_held` bytes in all are unpacked into temporary files, and mapped."""
    with files[0].open() as opened:
        schema = pq.read_schema(opened)
    longest = {field.name: 0 for field in schema if pa.types.is_list(field.type)}
    count = 0
    for group in _groups(files, list(longest)):
        count += len(group)
        for name, most in list(longest.items()):
            lengths = group[name].combine_chunks().value_lengths().to_numpy()
            longest[name] = int(lengths.max(initial=most))

    layouts = {}
    for field in schema:
        shape, dtype = _entry(field.type)
        items = (longest[field.name],) if field.name in longest else ()
        layouts[field.name] = (count, *items, *shape), dtype
    size = sum(np.prod(shape) * dtype.itemsize for shape, dtype in layouts.values())
    arrays = {name: _room(*layout, size > most_held) for name, layout in layouts.items()}

    first = 0
    for group in _groups(files, None):
        for name, array in arrays.items():
            column, rows = group[name].combine_chunks(), array[first : first + len(group)]
            if name in longest:
                rows[:] = np.nan if array.dtype.kind == "f" else -1
                lengths = column.value_lengths().to_numpy()
                rows[np.arange(longest[name]) < lengths[:, None]] = _values(column)
            else:
                rows[:] = _values(column)
        first += len(group)
    return arrays
