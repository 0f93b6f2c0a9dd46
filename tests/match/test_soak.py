"""A thousand battles of any legal orders at all, over every scenario."""

from collections import Counter

import pytest

from game.content.library import SCENARIOS
from game.rules.crewed.events import HeldFire, Shot
from game.rules.crewed.orders import TakeTurn
from game.table.components import Ship
from tests.support.battles import begin
from tests.support.invariants import check_invariants

# Small battles are quick, and meet the same rules.
BATTLES = {"duel": 760, "free-for-all": 120, "squadron": 90, "armada": 30}
PARTS = 4


def test_the_soak_covers_every_scenario():
    assert set(BATTLES) == set(SCENARIOS.built_in())
    assert sum(BATTLES.values()) >= 1000


@pytest.mark.parametrize("part", range(PARTS))
@pytest.mark.parametrize("name", BATTLES)
def test_random_battles_end_and_break_nothing(name, part):
    for seed in range(part, BATTLES[name], PARTS):
        with begin(name, "random", seed, recorded=False) as match:
            unanswered = Counter()
            for beat in iter(match.step, None):
                if match.battle.decision or seed % 20 == 0:
                    check_invariants(match.battle.world)
                count_gun_orders(match.battle.world, beat, unanswered)
            check_invariants(match.battle.world)
            assert match.battle.outcome and not match.refused_orders, seed
            assert not any(unanswered.values()), f"a gun's order vanished with seed {seed}"


def count_gun_orders(world, beat, unanswered):
    """Each ends in a shot or a reason."""
    if isinstance(beat.order, TakeTurn):
        unanswered.update(order.gun for order in beat.order.guns)
    for event in beat.events:
        if isinstance(event, Shot) or (isinstance(event, HeldFire) and event.armed_at is None):
            unanswered[world.get(event.ship, Ship).rooms[event.room]] -= 1
