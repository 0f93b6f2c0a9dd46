"""Who serves each gun, and how soon it is ready again."""

from collections.abc import Iterable
from math import ceil

from msgspec.structs import replace

from game.content.ordnance import Circumstance
from game.content.ships import FIXED, Kind
from game.rules.crewed.components import Crew, Laying, Room
from game.rules.crewed.gunnery import Piece, hands_at, piece, silence
from game.rules.crewed.jobs import Job
from game.rules.crewed.orders import GunOrder
from game.rules.crewed.people import works_the_post
from game.rules.crewed.ships import rooms_of, standing_crew
from game.table.state import State, unchanging


def serving(state: State, ship: int, jobs: Iterable[tuple[int, Job]]) -> dict[int, list[int]]:
    """By compartment, those who are there to stay as the turn begins."""
    found: dict[int, list[int]] = {}
    for hand, job in jobs:
        crew = state.get(hand, Crew)
        if (
            crew.spot == job.spot
            and crew.health
            and job.spot.ship == ship
            and works_the_post(job, crew.spot)
        ):
            found.setdefault(crew.spot.room, []).append(hand)
    return found


def served(state: State, gun: int, hands: int, *, moving: bool) -> Laying:
    """The gun once its crew have taken it up. Any to spare hurry its loading, or else help."""
    laying, tables = state.get(gun, Laying), state.setup.tables
    hands, loading, preparing = max(1, hands), laying.loading, laying.preparing
    if loading:
        most = tables.ordnance.modifiers[Circumstance.HELPERS].most
        hurrying = min(most, loading, max(0, hands - piece(state, gun).cannon.crew))
        hands, loading = hands - hurrying, loading - hurrying
    if moving and (carriage := state.design(ship := state.get(gun, Room).ship).carriage):
        preparing = 1 + ceil(carriage.prepare / max(1, len(standing_crew(state, ship))))
    if (hands, loading, preparing) == (laying.hands, laying.loading, laying.preparing):
        return laying
    return replace(laying, hands=hands, loading=loading, preparing=preparing)


def rounds_to_load(state: State, gun: int, missed_by: int = 0) -> int:
    cannon = piece(state, gun).cannon
    rattled = cannon.slow_firing > 0 and missed_by >= state.setup.tables.ordnance.bad_miss
    return cannon.slow_firing + rattled + max(0, cannon.crew - hands_at(state, gun))


@unchanging
def batteries(state: State, ship: int) -> list[list[int]]:
    """Each group of like guns on like fixed mounts."""
    groups: dict[Piece, list[int]] = {}
    for gun in rooms_of(state, ship, Kind.GUN):
        fitted = piece(state, gun)
        if fitted.mount in FIXED and not (fitted.quality.lock_on or fitted.quality.extra_shots):
            groups.setdefault(fitted, []).append(gun)
    return [group for group in groups.values() if len(group) > 1]


def battery_mates(state: State, gun: int) -> list[int]:
    groups = batteries(state, state.get(gun, Room).ship)
    return [other for group in groups if gun in group for other in group if other != gun]


def firing_with(
    state: State, order: GunOrder, armed: Iterable[GunOrder], steam: int
) -> tuple[int, ...]:
    """The rest of its battery, as far as they are fit to fire and the steam goes round."""
    if not order.battery:
        return ()
    mates, each, found = battery_mates(state, order.gun), piece(state, order.gun).cannon.steam, []
    for other in armed:
        alike = other.battery and other.gun in mates and other.arc is order.arc
        if alike and not silence(state, other.gun, steam - each):
            found.append(other.gun)
            steam -= each
    return tuple(found)
