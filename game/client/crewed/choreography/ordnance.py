"""Torpedoes launched and run, and muskets fired."""

from dataclasses import replace
from functools import partial
from math import dist

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.effects.riders import TORPEDO, Rider
from game.client.paint import palette as p
from game.client.paint.shapes import direction, polar
from game.client.staging.gunfire import discharge
from game.rules.crewed.crew_events import Sniped
from game.rules.crewed.ordnance_events import Launched, Run, TorpedoRan
from game.rules.crewed.torpedoes import running
from game.table.state import View

_RUN_A_SPACE = 0.09  # seconds
_ENDS = {
    Run.MISSES: "Miss",
    Run.SHOT_DOWN: "Shot down!",
    Run.NETTED: "Caught in the nets",
    Run.DECOYED: "Drawn off!",
    Run.GROUNDED: "Into the ground",
    Run.LOST: "Lost in the cloud",
    Run.SPENT: "Spent",
}
_SHORT_OF_HER = {Run.SHOT_DOWN: 2.0, Run.NETTED: 1.1, Run.MISSES: -2.5}  # spaces


def launch(stage: Stage, token: Token, event: Launched, after: View) -> Cue:
    if not event.torpedoes:
        return Cue(0.5, partial(stage.effects.float_text, token.at, "No lock", p.DAMAGED))
    at, target = running(after)[-1].at, stage.tokens[event.target]
    rider = _rider(token, token.at, (at.x, at.y), 0.4)

    def fire() -> None:
        rider.start = discharge(stage, token, event.room, target)
        stage.effects.launch(rider)
        stage.effects.float_text(target.at, "Locked on!", p.HAZARD_LIGHT)

    return Cue(rider.seconds, fire, partial(_follow, stage, rider))


def _rider(token: Token, start: Point, end: Point, seconds: float) -> Rider:
    return Rider(
        "effects/torpedo", TORPEDO, token.livery, start, end, seconds, direction(start, end)
    )


def _follow(stage: Stage, rider: Rider, share: float) -> None:
    rider.share = max(rider.share, share)
    (x, y), (to_x, to_y) = rider.start, rider.end
    stage.effects.trail((x + (to_x - x) * share, y + (to_y - y) * share))


def run(stage: Stage, token: Token, event: TorpedoRan) -> tuple[Cue, Cue]:
    """Its flight, and what comes of it."""
    start, end, effects = (event.start.x, event.start.y), (event.end.x, event.end.y), stage.effects
    target, heading = stage.tokens[event.target], direction(start, end)
    if event.how in _SHORT_OF_HER:
        short = min(_SHORT_OF_HER[event.how], dist(start, end) / 2)
        end = polar(end, short, heading + 180 + 25 * (event.how is Run.MISSES))
    elif event.how is Run.DECOYED:
        end = polar(end, 3, heading + 70)
    rider = _rider(token, start, end, 0.25 + dist(start, end) * _RUN_A_SPACE)

    def go() -> None:
        effects.launch(rider)
        stage.sound(Sound.TORPEDO, start)
        if event.how is Run.DECOYED:
            effects.launch(
                Rider("effects/flare", (0.8, 0.8), target.livery, target.at, end, rider.seconds)
            )

    def arrive() -> None:
        for room in event.defenders:
            discharge(stage, target, room, replace(token, at=end))
        if event.how in (Run.HITS, Run.SHOT_DOWN, Run.NETTED, Run.DECOYED, Run.GROUNDED):
            effects.blast(end, 1.5 if event.how is Run.HITS else 0.8)
            stage.sound(Sound.WRECK, end)
        if words := _ENDS.get(event.how):
            effects.float_text(end, words, p.TEXT)

    return Cue(rider.seconds, go, partial(_follow, stage, rider)), Cue(
        0.4 if event.how in _ENDS else 0.1, arrive
    )


def musket(stage: Stage, token: Token, event: Sniped) -> Cue:
    target = stage.tokens[event.target]

    def fire() -> None:
        heading = direction(token.at, target.at)
        stage.effects.muzzle(polar(token.at, token.design.beam / 2, heading), heading, 0.35)
        stage.sound(Sound.MUSKET, token.at)
        if event.hit:
            stage.effects.sparks(target.at)
            stage.effects.float_text(target.at, f"{event.foe_name} is hit", p.TEXT)

    return Cue(0.35 if event.hit else 0.2, fire)
