"""A battle's record, which is both its save and its replay.

The file is gzipped JSON Lines: a header, then for each round a keyframe and its beats.
"""

import gzip
import io
import zlib
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import Any, Self

import msgspec

from game.content.errors import FileError, Flaw
from game.content.files import Stamp, check_format, read_bytes
from game.content.scenarios import Setup, check_setup
from game.content.toml import explained
from game.table.battle import AnyBeat, Battle, Beat
from game.table.components import TABLE, Component, Result, Round, Ship
from game.table.events import RoundBegan
from game.table.ruleset import Ruleset
from game.table.state import Onlooker, Snapshot, View, apply, flattened

FORMAT = 1
SUFFIX = ".brasswind"
LARGEST_RECORD = 200_000_000  # bytes, unpacked


class Header(msgspec.Struct, frozen=True):
    format: int
    rules_version: int
    seed: int
    players: tuple[str, ...]
    setup: Setup


class Keyframe[AnyComponent: Component](msgspec.Struct):
    keyframe: list[tuple[int, AnyComponent]]


class Record:
    def __init__(self, header: Header, start: Snapshot) -> None:
        self.header = header
        self.beats: list[AnyBeat] = []
        self.latest = {kind: found.copy() for kind, found in start.items()}
        self._keyframes = {0: flattened(start)}  # by the number of beats before each
        self._packed: dict[int, bytes] = {}  # finished rounds, compressed once
        self._packed_header: bytes | None = None

    @classmethod
    def of(cls, battle: Battle, seed: int, players: tuple[str, ...]) -> Self:
        header = Header(FORMAT, battle.ruleset.version, seed, players, battle.setup)
        return cls(header, battle.snapshot())

    def reseat(self, players: tuple[str, ...]) -> None:
        self.header = msgspec.structs.replace(self.header, players=players)
        self._packed_header = None

    @property
    def round(self) -> int:
        return int(self.latest[Round][TABLE].number)

    @property
    def finished(self) -> bool:
        return self.latest[Result][TABLE].outcome is not None

    def add(self, beat: AnyBeat) -> None:
        if self.beats and any(isinstance(event, RoundBegan) for event in beat.events):
            self._keyframes[len(self.beats)] = flattened(self.latest)
        self.beats.append(beat)
        apply(self.latest, beat.changes)

    def after(self, beats: int) -> Snapshot:
        """The battle as it stood after this many beats. The rules are not run."""
        start = max(index for index in self._keyframes if index <= beats)
        snapshot: Snapshot = {}
        apply(snapshot, self._keyframes[start])
        for beat in self.beats[start:beats]:
            apply(snapshot, beat.changes)
        return snapshot

    def up_to(self, beats: int) -> Record:
        """The record as it was after this many beats, to go another way from there."""
        record = Record(self.header, self.after(0))
        for beat in self.beats[:beats]:
            record.add(beat)
        return record

    def told(self) -> Iterator[tuple[View, AnyBeat]]:
        """Each beat, with all as it stood afterwards. It is one view, changed as it goes."""
        view = View(self.header.setup, self.after(0), Onlooker.SPECTATOR)
        for beat in self.beats:
            apply(view.components, beat.changes)
            yield view, beat

    def to_bytes(self) -> bytes:
        self._packed_header = self._packed_header or _pack([self.header])
        starts = list(self._keyframes)
        for start, end in pairwise(starts):
            if start not in self._packed:
                self._packed[start] = self._pack_round(start, end)
        unfinished = self._pack_round(starts[-1], len(self.beats))
        return b"".join((self._packed_header, *self._packed.values(), unfinished))

    def _pack_round(self, start: int, end: int) -> bytes:
        return _pack([Keyframe[Component](self._keyframes[start]), *self.beats[start:end]])


def _pack(lines: list[Any]) -> bytes:
    return gzip.compress(msgspec.json.Encoder().encode_lines(lines), compresslevel=3, mtime=0)


def read_record(
    path: Path, ruleset_for: Callable[[Setup], Ruleset], *, last_round: bool = False
) -> Record:
    """With `last_round` it begins there, which is quick, and enough to say how things stand."""
    lines = _unpack(path)
    keyframe_lines = [n for n, line in enumerate(lines, 1) if line.startswith(b'{"keyframe"')]
    first = max(keyframe_lines, default=2) if last_round else 2
    number = 1
    try:
        header = _read_header(path, lines[0])
        check_setup(header.setup)
        rules = ruleset_for(header.setup)
        # The unions are only known at run time.
        keyframes = msgspec.json.Decoder(Keyframe[rules.components])  # type: ignore[name-defined]
        beats = msgspec.json.Decoder(Beat[rules.orders, rules.events, rules.components])  # type: ignore[name-defined]
        number, start = first, Snapshot()
        apply(start, keyframes.decode(b"".join(lines[first - 1 : first])).keyframe)
        _check_start(start, rules, header)
        record = Record(header, start)
        for number in range(first + 1, len(lines) + 1):
            # Later keyframes follow from the beats, and are made again as those are added.
            if not lines[number - 1].startswith(b'{"keyframe"'):
                record.add(beats.decode(lines[number - 1]))
    except msgspec.ValidationError as error:
        flaw = explained(error)
        raise FileError(path, f"line {number}, {flaw.place}".rstrip(", "), flaw.cause) from None
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        raise FileError(path, f"line {number}", "the record is damaged here.") from None
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    return record


def _unpack(path: Path) -> list[bytes]:
    try:
        with gzip.open(io.BytesIO(read_bytes(path, LARGEST_RECORD))) as file:
            text = file.read(LARGEST_RECORD + 1)
    except EOFError, zlib.error:
        raise FileError(path, "", "the record is cut short or damaged. Copy it again.") from None
    except OSError:
        raise FileError(path, "", "is not a Brasswind record, or is damaged.") from None
    if len(text) > LARGEST_RECORD:
        raise FileError(path, "", f"unpacks to over the limit of {LARGEST_RECORD // 10**6} MB.")
    if not text.startswith(b"{"):
        raise FileError(path, "", "is not a Brasswind record.")
    return text.splitlines()


def _read_header(path: Path, line: bytes) -> Header:
    check_format(path, msgspec.json.decode(line, type=Stamp).format, FORMAT)
    header = msgspec.json.decode(line, type=Header)
    if len(header.players) != len(header.setup.scenario.contenders):
        raise Flaw("line 1, players", "there must be one for each side.")
    return header


def _check_start(start: Snapshot, rules: Ruleset, header: Header) -> None:
    with Battle.begin(rules, header.setup, header.seed) as battle:
        expected = battle.snapshot()
    lacking = (found.keys() - start.get(kind, {}).keys() for kind, found in expected.items())
    if any(lacking) or start[Ship].keys() != expected[Ship].keys():
        raise Flaw("line 2", "the ships do not match the record's own scenario.")
