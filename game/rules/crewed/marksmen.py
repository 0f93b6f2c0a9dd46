"""Muskets on deck, and whom they can pick off."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.ordnance import Quality
from game.content.ships import Skill
from game.rules.crewed.attacks import TO_HIT, boons, circumstances
from game.rules.crewed.components import Crew
from game.rules.crewed.events import Reason
from game.rules.crewed.gunnery import Line, line_of_fire, range_of
from game.rules.crewed.people import in_the_open, people_aboard
from game.rules.crewed.ships import body_of, skill_modifiers
from game.table.checks import Check
from game.table.components import Pose
from game.table.geometry import distance
from game.table.state import State

_LONGEST_HULLS = 6  # spaces


class Mark(NamedTuple):
    foe: int
    check: Check


def exposed_to(state: State, ship: int, within: int) -> Iterator[tuple[int, Line]]:
    """Each enemy out in the open that can be seen from her, this near."""
    own, team = body_of(state, ship), state.team(ship)
    for host in state.in_battle():
        if range_of(distance(own.pose, state.get(host, Pose)), 0) > within + _LONGEST_HULLS:
            continue
        foes = [
            hand
            for hand, crew in people_aboard(state, host)
            if crew.health and in_the_open(state, crew.spot) and state.team(crew.ship) != team
        ]
        line = line_of_fire(state, own, body_of(state, host)) if foes else None
        if line and line.range <= within and line.obstacle in (None, Reason.TOO_STEEP):
            yield from ((foe, line) for foe in foes)


def mark_for(state: State, hand: int, ship: int) -> Mark | None:
    """The surest shot from that ship's deck, and of those the worst hurt."""
    musketry, marks = state.setup.tables.seamanship.musketry, []
    crew = skill_modifiers(state, hand, Skill.FIGHTING)
    for foe, line in exposed_to(state, ship, musketry.range):
        seen = boons(state, circumstances(state, line, Quality(anti_air=True)))
        modifiers = crew | seen | {"mark/range": musketry.mark // line.range}
        marks.append(Mark(foe, Check("musket", modifiers, TO_HIT)))
    return max(marks, key=lambda m: (m.check.bonus, -state.get(m.foe, Crew).health), default=None)
