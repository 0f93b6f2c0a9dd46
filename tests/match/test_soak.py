"""A thousand battles of any legal orders at all, over every scenario."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.content.library import SCENARIOS
from tests.support.soak import BATTLES, fight_and_check

PARTS = 2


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


@pytest.mark.parametrize("players", ["cadet", "captain"])
@pytest.mark.parametrize("name", ["siege", "chase", "convoy"])
def test_heavy_ordnance_breaks_nothing_at_any_beat(name, players):
    fight_and_check(name, players, 1, every_beat=True)


@pytest.mark.parametrize("name", ["storm", "dragon", "sail-and-steam", "high-pass"])
def test_the_living_sky_breaks_nothing_at_any_beat(name):
    fight_and_check(name, "captain,cadet", 1, every_beat=True)
