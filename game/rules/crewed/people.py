"""Who is where, whose they are, and what they have left to give this round."""

from collections.abc import Iterator

from game.content.deck_plan import Where
from game.content.ships import Skill
from game.rules.crewed.components import Crew, Duty, Visitors
from game.rules.crewed.jobs import ACTIONS, Job, Spot, Task
from game.rules.crewed.ships import skill_modifiers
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
    return Check(name, skill_modifiers(state, hand, skill), needs)


def works_the_post(job: Job, spot: Spot) -> bool:
    """Whether a Position's holder with this job fires first, and does the job with what is left."""
    busy = job.task is Task.REPAIR or (job.insisted and job.task not in (Task.MAN, Task.STAY))
    return job.spot == spot and not busy and job.task is not Task.HAUL_SHELLS
