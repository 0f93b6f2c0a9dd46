"""The design in hand and its history, which stay as they were left until the next visit."""

from collections.abc import Callable
from pathlib import Path

import msgspec
from msgspec import Struct

from game.content.files import (
    user_folder,
    write_bytes,
)
from game.content.ships import Design
from game.content.work_in_hand import FORMAT, as_left

_MOST_UNDONE = 200


class DrawingBoard(Struct):
    design: Design
    clean: Design  # as she was opened or last saved
    file: str = ""  # the player's own, that she came from or went to
    past: list[Design] = msgspec.field(default_factory=list)
    future: list[Design] = msgspec.field(default_factory=list)
    rival: Design | None = None  # if the player has chosen one
    waters: str = "gannet-sound"
    format: int = FORMAT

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
    def designs(board: DrawingBoard) -> tuple[Design, ...]:
        return board.design, board.rival or board.clean, *board.past, *board.future

    return as_left(board_path(), DrawingBoard, lambda board: all(map(known, designs(board))))
