"""Finds and reads a map's file, and those that it refers to."""

import os
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError, fromstring

from game.content.errors import FileError, Flaw
from game.content.files import read_bytes
from game.content.tiled_xml import SAVE_AGAIN

MOST_TEXT = 20_000_000  # bytes, in a map with its tilesets and templates

_LONGEST_PATH = 160  # that a message shows
_INSTEAD_OF_JSON = {
    "map": "Open it in Tiled, choose File > Save As, and save it as a .tmx file.",
    "tileset": "Open the map in Tiled, press Embed Tileset in the Tilesets view, and save.",
    "template": "In Tiled, right-click the objects that use it, choose Detach, and save.",
}


class Documents:
    """The XML files of one map. Each is read once, and together they are of limited size."""

    def __init__(self) -> None:
        self._read: dict[tuple[Path, str], Element | FileError] = {}
        self._room = MOST_TEXT

    def read(self, path: Path, tag: str) -> Element:
        if (path, tag) not in self._read:
            try:
                self._read[path, tag] = self._parse(path, tag)
            except FileError as error:
                self._read[path, tag] = error
        if isinstance(found := self._read[path, tag], FileError):
            raise found.with_traceback(None)
        return found

    def _parse(self, path: Path, tag: str) -> Element:
        data = read_bytes(path, MOST_TEXT) if self._room >= 0 else b""
        self._room -= len(data)
        if self._room < 0:
            cause = f"takes the map's files over the limit of {MOST_TEXT // 10**6} MB in all."
            raise FileError(path, "", f"{cause} Remove the tilesets that it does not use.")
        if data.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{"):
            cause = f"is a JSON {tag}, which the game does not read."
            raise FileError(path, "", f"{cause} {_INSTEAD_OF_JSON[tag]}")
        if b"<!ENTITY" in data:
            cause = f"defines XML entities, which Tiled never writes. {SAVE_AGAIN}"
            raise FileError(path, "", cause)
        try:
            root = fromstring(data)
        except (ParseError, ValueError, LookupError) as error:
            place = f"line {error.position[0]}" if isinstance(error, ParseError) else "line 1"
            cause = "is cut short or is not a Tiled file. Save it from Tiled again."
            raise FileError(path, place, cause) from None
        if root.tag != tag:
            cause = f"holds a <{root.tag[:20]}>, not a Tiled {tag}. Choose a {tag} file."
            raise FileError(path, "", cause)
        return root


def referred_to(source: str, folder: Path, noun: str) -> Path:
    """Only an ordinary file will do: reading a device or a pipe might never end."""
    path = folder / source.replace("\\", "/")
    if not os.path.isfile(path):  # noqa: PTH113  Path's raises on over-long names.
        mend = (
            f"Put it at {_brief(os.path.normpath(path))}, or open the map in Tiled and locate it."
        )
        raise Flaw(f'{noun} "{_brief(source)}"', f"is missing. {mend}")
    return path


def _brief(path: str) -> str:
    return path if len(path) <= _LONGEST_PATH else f"...{path[-_LONGEST_PATH // 2 :]}"
