"""Forts and carriage guns."""

import pytest

from game.content.errors import Flaw
from game.content.ships import Carriage, Haulage
from game.rules.crewed.components import Laying
from game.rules.crewed.events import CaughtFire, Malfunctioned, Shot
from game.rules.crewed.muster import check_starts
from game.rules.crewed.seamanship_events import WentDown
from game.table.events import IllegalOrder
from tests.support.stories import HEIGHTS, before_the_fort
from tests.support.tabletop import At, Tabletop, ground, setup_of


def emplaced(kind, ship_at=(14, 10), terrain=HEIGHTS, **changes):
    """It faces west from the heights, at a corvette."""
    table = Tabletop(At(22.5, 10, "west", 6, kind, changes=changes), At(*ship_at), terrain=terrain)
    return table, *table.ships


@pytest.mark.parametrize(
    ("label", "arc", "bane"), [("C3D1", "front", -20), ("C2D1", "all round", 0)]
)
def test_two_banes_against_a_ship_without_anti_air(label, arc, bane):
    table, fort, _ = emplaced("fort")
    roll = table.turn("", table.gun(fort, label, arc), dice=[3, 3]).rolls("to hit")[0]
    assert roll.modifiers.get("no Anti-Air", 0) == bane


def test_a_fort_cannot_move_never_evades_and_does_not_burn():
    table, _, ship = emplaced("fort")
    with pytest.raises(IllegalOrder, match="cannot be moved"):
        table.turn("forward 1")
    table.turn()
    events = table.turn("", table.gun(ship, "C3D1"), dice=[100, 1, 85])
    assert events.rolls("to hit")[0].modifiers["exposed"] == 10
    assert events.one(Malfunctioned).malfunction.fire and not events.of(CaughtFire)


def test_a_ruined_fort_does_not_sink():
    table, fort, _ = emplaced("fort")
    for label in ("C1D1", "C3D1", "C1D2"):
        table.damage(fort, label)
    table.turn()
    assert not table.turn().one(WentDown).lost


def test_a_gun_that_moves_cannot_fire_until_its_crew_have_prepared_it():
    table, gun, _ = emplaced("carriage-gun")
    order = table.gun(gun, "C2D1")
    fired = [
        bool(table.round(words, order, dice=[3, 3]).of(Shot)) for words in ("forward 1", "", "")
    ]
    assert fired == [False, False, True]
    assert table.pose(gun)[:2] == (21.5, 10)


def test_fewer_hands_take_longer_to_prepare_it():
    table, gun, _ = emplaced("carriage-gun")
    table.hurt(table.hand(gun, "loader")), table.hurt(table.hand(gun, "loader", 1))
    table.turn("right 45")
    assert table.get(table.room(gun, "C2D1"), Laying).preparing == 3


@pytest.mark.parametrize(
    ("mount", "most", "goes_down"),
    [
        ("light", 1, True),
        ("standard", 1, True),
        ("tractor", 2, True),
        ("heavy", 1, False),
        ("capital", 0, False),
    ],
)
def test_its_mount_says_how_it_moves(mount, most, goes_down):
    steps = ground((10, 0, 21, 30, 5), (21, 0, 40, 30, 6))
    table, gun, _ = emplaced("carriage-gun", terrain=steps, carriage=Carriage(Haulage(mount)))
    with pytest.raises(IllegalOrder):
        table.turn(f"forward {most + 1}")
    for _ in range(3 * bool(most)):
        table.round("forward 1")
    assert (table.pose(gun)[3] == 5) is goes_down


def test_it_stops_short_of_a_cliff_unharmed():
    table, gun, _ = emplaced("carriage-gun")
    for _ in range(4):
        table.round("forward 1")
    assert (table.pose(gun), table.lost(gun)) == ((20.5, 10, 6, 6), 0)


@pytest.mark.parametrize(
    ("at", "shield", "cover"), [((14, 10), False, -10), ((14, 10), True, -20), ((20, 13), True, 0)]
)
def test_it_has_cover_from_the_front(at, shield, cover):
    table, gun, ship = emplaced("carriage-gun", at, carriage=Carriage(Haulage.LIGHT, shield=shield))
    assert table.attack(ship, "C3D1", gun).circumstances.get("cover", 0) == cover


def test_it_has_no_cover_from_a_mortar_and_its_crew_fall_one_at_a_time():
    table, ship, gun = before_the_fort(target="carriage-gun", registered=("Ship 1",))
    events = table.turn("", table.gun(ship, "C4D1", "all round"), dice=[70, 1])
    assert "cover" not in events.rolls("to hit")[0].modifiers
    assert sorted(hand.health for hand in table.crew(gun, "C2D1")) == [0, 20, 20]


def test_it_must_be_set_down_on_the_ground():
    with pytest.raises(Flaw, match="Give it altitude 6"):
        check_starts(setup_of(At(23, 10, kind="fort"), At(5, 5), terrain=HEIGHTS))
