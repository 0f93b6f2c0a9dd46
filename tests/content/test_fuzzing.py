"""However a file is mangled, it is read or else refused in the game's own words."""

import copy
import gzip
import json
import os
import unicodedata
from random import Random

import pytest
import tomli_w

from game.content.errors import UserError
from game.content.library import SCENARIOS, SHIPS
from game.content.toml import read_toml
from game.match.files import on_show, open_record, open_scenario
from game.match.summaries import summarise
from game.rules import ruleset_for
from game.table.battle import Battle
from tests.support.battles import fought, scenario

ROUNDS = int(os.environ.get("FUZZ", "1"))  # for a longer hunt
ODDITIES = (
    0,
    -1,
    1,
    2,
    19,
    10**20,
    0.5,
    float("nan"),
    float("inf"),
    True,
    "",
    " ",
    "a\0b",
    "é" * 500,
)
ODDITIES += ("..", "/", "gun", "C1D1", [], {}, [[]], [0], {"x": 1})


def places(value):
    items = (
        value.items()
        if isinstance(value, dict)
        else enumerate(value if isinstance(value, list) else ())
    )
    for key, item in items:
        yield value, key
        yield from places(item)


def mangled(value, chance):
    value = copy.deepcopy(value)
    everywhere = list(places(value))
    (holder, key), (other, its) = chance.choices(everywhere, k=2)
    alike = [each[k] for each, k in everywhere if k == key]
    match chance.randrange(4):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(chance.choice([other[its], *alike]))
        case _:
            holder[key] = chance.choice(ODDITIES)
    return value


def tries(check, rounds):
    refused = 0
    for seed in range(rounds):
        try:
            check(Random(seed))
        except UserError:
            refused += 1
    assert 0 < refused < rounds


def test_ships(tmp_path):
    ships = list(map(read_toml, SHIPS.built_in().values()))

    def check(chance):
        (path := tmp_path / "ship.toml").write_text(
            tomli_w.dumps(mangled(chance.choice(ships), chance)), encoding="utf-8"
        )
        summarise(str(path))
        on_show(str(path))

    tries(check, 200 * ROUNDS)


def test_scenarios(tmp_path):
    scenarios = list(map(read_toml, SCENARIOS.built_in().values()))

    def check(chance):
        text = tomli_w.dumps(mangled(chance.choice(scenarios), chance))
        (path := tmp_path / "raid.toml").write_text(text, encoding="utf-8")
        setup = open_scenario(str(path))
        with Battle.begin(ruleset_for(setup), setup, 0) as battle:
            list(battle.run())

    tries(check, 100 * ROUNDS)


def test_records(tmp_path):
    lines = gzip.decompress(fought("duel").up_to(40).to_bytes()).splitlines()

    def check(chance):
        changed, line = list(lines), chance.choice((0, 0, 1, 1, chance.randrange(len(lines))))
        changed[line] = json.dumps(
            mangled(json.loads(lines[line]) | {"note": 0}, chance), separators=(",", ":")
        ).encode()
        packed = gzip.compress(b"\n".join(changed), 1)
        (path := tmp_path / "duel.brasswind").write_bytes(
            packed[: chance.choice((None,) * 9 + (len(packed) // 2,))]
        )
        summarise(str(path))
        for _ in open_record(path, last_round=True).told():
            pass

    tries(check, 80 * ROUNDS)


@pytest.mark.parametrize("on_disk", ["NFC", "NFD"])
def test_a_path_is_found_whatever_its_case_and_however_its_accents_are_stored(tmp_path, on_disk):
    folder = tmp_path / unicodedata.normalize(on_disk, "Chantier Émeraude")
    folder.mkdir()
    (folder / "Zoë.TOML").write_bytes(SHIPS.find("corvette").read_bytes().replace(b"\n", b"\r"))
    text = SCENARIOS.find("duel").read_text(encoding="utf-8").replace(" = ", "\xa0= ")
    (path := tmp_path / "duel.toml").write_text(
        text.replace('"corvette"', "'chantier émeraude\\zoë.toml'"), encoding="utf-8"
    )
    assert list(open_scenario(str(path)).designs.values()) == list(
        scenario("duel").designs.values()
    )
    (folder / "ZOË.toml").touch()
    with pytest.raises(UserError, match="could be"):
        open_scenario(str(path))
