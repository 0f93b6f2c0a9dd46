"""Where files live, and how they are read and written."""

import os
from collections.abc import Generator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import BinaryIO
from uuid import uuid4

import platformdirs
from msgspec import Struct

from game.content.errors import FileError

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries its data inside the package; a checkout has it alongside.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
ASSETS = _DATA / "assets"
MAPS = _DATA / "maps"
DOCS = _DATA / "docs"


def user_folder() -> Path:
    return Path(os.environ.get("BRASSWIND_HOME") or platformdirs.user_data_dir("brasswind", False))


def cache_folder() -> Path:
    home = os.environ.get("BRASSWIND_HOME")
    return Path(home) / "cache" if home else platformdirs.user_cache_path("brasswind", False)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise FileError(path, "", f"cannot be read: {error.strerror}.") from None
    if len(data) > limit:
        raise FileError(path, "", f"is larger than the limit of {limit // 1_000_000} MB.")
    return data


@contextmanager
def replacing(path: Path) -> Generator[BinaryIO]:
    """A file to write, which takes the place of `path` only once it is whole."""
    draft = path.parent / f".{uuid4().hex}.part"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, "", f"cannot be written: {error.strerror}.") from None


def write_bytes(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


def unused_path(folder: Path, stem: str, ending: str) -> Path:
    """`ending` follows any number that is needed to tell the file from others."""
    paths = (folder / f"{stem}{f' ({n})' * (n > 1)}{ending}" for n in count(1))
    return next(path for path in paths if not path.exists())


def check_format(path: Path, stamp: object, newest: int) -> None:
    if type(stamp) is not int or stamp < 1:
        raise FileError(path, "format", f"expected a whole number, such as {newest}.")
    if stamp > newest:
        cause = f"is in format {stamp}, and this game reads up to {newest}. Upgrade the game."
        raise FileError(path, "", cause)


class Stamp(Struct):
    """All that is read of a JSON file, until its format is known."""

    format: int
