"""Reruns a record's orders, to see whether the rules still give the same battle."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec

from game.rules import ruleset_for
from game.table.battle import Battle
from game.table.events import IllegalOrder
from game.table.record import Record
from game.table.state import flattened


def first_difference(record: Record) -> str | None:
    header = record.header
    ruleset = ruleset_for(header.setup)
    with Battle.begin(ruleset, header.setup, header.seed) as battle:
        difference = _compare(battle, record)
    if difference and header.rules_version != ruleset.version:
        age = "older" if header.rules_version < ruleset.version else "newer"
        return f"{difference}\nIt was made under {age} rules (version {header.rules_version})."
    return difference


def _compare(battle: Battle, record: Record) -> str | None:
    if found := _mismatch(flattened(record.after(0)), flattened(battle.snapshot())):
        return f"the set-up: {found}"
    battle.world.track_changes()
    for number, recorded in enumerate(record.beats, 1):
        try:
            rerun = battle.submit(recorded.order) if recorded.order else battle.advance()
        except IllegalOrder as refusal:
            found = f"the order is refused. {refusal}"
        else:
            found = (
                _mismatch([*recorded.events, *recorded.changes], [*rerun.events, *rerun.changes])
                if rerun
                else "the record goes on where the rules stop."
            )
        if found:
            return f"round {battle.world.round}, beat {number}: {found}"
    return None


def _mismatch(recorded: Sequence[object], rerun: Sequence[object]) -> str | None:
    for was, now in zip_longest(recorded, rerun):
        if was != now:
            return f"the record has {_shown(was)}, but the rules give {_shown(now)}."
    return None


def _shown(value: object) -> str:
    return "nothing" if value is None else msgspec.json.encode(value).decode()
