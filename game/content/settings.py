"""The player's settings, as their TOML file gives them."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.content.files import user_folder
from game.content.ships import Name
from game.content.toml import load_toml

Percent = Annotated[int, Meta(ge=0, le=100)]


class Speed(StrEnum):
    NORMAL = "1x"
    DOUBLE = "2x"
    QUADRUPLE = "4x"
    NOW = "now"


class Settings(Struct, frozen=True):
    full_screen: bool = False
    scale: Annotated[int, Meta(ge=50, le=200)] = 100  # per cent, so far as the panels fit
    speed: Speed = Speed.NORMAL
    effects_volume: Percent = 80
    music_volume: Percent = 40
    reduced_motion: bool = False
    open_sheets: bool = False
    keys: dict[Name, Name] = {}  # by command, where the key is not the usual one


def settings_path() -> Path:
    return user_folder() / "settings.toml"


def load_settings(path: Path) -> Settings:
    return load_toml(path, Settings)
