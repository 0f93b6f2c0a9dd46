"""Ships that sink slowly, blow up or collapse, and the rescue of their people."""

from game.client.audio.sounds import Sound
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.crewed.choreography.looks import room_point
from game.client.effects.riders import Rider
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.client.staging.falls import SETTLING, THE_FALL
from game.rules.crewed.ordnance_events import BlewUp
from game.rules.crewed.seamanship_events import Rescued


def stricken(stage: Stage, token: Token) -> Cue:
    """She is out of the fight, though not yet out of the sky."""

    def burst() -> None:
        token.motion.jolt = 0.2
        stage.effects.blast(token.at, 1.4)
        stage.effects.scatter(token.at, token.altitude, 10, token.livery.skin, 4, burning=4)
        stage.effects.float_text(token.at, "Sinking!", p.HAZARD_LIGHT)
        stage.sound(Sound.EXPLOSION, token.at)

    return Cue(SETTLING, burst)


def settle(token: Token, altitude: int) -> Cue:
    height = token.altitude

    def play(share: float) -> None:
        token.altitude = height + (altitude - height) * share

    return Cue(SETTLING / 2, play=play)


def blow_up(stage: Stage, token: Token, event: BlewUp) -> Cue:
    def burst() -> None:
        effects, at = stage.effects, room_point(token, event.room)
        for along in (-0.35, 0.35):
            effects.blast(token.along(along * token.design.length), 1.8)
        effects.blast(at, 3.6)
        effects.scatter(at, token.altitude, 22, token.livery.skin, 8, burning=10)
        effects.float_text(at, "Magazine!", p.HAZARD_LIGHT)
        stage.sound(Sound.EXPLOSION, at)
        for nth in range(event.thrown_clear * token.design.flies):
            away = polar(at, 2 + nth % 3 * 0.7, nth * 137)
            effects.launch(
                Rider("effects/parachute", (0.5, 0.5), token.livery, at, away, 2 * THE_FALL)
            )

    return Cue(SETTLING, burst)


def collapse(stage: Stage, token: Token) -> Cue:
    """Of what has no way to fall."""

    def burst() -> None:
        stage.effects.blast(token.at, token.design.length)
        stage.effects.dust(token.at, token.design.length, sea=False)
        stage.effects.float_text(token.at, "Destroyed!", p.HAZARD_LIGHT)
        stage.sound(Sound.CRASH, token.at)

    return Cue(SETTLING / 4, burst)


def rescue(stage: Stage, token: Token, event: Rescued) -> Cue:
    hulk = stage.tokens[event.other]

    def cross() -> None:
        for nth in range(event.hands):
            start = hulk.along((nth / 3 - 0.5) * hulk.design.length * 0.6)
            stage.effects.launch(
                Rider("crew/loader", (0.26, 0.44), hulk.livery, start, token.at, SETTLING)
            )
        words = "taken prisoner" if event.prisoners else "rescued"
        stage.effects.float_text(token.at, f"{event.hands} {words}", p.SOUND)

    return Cue(SETTLING, cross)
