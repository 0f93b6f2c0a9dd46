"""What is chosen for a heavy gun besides its target: the shell, and whether to fire in battery."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from game.rules.crewed.aiming import odds_of
from game.rules.crewed.attacks import Attack, attack_by
from game.rules.crewed.components import Hull
from game.rules.crewed.gunnery import Line, piece
from game.rules.crewed.orders import GunOrder, Wishes
from game.rules.crewed.shots import shot_odds
from game.table.state import State

# In points of damage, for each point of Blast and of a fire's severity.
_FOR_BLAST, _FOR_BURNING = 2.5, 0.15


class Pick(NamedTuple):
    """A gunner's order, with the shot that it is meant for, if it has one."""

    expected: float
    order: GunOrder
    line: Line | None = None


def _worth(state: State, attack: Attack) -> float:
    """The damage to expect, and what its qualities would add."""
    quality, odds, target = attack.quality, shot_odds(state, attack), attack.line.target
    plates = state.get(target, Hull).armor
    armor = sum(plates) / len(plates)
    through = min(quality.pierce, armor) + armor * quality.breach / (1 + quality.breach)
    burn = quality.burn * _FOR_BURNING * state.design(target).burns
    hits = odds.expected / max(1, (odds.least + odds.most) / 2)
    telling = odds.telling * (1 + len(attack.extra_hits))
    return odds.expected + hits * through + telling * (quality.blast * _FOR_BLAST + burn)


def best_shell(state: State, gun: int, line: Line, battery: tuple[int, ...] = ()) -> str:
    if not (shells := piece(state, gun).cannon.shells):
        return ""
    return max(("", *shells), key=lambda s: _worth(state, attack_by(state, gun, line, s, battery)))


def in_battery(
    state: State, battery: list[int], picks: list[Pick], wishes: Mapping[int, Wishes]
) -> list[Pick]:
    """Those that would fire the same way take the best one's order, if that pays or is wished."""
    wished = {gun: wishes.get(gun, Wishes()) for gun in battery}
    ready = {
        pick.order.gun: (pick, pick.line)
        for pick in picks
        if pick.line and pick.order.gun in wished and wished[pick.order.gun].battery is not False
    }
    if not ready:
        return picks
    gun = max(ready, key=lambda each: (bool(wished[each].battery), ready[each][0].expected))
    (lead, line), wish = ready[gun], wished[gun]
    mates = {other: shot for other, shot in ready.items() if shot[0].order.arc is lead.order.arc}
    if not (others := tuple(other for other in mates if other != gun)):
        return picks
    shell = best_shell(state, gun, line, others) if wish.shell is None else wish.shell
    together = attack_by(state, gun, line, shell, others)
    singly = (attack_by(state, each, at, pick.order.shell) for each, (pick, at) in mates.items())
    if not wish.battery and _worth(state, together) < sum(_worth(state, one) for one in singly):
        return picks
    called = None if wish.called is None else lead.order.called
    order = replace(lead.order, battery=True, overcharge=False, called=called, shell=shell)
    each = odds_of(state, order, together).expected
    return [
        Pick(each, replace(order, gun=pick.order.gun)) if pick.order.gun in mates else pick
        for pick in picks
    ]
