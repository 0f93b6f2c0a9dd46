"""Which orders the rules accept."""

from collections.abc import Sequence

from game.content.warships import Effect
from game.rules.fleet.attacks import attack_by, may_trade, power_of, silenced
from game.rules.fleet.components import Plight, Station
from game.rules.fleet.facing import bearing_on
from game.rules.fleet.heroics import readied
from game.rules.fleet.orders import (
    FIGHT,
    FOR_AN_ATTACK,
    IN_EITHER_PHASE,
    REROLL,
    SAIL,
    Effort,
    Fight,
    Reroll,
    Sail,
    Use,
)
from game.rules.fleet.sailing import Helm
from game.rules.fleet.ships import in_the_fight, is_out, warship_of
from game.table.components import Decision
from game.table.events import IllegalOrder, Order
from game.table.state import State

ACTIONS = 2
_ANSWERS = {
    SAIL: (Sail, "This ship must move."),
    FIGHT: (Fight, "This ship must take her actions."),
    REROLL: (Reroll, "This roll must be kept, or rolled again."),
}


def check_order(state: State, decision: Decision, order: Order) -> None:
    answer, demand = _ANSWERS[decision.kind]
    if not isinstance(order, answer):
        raise IllegalOrder(demand)
    if isinstance(order, Sail):
        if order.heroics.effort not in (None, Effort.SPEED, *IN_EITHER_PHASE):
            raise IllegalOrder("That Extra Effort is for the combat phase.")
        Helm(state, decision.ship, readied(state, decision.ship, order.heroics).plight).follow(
            order.course
        )
    elif isinstance(order, Fight):
        check_fight(state, decision.ship, order)


def check_fight(state: State, ship: int, order: Fight) -> None:
    plight, effort = (
        readied(state, ship, order.heroics, order.crew_actions).plight,
        order.heroics.effort,
    )
    if effort is Effort.SPEED:
        raise IllegalOrder("That Extra Effort is for the movement phase.")
    if order.trade not in (-1, 0, 1) or (
        order.trade and not may_trade(state, ship, plight, order.trade)
    ):
        raise IllegalOrder("She has not the Advantage for that.")
    if reason := too_many(order.uses, effort):
        raise IllegalOrder(reason)
    for use, its_effort in zip(order.uses, efforts(order), strict=True):
        _check_use(state, ship, plight, use, its_effort)
    if effort in FOR_AN_ATTACK and effort not in efforts(order):
        raise IllegalOrder("That Extra Effort needs an attack.")
    if effort is Effort.SMOKE and effort not in efforts(order):
        raise IllegalOrder("That Extra Effort needs a smokescreen, and an action to lay it.")


def efforts(order: Fight) -> list[Effort | None]:
    """That each of its uses has."""
    effort = order.heroics.effort
    helped = (
        n
        for n, use in enumerate(order.uses)
        if (effort in FOR_AN_ATTACK if use.is_attack else effort is Effort.SMOKE)
    )
    first = next(helped, None)
    return [effort if n == first else None for n in range(len(order.uses))]


def too_many(uses: Sequence[Use], effort: Effort | None) -> str:
    extra, firing = effort is Effort.ACTION, [use.section for use in uses if use.is_attack]
    if len(uses) > ACTIONS + extra:
        return "She has two actions in a round, and one more with Extra Effort."
    if len(firing) - len(set(firing)) > extra:
        return "Only with an extra action can a section attack twice."
    opposed = any(section.opposite in firing for section in firing)
    return "Opposite sections cannot both fire in a round." * opposed


def _check_use(state: State, ship: int, plight: Plight, use: Use, effort: Effort | None) -> None:
    if not 0 <= use.power < len(warship_of(state, ship).powers(use.section)):
        raise IllegalOrder("She has no such power.")
    reason = silenced(plight, use.section)
    if reason and (use.is_attack or use.section not in in_the_fight(plight)):
        raise IllegalOrder(f"Her {use.section} is {reason}.")
    power = power_of(state, ship, use, effort)
    if power.effect is not Effect.DAMAGE:
        if power.effect is Effect.PROTECTION or use.target is not None or use.at:
            raise IllegalOrder("A smokescreen has no target, and protection takes no action.")
        return
    if use.target is None or use.target not in state.enemies(ship):
        raise IllegalOrder("The target must be an enemy that is still in the battle.")
    bearing = bearing_on(state, ship, state.get(ship, Station), use.target)
    if not bearing.clear:
        raise IllegalOrder("A high hex is in the way.")
    if not use.at or use.at[0] not in bearing.exposed_to(use.section):
        raise IllegalOrder("Those two sections do not face each other.")
    if len(use.at) > 1 + power.area or not all(map(use.at[0].adjoins, use.at[1:])):
        raise IllegalOrder("Only an area attack strikes a second section, which adjoins the first.")
    if any(is_out(state.get(use.target, Plight), section) for section in use.at):
        raise IllegalOrder("That section is already incapacitated.")
    if attack_by(state, ship, plight, use, bearing.range, 0, effort) is None:
        raise IllegalOrder("She is out of range.")
