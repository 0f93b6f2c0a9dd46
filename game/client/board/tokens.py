"""A ship on the stage: what the battle says of her, and the small motions that keep her alive."""

import math
from dataclasses import dataclass, field
from typing import NamedTuple

from game.client.board.camera import Point
from game.client.board.gait import STROKES, bends
from game.client.board.layers import circles, outline_of
from game.client.board.scars import Scar
from game.client.board.sprites import Dress, Look
from game.client.board.turrets import GunPose, emplacements, pivot
from game.client.effects.shells import Shell
from game.client.paint.palette import Livery
from game.client.paint.shapes import polar
from game.content.ordnance import Bore
from game.content.ships import Design

_TRUE_SIZE_AT = 8  # verts
_GROWTH_A_VERT = 0.011
_MOST_GROWTH = 0.08
_GROUNDED_SIZE = 0.86
_HAZE_A_VERT = 0.03
_IDLING, _FULL_AHEAD = 1.3, 4.5  # revolutions a second: any faster would strobe
_LINGER = 1.3  # seconds that a gun follows its target
_TRAINING = 14  # how briskly it does so
_BEATS = 0.42  # of a monster's wings, for each of those revolutions
_RECOVERY = 6  # how briskly it draws back from a blow
_BOB = 0.03  # spaces


class Appearance(NamedTuple):
    """How a ruleset says that a ship should look."""

    look: Look = Look.SOUND
    condition: float = 1.0
    opacity: float = 1.0
    grounded: bool = False  # out of the battle, and left on the ground
    smoke: float = 0.0
    fires: tuple[tuple[float, float], ...] = ()  # spaces forward of amidships, and strength
    note: str = ""
    guns: tuple[GunPose, ...] = ()
    scars: tuple[Scar, ...] = ()
    leaks: tuple[float, ...] = ()  # spaces forward of amidships
    powered: bool = True
    lies: tuple[Point, float] | None = None  # where a wreck came down, and her heading
    burnt: float = 0.0  # of her skin, as she falls
    lost: tuple[str, ...] = ()  # sails, wings or fins
    fallen: float = 0.0  # of the way down, for what does not burn
    has_altitude: bool = True  # False under rules where it means nothing


@dataclass(slots=True)
class Aim:
    target: Token
    linger: float = _LINGER
    swing: float = 0
    recoil: float = 0


@dataclass(slots=True)
class Motion:
    """All of this dies away by itself, so a still picture needs none of it."""

    helm: float = 0  # the bank that she is being given, from -1 to 1
    roll: float = 0
    throttle: float = 0
    revolutions: float = 0
    jolt: float = 0
    incoming: Shell | None = None  # one that will hit her, though it is not yet told where
    mauled: Bore | None = None  # or else the monster's weapon that has
    lunge: Point = (0, 0)  # spaces off its true place, as a monster attacks
    veer: float = 0  # and degrees off its heading
    aims: dict[int, Aim] = field(default_factory=dict)


@dataclass
class Token:
    name: str
    design: Design
    livery: Livery
    at: Point = (0, 0)
    degrees: float = 0
    altitude: float = 0
    appearance: Appearance = field(default_factory=Appearance)
    motion: Motion = field(default_factory=Motion)

    @property
    def size(self) -> float:
        """As drawn, over her true size. A wreck collides with nothing, so it may be smaller."""
        if not self.design.flies:
            return 1
        if self.appearance.grounded:
            return _GROUNDED_SIZE
        growth = (self.altitude - _TRUE_SIZE_AT) * _GROWTH_A_VERT
        flying = 1 + max(-_MOST_GROWTH, min(_MOST_GROWTH, growth))
        fallen = max(self.appearance.burnt, self.appearance.fallen)
        return flying + (_GROUNDED_SIZE - flying) * fallen**2

    @property
    def drawn_at(self) -> Point:
        return self.at[0] + self.motion.lunge[0], self.at[1] + self.motion.lunge[1]

    @property
    def facing(self) -> float:
        return self.degrees + self.motion.veer

    def mouth(self) -> Point:
        marked = circles("mouth", outline_of(self.design))
        ahead = marked[0][0] if marked else self.design.length / 2
        return polar(self.drawn_at, ahead * self.size, self.facing)

    def along(self, ahead: float, starboard: float = 0) -> Point:
        size, turn = self.size, math.radians(self.degrees)
        east, north, (x, y) = math.sin(turn) * size, math.cos(turn) * size, self.at
        return x + ahead * east + starboard * north, y + starboard * east - ahead * north

    def corners(self) -> list[Point]:
        """Her hull in a few lines, with a point at the bow."""
        bow, side = self.design.length / 2, self.design.beam / 2
        starboard = [(bow * 0.4, side), (-bow * 0.6, side), (-bow, side / 2)]
        port = [(ahead, -out) for ahead, out in reversed(starboard)]
        return [self.along(*corner) for corner in ((bow, 0), *starboard, *port)]

    def muzzle(self, room: int) -> tuple[Point, float]:
        """Where a gun's muzzle is now, and the way that it points."""
        pose = next(pose for pose in self.guns() if pose.room == room)
        place, degrees = emplacements(self.design)[room], self.degrees + pose.bearing + pose.swing
        return polar(self.along(*pivot(place, pose)), place.barrel * self.size, degrees), degrees

    def swing_to(self, room: int, at: Point) -> float:
        """How far off its arc a gun must turn to bear on a point."""
        pose = next(pose for pose in self.appearance.guns if pose.room == room)
        x, y = self.along(*pivot(emplacements(self.design)[room], pose))
        bearing = math.degrees(math.atan2(at[0] - x, y - at[1])) - self.degrees
        return (bearing - pose.bearing + 180) % 360 - 180

    def guns(self) -> tuple[GunPose, ...]:
        if not (aims := self.motion.aims):
            return self.appearance.guns
        return tuple(
            pose._replace(swing=round(aim.swing / 4) * 4, recoil=round(aim.recoil * 3) / 3)
            if (aim := aims.get(pose.room)) and not pose.wrecked
            else pose
            for pose in self.appearance.guns
        )

    def dress(self, *, calm: bool) -> Dress:
        """In steps, as each different one has to be painted."""
        looks = self.appearance
        aloft = self.design.flies and not looks.grounded
        depth = max(0, _TRUE_SIZE_AT - round(self.altitude)) if aloft else 0
        haze = depth * _HAZE_A_VERT * (not looks.burnt and not looks.fallen)
        roll = 0 if calm or not self.design.flies else round(self.motion.roll * 4) / 4
        stroke = 0
        if bends(outline_of(self.design)):
            # Its wings are its own, so they do not lean off it. Nor do two beat in step.
            roll, beats = 0, self.motion.revolutions * _BEATS + len(self.name) * 0.37
            stroke = 0 if calm or not aloft else int(beats * STROKES) % STROKES
        return Dress(
            self.livery, looks.look, looks.scars, roll, haze, looks.burnt, looks.lost, stroke
        )

    def sway(self, clock: float) -> Point:
        """Spaces off her true place, as she bobs and shudders."""
        if not self.design.flies:
            return 0, 0
        phase, jolt = clock + len(self.name) * 1.7 + ord(self.name[-1:] or " "), self.motion.jolt
        return (
            math.sin(phase * 0.9) * _BOB / 3 + math.sin(clock * 47) * jolt,
            math.sin(phase * 1.5) * _BOB + math.cos(clock * 59) * jolt,
        )

    def live(self, seconds: float) -> None:
        motion = self.motion
        if self.appearance.powered:
            motion.revolutions += seconds * (_IDLING + (_FULL_AHEAD - _IDLING) * motion.throttle)
        if motion.helm or motion.roll:
            motion.roll += (motion.helm - motion.roll) * _closing(10, seconds)
            motion.helm *= 1 - _closing(7, seconds)
            if abs(motion.helm) + abs(motion.roll) < 0.05:
                motion.helm = motion.roll = 0
        motion.throttle *= math.exp(-1.2 * seconds)
        motion.jolt *= math.exp(-8 * seconds)
        if motion.veer or any(motion.lunge):
            left = math.exp(-_RECOVERY * seconds)
            motion.lunge = motion.lunge[0] * left, motion.lunge[1] * left
            motion.veer *= left
            if abs(motion.veer) < 1 and math.hypot(*motion.lunge) < 0.01:
                motion.lunge, motion.veer = (0, 0), 0
        if not self.appearance.guns:
            motion.aims.clear()  # She has become a wreck since she fired.
        for room, aim in list(motion.aims.items()):
            aim.linger -= seconds
            goal = self.swing_to(room, aim.target.at) if aim.linger > 0 else 0
            aim.swing += (max(-70, min(70, goal)) - aim.swing) * _closing(_TRAINING, seconds)
            aim.recoil = max(0, aim.recoil - seconds * 2.2)
            if aim.linger < 0 and abs(aim.swing) < 1:
                del motion.aims[room]


def _closing(rate: float, seconds: float) -> float:
    """The share of a gap that closes in this time, whatever the frame rate."""
    return 1 - math.exp(-rate * seconds)
