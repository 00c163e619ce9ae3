import os
from typing import TypeAlias

Path: TypeAlias = str | os.PathLike[str]

# The largest size limit among the formats that pushluck reads.
_MOST_BYTES = 256 << 20


def read(path: Path) -> bytes:
    """A file's bytes. The reader of each format then applies its own limit."""
    with open(os.fspath(path), "rb") as file:
        content = file.read(_MOST_BYTES + 1)
    if len(content) > _MOST_BYTES:
        raise ValueError(f"{os.fspath(path)} is over the limit of {_MOST_BYTES >> 20} MiB")
    return content
