"""An attack's roll, the rolls that resist it, and what comes of each."""

from typing import NamedTuple

from msgspec.structs import replace

from game.content.warships import Advantage, Element, Power, Section
from game.rules.fleet.components import Fatigue, Plight, Status
from game.rules.fleet.events import Degree
from game.rules.fleet.orders import Effort, Use
from game.rules.fleet.ships import protection, ranks, rules_of, warship_of, worth
from game.table.checks import Check
from game.table.state import State

D20 = 20


def _check(name: str, modifiers: dict[str, int], needs: int) -> Check:
    """The first modifier is listed even if it is nothing."""
    kept = {term: value for n, (term, value) in enumerate(modifiers.items()) if value or not n}
    return Check(name, kept, needs, veiled=(), sides=D20)


def _exhaustion(state: State, plight: Plight) -> dict[str, int]:
    return {"exhausted": rules_of(state).exhaustion * (plight.now.fatigue is Fatigue.EXHAUSTED)}


def power_of(state: State, ship: int, use: Use, effort: Effort | None = None) -> Power:
    """As Extra Effort makes it."""
    power = warship_of(state, ship).powers(use.section)[use.power]
    if effort in (Effort.RANK, Effort.SMOKE):
        return replace(power, rank=power.rank + 1)
    return replace(power, area=True) if effort is Effort.STUNT else power


def range_penalty(state: State, ship: int, plight: Plight, power: Power, hexes: int) -> int | None:
    """None if it is out of range."""
    rules = rules_of(state)
    for limit, penalty in rules.bands[power.range]:
        if hexes <= limit + power.increased_range * rules.more_hexes:
            return penalty and min(0, penalty + worth(state, ship, plight, Advantage.LONG_SHOT))
    return None


def may_trade(state: State, ship: int, plight: Plight, trade: int) -> int:
    """The damage that it gains, and the attack that it costs."""
    advantage = Advantage.POWER_ATTACK if trade > 0 else Advantage.ACCURATE_ATTACK
    return (
        trade
        and trade
        * min(1, ranks(state, ship, plight, advantage))
        * rules_of(state).advantages[advantage].worth
    )


class Attack(NamedTuple):
    power: Power
    check: Check
    damage: int
    range: int
    tries: int

    @property
    def chance(self) -> float:
        return 1 - (1 - self.check.chance) ** self.tries


def attack_by(
    state: State,
    ship: int,
    plight: Plight,
    use: Use,
    hexes: int,
    trade: int = 0,
    effort: Effort | None = None,
) -> Attack | None:
    """None if it is out of range. An attack must exceed the Defense Class."""
    rules, power = rules_of(state), power_of(state, ship, use, effort)
    if (penalty := range_penalty(state, ship, plight, power, hexes)) is None:
        return None
    assert use.target is not None
    stern, traded = (
        rules.stern * (use.at == (Section.STERN,) and not power.area),
        may_trade(state, ship, plight, trade),
    )
    aim = plight.aiming and rules.aim + worth(state, ship, plight, Advantage.IMPROVED_AIM)
    penalties = {
        "range": penalty,
        "smoke": -state.get(use.target, Plight).now.smoke,
        "lightning": rules.shock * plight.now.suffers(Element.LIGHTNING),
    }
    modifiers = {"attack": power.attack, "stern": stern, "aim": int(aim)}
    modifiers["power" if trade > 0 else "accuracy"] = -traded
    modifiers |= ({} if effort is Effort.NO_PENALTIES else penalties) | _exhaustion(state, plight)
    if effort is Effort.BONUS:
        minor = rules.extra_bonus in (stern, aim)
        modifiers["effort"] = rules.major_bonus - rules.extra_bonus if minor else rules.extra_bonus
    check = _check("attack", modifiers, warship_of(state, use.target).dodge + rules.defense + 1)
    return Attack(power, check, power.rank + stern + traded, hexes, 1 + (effort is Effort.RETRY))


def _steeled(state: State, ship: int, section: Section | None) -> int:
    """What Extra Effort adds to a section's Toughness, or with None to Fortitude or Will."""
    plight = state.get(ship, Plight)
    if plight.effort is Effort.BRACE and not plight.effort_at:
        return rules_of(state).extra_bonus
    if section and plight.effort is Effort.GRIT and not plight.effort_at:
        return plight.penalties[section.number]
    if section and plight.effort is Effort.PLATING and plight.effort_at in (None, section):
        return min(1, protection(warship_of(state, ship), section))
    return 0


def toughness_check(state: State, ship: int, section: Section, damage: int) -> Check:
    warship, plight = warship_of(state, ship), state.get(ship, Plight)
    modifiers = {
        "Toughness": warship.toughness,
        "protection": protection(warship, section),
        "penalty": -plight.penalties[section.number],
        "effort": _steeled(state, ship, section),
    }
    return _check(
        "toughness", modifiers | _exhaustion(state, plight), damage + rules_of(state).resistance
    )


def withstanding_check(state: State, ship: int, element: Element, rank: int) -> Check:
    warship, name = warship_of(state, ship), "Will" if element is Element.LIGHTNING else "Fortitude"
    modifiers = {name: getattr(warship, name.lower()), "effort": _steeled(state, ship, None)}
    modifiers |= _exhaustion(state, state.get(ship, Plight))
    return _check(name.lower(), modifiers, rank + rules_of(state).affliction)


def degree_of(state: State, failed_by: int) -> Degree:
    worst = Degree.INCAPACITATED
    return (
        Degree(min(worst, 1 + failed_by // rules_of(state).degree))
        if failed_by > 0
        else Degree.RESISTED
    )


def befalls(state: State, ship: int, section: Section, degree: Degree) -> tuple[Degree, bool]:
    """What that degree comes to for this section, and whether it took Diehard to keep it so."""
    plight = state.get(ship, Plight)
    if degree is Degree.STAGGERED and section in plight.once_staggered:
        degree = Degree.INCAPACITATED
    spared = (
        degree is Degree.INCAPACITATED
        and not plight.died_hard
        and ranks(state, ship, plight, Advantage.DIEHARD)
    )
    return (Degree.STAGGERED, True) if spared else (degree, False)


def least_totals(state: State, check: Check) -> list[int]:
    """For each Degree but the worst, the least total that gives it or better."""
    step, needs = rules_of(state).degree, check.difficulty or 0
    return [needs, *(needs - step * n + 1 for n in range(1, len(Degree) - 1))]


def harm_odds(state: State, ship: int, section: Section, damage: int) -> list[float]:
    """By Degree, the chance that a hit comes to it."""
    check, odds, better = toughness_check(state, ship, section, damage), [0.0] * len(Degree), 0.0
    for degree, chance in zip(
        Degree, [*map(check.chance_of, least_totals(state, check)), 1.0], strict=True
    ):
        odds[befalls(state, ship, section, degree)[0]] += chance - better
        better = chance
    return odds


def silenced(plight: Plight, section: Section) -> str:
    """Why it cannot attack in this round, if it cannot."""
    status = plight.now.statuses[section.number]
    if status is Status.DAZED:
        return "dazed, and she has moved" * plight.moved
    return status.name.lower() * (status is not Status.SOUND)
