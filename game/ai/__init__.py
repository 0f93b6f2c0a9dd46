"""Computer players: a side's view in, orders out."""

from functools import partial

from game.ai.crewed import cadet, doctrine, officer, random
from game.ai.thought import Player

# By ruleset, and then by name.
PLAYERS: dict[str, dict[str, Player]] = {
    "crewed": {
        "cadet": cadet.decide,
        "captain": partial(officer.decide, doctrine.CAPTAIN),
        "admiral": partial(officer.decide, doctrine.ADMIRAL),
        "random": random.decide,
        "rusher": partial(officer.decide, doctrine.RUSHER),
        "sitter": partial(officer.decide, doctrine.SITTER),
        "kiter": partial(officer.decide, doctrine.KITER),
    }
}
LEVELS = {
    "cadet": "Closes, brings its guns to bear, and keeps off the ground.",
    "captain": "Plans its whole turn against the enemy's likely reply.",
    "admiral": "Looks a turn further, and handles its fleet as one.",
}
SPARRING = {
    "random": "Gives any legal orders at all.",
    "rusher": "Gets as close as it can, and rams.",
    "sitter": "Keeps its place and its steam, and lies in wait.",
    "kiter": "Shoots from as far off as it can.",
}
