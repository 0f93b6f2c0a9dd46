"""Painted chunks on disk. Whatever goes wrong here only means painting a chunk again."""

import zlib
from contextlib import suppress
from pathlib import Path

import numpy as np
import pygame

from game.client.board.ground.chunks import Atlas, Chunk
from game.client.board.ground.painter import VERSION, paint_board
from game.client.board.ground.survey import Survey
from game.content.errors import FileError
from game.content.files import read_bytes, write_bytes

_LARGEST_FILE = 1_000_000
_DISK_ALLOWANCE = 300_000_000


class Store:
    """Gives chunks as RGB bytes."""

    def __init__(self, survey: Survey, folder: Path) -> None:
        self._survey, self._atlas, self._folder = survey, Atlas(survey), folder

    def _path(self, chunk: Chunk) -> Path:
        parts = (self._survey.fingerprint, VERSION, *chunk)
        return self._folder / ("-".join(map(str, parts)) + ".chunk")

    def has(self, chunk: Chunk) -> bool:
        with suppress(OSError):
            return self._path(chunk).is_file()
        return False

    def read(self, chunk: Chunk) -> bytes | None:
        window = self._atlas.window(chunk)
        try:
            packed = read_bytes(self._path(chunk), _LARGEST_FILE)
            unpacked = zlib.decompress(packed, bufsize=_LARGEST_FILE)
            steps = np.frombuffer(unpacked, np.uint8).reshape(window.rows, window.columns * 3)
        except FileError, zlib.error, ValueError:
            return None
        return steps.cumsum(axis=0, dtype=np.uint8).tobytes()

    def paint(self, chunk: Chunk) -> bytes:
        window = self._atlas.window(chunk)
        pixels = pygame.image.tobytes(paint_board(self._survey, window), "RGB")
        # The steps from each row to the next pack far smaller than the rows themselves.
        rows = np.frombuffer(pixels, np.uint8).reshape(window.rows, -1)
        steps = np.diff(rows, axis=0, prepend=np.uint8(0))
        with suppress(FileError):
            write_bytes(self._path(chunk), zlib.compress(steps.tobytes(), 1))
        return pixels

    def prune(self, allowance: int = _DISK_ALLOWANCE) -> None:
        """Deletes the oldest files, of any map, until the rest fit the allowance in bytes."""
        with suppress(OSError):
            files = [(path.stat(), path) for path in self._folder.iterdir()]
            for status, path in sorted(files, key=lambda file: -file[0].st_mtime):
                allowance -= status.st_size
                if allowance < 0:
                    path.unlink()
