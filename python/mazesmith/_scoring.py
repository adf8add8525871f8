"""A model's answers, in whatever form it gives them, checked against a dataset's arrays."""

import re
from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _native

MOVES = ("north", "east", "south", "west")
"""The names of the moves, in the order of their numbers."""

PADDING = -1
# It is no move and no place, and so is wrong wherever it stands.
NONSENSE = -2
NAMES = {
    name: number
    for names in (MOVES, "nesw", ("up", "right", "down", "left"), "urdl")
    for number, name in enumerate(names)
}


def _numbers(answer: Any) -> NDArray[Any]:
    """One answer, with names of moves as their numbers."""
    if isinstance(answer, str):
        answer = re.findall(r"[^\s,;]+", answer.lower())
        if len(answer) == 1 and answer[0] not in NAMES and set(answer[0]) <= NAMES.keys():
            answer = list(answer[0])
    entries = np.asarray(answer)
    if entries.dtype.kind == "U":
        return np.array([NAMES.get(name.lower(), NONSENSE) for name in entries.tolist()])
    return entries


def _whole(answers: NDArray[Any]) -> NDArray[np.int32]:
    if answers.size > 0 and answers.dtype.kind not in "iu":
        raise ValueError(f"answers are whole numbers or names of moves, not {answers.dtype}")
    if not np.can_cast(answers.dtype, np.int32):
        answers = answers.astype(np.int64, copy=False).clip(NONSENSE, np.iinfo(np.int32).max)
    return np.require(answers, np.int32, ["C_CONTIGUOUS", "ALIGNED", "ENSUREARRAY"])


def _padded(answers: Any) -> NDArray[np.int32]:
    if hasattr(answers, "__array__") and np.asarray(answers).dtype.kind not in "OU":
        return _whole(np.asarray(answers))
    rows = [_numbers(answer) for answer in answers]
    shapes = {row.shape[1:] for row in rows if row.size > 0}
    if len(shapes) > 1 or any(row.ndim == 0 for row in rows):
        raise ValueError("the answers must be all lists of positions, or all lists of moves")
    shape = (len(rows), max(map(len, rows), default=0), *(shapes.pop() if shapes else ()))
    padded = np.full(shape, PADDING, dtype=np.int32)
    for into, row in zip(padded, rows, strict=True):
        if row.size > 0:
            into[: len(row)] = _whole(row)
    return padded


def _planes(connections: NDArray[np.bool_]) -> tuple[NDArray[np.uint8], tuple[int, int]]:
    _, _, rows, columns = connections.shape
    return np.ascontiguousarray(connections).view(np.uint8).reshape(-1), (rows, columns)


def _on_squares(arrays: Mapping[str, NDArray[Any]], answers: NDArray[np.int32]) -> NDArray[Any]:
    if answers.shape[2:] not in ((), (2,)):
        raise ValueError(
            f"answers are (N, steps, 2) positions or (N, steps) moves, not {answers.shape}"
        )
    ends = np.concatenate([arrays["starts"], arrays["goals"]], axis=1, dtype=np.int32).reshape(-1)
    planes, size = _planes(arrays["connections"])
    return (
        _native.score(planes, size, ends, answers.reshape(-1), answers.ndim == 2).reshape(-1, 2).T
    )


def _on_graphs(arrays: Mapping[str, NDArray[Any]], answers: NDArray[np.int32]) -> NDArray[Any]:
    if answers.ndim != 2:
        raise ValueError(f"on this grid, answers are (N, steps) cells, not {answers.shape}")
    cells = arrays["positions"].shape[1]
    mazes = np.arange(len(answers))

    def keys(one: NDArray[Any], other: NDArray[Any]) -> NDArray[Any]:
        low, high = np.minimum(one, other), np.maximum(one, other)
        return np.where(
            (low >= 0) & (high < cells), (mazes[:, None] * cells + low) * cells + high, -1
        )

    # With one more column, every answer has a first entry and a place after its last.
    answers = np.pad(answers, ((0, 0), (0, 1)), constant_values=PADDING)
    columns = np.arange(answers.shape[1])
    lengths = np.where(answers != PADDING, columns + 1, 0).max(axis=1)
    passages = keys(arrays["edges"][..., 0], arrays["edges"][..., 1])
    is_passage = np.isin(keys(answers[:, :-1], answers[:, 1:]), passages[passages >= 0])
    is_right = np.column_stack([answers[:, 0] == arrays["starts"], is_passage])
    wrong = is_right.argmin(axis=1)
    has_arrived = (wrong == lengths) & (answers[mazes, lengths - 1] == arrays["goals"])
    return np.stack([np.where(has_arrived, -1, wrong), lengths - 1])


def score(arrays: Mapping[str, NDArray[Any]], paths: Any) -> dict[str, NDArray[Any]]:
    answers, count = _padded(paths), len(arrays["starts"])
    if answers.ndim < 2 or len(answers) != count:
        raise ValueError(
            f"{count} mazes need an answer each, and these have the shape {answers.shape}; "
            "take(rows) gives a part of the dataset"
        )
    wrong, steps = (_on_squares if "connections" in arrays else _on_graphs)(arrays, answers)
    valid = wrong < 0
    optimal = valid & (steps == arrays["solution_lengths"] - 1)
    return {"valid": valid, "optimal": optimal, "first_wrong": wrong.astype(np.int32)}


def labels(connections: NDArray[np.bool_], goals: NDArray[Any]) -> dict[str, NDArray[Any]]:
    planes, size = _planes(connections)
    distances, moves = _native.labels(planes, size, goals.astype(np.int32).reshape(-1))
    shape = (len(goals), *size)
    return {
        "distances": distances.view("<i4").reshape(shape),
        "best_moves": moves.view(np.int8).reshape(shape),
    }


def moves(solutions: NDArray[Any]) -> NDArray[np.int8]:
    down, across = np.moveaxis(np.diff(solutions, axis=1), -1, 0)
    is_padding = solutions[:, 1:, 0] < 0
    cases = [is_padding, down < 0, across > 0, down > 0]
    return np.select(cases, [PADDING, 0, 1, 2], 3).astype(np.int8)
