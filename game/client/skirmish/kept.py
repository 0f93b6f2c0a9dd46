"""The skirmishes being made up, one for each ruleset, kept from one launch to the next."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.client.skirmish.preparations import RULES, SIZES, Choices, Preparations
from game.content.errors import Flaw
from game.content.files import user_folder, write_bytes
from game.content.shipwright import check_design
from game.content.tables import standard_tables
from game.content.work_in_hand import FORMAT, as_left
from game.match.seats import OPPONENTS
from game.match.skirmish import MOST_IN_A_FLEET, SIDE_NAMES, Recruit


class Kept(Struct):
    skirmishes: dict[str, Choices]  # by ruleset, with the latest last
    format: int = FORMAT


def kept_path() -> Path:
    return user_folder() / "skirmish.json"


def keep(made: dict[str, Preparations]) -> None:
    kept = Kept({ruleset: each.choices() for ruleset, each in made.items()})
    write_bytes(kept_path(), msgspec.json.encode(kept))


def skirmishes_as_left() -> Kept:
    def known(kept: Kept) -> bool:
        return all(_is_sound(*pair) for pair in kept.skirmishes.items())

    return as_left(kept_path(), Kept, known) or Kept({})


def _is_sound(ruleset: str, choices: Choices) -> bool:
    fleets, sides = choices.skirmish.fleets, range(len(choices.players))
    return (
        ruleset in RULES
        and choices.size in SIZES
        and 2 <= len(fleets) == len(sides) <= len(SIDE_NAMES)
        and choices.untouched.issubset(sides)
        and all(player in OPPONENTS for player in choices.players)
        and all(len(fleet.recruits) <= MOST_IN_A_FLEET for fleet in fleets)
        and all(_serves(recruit, ruleset) for fleet in fleets for recruit in fleet.recruits)
    )


def _serves(recruit: Recruit, ruleset: str) -> bool:
    design = recruit.design
    try:
        if not design.warship:
            check_design(design, standard_tables())
    except Flaw:
        return False
    hands = sum(len(room.crew) for room in design.compartments)
    return design.ruleset == ruleset and len(recruit.crew_names) in (0, hands)
