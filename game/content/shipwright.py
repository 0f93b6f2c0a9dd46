"""Whether a design could be built and flown. The loader and the shipyard both ask here."""

from collections.abc import Iterator
from typing import NamedTuple

from game.content.deck_plan import deck_plan
from game.content.errors import Flaw
from game.content.layout import Face, layout_of
from game.content.ships import (
    FIXED,
    MONSTERS,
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


class Fault(NamedTuple):
    """A broken rule."""

    cause: str
    room: int | None = None
    key: str = ""
    brief: str = "Not allowed"  # short enough to write across the compartment
    in_a_file: str = ""  # the mend, for someone who is typing TOML

    @property
    def sentence(self) -> str:
        return self.cause[0].upper() + self.cause[1:]


def check_design(design: Design, tables: Tables) -> None:
    """Raises the first fault as a Flaw."""
    for fault in faults(design, tables):
        raise Flaw(_place(fault.room, fault.key), f"{fault.cause} {fault.in_a_file}".rstrip())


def _place(room: int | None, key: str) -> str:
    return key if room is None else f"compartments #{room + 1}" + f", {key}" * bool(key)


def can_have(build: Build, kind: Kind) -> bool:
    fitted = build in _FITTED_ONLY_TO.get(kind, tuple(Build))
    return fitted and (kind in _BODY_PARTS or build not in MONSTERS)


def faults(design: Design, tables: Tables) -> Iterator[Fault]:
    taken: set[tuple[int, int]] = set()
    for index, room in enumerate(design.compartments):
        if (room.deck, room.column) in taken:
            where = f"deck {room.deck}, column {room.column}"
            yield Fault(f"{where} is already taken. Move one of the two.", index)
            return  # She has no layout to ask anything else of.
        taken.add((room.deck, room.column))
    for index in range(len(design.compartments)):
        yield from _fittings(design, index)
        yield from _headroom(design, index)
        yield from armament_faults(design, index, tables)
    if design.beam > design.length:
        yield Fault("a ship cannot be wider than it is long.", key="beam")
    yield from _command(design)
    yield from _build(design)
    yield from _lift(design)


def _command(design: Design) -> Iterator[Fault]:
    bridges = layout_of(design).of_kind[Kind.BRIDGE]
    one = (
        "a monster needs exactly one head" if design.monster else "a ship needs exactly one bridge"
    )
    if not bridges:
        mend = 'It is a "bridge".' * design.monster
        yield Fault(f"{one}, and has none.", key="compartments", in_a_file=mend)
        return
    for index in bridges[1:]:
        yield Fault(f"{one}, not {len(bridges)}.", index, brief="One too many")
    if design.monster:
        return
    if design.build is not Build.FORT and Trade.PILOT not in design.compartments[bridges[0]].crew:
        yield Fault("the bridge needs a pilot.", bridges[0], "crew", "Needs a pilot")
    for index in deck_plan(design).cut_off(bridges[0]):
        yield Fault(
            "the crew cannot walk here from the bridge. "
            "It must touch another compartment, and each deck needs stairs to the one above.",
            index,
            brief="No way in",
            in_a_file="Use stairs = true.",
        )


def _build(design: Design) -> Iterator[Fault]:
    if bool(design.class_) != (design.build in _WITH_A_CLASS):
        needs = "has none. Take it out" if design.class_ else 'needs one, from "A" to "D"'
        yield Fault(f"a {design.build} {needs}.", key="class")
    if not design.flight.forward.power:
        yield Fault("it must be at least 1.", key="flight, forward, power")
    if design.monster and design.gear != Gear():
        yield Fault("a monster has none. Take it out.", key="gear")
    if design.flies == (design.flight == ON_WHEELS):
        needs = "needs a [flight] table" if design.flies else "does not fly. Take [flight] out"
        yield Fault(f"a {design.build} {needs}.", key="flight")
    if design.build is Build.CARRIAGE_GUN and not design.carriage:
        example = 'carriage = { mount = "standard" }'
        yield Fault(f"it is missing. Add one, such as {example}.", key="carriage")
    if design.carriage and design.build is not Build.CARRIAGE_GUN:
        mend = 'Remove it, or set build = "carriage gun".'
        yield Fault(f"a {design.build} has none. {mend}", key="carriage")
    if design.gear.ram and not design.flies:
        yield Fault(f"a {design.build} cannot ram.", key="gear, ram")


def _lift(design: Design) -> Iterator[Fault]:
    if design.flies and design.build is not Build.STEAMER and not design.output(design.drive):
        yield Fault(f"a {design.build} needs a {design.drive}.", key="compartments")
    for kind in (Kind.ENGINE, Kind.FURNACE) if design.build is Build.STEAMER else ():
        if design.output(kind) < design.weight:
            yield Fault(
                f"her Weight is {design.weight} and her {kind}s give {design.output(kind)}, "
                f"so she cannot fly. Lighten her, or add {kind} output.",
                key="weight",
            )


def _fittings(design: Design, index: int) -> Iterator[Fault]:
    room = design.compartments[index]
    if design.build not in (builds := _FITTED_ONLY_TO.get(room.kind, tuple(Build))):
        listed = " or ".join(f'"{build}"' for build in builds)
        yield Fault(f"only build = {listed} can have this {room.kind}.", index)
    if design.monster and (
        room.kind not in _BODY_PARTS or room.crew or room.hatch or room.stairs or room.open_deck
    ):
        parts = ", ".join(_BODY_PARTS)
        yield Fault(f"a monster has no crew or fittings, and only these parts: {parts}.", index)
    if bool(room.output) != (room.kind in _WITH_AN_OUTPUT):
        yield Fault(f'this {room.kind} {"has no" if room.output else "needs an"} "output".', index)
    if room.grants and room.kind not in POSITIONS:
        yield Fault(f"a {room.kind} has no Position, so it cannot grant a skill.", index)


def _headroom(design: Design, index: int) -> Iterator[Fault]:
    room, above = design.compartments[index], layout_of(design).neighbours[index][Face.CEILING]
    sky = "needs the sky above it, not another compartment."
    if room.kind is Kind.MAST and above is not None:
        yield Fault(f"a mast {sky}", index, brief="Needs open sky")
    if room.open_deck and above is not None:
        yield Fault(f"an open deck {sky}", index, brief="Deck is covered")
    if room.stairs and above is None and not room.open_deck:
        yield Fault(
            "these stairs lead up to nothing. Put an open deck on top, or take them out.",
            index,
            brief="Stairs to nothing",
            in_a_file="An open deck is open_deck = true.",
        )


def armament_faults(design: Design, index: int, tables: Tables) -> Iterator[Fault]:
    room, deck = design.compartments[index], layout_of(design).deck_of(index)
    if room.kind is Kind.GUN:
        yield from _gun(design, index, tables)
    elif room.gun:
        yield Fault('only kind = "gun" has a "gun".', index)
    elif room.kind is Kind.GRAPPLE:
        if room.mount not in FIXED:
            yield Fault('a grapple needs a "mount" of "forward", "rear" or "side".', index)
    elif room.mount:
        yield Fault('only guns and grapples have a "mount".', index)
    for mount, end, most in ((Mount.FORWARD, -1, "foremost"), (Mount.REAR, 0, "aftmost")):
        if room.mount is mount and index != deck[end] and not design.monster:
            cause = f"a {mount} {room.kind} must be the {most} compartment on its deck."
            yield Fault(cause, index, brief=f"Must be {most}")


def _gun(design: Design, index: int, tables: Tables) -> Iterator[Fault]:
    room = design.compartments[index]
    if not room.gun or not room.mount:
        yield Fault('a gun compartment needs both a "gun" and a "mount".', index)
        return
    cannon = tables.guns[matching(room.gun, tables.guns, _place(index, "gun"), "gun")]
    quality = qualities(tables, cannon)
    if quality.natural != design.monster:
        whose = "for a monster" if design.monster else "for anything but a monster"
        yield Fault(f'"{room.gun}" is no weapon {whose}.', index, "gun")
    if design.monster:
        return
    if cannon.steam and design.build is not Build.STEAMER:
        yield Fault(f"a {design.build} has no steam for it. Fit a powder gun.", index, "gun")
    if room.mount in PINTLES and cannon.damage > _HEAVIEST_ON_A_PINTLE:
        cause = f"a pintle takes a gun of Damage {_HEAVIEST_ON_A_PINTLE} at most."
        yield Fault(cause, index, brief="Too heavy")
    if room.mount is Mount.ALL_ROUND and design.flies and not quality.indirect:
        cause = "aboard a ship, only a mortar can be mounted all round."
        yield Fault(cause, index, brief="Mortars only")
