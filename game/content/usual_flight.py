"""The parts of a design's flight that her file can leave out."""

from msgspec.structs import replace

from game.content.ships import NEVER, ON_WHEELS, Build, Class, Cost, Design, Feat, Flight, TurnCost
from game.content.tables import Tables


def with_usual_flight(design: Design, tables: Tables) -> Design:
    flight = design.flight
    if design.class_ and design.flies and flight == ON_WHEELS:
        flight = _flight_of_her_class(design, design.class_, tables)
    if design.flies and flight != ON_WHEELS:
        feats = {feat.stunt: feat for feat in (*usual_stunts(design, tables), *flight.stunts)}
        flight = replace(flight, stunts=tuple(feats.values()))
    return replace(design, flight=flight)


def usual_stunts(design: Design, tables: Tables) -> list[Feat]:
    feats = tables.seamanship.stunts
    return [feat for feat in feats if not design.class_ or feat.stunt in tables.sky.stunts]


def _flight_of_her_class(design: Design, class_: Class, tables: Tables) -> Flight:
    """Her power is her Move, so a space costs 1."""
    space, free = Cost(1, tables.sky.points_a_space), Cost(0, tables.sky.points_a_space)
    sideways = Cost(2, 2 * space.points) if design.build is Build.WINGLESS else NEVER
    up, down = (free, free) if design.climbs_freely else (space, NEVER)
    return Flight(
        space, sideways, sideways, up, down, space, TurnCost(0, tables.sky.classes[class_].turn)
    )
