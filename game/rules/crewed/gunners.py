"""Gunners traverse and lay their guns unasked, for players and the AI alike."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from game.content.layout import layout_of
from game.content.ships import Kind
from game.rules.crewed.aiming import odds_of
from game.rules.crewed.arcs import ARCS, Arc, nearest_arc
from game.rules.crewed.attacks import Attack, attack_by
from game.rules.crewed.components import Crew, Gun, Position, Room, Visitors
from game.rules.crewed.endings import founders
from game.rules.crewed.gun_captains import Pick, best_shell, in_battery
from game.rules.crewed.gun_crews import batteries, battery_mates
from game.rules.crewed.gunnery import Line, Piece, disabled, obstacle_to, piece, reach_of, silence
from game.rules.crewed.jobs import Job
from game.rules.crewed.objectives import might_sink, prizes_for
from game.rules.crewed.orders import GunOrder, Moment, Standing, Wishes
from game.rules.crewed.overcharging import overcharge_table
from game.rules.crewed.people import actions_left
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.shots import may_be_called, shot_odds
from game.rules.crewed.tethers import linked
from game.table.components import Ship
from game.table.state import State

# A shot is worth its shell if it can expect this share of the gun's Damage.
_WORTHWHILE = 1 / 8
# A shot is called if that keeps this share of its expected damage.
_CALLING_PAYS = 0.85
# A gun is overcharged, and risks jamming, only to expect this much more.
_OVERCHARGING_PAYS = 1.3
_NO_WISHES = Wishes()
_VITALS = (Kind.ENGINE, Kind.FURNACE, Kind.BRIDGE, Kind.MAST, Kind.WING, Kind.FIN)


class Aims(NamedTuple):
    """Guidance for the gunners, short of orders."""

    # Given a pose's place in the course and an enemy: what damage is worth, and what to call.
    prefer: Callable[[int, int], tuple[float, int | None]] | None = None
    least: float = 0  # expected damage, below which a shot is not worth its steam
    ambush: int | None = None  # the range at which a gun with no shot lies in wait


def lay_guns(
    state: State,
    ship: int,
    lines: list[dict[int, Line]],
    steam: int,
    standing: Standing,
    spared: set[int],
    aims: Aims,
) -> tuple[GunOrder, ...]:
    """Orders for a course with these `lines` of fire, and this much steam left over from it."""
    choices, wishes = [], dict(standing.wishes)
    # No shell is wasted unasked on a ship that will founder in any case.
    left_alone = spared.union(enemy for enemy in lines[0] if founders(state, enemy))
    fair_game = [{t: x for t, x in each.items() if t not in left_alone} for each in lines]
    for gun in rooms_of(state, ship, Kind.GUN):
        wish = wishes.get(gun, _NO_WISHES)
        seen = lines if wish.target in left_alone else fair_game
        if (
            wish.hold
            or disabled(state, gun)
            or not seen[0]
            or not (arcs := _arcs(state, gun, wish))
        ):
            continue
        best = None
        if not silence(state, gun, steam):
            best = _best_shot(state, gun, seen, arcs, wish, standing.overcharge, aims)
        if best is None:
            waiting = replace(wish, range=wish.range or aims.ambush)
            best = Pick(0, _on_guard(state, gun, seen[-1], arcs, waiting, bool(spared)))
        choices.append(best)
    for battery in batteries(state, ship):
        choices = in_battery(state, battery, choices, wishes)
    orders = []
    # If steam is short, the poorer shots wait until the better have had theirs.
    for expected, order, _ in sorted(choices, key=lambda choice: -choice.expected):
        steam -= piece(state, order.gun).cannon.steam if expected else 0
        waits = (
            steam < 0
            and expected
            and piece(state, order.gun).cannon.steam
            and not wishes.get(order.gun, _NO_WISHES).when
        )
        orders.append(replace(order, when=Moment.END, called=None) if waits else order)
    return tuple(sorted(orders, key=lambda order: order.gun))


def spared_by(state: State, ship: int, jobs: Iterable[Job]) -> set[int]:
    """Gunners leave alone a prize that might sink, and a ship that their side is boarding."""
    spared = {p for p in prizes_for(state, ship) if might_sink(state, p)}
    visited = {job.spot.ship for job in jobs}
    for enemy in state.enemies(ship):
        if enemy in visited and linked(state, ship, enemy):
            spared.add(enemy)
        for hand in state.get(enemy, Visitors).hands:
            crew = state.find(hand, Crew)
            if crew and crew.health and state.team(crew.ship) == state.team(ship):
                spared.add(enemy)
    return spared


def _arcs(state: State, gun: int, wish: Wishes) -> list[Arc]:
    """Those that its gunner has the Actions to fire in, with the one that it faces first."""
    facing, gunner = state.get(gun, Gun).arc, state.get(gun, Position).holder
    actions = 0 if gunner is None else actions_left(state, gunner)
    arcs = [wish.arc] if wish.arc else ARCS[piece(state, gun).mount]
    return sorted((a for a in arcs if actions > (a != facing)), key=lambda arc: arc != facing)


def _usual_range(fitted: Piece) -> int:
    if fitted.quality.indirect:
        return fitted.reach
    return max(1, fitted.cannon.least_range, min(fitted.reach, fitted.cannon.damage // 2))


def _on_guard(
    state: State, gun: int, lines: dict[int, Line], arcs: list[Arc], wish: Wishes, choosy: bool
) -> GunOrder:
    """With no shot worth taking, a gun waits for an enemy to come near."""
    nearest = min(lines.values(), key=lambda line: line.range)
    line = lines.get(wish.target or 0, nearest)
    target = line.target if choosy or wish.target == line.target else None
    return GunOrder(
        gun,
        nearest_arc(arcs, line.bearing),
        wish.when or Moment.IN_RANGE,
        wish.range or _usual_range(piece(state, gun)),
        target,
        wish.called if wish.target == line.target else None,
        bool(wish.overcharge and overcharge_table(state, gun)),
        wish.shell or "",
        bool(wish.battery and not wish.overcharge and battery_mates(state, gun)),
        bool(wish.salvo),
    )


def _best_shot(
    state: State,
    gun: int,
    lines: list[dict[int, Line]],
    arcs: list[Arc],
    wish: Wishes,
    may_overcharge: bool,
    aims: Aims,
) -> Pick | None:
    fitted, last = piece(state, gun), len(lines) - 1
    limit = reach_of(state, gun, bool(wish.overcharge))
    if wish.range and wish.when in (None, Moment.IN_RANGE):
        limit = min(limit, wish.range)
    wanted = wish.target if wish.target in lines[0] else None
    indices = (
        [0] if wish.when is Moment.START else [last] if wish.when is Moment.END else range(last + 1)
    )
    chances = [
        (line, index, arc)
        for index in indices
        for line in lines[index].values()
        if line.range <= limit and wanted in (None, line.target)
        if (arc := next(filter(line.within, arcs), None)) and not obstacle_to(state, fitted, line)
    ]
    # Of the shots that are alike but for their range, the nearest is the best.
    nearest: dict[tuple[object, ...], tuple[Line, int, Arc, float, int | None]] = {}
    for line, index, arc in chances:
        worth, call = aims.prefer(index, line.target) if aims.prefer else (1, None)
        alike = line.target, worth, call, line.muzzle.altitude, line.smoky
        if alike not in nearest or line.range < nearest[alike][0].range:
            nearest[alike] = line, index, arc, worth, call
    if not nearest:
        return None
    charged = bool(wish.overcharge and overcharge_table(state, gun))
    order = GunOrder(gun, arcs[0], Moment.START, 1, overcharge=charged, salvo=bool(wish.salvo))
    attacks = {alike: attack_by(state, gun, shot[0]) for alike, shot in nearest.items()}
    values = {alike: odds_of(state, order, attack).expected for alike, attack in attacks.items()}
    best = max(values, key=lambda alike: values[alike] * nearest[alike][3])
    expected, attack, (line, index, arc, worth, call) = values[best], attacks[best], nearest[best]
    least = fitted.cannon.damage * _WORTHWHILE * (1 + fitted.cannon.slow_firing / 2)
    # A shot too poor to take alone may be a fair one for a battery.
    if expected < least:
        steam = fitted.cannon.steam
        if mates := tuple(m for m in battery_mates(state, gun) if not silence(state, m, steam)):
            together = odds_of(state, order, attack_by(state, gun, line, "", mates)).expected
            expected = max(expected, together * (1 + len(mates)))
    dear = fitted.cannon.steam and expected * worth < aims.least
    if (expected < least or dear) and wish == _NO_WISHES:
        return None
    when = wish.when or (
        Moment.START if index == 0 else Moment.END if index == last else Moment.IN_RANGE
    )
    if wish.range and not wish.when:
        when = Moment.IN_RANGE
    spaces = wish.range or (line.range if when is Moment.IN_RANGE else _usual_range(fitted))
    called = wish.called if wanted else call
    if fitted.quality.indirect or fitted.quality.lock_on:
        called = None
    elif called is None and not (aims.prefer or wish.uncalled) and may_be_called(state, attack):
        called = _call(state, attack, expected)
    long_shot = may_overcharge and line.range * 2 > fitted.cannon.damage
    if wish.overcharge is None and long_shot and overcharge_table(state, gun):
        gain = odds_of(state, replace(order, overcharge=True), attack).expected
        charged = gain > expected * _OVERCHARGING_PAYS
    shell = best_shell(state, gun, line) if wish.shell is None else wish.shell
    # A salvo is for a ship that could answer a single torpedo, or shrug it off.
    big = fitted.cannon.salvo > 1 and state.design(line.target).scale > 1
    salvo = big if wish.salvo is None else wish.salvo
    order = GunOrder(gun, arc, when, spaces, line.target, called, charged, shell, salvo=salvo)
    return Pick(expected, order, line)


def _call(state: State, attack: Attack, uncalled: float) -> int | None:
    """A vital compartment to call, where that costs little."""
    line = attack.line
    rooms, design = state.get(line.target, Ship).rooms, state.design(line.target)
    layout = layout_of(design)
    vitals = [
        index
        for index, room in enumerate(design.compartments)
        if room.kind in _VITALS and not state.get(rooms[index], Room).wrecked
    ]
    if not vitals:
        return None
    # The more that adjoin it, the fewer shells stray past the hull.
    best = max(vitals, key=lambda index: -list(layout.neighbours[index].values()).count(None))
    odds = shot_odds(state, attack, best)
    uncalled /= 1 + attack.quality.extra_shots
    return best if odds.on_call and odds.expected > uncalled * _CALLING_PAYS else None
