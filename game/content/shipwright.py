"""Whether a design could be built and flown."""

from game.content.deck_plan import deck_plan
from game.content.errors import Flaw
from game.content.layout import Face, layout_of
from game.content.ships import POSITIONS, Design, Kind, Mount, Trade
from game.content.tables import Tables
from game.content.toml import matching

_STATIONARY = (Mount.FORWARD, Mount.REAR, Mount.SIDE)


def check_design(design: Design, tables: Tables) -> None:
    """Raises a Flaw if not."""
    taken: set[tuple[int, int]] = set()
    for number, room in enumerate(design.compartments, 1):
        if (room.deck, room.column) in taken:
            raise Flaw(
                f"compartments #{number}",
                f"deck {room.deck}, column {room.column} is already taken. Move one of the two.",
            )
        taken.add((room.deck, room.column))
    for index in range(len(design.compartments)):
        _check_fittings(design, index, f"compartments #{index + 1}")
        _check_armament(design, index, f"compartments #{index + 1}", tables)
    if design.beam > design.length:
        raise Flaw("beam", "a ship cannot be wider than it is long.")
    bridges = layout_of(design).of_kind[Kind.BRIDGE]
    if len(bridges) != 1:
        raise Flaw("compartments", f"a ship needs exactly one bridge, not {len(bridges)}.")
    if Trade.PILOT not in design.compartments[bridges[0]].crew:
        raise Flaw(f"compartments #{bridges[0] + 1}, crew", 'the bridge needs a "pilot".')
    for index in deck_plan(design).cut_off(bridges[0]):
        raise Flaw(
            f"compartments #{index + 1}",
            "the crew cannot walk here from the bridge. "
            "Join each deck to the one above with stairs = true.",
        )
    for kind in (Kind.ENGINE, Kind.FURNACE):
        if design.output(kind) < design.weight:
            raise Flaw(
                "weight",
                f"{design.weight} is more than the {kind} output of {design.output(kind)}, "
                f"so the ship cannot fly. Lighten it or add {kind} output.",
            )


def _check_fittings(design: Design, index: int, place: str) -> None:
    room, above = design.compartments[index], layout_of(design).neighbours[index][Face.CEILING]
    if bool(room.output) != (room.kind in (Kind.ENGINE, Kind.FURNACE, Kind.TANK)):
        raise Flaw(place, 'engines, furnaces and tanks need an "output", and nothing else has one.')
    if room.open_deck and above is not None:
        raise Flaw(place, "an open deck needs the sky above it, not another compartment.")
    if room.stairs and above is None and not room.open_deck:
        raise Flaw(place, "these stairs lead up to nothing. Add open_deck = true, or move them.")
    if room.grants and room.kind not in POSITIONS:
        raise Flaw(place, f"a {room.kind} has no Position, so it cannot grant a skill.")


def _check_armament(design: Design, index: int, place: str, tables: Tables) -> None:
    room, deck = design.compartments[index], layout_of(design).deck_of(index)
    if room.kind is Kind.GUN:
        if not room.gun or not room.mount:
            raise Flaw(place, 'a gun compartment needs both a "gun" and a "mount".')
        matching(room.gun, tables.guns, f"{place}, gun", "gun")
    elif room.gun:
        raise Flaw(place, 'only kind = "gun" has a "gun".')
    elif room.kind is Kind.GRAPPLE:
        if room.mount not in _STATIONARY:
            raise Flaw(place, 'a grapple needs a "mount" of "forward", "rear" or "side".')
    elif room.mount:
        raise Flaw(place, 'only guns and grapples have a "mount".')
    if room.mount is Mount.FORWARD and index != deck[-1]:
        raise Flaw(place, f"a forward {room.kind} must be the foremost compartment on its deck.")
    if room.mount is Mount.REAR and index != deck[0]:
        raise Flaw(place, f"a rear {room.kind} must be the aftmost compartment on its deck.")
