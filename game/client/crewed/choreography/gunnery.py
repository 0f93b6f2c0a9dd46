"""Guns traversing and firing, and shells landing."""

from collections.abc import Sequence
from functools import partial
from math import dist, radians, sin

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Aim, Token
from game.client.board.turrets import emplacements, natural
from game.client.crewed.choreography.looks import bearing_of, spot
from game.client.crewed.choreography.mauling import maul, wound
from game.client.effects.shells import HOMING, Shell
from game.client.paint import palette as p
from game.client.paint.shapes import direction, polar
from game.content.ordnance import Bore, Quality
from game.rules.crewed import events as e

_REPORTS = {
    Bore.LIGHT: (Sound.LIGHT_GUN, 0.75),
    Bore.MEDIUM: (Sound.MEDIUM_GUN, 1.0),
    Bore.HEAVY: (Sound.HEAVY_GUN, 1.3),
    Bore.MORTAR: (Sound.HEAVY_GUN, 1.1),
    Bore.TUBE: (Sound.TORPEDO, 0.6),
}
_MORTAR_LOB, _MORTAR_SLOWNESS = 3.2, 1.9
_TRAVERSE_STEPS = 15  # Each has to be painted.
# Seconds
_TRAVERSING = 0.4
_LAYING = 0.22


def traverse(stage: Stage, token: Token, event: e.Traversed) -> Cue:
    if natural(token.design, event.room):
        return Cue(0)
    clank = partial(stage.sound, Sound.TRAVERSE, token.at)
    place = emplacements(token.design).get(event.room)
    if place is None:  # a grapple
        return Cue(_TRAVERSING / 2, clank)
    first = next(gun for gun in token.appearance.guns if gun.room == event.room)
    turn = bearing_of(event.arc, place.mount) - first.bearing

    def play(share: float) -> None:
        steps = round(share * share * (3 - 2 * share) * _TRAVERSE_STEPS)
        now = first._replace(bearing=first.bearing + turn * steps / _TRAVERSE_STEPS)
        guns = tuple(now if gun.room == now.room else gun for gun in token.appearance.guns)
        token.appearance = token.appearance._replace(guns=guns)

    return Cue(_TRAVERSING, clank, play)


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


def shoot(stage: Stage, shooter: Token, shot: e.Shot, quality: Quality) -> list[Cue]:
    target, effects = stage.tokens[shot.target], stage.effects
    heights, line = (shooter.altitude, target.altitude), direction(shooter.at, target.at)
    # Which side it passes comes from the roll, so a replay shows the same.
    broadside = abs(sin(radians(line - target.degrees)))
    clear = (target.design.beam + (target.design.length - target.design.beam) * broadside) / 2
    wide = polar(target.at, clear + 0.25, line + (90 if shot.total % 2 else -90))
    end = target.at if shot.hit else wide
    if weapon := natural(shooter.design, shot.room):
        return maul(stage, shooter, weapon, target, end, shot.hit)
    shell = Shell(shooter.at, end, heights, 0.24 + dist(shooter.at, end) * 0.04)
    if quality.indirect:
        shell.lob, shell.seconds = _MORTAR_LOB, shell.seconds * _MORTAR_SLOWNESS
    words = (
        ["broadside"] * bool(shot.battery)
        + ["raking"] * shot.raking
        + [shot.shell] * bool(shot.shell)
    )

    def lay() -> None:
        shooter.motion.aims |= {room: Aim(target) for room in (shot.room, *shot.battery)}
        if shot.spotter in stage.tokens:
            effects.float_text(stage.tokens[shot.spotter].at, "Spotting", p.PLAN)

    def fire() -> None:
        shell.start = discharge(stage, shooter, shot.room, target, quality.black_powder)
        effects.launch(shell)
        target.motion.incoming, target.motion.mauled = shell if shot.hit else None, None
        for nth, room in enumerate(shot.battery):
            muzzle = discharge(stage, shooter, room, target, quality.black_powder)
            aside = polar(target.at if nth < shot.extra_hits else wide, 0.25 * (nth + 1), line)
            effects.launch(Shell(muzzle, aside, heights, shell.seconds * (1.05 + nth / 12)))
        if words:
            effects.float_text(shooter.at, ", ".join(words).capitalize(), p.TARGET)

    def miss() -> None:
        beyond = polar(end, 1 + target.altitude / 5, line)
        drop = target.altitude, stage.terrain.elevation(*beyond)
        effects.launch(Shell(end, beyond, drop, 0.35, spent=True))
        effects.near_miss(end)
        effects.float_text(end, "Miss", p.TEXT)
        stage.sound(Sound.NEAR_MISS, end)

    # Where a hit falls is the next beat's news, so its flight ends there.
    until = HOMING if shot.hit else 1
    flight = Cue(shell.seconds * until, fire, partial(shell.hurry, 0, until))
    return [Cue(_LAYING, lay), flight, *([] if shot.hit else [Cue(0.25, miss)])]


def home_in(token: Token, hit: e.Hit) -> list[Cue]:
    """The rest of a shell's flight, if it was a shell that did this."""
    shell, (x, y) = token.motion.incoming, _struck_at(token, hit)
    if shell is None or shell.share == 1:
        return []

    def veer() -> None:
        shell.veer = x - shell.end[0], y - shell.end[1]

    return [Cue(shell.seconds * (1 - HOMING), veer, partial(shell.hurry, HOMING, 1))]


def land(stage: Stage, token: Token, hits: Sequence[e.Hit]) -> None:
    at, damage, effects = _struck_at(token, hits[0]), sum(h.damage for h in hits), stage.effects
    token.motion.jolt = max(token.motion.jolt, min(0.14, 0.04 + damage / 200))
    stage.sound(Sound.HIT if damage else Sound.ARMOR, at)
    weapon, token.motion.mauled = token.motion.mauled, None
    if weapon is Bore.FROST:
        effects.rime(at)
    if damage:
        size = min(1.4, 0.4 + damage / 24)
        if token.design.monster:
            wound(stage, token, at, size + 0.3)
        else:
            if weapon in (None, Bore.FLAME):
                effects.blast(at, size)
            elif weapon is not Bore.FROST:
                effects.splinters(at)
            effects.scatter(at, token.altitude, min(8, 3 + damage // 4), token.livery.skin)
        effects.float_text(at, f"–{damage}", "#fff2c0")
    else:
        if token.design.monster:
            effects.glance(at)
        else:
            effects.sparks(at)
        stopped = sum(hit.stopped for hit in hits)
        effects.float_text(at, f"Armor –{stopped}" if stopped else "In the wreck", "#c8d4e0")


def _struck_at(token: Token, hit: e.Hit) -> Point:
    return token.along(*spot(token.design, hit.room, hit.face))
