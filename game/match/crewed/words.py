"""Names for the core game's things."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from msgspec.structs import asdict, replace

from game.content.deck_plan import Where
from game.content.layout import layout_of
from game.content.ships import Design
from game.content.tables import Malfunction
from game.match.words import counted
from game.rules.crewed.components import Spent
from game.rules.crewed.events import Fate
from game.rules.crewed.flight import EIGHTHS, STUNTS
from game.rules.crewed.jobs import Spot
from game.rules.crewed.orders import Course, Maneuver
from game.table.components import Ship
from game.table.state import State

_RANKS = (*map(str, range(2, 11)), "jack", "queen", "king", "ace")
_CLIMBING = (Maneuver.FORWARD, Maneuver.ASCEND)
_SUITS = ("clubs", "diamonds", "hearts", "spades")


def last_seen(state: State, ship: int) -> str:
    return (
        f"Last seen in round {when}"
        if (when := state.hidden[ship])
        else "Reported here at the start"
    )


def fate_of(design: Design, fate: str) -> str:
    """Only a ship founders, or has colours to strike."""
    if fate == Fate.FOUNDERED and (design.monster or not design.flies):
        return "slain" if design.monster else "destroyed"
    return "beaten" if fate == Fate.STRUCK and design.monster else fate


def outcome_for(state: State, ship: int) -> str:
    vessel = state.get(ship, Ship)
    still = "in action" if vessel.taken_from is None else "captured"
    return fate_of(state.design(ship), vessel.fate or still)


def room_name(state: State, ship: int, room: int) -> str:
    design = state.design(ship)
    return f"{design.compartments[room].title} {layout_of(design).labels[room]}"


def spot_name(state: State, spot: Spot, own: int) -> str:
    """As the crew of the ship `own` would say it."""
    if spot.where is Where.GROUND:
        return "the ground"
    label = layout_of(state.design(spot.ship)).labels[spot.room]
    whose = "" if spot.ship == own else f"{state.get(spot.ship, Ship).name}'s "
    if spot.where is Where.INSIDE:
        return whose + room_name(state, spot.ship, spot.room)
    part = "deck over" if spot.where is Where.DECK else f"{spot.where} side of"
    return f"{whose or 'the '}{part} {label}"


def effect_of(malfunction: Malfunction) -> str:
    if malfunction.jams:
        return "out of action"
    if malfunction.obstructs:
        return "hard to get through"
    effects = [f"–{malfunction.penalty} to its rolls"] * bool(malfunction.penalty)
    effects += [f"–{malfunction.output_lost}% output"] * bool(malfunction.output_lost)
    return ", ".join(effects)


def course_in_words(course: Course) -> list[str]:
    def words(maneuver: Maneuver, count: int) -> str:
        suffix = "" if maneuver in STUNTS else "°" if maneuver in EIGHTHS else f" {count}"
        return maneuver.capitalize() + suffix

    def runs(part: Iterable[Maneuver]) -> Iterator[tuple[Maneuver, int]]:
        return ((maneuver, len(list(run))) for maneuver, run in groupby(part))

    # Wings climb by steps, which read better summed.
    stretches = (list(part) for _, part in groupby(course, _CLIMBING.__contains__))
    return [
        words(*run)
        for part in stretches
        for run in (Counter(part).items() if part[0] in _CLIMBING else runs(part))
    ]


def card_name(card: int) -> str:
    rank, suit = divmod(card, len(_SUITS))
    return f"{_RANKS[rank]} of {_SUITS[suit]}" if rank < len(_RANKS) else "joker"


def gear_of(design: Design, left: Spent | None = None) -> list[str]:
    """As built, or with the stores that are `left`."""
    gear, carriage = replace(design.gear, **asdict(left)) if left else design.gear, design.carriage
    fitted = (
        (gear.ram, f"a ram of {gear.ram}"),
        (gear.smoke_pots, counted(gear.smoke_pots, "smoke pot")),
        (gear.flares, counted(gear.flares, "flare")),
        (gear.nets, "nets"),
        (gear.jammer, "a jammer"),
        (gear.layered_plate, "layered plate"),
        (
            carriage,
            f"a {carriage and carriage.mount} mount (Prepare {carriage and carriage.prepare})",
        ),
        (carriage and carriage.shield, "a gun shield"),
    )
    return [words for has, words in fitted if has]
