"""How Bulk, Weight, size and maneuver costs follow from what is aboard.

A design holds only the results. Her trim is whatever they differ by from their ratings.
"""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import asdict, replace

from game.content.layout import layout_of
from game.content.ships import ON_WHEELS, Cost, Design, Flight, Kind, TurnCost
from game.content.tables import standard_tables
from game.content.usual_flight import with_usual_flight
from game.content.yard.table import Figure, Measure, shipbuilding

SIZES = (Figure.LENGTH, Figure.BEAM)  # in hundredths of a space
_OF_ANY = (Figure.BULK, Figure.WEIGHT, *SIZES)


class Reckoning(NamedTuple):
    terms: dict[Measure, tuple[float, float]]  # how much of each is aboard, and what that adds
    times: float  # for her build
    rating: int
    least: int
    most: int
    value: int
    fine_work: float  # what her trim uses of the allowance, or below 0 gives back

    @property
    def trim(self) -> int:
        return self.value - self.rating


def values_of(design: Design) -> dict[Figure, int]:
    """Those that her build has."""
    flight = design.flight
    sizes = design.bulk, design.weight, round(design.length * 100), round(design.beam * 100)
    values = dict(zip(_OF_ANY, sizes, strict=True))
    if design.flies:
        values[Figure.OVERSPEED] = design.overspeed
    if design.flies and not design.class_:
        values |= {
            Figure.POWER: flight.forward.power,
            Figure.POINTS: flight.forward.points,
            Figure.DIVE: flight.dive.power,
            Figure.TURN_POWER: flight.turn.power,
            Figure.TURN_POINTS: flight.turn.points[0],
            Figure.HANDLING: flight.handling,
            Figure.CLIMB: flight.climb,
            Figure.ACCELERATION: flight.acceleration,
        }
    if design.carriage:
        values[Figure.PREPARE] = design.carriage.prepare
    return values


def reckonings(design: Design) -> dict[Figure, Reckoning]:
    aboard, values = _aboard(design), values_of(design)
    return {figure: _reckon(design, figure, aboard, values) for figure in values}


def fine_work(design: Design) -> int:
    return round(sum(each.fine_work for each in reckonings(design).values()))


def trim_of(design: Design) -> dict[Figure, int]:
    return {figure: each.trim for figure, each in reckonings(design).items()}


def rated(design: Design, trim: Mapping[Figure, int]) -> Design:
    """With the figures that the rules give her, and as much of this trim as they allow."""
    aboard, values = _aboard(design), values_of(design)
    for figure in values:
        each = _reckon(design, figure, aboard, values)
        values[figure] = max(each.least, min(each.most, each.rating + trim.get(figure, 0)))
    design = replace(
        design,
        bulk=values[Figure.BULK],
        weight=values[Figure.WEIGHT],
        length=values[Figure.LENGTH] / 100,
        beam=values[Figure.BEAM] / 100,
        overspeed=values.get(Figure.OVERSPEED, design.overspeed),
        flight=_flight(values) if Figure.POWER in values else ON_WHEELS,
        carriage=design.carriage and replace(design.carriage, prepare=values[Figure.PREPARE]),
    )
    return with_usual_flight(design, standard_tables())


def _aboard(design: Design) -> dict[Measure, float]:
    rooms, layout, tables = design.compartments, layout_of(design), standard_tables()
    gear = asdict(design.gear)
    if design.carriage:
        pace = tables.ordnance.haulage[design.carriage.mount]
        gear |= {"shield": design.carriage.shield, "haulage": pace.spaces + pace.slope}
    return {
        Measure.COMPARTMENTS: len(rooms),
        Measure.CONDITION: design.condition,
        Measure.MOVE if design.class_ else Measure.POWER: design.output(design.drive),
        Measure.STEAM: design.output(Kind.FURNACE),
        Measure.TANKS: design.output(Kind.TANK),
        Measure.GUNS: sum(tables.guns[room.gun].damage for room in rooms if room.gun),
        Measure.ARMOR: sum(layout.outer_armor) + sum(layout.inner_armor),
        Measure.CREW: sum(len(room.crew) for room in rooms),
        Measure.GRANTS: sum(room.grants.bonus for room in rooms if room.grants),
        Measure.GEAR: sum(shipbuilding().gear[name] * count for name, count in gear.items()),
    }


def _reckon(
    design: Design, figure: Figure, aboard: dict[Measure, float], values: dict[Figure, int]
) -> Reckoning:
    rule = shipbuilding().figures[figure]
    amounts = aboard | {Measure.BULK: values[Figure.BULK], Measure.WEIGHT: values[Figure.WEIGHT]}
    terms = {
        measure: (amounts[measure], amounts[measure] * rate)
        for measure, rate in rule.rates.items()
        if amounts.get(measure)
    }
    times = shipbuilding().builds[design.build].times.get(figure, 1)
    total = (rule.base + sum(adds for _, adds in terms.values())) * times
    floor, ceiling = rule.within
    if figure is Figure.BEAM:
        ceiling = min(ceiling, values[Figure.LENGTH])
    rating = max(floor, min(ceiling, round(total / rule.step) * rule.step))
    leeway = max(rule.leeway, round(rating * rule.share / rule.step) * rule.step)
    least, most = max(floor, rating - leeway), min(ceiling, rating + leeway)
    # Weight that no engine has to lift is nothing to trade with.
    worth = 0 if figure is Figure.WEIGHT and not amounts[Measure.STEAM] else rule.worth
    value = values[figure]
    return Reckoning(terms, times, rating, least, most, value, worth * (value - rating) / leeway)


def _flight(values: dict[Figure, int]) -> Flight:
    table, power, points = shipbuilding(), values[Figure.POWER], values[Figure.POINTS]
    sideways = Cost(power * table.sideways, points * table.sideways)
    a, b, c, d = (values[Figure.TURN_POINTS] * times for times in table.turns)
    return Flight(
        forward=Cost(power, points),
        reverse=sideways,
        lateral=sideways,
        ascend=Cost(power * table.ascend, points),
        descend=Cost(1, points),
        dive=Cost(values[Figure.DIVE], sideways.points),
        turn=TurnCost(values[Figure.TURN_POWER], (a, b, c, d)),
        handling=values[Figure.HANDLING],
        climb=values[Figure.CLIMB],
        acceleration=values[Figure.ACCELERATION],
    )
