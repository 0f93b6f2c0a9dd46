import pytest

from game.rules.crewed.crew_events import (
    FoughtFire,
)
from game.rules.crewed.events import (
    CaughtFire,
)
from game.rules.crewed.forecast import journey
from tests.support.stories import lone


def test_fire_50_against_firefighting_25_and_a_die_of_70():
    table, ship = lone()
    table.ignite(ship, "C3D2", 50)
    table.place(hand := table.hand(ship, "loader"), ship, "C4D2")
    events = table.turn(jobs=(table.job(hand, "fight fire", ship, "C3D2"),), dice=[70])
    assert (events.one(FoughtFire).before, events.one(FoughtFire).after) == (50, 5)


def test_standing_in_a_fire_of_80_with_a_die_of_20():
    table, ship = lone()
    table.ignite(ship, "C5D2", 80)
    table.turn(dice=[1, 1, 20, 100])
    assert table.health(table.hand(ship, "loader")) == 18


def test_crossing_a_fire_takes_the_same_roll():
    table, ship = lone()
    table.ignite(ship, "C1D3", 80)
    table.damage(ship, "C2D3", 0)
    table.place(table.hand(ship, "stoker"), ship, "C5D2")
    table.place(hand := table.hand(ship, "loader"), ship, "C1D3")
    table.turn(jobs=(table.job(hand, "stay", ship, "C2D3"),), dice=[20, 100])
    assert (table.where(hand), table.health(hand)) == ("C2D3", 18)


def test_the_crew_go_round_a_fire_when_that_is_nearly_as_quick():
    table, ship = lone()
    table.ignite(ship, "C2D2", 90)
    way = journey(table.world, *table.job(table.hand(ship, "stoker"), "stay", ship, "C2D1")).way
    assert table.spot(ship, "C2D2") not in [passage.end for passage in way]


def test_an_unfought_fire_burns_and_grows_to_at_most_120():
    table, ship = lone()
    table.ignite(ship, "C2D3", 50)
    table.round()
    assert (table.fire(ship, "C2D3"), table.lost(ship)) == (65, 2)
    table.ignite(ship, "C2D3", 115)
    table.round(dice=[100])
    assert table.fire(ship, "C2D3") == 120


@pytest.mark.parametrize(("die", "spreads"), [(15, True), (16, False)])
def test_a_fire_of_65_spreads_through_an_open_way_on_15_or_less(die, spreads):
    table, ship = lone()
    table.ignite(ship, "C3D2", 65)
    table.turn(dice=[die, 1])
    assert table.fire(ship, "C4D2") == 30 * spreads


def test_it_does_not_spread_through_a_whole_ceiling():
    lit = set()
    for pick in (1, 2, 3):
        table, ship = lone()
        table.ignite(ship, "C3D2", 65)
        lit.add(table.turn(dice=[1, pick]).one(CaughtFire).room)
    assert lit == {table.index(ship, label) for label in ("C2D2", "C4D2", "C2D3")}


def test_in_a_wreck_it_dies_down():
    table, ship = lone()
    table.damage(ship, "C3D2")
    table.ignite(ship, "C3D2", 30)
    table.round()
    assert table.fire(ship, "C3D2") == 10


def test_a_raging_fire_causes_malfunctions():
    table, ship = lone()
    table.ignite(ship, "C2D2", 90)
    table.turn(dice=[100, 60])
    assert table.trouble(ship, "C2D2") == ("Steam leak", 30)
