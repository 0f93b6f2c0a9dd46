"""Where to look for an enemy who is out of sight, knowing only where she was last seen."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from game.content.terrain import CEILING
from game.content.weather import CloudKind
from game.rules.crewed.banks import banks_of, holds, lost_in_cloud
from game.rules.crewed.gunnery import range_between
from game.rules.crewed.ships import body_of
from game.table.components import Pose
from game.table.geometry import STEPS, distance, shifted
from game.table.state import View

_ON_THE_SCENT = 3  # rounds, after which she could be anywhere
_ROUNDS_A_SEARCH = 3
_A_RUN = 3  # spaces
_OF_OUR_OWN_WAY = 0.4  # what a space that we must go counts for, against one that she must have


def foes_in_view(view: View, ship: int) -> list[int]:
    """If none is in sight, all of them, as they were last seen."""
    enemies = view.enemies(ship)
    return (
        [enemy for enemy in enemies if enemy not in view.hidden] or enemies
        if view.hidden
        else enemies
    )


def where_to_look(view: View, ship: int, enemy: int) -> Pose:
    """The likeliest place that none of our ships can see."""
    last, here = view.get(enemy, Pose), view.get(ship, Pose)
    eyes = [body_of(view, each) for each in view.in_battle() if view.knows(each)]
    body, terrain = body_of(view, enemy), view.setup.terrain

    def could_hide(at: Pose) -> bool:
        there = body._replace(pose=at)
        aloft = terrain.contains(at.x, at.y) and terrain.elevation(at.x, at.y) < at.altitude
        return aloft and all(lost_in_cloud(view, e.pose, at, range_between(e, there)) for e in eyes)

    def unlikeliness(at: Pose) -> float:
        return (
            distance(last, at)
            + abs(last.altitude - at.altitude)
            + distance(here, at) * _OF_OUR_OWN_WAY
        )

    places = list(_hiding_places(view, enemy, last))
    # A cold trail is searched in an order that holds for a few rounds, so that she gets there.
    whim = Random(f"{ship} {view.round // _ROUNDS_A_SEARCH}")
    cold = view.round - view.hidden[enemy] > _ON_THE_SCENT
    places.sort(key=lambda at: (unlikeliness(at) + _A_RUN) * (whim.uniform(1, 4) if cold else 1))
    return _approachable(view, ship, next(filter(could_hide, places), last))


def _hiding_places(view: View, enemy: int, last: Pose) -> Iterator[Pose]:
    yield last
    for runs in (1, 2):
        yield from (
            shifted(last, east * runs * _A_RUN, south * runs * _A_RUN) for east, south in STEPS
        )
    for bank in banks_of(view):
        if bank.kind is not CloudKind.SOLID or view.design(enemy).monster:
            middle = Pose(bank.x, bank.y, 0, max(bank.floor, min(bank.ceiling, last.altitude)))
            out = max(bank.radii) * 2 / 3
            yield from (
                middle,
                *(shifted(middle, east * out, south * out) for east, south in STEPS[::2]),
            )


def _approachable(view: View, ship: int, place: Pose) -> Pose:
    """A lair is looked into from just above or below it."""
    for bank in () if view.design(ship).monster else banks_of(view):
        if bank.kind is CloudKind.SOLID and holds(bank, place):
            below = place.altitude - bank.floor <= bank.ceiling - place.altitude
            return replace(
                place, altitude=bank.floor - 1 if below else min(CEILING, bank.ceiling + 1)
            )
    return place
