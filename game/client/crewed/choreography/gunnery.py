"""Guns traversing and firing, and shells landing."""

from collections.abc import Sequence
from functools import partial

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.board.turrets import emplacements, natural
from game.client.crewed.choreography.looks import bearing_of, spot
from game.client.paint import palette as p
from game.client.staging.gunfire import Volley, fire, shell_falls, wide_of
from game.client.staging.mauling import maul, wound
from game.content.ordnance import Bore, Quality
from game.rules.crewed import events as e

_TRAVERSE_STEPS = 15  # Each has to be painted.
# Seconds
_TRAVERSING = 0.4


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


def shoot(stage: Stage, shooter: Token, shot: e.Shot, quality: Quality) -> list[Cue]:
    target = stage.tokens[shot.target]
    wide = wide_of(shooter, target, shot.total)
    if weapon := natural(shooter.design, shot.room):
        return maul(stage, shooter, weapon, target, target.at if shot.hit else wide, shot.hit)
    words = (
        ["broadside"] * bool(shot.battery)
        + ["raking"] * shot.raking
        + [shot.shell] * bool(shot.shell)
    )
    volley = Volley(
        (shot.room, *shot.battery),
        shot.hit + shot.extra_hits,
        wide,
        ", ".join(words).capitalize(),
        quality.black_powder,
        quality.indirect,
    )
    spotter = stage.tokens.get(shot.spotter or 0)
    spotting = (
        [Cue(0.02, partial(stage.effects.float_text, spotter.at, "Spotting", p.PLAN))]
        if spotter
        else []
    )
    return [*spotting, *fire(stage, shooter, target, volley)]


def home_in(token: Token, hit: e.Hit) -> list[Cue]:
    return shell_falls(token, _struck_at(token, hit))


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
