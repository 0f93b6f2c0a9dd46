"""Buying a fleet ship."""

import pytest

from game.content.errors import FileError
from game.content.library import SHIPS, load_design
from game.content.point_buy import cost_of
from game.content.tables import standard_tables
from game.content.warships import Effect, Element, Power, Reach
from game.content.yard.ship_file import warship_as_toml
from game.match.files import open_scenario
from game.rules import RULESETS
from tests.support.fleets import design


@pytest.mark.parametrize(
    ("power", "cost"),
    [
        ({"range": Reach.CLOSE}, 4),
        ({}, 8),
        ({"range": Reach.PERCEPTION}, 12),
        ({"area": True}, 12),
        ({"increased_range": 2}, 16),
        ({"element": Element.FIRE}, 12),
        ({"attack": 5}, 11),
        ({"effect": Effect.PROTECTION}, 4),
        ({"effect": Effect.SMOKESCREEN}, 8),
    ],
)
def test_what_four_ranks_cost(power, cost):
    assert cost_of(Power("Test", 4, **power), standard_tables().fleet) == cost


def test_the_pools():
    pools = [list(each.pools.values()) for each in standard_tables().fleet.types]
    assert pools == [[30, 45, 45, 15], [40, 60, 60, 20]]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("dodge = 12", "dodge = 13", "dodge: Dodge and Toughness add up to 21"),
        ("will = 11", "will = 12", "fortitude: Fortitude and Will add up to 21"),
        ('"fast"', '"fast", "luck"', "advantages: they cost 12 points, and she has 10"),
        ('"nimble"', '"power attack"', "advantages: power attack can be taken 1 at most"),
        ("rank = 11, attack = 9", "rank = 11, attack = 10", "bow #1: attack and rank add up to 21"),
        (
            "rank = 11, attack = 9",
            "rank = 11, attack = 9, area = true",
            "bow: its powers cost 40 points, and it has 30",
        ),
        (
            '"smokescreen"',
            '"smokescreen", area = true',
            "stern #1: smokescreen has only a name and a rank",
        ),
        ("type = 1", "type = 3", "type"),
        ('"cutter"', '"cuter"', 'silhouette.*Did you mean "cutter"'),
    ],
)
def test_a_ship_that_breaks_a_rule_is_refused_with_the_place_and_cause(tmp_path, old, new, why):
    text = SHIPS.find("lancer").read_text(encoding="utf-8")
    assert old in text
    (path := tmp_path / "mine.toml").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(FileError, match=f"mine.toml: {why}"):
        load_design(path)


@pytest.mark.parametrize("name", RULESETS["fleet"].stock)
def test_a_stock_ship_is_written_back_as_she_was(tmp_path, name):
    (path := tmp_path / "copy.toml").write_text(
        warship_as_toml(design(name).warship), encoding="utf-8"
    )
    assert load_design(path) == design(name)


def test_a_ship_of_one_ruleset_cannot_serve_under_the_other(tmp_path):
    text = SHIPS.folder.with_name("scenarios").joinpath("duel.toml").read_text(encoding="utf-8")
    (path := tmp_path / "duel.toml").write_text(
        text.replace("corvette", "lancer"), encoding="utf-8"
    )
    with pytest.raises(FileError, match="Lancer is for the fleet rules"):
        open_scenario(str(path))
