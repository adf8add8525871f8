"""The kinds of value that keywords take."""

import os
from collections.abc import Sequence
from typing import Any, SupportsFloat, SupportsIndex, TypeAlias

from numpy.typing import NDArray

StrPath: TypeAlias = str | os.PathLike[str]
Whole: TypeAlias = SupportsIndex
Number: TypeAlias = SupportsFloat
Size: TypeAlias = Whole | str | Sequence[Whole]
Place: TypeAlias = str | Sequence[Whole]
Range: TypeAlias = Whole | str | tuple[Whole, Whole]
Span: TypeAlias = Number | str | tuple[Number, Number]
Color: TypeAlias = str | Sequence[Whole]
"""A CSS colour, or red, green and blue from 0 to 255."""
Shares: TypeAlias = str | Sequence[float]
File: TypeAlias = StrPath | bytes
Shape: TypeAlias = File | NDArray[Any] | Sequence[Sequence[int]]
"""A file, or an array that is true where it is used."""
