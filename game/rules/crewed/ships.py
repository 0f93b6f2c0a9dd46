"""Small questions about a ship that many rules ask."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil

from game.content.layout import Face, layout_of
from game.content.ships import Build, Design, Kind, Skill, Trade
from game.rules.crewed.components import (
    Condition,
    Crew,
    Freight,
    Hampered,
    Hull,
    InnerArmor,
    Position,
    Room,
    Sinking,
    Stores,
    Weathering,
)
from game.table.checks import Check
from game.table.components import TABLE, Pose, Ship
from game.table.geometry import Capsule
from game.table.physics import Body, airspace
from game.table.state import State, unchanging

_UNWEATHERED, _UNHAMPERED = Weathering(), Hampered()


@lru_cache(maxsize=256)
def hull_of(design: Design) -> Capsule:
    return Capsule.sized(design.length, design.beam)


def body_of(state: State, ship: int) -> Body:
    return Body(ship, state.get(ship, Pose), hull_of(state.design(ship)))


@unchanging
def rooms_of(state: State, ship: int, kind: Kind) -> list[int]:
    vessel = state.get(ship, Ship)
    places = layout_of(state.setup.designs[vessel.design]).of_kind[kind]
    return [vessel.rooms[index] for index in places]


def room_at(state: State, ship: int, index: int) -> int:
    return state.get(ship, Ship).rooms[index]


def bridge_of(design: Design) -> int:
    return layout_of(design).of_kind[Kind.BRIDGE][0]


def room_output(state: State, room: int, rated: int, kind: Kind, *, boosted: bool = True) -> int:
    condition = state.get(room, Condition)
    if not condition.left:
        return rated // 2 * state.get(room, Room).jury_rigged
    if kind is Kind.FURNACE and not state.get(room, Stores).left:
        return 0
    lost = condition.malfunction.output_lost if condition.malfunction else 0
    return rated * (100 - lost + condition.boost * boosted) // 100


def output(state: State, ship: int, kind: Kind, *, boosted: bool = True) -> int:
    """What a ship's engines, furnaces or tanks give as they now are."""
    vessel, total = state.get(ship, Ship), 0
    design = state.setup.designs[vessel.design]
    for index in layout_of(design).of_kind[kind]:
        rated = design.compartments[index].output
        total += room_output(state, vessel.rooms[index], rated, kind, boosted=boosted)
    return total


def apparent_output(state: State, ship: int, kind: Kind) -> int:
    """The rated output of those that are not wrecked, which both sides can see."""
    fitted, rooms = state.design(ship).compartments, rooms_of(state, ship, kind)
    seen = (state.get(room, Room) for room in rooms)
    return sum(
        fitted[room.index].output // (1 + room.wrecked)
        for room in seen
        if room.jury_rigged or not room.wrecked
    )


def motive_power(
    state: State, ship: int, measure: Callable[[State, int, Kind], int] = output
) -> int:
    """From her engines, or the team that hauls her, or in still air her sails, wings or fins."""
    design = state.design(ship)
    if design.carriage:
        spaces = state.setup.tables.ordnance.haulage[design.carriage.mount].spaces
        return spaces and spaces * design.flight.forward.power + 4 * design.flight.turn.power
    power = measure(state, ship, design.drive)
    if design.build is Build.STEAMER or not power:
        return power
    space = design.flight.forward.power
    return max(min(power, space), power - weathering(state, ship).ice * space)


def weathering(state: State, ship: int) -> Weathering:
    return state.find(ship, Weathering) or _UNWEATHERED


def hampered(state: State, ship: int) -> Hampered:
    return state.find(ship, Hampered) or _UNHAMPERED


@unchanging
def monsters(state: State) -> frozenset[int]:
    return frozenset(ship for ship in state.ships if state.design(ship).monster)


def ice_weight(state: State, ship: int) -> int:
    layers = weathering(state, ship).ice if state.setup.terrain.weather else 0
    return layers and ceil(
        state.design(ship).weight * layers * state.setup.tables.sky.ice.weight / 100
    )


def weight_of(state: State, ship: int) -> int:
    crates, weight = (
        state.get(TABLE, Freight).crates,
        state.design(ship).weight + ice_weight(state, ship),
    )
    return (
        weight + sum(crate.weight for crate in crates if crate.holder == ship) if crates else weight
    )


def landed(state: State, ship: int) -> bool:
    _, pose, hull = body_of(state, ship)
    return not airspace(state.setup.terrain).clears(pose, hull, 1)


def grounded(state: State, ship: int) -> bool:
    return not state.design(ship).flies or landed(state, ship)


def hulks(state: State) -> list[int]:
    """The ships that have foundered, and are still on their way down."""
    return [ship for ship in state.ships if (hulk := state.find(ship, Sinking)) and hulk.rounds]


def helmsman(state: State, ship: int) -> int | None:
    return state.get(rooms_of(state, ship, Kind.BRIDGE)[0], Position).holder


def armor(state: State, ship: int, room: int, face: Face) -> int:
    outer, plate = layout_of(state.design(ship)).bulkheads[room][face]
    return (state.get(ship, Hull) if outer else state.get(ship, InnerArmor)).armor[plate]


def known_armor(state: State, ship: int, room: int, face: Face) -> int | None:
    """None for an inner bulkhead of a ship whose secrets are not known."""
    outer, plate = layout_of(state.design(ship)).bulkheads[room][face]
    plates = state.get(ship, Hull) if outer else state.find(ship, InnerArmor)
    return plates.armor[plate] if plates else None


def holder_modifiers(state: State, room: int, skill: Skill) -> dict[str, int]:
    """What a Position's holder brings to a roll, less any malfunction there."""
    holder = state.get(room, Position).holder
    modifiers: dict[str, int] = (
        {skill: 0} if holder is None else skill_modifiers(state, holder, skill)
    )
    malfunction = state.get(room, Condition).malfunction
    if malfunction and malfunction.penalty:
        modifiers["malfunction"] = -malfunction.penalty
    return modifiers


def skill_modifiers(state: State, hand: int, skill: Skill) -> dict[str, int]:
    crew = state.get(hand, Crew)
    modifiers: dict[str, int] = {skill: crew.skills[skill]}
    ship, index, _ = crew.spot
    grant = state.design(ship).compartments[index].grants
    if grant and grant.skill is skill and ship == crew.ship:
        holder = state.get(room_at(state, ship, index), Position).holder
        modifiers |= {"Position": grant.bonus} if holder == hand else {}
    return modifiers | thin_air(state, ship) if state.setup.terrain.weather else modifiers


def thin_air(state: State, ship: int) -> dict[str, int]:
    gasping = weathering(state, ship).gasping
    return {"thin air": state.setup.tables.sky.thin_air.penalty} if gasping else {}


def pilots_check(state: State, ship: int, name: str, seen: dict[str, int], needs: int) -> Check:
    pilot = holder_modifiers(state, rooms_of(state, ship, Kind.BRIDGE)[0], Skill.PILOTING)
    return Check(name, pilot | seen, needs, veiled=tuple(pilot))


def hands_of(state: State, ship: int) -> tuple[int, ...]:
    """Her people. The wits that hold a monster's Positions are none."""
    return () if state.design(ship).monster else state.get(ship, Ship).crew


def standing_crew(state: State, ship: int) -> list[Crew]:
    crew = (state.get(hand, Crew) for hand in state.get(ship, Ship).crew)
    return [hand for hand in crew if hand.health]


def commander(state: State, ship: int) -> Crew | None:
    """If the commander is down, the best tactician left takes charge."""
    return max(
        standing_crew(state, ship),
        key=lambda hand: (hand.trade is Trade.COMMANDER, hand.skills[Skill.TACTICS]),
        default=None,
    )


def condition_share(state: State, ship: int) -> float:
    return state.get(ship, Hull).condition / state.design(ship).condition
