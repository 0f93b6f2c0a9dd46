"""Goes through a record for the after-action report."""

from collections import Counter, defaultdict

from game.match.crewed.commentary import Commentary, on_event
from game.match.crewed.words import outcome_for
from game.match.log import Remark, Weight
from game.match.report import Report, ShipReport
from game.match.words import counted
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.components import Crew, Hull, Position
from game.rules.crewed.ordnance_events import BlewUp, TorpedoRan
from game.rules.crewed.seamanship_events import WentDown
from game.rules.crewed.ships import condition_share, hands_of, room_at
from game.rules.crewed.sky_events import Buffeted
from game.table.components import TABLE, Result, Ship
from game.table.events import Event
from game.table.record import Record
from game.table.state import Onlooker, View

# How each deed is told, and how much it counts for.
_DEEDS = {
    "hit": ("scored", 2.0),
    "fire": ("put out", 3.0),
    "malfunction": ("mended", 2.5),
    "shell": ("hauled", 0.3),
    "melee": ("won", 1.0),
    "musket hit": ("scored", 1.0),
    "mast": ("jury-rigged", 3.0),
    "casualty rescue": ("made", 4.0),
}
_MOST_MENTIONS = 6
_FEW_SHIPS = 4


def debrief(record: Record) -> Report:
    setup, start = (
        record.header.setup,
        View(record.header.setup, record.after(0), Onlooker.SPECTATOR),
    )
    ships = {
        ship: ShipReport.at_the_start(start, ship, len(hands_of(start, ship)))
        for ship in start.ships
    }
    left = {ship: start.get(ship, Hull).condition for ship in ships}
    damage = [[0] * max(1, record.round) for _ in setup.scenario.sides]
    deeds: defaultdict[int, Counter[str]] = defaultdict(Counter)
    moments, view, dealer = list[tuple[int, Remark]](), start, None
    fallen, commentary = set[int](), Commentary()
    for view, beat in record.told():
        for ship, hull in ((s, hull) for s, hull in beat.changes if isinstance(hull, Hull)):
            lost, left[ship] = left[ship] - hull.condition, hull.condition
            ships[ship].taken += lost
            damage[ships[ship].side][view.round - 1] += lost
            if (
                dealer
                and dealer[1] == ship
                and any(isinstance(x, e.Hit | BlewUp) for x in beat.events)
            ):
                ships[dealer[0]].dealt += lost
        for event in beat.events:
            _note(view, event, ships, deeds, fallen)
            if isinstance(event, e.Shot | TorpedoRan | e.Collided):
                dealer = event.ship, event.other if isinstance(event, e.Collided) else event.target
            elif isinstance(event, e.Crashed | Buffeted):
                dealer = None
        for event in beat.events:
            if (remark := on_event(view, event)) and remark.weight is Weight.DECISIVE:
                moments.append((view.round, remark))
        # A large battle has turning points enough without every wrecked compartment.
        told_now = commentary.on(view, beat.events)
        wrecks = any(isinstance(event, e.Wrecked) for event in beat.events)
        if (
            told_now
            and wrecks
            and len(ships) <= _FEW_SHIPS
            and (view.round, told_now) not in moments
        ):
            moments.append((view.round, told_now))
    for ship, told in ships.items():
        told.fate = outcome_for(view, ship)
        told.condition = condition_share(view, ship)
        told.fallen = [start.get(h, Crew).name for h in start.get(ship, Ship).crew if h in fallen]
    outcome, mentions = view.get(TABLE, Result).outcome, _mentions(start, deeds)
    return Report(
        setup, record.header.seed, outcome, list(ships.values()), damage, mentions, moments
    )


def _note(
    view: View,
    event: Event,
    ships: dict[int, ShipReport],
    deeds: defaultdict[int, Counter[str]],
    fallen: set[int],
) -> None:
    match event:
        case e.Moved():
            ships[event.ship].track.append((event.end.x, event.end.y))
        case e.Shot():
            ships[event.ship].chances.append(event.chance)
            ships[event.ship].hits += event.hit
            gunner = view.get(room_at(view, event.ship, event.room), Position).holder
            if gunner and hands_of(view, event.ship):
                deeds[gunner]["hit"] += event.hit
        case c.FoughtFire(after=0):
            deeds[event.hand]["fire"] += 1
        case c.Repaired(after=0):
            deeds[event.hand]["malfunction"] += 1
        case c.HandledShells() if event.shells > 0:
            deeds[event.hand]["shell"] += event.shells
        case c.HandledCasualty(lifted=True):
            deeds[event.hand]["casualty rescue"] += 1
        case c.Fought():
            deeds[event.hand if event.won else event.foe]["melee"] += 1
        case c.Injured(down=True) | c.Faltered(setback=c.Setback.LOST):
            fallen.add(event.hand)
        case WentDown():
            fallen.update(event.lost)
        case c.Sniped(hit=True):
            deeds[event.hand]["musket hit"] += 1
        case c.JuryRigged(done=True):
            deeds[event.hand]["mast"] += 1
        case c.Healed(revived=True):
            fallen.discard(event.hand)


def _mentions(start: View, deeds: dict[int, Counter[str]]) -> list[tuple[int, str]]:
    def merit(hand: int) -> float:
        return sum(_DEEDS[deed][1] * count for deed, count in deeds[hand].items())

    mentions = []
    for hand in sorted(filter(merit, deeds), key=merit, reverse=True)[:_MOST_MENTIONS]:
        crew, best = start.get(hand, Crew), [(d, n) for d, n in deeds[hand].most_common() if n][:3]
        did = ", ".join(f"{_DEEDS[deed][0]} {counted(count, deed)}" for deed, count in best)
        vessel = start.get(crew.ship, Ship)
        mentions.append((vessel.side, f"{crew.name}, {crew.trade} of {vessel.name}, {did}"))
    return mentions
