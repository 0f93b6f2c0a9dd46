"""Guns firing, and their shells in flight."""

from functools import partial
from math import dist, radians, sin
from typing import NamedTuple

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Aim, Token
from game.client.board.turrets import emplacements
from game.client.effects.shells import HOMING, Shell
from game.client.paint import palette as p
from game.client.paint.shapes import direction, polar
from game.content.ordnance import Bore

_REPORTS = {
    Bore.LIGHT: (Sound.LIGHT_GUN, 0.75),
    Bore.MEDIUM: (Sound.MEDIUM_GUN, 1.0),
    Bore.HEAVY: (Sound.HEAVY_GUN, 1.3),
    Bore.MORTAR: (Sound.HEAVY_GUN, 1.1),
    Bore.TUBE: (Sound.TORPEDO, 0.6),
}
_MORTAR_LOB, _MORTAR_SLOWNESS = 3.2, 1.9
_LAYING = 0.22  # seconds


class Volley(NamedTuple):
    rooms: tuple[int, ...]  # of the guns
    hits: int
    wide: Point  # where the rest go
    words: str = ""
    powder: bool = False
    lobbed: bool = False


def wide_of(shooter: Token, target: Token, roll: int) -> Point:
    """Which side a miss passes comes from the roll, so that a replay shows the same."""
    line = direction(shooter.at, target.at)
    broadside = abs(sin(radians(line - target.degrees)))
    clear = (target.design.beam + (target.design.length - target.design.beam) * broadside) / 2
    return polar(target.at, clear + 0.25, line + (90 if roll % 2 else -90))


def discharge(
    stage: Stage, shooter: Token, room: int, target: Token, powder: bool = False
) -> Point:
    """Returns where its muzzle is."""
    aim = shooter.motion.aims.setdefault(room, Aim(target))
    aim.swing, aim.recoil = shooter.swing_to(room, target.at), 1
    muzzle, pointing = shooter.muzzle(room)
    report, size = _REPORTS[emplacements(shooter.design)[room].weight]
    shooter.motion.jolt = 0.035 * size
    stage.effects.muzzle(muzzle, pointing, size)
    if powder:
        stage.effects.billow(muzzle, size, pointing, 25)
    stage.sound(report, muzzle)
    return muzzle


def fire(stage: Stage, shooter: Token, target: Token, volley: Volley) -> list[Cue]:
    """A hit stops short, for `shell_falls` to finish once it is known where."""
    effects, (first, *others), hit = stage.effects, volley.rooms, bool(volley.hits)
    heights, line = (shooter.altitude, target.altitude), direction(shooter.at, target.at)
    end = target.at if hit else volley.wide
    shell = Shell(shooter.at, end, heights, 0.24 + dist(shooter.at, end) * 0.04)
    if volley.lobbed:
        shell.lob, shell.seconds = _MORTAR_LOB, shell.seconds * _MORTAR_SLOWNESS

    def lay() -> None:
        shooter.motion.aims |= {room: Aim(target) for room in volley.rooms}

    def let_fly() -> None:
        shell.start = discharge(stage, shooter, first, target, volley.powder)
        effects.launch(shell)
        target.motion.incoming, target.motion.mauled = shell if hit else None, None
        for nth, room in enumerate(others, 1):
            muzzle = discharge(stage, shooter, room, target, volley.powder)
            aside = polar(target.at if nth < volley.hits else volley.wide, 0.25 * nth, line)
            effects.launch(Shell(muzzle, aside, heights, shell.seconds * (1 + nth / 14)))
        if volley.words:
            effects.float_text(shooter.at, volley.words, p.TARGET)

    def miss() -> None:
        beyond = polar(end, 1 + target.altitude / 5, line)
        drop = target.altitude, stage.terrain.elevation(*beyond)
        effects.launch(Shell(end, beyond, drop, 0.35, spent=True))
        effects.near_miss(end)
        effects.float_text(end, "Miss", p.TEXT)
        stage.sound(Sound.NEAR_MISS, end)

    until = HOMING if hit else 1
    flight = Cue(shell.seconds * until, let_fly, partial(shell.hurry, 0, until))
    return [Cue(_LAYING, lay), flight, *([] if hit else [Cue(0.25, miss)])]


def shell_falls(token: Token, at: Point) -> list[Cue]:
    """The rest of a shell's flight, if one is on its way to her."""
    if (shell := token.motion.incoming) is None or shell.share == 1:
        return []

    def veer() -> None:
        shell.veer = at[0] - shell.end[0], at[1] - shell.end[1]

    return [Cue(shell.seconds * (1 - HOMING), veer, partial(shell.hurry, HOMING, 1))]
