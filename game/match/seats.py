"""Who plays each side."""

from collections.abc import Sequence
from itertools import cycle, islice

from game.ai import LEVELS, PLAYERS, SPARRING
from game.content.errors import Flaw, UserError
from game.content.scenarios import Setup
from game.content.toml import matching
from game.rules import ruleset_for

HUMAN = "human"
STANDING_ORDERS = "standing orders"  # Not a player: it stands in for a human in live mode.
DEFAULT_AI = "captain"
ROAMER = "captain"  # who plays a side that roams
ADVISER = "admiral"  # whose plan a player gets by asking for a suggestion
OPPONENTS = {HUMAN: "You, with mouse or keyboard."} | LEVELS
ALL_PLAYERS = OPPONENTS | SPARRING

Seats = tuple[str, ...]  # a player's name for each side that does not roam


def seat(setup: Setup, names: Sequence[str]) -> Seats:
    """One name is that player on every side."""
    sides, known = len(setup.scenario.contenders), [HUMAN, *PLAYERS[ruleset_for(setup).name]]
    try:
        players = tuple(matching(name, known, "", "player") for name in names)
    except Flaw as flaw:
        raise UserError(flaw.cause) from None
    if len(players) not in (1, sides):
        raise UserError(
            f"{setup.scenario.name} has {sides} sides, but {len(players)} players were named. "
            "Name one for each side, with commas between."
        )
    return players * (sides // len(players))


def seat_computers(setup: Setup, names: Sequence[str]) -> Seats:
    seats = seat(setup, names)
    if HUMAN in seats:
        raise UserError("only the AI plays here. To take a side yourself, use: brasswind play")
    return seats


def solo(setup: Setup, against: str = DEFAULT_AI) -> Seats:
    return (HUMAN, *[against] * (len(setup.scenario.contenders) - 1))


def reseated(setup: Setup, seats: Seats) -> Seats:
    """The same players in another battle, so far as they can play by its rules."""
    names = islice(cycle(seats), len(setup.scenario.contenders))
    return tuple(name if name in PLAYERS[ruleset_for(setup).name] else DEFAULT_AI for name in names)
