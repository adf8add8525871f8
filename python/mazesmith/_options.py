"""How keywords become the named values that the engine's jobs take."""

import inspect
import os
import warnings
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np

from . import _native

Value: TypeAlias = str | bytes | Path | _native.Mask
Pairs: TypeAlias = list[tuple[str, Value]]

KINDS = _native.kinds()
SEPARATORS = {"size": "x", "shares": "/", "range": "-"}


def _text(value: object, separator: str = ",") -> str:
    if isinstance(value, (tuple, list, np.ndarray)):
        return separator.join(map(str, value))
    return str(value).lower() if isinstance(value, (bool, np.bool_)) else str(value)


def _plain(number: object) -> str:
    return (
        np.format_float_positional(number, trim="-") if isinstance(number, float) else str(number)
    )


def _file(value: Any) -> Value:
    if not isinstance(value, (str, bytes, os.PathLike)):
        raise TypeError(f"a file is given as a path or as bytes, not as {type(value).__name__}")
    return value if isinstance(value, bytes) else Path(value)


def _outline(value: Any) -> Value:
    if isinstance(value, str) and value.startswith(("runs:", "rings:")):
        return value
    if isinstance(value, (str, bytes, os.PathLike)):
        return _file(value)
    try:
        used = np.asarray(value, dtype=bool)
    except ValueError:
        raise ValueError("a mask's rows must all have the same length") from None
    if used.ndim != 2:
        raise ValueError(f"a mask has two dimensions, and this one's shape is {used.shape}")
    return _native.Mask(used.tobytes(), used.shape[1])


def _is_several_outlines(value: object) -> bool:
    """A list of rows is one mask."""
    return isinstance(value, list) and not any(np.ndim(one) == 1 for one in value)


def _values(kind: str | None, value: Any) -> list[Value]:
    if kind == "file":
        return [_file(one) for one in (value if isinstance(value, (list, tuple)) else [value])]
    if kind == "outline":
        return [_outline(one) for one in (value if _is_several_outlines(value) else [value])]
    if kind == "color" and not isinstance(value, str):
        return [f"rgb({_text(value)})"]
    if kind == "range" and isinstance(value, (tuple, list, float)):
        # An exponent's minus would be taken for the range's.
        return ["-".join(_plain(one) for one in np.atleast_1d(value))]
    if kind == "pairs" and isinstance(value, Mapping):
        return [f"{key}={text}" for key, text in value.items()]
    if kind == "texts" and isinstance(value, list):
        return [_text(one) for one in value]
    is_empty = isinstance(value, (list, tuple)) and len(value) == 0
    return [] if is_empty else [_text(value, SEPARATORS.get(kind or "", ","))]


def _each_pair(options: Mapping[str, object]) -> Iterator[tuple[str, Value]]:
    for keyword, value in options.items():
        name = keyword.replace("_", "-")
        if value is not None:
            yield from ((name, one) for one in _values(KINDS.get(name), value))


def pairs(options: Mapping[str, object]) -> Pairs:
    """Leaves out what is `None`."""
    return list(_each_pair(options))


def warn(messages: Iterable[str]) -> None:
    """Issues warnings from the line that called the package. The native module calls this."""
    frame = inspect.currentframe()
    level = 1
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
        level += 1
    for message in messages:
        warnings.warn(message, stacklevel=level)
