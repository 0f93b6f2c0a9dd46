"""Files as earlier releases saved them still open whole. Never edit or remake those in `1/`."""

import gzip
import json
import tomllib
from pathlib import Path

import msgspec
import pytest

from game.client.scenes.shipyard.drawing_board import board_as_left
from game.client.skirmish.kept import skirmishes_as_left
from game.content.errors import FileError
from game.content.library import load_design
from game.content.progress import load_progress
from game.content.settings import load_settings
from game.match.files import open_record, read_scenario
from game.match.match import Match

KEPT = Path(__file__).parent / "1"
RECORDS = sorted(path.name for path in KEPT.glob("*.brasswind"))
LOADERS = {
    "ship.toml": load_design,
    "fleet-ship.toml": lambda path: load_design(path).warship,
    "scenario.toml": lambda path: read_scenario(path).scenario,
    "settings.toml": load_settings,
    "progress.toml": lambda _: load_progress(),
    "drawing-board.json": lambda _: board_as_left(lambda design: True),
    "skirmish.json": lambda _: skirmishes_as_left(),
}


def holds(now, then):
    """Whether all that was written is still there. More may have been added since."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then, strict=True))
    return now == then


def in_full(value):
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.fields(value)
        return {field.encode_name: in_full(getattr(value, field.name)) for field in fields}
    if isinstance(value, dict):
        return {key: in_full(item) for key, item in value.items()}
    return [*map(in_full, value)] if isinstance(value, tuple | list | set) else value


def lines_of(data):
    return [json.loads(line) for line in gzip.decompress(data).splitlines()]


@pytest.fixture
def kept(home):
    home.mkdir()
    for path in KEPT.iterdir():
        (home / path.name).write_bytes(path.read_bytes())
    return home


@pytest.mark.parametrize("name", LOADERS)
def test_a_file_opens_whole(kept, name):
    text = (kept / name).read_text(encoding="utf-8")
    written = tomllib.loads(text) if name.endswith(".toml") else json.loads(text)
    assert written.pop("format") == 1
    assert holds(in_full(LOADERS[name](kept / name)), written)


@pytest.mark.parametrize("name", RECORDS)
def test_a_record_opens_whole_and_can_be_watched_and_fought_on(name, player):
    record = open_record(KEPT / name)
    assert holds(lines_of(record.to_bytes()), lines_of((KEPT / name).read_bytes()))
    player.replays(record).wait(5)
    assert player.battle.sitting.played
    with Match.resume(record, ("cadet",) * len(record.header.players)) as match:
        while match.step():
            pass
    assert record.finished and not match.refused_orders


@pytest.mark.parametrize("name", [*LOADERS, RECORDS[0]])
def test_a_file_from_a_later_game_is_refused_as_that(kept, name):
    path, data = kept / name, (kept / name).read_bytes()
    if name in RECORDS:
        data = gzip.compress(gzip.decompress(data).replace(b'"format":1', b'"format":2,"new":0', 1))
    else:
        data = data.replace(b"format = 1", b"format = 2\nnew = 0").replace(b'at":1}', b'at":2}')
    path.write_bytes(data)
    with pytest.raises(FileError, match="is in format 2, and this game reads up to 1"):
        LOADERS.get(name, open_record)(path)
