"""What a ship's guns are worth at each bearing and range, as arrays for scoring many places."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.content.ordnance import Circumstance
from game.content.ships import Kind, Skill
from game.rules.crewed.arcs import ARCS, covers
from game.rules.crewed.components import Pilot, Room
from game.rules.crewed.courses import Floats, Ints
from game.rules.crewed.gunnery import OVERHEAD, Piece, disabled, piece, silence
from game.rules.crewed.ships import holder_modifiers, rooms_of
from game.rules.crewed.shots import odds_before_evasion
from game.table.geometry import Capsule
from game.table.state import View, once_a_view

SECTORS = 16  # Every arc begins and ends on a sixteenth of a turn.
ON_TOP = SECTORS  # Every arc bears on a ship just overhead.
FARTHEST = 40
_ANY_STEAM, _A_WISP = 10**6, 1e-6
_TORPEDOES_HOME = 0.5


Battery = tuple[tuple[Piece, int], ...]  # each gun, with its gunner's skill


class Firepower(NamedTuple):
    damage: Floats  # expected, by sector and range
    steam: Floats  # to fire all that bears, by sector


def sectors(dx: Floats, dy: Floats) -> Ints:
    """Sixteenths of a turn, clockwise from north. The nudge settles exact edges one way."""
    return np.floor(np.arctan2(dx, -dy) * (SECTORS / (2 * np.pi)) + 1e-6).astype(np.int64)


def sectors_from(headings: Ints, compass: Ints, apart: Floats) -> Ints:
    """The rows of a Firepower for targets in these sectors of the compass."""
    return np.where(apart <= OVERHEAD, ON_TOP, (compass - 2 * headings) % SECTORS)


def ranges(apart: Floats, hulls: float, verts: Ints | int) -> Ints:
    """From distances between centres. Hulls count as circles here, though not to the gunners."""
    gap = np.maximum(0, apart - hulls)
    found: Ints = np.minimum(FARTHEST, (np.sqrt(gap * gap + verts * verts) + 0.5).astype(np.int64))
    if not isinstance(verts, int) or verts:
        found[(apart < np.abs(verts)) & (found > 1)] = FARTHEST
    return found


def hull_allowance(one: Capsule, other: Capsule) -> float:
    return one.radius + other.radius + (one.half + other.half) / 2


@once_a_view
def firepower(view: View, ship: int, target: int) -> Firepower:
    return firepower_of(battery_of(view, ship), *mark(view, target))


class Mark(NamedTuple):
    """What makes a ship easy or hard to hit."""

    bulk: int
    airmanship: int
    ashore: bool


def mark(view: View, target: int) -> Mark:
    design = view.design(target)
    return Mark(design.bulk, view.get(target, Pilot).airmanship, not design.flies)


def afforded(steam: Floats | Ints, needed: Floats | int) -> Floats:
    """The share of a volley that there is the steam for."""
    share: Floats = np.minimum(1, (steam + _A_WISP) / (needed + _A_WISP))
    return share


@once_a_view
def battery_of(view: View, ship: int) -> Battery:
    return _battery(view, ship, unfired=False)


def unfired_guns(view: View, ship: int) -> Battery:
    return _battery(view, ship, unfired=True)


def _battery(view: View, ship: int, *, unfired: bool) -> Battery:
    """An enemy's gunners are supposed as good as its pilot, and fit unless their gun is wrecked."""
    guns = rooms_of(view, ship, Kind.GUN)
    if view.knows(ship):
        skills = {
            gun: sum(holder_modifiers(view, gun, Skill.CANNONEERING).values())
            for gun in guns
            if not (silence(view, gun, _ANY_STEAM) if unfired else disabled(view, gun))
        }
    else:
        skill = view.get(ship, Pilot).piloting
        skills = {gun: skill for gun in guns if not view.get(gun, Room).wrecked}
    aloft = (
        0
        if view.design(ship).flies
        else view.setup.tables.ordnance.modifiers[Circumstance.ALOFT].each
    )
    pieces = ((piece(view, gun), skill) for gun, skill in skills.items())
    return tuple((gun, skill + aloft * (not gun.quality.anti_air)) for gun, skill in pieces)


@lru_cache(maxsize=4096)
def firepower_of(battery: Battery, bulk: int, airmanship: int, ashore: bool) -> Firepower:
    """A slow gun's shot is spread over the rounds that it takes."""
    if len(battery) > 1:
        each = [firepower_of((gun,), bulk, airmanship, ashore) for gun in battery]
        return Firepower(*(np.sum(tables, axis=0) for tables in zip(*each, strict=True)))
    damage, steam = np.zeros((ON_TOP + 1, FARTHEST + 1)), np.zeros(ON_TOP + 1)
    middles = [(sector + 0.5) * 360 / SECTORS for sector in range(SECTORS)]
    for gun, skill in battery:
        arcs = ARCS[gun.mount]
        bears = np.array([*(any(covers(arc, middle) for arc in arcs) for middle in middles), True])
        cannon, quality = gun.cannon, gun.quality
        rate = (
            (1 + quality.extra_shots) / (1 + cannon.slow_firing) * (ashore or not quality.indirect)
        )
        for spaces in range(cannon.least_range, min(gun.reach, FARTHEST - 1) + 1):
            odds = odds_before_evasion(cannon.damage, skill, bulk, max(1, spaces), airmanship)
            torpedoes = cannon.damage * cannon.salvo * _TORPEDOES_HOME * (1 - spaces / FARTHEST)
            damage[bears, spaces] += rate * (torpedoes if quality.lock_on else odds.expected)
        steam[bears] += gun.cannon.steam
    return Firepower(damage, steam)
