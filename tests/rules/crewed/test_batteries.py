"""Batteries, massed fire, raking, and firing from above."""

import pytest

from game.content.ships import Skill
from game.rules.crewed.components import Laying
from game.rules.crewed.events import Hit, Shot
from game.table.events import IllegalOrder
from tests.support.stories import broadside_on, lone
from tests.support.tabletop import At, Tabletop

LONG_GUNS = ("C2D2", "C3D2", "C4D2", "C5D2")


def battery(table, ship, guns=4):
    table.train(ship, Skill.TACTICS, 25)
    return [table.gun(ship, label, "starboard", battery=True) for label in LONG_GUNS[:guns]]


@pytest.mark.parametrize(
    ("guns", "total", "hits"),
    [(4, 99, 0), (4, 119, 1), (4, 120, 2), (4, 140, 3), (4, 165, 3), (3, 145, 2), (2, 125, 2)],
)
def test_one_roll_with_a_boon_a_gun_and_linked_hits(guns, total, hits):
    table, ship, _ = broadside_on()
    die = total - 25 - 20 - 10 * (guns - 1)
    events = table.turn("", *battery(table, ship, guns), dice=[die, 55, 55, 55])
    (roll,) = events.rolls("to hit")
    assert (roll.total, roll.modifiers["battery"]) == (total, 10 * (guns - 1))
    assert len(events.of(Hit)) == hits
    layings = [table.get(table.room(ship, label), Laying) for label in LONG_GUNS]
    assert [laying.loading for laying in layings] == [1] * guns + [0] * (4 - guns)


def test_each_hit_meets_armor_alone():
    table, ship, _ = broadside_on()
    events = table.turn("", *battery(table, ship), dice=[65, 45, 55, 95])
    assert [hit.stopped for hit in events.of(Hit)] == [6, 6, 6]


def test_it_fires_on_the_commanders_tactics_if_that_is_better():
    table, ship, _ = broadside_on()
    guns = battery(table, ship)
    table.train(ship, Skill.TACTICS, 60)
    modifiers = table.turn("", *guns, dice=[5]).rolls("to hit")[0].modifiers
    assert modifiers["Tactics"] == 60 and "Cannoneering" not in modifiers


def test_a_battery_that_has_lost_a_gun_fires_as_the_rest():
    table, ship, _ = broadside_on()
    table.damage(ship, "C4D2")
    assert len(table.turn("", *battery(table, ship), dice=[5]).one(Shot).battery) == 2


def test_turrets_make_no_battery():
    table, ship = lone()
    with pytest.raises(IllegalOrder, match="like guns on fixed mounts"):
        table.turn("", table.gun(ship, "C3D1", battery=True))


@pytest.mark.parametrize(("apart", "together"), [(3, False), (11, True)])
def test_the_gunners_fire_as_a_battery_only_where_it_pays(apart, together):
    table, ship, _ = broadside_on(apart=apart)
    table.train(ship, Skill.TACTICS, 25)
    assert any(order.battery for order in table.drafted().order.guns) is together


@pytest.mark.parametrize(
    ("kind", "boons"), [("dreadnought", [0, 10, 20, 30, 30]), ("cutter", [0] * 5)]
)
def test_each_earlier_ship_that_fired_on_a_larger_one_is_a_boon(kind, boons):
    cutters = [At(20, 8 + n * 1.2, kind="cutter", side=0) for n in range(5)]
    table, seen = Tabletop(*cutters, At(27, 10.4, kind=kind, side=1)), []
    for ship in table.ships[:5]:
        events = table.turn("", table.gun(ship, "C3D1"), dice=[3, 3])
        seen.append(events.rolls("to hit")[0].modifiers.get("massed fire", 0))
    assert seen == boons
    table.turn()
    again = table.turn("", table.gun(table.ships[0], "C3D1"), dice=[3, 3])
    assert "massed fire" not in again.rolls("to hit")[0].modifiers


@pytest.mark.parametrize(
    ("gun", "arc", "heading", "rakes"),
    [
        ("C2D2", "starboard", "north", True),
        ("C2D2", "starboard", "east", False),
        ("C5D1", "forward starboard", "north", False),
    ],
)
def test_a_side_gun_rakes_end_on(gun, arc, heading, rakes):
    table, ship, _ = broadside_on(heading=heading)
    events = table.turn("", table.gun(ship, gun, arc), dice=[70, 50])
    assert events.one(Shot).raking is rakes
    assert events.of(Hit)[0].stopped == 6 - rakes
    assert events.rolls("malfunction")[0].modifiers.get("raking", 0) == 10 * rakes


@pytest.mark.parametrize(("altitude", "boon"), [(6, 0), (9, 0), (10, 10)])
def test_firing_from_two_verts_above_is_a_boon(altitude, boon):
    table = Tabletop(At(10, 10, altitude=altitude), At(17, 10))
    roll = table.turn("", table.gun(table.ships[0], "C3D1"), dice=[3, 3]).rolls("to hit")[0]
    assert roll.modifiers.get("height", 0) == boon


def test_guns_that_could_not_hit_alone_fire_as_a_battery():
    table, ship, target = broadside_on(apart=8)
    table.train(ship, Skill.CANNONEERING, 5), table.train(ship, Skill.TACTICS, 25)
    table.evades(target, 20)
    guns = {table.room(ship, label) for label in LONG_GUNS}
    assert {order.gun for order in table.drafted().order.guns if order.battery} >= guns
