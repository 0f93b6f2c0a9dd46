"""The design in hand and its history, which stay as they were left until the next visit."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.errors import FileError
from game.content.files import (
    Stamp,
    check_format,
    read_bytes,
    unused_path,
    user_folder,
    write_bytes,
)
from game.content.ships import Design

_FORMAT = 1
_MOST_UNDONE = 200
_LARGEST_FILE = 20_000_000


class DrawingBoard(Struct):
    design: Design
    clean: Design  # as she was opened or last saved
    file: str = ""  # the player's own, that she came from or went to
    past: list[Design] = msgspec.field(default_factory=list)
    future: list[Design] = msgspec.field(default_factory=list)
    rival: Design | None = None  # if the player has chosen one
    waters: str = "gannet-sound"
    format: int = _FORMAT

    @property
    def unsaved(self) -> bool:
        return self.design != self.clean

    def start(self, design: Design, file: str) -> None:
        self.design = self.clean = design
        self.file, self.past, self.future = file, [], []

    def change(self, design: Design) -> None:
        if design != self.design:
            self.past, self.future = [*self.past, self.design][-_MOST_UNDONE:], []
            self.design = design

    def undo(self) -> None:
        self.future.append(self.design)
        self.design = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.design)
        self.design = self.future.pop()

    def leave(self) -> None:
        write_bytes(board_path(), msgspec.json.encode(self))


def board_path() -> Path:
    return user_folder() / "drawing-board.json"


def board_as_left(known: Callable[[Design], bool]) -> DrawingBoard | None:
    """One that cannot be used is set aside, since the next would take its place."""
    if not (path := board_path()).is_file():
        return None
    try:
        return _read(path, known)
    except FileError as error:
        aside = unused_path(path.parent, f"{path.stem} unread", path.suffix)
        with suppress(OSError):
            path = path.rename(aside)
        raise FileError(path, "", error.cause) from None


def _read(path: Path, known: Callable[[Design], bool]) -> DrawingBoard:
    data = read_bytes(path, _LARGEST_FILE)
    try:
        check_format(path, msgspec.json.decode(data, type=Stamp).format, _FORMAT)
        board = msgspec.json.decode(data, type=DrawingBoard)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        raise FileError(path, "", "is damaged.") from None
    if not all(map(known, (board.design, board.rival or board.clean, *board.past, *board.future))):
        raise FileError(path, "", "has parts that the game no longer does.")
    return board
