"""The scenario options: cards and momentum."""

import pytest

from game.rules.crewed.components import Tactics, Way
from game.rules.crewed.events import Crashed, CrashKind, Moved
from game.rules.crewed.forecast import forecast
from game.rules.crewed.seamanship_events import CardDealt, GainedSpace
from game.table.components import TABLE
from game.table.events import IllegalOrder
from tests.support.tabletop import At, Events, Tabletop, ground


def test_the_highest_card_chooses_first_and_nobody_rolls():
    table = Tabletop(At(10, 10), At(20, 10), At(30, 10), start=False, cards=True)
    table.dice(10, 53, 10)
    events = Events(event for beat in table.battle.run() for event in beat.events)
    assert [dealt.card for dealt in events.of(CardDealt)] == [9, 53, 10]
    assert not events.rolls("tactics")
    assert table.get(TABLE, Tactics).waiting == tuple(table.ships[n] for n in (1, 2, 0))


def racing(speed, rival=0, kind="frigate", **options):
    """A frigate has Acceleration 1, and a top speed of 5."""
    table = Tabletop(
        At(10, 10, kind=kind, speed=speed), At(10, 30, speed=rival), momentum=True, **options
    )
    return table, table.ships[0]


def test_speed_falls_by_twice_her_acceleration_and_costs_her_nothing():
    table, ship = racing(5)
    places = []
    for _ in range(3):
        assert not table.round().rolls("piloting")
        places.append(table.pose(ship)[0])
    assert places == [13, 14, 14]


@pytest.mark.parametrize(("speed", "most"), [(0, 1), (3, 3), (5, 2)])
def test_it_rises_by_her_acceleration_up_to_her_top_speed(speed, most):
    table, _ = racing(speed)
    with pytest.raises(IllegalOrder, match="work up to"):
        table.turn(f"forward {most + 1}")
    table.turn(f"forward {most}")


def test_a_hard_brake_sheds_three_times_as_much():
    table, ship = racing(5)
    roll = table.turn("brake", dice=[50]).rolls("piloting")[0]
    assert (table.pose(ship)[0], roll.modifiers["at speed"]) == (12, -10)


def test_she_coasts_with_nobody_at_the_helm_and_into_whatever_is_there():
    table, ship = racing(5, terrain=ground((14, 0, 20, 20, 12)))
    table.hurt(table.hand(ship, "pilot")), table.hurt(table.hand(ship, "commander"))
    assert table.drafted().track.mishap
    assert table.turn().one(Crashed).kind is CrashKind.CLIFF
    assert table.get(ship, Way).headway == 0


@pytest.mark.parametrize(("rival", "bonus"), [(4, 0), (3, 5), (2, 10)])
def test_the_faster_ship_pilots_better(rival, bonus):
    table, _ = racing(4, rival)
    assert table.turn("forward 1").rolls("piloting")[0].modifiers.get("faster", 0) == bonus


@pytest.mark.parametrize(("die", "x"), [(19, 11), (20, 12)])
def test_beating_the_roll_by_40_gains_a_space_but_no_speed(die, x):
    table, ship = racing(0)
    assert forecast(ship, table.drafted("forward 1")).gains == 0.81
    table.turn("forward 1", dice=[die])
    assert (table.pose(ship)[0], table.get(ship, Way).headway) == (x, 1)


def test_no_space_is_gained_into_danger_and_the_preview_warns_of_next_turns_coasting():
    table, _ = racing(5, terrain=ground((20, 0, 24, 20, 12)))
    assert not table.turn("forward 2", dice=[100]).of(GainedSpace)
    table.turn()
    assert table.drafted().track.overrun


def test_without_the_option_she_can_stop_dead():
    table = Tabletop(At(10, 10, speed=6), At(10, 30))
    assert not table.turn().of(Moved)
