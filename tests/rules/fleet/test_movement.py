"""Ships on hexes, movement points, and the order of a round."""

import pytest

from game.rules.fleet import events as e
from game.rules.fleet.components import Station
from game.rules.fleet.sailing import Helm
from game.rules.fleet.ships import hexes_of, length_of
from game.table.components import TABLE, Round
from game.table.events import IllegalOrder
from tests.support.hexes import (
    EAST,
    SOUTH_EAST,
    HexTable,
    On,
    having,
)

FAR = On(-20, 20)


@pytest.mark.parametrize(("type_", "hexes", "points"), [(1, 2, 10), (2, 3, 7)])
def test_each_type_has_its_length_and_its_movement_points(type_, hexes, points):
    table = HexTable(On(type=type_), FAR)
    ship = table.ships[0]
    assert len(set(hexes_of(table.world.get(ship, Station), length_of(table.world, ship)))) == hexes
    with pytest.raises(IllegalOrder, match=f"needs {points + 1} MP"):
        table.sail("a" * (points + 1))
    table.sail("a" * points)
    assert table.place(ship) == (points, 0, EAST)


@pytest.mark.parametrize(
    ("type_", "after"), [(1, [(0, 0), (0, -1)]), (2, [(0, 1), (0, 0), (0, -1)])]
)
def test_a_type_1_pivots_on_her_bow_and_a_type_2_on_her_middle(type_, after):
    table = HexTable(On(type=type_), FAR)
    table.sail("s")
    assert hexes_of(Station(*table.place(table.ships[0]), 0), type_ + 1) == after


def test_she_must_advance_two_hexes_for_each_turn_and_they_count_from_round_to_round():
    table = HexTable(On(), FAR)
    with pytest.raises(IllegalOrder, match="advance further"):
        table.sail("sas")
    table.sail("saasa")
    with pytest.raises(IllegalOrder, match="advance further"):
        table.sail("p")
    table.sail("ap")
    assert table.place(table.ships[0]) == (-2, 4, SOUTH_EAST)


def test_a_sideslip_costs_2_follows_an_advance_and_can_be_repeated():
    table = HexTable(On(), FAR)
    for letters, why in (
        ("q", "after an advance"),
        ("aqq", "after an advance"),
        ("aqaqaqaa", "needs 11"),
    ):
        with pytest.raises(IllegalOrder, match=why):
            table.sail(letters)
    table.sail("aqaqaea")
    assert table.place(table.ships[0]) == (6, -1, EAST)


@pytest.mark.parametrize("hindrance", [{"high": [(2, 0)]}, {}])
def test_high_hexes_and_other_ships_are_in_the_way(hindrance):
    table = HexTable(On(), FAR if hindrance else On(3, 0), **hindrance)
    with pytest.raises(IllegalOrder, match="in the way"):
        table.sail("aa")


def test_a_ship_that_cannot_advance_can_still_turn_away():
    table = HexTable(On(), FAR, high=[(0, 1)])
    table.sail("ss")
    assert table.place(table.ships[0])[2] == 2


def test_every_station_in_her_reach_is_where_its_course_leads():
    table = HexTable(On(), On(4, 0), high=[(2, -1), (3, 2)])
    helm = Helm(table.world, table.ships[0], table.plight(table.ships[0]))
    reach = helm.reach()
    assert len(reach) > 100
    assert all(helm.follow(passage.course)[-1] == station for station, passage in reach.items())


def test_type_2_moves_first_lowest_first_and_the_highest_fires_first():
    ships = On(0, 0), On(0, 4, type=2), On(0, 8), On(0, -4, type=2)
    table = HexTable(*ships, initiative=(1, 1, 1, 6, 6, 1, 3, 3, 1, 2, 2, 1))
    assert [roll.total for roll in table.opening.rolls("initiative")] == [6, 13, 10, 5]
    assert [table.ships.index(ship) for ship in table.world.get(TABLE, Round).order] == [3, 1, 0, 2]
    table.until("fight")
    assert [table.ships.index(ship) for ship in table.world.get(TABLE, Round).order] == [1, 2, 0, 3]
    assert not table.until("sail").rolls("initiative")


@pytest.mark.parametrize(
    ("advantage", "letters"), [("fast", "a" * 11), ("nimble", "sas"), ("slippery", "aq" * 5)]
)
def test_advantages_of_movement(advantage, letters):
    with pytest.raises(IllegalOrder):
        HexTable(On(), FAR).sail(letters)
    assert len(HexTable(On(fit=having(advantage)), FAR).sail(letters).of(e.Sailed)) == len(letters)


def test_improved_initiative():
    table = HexTable(
        On(fit=having(*["improved initiative"] * 2)), FAR, initiative=(1, 1, 1, 2, 3, 1)
    )
    assert table.world.get(TABLE, Round).order[-1] == table.ships[0]
