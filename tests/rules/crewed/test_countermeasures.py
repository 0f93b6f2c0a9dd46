"""Smoke and the evasive order."""

import pytest

from game.rules.crewed.components import Cloud, Smoke
from game.rules.crewed.orders import Helm
from game.rules.crewed.ordnance_events import Smoked
from game.rules.crewed.smoke import clouds
from game.rules.crewed.torpedoes import stores_left
from game.table.components import TABLE
from game.table.events import IllegalOrder
from tests.support.stories import before_the_fort, lone
from tests.support.tabletop import At, Tabletop


def modifiers(table, ship, label="C3D1", arc="front"):
    return table.turn("", table.gun(ship, label, arc), dice=[3, 3]).rolls("to hit")[0].modifiers


def test_a_smoke_screen_is_two_banes_through_it_for_three_rounds():
    table = Tabletop(At(17, 10, kind="torpedo-boat"), At(10, 10))
    boat, ship = table.ships
    assert table.turn(smoke=True).one(Smoked).screen
    seen = []
    for _ in range(4):
        seen.append(modifiers(table, ship).get("smoke", 0))
        table.turn()
    assert seen == [-20, -20, -20, 0]
    assert stores_left(table.world, boat).smoke_pots == table.world.design(boat).gear.smoke_pots - 1


@pytest.mark.parametrize(
    ("y", "altitude", "smoky"), [(12.5, 8, True), (12.6, 8, False), (10, 11, False)]
)
def test_a_cloud_is_a_ball(y, altitude, smoky):
    table = Tabletop(At(10, 10), At(20, 10))
    table.world.attach(TABLE, Smoke((Cloud(15, y, altitude, 2.5, 9),)))
    assert ("smoke" in modifiers(table, table.ships[0])) is smoky


def test_a_mortar_fires_over_smoke():
    table, ship, _ = before_the_fort()
    table.round(smoke=True)
    assert "smoke" not in modifiers(table, ship, "C4D1", "all round")


def test_a_ship_has_only_the_smoke_that_she_carries():
    table, _ = lone()
    with pytest.raises(IllegalOrder, match="no smoke pots"):
        table.turn(smoke=True)


@pytest.mark.parametrize(("second", "smokes"), [("", True), ("reverse 1", False)])
def test_powder_guns_make_their_own_after_two_rounds_in_one_place(second, smokes):
    table = Tabletop(At(17, 10, kind="merchantman"), At(10, 10))
    swivel = table.gun(table.ships[0], "C1D1", "all but front", when="end")
    table.round("", swivel, dice=[3, 3])
    assert not table.later.of(Smoked)
    table.round(second, swivel, dice=[50, 3, 3])
    assert bool(table.later.of(Smoked)) is smokes


def test_steam_cannons_make_none():
    table = Tabletop(At(10, 10), At(20, 10))
    for _ in range(3):
        table.round("", table.gun(table.ships[0], "C3D1"), dice=[3, 3])
    assert not clouds(table.world)


def test_an_evasive_order_is_a_bane_both_ways_until_her_next_turn():
    table = Tabletop(At(10, 10), At(20, 10, "west"))
    ship, enemy = table.ships
    events = table.turn("forward 2", table.gun(ship, "C3D1"), helm=Helm.EVASIVE, dice=[3, 3, 50])
    assert events.rolls("to hit")[0].modifiers["own evasive order"] == -10
    assert events.rolls("piloting")[0].modifiers["extra Action"] == -10
    assert modifiers(table, enemy)["her evasive order"] == -10
    table.turn("forward 2", dice=[50])
    assert "her evasive order" not in modifiers(table, enemy)


def test_she_cannot_be_evasive_in_a_hover():
    with pytest.raises(IllegalOrder, match="moves her"):
        lone()[0].turn("right 45", helm=Helm.EVASIVE)
