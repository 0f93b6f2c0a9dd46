"""Wind, cloud, ice and thin air at work on the ships, and ships coming in and out of sight."""

from functools import partial
from math import dist
from statistics import fmean

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.crewed.choreography.looks import room_point
from game.client.effects.lines import Line
from game.client.effects.weather import Bolt, Crystals, Eddy, Gust, Pulse
from game.client.paint import palette as p
from game.client.paint.shapes import direction, polar
from game.content.compass import POINTS
from game.content.living_sky import Violence
from game.content.weather import CloudKind, Strength
from game.rules.crewed import sky_events as s
from game.rules.crewed.banks import banks_of
from game.rules.crewed.wind import blowing
from game.table.components import Pose
from game.table.events import Event, LostSight, Sighted
from game.table.state import View

EVENTS = s.SKY_EVENTS | Sighted | LostSight

_ICE, _THIN_AIR, _LIGHTNING = "#bfeeff", "#b8c8ff", "#d8ccff"
_USUAL_SECONDS = 0.6
_SECONDS: dict[type[Event], float] = {
    s.WindShifted: 0.9,
    s.CloudDrifted: 0.7,
    s.Buffeted: 0.45,  # Its blow follows.
    Sighted: 0.3,
    LostSight: 0.3,
}


def cues(stage: Stage, event: Event, after: View) -> list[Cue]:
    """These come after the beat's results, when each token is where this viewer may know it."""
    if isinstance(event, s.WindShifted):
        show = partial(_shift, stage, event, after)
    elif isinstance(event, s.CloudDrifted):
        if all(bank.kind is CloudKind.SOLID for bank in banks_of(after)):
            return []
        show = partial(_drift, stage, after)
    elif isinstance(event, Sighted | LostSight):
        if not _is_news(event, after):
            return []
        show = partial(_hail, stage, event, after)
    elif _ships(event).isdisjoint(after.hidden):
        show = partial(_befall, stage, event, after)
    else:
        return []
    return [Cue(_SECONDS.get(type(event), _USUAL_SECONDS), show)]


def focus(event: Event, after: View) -> list[Point]:
    seen = isinstance(event, s.Buffeted | s.Lashed) and _ships(event).isdisjoint(after.hidden)
    return [_place(after, ship) for ship in _ships(event)] if seen else []


def _ships(event: Event) -> set[int]:
    return {getattr(event, role) for role in ("ship", "target") if hasattr(event, role)}


def _place(view: View, ship: int) -> Point:
    pose = view.get(ship, Pose)
    return pose.x, pose.y


def _is_news(event: Sighted | LostSight, after: View) -> bool:
    """One that is sighted and lost again within a beat is not pointed out."""
    return isinstance(event, LostSight) or event.ship not in after.hidden


def _amid_the_ships(view: View) -> Point:
    places = [_place(view, ship) for ship in view.in_battle() if ship not in view.hidden]
    places = places or [(view.setup.terrain.width / 2, view.setup.terrain.height / 2)]
    middle = fmean(x for x, _ in places), fmean(y for _, y in places)
    return min(places, key=partial(dist, middle))


def _downwind(view: View) -> int:
    return ((blowing(view) or 0) + 4) % 8


def _gust(at: Point, degrees: float, length: float, breadth: float = 2.6) -> Gust:
    ends = polar(at, -length / 2, degrees), polar(at, length / 2, degrees)
    return Gust(*ends, 0.55 + length / 22, breadth=breadth)


def _shift(stage: Stage, event: s.WindShifted, after: View) -> None:
    at, still = _amid_the_ships(after), event.strength is Strength.CALM
    words = f"{event.strength.capitalize()} from the {POINTS[event.wind]}"
    stage.effects.float_text(at, "The wind dies" if still else words, p.PLAN)
    stage.effects.launch(_gust(at, (event.wind + 4) * 45, 4 if still else 16, 8))
    stage.sound(Sound.CANVAS if still else Sound.GUST)


def _drift(stage: Stage, after: View) -> None:
    near, heading = _amid_the_ships(after), _downwind(after)
    adrift = ((bank.x, bank.y) for bank in banks_of(after) if bank.kind is not CloudKind.SOLID)
    at = min(adrift, key=partial(dist, near))
    stage.effects.float_text(at, f"Cloud drifts {POINTS[heading]}", p.TEXT)
    stage.sound(Sound.GUST, at)


def _hail(stage: Stage, event: Sighted | LostSight, after: View) -> None:
    """A ship that has just been lost is still drawn where she was last seen."""
    words = "Sighted!" if isinstance(event, Sighted) else "Out of sight"
    colour = p.TARGET if isinstance(event, Sighted) else p.TEXT
    if not isinstance(after.viewer, int) and len(set(after.teams)) > 2:
        side = after.setup.scenario.sides[event.team].name
        words = f"Sighted by {side}" if isinstance(event, Sighted) else f"Lost to {side}"
    stage.effects.float_text(stage.tokens[event.ship].at, words, colour)


def _befall(stage: Stage, event: Event, after: View) -> None:
    (ship,) = _ships(event) - {getattr(event, "target", None)}
    token = stage.tokens[ship]
    words, colour, sound = _act(stage, token, event, after)
    stage.effects.float_text(token.at, words, colour)
    stage.sound(sound, token.at)


def _act(stage: Stage, token: Token, event: Event, after: View) -> tuple[str, str, Sound]:
    """Sets off what is seen, and returns what is read and heard."""
    effects, at, half = stage.effects, token.at, token.design.length / 2
    keel, around = (
        (token.along(-half * 0.7), token.along(half * 0.7)),
        (at, token.along(half + 0.6)),
    )
    match event:
        case s.Buffeted():
            return _buffet(stage, token, event.by, _downwind(after) * 45)
        case s.Iced(gained=True):
            effects.launch(Crystals(*keel, 0.9, homeward=True))
            return "Icing up" if event.layers == 1 else f"Ice ×{event.layers}", _ICE, Sound.ICE
        case s.Iced():
            effects.launch(Crystals(*keel, 0.9))
            return "Sheds ice" if event.layers else "Free of ice", p.SOUND, Sound.ICE
        case s.AirChanged(thin=True):
            effects.launch(Pulse(*around, 1.1, homeward=True, colour=_THIN_AIR))
            return "Thin air", _THIN_AIR, Sound.GASP
        case s.AirChanged():
            effects.launch(Pulse(*around, 1.1, colour=p.SOUND))
            return "Breathing again", p.SOUND, Sound.GASP
        case s.Suffocated():
            effects.launch(Pulse(*around, 1.1, homeward=True, colour=p.HAZARD_LIGHT))
            return "Suffocated!" if event.fatal else "Gasping for air!", p.HAZARD_LIGHT, Sound.GASP
        case s.Snagged(snag=s.Snag.FOULED):
            token.motion.jolt = 0.1
            effects.splinters(at)
            return "Fouled!", p.DAMAGED, Sound.CREAK
        case s.Snagged():
            token.motion.jolt = 0.14
            effects.billow(token.along(half), 1.4)
            return "Aground in cloud!", p.DAMAGED, Sound.CREAK
        case s.Freed(snag=s.Snag.FOULED):
            effects.scatter(at, token.altitude, 5, token.livery.skin)
            return "Cut clear", p.SOUND, Sound.SNAP
        case s.Freed():
            effects.billow(token.along(half), 1)
            return "Worked free", p.SOUND, Sound.CREAK
        case s.CaughtInIrons():
            token.motion.jolt = 0.06
            effects.launch(_gust(at, token.degrees + 180, 2 * half + 2, token.design.beam))
            return "In irons!", p.DAMAGED, Sound.CANVAS
        case s.PulledUp(made=True):
            effects.launch(Pulse(*around, 0.7))
            return "Pulls up", p.SOUND, Sound.CANVAS
        case s.PulledUp():
            token.motion.jolt = 0.14
            effects.launch(Eddy(*around, 0.9))
            return "Cannot pull up!", p.HAZARD_LIGHT, Sound.GUST
        case s.Lashed():
            return _lash(stage, token, event)
    assert isinstance(event, s.Mended)
    wound = room_point(token, event.room)
    effects.launch(Pulse(wound, polar(wound, 0.8, 0), 0.9, homeward=True, colour=p.SOUND))
    return f"{event.wound} heals", p.SOUND, Sound.GASP


def _buffet(stage: Stage, token: Token, by: Violence, downwind: int) -> tuple[str, str, Sound]:
    effects, at = stage.effects, token.at
    token.motion.jolt = 0.2 if by is Violence.TURBULENCE else 0.12
    if by is Violence.LIGHTNING:
        effects.launch(Bolt(polar(at, 5.5, at[0] * 97 % 70 - 35), at, 0.7))
        effects.sparks(at)
        return "Lightning!", _LIGHTNING, Sound.THUNDER
    if by is Violence.WIND:
        token.motion.helm = 1.5 if (downwind - token.degrees) % 360 < 180 else -1.5
        effects.launch(_gust(at, downwind, 8))
        return "Gust!", p.DAMAGED, Sound.GUST
    effects.launch(Eddy(at, token.along(token.design.length / 2 + 0.8), 1))
    stage.sound(Sound.GUST, at)
    return "Turbulence!", p.DAMAGED, Sound.CREAK


def _lash(stage: Stage, token: Token, event: s.Lashed) -> tuple[str, str, Sound]:
    target = stage.tokens[event.target]
    along = direction(token.at, target.at) + 90
    for spaces in (-0.6, 0, 0.6):
        ends = polar(token.at, spaces, along), polar(target.at, spaces, along)
        stage.effects.launch(Line(*ends, 0.7, homeward=not event.made))
    if not event.made:
        return "She sheers off", p.TEXT, Sound.SNAP
    token.motion.jolt = target.motion.jolt = 0.08
    return "Lashed alongside!", p.TARGET, Sound.GRAPPLE
