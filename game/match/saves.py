"""Saved battles. Each battle autosaves to a file of its own, so none replaces another."""

import re
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from tempfile import mkdtemp

from game.content.errors import FileError
from game.content.files import unused_path, user_folder, write_bytes
from game.match.seats import HUMAN
from game.table.record import SUFFIX, Record

_AUTOSAVE = "autosave"
_FINISHED = "finished"


def saves_folder() -> Path:
    return user_folder() / "saves"


def saved_battles() -> list[Path]:
    """Newest first."""
    files = (path for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file())
    return sorted(files, key=lambda path: path.stat().st_mtime_ns, reverse=True)


def is_autosave(path: Path) -> bool:
    return path.stem.endswith(_AUTOSAVE) and path.resolve().parent == saves_folder().resolve()


def battle_to_continue() -> Path | None:
    return next(filter(is_autosave, saved_battles()), None)


def file_stem(record: Record) -> str:
    # Only letters and digits of a scenario's name are safe in a file name everywhere.
    name = " ".join(re.findall(r"\w+", re.sub("['’]", "", record.header.setup.scenario.name)))
    name += ("", " solo", " hot-seat")[min(2, record.header.players.count(HUMAN))]
    return f"{name} {datetime.now():%Y-%m-%d %H.%M}".strip()


def _unused_path(record: Record, ending: str) -> Path:
    return unused_path(saves_folder(), file_stem(record), f" {ending}{SUFFIX}")


def save_copy(record: Record) -> Path:
    path = _unused_path(record, f"round {record.round}")
    write_bytes(path, record.to_bytes())
    return path


def delete_save(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise FileError(path, "", f"cannot be deleted: {error.strerror}.") from None


class Autosave:
    """Writes on another thread, so that a slow disk costs no frames."""

    def __init__(self, record: Record, resumed_from: Path | None = None) -> None:
        self._record = record
        keep = resumed_from is not None and is_autosave(resumed_from)
        self._path = resumed_from if resumed_from and keep else _unused_path(record, _AUTOSAVE)
        self._writer = ThreadPoolExecutor(1)
        self._waiting: Future[None] | None = None
        self.trouble: FileError | None = None
        self.refuge: Path | None = None  # where it is kept meanwhile, if there is anywhere

    def save(self) -> None:
        if self._waiting and not self._waiting.cancel() and self._waiting.done():
            self._waiting.result()  # A fault on that thread must not go unnoticed.
        self._waiting = self._writer.submit(
            self._write, self._record.to_bytes(), self._record.finished
        )

    def _write(self, data: bytes, finished: bool) -> None:
        try:
            # A finished battle is kept to watch, but there is nothing left to continue.
            path = (
                _unused_path(self._record, _FINISHED)
                if finished and is_autosave(self._path)
                else self._path
            )
            write_bytes(path, data)
            if path != self._path:
                self._path.unlink(missing_ok=True)
            self._path, self.trouble = path, None
        except FileError as error:
            self._take_refuge(data)
            self.trouble = error

    def _take_refuge(self, data: bytes) -> None:
        with suppress(OSError, FileError):
            path = self.refuge or Path(mkdtemp(prefix="brasswind-")) / self._path.name
            write_bytes(path, data)
            self.refuge = path

    def close(self) -> None:
        self._writer.shutdown()
