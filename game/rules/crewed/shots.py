"""The rolls of a shot, its damage, and the odds that follow from those same rolls."""

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from game.content.layout import layout_of
from game.rules.crewed.attacks import TO_HIT, Attack
from game.rules.crewed.components import Evasion, Pilot, Position, Way
from game.rules.crewed.orders import Helm
from game.rules.crewed.overcharging import overcharge_check, overcharge_table, row_chances
from game.table.checks import FACES, Check
from game.table.state import State

SCATTER_DIRECTIONS = 4


def evasion_check(airmanship: int) -> Check:
    return Check("evasion", {"Airmanship": airmanship}, veiled=())


def evasion_modifier(total: int, bulk: int) -> int:
    return total // (bulk // 10)


def is_steady(state: State, ship: int) -> bool:
    return state.get(ship, Way).measures.helm is Helm.STEADY


def known_evasion(state: State, ship: int) -> int | None:
    """None until it has been rolled this round."""
    if not (state.get(ship, Way).evading and state.get(ship, Pilot).at_helm):
        return state.setup.tables.rulings.not_evading
    evasion = state.get(ship, Evasion)
    if evasion.round != state.round:
        return None
    return evasion.modifier // 2 if is_steady(state, ship) else evasion.modifier


def shot_check(
    crew: dict[str, int], seen: dict[str, int], bulk: int, spaces: int, evasion: int, call: bool
) -> Check:
    """The roll to hit, or the called shot that replaces it if one is wanted and allowed."""
    modifiers = (
        crew
        | seen
        | {"Bulk/range": bulk // spaces, "exposed" if evasion < 0 else "Evasion": -evasion}
    )
    if call and (spaces == 1 or sum(modifiers.values()) > TO_HIT):
        return Check("called shot", crew | seen, TO_HIT, veiled=tuple(crew))
    return Check("to hit", modifiers, TO_HIT, veiled=tuple(crew))


def attack_check(state: State, attack: Attack, evasion: int, call: bool) -> Check:
    bulk, call = state.design(attack.line.target).bulk, call and not attack.quality.indirect
    return shot_check(attack.crew, attack.circumstances, bulk, attack.line.range, evasion, call)


def may_be_called(state: State, attack: Attack) -> bool:
    """At the least Evasion that she could have."""
    return is_called(
        attack_check(state, attack, known_evasion(state, attack.line.target) or 0, True)
    )


def is_called(check: Check) -> bool:
    return check.name == "called shot"


def shot_damage(rating: int, spaces: int, total: int) -> int:
    accuracy = max(0, total - TO_HIT) // 10
    return max(1, min(rating, rating - spaces + accuracy))


class Odds(NamedTuple):
    chance: float  # to hit the ship
    least: int  # damage, before Armor
    most: int
    expected: float
    on_call: float  # the chance of hitting the called compartment by calling it
    telling: float = 0  # the chance of setting off Blast or Burn, if it has either


class Extras(NamedTuple):
    """The totals that a shot has a use for, beyond a hit."""

    hits: tuple[int, ...] = ()
    telling: int = 0


NO_EXTRAS = Extras()


@lru_cache(maxsize=20_000)
def odds(
    rating: int,
    skill: int,
    bulk: int,
    spaces: int,
    evasion: int,
    neighbours: int | None = None,
    extras: Extras = NO_EXTRAS,
) -> Odds:
    """`neighbours` is how many adjoin the called compartment, if there is one."""
    check = shot_check({"gunner": skill}, {}, bulk, spaces, evasion, neighbours is not None)
    scatter = neighbours / SCATTER_DIRECTIONS if neighbours and is_called(check) else 0.0
    results = [
        (faces * (1.0 if total >= TO_HIT else scatter), shot_damage(rating, spaces, total), hits)
        for (total, hits), faces in _tens(check.bonus, extras.hits)
    ]
    damages = [damage for lands, damage, _ in results if lands] or [0]
    return Odds(
        sum(lands for lands, _, _ in results) / len(FACES),
        min(damages),
        max(damages),
        sum(lands * damage * hits for lands, damage, hits in results) / len(FACES),
        check.chance if is_called(check) else 0.0,
        check.chance_of(extras.telling) if extras.telling else 0.0,
    )


def hits_for(total: int, extra_hits: tuple[int, ...]) -> int:
    return 1 + sum(total >= needed for needed in extra_hits)


@lru_cache(maxsize=512)
def _tens(bonus: int, extra_hits: tuple[int, ...]) -> list[tuple[tuple[int, int], int]]:
    """Every total in one ten does the same damage, so each ten is worked out once."""
    totals = (die + bonus for die in FACES)
    return list(Counter((t // 10 * 10, hits_for(t, extra_hits)) for t in totals).items())


@lru_cache(maxsize=256)
def evasions(airmanship: int, bulk: int, steady: bool = False) -> Counter[int]:
    """How many faces of the die give each Evasion."""
    check = evasion_check(airmanship)
    return Counter(evasion_modifier(check.total(die), bulk) // (1 + steady) for die in FACES)


@lru_cache(maxsize=20_000)
def odds_before_evasion(
    rating: int,
    skill: int,
    bulk: int,
    spaces: int,
    airmanship: int,
    neighbours: int | None = None,
    extras: Extras = NO_EXTRAS,
    steady: bool = False,
) -> Odds:
    return _blended(
        [
            (faces / len(FACES), odds(rating, skill, bulk, spaces, evasion, neighbours, extras))
            for evasion, faces in evasions(airmanship, bulk, steady).items()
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
        sum(share * case.telling for share, case in cases),
    )


def odds_against(
    state: State,
    target: int,
    rating: int,
    skill: int,
    spaces: int,
    neighbours: int | None = None,
    extras: Extras = NO_EXTRAS,
) -> Odds:
    """With her Evasion as it is, or as it may yet be rolled."""
    bulk, evasion = state.design(target).bulk, known_evasion(state, target)
    if evasion is not None:
        return odds(rating, skill, bulk, spaces, evasion, neighbours, extras)
    airmanship, steady = state.get(target, Pilot).airmanship, is_steady(state, target)
    return odds_before_evasion(rating, skill, bulk, spaces, airmanship, neighbours, extras, steady)


def shot_odds(
    state: State, attack: Attack, called: int | None = None, overcharge: bool = False
) -> Odds:
    """Of one shot, with all its hits."""
    target, quality, neighbours = attack.line.target, attack.quality, None
    if called is not None and not quality.indirect:
        beside = layout_of(state.design(target)).neighbours[called].values()
        neighbours = sum(room is not None for room in beside)
    telling = state.setup.tables.ordnance.telling if quality.blast or quality.burn else 0
    how = attack.bonus, attack.line.range, neighbours, Extras(attack.extra_hits, telling)
    gunner = state.get(attack.guns[0], Position).holder if overcharge else None
    if gunner is None:
        return odds_against(state, target, attack.damage, *how)
    rows = row_chances(
        overcharge_table(state, attack.guns[0]), overcharge_check(state, gunner).bonus
    )
    return _blended(
        [
            (chance, odds_against(state, target, attack.damage + row.gain, *how))
            for row, chance in rows.items()
            if row.gain
        ]
    )
