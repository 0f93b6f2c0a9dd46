"""How the core game's events look on the board."""

from collections.abc import Sequence
from functools import partial
from math import atan2, degrees, dist

from game.client.board.camera import Point
from game.client.board.sprites import Look
from game.client.board.stage import Appearance, Cue, Script, Stage, Token
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.content.layout import layout_of
from game.content.ships import Design
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.cargo import pieces_aboard
from game.rules.crewed.components import Room, Visitors, Way
from game.rules.crewed.flight import EIGHTHS
from game.rules.crewed.people import boarders
from game.rules.crewed.ships import condition_share
from game.table.components import Pose, Ship
from game.table.events import BattleEnded, Event, RoundBegan, TurnBegan
from game.table.state import View

_BATTERED_BELOW = 0.75
_MOST_FIRES = 2
# Seconds
_A_SPACE = 0.2
_AN_EIGHTH = 0.24
_A_VERT = 0.3
_THE_FALL = 1.7
# Long enough to be seen beginning. The people in the cutaway finish in their own time.
_CREW_TIME: dict[type[Event], float] = {
    c.Walked: 0.09,
    c.FoughtFire: 0.25,
    c.Repaired: 0.25,
    c.Overcharged: 0.25,
    c.TriedHatch: 0.25,
    c.Fought: 0.3,
    c.Sabotaged: 0.3,
}


def _forward_of_midships(design: Design, room: int) -> float:
    columns = layout_of(design).columns
    share = (design.compartments[room].column - columns[0] + 0.5) / len(columns)
    return (share - 0.5) * design.length * 0.8


def room_point(token: Token, room: int) -> Point:
    return token.along(_forward_of_midships(token.design, room))


def appearance(view: View, ship: int) -> Appearance:
    vessel, share = view.get(ship, Ship), condition_share(view, ship)
    look = Look.BATTERED if share < _BATTERED_BELOW else Look.SOUND
    match vessel.fate:
        case e.Fate.FOUNDERED:
            return Appearance(Look.WRECK, share, grounded=True, smoke=0.2)
        case e.Fate.STRUCK:
            return Appearance(look, share, opacity=0.45, grounded=True)
        case e.Fate.WITHDREW | e.Fate.ESCAPED:
            return Appearance(look, share, opacity=0)
    rooms = [view.get(room, Room) for room in vessel.rooms]
    burning = sorted((room for room in rooms if room.fire), key=lambda room: -room.fire)
    fires = tuple(
        (_forward_of_midships(view.design(ship), room.index), min(1, 0.3 + room.fire / 100))
        for room in burning[:_MOST_FIRES]
    )
    smoke = 0.0 if fires else min(0.6, 0.15 * sum(room.wrecked for room in rooms))
    way, visitors = view.get(ship, Way), view.get(ship, Visitors)
    cargo = pieces_aboard(view, ship)
    notes = (
        (share <= 0.5, "FOUNDERING"),
        (visitors.seized_by is not None, "BRIDGE TAKEN"),
        (bool(visitors.hands and boarders(view, ship)), "BOARDED"),
        (way.stalled, "STALLED"),
        (bool(cargo), f"CARGO {cargo}"),
        (not way.evading, "NOT EVADING"),
    )
    note = next((words for holds, words in notes if holds), "")
    return Appearance(look, share, smoke=smoke, fires=fires, note=note)


def choreograph(stage: Stage, events: Sequence[Event], after: View) -> Script:
    action, aftermath, focus = list[Cue](), list[Cue](), list[Point]()
    flights, aboard = list[Cue](), None
    hits = [event for event in events if isinstance(event, e.Hit)]
    for event in events:
        token = stage.tokens.get(getattr(event, "ship", 0))
        match event:
            case RoundBegan():
                aftermath.append(Cue(0.5))
            case BattleEnded():
                aftermath.append(Cue(1.2))
            case _ if token is None:
                pass
            case TurnBegan():
                aftermath.append(Cue(0.35))
                focus += [token.at, *_nearest_enemy(after, event.ship)]
            case e.Moved():
                flights.append(_flight(stage, token, event))
                focus.append((event.end.x, event.end.y))
            case e.Shot():
                action += _shot(stage, token, stage.tokens[event.target], event)
                focus += [stage.tokens[event.target].at, token.at]
            case e.Hit() if event is hits[0]:
                aftermath.append(Cue(0.5, partial(_land, stage, token, hits)))
            case e.Crashed() | e.Collided():
                aftermath.append(Cue(0.45, partial(_impact, stage, event)))
            case e.LeftBattle():
                action += _departure(stage, token, event.fate)
                focus.append(token.at)
            case e.Grappled():
                aftermath.append(Cue(0.5, partial(_hook, stage, token, event)))
                focus += [token.at, stage.tokens[event.target].at]
            case _ if call := _call_out(event):
                aftermath.append(Cue(0.45, partial(_announce, stage, token, event, *call)))
            case _ if seconds := _CREW_TIME.get(type(event)):
                aftermath.append(Cue(seconds))
        aboard = event.ship if isinstance(event, c.Fought | c.Sabotaged) else aboard
    return Script(
        [*_together(flights), *action], aftermath, focus, hits[0].ship if hits else None, aboard
    )


def _together(cues: list[Cue]) -> list[Cue]:
    """A tow moves with the ship that tows her."""

    def play(share: float) -> None:
        for cue in cues:
            if cue.play:
                cue.play(share)

    return [Cue(max(cue.seconds for cue in cues), play=play)] if cues else []


def _hook(stage: Stage, token: Token, shot: e.Grappled) -> None:
    target = stage.tokens[shot.target]
    stage.effects.near_miss(room_point(token, shot.room))
    if shot.at is not None:
        stage.effects.sparks(room_point(target, shot.at))
    stage.effects.float_text(target.at, "Miss" if shot.at is None else "Grappled!", p.TARGET)


def _nearest_enemy(view: View, ship: int) -> list[Point]:
    here = view.get(ship, Pose)
    places = [(pose.x, pose.y) for pose in (view.get(e, Pose) for e in view.enemies(ship))]
    return sorted(places, key=lambda place: dist(place, (here.x, here.y)))[:1]


def _flight(stage: Stage, token: Token, move: e.Moved) -> Cue:
    start, end = move.start, move.end
    turn = (end.heading - start.heading) % 8
    if turn and move.maneuver and EIGHTHS[move.maneuver] < 0:
        turn -= 8
    length, climb = dist((start.x, start.y), (end.x, end.y)), end.altitude - start.altitude
    seconds = max(length * _A_SPACE, abs(turn) * _AN_EIGHTH, abs(climb) * _A_VERT * (not length))
    played = 0.0

    def play(share: float) -> None:
        nonlocal played
        # Runs are steady, so that they join up. Turns ease in and out.
        eased = share * share * (3 - 2 * share)
        token.at = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
        token.degrees = (start.heading + turn * eased) * 45 % 360
        token.altitude = start.altitude + climb * eased
        if length and move.maneuver:
            stern = token.along(-token.design.length * 0.3)
            stage.effects.wake(stern, token.degrees, (share - played) * seconds)
        played = share

    return Cue(seconds, play=play)


def _shot(stage: Stage, shooter: Token, target: Token, shot: e.Shot) -> list[Cue]:
    gun = room_point(shooter, shot.room)
    aim = degrees(atan2(target.at[0] - gun[0], gun[1] - target.at[1]))
    muzzle, end = polar(gun, shooter.design.beam / 2, aim), target.at
    if not shot.hit:
        # Which side it passes comes from the roll, so a replay shows the same.
        wide = polar(end, target.design.length / 2 + 0.2, aim + (65 if shot.total % 2 else -65))
        end = polar(wide, 0.6, aim)
    seconds = 0.22 + dist(muzzle, end) * 0.04

    def fire() -> None:
        stage.effects.muzzle(muzzle, aim)
        stage.effects.shell(muzzle, end, seconds)

    def miss() -> None:
        stage.effects.near_miss(end)
        stage.effects.float_text(end, "Miss", p.TEXT)

    return [Cue(0.12), Cue(seconds, fire), *([] if shot.hit else [Cue(0.25, miss)])]


def _land(stage: Stage, token: Token, hits: list[e.Hit]) -> None:
    at, damage = (
        room_point(token, hits[0].room),
        sum(h.damage for h in hits),
    )
    if damage:
        stage.effects.blast(at, min(1.6, 0.45 + damage / 20))
        stage.effects.float_text(at, f"–{damage}", "#fff2c0")
    else:
        stage.effects.sparks(at)
        stopped = sum(hit.stopped for hit in hits)
        stage.effects.float_text(at, f"Armor –{stopped}" if stopped else "In the wreck", "#c8d4e0")


def _impact(stage: Stage, event: e.Crashed | e.Collided) -> None:
    at = event.x, event.y
    if isinstance(event, e.Crashed):
        stage.effects.dust(
            at, 1.5, sea=not stage.terrain.elevation(*at) and event.kind is not e.CrashKind.CLIFF
        )
        stage.effects.float_text(at, "Crash!", p.HAZARD_LIGHT)
    else:
        stage.effects.splinters(at)
        stage.effects.float_text(at, "Rammed!" if event.ram else "Collision!", p.HAZARD_LIGHT)


def _call_out(event: Event) -> tuple[str, str] | None:
    match event:
        case e.Wrecked():
            return "Wrecked!", p.HAZARD_LIGHT
        case e.CaughtFire():
            return "Explosion!" if event.explosion else "Fire!", "#ffb060"
        case e.Malfunctioned(malfunction=row) if row.severity:
            return row.name, p.DAMAGED
        case c.Faltered(setback=c.Setback.LOST):
            return f"{event.name} falls!", p.HAZARD_LIGHT
        case c.FoughtFire(after=0):
            return "Fire out", p.SOUND
        case c.Repaired(after=0):
            return "Repaired", p.SOUND
        case e.Misfired():
            return "Misfire", p.DAMAGED
        case e.LineParted() | e.StillHeld():
            return "Still held" if isinstance(event, e.StillHeld) else "Line gone", p.TEXT
        case e.CargoHandled():
            return f"{event.name} {event.how}", p.TARGET
        case e.BridgeSeized() | e.Captured():
            return "Captured!" if isinstance(event, e.Captured) else "Bridge taken!", p.TARGET
        case c.Injured(down=True):
            return f"{event.name} is down", p.HAZARD_LIGHT
        case e.Burned() if event.damage:
            return f"Fire –{event.damage}", "#ffb060"
        case e.Stalled():
            return "Stalled!", p.HAZARD_LIGHT
        case e.LostControl():
            return "Out of control!", p.HAZARD_LIGHT
        case e.Oversped():
            return "Overspeed!", p.DAMAGED
        case e.SlippedPast():
            return "Slips past", p.TEXT
    return None


def _announce(stage: Stage, token: Token, event: Event, words: str, colour: str) -> None:
    at = room_point(token, event.room) if hasattr(event, "room") else token.at
    if isinstance(event, e.CaughtFire) and event.explosion:
        stage.effects.blast(at, 1.4)
    stage.effects.float_text(at, words, colour)


def _departure(stage: Stage, token: Token, fate: e.Fate) -> list[Cue]:
    height, ground, heading = token.altitude, stage.ground_under(token), token.degrees
    looks, effects = token.appearance, stage.effects

    def sink(share: float) -> None:
        if fate in (e.Fate.FOUNDERED, e.Fate.STRUCK):
            token.altitude = height + (ground - height) * share * share
        if fate is e.Fate.FOUNDERED:
            token.degrees = (heading - 25 * share * (1 - share) * 4) % 360
            token.appearance = looks._replace(look=Look.BATTERED, fires=((0.3, 1), (-0.4, 1)))
        else:
            left = 0.45 if fate is e.Fate.STRUCK else 0
            token.appearance = looks._replace(opacity=1 - share * (1 - left))

    def begin() -> None:
        effects.float_text(token.at, fate.capitalize(), p.TEXT)
        if fate is e.Fate.FOUNDERED:
            effects.blast(token.at, 1.5)

    def strike_ground() -> None:
        if fate is e.Fate.FOUNDERED:
            effects.dust(token.at, 2.5, sea=not ground)
            effects.blast(token.at, 2.5)
        token.appearance = token.appearance._replace(grounded=True, fires=())

    return [Cue(_THE_FALL, begin, sink), Cue(0.2, strike_ground)]
