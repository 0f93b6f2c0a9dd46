"""Computer players: a side's view in, orders out."""

from functools import partial

from game.ai.crewed import cadet, officer, random
from game.ai.fleet import officer as fleet_officer
from game.ai.fleet import random as fleet_random
from game.ai.fleet.doctrine import DOCTRINES
from game.ai.thought import Player

_OFFICERS = ("captain", "admiral", "rusher", "sitter", "kiter")
# By ruleset, and then by name.
PLAYERS: dict[str, dict[str, Player]] = {
    "crewed": {
        "cadet": cadet.decide,
        "random": random.decide,
        **{name: partial(officer.decide, name) for name in _OFFICERS},
    },
    "fleet": {
        "random": fleet_random.decide,
        **{name: partial(fleet_officer.decide, name) for name in DOCTRINES},
    },
}
LEVELS = {
    "cadet": "Closes, brings its guns to bear, and keeps off the ground.",
    "captain": "Plans its whole turn against the enemy's likely reply.",
    "admiral": "Looks a turn further, counts your steam, and handles its fleet as one.",
}
SPARRING = {
    "random": "Gives any legal orders at all.",
    "rusher": "Gets as close as it can, and rams.",
    "sitter": "Keeps its place and its steam, and lies in wait.",
    "kiter": "Shoots from as far off as it can.",
}
