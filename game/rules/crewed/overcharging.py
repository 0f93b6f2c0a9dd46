"""Driving a machine beyond its rating: the roll, and the odds of what it gives."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from game.content.ships import Kind, Skill
from game.content.tables import Overcharge
from game.rules.crewed.components import Condition, Position, Room
from game.rules.crewed.jobs import Job, Task
from game.rules.crewed.people import skill_check
from game.rules.crewed.ships import room_at
from game.table.checks import FACES, Check
from game.table.state import State, unchanging


@unchanging
def overcharge_table(state: State, room: int) -> tuple[Overcharge, ...]:
    """Empty if the compartment cannot be overcharged. Of guns, only quick steam cannons can."""
    at = state.get(room, Room)
    tables, fitted = state.setup.tables, state.design(at.ship).compartments[at.index]
    if fitted.gun:
        cannon = tables.guns[fitted.gun]
        if not cannon.steam or cannon.slow_firing:
            return ()
    return tables.overcharges.get(fitted.kind, ())


def overcharge_check(state: State, hand: int) -> Check:
    return skill_check(state, hand, "overcharge", Skill.MECHANICAL, None)


def row_for(table: tuple[Overcharge, ...], total: int) -> Overcharge:
    reached = (row for row in table if row.roll <= total)
    return max(reached, key=lambda row: row.roll, default=Overcharge(0))


@lru_cache(maxsize=256)
def row_chances(table: tuple[Overcharge, ...], bonus: int) -> dict[Overcharge, float]:
    faces = Counter(row_for(table, die + bonus) for die in FACES)
    return {row: count / len(FACES) for row, count in faces.items()}


def hoped_for(state: State, ship: int, jobs: Iterable[tuple[int, Job]]) -> dict[int, float]:
    """The chance of each amount of extra engine power that these jobs could give this turn."""
    chances = {0: 1.0}
    for hand, job in jobs:
        if job.task is not Task.OVERCHARGE or job.spot.ship != ship:
            continue
        room, fitted = room_at(state, *job.spot[:2]), state.design(ship).compartments[job.spot.room]
        if fitted.kind is not Kind.ENGINE or state.get(room, Position).holder != hand:
            continue
        malfunction = state.get(room, Condition).malfunction
        share = 100 - (malfunction.output_lost if malfunction else 0)
        rows = row_chances(overcharge_table(state, room), overcharge_check(state, hand).bonus)
        before, chances = chances, {}
        for row, chance in rows.items():
            lost = _output_lost(state, row) if row.malfunction else 0
            after = min(share, 100 - lost) + row.gain
            gain = fitted.output * after // 100 - fitted.output * share // 100
            for so_far, likelihood in before.items():
                chances[so_far + gain] = chances.get(so_far + gain, 0) + chance * likelihood
    return chances


def _output_lost(state: State, row: Overcharge) -> int:
    troubles = state.setup.tables.malfunctions.get(Kind.ENGINE, ())
    return sum(trouble.output_lost for trouble in troubles if trouble.name == row.malfunction)
