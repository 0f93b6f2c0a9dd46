"""Mistakes that a player can mend."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


class UserError(Exception):
    """Its text says what is wrong and how to mend it. It is shown without a traceback."""


class FileError(UserError):
    def __init__(self, file: Path | str, place: str, cause: str) -> None:
        super().__init__(file, place, cause)
        self.file, self.place, self.cause = file, place, cause

    def __str__(self) -> str:
        return ": ".join(part for part in (str(self.file), self.place, self.cause) if part)


def briefly(error: UserError, path: Path) -> str:
    """Where the folder is already known."""
    return str(error).replace(str(path), path.name)


class Flaw(Exception):
    """Something wrong at a place in a value. Whoever knows the file makes it a FileError."""

    def __init__(self, place: str, cause: str) -> None:
        super().__init__(place, cause)
        self.place, self.cause = place, cause

    def in_file(self, file: Path | str) -> FileError:
        return FileError(file, self.place, self.cause)


def did_you_mean(typed: str, names: Iterable[str], otherwise: str = "") -> str:
    choices = sorted(names)
    if close := get_close_matches(typed.lower(), choices, n=1):
        return f'Did you mean "{close[0]}"?'
    return otherwise or f"Choose from: {', '.join(choices)}."
