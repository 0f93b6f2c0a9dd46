"""All that is wrong with a design in the yard, which has limits that a file need not keep to."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec.structs import asdict

from game.content.layout import layout_of
from game.content.ships import Build, Compartment, Design, Kind, Trade
from game.content.shipwright import Fault, faults
from game.content.tables import qualities, standard_tables
from game.content.yard.figures import fine_work, reckonings
from game.content.yard.table import Figure, Span, shipbuilding


@lru_cache(maxsize=32)
def survey(design: Design) -> tuple[Fault, ...]:
    rooms = (f for index in range(len(design.compartments)) for f in _room_limits(design, index))
    return (*faults(design, standard_tables()), *rooms, *_limits(design), *_severed(design))


def output_span(design: Design, kind: Kind) -> Span:
    if design.class_:
        return 1, shipbuilding().builds[design.build].most_move
    return 1, shipbuilding().stock[kind].most_output


def most_granted(room: Compartment) -> int:
    if room.grants is None or room.grants.skill not in shipbuilding().stock[room.kind].grants:
        return 0
    return shipbuilding().most_granted[room.grants.skill]


def _room_limits(design: Design, index: int) -> Iterator[Fault]:
    room = design.compartments[index]
    least, most = shipbuilding().builds[design.build].condition
    if not least <= room.condition <= most:
        cause = f"the yard builds compartments of Condition {least} to {most}."
        yield Fault(cause, index, brief="Too frail" if room.condition < least else "Too stout")
    if room.output > (most := output_span(design, room.kind)[1]):
        yield Fault(f"no one {room.kind} gives more than {most}.", index, brief="Too powerful")
    if room.grants and room.grants.bonus > (most := most_granted(room)):
        gives = f"{most} {room.grants.skill} at most" if most else f"no {room.grants.skill}"
        yield Fault(f"this Position can grant {gives}.", index, brief="Grants too much")
    yield from weapon_limits(design, index)


def weapon_limits(design: Design, index: int) -> Iterator[Fault]:
    if (gun := design.compartments[index].gun) is None:
        return
    tables, most = standard_tables(), shipbuilding().builds[design.build].most_recoil
    quality = qualities(tables, tables.guns[gun])
    if tables.guns[gun].damage / (1 + quality.indirect) > most:
        cause = f"its recoil would shake a {design.build} apart."
        yield Fault(cause, index, "gun", "Too heavy")
    rooms = (room for n, room in enumerate(design.compartments) if n != index)
    others = [qualities(tables, tables.guns[room.gun]) for room in rooms if room.gun]
    # Several of either, loosed at once, win far beyond their points.
    if quality.lock_on and any(other.lock_on for other in others):
        yield Fault("a ship has only one torpedo tube.", index, brief="One tube only")
    if quality.natural and not quality.melee and not all(other.melee for other in others):
        yield Fault("a monster has only one breath.", index, brief="One breath only")


def _limits(design: Design) -> Iterator[Fault]:
    table, gear = shipbuilding(), design.gear
    for sort, most in asdict(table.builds[design.build].most_armor).items():
        if getattr(design.armor, sort) > most:
            yield Fault(f"a {design.build} bears {sort} Armor of {most} at most.", key="armor")
    if gear.ram > table.most_ram:
        yield Fault(f"the yard's heaviest ram does {table.most_ram} damage.", key="gear")
    if max(gear.smoke_pots, gear.flares) > table.most_stores:
        yield Fault(f"she can stow {table.most_stores} smoke pots, and as many flares.", key="gear")
    if design.class_ and design.bulk > (most := table.most_bulk[design.class_]):
        yield Fault(
            f"class {design.class_} is for a Bulk of {most} at most, and hers is {design.bulk}. "
            "Choose a more ponderous class.",
            key="class",
        )
    if design.class_ and design.top_speed > (most := table.builds[design.build].most_move):
        yield Fault(f"a {design.build} has {most} Move at most, from all her {design.drive}s.")
    if reckonings(design)[Figure.BULK].rating == (most := table.figures[Figure.BULK].within[1]):
        yield Fault(f"she has outgrown the yard, whose ships rate under {most} in Bulk.")
    if (used := fine_work(design)) > table.fine_work:
        yield Fault(
            f"her trim takes {used} fine work, and the yard allows {table.fine_work}. "
            "Give something back under Trim.",
            key="trim",
        )


def _severed(design: Design) -> Iterator[Fault]:
    """A ship is held together by her crew's having to walk through her, but a monster has none."""
    layout = layout_of(design)
    joined = list(layout.of_kind[Kind.BRIDGE]) if design.monster else []
    for room in joined:
        joined += {n for n in layout.neighbours[room].values() if n is not None} - set(joined)
    for index in range(len(design.compartments)) if joined else ():
        if index not in joined:
            yield Fault("every part must be joined to the head.", index, brief="Not joined on")


def cautions(design: Design) -> Iterator[str]:
    """What breaks no rule, but would be regretted."""
    rooms, guns = design.compartments, standard_tables().guns
    armed = [(room, guns[room.gun]) for room in rooms if room.gun]
    if not armed:
        yield "She has nothing to fire."
    if design.flies and not design.top_speed:
        yield "She has no power left over to move with."
    steam, _, fire = steam_budget(design)
    if design.build is Build.STEAMER and 0 <= steam < fire / 3:
        yield "Her furnaces can feed few of her guns once the tanks are dry."
    if design.monster:
        return
    if short := [room for room, cannon in armed if len(room.crew) < cannon.crew]:
        yield f"{short[0].title} is short of hands."
    if design.build is Build.FIXED_WING or design.carriage:
        return  # Neither has room for more.
    if armed and not layout_of(design).of_kind[Kind.MAGAZINE]:
        yield f"With no magazine, each gun has {standard_tables().rulings.rack} shells."
    if not any(Trade.COMMANDER in room.crew for room in rooms):
        yield "With no commander, she will seldom win the Tactics roll."


def safe_speed(design: Design) -> int:
    return min(design.top_speed, design.overspeed)


def steam_budget(design: Design) -> tuple[int, int, int]:
    """A turn's steam after lift, and what full speed and every gun would take of it."""
    guns = standard_tables().guns
    return (
        design.output(Kind.FURNACE) - design.weight,
        safe_speed(design) * design.flight.forward.power,
        sum(guns[room.gun].steam for room in design.compartments if room.gun),
    )
