"""Lock-On, homing, and the answers to a torpedo."""

import pytest

from game.rules.crewed.components import Laying, Stores
from game.rules.crewed.forecast import forecast
from game.rules.crewed.ordnance_events import Launched, Run, TorpedoRan
from game.rules.crewed.torpedoes import running, stores_left
from game.table.events import IllegalOrder
from tests.support.stories import torpedo_away
from tests.support.tabletop import At, Tabletop, ground


def ends(events):
    return [run.how for run in events.of(TorpedoRan)]


def test_it_runs_at_the_end_of_its_targets_turn_and_does_its_whole_damage():
    table, boat, target = torpedo_away()
    assert [torpedo.target for torpedo in running(table.world)] == [target]
    events = table.turn(dice=[15, 50])
    assert events.rolls("torpedo")[0].modifiers == {"homing": 35, "Bulk/2": 50, "Evasion": 0}
    assert ends(events) == [Run.HITS] and not running(table.world)
    assert table.lost(target) == table.attack(boat, "C4D2", target).damage - 3


def test_it_can_miss():
    table, _, target = torpedo_away()
    assert ends(table.turn(dice=[14])) == [Run.MISSES] and not table.lost(target)


def test_it_homes_on_her_and_is_spent_after_two_runs():
    table, *_ = torpedo_away("cutter", apart=13)
    first = table.round("forward 7", dice=[100]).one(TorpedoRan)
    second = table.round("right 45, forward 3", dice=[100]).one(TorpedoRan)
    assert (first.how, second.how) == (Run.CLOSES, Run.SPENT)
    assert second.end.y > first.end.y == 10


def test_high_ground_between_stops_it():
    table, *_ = torpedo_away(terrain=ground((15, 11, 18, 20, 12)), heading="south", apart=10)
    assert ends(table.turn("forward 5", dice=[100])) == [Run.GROUNDED]


def test_a_salvo_is_two_torpedoes_and_a_round_more_of_loading():
    table, boat, _ = torpedo_away(salvo=True)
    tubes = table.room(boat, "C4D2")
    assert (table.get(tubes, Stores).left, table.get(tubes, Laying).loading) == (6, 3)
    assert len(ends(table.turn())) == 2


@pytest.mark.parametrize(
    ("kind", "die", "rolled", "launched"),
    [
        ("corvette", 1, False, 1),
        ("merchantman", 25, True, 1),
        ("merchantman", 24, True, 0),
        ("ship-of-the-line", 34, True, 0),
    ],
)
def test_locking_on_needs_a_roll_only_against_countermeasures(kind, die, rolled, launched):
    table = Tabletop(At(10, 10, kind="torpedo-boat"), At(19, 10, kind=kind))
    events = table.turn("", table.gun(table.ships[0], "C4D2"), dice=[die])
    assert (bool(events.rolls("lock-on")), events.one(Launched).torpedoes) == (rolled, launched)
    assert all(
        ("jammer" in r.modifiers) == (kind == "ship-of-the-line") for r in events.rolls("lock-on")
    )


@pytest.mark.parametrize(
    ("heading", "die", "how"),
    [("east", 75, Run.SHOT_DOWN), ("east", 74, Run.HITS), ("west", 75, Run.HITS)],
)
def test_a_point_defence_gun_that_bears_gets_a_shot_at_it(heading, die, how):
    table, *_ = torpedo_away("merchantman", heading)
    run = table.turn(dice=[die, 100]).one(TorpedoRan)
    assert (run.how, len(run.defenders)) == (how, heading == "east")


def test_nets_stop_every_torpedo_but_only_in_a_hover():
    table, *_ = torpedo_away("ship-of-the-line", salvo=True)
    with pytest.raises(IllegalOrder, match="only in a hover"):
        table.turn("forward 1", nets=True)
    assert ends(table.turn(nets=True)) == [Run.NETTED] * 2


def test_a_flare_draws_off_one():
    table, _, target = torpedo_away("merchantman", "west", salvo=True)
    assert ends(table.turn(flare=True, dice=[100])) == [Run.DECOYED, Run.HITS]
    assert stores_left(table.world, target).flares == 0


def test_the_forecast_gives_the_chance_that_one_hits_her():
    table, _, target = torpedo_away("merchantman")
    (threat,) = forecast(target, table.drafted()).torpedoes
    assert threat.chance == pytest.approx(0.74 * 0.96)
