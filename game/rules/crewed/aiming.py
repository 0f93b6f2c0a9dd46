"""The shot that an armed gun takes just now. The rules and the preview both ask."""

from collections.abc import Iterable, Sequence

from game.rules.crewed.attacks import Attack, attack_by
from game.rules.crewed.components import Stores
from game.rules.crewed.events import Reason
from game.rules.crewed.gun_crews import firing_with
from game.rules.crewed.gunnery import Line, obstacle_to, piece
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.shots import Odds, shot_odds
from game.rules.crewed.torpedoes import torpedo_odds
from game.table.state import State


def engagement_range(order: GunOrder, reach: int, moment: Moment | None) -> int:
    """How near a target must be just now. `moment` is None outside the gun's own ship's turn."""
    if moment is order.when is not Moment.IN_RANGE:
        return reach
    if order.when is Moment.END and moment is not None:
        return 0
    return min(order.range, reach)


def quarry(order: GunOrder, enemies: list[int]) -> list[int]:
    """A gun whose target has left the battle takes any."""
    return [order.target] if order.target is not None and order.target in enemies else enemies


def take_aim(
    state: State,
    order: GunOrder,
    lines: Iterable[Line],
    limit: int,
    armed: Sequence[GunOrder],
    steam: int,
) -> tuple[Attack, Odds] | Reason:
    """Along the nearest line that will do, with any of the `armed` guns that are its battery."""
    gun, first_reason = piece(state, order.gun), None
    for line in sorted(lines, key=lambda line: line.range):
        if line.range > limit:
            break
        reason = obstacle_to(state, gun, line) if line.within(order.arc) else Reason.OUT_OF_ARC
        if reason is None:
            battery = firing_with(state, order, armed, steam)
            attack = attack_by(state, order.gun, line, order.shell, battery)
            odds = odds_of(state, order, attack)
            # Even a hopeless shot helps a mortar to find the range.
            if odds.chance or attack.quality.indirect:
                return attack, odds
        first_reason = first_reason or reason or Reason.CANNOT_HIT
    return first_reason or Reason.OUT_OF_RANGE


def odds_of(state: State, order: GunOrder, attack: Attack) -> Odds:
    """With the damage that each of its guns can expect in the round."""
    if attack.quality.lock_on:
        return torpedo_odds(state, attack, order.salvo)
    called = order.called if attack.line.target == order.target else None
    odds = shot_odds(state, attack, called, order.overcharge)
    if attack.quality.extra_shots or len(attack.guns) > 1:
        shots = min(1 + attack.quality.extra_shots, state.get(order.gun, Stores).left)
        return odds._replace(expected=odds.expected * shots / len(attack.guns))
    return odds
