"""A thousand battles of any legal orders at all, over every scenario."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import SCENARIOS
from game.rules.crewed.events import HeldFire, LeftBattle, Misfired, Shot
from game.rules.crewed.orders import TakeTurn
from game.rules.crewed.ordnance_events import Launched, TorpedoRan
from game.table.components import Ship
from tests.support.battles import begin
from tests.support.invariants import check_invariants, shells_in_the_world

# Small battles are quick, and meet the same rules.
BATTLES = {
    "duel": 724,
    "boarding": 70,
    "salvage": 50,
    "free-for-all": 60,
    "squadron": 48,
    "armada": 12,
    "siege": 8,
    "chase": 20,
    "convoy": 8,
    "storm": 8,
    "dragon": 12,
    "sail-and-steam": 4,
    "high-pass": 8,
}
PARTS = 4


def test_the_soak_covers_every_scenario():
    assert {*BATTLES, "fleet-action", "fleet-skirmish"} == set(SCENARIOS.built_in())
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


@pytest.mark.parametrize("players", ["cadet", "captain"])
@pytest.mark.parametrize("name", ["siege", "chase", "convoy"])
def test_heavy_ordnance_breaks_nothing_at_any_beat(name, players):
    fight_and_check(name, players, 1, every_beat=True)


@pytest.mark.parametrize("name", ["storm", "dragon", "sail-and-steam", "high-pass"])
def test_the_living_sky_breaks_nothing_at_any_beat(name):
    fight_and_check(name, "captain,cadet", 1, every_beat=True)


def fight_and_check(name, players, seed, every_beat):
    with begin(name, players, seed, recorded=False) as match:
        unanswered, shells = Counter(), shells_in_the_world(match.battle)
        for beat in iter(match.step, None):
            if every_beat or match.battle.decision:
                check_invariants(match.battle.world)
            count_gun_orders(match.battle.world, beat, unanswered)
            shells -= sum(shells_fired(match.battle.world, event) for event in beat.events)
        check_invariants(match.battle.world)
        assert match.battle.outcome and not match.refused_orders, seed
        assert shells_in_the_world(match.battle) == shells, seed
        assert not any(unanswered.values()), f"an order vanished with seed {seed}"


def shells_fired(world, event):
    match event:
        case Shot() if not world.design(event.ship).monster:
            return 1 + len(event.battery)
        case Launched():
            return event.torpedoes
    return len(event.defenders) if isinstance(event, TorpedoRan) else 0


def count_gun_orders(world, beat, unanswered):
    """Each ends in a shot or a reason, unless its ship surrenders or blows up first."""
    if isinstance(beat.order, TakeTurn):
        unanswered.update(order.gun for order in beat.order.guns)
    for event in beat.events:
        held = isinstance(event, HeldFire) and event.armed_at is None
        if isinstance(event, LeftBattle) and re.search("surrenders|blown up", event.cause):
            unanswered.subtract({g: unanswered[g] for g in world.get(event.ship, Ship).rooms})
        elif held or (
            isinstance(event, Shot | Misfired | Launched) and not getattr(event, "again", 0)
        ):
            for index in (event.room, *getattr(event, "battery", ())):
                room = world.get(event.ship, Ship).rooms[index]
                unanswered[room] = max(0, unanswered[room] - 1) if held else unanswered[room] - 1
