"""Mortars: sight, spotters, finding the range, and what they cannot hit."""

import pytest

from game.rules.crewed.components import Laying
from game.rules.crewed.events import HeldFire, Reason, Shot
from tests.support.stories import RIDGE, before_the_fort
from tests.support.tabletop import At, Tabletop, ground

SPOTTER = At(18, 20, kind="cutter", side=0)


def lob(table, ship, target=None):
    """Fires the fore mortar, and waits until it is loaded again."""
    events = table.round("", table.gun(ship, "C4D1", "all round", target=target), dice=[55, 55])
    while table.get(table.room(ship, "C4D1"), Laying).loading:
        table.round()
    return events


def ranging(events):
    return events.rolls("to hit")[0].modifiers.get("finding the range", 0)


def test_two_banes_then_one_then_none():
    table, ship, _ = before_the_fort()
    assert [ranging(lob(table, ship)) for _ in range(4)] == [-20, -10, 0, 0]


def test_a_target_can_be_registered_before_the_battle():
    table, ship, _ = before_the_fort(registered=("Ship 1",))
    assert ranging(lob(table, ship)) == 0


def test_each_shot_at_something_that_moves_is_a_first_shot():
    table, ship, gun = before_the_fort(target="carriage-gun")
    table.turn("", table.gun(ship, "C4D1", "all round"), dice=[50])
    table.turn("forward 1")
    table.round(), table.round()
    assert ranging(lob(table, ship, gun)) == -20


def test_a_crew_holds_three_registered_targets():
    forts = [At(23, y, "west", 6, "fort", side=1) for y in (4, 14, 18)]
    table, ship, first = before_the_fort(*forts, registered=("Ship 1", "Ship 2", "Ship 3"))
    assert ranging(lob(table, ship, table.ships[4])) == -20
    assert ranging(lob(table, ship, table.ships[3])) == 0
    assert ranging(lob(table, ship, first)) == -20


def test_it_fires_over_a_ridge_only_with_a_spotter():
    table, ship, _ = before_the_fort(terrain=RIDGE)
    assert lob(table, ship).one(HeldFire).reason is Reason.NO_SPOTTER
    table, ship, _ = before_the_fort(SPOTTER, terrain=RIDGE)
    assert lob(table, ship).one(Shot).spotter == table.ships[2]


@pytest.mark.parametrize(
    ("other", "reason"),
    [
        (At(17, 10, altitude=7), Reason.IN_FLIGHT),
        (At(15, 10, "west", 6, "fort"), Reason.TOO_CLOSE),
        (At(18, 10, altitude=6), None),
    ],
)
def test_it_cannot_hit_what_flies_or_is_too_close(other, reason):
    table = Tabletop(At(10, 10, kind="bomb-vessel"), other, terrain=ground((0, 0, 40, 30, 6)))
    events = lob(table, table.ships[0])
    assert [held.reason for held in events.of(HeldFire)] == [reason] * bool(reason)
    assert bool(events.of(Shot)) is not bool(reason)
