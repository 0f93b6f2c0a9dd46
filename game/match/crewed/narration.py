"""The core game's events, in words."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from game.match.crewed.crew_narration import of_character
from game.match.crewed.ordnance_narration import of_ordnance
from game.match.crewed.sky_narration import natural_attack, of_the_sky, wind_in_words
from game.match.crewed.words import effect_of, fate_of, room_name
from game.match.log import Entry, Tone
from game.match.words import counted
from game.rules.crewed import events as e
from game.rules.crewed.components import Crew
from game.rules.crewed.crew_events import CrewEvent
from game.rules.crewed.sky_events import WindShifted
from game.rules.crewed.tethers import lines_holding
from game.table.components import Ship
from game.table.events import Event, Roll, RoundBegan
from game.table.state import State

_CRASHES = {
    e.CrashKind.FALL: "falls to the ground",
    e.CrashKind.GROUNDING: "hits the ground",
    e.CrashKind.CLIFF: "flies into a hillside",
}
_FATES = {
    e.Fate.FOUNDERED: "founders",
    e.Fate.STRUCK: "strikes her colours",
    e.Fate.WITHDREW: "withdraws",
    e.Fate.ESCAPED: "escapes",
}
_STOWAGE = {
    e.Stowage.LIFTED: "lifts the {} aboard",
    e.Stowage.FUMBLED: "fails to hook the {}",
    e.Stowage.HAULED_IN: "has the {} hauled aboard",
    e.Stowage.PACKED: "has a {} packed for lifting",
    e.Stowage.DROPPED: "drops the {}",
    e.Stowage.DELIVERED: "delivers the {}",
}
_MONSTROUS = {
    "Cannoneering": "ferocity",
    "Piloting": "agility",
    "Airmanship": "agility",
    "malfunction": "wound",
}
_IN_PLAIN_VIEW = (
    "ramming",
    "grappling",
    "lifting",
    "breaking free",
    "lock-on",
    "torpedo",
    "point defence",
    "pull up",
    "working free",
)


def narrate(state: State, events: Sequence[Event]) -> Iterator[Entry]:
    """One beat's entries. The rolls of a shot are told with it."""
    aimed, located = None, list[Entry]()
    for event in (_of_a_monster(state, each) for each in events):
        match event:
            case Roll(check="to hit" | "called shot"):
                aimed = event
            case Roll(check="hit table"):
                located.append(_roll(state, event))
            case Roll():
                yield _roll(state, event)
            case e.Shot():
                yield _shot(state, event, aimed)
                yield from located
            case CrewEvent():
                words, tone = of_character(state, event)
                people = (state.find(getattr(event, who, 0), Crew) for who in ("hand", "foe"))
                ships = (*(crew.ship for crew in people if crew), event.ship)
                yield Entry(f"{event.name} {words}", ships, tone)
            case RoundBegan():
                yield Entry(f"Round {event.number}", tone=Tone.HEADING)
            case WindShifted():
                yield Entry(f"The wind is now {wind_in_words(event.wind, event.strength)}")
            case e.StandingOff():
                side = state.setup.scenario.sides[event.team]
                ships = tuple(ship for ship in state.in_battle() if state.team(ship) == event.team)
                within = counted(event.rounds_left, "round")
                text = f"{side.team or side.name} must close or hit within {within}, or withdraw"
                yield Entry(text, ships, Tone.GRAVE)
            case e.Collided() | e.SlippedPast():
                yield _collision(state, event)
            case _:
                if (ship := getattr(event, "ship", None)) and (
                    told := _of_ship(state, ship, event)
                    or of_ordnance(state, event)
                    or of_the_sky(state, event)
                ):
                    ships = (ship, *_others_concerned(state, event))
                    yield Entry(state.get(ship, Ship).name + told[0], ships, told[1])


def _of_a_monster(state: State, event: Event) -> Event:
    """Its rolls are a ship's, under other names."""
    if not isinstance(event, Roll) or not state.design(event.ship).monster:
        return event
    modifiers = {_MONSTROUS.get(name, name): value for name, value in event.modifiers.items()}
    return replace(event, check=_MONSTROUS.get(event.check, event.check), modifiers=modifiers)


def _others_concerned(state: State, event: Event) -> list[int]:
    if isinstance(event, e.StillHeld):
        return [line.ship for line in lines_holding(state, event.ship)]
    return [getattr(event, who) for who in ("target", "other") if hasattr(event, who)]


def _roll(state: State, roll: Roll) -> Entry:
    name, ships = state.get(roll.ship, Ship).name, (roll.ship,)
    if roll.check == "piloting":
        # A roll that could not fail is no news.
        certain = roll.total - roll.die + 1 >= (roll.difficulty or 0)
        tone, verdict = Tone.MINOR if certain else Tone.PLAIN, "SAFE" if roll.success else "FAILS"
        return Entry(f"{name} pilots", ships, tone, roll, verdict)
    if roll.check in _IN_PLAIN_VIEW:
        failure = "OFF THE MARK" if roll.check == "grappling" else "FAILS"
        verdict = {True: "MADE", False: failure, None: ""}[roll.success]
        return Entry(f"{name}: {roll.check} roll", ships, Tone.PLAIN, roll, verdict)
    return Entry(f"{roll.by or name}: {roll.check} roll", ships, Tone.MINOR, roll)


def _shot(state: State, shot: e.Shot, roll: Roll | None) -> Entry:
    name, target = state.get(shot.ship, Ship).name, state.get(shot.target, Ship).name
    text = f"{name} {'calls a shot' if shot.called else 'fires'} on {target}"
    if shot.called and shot.hit and roll is not None and not roll.success:
        text = f"{name} hits beside the mark"
    if shot.battery or shot.raking:
        text = f"{name} {'rakes' if shot.raking else 'broadsides'} {target}"
    if verb := natural_attack(state, shot):
        text = f"{name} {verb} {target}"
    text += f" ({shot.shell})" * bool(shot.shell)
    more = f" ×{shot.extra_hits + 1}" * bool(shot.extra_hits)
    verdict = f"HIT {shot.damage}{more}" if shot.hit else "MISS"
    return Entry(text, (shot.ship, shot.target), Tone.PLAIN, roll, verdict)


def _collision(state: State, event: e.Collided | e.SlippedPast) -> Entry:
    name, other = state.get(event.ship, Ship).name, state.get(event.other, Ship).name
    if isinstance(event, e.SlippedPast):
        return Entry(f"{name} tries to ram {other}, and slips past", (event.ship, event.other))
    verb = "rams" if event.ram else "collides with"
    text = f"{name} {verb} {other}: deals {event.dealt}, takes {event.taken}"
    return Entry(text, (event.ship, event.other), Tone.GRAVE)


def _of_ship(state: State, ship: int, event: Event) -> tuple[str, Tone] | None:
    """The words that follow the ship's name."""
    room = room_name(state, ship, event.room) if hasattr(event, "room") else ""
    match event:
        case e.SlotTaken():
            return f" takes turn {event.place} of the round", Tone.MINOR
        case e.Evaded():
            return f" has Evasion {event.modifier} this round", Tone.MINOR
        case e.SteamRaised():
            return f" makes {event.made} steam and pays {event.lift} for lift", Tone.MINOR
        case e.Vented():
            return f" vents {event.steam} steam", Tone.MINOR
        case e.Stalled():
            verb = "falls" if state.design(ship).winged else "stalls and sinks"
            return f" {verb} {counted(event.verts, 'vert')}", Tone.GRAVE
        case e.Traversed():
            return f": {room} traverses {event.arc}", Tone.MINOR
        case e.Misfired():
            return f": {room} is overcharged, and fails to fire", Tone.PLAIN
        case e.Grappled(target=target, at=None):
            return f"'s grapple misses {state.get(target, Ship).name}", Tone.PLAIN
        case e.Grappled(target=target, at=int(at)):
            held = f"{state.get(target, Ship).name}'s {room_name(state, target, at)}"
            return f" grapples {held}", Tone.PLAIN if event.friendly else Tone.GRAVE
        case e.LineParted():
            return f"'s line to {state.get(event.target, Ship).name} is {event.why}", Tone.PLAIN
        case e.StillHeld():
            return " is still held", Tone.PLAIN
        case e.CargoHandled():
            return " " + _STOWAGE[event.how].format(event.name.lower()), Tone.PLAIN
        case e.BridgeSeized():
            side = state.setup.scenario.sides[event.side].name
            return (
                f": boarders hold her bridge, and take her for {side} if they keep it a round",
                Tone.GRAVE,
            )
        case e.Captured():
            why = event.cause or "their boarders have held her bridge"
            return (
                f" is captured by {state.setup.scenario.sides[event.side].name}: {why}",
                Tone.GRAVE,
            )
        case e.HeldFire(armed_at=None):
            return f": the last order to {room} lapses unfired, {event.reason}", Tone.MINOR
        case e.HeldFire():
            return f": {room} holds, {event.reason}. Armed, range {event.armed_at}", Tone.PLAIN
        case e.CourseCut():
            return f" drops {counted(event.maneuvers, 'maneuver')}: {event.reason}", Tone.PLAIN
        case e.LostControl():
            return f" goes out of control, failing by {event.margin}", Tone.GRAVE
        case e.Oversped():
            return f" is {counted(event.spaces, 'space')} over her Overspeed", Tone.GRAVE
        case e.Crashed(damage=0, kind=e.CrashKind.CLIFF):
            return " is stopped short by high ground", Tone.PLAIN
        case e.Crashed():
            return f" {_CRASHES[event.kind]} for {event.damage}", Tone.GRAVE
        case e.Hit(damage=0):
            if not event.stopped:
                return f": the wreck of {room} is hit again", Tone.PLAIN
            return f": Armor stops {event.stopped} at {room}", Tone.PLAIN
        case e.Hit():
            after = f", Armor {event.stopped}" * bool(event.stopped)
            return f": {room} takes {event.damage}{after}", Tone.PLAIN
        case e.Wrecked():
            return f": {room} is wrecked", Tone.GRAVE
        case e.Malfunctioned(malfunction=row) if row.severity:
            return f": {row.name.lower()} in {room}, {effect_of(row)}", Tone.GRAVE
        case e.CaughtFire(spread=True):
            return f": the fire spreads to {room}", Tone.GRAVE
        case e.CaughtFire():
            blast = f"explosion for {event.explosion} and " if event.explosion else ""
            return f": {blast}fire in {room}", Tone.GRAVE
        case e.Burned(severity=0):
            return f": the fire in {room} burns out", Tone.PLAIN
        case e.Burned() if event.damage:
            return (
                f": fire burns {room} for {event.damage}, and its severity is now {event.severity}",
                Tone.PLAIN,
            )
        case e.LeftBattle() if (fate := fate_of(state.design(ship), event.fate)) != event.fate:
            return f" is {fate}: {event.cause}", Tone.GRAVE
        case e.LeftBattle():
            return f" {_FATES[event.fate]}: {event.cause}", Tone.GRAVE
    return None
