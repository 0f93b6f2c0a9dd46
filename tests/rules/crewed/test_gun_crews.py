"""Crew X, helping, reloading and slow firing."""

import pytest

from game.rules.crewed.components import Laying, Stores
from game.rules.crewed.events import HeldFire, Reason, Shot
from game.rules.crewed.orders import Standing
from game.rules.crewed.ordnance_events import Reloaded
from game.table.components import Ship
from tests.support.stories import before_the_fort, broadside_on, lone
from tests.support.tabletop import At, Tabletop


def long_gun(table, ship):
    return table.gun(ship, "C2D2", "starboard")


def shoots(table, ship, die=60):
    return bool(table.round("", long_gun(table, ship), dice=[die]).of(Shot))


def test_a_slow_gun_starts_loaded_and_then_loads_for_a_round():
    table, ship, _ = broadside_on()
    assert shoots(table, ship)
    table.round("", long_gun(table, ship))
    assert table.get(table.room(ship, "C2D2"), Stores).left == 7
    assert shoots(table, ship)


@pytest.mark.parametrize(("die", "rounds"), [(24, 1), (23, 2)])
def test_a_miss_by_40_costs_a_round_more(die, rounds):
    table, ship, _ = broadside_on(apart=9.3)
    shot = table.turn("", long_gun(table, ship), dice=[die]).one(Shot)
    assert shot.total == 37 + die
    assert table.get(table.room(ship, "C2D2"), Laying).loading == rounds


def test_a_standard_cannon_never_has_to_load():
    table = Tabletop(At(10, 10), At(22, 10))
    gun = table.gun(table.ships[0], "C3D1")
    assert all(table.round("", gun, dice=[3, 3]).one(Shot).total < 60 for _ in range(3))


def test_each_hand_short_is_a_bane_and_a_round_of_loading():
    table, ship, _ = broadside_on()
    table.hurt(table.hand(ship, "loader"))
    events = table.turn("", long_gun(table, ship), dice=[60])
    assert events.rolls("to hit")[0].modifiers["short-handed"] == -10
    assert table.get(table.room(ship, "C2D2"), Laying).loading == 2


@pytest.mark.parametrize(("down", "fires"), [(1, True), (2, False)])
def test_under_half_its_crew_a_gun_is_silent(down, fires):
    table, ship, _ = before_the_fort()
    for nth in range(down):
        table.hurt(table.hand(ship, "loader", 3 + nth))
    events = table.turn("", table.gun(ship, "C4D1", "all round"), dice=[60])
    assert bool(events.of(Shot)) is fires
    assert fires or events.one(HeldFire).reason is Reason.SHORT_HANDED


@pytest.mark.parametrize(("hands", "boon"), [(1, 10), (2, 20), (3, 20)])
def test_up_to_two_helpers_give_a_boon_each(hands, boon):
    table = Tabletop(At(10, 10), At(16, 10))
    ship = table.ships[0]
    for trade in ("loader", "stoker", "engineer")[:hands]:
        table.place(table.hand(ship, trade), ship, "C3D1")
    roll = table.turn("", table.gun(ship, "C3D1"), dice=[50, 50]).rolls("to hit")[0]
    assert roll.modifiers["helpers"] == boon
    assert "helpers" not in roll.for_outsiders().modifiers


def test_a_helper_takes_a_round_off_loading_instead():
    table, ship, _ = broadside_on()
    table.place(table.hand(ship, "marine"), ship, "C2D2")
    assert shoots(table, ship)
    events = table.turn("", long_gun(table, ship), dice=[60, 60])
    assert events.one(Reloaded).left == 0
    assert "helpers" not in events.rolls("to hit")[0].modifiers


@pytest.mark.parametrize(("lend", "room"), [(True, "C4D2"), (False, "C5D2")])
def test_a_spare_loader_goes_to_help_unasked(lend, room):
    table, ship = lone()
    table.round(order=table.drafted(standing=Standing(lend_hands=lend)).order)
    assert table.where(table.hand(ship, "loader")) == room


def test_no_heavy_gun_is_silenced_to_make_up_anothers_crew():
    table = Tabletop(At(20, 20, altitude=0, kind="fort"), At(50, 40))
    fort = table.ships[0]
    crews = {label: [] for label in ("C1D1", "C2D1", "C3D1")}
    for hand in table.get(fort, Ship).crew:
        crews.get(table.where(hand), []).append(hand)
    table.hurt(crews["C1D1"][-1]), table.hurt(crews["C2D1"][-1])
    table.round(order=table.drafted().order)
    for label, hands in crews.items():
        assert sum(table.where(h) == label and table.health(h) > 0 for h in hands) >= 2
