"""Small questions about a ship that many rules ask."""

from functools import lru_cache

from game.content.layout import Face, layout_of
from game.content.ships import Design, Kind, Trade
from game.content.tables import Skill
from game.rules.crewed.components import Condition, Crew, Hull, InnerArmor, Position, Stores
from game.table.components import Pose, Ship
from game.table.geometry import Capsule
from game.table.physics import Body
from game.table.state import State


@lru_cache(maxsize=256)
def hull_of(design: Design) -> Capsule:
    return Capsule.sized(design.length, design.beam)


def body_of(state: State, ship: int) -> Body:
    return Body(ship, state.get(ship, Pose), hull_of(state.design(ship)))


def rooms_of(state: State, ship: int, kind: Kind) -> list[int]:
    vessel = state.get(ship, Ship)
    places = layout_of(state.setup.designs[vessel.design]).of_kind[kind]
    return [vessel.rooms[index] for index in places]


def room_output(state: State, room: int, rated: int, kind: Kind) -> int:
    condition = state.get(room, Condition)
    if not condition.left or (kind is Kind.FURNACE and not state.get(room, Stores).left):
        return 0
    return (
        rated * (100 - condition.malfunction.output_lost) // 100 if condition.malfunction else rated
    )


def output(state: State, ship: int, kind: Kind) -> int:
    """What a ship's engines, furnaces or tanks give as they now are."""
    vessel, design = state.get(ship, Ship), state.design(ship)
    return sum(
        room_output(state, vessel.rooms[index], design.compartments[index].output, kind)
        for index in layout_of(design).of_kind[kind]
    )


def armor(state: State, ship: int, room: int, face: Face) -> int:
    outer, plate = layout_of(state.design(ship)).bulkheads[room][face]
    return (state.get(ship, Hull) if outer else state.get(ship, InnerArmor)).armor[plate]


def holder_modifiers(state: State, room: int, skill: Skill) -> dict[str, int]:
    """What the gun's or helm's holder brings to a roll, less any malfunction there."""
    holder = state.get(room, Position).holder
    modifiers = {skill.value: 0 if holder is None else state.get(holder, Crew).skills[skill]}
    malfunction = state.get(room, Condition).malfunction
    if malfunction and malfunction.penalty:
        modifiers["malfunction"] = -malfunction.penalty
    return modifiers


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
