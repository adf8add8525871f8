"""Reading the files that users name, and replacing a file only once the new one is complete."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

StrPath: TypeAlias = str | os.PathLike[str]

MOST_BYTES = 1 << 30


def read_bytes(source: StrPath | bytes) -> bytes:
    if isinstance(source, bytes):
        return source
    if Path(source).stat().st_size > MOST_BYTES:
        raise ValueError(f"{os.fspath(source)} is over the limit of {MOST_BYTES >> 20} MiB")
    return Path(source).read_bytes()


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


def write_bytes(path: StrPath, contents: bytes) -> None:
    with replacing(path) as partial:
        partial.write_bytes(contents)
