"""The exception for a request that cannot be met."""

from collections.abc import Iterable
from typing import Literal, TypeAlias

Kind: TypeAlias = Literal["invalid", "unreadable", "too-large", "unsupported"]


class MazeError(ValueError):
    """A bad request or file. The message names the cause, and what to do instead."""

    kind: Kind
    """What kind of failure it is."""
    options: tuple[str, ...]
    """The keywords that it is about."""
    subjects: tuple[str, ...]
    """The user's own items that it is about, such as the names that no font can set."""

    def __init__(
        self,
        message: str,
        kind: Kind = "invalid",
        options: Iterable[str] = (),
        subjects: Iterable[str] = (),
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.options = tuple(options)
        self.subjects = tuple(subjects)
