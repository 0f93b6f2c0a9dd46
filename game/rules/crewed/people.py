"""Who is where, whose they are, and what they have left to give this round."""

from collections.abc import Iterator
from functools import lru_cache

from game.content.deck_plan import Where
from game.content.ships import PINTLES, Design, Skill
from game.rules.crewed.components import Crew, Duty, Visitors, Way
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.ships import helmsman, skill_modifiers
from game.table.checks import Check
from game.table.components import Ship
from game.table.state import State


def people_aboard(state: State, ship: int) -> Iterator[tuple[int, Crew]]:
    """Everyone known to be on or in her or ashore from her, friend or foe, standing or down."""
    for hand in state.get(ship, Ship).crew + state.get(ship, Visitors).hands:
        crew = state.find(hand, Crew)
        if crew and crew.spot.ship == ship and crew.spot.where is not Where.GONE:
            yield hand, crew


def people_at(state: State, spot: Spot) -> list[tuple[int, Crew]]:
    return [(hand, crew) for hand, crew in people_aboard(state, spot.ship) if crew.spot == spot]


def boarders(state: State, ship: int) -> list[tuple[int, Crew]]:
    """The enemies known to be on their feet aboard her."""
    known = ((hand, state.find(hand, Crew)) for hand in state.get(ship, Visitors).hands)
    return [
        (hand, crew)
        for hand, crew in known
        if crew and crew.health and state.team(crew.ship) != state.team(ship)
    ]


def foes_beside(state: State, crew: Crew) -> list[int]:
    if not state.get(crew.spot.ship, Visitors).hands:
        return []
    team, here = state.team(crew.ship), people_at(state, crew.spot)
    return [hand for hand, other in here if other.health and state.team(other.ship) != team]


def actions_left(state: State, hand: int) -> int:
    duty = state.get(hand, Duty)
    return ACTIONS - duty.spent if duty.round == state.round else ACTIONS


def skill_check(state: State, hand: int, name: str, skill: Skill, needs: int | None) -> Check:
    modifiers, ship = skill_modifiers(state, hand, skill), state.get(hand, Crew).ship
    if state.get(ship, Way).busy and helmsman(state, ship) == hand:
        modifiers["extra Action"] = state.setup.tables.seamanship.extra_action
    return Check(name, modifiers, needs)


@lru_cache(maxsize=256)
def open_rooms(design: Design) -> tuple[int, ...]:
    """Those that leave their crew out in the open."""
    rooms = enumerate(() if design.monster else design.compartments)
    return tuple(index for index, room in rooms if design.carriage or room.mount in PINTLES)


def in_the_open(state: State, spot: Spot) -> bool:
    return spot.where is not Where.INSIDE or spot.room in open_rooms(state.design(spot.ship))


def works_the_post(job: Job, spot: Spot) -> bool:
    """Whether a Position's holder with this job fires first, and does the job with what is left."""
    busy = job.task is Task.REPAIR or (job.insisted and job.task not in (Task.MAN, Task.STAY))
    return job.spot == spot and not busy and job.task is not Task.HAUL_SHELLS
