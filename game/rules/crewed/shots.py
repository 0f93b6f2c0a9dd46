"""The rolls of a shot, its damage, and the odds that follow from those same rolls."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.content.layout import layout_of
from game.content.ships import Skill
from game.rules.crewed.components import Evasion, Pilot, Position, Way
from game.rules.crewed.gunnery import piece
from game.rules.crewed.overcharging import overcharge_check, overcharge_table, row_chances
from game.rules.crewed.ships import holder_modifiers
from game.table.checks import FACES, Check
from game.table.state import State

TO_HIT = 100
SCATTER_DIRECTIONS = 4


def evasion_check(airmanship: int) -> Check:
    return Check("evasion", {"Airmanship": airmanship}, veiled=())


def evasion_modifier(total: int, bulk: int) -> int:
    return total // (bulk // 10)


def known_evasion(state: State, ship: int) -> int | None:
    """None until it has been rolled this round."""
    if not (state.get(ship, Way).evading and state.get(ship, Pilot).at_helm):
        return state.setup.tables.rulings.not_evading
    evasion = state.get(ship, Evasion)
    return evasion.modifier if evasion.round == state.round else None


def shot_check(gunner: dict[str, int], bulk: int, spaces: int, evasion: int, call: bool) -> Check:
    """The roll to hit, or the called shot that replaces it if one is wanted and allowed."""
    modifiers = gunner | {"Bulk/range": bulk // spaces, "Evasion": -evasion}
    if call and (spaces == 1 or sum(modifiers.values()) > TO_HIT):
        return Check("called shot", gunner, TO_HIT, veiled=tuple(gunner))
    return Check("to hit", modifiers, TO_HIT, veiled=tuple(gunner))


def is_called(check: Check) -> bool:
    return check.name == "called shot"


def shot_damage(rating: int, spaces: int, total: int) -> int:
    accuracy = max(0, total - TO_HIT) // 10
    return min(rating, rating - spaces + accuracy)


class Odds(NamedTuple):
    chance: float  # to hit the ship
    least: int  # damage, before Armor
    most: int
    expected: float
    on_call: float  # the chance of hitting the called compartment by calling it


@lru_cache(maxsize=20_000)
def odds(
    rating: int, skill: int, bulk: int, spaces: int, evasion: int, neighbours: int | None = None
) -> Odds:
    """`neighbours` is how many adjoin the called compartment, if there is one."""
    check = shot_check({"gunner": skill}, bulk, spaces, evasion, neighbours is not None)
    scatter = neighbours / SCATTER_DIRECTIONS if neighbours and is_called(check) else 0.0
    # Every total in one ten comes to the same, so each ten is worked out once.
    results = [
        (faces * (1.0 if total >= TO_HIT else scatter), shot_damage(rating, spaces, total))
        for total, faces in _tens(check.bonus)
    ]
    damages = [damage for lands, damage in results if lands] or [0]
    return Odds(
        sum(lands for lands, _ in results) / len(FACES),
        min(damages),
        max(damages),
        sum(lands * damage for lands, damage in results) / len(FACES),
        check.chance if is_called(check) else 0.0,
    )


@lru_cache(maxsize=512)
def _tens(bonus: int) -> list[tuple[int, int]]:
    return list(Counter((die + bonus) // 10 * 10 for die in FACES).items())


@lru_cache(maxsize=256)
def evasions(airmanship: int, bulk: int) -> Counter[int]:
    """How many faces of the die give each Evasion."""
    check = evasion_check(airmanship)
    return Counter(evasion_modifier(check.total(die), bulk) for die in FACES)


@lru_cache(maxsize=20_000)
def odds_before_evasion(
    rating: int, skill: int, bulk: int, spaces: int, airmanship: int, neighbours: int | None = None
) -> Odds:
    return _blended(
        [
            (faces / len(FACES), odds(rating, skill, bulk, spaces, evasion, neighbours))
            for evasion, faces in evasions(airmanship, bulk).items()
        ]
    )


def _blended(cases: list[tuple[float, Odds]]) -> Odds:
    """Each case with its share of the chances. Any share left over is no shot at all."""
    possible = [case for _, case in cases if case.chance]
    return Odds(
        sum(share * case.chance for share, case in cases),
        min((case.least for case in possible), default=0),
        max((case.most for case in possible), default=0),
        sum(share * case.expected for share, case in cases),
        sum(share * case.on_call for share, case in cases),
    )


def shot_odds(
    state: State,
    gun: int,
    target: int,
    spaces: int,
    called: int | None = None,
    overcharge: bool = False,
) -> Odds:
    design, neighbours = state.design(target), None
    if called is not None:
        neighbours = sum(room is not None for room in layout_of(design).neighbours[called].values())
    skill = sum(holder_modifiers(state, gun, Skill.CANNONEERING).values())
    evasion, airmanship = known_evasion(state, target), state.get(target, Pilot).airmanship

    def rated(rating: int) -> Odds:
        if evasion is not None:
            return odds(rating, skill, design.bulk, spaces, evasion, neighbours)
        return odds_before_evasion(rating, skill, design.bulk, spaces, airmanship, neighbours)

    damage, gunner = piece(state, gun).cannon.damage, state.get(gun, Position).holder
    if not overcharge or gunner is None:
        return rated(damage)
    rows = row_chances(overcharge_table(state, gun), overcharge_check(state, gunner).bonus)
    return _blended(
        [(chance, rated(damage + row.gain)) for row, chance in rows.items() if row.gain]
    )
