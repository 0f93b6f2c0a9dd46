"""Wind, and sailing in it."""

import pytest

from game.rules.crewed import events as e
from game.rules.crewed import sky_events as s
from game.rules.crewed.banks import banks_of
from game.rules.crewed.flight import budget
from game.rules.crewed.smoke import clouds
from game.rules.crewed.wind import skies_of
from game.table.events import IllegalOrder
from tests.support.skies import bank, sky
from tests.support.tabletop import At, Tabletop, course

FAR = At(70, 50)


def sailing(heading="east", kind="brig", **weather):
    table = Tabletop(
        At(20, 20, heading, kind=kind), FAR, terrain=sky(**{"wind": "north"} | weather)
    )
    return table, table.ships[0]


@pytest.mark.parametrize(
    ("heading", "move"),
    [("north-east", 3), ("east", 5), ("south-east", 6), ("south", 5), ("west", 5)],
)
def test_a_skyships_move_comes_from_her_point_of_sail(heading, move):
    table, _ship = sailing(heading)
    with pytest.raises(IllegalOrder, match=f"needs {move + 1} Move, and she has {move}"):
        table.turn(f"forward {move + 1}")
    assert len(table.turn(f"forward {move}", dice=[100]).of(e.Moved)) == move


def test_the_worst_heading_that_she_moves_on_sets_it():
    table, ship = sailing("south-east")
    means = budget(table.world, ship)
    assert means.power_for(course("forward 1, left 90")) == 6
    assert means.power_for(course("forward 1, left 90, forward 1")) == 3


def test_she_tacks_through_the_wind_but_cannot_sail_into_it():
    table, ship = sailing("north-east")
    with pytest.raises(IllegalOrder, match="head to wind"):
        table.turn("left 45, forward 1")
    assert not table.turn("left 90, forward 1", dice=[100]).of(s.CaughtInIrons)
    assert table.pose(ship)[:3] == (19.29, 19.29, 7)


def test_in_irons_she_spends_a_turn_paying_off():
    table, ship = sailing("north-east")
    assert table.round("left 45").one(s.CaughtInIrons).ship == ship
    with pytest.raises(IllegalOrder, match="in irons"):
        table.turn("right 90, forward 1")
    table.round("right 90")
    table.round("forward 5")
    assert table.pose(ship)[0] == 25


def test_a_calm_leaves_her_little_way_on_any_heading():
    table, ship = sailing("north", strength="calm")
    assert set(budget(table.world, ship).drive) == {2}


def test_a_steamer_minds_no_wind():
    table, ship = sailing("north", "corvette", strength="strong breeze")
    assert not table.turn("forward 4", dice=[100]).of(s.CaughtInIrons)
    assert table.pose(ship)[1] == 16


@pytest.mark.parametrize(
    ("kind", "climb"),
    [("sloop", 2), ("brig", 2), ("barque", 2), ("galleon", 1), ("sky-serpent", 2), ("roc", 2)],
)
def test_climbing_is_free_up_to_her_classs_limit(kind, climb):
    table, ship = sailing(kind=kind)
    with pytest.raises(IllegalOrder, match=f"climb {climb} in a turn"):
        table.turn(f"ascend {climb + 1}")
    move = budget(table.world, ship).power_for(course("forward 1"))
    table.turn(f"ascend {climb}, forward {move}", dice=[100])
    assert table.pose(ship) == (20 + move, 20, 2, 8 + climb)


def test_she_descends_two_for_nothing_and_no_more():
    table, ship = sailing(kind="galleon")
    with pytest.raises(IllegalOrder, match="descend 2 in a turn"):
        table.turn("descend 3")
    table.turn("descend 2, forward 4", dice=[100])
    assert table.pose(ship) == (24, 20, 2, 6)


def test_each_mast_lost_takes_its_share_and_with_none_she_drifts_but_stays_aloft():
    table, ship = sailing()
    table.damage(ship, "C2D1")
    assert budget(table.world, ship).power_for(course("forward 1")) == 3
    table.damage(ship, "C4D1")
    table.turn()
    assert table.pose(ship) == (20, 20.5, 2, 8)


def test_the_wind_carries_cloud_and_smoke_but_not_solid_cloud():
    terrain = sky(bank(40, 10), bank(40, 40, "solid cloud"), wind="west")
    table = Tabletop(At(20, 20, kind="merchantman"), FAR, terrain=terrain)
    table.round(smoke=True)
    assert [each.x for each in banks_of(table.world)] == [40.5, 40]
    assert [cloud.x for cloud in clouds(table.world)] == [20.5]


@pytest.mark.parametrize(
    ("dice", "now"),
    [
        ((20, 1), (1, "breeze")),
        ((20, 2), (7, "breeze")),
        ((20, 3), (0, "strong breeze")),
        ((21,), (0, "breeze")),
    ],
)
def test_it_may_shift_a_point_or_a_step_at_the_end_of_a_round(dice, now):
    table, _ = sailing(shifts=20)
    table.turn()
    events = table.turn(dice=dice)
    skies = skies_of(table.world)
    assert (skies.wind, skies.strength) == now
    assert bool(events.of(s.WindShifted)) == (len(dice) == 2)
