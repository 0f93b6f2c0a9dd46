"""Whole battles, with all that must always hold checked as they go."""

import re
from collections import Counter

from game.rules.crewed.events import HeldFire, LeftBattle, Misfired, Shot
from game.rules.crewed.orders import TakeTurn
from game.rules.crewed.ordnance_events import Launched, TorpedoRan
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Plight, Spirits, Station
from game.rules.fleet.ships import hexes_of, length_of
from game.table.components import TABLE, Ship
from tests.support.battles import begin, scenario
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
    "fleet-skirmish": 8,
    "fleet-action": 2,
}


def fight_and_check(name, players, seed, every_beat):
    if scenario(name).scenario.ruleset == "fleet":
        fight_on_hexes(name, players, seed)
    else:
        _fight_with_crews(name, players, seed, every_beat)


def _fight_with_crews(name, players, seed, every_beat):
    with begin(name, players, seed, recorded=False) as match:
        unanswered, sound, shells = Counter(), {}, shells_in_the_world(match.battle)
        for beat in iter(match.step, None):
            if every_beat or match.battle.decision:
                check_invariants(match.battle.world, sound)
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


def fight_on_hexes(name, players, seed):
    """No two ships share a hex, none is in a high one, and nothing goes negative."""
    with begin(name, players, seed, recorded=False) as match:
        while match.step():
            world = match.battle.world
            hulls = (
                hexes_of(world.get(s, Station), length_of(world, s)) for s in world.in_battle()
            )
            hexes = [at for hull in hulls for at in hull]
            assert len(set(hexes)) == len(hexes) and all(map(board_of(world).is_open, hexes))
            assert all(0 <= spirit.hero_points <= 5 for spirit in world.get(TABLE, Spirits).sides)
            assert all(min(world.get(ship, Plight).penalties) >= 0 for ship in world.ships)
        assert match.battle.outcome and not match.refused_orders, seed
