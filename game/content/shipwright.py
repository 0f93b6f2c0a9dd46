"""Whether a design could be built and flown."""

from game.content.deck_plan import deck_plan
from game.content.errors import Flaw
from game.content.layout import Face, layout_of
from game.content.ships import (
    FIXED,
    ON_WHEELS,
    PINTLES,
    POSITIONS,
    Build,
    Design,
    Gear,
    Kind,
    Mount,
    Trade,
)
from game.content.tables import Tables, qualities
from game.content.toml import matching

_HEAVIEST_ON_A_PINTLE = 12  # Damage
_FITTED_ONLY_TO = {
    **dict.fromkeys((Kind.ENGINE, Kind.FURNACE, Kind.TANK, Kind.GRAPPLE), (Build.STEAMER,)),
    Kind.MAST: (Build.SAILER, Build.SKYSHIP),
    Kind.WING: (Build.FIXED_WING, Build.WINGED),
    Kind.FIN: (Build.WINGLESS,),
    Kind.BODY: (Build.WINGED, Build.WINGLESS),
}
_BODY_PARTS = (Kind.BRIDGE, Kind.GUN, Kind.BODY, Kind.WING, Kind.FIN)
_WITH_AN_OUTPUT = (Kind.ENGINE, Kind.FURNACE, Kind.TANK, Kind.MAST, Kind.WING, Kind.FIN)
_WITH_A_CLASS = (Build.SKYSHIP, Build.FIXED_WING, Build.WINGED, Build.WINGLESS)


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
    if not design.monster:
        _check_crew(design, bridges[0])
    _check_build(design)


def _check_crew(design: Design, bridge: int) -> None:
    if design.build is not Build.FORT and Trade.PILOT not in design.compartments[bridge].crew:
        raise Flaw(f"compartments #{bridge + 1}, crew", 'the bridge needs a "pilot".')
    for index in deck_plan(design).cut_off(bridge):
        raise Flaw(
            f"compartments #{index + 1}",
            "the crew cannot walk here from the bridge. "
            "Join each deck to the one above with stairs = true.",
        )


def _check_build(design: Design) -> None:
    if bool(design.class_) != (design.build in _WITH_A_CLASS):
        needs = "has none. Take it out" if design.class_ else 'needs one, from "A" to "D"'
        raise Flaw("class", f"a {design.build} {needs}.")
    if not design.flight.forward.power:
        raise Flaw("flight, forward, power", "it must be at least 1.")
    if design.monster and design.gear != Gear():
        raise Flaw("gear", "a monster has none. Take it out.")
    if design.flies == (design.flight == ON_WHEELS):
        needs = "needs a [flight] table" if design.flies else "does not fly. Take [flight] out"
        raise Flaw("flight", f"a {design.build} {needs}.")
    if design.build is Build.CARRIAGE_GUN and not design.carriage:
        raise Flaw("carriage", 'it is missing. Add one, such as carriage = { mount = "standard" }.')
    if design.carriage and design.build is not Build.CARRIAGE_GUN:
        raise Flaw(
            "carriage", f'a {design.build} has none. Remove it, or set build = "carriage gun".'
        )
    if design.gear.ram and not design.flies:
        raise Flaw("gear, ram", f"a {design.build} cannot ram.")
    if design.flies and design.build is not Build.STEAMER and not design.output(design.drive):
        raise Flaw("compartments", f"a {design.build} needs a {design.drive}.")
    for kind in (Kind.ENGINE, Kind.FURNACE) if design.build is Build.STEAMER else ():
        if design.output(kind) < design.weight:
            raise Flaw(
                "weight",
                f"{design.weight} is more than the {kind} output of {design.output(kind)}, "
                f"so the ship cannot fly. Lighten it or add {kind} output.",
            )


def _check_fittings(design: Design, index: int, place: str) -> None:
    room, above = design.compartments[index], layout_of(design).neighbours[index][Face.CEILING]
    if design.build not in (builds := _FITTED_ONLY_TO.get(room.kind, tuple(Build))):
        listed = " or ".join(f'"{build}"' for build in builds)
        raise Flaw(place, f"only build = {listed} can have this {room.kind}.")
    if design.monster and (
        room.kind not in _BODY_PARTS or room.crew or room.hatch or room.stairs or room.open_deck
    ):
        parts = ", ".join(_BODY_PARTS)
        raise Flaw(place, f"a monster has no crew or fittings, and only these parts: {parts}.")
    if bool(room.output) != (room.kind in _WITH_AN_OUTPUT):
        raise Flaw(place, f'this {room.kind} {"has no" if room.output else "needs an"} "output".')
    if room.kind is Kind.MAST and above is not None:
        raise Flaw(place, "a mast needs the sky above it, not another compartment.")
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
        cannon = tables.guns[matching(room.gun, tables.guns, f"{place}, gun", "gun")]
        if qualities(tables, cannon).natural != design.monster:
            whose = "for a monster" if design.monster else "for anything but a monster"
            raise Flaw(f"{place}, gun", f'"{room.gun}" is no weapon {whose}.')
        if design.monster:
            return
        if cannon.steam and design.build is not Build.STEAMER:
            raise Flaw(f"{place}, gun", f"a {design.build} has no steam for it. Fit a powder gun.")
        if room.mount in PINTLES and cannon.damage > _HEAVIEST_ON_A_PINTLE:
            raise Flaw(place, f"a pintle takes a gun of Damage {_HEAVIEST_ON_A_PINTLE} at most.")
        if (
            room.mount is Mount.ALL_ROUND
            and design.flies
            and not qualities(tables, cannon).indirect
        ):
            raise Flaw(place, 'aboard a ship, only a mortar can be mounted "all round".')
    elif room.gun:
        raise Flaw(place, 'only kind = "gun" has a "gun".')
    elif room.kind is Kind.GRAPPLE:
        if room.mount not in FIXED:
            raise Flaw(place, 'a grapple needs a "mount" of "forward", "rear" or "side".')
    elif room.mount:
        raise Flaw(place, 'only guns and grapples have a "mount".')
    if room.mount is Mount.FORWARD and index != deck[-1]:
        raise Flaw(place, f"a forward {room.kind} must be the foremost compartment on its deck.")
    if room.mount is Mount.REAR and index != deck[0]:
        raise Flaw(place, f"a rear {room.kind} must be the aftmost compartment on its deck.")
