"""Ships under way, and running into things."""

from math import dist

from game.client.audio.sounds import Sound
from game.client.board.layers import circles, outline_of
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.paint import palette as p
from game.client.staging.mauling import wound
from game.rules.crewed import events as e
from game.rules.crewed.flight import EIGHTHS

# Seconds
_A_SPACE = 0.2
_AN_EIGHTH = 0.3
_A_VERT = 0.3


def together(cues: list[Cue]) -> list[Cue]:
    """A tow moves with the ship that tows her, and hulks all fall at once."""

    def start() -> None:
        for cue in cues:
            if cue.start:
                cue.start()

    def play(share: float) -> None:
        for cue in cues:
            if cue.play:
                cue.play(share)

    return [Cue(max(cue.seconds for cue in cues), start, play)] if cues else []


def flight(stage: Stage, token: Token, move: e.Moved) -> Cue:
    start, end = move.start, move.end
    turn = (end.heading - start.heading) % 8
    if turn and move.maneuver and EIGHTHS.get(move.maneuver, 4 - turn) < 0:
        turn -= 8
    length, climb = dist((start.x, start.y), (end.x, end.y)), end.altitude - start.altitude
    seconds = max(length * _A_SPACE, abs(turn) * _AN_EIGHTH, abs(climb) * _A_VERT * (not length))
    played, screws = 0.0, circles("propeller", outline_of(token.design))

    def play(share: float) -> None:
        nonlocal played
        # Runs are steady, so that they join up. Turns ease in and out.
        eased = share * share * (3 - 2 * share)
        token.at = start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
        token.degrees = (start.heading + turn * eased) * 45 % 360
        token.altitude = start.altitude + climb * eased
        if turn:
            token.motion.helm = 1 if turn > 0 else -1
        if move.maneuver:
            token.motion.throttle = 1
        if length and move.maneuver and token.appearance.powered and screws:
            stern = token.along(-token.design.length * 0.3)
            stage.effects.wake(stern, token.degrees, (share - played) * seconds)
        played = share

    return Cue(seconds, play=play)


def impact(stage: Stage, token: Token, event: e.Crashed | e.Collided) -> None:
    at, effects = (event.x, event.y), stage.effects
    if isinstance(event, e.Crashed):
        sea = not stage.terrain.elevation(*at) and event.kind is not e.CrashKind.CLIFF
        effects.dust(at, 1.5, sea=sea, timber=not token.design.monster)
        effects.float_text(at, "Crash!", p.HAZARD_LIGHT)
        stage.sound(Sound.SPLASH if sea else Sound.CRASH, at)
        shaken = [token]
    else:
        effects.float_text(at, "Rammed!" if event.ram else "Collision!", p.HAZARD_LIGHT)
        stage.sound(Sound.RAM, at)
        shaken = [token, stage.tokens.get(event.other, token)]
        if not all(each.design.monster for each in shaken):
            effects.splinters(at)
    for each in shaken:
        each.motion.jolt = 0.16
        if each.design.monster:
            wound(stage, each, at, 1)
        else:
            effects.scatter(at, each.altitude, 7, each.livery.skin)
