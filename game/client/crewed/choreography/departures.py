"""Ships leaving the battle, above all by the long way down."""

from dataclasses import replace
from math import ceil

from game.client.audio.sounds import Sound
from game.client.board.layers import limbs, outline_of
from game.client.board.sprites import Look
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Appearance, Token
from game.client.crewed.choreography.looks import room_point
from game.client.crewed.choreography.mauling import wound
from game.client.effects.riders import Rider
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.rules.crewed import events as e
from game.rules.crewed.ordnance_events import BlewUp
from game.rules.crewed.seamanship_events import Rescued

# Seconds
_FADING = 1.7
_THE_FALL = 3.8
_THE_DROP = 2.4  # a monster's
_SETTLING = 1.1
# As she falls: how far through, where along her half-length, and how big.
_EXPLOSIONS = ((0.1, 0.55, 0.6), (0.2, -0.6, 0.8), (0.6, -0.7, 0.45))
_BURN_STEPS = 40


def fade(stage: Stage, token: Token, fate: e.Fate) -> list[Cue]:
    height, ground, looks = token.altitude, stage.ground_under(token), token.appearance
    left = 0.45 if fate is e.Fate.STRUCK else 0

    def play(share: float) -> None:
        if fate is e.Fate.STRUCK:
            token.altitude = height + (ground - height) * share * share
        token.appearance = looks._replace(opacity=1 - share * (1 - left))

    return [
        Cue(_FADING, lambda: stage.effects.float_text(token.at, fate.capitalize(), p.TEXT), play)
    ]


def stricken(stage: Stage, token: Token) -> Cue:
    """She is out of the fight, though not yet out of the sky."""

    def burst() -> None:
        token.motion.jolt = 0.2
        stage.effects.blast(token.at, 1.4)
        stage.effects.scatter(token.at, token.altitude, 10, token.livery.skin, 4, burning=4)
        stage.effects.float_text(token.at, "Sinking!", p.HAZARD_LIGHT)
        stage.sound(Sound.EXPLOSION, token.at)

    return Cue(_SETTLING, burst)


def settle(token: Token, altitude: int) -> Cue:
    height = token.altitude

    def play(share: float) -> None:
        token.altitude = height + (altitude - height) * share

    return Cue(_SETTLING / 2, play=play)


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
                Rider("effects/parachute", (0.5, 0.5), token.livery, at, away, 2 * _THE_FALL)
            )

    return Cue(_SETTLING, burst)


def collapse(stage: Stage, token: Token) -> Cue:
    """Of what has no way to fall."""

    def burst() -> None:
        stage.effects.blast(token.at, token.design.length)
        stage.effects.dust(token.at, token.design.length, sea=False)
        stage.effects.float_text(token.at, "Destroyed!", p.HAZARD_LIGHT)
        stage.sound(Sound.CRASH, token.at)

    return Cue(_SETTLING / 4, burst)


def rescue(stage: Stage, token: Token, event: Rescued) -> Cue:
    hulk = stage.tokens[event.other]

    def cross() -> None:
        for nth in range(event.hands):
            start = hulk.along((nth / 3 - 0.5) * hulk.design.length * 0.6)
            stage.effects.launch(
                Rider("crew/loader", (0.26, 0.44), hulk.livery, start, token.at, _SETTLING)
            )
        words = "taken prisoner" if event.prisoners else "rescued"
        stage.effects.float_text(token.at, f"{event.hands} {words}", p.SOUND)

    return Cue(_SETTLING, cross)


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
        return Cue(_THE_FALL, self._blow_up, self._sink)

    def landing(self) -> Cue:
        return Cue(_SETTLING, self._thud if self._token.design.monster else self._strike)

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
