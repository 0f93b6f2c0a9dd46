"""Grapples thrown, and lines parting."""

from functools import partial
from math import dist

from game.client.audio.sounds import Sound
from game.client.board.stage import Cue, Stage, livery_of
from game.client.board.tokens import Token
from game.client.crewed.choreography.looks import room_point
from game.client.effects.lines import Line
from game.client.effects.riders import Rider
from game.client.paint import palette as p
from game.client.paint.shapes import direction, polar
from game.content.layout import layout_of
from game.content.ships import Kind, Trade
from game.rules.crewed import events as e
from game.rules.crewed.components import Crew
from game.rules.crewed.crew_events import Walked
from game.table.state import View

# Seconds
_THROW = 0.5
_WHIP = 1.0
_CROSSING = 0.9


def throw(stage: Stage, token: Token, shot: e.Grappled) -> tuple[Cue, Cue]:
    """Its flight, and what comes of it."""
    target, start = stage.tokens[shot.target], room_point(token, shot.room)
    bearing = direction(start, target.at)
    wide = polar(start, dist(start, target.at) * 0.8, bearing + 25)
    line = Line(start, wide if shot.at is None else room_point(target, shot.at), _THROW)

    def fire() -> None:
        stage.effects.steam(start, bearing, 0.6)
        stage.effects.launch(line)
        stage.sound(Sound.GRAPPLE, start)

    def fly(share: float) -> None:
        line.share = max(line.share, share)

    def arrive() -> None:
        if shot.at is None:
            stage.effects.launch(Line(start, line.end, _WHIP, homeward=True))
        else:
            target.motion.jolt = 0.07
            stage.effects.sparks(line.end)
            stage.sound(Sound.ARMOR, line.end)
        stage.effects.float_text(line.end, "Miss" if shot.at is None else "Grappled!", p.TARGET)

    return Cue(_THROW, fire, fly), Cue(0.45, arrive)


def part(stage: Stage, token: Token, event: e.LineParted) -> None:
    target = stage.tokens.get(event.target, token)
    grapples = layout_of(token.design).of_kind[Kind.GRAPPLE]
    # The event does not say which grapple it was, so take the nearest.
    reels = (room_point(token, room) for room in grapples)
    start = min(reels, key=partial(dist, target.at), default=token.at)
    snapped = event.why in (e.Parting.BROKEN, e.Parting.TORN)
    stage.effects.launch(Line(start, target.at, _WHIP, homeward=True, hooked=not snapped))
    stage.effects.float_text(token.at, "Line parts!" if snapped else "Cast off", p.TEXT)
    stage.sound(Sound.SNAP if snapped else Sound.GRAPPLE, start)
    if snapped:
        token.motion.jolt = target.motion.jolt = 0.08
        stage.effects.splinters(target.at)


def cross(stage: Stage, after: View, walk: Walked) -> Cue:
    """The next may set off before this one is across."""
    crew = after.find(walk.hand, Crew)
    start, end = (room_point(stage.tokens[at.ship], at.room) for at in (walk.start, walk.end))
    trade, livery = (
        crew.trade if crew else Trade.MARINE,
        livery_of(after, crew.ship if crew else walk.ship),
    )
    rider = Rider(f"crew/{trade}", (0.26, 0.44), livery, start, end, _CROSSING)
    return Cue(_CROSSING / 3, partial(stage.effects.launch, rider))
