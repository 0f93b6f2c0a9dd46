"""What a player was making, kept in their folder as JSON until the next visit."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec

from game.content.errors import FileError
from game.content.files import Stamp, check_format, read_bytes, unused_path

FORMAT = 1
_LARGEST_FILE = 200_000_000  # as for a record, since a map's own images may be in it


def as_left[T](path: Path, kind: type[T], known: Callable[[T], bool]) -> T | None:
    """One that cannot be used is set aside, since the next would take its place."""
    if not path.is_file():
        return None
    try:
        return _read(path, kind, known)
    except FileError as error:
        aside = unused_path(path.parent, f"{path.stem} unread", path.suffix)
        with suppress(OSError):
            path = path.rename(aside)
        raise FileError(path, "", error.cause) from None


def _read[T](path: Path, kind: type[T], known: Callable[[T], bool]) -> T:
    data = read_bytes(path, _LARGEST_FILE)
    try:
        check_format(path, msgspec.json.decode(data, type=Stamp).format, FORMAT)
        work = msgspec.json.decode(data, type=kind)
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        raise FileError(path, "", "is damaged.") from None
    if not known(work):
        raise FileError(path, "", "has parts that the game no longer does.")
    return work
