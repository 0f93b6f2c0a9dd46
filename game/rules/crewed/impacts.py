"""What crashes and collisions cost."""

from typing import NamedTuple

from game.content.layout import Face, layout_of
from game.content.ships import Design
from game.rules.crewed.components import Pilot
from game.rules.crewed.events import CrashKind
from game.rules.crewed.flight import AHEAD
from game.rules.crewed.orders import Maneuver
from game.table.checks import Check, chance_to_match
from game.table.components import Pose
from game.table.geometry import ahead_and_starboard
from game.table.state import State
from game.table.world import World


class CrashCost(NamedTuple):
    damage: int
    injury: int  # to everyone aboard


def crash_cost(kind: CrashKind, bulk: int, rate: int) -> CrashCost:
    """`rate` is the descent rate of a fall, or the Speed at a cliff."""
    match kind:
        case CrashKind.FALL:
            return CrashCost(bulk * rate, rate * 10)
        case CrashKind.GROUNDING:
            return CrashCost(bulk // 2, 0)
        case CrashKind.CLIFF:
            return CrashCost(bulk * rate, rate)


def crash_order(design: Design, face: Face) -> list[tuple[int, Face | None]]:
    """The bulkheads (with a face) and compartments (without) that a crash works through."""
    decks = layout_of(design).decks
    if face is Face.FLOOR:
        return [
            (room, part) for deck in decks[::-1] for part in (face, None) for room in deck[::-1]
        ]
    rooms, toward = design.compartments, -1 if face is Face.FORE else 1
    order = sorted(range(len(rooms)), key=lambda r: (toward * rooms[r].column, -rooms[r].deck))
    return [(room, part) for room in order for part in (face, None)]


def is_ram(state: State, ship: int, other: int, maneuver: Maneuver, speed: int) -> bool:
    """For a level contact on a declared course. Any other collision is an accident."""
    return (
        maneuver in AHEAD
        and speed >= state.setup.tables.rulings.ramming_run
        and state.team(ship) != state.team(other)
        and state.design(other).flies
    )


def ramming_check(state: State, ship: int) -> Check:
    """Both pilots roll this. It uses only what each can tell of the other."""
    return Check("ramming", {"Piloting": state.get(ship, Pilot).piloting}, veiled=())


def collision_damage(design: Design, speed: int, *, ram: bool) -> tuple[int, int]:
    """What the moving ship deals, and what it takes."""
    if ram and design.gear.ram:
        dealt = design.gear.ram + 2 * speed
        return dealt, dealt // 4
    full = design.bulk // 5 + 2 * speed
    return (full if ram else full // 2), full // 2


def struck_at(design: Design, pose: Pose, x: float, y: float, verts: int) -> tuple[int, Face]:
    """The compartment and face at a point of contact, `verts` above or below the ship."""
    layout, rooms = layout_of(design), design.compartments
    ahead, starboard = ahead_and_starboard(pose, x, y)
    # Rounded, so that a blow dead amidships falls the same way on every machine.
    column = layout.columns[0] - 0.5 + round(ahead / design.length + 0.5, 3) * len(layout.columns)
    decks = [room.deck for room in rooms]
    if verts:
        face, deck = (Face.CEILING, min(decks)) if verts > 0 else (Face.FLOOR, max(decks))
    else:
        deck = (min(decks) + max(decks) + 1) // 2
        if abs(ahead) - (design.length - design.beam) / 2 > abs(starboard):
            face = Face.FORE if ahead > 0 else Face.AFT
        else:
            face = Face.STARBOARD if starboard > 0 else Face.PORT
    exposed = [room for room in range(len(rooms)) if layout.bulkheads[room][face][0]]
    return min(
        exposed, key=lambda r: (abs(rooms[r].column - column), abs(rooms[r].deck - deck))
    ), face


def slips_past(world: World, ship: int, other: int) -> bool:
    rammer = ramming_check(world, ship).roll(world, ship)
    return rammer.total < ramming_check(world, other).roll(world, other).total


def chance_to_strike(state: State, ship: int, other: int) -> float:
    return chance_to_match(ramming_check(state, ship), ramming_check(state, other))
