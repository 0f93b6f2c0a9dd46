"""A thousand battles of any legal orders at all, over every scenario."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import SCENARIOS
from game.rules.crewed.components import Laying
from game.rules.crewed.events import HeldFire, Misfired, Shot
from game.rules.crewed.orders import TakeTurn
from game.table.components import Ship
from tests.support.battles import begin
from tests.support.invariants import check_invariants, shells_in_the_world

# Small battles are quick, and meet the same rules.
BATTLES = {
    "duel": 760,
    "boarding": 70,
    "salvage": 50,
    "free-for-all": 60,
    "squadron": 48,
    "armada": 12,
}
PARTS = 4


def test_the_soak_covers_every_scenario():
    assert set(BATTLES) == set(SCENARIOS.built_in())
    assert sum(BATTLES.values()) >= 1000


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("name", BATTLES)
def test_random_battles_end_and_break_nothing(name, part):
    for seed in range(part, BATTLES[name], PARTS):
        fight_and_check(name, "random", seed, every_beat=seed % 20 == 0)


@pytest.mark.parametrize("players", ["cadet,cadet", "cadet,random"])
@pytest.mark.parametrize("name", ["boarding", "salvage"])
@settings(max_examples=6)
@given(seed=st.integers(0, 10**6))
def test_boarding_and_salvage_break_nothing_at_any_beat(name, players, seed):
    fight_and_check(name, players, seed, every_beat=True)


def fight_and_check(name, players, seed, every_beat):
    with begin(name, players, seed, recorded=False) as match:
        unanswered, shells = Counter(), shells_in_the_world(match.battle)
        for beat in iter(match.step, None):
            if every_beat or match.battle.decision:
                check_invariants(match.battle.world)
            count_gun_orders(match.battle.world, beat, unanswered)
            shells -= sum(isinstance(event, Shot) for event in beat.events)
        check_invariants(match.battle.world)
        assert match.battle.outcome and not match.refused_orders, seed
        assert shells_in_the_world(match.battle) == shells, seed
        assert not any(unanswered.values()), f"an order vanished with seed {seed}"


def count_gun_orders(world, beat, unanswered):
    """Each ends in a shot or a reason."""
    if isinstance(beat.order, TakeTurn):
        unanswered.update(order.gun for order in beat.order.guns)
    for event in beat.events:
        held = isinstance(event, HeldFire) and event.armed_at is None
        if held or isinstance(event, Shot | Misfired):
            room = world.get(event.ship, Ship).rooms[event.room]
            unanswered[room] -= world.find(room, Laying) is not None
