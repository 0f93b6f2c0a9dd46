"""The rulesets."""

from game.content.scenarios import Setup
from game.content.toml import matching
from game.rules.crewed.ruleset import Crewed
from game.rules.fleet.ruleset import Fleet
from game.table.ruleset import Ruleset

RULESETS: dict[str, Ruleset] = {Crewed.name: Crewed(), Fleet.name: Fleet()}


def ruleset_for(setup: Setup) -> Ruleset:
    return RULESETS[matching(setup.scenario.ruleset, RULESETS, "ruleset", "ruleset")]
