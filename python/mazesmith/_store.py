"""Files and folders at any fsspec address."""

import os
import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ._types import StrPath

PARTIAL = ".mazesmith-"


def is_address(path: StrPath) -> bool:
    return isinstance(path, str) and "://" in path


@dataclass(frozen=True)
class Store:
    """A path within a file system. It pickles, and so can go to a worker."""

    files: Any
    path: str

    @classmethod
    def at(cls, address: StrPath, storage_options: dict[str, Any] | None) -> "Store":
        try:
            import fsspec
        except ImportError as error:
            raise ImportError("this needs fsspec: pip install 'mazesmith[parquet]'") from error
        if not is_address(address):
            if storage_options:
                raise ValueError("storage_options= is for an address, such as s3://bucket/mazes")
            return cls(fsspec.filesystem("file"), Path(address).resolve().as_posix())
        files, path = fsspec.core.url_to_fs(os.fspath(address), **(storage_options or {}))
        return cls(files, path.rstrip("/"))

    def __truediv__(self, name: str) -> "Store":
        return Store(self.files, f"{self.path}/{name}")

    def __str__(self) -> str:
        return self.path if self.speaks("file") else str(self.files.unstrip_protocol(self.path))

    def speaks(self, protocol: str) -> bool:
        own = self.files.protocol
        return protocol in ((own,) if isinstance(own, str) else own)

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]

    @property
    def parent(self) -> "Store":
        return Store(self.files, self.path.rpartition("/")[0])

    def find(self) -> list["Store"]:
        """Every file at or below it, in the order of their paths."""
        # Other machines may have written since the last look.
        self.files.invalidate_cache()
        return [Store(self.files, path) for path in sorted(self.files.find(self.path))]

    def open(self) -> Any:
        return self.files.open(self.path, "rb")

    def read(self) -> bytes:
        return bytes(self.files.cat_file(self.path))

    def write(self, contents: bytes) -> None:
        """The file appears whole, or not at all."""
        self.files.makedirs(self.parent.path, exist_ok=True)
        partial = self.parent / f"{PARTIAL}{secrets.token_hex(6)}"
        self.files.pipe_file(partial.path, contents)
        self.files.mv(partial.path, self.path)

    def remove(self) -> None:
        if self.files.exists(self.path):
            self.files.rm(self.path, recursive=True)
