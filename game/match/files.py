"""Opening scenarios and records, checked by their ruleset."""

from pathlib import Path

from game.content.errors import Flaw
from game.content.library import SCENARIOS, load_setup
from game.content.scenarios import Setup
from game.rules import ruleset_for
from game.table.record import SUFFIX, Record, read_record


def open_scenario(reference: str) -> Setup:
    path = SCENARIOS.find(reference)
    setup = load_setup(path)
    try:
        ruleset_for(setup).check(setup)
    except Flaw as flaw:
        raise flaw.in_file(path) from None
    return setup


def open_record(path: Path) -> Record:
    return read_record(path, ruleset_for)


def is_record(path: Path) -> bool:
    """A record may have been given any name."""
    if path.suffix.lower() == SUFFIX:
        return True
    try:
        with path.open("rb") as file:
            return file.read(2) == b"\x1f\x8b"
    except OSError:
        return False
