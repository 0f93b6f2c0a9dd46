"""Turns a beat's events into cues. Nothing is seen or heard until its cue starts."""

from collections.abc import Sequence
from functools import partial
from math import dist

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Script, Stage
from game.client.crewed.choreography import flying, grappling, gunnery, ordnance, weather
from game.client.crewed.choreography.departures import blow_up, collapse, rescue, settle, stricken
from game.client.crewed.choreography.looks import appearance
from game.client.crewed.choreography.remarks import remark
from game.client.crewed.choreography.sighting import loom, melt
from game.client.staging.falls import Foundering, fade
from game.content.deck_plan import Via
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.gunnery import piece
from game.rules.crewed.ordnance_events import BlewUp, Launched, TorpedoRan
from game.rules.crewed.seamanship_events import Rescued, Sank, WentDown
from game.rules.crewed.ships import hulks, room_at
from game.table.components import Pose
from game.table.events import BattleEnded, Event, Roll, RoundBegan, TurnBegan
from game.table.state import View

# The rolls that a battle turns on. The rest are too many to rattle for.
_TELLING_ROLLS = (
    "to hit",
    "called shot",
    "grappling",
    "breaking free",
    "ramming",
    "lock-on",
    "torpedo",
)
_AN_INSTANT = 0.02  # A cue of no length would be played even when skipping.


def choreograph(stage: Stage, events: Sequence[Event], after: View) -> Script:
    stage.coming = after
    loom(stage, events, after)
    action, aftermath, focus = list[Cue](), list[Cue](), list[Point]()
    flights, aboard = list[Cue](), None
    falls, landings = list[Cue](), list[Cue]()
    hits = [event for event in events if isinstance(event, e.Hit)]
    for event in events:
        token = stage.tokens.get(getattr(event, "ship", 0))
        match event:
            case RoundBegan():
                aftermath.append(Cue(0.5, partial(stage.sound, Sound.BELL)))
            case BattleEnded():
                aftermath.append(Cue(1.2))
            case _ if isinstance(event, weather.EVENTS):
                aftermath += weather.cues(stage, event, after)
                focus += weather.focus(event, after)
            case _ if token is None:
                pass
            case TurnBegan():
                aftermath.append(Cue(0.35))
                focus += [token.at, *_nearest_enemy(after, event.ship)]
            case e.Moved():
                flights.append(flying.flight(stage, token, event))
                focus.append((event.end.x, event.end.y))
            case e.Traversed():
                action.append(gunnery.traverse(stage, token, event))
            case e.Shot():
                quality = piece(after, room_at(after, event.ship, event.room)).quality
                action += gunnery.shoot(stage, token, event, quality)
                focus += [stage.tokens[event.target].at, token.at]
            case e.Hit() if event is hits[0]:
                action += gunnery.home_in(token, event)
                aftermath.append(Cue(0.5, partial(gunnery.land, stage, token, hits)))
            case e.Crashed() | e.Collided():
                aftermath.append(Cue(0.45, partial(flying.impact, stage, token, event)))
            case e.LeftBattle(fate=e.Fate.FOUNDERED):
                action += [stricken(stage, token)] * (event.ship in hulks(after))
                focus.append(token.at)
            case Sank():
                flights.append(settle(token, event.altitude))
            case BlewUp():
                action.append(blow_up(stage, token, event))
            case WentDown() if not token.design.flies:
                falls.append(collapse(stage, token))
                landings.append(Cue(0.9))
            case WentDown():
                end = Foundering(stage, token, appearance(after, event.ship))
                falls.append(end.fall())
                landings.append(end.landing())
                focus += [token.at, end.grave]
            case Rescued():
                action.append(rescue(stage, token, event))
            case Launched():
                action.append(ordnance.launch(stage, token, event, after))
                focus += [stage.tokens[event.target].at, token.at]
            case TorpedoRan():
                action += ordnance.run(stage, token, event)
                focus += [stage.tokens[event.target].at, (event.start.x, event.start.y)]
            case c.Sniped():
                action.append(ordnance.musket(stage, token, event))
            case e.LeftBattle():
                action += fade(
                    stage, token, event.fate.capitalize(), lands=event.fate is e.Fate.STRUCK
                )
                focus.append(token.at)
            case e.Grappled():
                flight, arrival = grappling.throw(stage, token, event)
                action.append(flight)
                aftermath.append(arrival)
                focus += [token.at, stage.tokens[event.target].at]
            case c.Walked(via=Via.GRAPPLE):
                aftermath.append(grappling.cross(stage, after, event))
            case e.LineParted():
                aftermath.insert(0, Cue(0.45, partial(grappling.part, stage, token, event)))
            case _:
                aftermath += remark(stage, token, event)
        aboard = event.ship if isinstance(event, c.Fought | c.Sabotaged) else aboard
    dice = [Cue(_AN_INSTANT, partial(stage.sound, Sound.DICE))] * any(map(_matters, events))
    struck = hits[0].ship if hits else None
    action = [*dice, *flying.together(flights), *action, *flying.together(falls)]
    action += melt(stage, events, after)
    return Script(action, [*flying.together(landings), *aftermath], focus, struck, aboard)


def _matters(event: Event) -> bool:
    return isinstance(event, Roll) and (
        event.check in _TELLING_ROLLS or (event.check == "piloting" and event.success is False)
    )


def _nearest_enemy(view: View, ship: int) -> list[Point]:
    here = view.get(ship, Pose)
    places = [(pose.x, pose.y) for pose in (view.get(e, Pose) for e in view.enemies(ship))]
    return sorted(places, key=lambda place: dist(place, (here.x, here.y)))[:1]
