"""One attack: all that its guns, their crews and the circumstances bring to the roll to hit."""

from collections.abc import Mapping
from itertools import takewhile
from math import dist
from typing import NamedTuple

from game.content.layout import Face
from game.content.ordnance import Circumstance, Quality
from game.content.ships import Mount, Skill
from game.content.weather import Downfall
from game.rules.crewed.banks import downfall_at
from game.rules.crewed.components import Fall, Laying, UnderFire, Way
from game.rules.crewed.gunnery import Line, hands_at, loaded_with, piece
from game.rules.crewed.hit_table import face_towards
from game.rules.crewed.orders import Helm
from game.rules.crewed.ships import commander, grounded, holder_modifiers
from game.table.components import TABLE, Pose, Round
from game.table.state import State

TO_HIT = 100
_FRONT = 45  # degrees either side, from which a gun's crew have cover
_SAME_PLACE = 0.5  # spaces


class Attack(NamedTuple):
    guns: tuple[int, ...]  # first the one whose order it is, and then the rest of its battery
    line: Line
    damage: int
    quality: Quality
    crew: dict[str, int]  # the modifiers that the enemy sees only as one sum
    circumstances: dict[str, int]
    extra_hits: tuple[int, ...]  # the total that each needs

    @property
    def bonus(self) -> int:
        return sum(self.crew.values()) + sum(self.circumstances.values())


def attack_by(
    state: State, gun: int, line: Line, shell: str = "", battery: tuple[int, ...] = ()
) -> Attack:
    table, quality = state.setup.tables.ordnance, loaded_with(state, gun, shell)
    counts, crew = circumstances(state, line, quality), _crew(state, gun)
    counts[Circumstance.MASSED_FIRE] = len(massed_on(state, line.ship, line.target))
    extra_hits = (table.telling,) * quality.extra_hits
    if quality.indirect:
        counts[Circumstance.RANGING] = shots_to_find(state, gun, line.mark)
    if battery:
        counts[Circumstance.BATTERY] = len(battery)
        crew = _officer(state, line.ship, [crew, *(_crew(state, other) for other in battery)])
        linked = sum(least <= 1 + len(battery) for least in table.linked)
        extra_hits += tuple(TO_HIT + table.per_linked_hit * n for n in range(1, linked + 1))
    damage = piece(state, gun).cannon.damage + quality.damage
    if quality.melee:
        damage += stoop(state, line)
    return Attack((gun, *battery), line, damage, quality, crew, boons(state, counts), extra_hits)


def stoop(state: State, line: Line) -> int:
    """The verts that she has come down so far, if she is in the midst of a power dive."""
    way, acting = state.get(line.ship, Way), state.get(TABLE, Round).acting == line.ship
    return (way.start.altitude - line.muzzle.altitude) * (way.stooping and acting)


def boons(state: State, counts: Mapping[Circumstance, int]) -> dict[str, int]:
    """A line of the roll for each circumstance that holds, as many times over as it may."""
    table = state.setup.tables.ordnance.modifiers
    return {
        name: table[name].each * min(count, table[name].most)
        for name, count in counts.items()
        if count
    }


def circumstances(state: State, line: Line, quality: Quality) -> dict[Circumstance, int]:
    """Those of any shot along this line, a musket's included."""
    own, direct = state.get(line.ship, Way).measures, not quality.indirect
    above = line.muzzle.altitude - line.mark.altitude
    carriage, ashore = state.design(line.target).carriage, not state.design(line.ship).flies
    return {
        Circumstance.HEIGHT: direct and above >= state.setup.tables.ordnance.height,
        Circumstance.STEADY: own.helm is Helm.STEADY,
        Circumstance.EVASIVE: own.helm is Helm.EVASIVE,
        Circumstance.EVADED: state.get(line.target, Way).measures.helm is Helm.EVASIVE,
        Circumstance.NETS: own.nets,
        Circumstance.SMOKE: direct and line.smoky,
        Circumstance.SNOW: direct and line.range > 1 and _in_snow(state, line),
        Circumstance.ALOFT: ashore and not quality.anti_air and not grounded(state, line.target),
        Circumstance.COVER: 1 + carriage.shield
        if carriage and direct and abs(line.aspect) <= _FRONT
        else 0,
    }


def _in_snow(state: State, line: Line) -> bool:
    ends = (line.muzzle, line.mark) if state.setup.terrain.weather else ()
    return any(downfall_at(state, end) is Downfall.SNOW for end in ends)


def _crew(state: State, gun: int) -> dict[str, int]:
    modifiers = holder_modifiers(state, gun, Skill.CANNONEERING)
    if spare := hands_at(state, gun) - piece(state, gun).cannon.crew:
        name = Circumstance.HELPERS if spare > 0 else Circumstance.SHORT_HANDED
        modifiers |= boons(state, {name: abs(spare)})
    return modifiers


def _officer(state: State, ship: int, crews: list[dict[str, int]]) -> dict[str, int]:
    """A battery fires on its best gun's roll, with the commander's Tactics if that is better."""
    best, leader = max(crews, key=lambda crew: sum(crew.values())), commander(state, ship)
    tactics = leader.skills[Skill.TACTICS] if leader and leader.spot.ship == ship else 0
    if tactics <= best[Skill.CANNONEERING]:
        return best
    return {Skill.TACTICS.value: tactics} | {
        k: v for k, v in best.items() if k != Skill.CANNONEERING
    }


def is_smaller(state: State, ship: int, target: int) -> bool:
    return state.design(ship).scale < state.design(target).scale


def massed_on(state: State, ship: int, target: int) -> list[int]:
    """The other small ships that have fired on a larger target before her, in this round."""
    fire = state.find(target, UnderFire)
    if fire is None or fire.round != state.round or not is_smaller(state, ship, target):
        return []
    earlier = takewhile(lambda other: other != ship, fire.ships)
    return [other for other in earlier if state.team(other) == state.team(ship)]


def fall_at(state: State, gun: int, mark: Pose) -> Fall | None:
    falls = state.get(gun, Laying).falls
    return next((f for f in falls if dist((f.x, f.y), (mark.x, mark.y)) <= _SAME_PLACE), None)


def ranging_shots(state: State) -> int:
    return state.setup.tables.ordnance.modifiers[Circumstance.RANGING].most


def shots_to_find(state: State, gun: int, mark: Pose) -> int:
    """Before the range to this place is found, and it is registered."""
    fall = fall_at(state, gun, mark)
    return max(0, ranging_shots(state) - (fall.shots if fall else 0))


def rakes(state: State, attack: Attack) -> bool:
    side_gun = piece(state, attack.guns[0]).mount is Mount.SIDE
    return side_gun and face_towards(attack.line.aspect) in (Face.FORE, Face.AFT)


def set_off(state: State, quality: Quality, total: int) -> Quality:
    """What of these qualities a hit with this total has."""
    telling = total >= state.setup.tables.ordnance.telling
    return Quality(
        pierce=quality.pierce,
        breach=quality.breach,
        blast=quality.blast * telling,
        burn=quality.burn * telling,
    )
