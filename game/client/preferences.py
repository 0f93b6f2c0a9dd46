"""The settings in force, kept on disk as they change."""

from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.client import keys
from game.content.errors import FileError, Flaw
from game.content.settings import Settings, load_settings
from game.content.toml import save_toml


class Preferences:
    def __init__(self, path: Path | None) -> None:
        """With no path, the usual settings, and nothing is kept."""
        self.settings, self.trouble, self._path = Settings(), "", path
        keys.bind({})
        try:
            if path and path.exists():
                found = load_settings(path)
                try:
                    keys.bind(found.keys)
                except Flaw as flaw:
                    raise flaw.in_file(path) from None
                self.settings = found
        except FileError as error:
            # The file is left for the player to mend.
            self.trouble, self._path = f"{error} Until then, no setting is read or kept.", None

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        keys.bind(self.settings.keys)
        if self._path:
            try:
                save_toml(self._path, self.settings)
                self.trouble = ""
            except FileError as error:
                self.trouble = str(error)
