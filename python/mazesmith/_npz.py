"""Opening a `.npz` file without reading it."""

import struct
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

# A member's header in a zip file, which ends with the lengths of its name and of its extra field.
LOCAL_HEADER = struct.Struct("<26xHH")


def is_compressed(path: Path) -> bool:
    with zipfile.ZipFile(path) as archive:
        return any(member.compress_type != zipfile.ZIP_STORED for member in archive.infolist())


def _mapped(path: Path, member: zipfile.ZipInfo) -> NDArray[Any]:
    with path.open("rb") as file:
        file.seek(member.header_offset)
        file.seek(sum(LOCAL_HEADER.unpack(file.read(LOCAL_HEADER.size))), 1)
        start = file.tell()
        is_first = npy.read_magic(file) == (1, 0)
        read_header = npy.read_array_header_1_0 if is_first else npy.read_array_header_2_0
        shape, is_fortran, dtype = read_header(file)
        if not shape or 0 in shape or is_fortran or dtype.hasobject:
            file.seek(start)
            return npy.read_array(file)
        # Writing to the array changes a private copy, and never the file.
        return np.memmap(path, dtype, "c", file.tell(), shape)


def mapped(path: Path) -> dict[str, NDArray[Any]]:
    """The arrays of a file that is not compressed."""
    with zipfile.ZipFile(path) as archive:
        members = archive.infolist()
    return {member.filename.removesuffix(".npy"): _mapped(path, member) for member in members}
