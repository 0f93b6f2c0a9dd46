"""The AI in wind and cloud, and on wings."""

from random import Random

import pytest

from game.ai import PLAYERS
from game.ai.thought import conclusion
from game.content.scenarios import Endings
from game.content.ships import Kind
from game.match.match import Match
from game.rules.crewed import events as e
from game.rules.crewed import sky_events as s
from game.rules.crewed.components import Laying
from game.rules.crewed.orders import SLOT, Slot, TakeSlot, TakeTurn
from game.rules.crewed.ships import rooms_of
from tests.support.battles import begin
from tests.support.skies import bank, sky
from tests.support.tabletop import At, Events, Tabletop, setup_of


def watch(setup, players, rounds, seed=1):
    events = Events()
    with begin(setup, players, seed, recorded=False) as match:
        while match.battle.world.round <= rounds and (beat := match.step()):
            events += beat.events
        assert not match.refused_orders
        return events, match.battle.world.ships


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
def test_it_tacks_up_to_an_enemy_dead_to_windward(level):
    fort = At(40, 8, altitude=0, kind="fort")
    setup = setup_of(
        At(40, 44, "north-east", 4, "brig"),
        fort,
        terrain=sky(wind="north"),
        endings=Endings(standoff_rounds=30),
    )
    events, (brig, _) = watch(setup, f"{level},cadet", 14)
    way = [move.end for move in events.of(e.Moved) if move.ship == brig]
    assert {1, 7} <= {pose.heading for pose in way}
    assert min(pose.y for pose in way) < 24
    assert not events.of(s.CaughtInIrons)


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
def test_it_hunts_down_a_ship_that_has_moved_since_it_lost_sight_of_her(level):
    table = Tabletop(At(32.5, 20), At(14, 24), terrain=sky(bank(42, 20, radius=8)))
    quarry, _ = table.ships
    table.round("forward 4", dice=[100])
    table.turn("forward 4, left 45, forward 1", dice=[100])
    assert quarry in table.battle.view(1).hidden
    table.dice(*[60] * 900)
    match = Match(table.battle, ("human", level), 1, None)
    while table.world.round < 20 and quarry in table.battle.view(1).hidden:
        if not match.step():
            table.battle.submit(
                TakeSlot(Slot.FIRST) if table.battle.decision.kind == SLOT else TakeTurn()
            )
    assert quarry not in table.battle.view(1).hidden


@pytest.mark.parametrize("level", ["captain", "admiral"])
@pytest.mark.parametrize("cloud", [(24, 16), (24, 24), (20, 25), (20, 15)])
def test_while_her_guns_load_she_takes_to_the_cloud_wherever_it_lies(level, cloud):
    ships = At(20, 20, kind="barque"), At(29, 20, "west", kind="dreadnought")
    table = Tabletop(*ships, terrain=sky(bank(*cloud, radius=3)))
    barque, _ = table.ships
    for gun in rooms_of(table.world, barque, Kind.GUN):
        table.world.change(gun, Laying, loading=2)
    assert barque not in table.battle.view(1).hidden
    thinking = PLAYERS["crewed"][level](table.battle.view(0), table.battle.decision, Random(1))
    table.turn(order=conclusion(thinking).order, dice=[100])
    assert barque in table.battle.view(1).hidden


@pytest.mark.parametrize("level", ["cadet", "captain", "admiral"])
def test_monsters_bite_and_never_dive_into_the_ground(level):
    bites = 0
    for seed in range(5):
        ships = At(20, 20, altitude=10, kind="fire-dragon"), At(24, 20, altitude=2, kind="frigate")
        events, (dragon, _) = watch(setup_of(*ships), f"{level},cadet", 5, seed)
        bites += sum(shot.ship == dragon and shot.range == 1 for shot in events.of(e.Shot))
        assert not [crash for crash in events.of(e.Crashed) if crash.ship == dragon]
    assert bites
