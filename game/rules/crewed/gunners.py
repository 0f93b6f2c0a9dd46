"""Gunners traverse and lay their guns unasked, for players and the AI alike."""

from collections.abc import Mapping
from typing import NamedTuple

from game.content.ships import Kind
from game.rules.crewed.arcs import ARCS, Arc, nearest_arc
from game.rules.crewed.components import Gun, Room
from game.rules.crewed.gunnery import Line, Piece, disabled, piece, silence
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.shots import shot_odds
from game.table.components import Ship
from game.table.state import State

# A shot is worth its shell if it can expect this share of the gun's Damage.
_WORTHWHILE = 1 / 8
# A shot is called if that keeps this share of its expected damage.
_CALLING_PAYS = 0.85
_VITALS = (Kind.ENGINE, Kind.FURNACE, Kind.BRIDGE)


class Wishes(NamedTuple):
    """What a commander insists on for one gun. The gunner decides whatever is None."""

    hold: bool = False
    target: int | None = None
    when: Moment | None = None
    range: int | None = None
    arc: Arc | None = None
    called: int | None = None


class _Choice(NamedTuple):
    expected: float
    order: GunOrder


def lay_guns(
    state: State,
    ship: int,
    lines: list[dict[int, Line]],
    steam: int,
    wishes: Mapping[int, Wishes] | None = None,
) -> tuple[GunOrder, ...]:
    """Orders for a course with these `lines` of fire, and this much steam left over from it."""
    choices = []
    for gun in rooms_of(state, ship, Kind.GUN):
        wish = wishes.get(gun, Wishes()) if wishes else Wishes()
        if not wish.hold and not disabled(state, gun) and lines[0]:
            fitted = piece(state, gun)
            best = None if silence(state, gun, steam) else _best_shot(state, gun, lines, wish)
            choices.append(best or _Choice(0, _on_guard(gun, fitted, lines[-1], wish)))
    orders = []
    # If steam is short, the poorer shots wait until the better have had theirs.
    for expected, order in sorted(choices, key=lambda choice: -choice.expected):
        steam -= piece(state, order.gun).cannon.steam if expected else 0
        insisted = bool(wishes and wishes.get(order.gun, Wishes()).when)
        if steam >= 0 or not expected or insisted:
            orders.append(order)
        else:
            orders.append(GunOrder(order.gun, order.arc, Moment.END, order.range, order.target))
    return tuple(sorted(orders, key=lambda order: order.gun))


def _usual_range(fitted: Piece) -> int:
    return max(1, fitted.cannon.damage // 2)


def _on_guard(gun: int, fitted: Piece, lines: dict[int, Line], wish: Wishes) -> GunOrder:
    """With no shot worth taking, a gun waits for an enemy to come near."""
    line = (
        lines[wish.target] if wish.target in lines else min(lines.values(), key=lambda x: x.range)
    )
    return GunOrder(
        gun,
        wish.arc or nearest_arc(fitted.mount, line.bearing),
        wish.when or Moment.IN_RANGE,
        wish.range or _usual_range(fitted),
        wish.target,
        wish.called,
    )


def _best_shot(
    state: State, gun: int, lines: list[dict[int, Line]], wish: Wishes
) -> _Choice | None:
    fitted, facing, last = piece(state, gun), state.get(gun, Gun).arc, len(lines) - 1
    arcs = [wish.arc] if wish.arc else sorted(ARCS[fitted.mount], key=lambda arc: arc != facing)
    limit = (
        min(fitted.reach, wish.range or fitted.reach)
        if wish.when in (None, Moment.IN_RANGE)
        else fitted.reach
    )
    indices = (
        [0] if wish.when is Moment.START else [last] if wish.when is Moment.END else range(last + 1)
    )
    # Against one target the nearest shot is the best, so odds are needed for that one alone.
    nearest: dict[int, tuple[Line, int, Arc]] = {}
    for index in indices:
        for target, line in lines[index].items():
            if line.obstacle or line.range > limit or wish.target not in (None, target):
                continue
            if target not in nearest or line.range < nearest[target][0].range:
                for arc in arcs:
                    if line.within(arc):
                        nearest[target] = line, index, arc
                        break
    if not nearest:
        return None
    values = {
        t: shot_odds(state, gun, t, line.range).expected for t, (line, _, _) in nearest.items()
    }
    target = max(values, key=values.__getitem__)
    if values[target] < fitted.cannon.damage * _WORTHWHILE and wish == Wishes():
        return None
    line, index, arc = nearest[target]
    when = wish.when or (
        Moment.START if index == 0 else Moment.END if index == last else Moment.IN_RANGE
    )
    if wish.range and not wish.when:
        when = Moment.IN_RANGE
    spaces = wish.range or (line.range if when is Moment.IN_RANGE else _usual_range(fitted))
    called = wish.called if wish.called is not None else _call(state, gun, line, values[target])
    return _Choice(values[target], GunOrder(gun, arc, when, spaces, target, called))


def _call(state: State, gun: int, line: Line, uncalled: float) -> int | None:
    """A vital compartment to call, where that costs little."""
    rooms, design = state.get(line.target, Ship).rooms, state.design(line.target)
    best, most = None, uncalled * _CALLING_PAYS
    for index, room in enumerate(design.compartments):
        if room.kind in _VITALS and not state.get(rooms[index], Room).wrecked:
            odds = shot_odds(state, gun, line.target, line.range, index)
            if not odds.on_call:
                return None
            if odds.expected > most:
                best, most = index, odds.expected
    return best
