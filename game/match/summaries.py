"""What a file holds, in a few lines."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import asdict

from game.content.errors import Flaw, UserError
from game.content.layout import layout_of
from game.content.library import SCENARIOS, SHIPS, TERRAINS, load_design
from game.content.points import points
from game.content.scenarios import Scenario, Setup
from game.content.settings import load_settings, settings_path
from game.content.ships import Design, Kind
from game.content.tables import standard_tables
from game.content.terrain import Terrain
from game.content.tiled import read_map
from game.content.toml import folded, matching, read_toml
from game.content.weather import CloudKind, Weather
from game.match.crewed.sky_narration import wind_in_words
from game.match.crewed.words import gear_of
from game.match.files import MAP_SUFFIXES, is_record, open_record, open_scenario
from game.match.fleet.words import summary
from game.match.words import listed
from game.table.components import TABLE, Outcome, Result
from game.table.record import Record

_ENDINGS = {
    "round limit": "on Condition left, at the round limit",
    "standoff": "as the other side would not fight",
    "objective": "on objectives",
    "captured": "by boarding",
    "escaped": "by reaching the haven",
    "salvaged": "by bringing the cargo home",
    "surrendered": "by surrender",
    "blew up": "as a magazine has blown up",
    "prize sunk": "as the prize has been sunk",
}


def summarise(reference: str) -> list[str]:
    path = Path(reference)
    if is_record(path):
        return list(_record(open_record(path)))
    if not path.suffix and len(path.parts) <= 1:
        known = SCENARIOS.by_name() | SHIPS.by_name() | TERRAINS.by_name()
        try:
            path = known[matching(reference, known, "", "scenario, ship or map")]
        except Flaw as flaw:
            raise UserError(flaw.cause) from None
    if path.suffix.lower() in MAP_SUFFIXES:
        return list(_map(*read_map(path)))
    if path.name.lower() == settings_path().name:
        return ["settings", *(f"{k} = {v}" for k, v in asdict(load_settings(path)).items())]
    if {"sides", "map"} & set(map(folded, read_toml(path))):
        return list(_scenario(open_scenario(str(path))))
    return list(_ship(load_design(path)))


def verdict(setup: Setup, outcome: Outcome) -> str:
    if outcome.winner is None:
        return "A draw"
    side = setup.scenario.sides[outcome.winner]
    return f"Victory for {side.team or side.name}"


def verdict_in_full(setup: Setup, outcome: Outcome, rounds: int) -> str:
    return f"{verdict(setup, outcome)} in round {rounds} {_ENDINGS.get(outcome.ending, '')}".strip()


def aims(scenario: Scenario, side: int) -> str:
    """A side's objective, if it has one."""
    if scenario.sides[side].roams:
        return "Roams, and attacks whoever comes near"
    if not (objective := scenario.sides[side].objective):
        return ""

    def some_of(names: tuple[str, ...]) -> str:
        some = 0 < objective.enough < len(names)
        return f"{objective.enough} of " * some + listed(names)

    ways = (
        (objective.capture, f"capture {' and '.join(objective.capture)} without sinking her"),
        (objective.defeat, f"defeat {some_of(objective.defeat)}"),
        (objective.escape, f"get {some_of(objective.escape)} to the haven"),
        (objective.salvage, f"bring {objective.salvage} cargo to the haven"),
        (objective.survive, f"hold out for {scenario.endings.round_limit} rounds"),
    )
    words = ", or ".join(words for wanted, words in ways if wanted)
    return words[:1].upper() + words[1:]


def weather_in_words(weather: Weather) -> str:
    wind = wind_in_words(weather.heading, weather.strength)
    facts = [wind + " (shifting)" * bool(weather.shifts), *filter(None, [weather.falling])]
    kinds = sorted({bank.kind for bank in weather.banks}, key=list(CloudKind).index)
    words = listed(facts) + f", with banks of {listed(kinds)}" * bool(kinds)
    words += f". Altitude 0 is at {weather.base_height:,} ft"
    return words[:1].upper() + words[1:]


def _ship(design: Design) -> Iterator[str]:
    yield f'ship "{design.name}", {points(design, standard_tables())} points'
    if design.warship:
        yield from summary(design.warship, standard_tables().fleet)
        return
    yield (
        f"Bulk {design.bulk}, Weight {design.weight}, Condition {design.condition}, "
        f"{design.length:g} by {design.beam:g} spaces"
    )
    outputs = (f"{kind} output {design.output(kind)}" for kind in Kind if design.output(kind))
    build = f"A {f'class {design.class_} ' * bool(design.class_)}{design.build}"
    yield ", ".join([f"{build} of Scale {design.scale}", *outputs, *gear_of(design)])
    if design.flies:
        yield f"Top speed {design.top_speed}, Overspeed {design.overspeed}"
    yield f"Armor {design.armor.outer} outer, {design.armor.inner} inner, {design.armor.keel} keel"
    layout = layout_of(design)
    for index in (index for deck in layout.decks for index in deck):
        room = design.compartments[index]
        fittings = [
            f"Condition {room.condition}",
            *([f"output {room.output}"] if room.output else []),
        ]
        fittings += [f"{room.gun} gun"] if room.gun else []
        fittings += ["no gunner"] * bool(room.gun and not room.crew and not design.monster)
        fittings += ["stairs up"] * room.stairs + ["open deck"] * room.open_deck
        fittings += [f"{room.hatch} hatch"] if room.hatch else []
        fittings += [f"{room.grants.skill} +{room.grants.bonus}"] if room.grants else []
        yield f"{layout.labels[index]} {room.title}: {', '.join([*fittings, *room.crew])}"


def _scenario(setup: Setup) -> Iterator[str]:
    scenario = setup.scenario
    yield f'scenario "{scenario.name}" over {setup.terrain.name}'
    options = (f", with {name}" for name, on in asdict(scenario.options).items() if on)
    yield f"Round limit {scenario.endings.round_limit}{''.join(options)}"
    for crate in scenario.cargo:
        yield f"{crate.name} at {crate.x:g}, {crate.y:g}: Size {crate.size}, Weight {crate.weight}"
    for index, side in enumerate(scenario.sides):
        team = f" (team {side.team})" if side.team else ""
        yield f"{side.name}{team}: {aims(scenario, index)}".strip()
        for ship in side.ships:
            design = setup.designs[ship.design]
            place = f"at {ship.x:g}, {ship.y:g}, heading {ship.heading}"
            if not design.warship:
                place = f"{ship.crew} crew, {place}, altitude {ship.altitude}"
            yield f"  {ship.name}, {design.name}, {place}"


def _map(terrain: Terrain, remarks: list[str]) -> Iterator[str]:
    heights = [height for row in terrain.rows for height in row]
    yield f'map "{terrain.name}", {terrain.width}x{terrain.height} spaces'
    if hexes := terrain.hexes:
        yield f"Made of {len(hexes.rows[0])}x{len(hexes.rows)} hexes"
    if terrain.artwork:
        yield "Flat, and drawn with its own tiles, since none has an elevation"
    else:
        yield f"Climate: {terrain.climate}"
        yield f"Ground from {min(heights)} to {max(heights)} verts"
        yield f"{heights.count(0) / len(heights):.0%} sea"
    if weather := terrain.weather:
        yield weather_in_words(weather)
        for bank in weather.banks:
            depth = f"from altitude {bank.floor} to {bank.ceiling}"
            yield f"  {bank.kind} at {bank.x:.0f}, {bank.y:.0f}, {depth}"
    if terrain.places:
        yield "Places: " + ", ".join(place.name for place in terrain.places)
    yield from remarks


def _record(record: Record) -> Iterator[str]:
    header, outcome = record.header, record.latest[Result][TABLE].outcome
    yield f'record of "{header.setup.scenario.name}", format {header.format}, seed {header.seed}'
    yield f"Players: {', '.join(header.players)}"
    state = f"{verdict(header.setup, outcome)} ({outcome.ending})" if outcome else "Unfinished"
    yield f"{state} in round {record.round}, after {len(record.beats)} beats"
