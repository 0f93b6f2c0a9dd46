"""The lessons that the player has finished, and the best result in each scenario."""

from pathlib import Path

from msgspec import Struct

from game.content.files import user_folder
from game.content.ships import Name, Positive
from game.content.toml import load_toml, save_toml


class Best(Struct, frozen=True):
    against: Name  # the AI's level
    rounds: Positive
    side: Name


class Progress(Struct, frozen=True):
    lessons: tuple[Name, ...] = ()
    best: dict[Name, Best] = {}  # by the scenario's name


def _path() -> Path:
    return user_folder() / "progress.toml"


def load_progress() -> Progress:
    return load_toml(_path(), Progress) if _path().exists() else Progress()


def save_progress(progress: Progress) -> None:
    save_toml(_path(), progress)
