"""Tangled rigging, and boarding with no grapple."""

import pytest

from game.rules.crewed import events as e
from game.rules.crewed import sky_events as s
from game.rules.crewed.forecast import forecast
from game.rules.crewed.impacts import chance_to_strike
from game.rules.crewed.orders import Measures
from game.rules.crewed.tethers import linked
from game.table.events import IllegalOrder
from tests.support.tabletop import At, Tabletop, design


def test_a_collision_costs_a_sailing_ship_her_next_move_but_not_a_steamer():
    table = Tabletop(At(20, 20), At(23.5, 20, "north", kind="brig"))
    steamer, brig = table.ships
    events = table.turn("forward 2", dice=[100, 100, 1])
    assert events.of(e.Collided) and events.one(s.Snagged).ship == brig
    with pytest.raises(IllegalOrder, match="fouled"):
        table.turn("forward 1")
    assert table.turn().one(s.Freed).ship == brig
    assert table.turn("reverse 1", dice=[100]).one(e.Moved).ship == steamer
    assert table.turn("forward 1").of(e.Moved)


def alongside(kind, prize):
    gap = (design(kind).beam + design(prize).beam) / 2 + 0.3
    table = Tabletop(At(20, 20, kind=kind), At(20, 20 + gap, kind=prize))
    return table, *table.ships


def test_lashed_together_both_ships_stop_and_the_marines_cross():
    table, brig, prize = alongside("brig", "corvette")
    assert table.turn(board=prize, dice=[100, 1]).one(s.Lashed).made
    for _ in table.ships:
        with pytest.raises(IllegalOrder, match="made fast"):
            table.turn("forward 1")
        table.turn()
    table.turn(), table.turn(order=table.drafted().order, dice=[100] * 20)
    assert any(hand.spot.ship == prize for hand in table.crew(brig))


def test_the_other_pilot_may_sheer_off_at_the_odds_shown():
    table, brig, prize = alongside("brig", "corvette")
    odds = forecast(brig, table.drafted(measures=Measures(board=prize))).lashing
    assert odds == chance_to_strike(table.world, brig, prize) < 1
    assert not table.turn(board=prize, dice=[1, 100]).one(s.Lashed).made
    assert not linked(table.world, brig, prize)


def test_it_takes_marines_and_a_touch():
    table, _, prize = alongside("sloop", "corvette")
    with pytest.raises(IllegalOrder, match="takes marines"):
        table.turn(board=prize)
    table, _, prize = alongside("brig", "corvette")
    assert not table.turn("ascend 2", board=prize, dice=[100, 100, 1]).of(s.Lashed)


def test_a_ship_of_twice_the_bulk_carries_the_other_off_once_her_rigging_is_clear():
    table, _, prize = alongside("galleon", "cutter")
    assert table.round(board=prize, dice=[100, 1]).of(s.Snagged)
    table.round()
    table.turn("forward 2", dice=[100])
    assert table.pose(prize)[0] == 22
