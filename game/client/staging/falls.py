"""Ships leaving the battle, above all by the long way down."""

from dataclasses import replace
from math import ceil

from game.client.audio.sounds import Sound
from game.client.board.layers import limbs, outline_of
from game.client.board.sprites import Look
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Appearance, Token
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.client.staging.mauling import wound
from game.content.ships import Design
from game.content.terrain import Terrain
from game.table.components import Pose

GROUNDED_OPACITY = 0.45
_GLIDE = 1.7  # spaces that a foundering ship carries on
_SLEW = 75  # degrees that she comes round by
# Seconds
_FADING = 1.7
THE_FALL = 3.8
_THE_DROP = 2.4  # a monster's
SETTLING = 1.1
# As she falls: how far through, where along her half-length, and how big.
_EXPLOSIONS = ((0.1, 0.55, 0.6), (0.2, -0.6, 0.8), (0.6, -0.7, 0.45))
_BURN_STEPS = 40


def wreck_of(
    design: Design, terrain: Terrain, pose: Pose, degrees: float, to_port: bool
) -> Appearance:
    """Of a ship that went down from there."""
    here, slew = (pose.x, pose.y), (-_SLEW if to_port else _SLEW) * design.flies
    at = polar(here, _GLIDE, degrees + slew / 3)
    if not slew or not terrain.contains(*at) or terrain.elevation(*at) >= pose.altitude - 1:
        at = here
    lies = at, (degrees + slew) % 360
    burns = not design.monster
    if terrain.elevation(*at):
        return Appearance(Look.WRECK, grounded=True, fires=((0.2, 0.05),) * burns, lies=lies)
    return Appearance(Look.AWASH, grounded=True, smoke=0.2 * burns, lies=lies)


def fade(stage: Stage, token: Token, words: str, *, lands: bool) -> list[Cue]:
    height, ground, looks = token.altitude, stage.ground_under(token), token.appearance
    left = GROUNDED_OPACITY * lands

    def play(share: float) -> None:
        if lands:
            token.altitude = height + (ground - height) * share * share
        token.appearance = looks._replace(opacity=1 - share * (1 - left))

    return [Cue(_FADING, lambda: stage.effects.float_text(token.at, words, p.TEXT), play)]


class Foundering:
    """She blows up, burns to her ribs as she slews down, and lands as her `wreck`.

    A monster only goes limp, and drops.
    """

    def __init__(self, stage: Stage, token: Token, wreck: Appearance) -> None:
        self._stage, self._token, self._wreck = stage, token, wreck
        self.grave, self._last_heading = wreck.lies or (token.at, token.degrees)
        self._half = token.design.length / 2
        self._due: list[tuple[float, float, float]] = []
        self._from = replace(token)

    def fall(self) -> Cue:
        if self._token.design.monster:
            return Cue(_THE_DROP, self._die, self._drop)
        return Cue(THE_FALL, self._blow_up, self._sink)

    def landing(self) -> Cue:
        return Cue(SETTLING, self._thud if self._token.design.monster else self._strike)

    def _die(self) -> None:
        token = self._token
        self._from, token.motion.jolt = replace(token), 0.2
        wound(self._stage, token, token.at, 1.3)
        self._stage.sound(Sound.ROAR, token.at)
        self._stage.effects.float_text(polar(token.at, self._half, 0), "Slain!", p.HAZARD_LIGHT)

    def _drop(self, share: float) -> None:
        design = self._token.design
        self._descend(share)
        self._token.appearance = self._from.appearance._replace(
            note="",
            powered=False,
            fallen=share,
            lost=tuple(limbs(outline_of(design), design.drive)),
        )

    def _thud(self) -> None:
        token, sea = self._token, self._wreck.look is Look.AWASH
        effects = self._stage.effects
        for along in (-0.55, 0.55):
            effects.ground.dust(token.along(along * self._half), 1.5, sea, timber=False)
        effects.dust(token.at, 0.6, sea, timber=False)  # over it, to hide how it crumples
        self._stage.sound(Sound.SPLASH if sea else Sound.CRASH, token.at)

    def _blow_up(self) -> None:
        token, effects = self._token, self._stage.effects
        self._due, self._from = list(_EXPLOSIONS), replace(token)
        token.motion.jolt = 0.2
        effects.blast(token.at, 1.6)
        effects.scatter(token.at, token.altitude, 14, token.livery.skin, 5, burning=6)
        effects.float_text(polar(token.at, self._half, 0), "Going down!", p.HAZARD_LIGHT)
        self._stage.sound(Sound.EXPLOSION, token.at)
        self._stage.sound(Sound.FOUNDERING, token.at)

    def _descend(self, share: float) -> None:
        token, start, (x, y) = self._token, self._from, self.grave
        slew = (self._last_heading - start.degrees + 180) % 360 - 180
        way, ground = share**1.5, self._stage.terrain.elevation(x, y)
        token.at = start.at[0] + (x - start.at[0]) * way, start.at[1] + (y - start.at[1]) * way
        token.degrees = (start.degrees + slew * share**1.8) % 360
        token.altitude = start.altitude + (ground - start.altitude) * share**2
        token.motion.helm = 1 if slew > 0 else -1

    def _sink(self, share: float) -> None:
        token, start = self._token, self._from
        self._descend(share)
        # The flames follow the edge of the skin out towards bow and stern.
        front = self._half * min(0.8, share * 1.05)
        token.appearance = start.appearance._replace(
            look=Look.BATTERED,
            note="",
            powered=False,
            leaks=(),
            fires=((front, 1.2), (-front, 1.2)),
            burnt=max(start.appearance.burnt, ceil(share * _BURN_STEPS) / _BURN_STEPS),
        )
        while self._due and self._due[0][0] <= share < 1:
            _, along, size = self._due.pop(0)
            at, token.motion.jolt = token.along(along * self._half), 0.09
            self._stage.effects.blast(at, size)
            self._stage.effects.scatter(at, token.altitude, 4, token.livery.skin, 3, burning=1)
            self._stage.sound(Sound.WRECK, at)

    def _strike(self) -> None:
        token, effects, sea = self._token, self._stage.effects, self._wreck.look is Look.AWASH
        for along in (-0.55, 0.55):
            effects.ground.dust(token.along(along * self._half), 1.5, sea=sea)
        if sea:
            for side in range(0, 360, 90):
                effects.ground.steam(token.at, token.degrees + side + 45, 1.5)
        else:
            effects.blast(token.at, 2.4)
        effects.scatter(token.at, token.altitude + 1, 14, token.livery.skin, 5, 0 if sea else 6)
        self._stage.sound(Sound.SPLASH if sea else Sound.CRASH, token.at)
