"""Replacing a file that Python writes only once the new one is complete."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ._types import StrPath


@contextmanager
def replacing(path: StrPath) -> Iterator[Path]:
    """Gives a hidden path to write to, which takes the place of `path` if all goes well."""
    target = Path(path).resolve()
    if not target.parent.is_dir():
        raise FileNotFoundError(f"cannot write {os.fspath(path)}: its folder does not exist")
    partial = target.with_name(f".mazesmith-{secrets.token_hex(6)}")
    try:
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
