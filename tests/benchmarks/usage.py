"""How often captains use each rule of ordnance and seamanship, counted from their battles' events.

Run as: python -m tests.benchmarks.usage
"""

import os
from collections import Counter
from concurrent.futures import ProcessPoolExecutor

from game.content.ordnance import Circumstance
from game.content.ships import PINTLES
from game.rules.crewed.crew_events import FoughtFire, JuryRigged, Sniped
from game.rules.crewed.events import Collided, Fate, LeftBattle, Malfunctioned, Moved, Shot
from game.rules.crewed.gunnery import piece
from game.rules.crewed.orders import Maneuver
from game.rules.crewed.ordnance_events import BlewUp, Launched, Reloaded, Smoked, TorpedoRan
from game.rules.crewed.seamanship_events import (
    CardDealt,
    GainedSpace,
    Hailed,
    Rescued,
    Sank,
    Stunted,
)
from game.rules.crewed.ships import room_at
from game.table.events import Roll
from tests.support.battles import begin
from tests.support.skies import sky
from tests.support.tabletop import At, ground, setup_of

SEED = int(os.environ.get("SEED", "31415"))
SCENARIOS = ("siege", "chase", "convoy", "squadron", "boarding", "free-for-all", "sail-and-steam")
ROUT = "a rout"
BATTLES = 100
_LINES = {*Circumstance, "riggers", "extra Action", "faster", "at speed", "jammer"}


def uses(view, event):
    match event:
        case Roll():
            yield from _LINES.intersection(event.modifiers)
        case Shot():
            gun = piece(view, room_at(view, event.ship, event.room))
            yield from (f"{event.shell} shell",) * bool(event.shell)
            yield from ("raking",) * event.raking + ("spotter",) * bool(event.spotter)
            yield from ("slow gun",) * bool(gun.cannon.slow_firing) + ("second shot",) * event.again
            yield from ("pintle",) * (gun.mount in PINTLES) + ("mortar",) * gun.quality.indirect
            yield from ("extra hits",) * bool(event.extra_hits)
            yield from (view.design(event.ship).build,) * (not view.design(event.ship).flies)
        case Malfunctioned() if event.malfunction.name == "Misfire":
            yield "misfire"
        case FoughtFire(together=True):
            yield "doused by three"
        case Collided(ram=True) if view.design(event.ship).gear.ram:
            yield "fitted ram"
        case Moved() if event.maneuver is Maneuver.COAST or not view.design(event.ship).flies:
            yield "coasting" if view.design(event.ship).flies else "gun hauled"
        case Smoked():
            yield "smoke screen" if event.screen else "powder smoke"
        case Launched():
            yield ("no lock", "single torpedo", "salvo")[min(2, event.torpedoes)]
        case TorpedoRan():
            yield f"torpedo {event.how}"
        case Stunted():
            yield event.stunt
        case Hailed():
            yield "surrender offered" if event.offer else "surrender demanded"
        case LeftBattle() if "surrenders" in event.cause or "climbed" in event.cause:
            yield "surrender" if event.fate is Fate.STRUCK else "withdrawal upwards"
        case Reloaded() | BlewUp() | Sniped() | JuryRigged() | Sank() | Rescued() | CardDealt():
            yield event.__struct_config__.tag
        case GainedSpace():
            yield "gained a space"


def rout():
    """On the shipped maps the edge is nearer than the ceiling, so this is fought on open sea."""
    frigates = (At(72, y, "west", kind="frigate", side=1) for y in (42, 46, 50, 54))
    sea = sky(wind="north", base=0, over=ground(size=(128, 96)))
    return setup_of(At(56, 48, kind="sloop", side=0), *frigates, terrain=sea)


def count(name, seed):
    with begin(rout() if name == ROUT else name, "captain", SEED + seed, recorded=False) as match:
        beats = iter(match.step, None)
        return Counter(
            u for beat in beats for e in beat.events for u in uses(match.battle.world, e)
        )


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for names in (SCENARIOS, (ROUT,)):
            battles = [(name, seed) for name in names for seed in range(BATTLES)]
            total = sum(pool.map(count, *zip(*battles, strict=True), chunksize=5), Counter())
            print(f"In {BATTLES} battles each of {', '.join(names)}:")
            print("; ".join(f"{name} {times:,}" for name, times in sorted(total.items())))
