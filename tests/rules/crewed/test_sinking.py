"""Masts and jury rigs, slow sinking, and rescue."""

import pytest

from game.rules.crewed.components import Hull, Sinking
from game.rules.crewed.crew_events import JuryRigged
from game.rules.crewed.events import Vented
from game.rules.crewed.flight import budget
from game.rules.crewed.forecast import forecast
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.plotting import plot_alongside
from game.rules.crewed.seamanship_events import Rescued, Sank, WentDown
from game.rules.crewed.ships import hulks
from game.table.components import Pose
from game.table.events import IllegalOrder
from tests.support.invariants import check_invariants
from tests.support.stories import lone
from tests.support.tabletop import At, Events, Tabletop


def test_a_sailer_needs_no_steam_and_is_adrift_once_dismasted():
    table, ship = lone("merchantman")
    assert not table.round("forward 4", dice=[100]).of(Vented)
    table.damage(ship, "C2D1")
    assert budget(table.world, ship).power == 10
    table.damage(ship, "C4D1")
    with pytest.raises(IllegalOrder, match="adrift"):
        table.turn("forward 1")
    table.round()
    assert table.pose(ship) == (14, 10, 2, 8)


@pytest.mark.parametrize(("die", "power"), [(44, 10), (45, 15)])
def test_a_jury_rig_gives_half_a_masts_power_and_is_set_about_unasked(die, power):
    table, ship = lone("merchantman")
    table.damage(ship, "C2D1")
    assert table.round(order=table.drafted().order, dice=[die]).one(JuryRigged).done is (power > 10)
    assert budget(table.world, ship).power == power


def foundered(kind="corvette", rescuer_side=0):
    """She has just foundered. The cutter astern of her is the next to move."""
    ships = At(14, 10, kind="cutter", side=rescuer_side), At(20, 10, kind=kind, side=0)
    table = Tabletop(*ships, At(30, 30, side=1), At(34, 34, side=0))
    table.world.change(table.ships[1], Hull, condition=1)
    table.round()
    return table, *table.ships[:2]


@pytest.mark.parametrize(("kind", "altitudes"), [("cutter", [4]), ("corvette", [6, 4, 2])])
def test_she_sinks_over_twice_her_scale_in_rounds_and_her_crew_are_lost(kind, altitudes):
    table, _, hulk = foundered(kind)
    events = Events()
    for _ in range(len(altitudes) + 1):
        assert hulks(table.world) == [hulk]
        table.round()
        events += table.later
    assert [sank.altitude for sank in events.of(Sank)] == altitudes
    assert len(events.one(WentDown).lost) == len(table.crew(hulk)) and not hulks(table.world)


def test_a_friend_alongside_takes_off_four_a_turn_and_they_join_her():
    table, cutter, hulk = foundered()
    assert not table.drafted("forward 2").track.mishap
    assert forecast(cutter, table.drafted("forward 3")).rescues == {hulk: 4}
    assert table.round("forward 3", dice=[100]).one(Rescued).hands == 4
    assert (len(table.crew(cutter)), table.get(hulk, Sinking).survivors) == (10, 4)
    check_invariants(table.world)
    assert not table.round().of(Rescued)


def test_an_enemy_takes_them_prisoner():
    table, cutter, hulk = foundered(rescuer_side=1)
    assert table.round("forward 3", dice=[100]).one(Rescued).prisoners
    assert (len(table.crew(cutter)), table.get(hulk, Sinking).survivors) == (6, 4)


def test_nobody_is_lost_with_a_ship_whose_foundering_ends_the_battle():
    table = Tabletop(At(10, 10), At(20, 10))
    table.world.change(table.ships[1], Hull, condition=1)
    table.turn()
    assert table.turn().one(WentDown).lost == ()


def test_a_rescue_is_plotted_as_a_stunt_where_that_is_sure_and_saves_steam():
    table, cutter, hulk = foundered()
    there = table.get(hulk, Pose)
    table.world.change(cutter, Pose, x=there.x, y=there.y + 3, altitude=there.altitude - 1)
    course = plot_alongside(table.world, cutter, budget(table.world, cutter), hulk, risk=0)
    assert course == (Maneuver.COME_ALONGSIDE,)
    assert table.round("come alongside", dice=[100]).one(Rescued).hands == 4
