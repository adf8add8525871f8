"""Keywords, and how they become the engine's named text values."""

import os
import secrets
import shlex
import warnings
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from typing_extensions import TypedDict

from . import _native
from ._files import StrPath, read_bytes

Size: TypeAlias = int | str | Sequence[int]
Place: TypeAlias = str | Sequence[int]
Shape: TypeAlias = StrPath | bytes | NDArray[Any]
Pairs: TypeAlias = list[tuple[str, str]]


class CarvingOptions(TypedDict, total=False):
    """The options that a maze and a book take in the same way."""

    size: Size
    tiles: Size
    wrap: str
    invert_mask: bool
    areas: str
    font: StrPath | bytes
    bias: str
    policy: str
    chunk: int
    rooms: int
    weave: float
    braid: float
    loops: int
    start: Place
    goal: Place
    difficulty: int
    seed: int | str


class MazeOptions(CarvingOptions, total=False):
    """The options of `mazesmith generate`. A mask is a file, or an array that is true where used."""

    grid: str
    mask: Shape
    mask_text: str
    reveal: Shape
    index: int


class DatasetOptions(MazeOptions, total=False):
    """The options of `mazesmith dataset`."""

    algorithm: str
    min_length: int
    max_length: int
    min_difficulty: float
    max_difficulty: float
    pictures: bool


class BookOptions(CarvingOptions, total=False):
    """The options of `mazesmith book`. Puzzles take in turn each of a list of grids or outlines."""

    algorithm: str
    grid: str | Sequence[str]
    mask: Shape | list[Shape]
    mask_text: str | list[str]
    reveal: Shape | list[Shape]
    count: int
    levels: int | str | tuple[int, int]
    title: str
    author: str
    language: str
    label: Mapping[str, str]
    paper: str
    binding: str | float
    per_page: int
    answers_per_page: int
    plain: bool
    wall_color: str
    solution_color: str


class StyleOptions(TypedDict, total=False):
    """How a maze is drawn."""

    solution: bool
    heatmap: bool
    cell_size: int
    wall_width: int
    tile_size: int
    corridor_width: int
    paper: str
    wall_color: str
    background: str
    solution_color: str


SEPARATORS = {"size": "x", "tiles": "x", "split": "/", "levels": "-"}
OUTLINES = ("mask", "mask_text", "reveal")


def pairs(options: Mapping[str, object]) -> Pairs:
    """Leaves out what is `None`."""

    def text(name: str, value: object) -> str:
        if isinstance(value, (tuple, list, np.ndarray)):
            return SEPARATORS.get(name, ",").join(map(str, value))
        return str(value).lower() if isinstance(value, (bool, np.bool_)) else str(value)

    given = ((name, value) for name, value in options.items() if value is not None)
    return [(name.replace("_", "-"), text(name, value)) for name, value in given]


def warn(messages: Iterable[str]) -> None:
    for message in messages:
        warnings.warn(message, stacklevel=3)


def font_of(options: Mapping[str, Any]) -> bytes | None:
    return None if options.get("font") is None else read_bytes(options["font"])


def outline_of(shape: Shape) -> _native.Outline:
    if isinstance(shape, np.ndarray):
        if shape.ndim != 2:
            raise ValueError(f"a mask has two dimensions, and this one's shape is {shape.shape}")
        return _native.Outline.of_flags(shape.astype(bool).tobytes(), shape.shape[1])
    if isinstance(shape, str) and shape.startswith("runs:"):
        return _native.Outline.of_runs(shape)
    return _native.Outline.read(read_bytes(shape))


def outlines_of(options: Mapping[str, Any]) -> list[tuple[_native.Outline, bool, str]]:
    """Each outline, whether it is to be revealed, and the flags that would give it."""
    found = []
    for name in OUTLINES:
        given = options.get(name)
        for one in [] if given is None else given if isinstance(given, list) else [given]:
            if name == "mask_text":
                outline, label = _native.Outline.of_words(one, font_of(options)), one
            else:
                is_path = isinstance(one, (str, os.PathLike))
                outline, label = outline_of(one), os.path.basename(one) if is_path else "PICTURE"
            flags = f"--{name.replace('_', '-')} {shlex.quote(label)}"
            if options.get("invert_mask"):
                outline, flags = outline.inverted(), f"{flags} --invert-mask"
            found.append((outline, name == "reveal", flags))
    return found


def base_of(options: Mapping[str, Any]) -> _native.Recipe:
    """The recipe without its outline."""
    plain = {
        name: options[name] for name in options if name not in (*OUTLINES, "font", "invert_mask")
    }
    if plain.get("seed") is None:
        plain["seed"] = secrets.randbits(40)
    return _native.Recipe(pairs(plain))


def recipe_of(options: Mapping[str, Any]) -> _native.Recipe:
    recipe, outlines = base_of(options), outlines_of(options)
    if len(outlines) > 1:
        raise ValueError("a maze has only one of mask, mask_text and reveal")
    return recipe.with_outline(*outlines[0][:2]) if outlines else recipe
