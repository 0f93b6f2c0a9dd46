"""The lessons that the player has finished, and the best result in each scenario."""

from pathlib import Path

import msgspec
import tomli_w
from msgspec import Struct

from game.content.files import user_folder, write_bytes
from game.content.ships import Name, Positive
from game.content.toml import load_stamped

FORMAT = 1


class Best(Struct, frozen=True):
    against: Name  # the AI's level
    rounds: Positive
    side: Name


class Progress(Struct, frozen=True):
    format: int = FORMAT
    lessons: tuple[Name, ...] = ()
    best: dict[Name, Best] = {}  # by the scenario's name


def _path() -> Path:
    return user_folder() / "progress.toml"


def load_progress() -> Progress:
    return load_stamped(_path(), Progress, FORMAT) if _path().exists() else Progress()


def save_progress(progress: Progress) -> None:
    write_bytes(_path(), tomli_w.dumps(msgspec.to_builtins(progress)).encode())
