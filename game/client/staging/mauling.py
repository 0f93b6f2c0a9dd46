"""Monsters biting, clawing and breathing, and being wounded."""

from functools import partial
from math import dist

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.effects.strikes import CLOSED, Strike
from game.client.paint import palette as p
from game.client.paint.shapes import direction, polar
from game.content.ordnance import Bore

_BREATHS = (Bore.FLAME, Bore.FROST)
_DRAWING_BACK = 0.3  # spaces
_MOST_LUNGE = 1.6
_RAKE = 55  # degrees across the line of attack
# Seconds
_REARING = 0.35
_LUNGING = 0.16
_STRIKING = 0.6
_BREATHING = 0.95


def maul(
    stage: Stage, monster: Token, weapon: Bore, target: Token, end: Point, hit: bool
) -> list[Cue]:
    """It rounds on `end` and lets fly. Its `Motion` then brings it back to where it was."""
    effects, motion = stage.effects, monster.motion
    # One that shares its prey's space strikes straight ahead.
    line = direction(monster.at, end) if monster.at != end else monster.degrees
    turn = (line - monster.degrees + 180) % 360 - 180
    gap, head = dist(monster.at, end), monster.design.length / 2
    # A blow at what is behind it is its tail's.
    if weapon is Bore.CLAWS and abs(turn) > 90:
        turn -= 180 if turn > 0 else -180
    back = min(-_DRAWING_BACK, max(-_MOST_LUNGE, gap - head - (1.5 if weapon in _BREATHS else 0.7)))
    reach = max(back, min(_MOST_LUNGE, gap - head))
    breathed = 0.0

    def lean(ahead: float, share: float = 1) -> None:
        if not stage.calm:
            motion.lunge, motion.veer = polar((0, 0), ahead * share, line), turn * share

    def rear(share: float) -> None:
        lean(back, share * share * (3 - 2 * share))

    def strike() -> None:
        degrees = line + _RAKE * (weapon is Bore.CLAWS)
        size = 1.2 + monster.design.length / 4
        effects.launch(Strike(weapon, end, degrees, size, _STRIKING))
        stage.sound(Sound.BITE, end)

    def breathe(share: float) -> None:
        nonlocal breathed
        lean(back + _DRAWING_BACK * min(1, share * 5))
        seconds, breathed = (share - breathed) * _BREATHING, share
        effects.breathe(monster.mouth(), end, seconds, frost=weapon is Bore.FROST)

    def arrive() -> None:
        target.motion.mauled = weapon if hit else None
        if not hit:
            effects.float_text(end, "Miss", p.TEXT)

    if weapon in _BREATHS:
        blow = [Cue(_BREATHING, partial(stage.sound, Sound.BREATH, monster.at), breathe)]
    else:
        blow = [
            Cue(_LUNGING, strike, lambda share: lean(back + (reach - back) * share**2)),
            Cue(_STRIKING * CLOSED - _LUNGING, play=lambda _: lean(reach)),
        ]
    roar = partial(stage.sound, Sound.ROAR, monster.at) if weapon is Bore.JAWS else None
    return [Cue(_REARING, roar, rear), *blow, Cue(0.05 if hit else 0.3, arrive)]


def wound(stage: Stage, monster: Token, at: Point, size: float) -> None:
    """Scales and feathers fly, where a hull would splinter."""
    stage.effects.wound(at, size)
    stage.effects.scatter(at, monster.altitude, round(5 * size), monster.livery.colour, hull=False)
