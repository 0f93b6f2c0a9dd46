"""Ships and scenarios as people write them."""

import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.content.errors import FileError, UserError
from game.content.files import ASSETS, replacing
from game.content.library import SCENARIOS, SHIPS, load_design, load_setup
from game.content.tables import standard_tables
from game.content.weather import Strength
from game.match.files import open_scenario

CORVETTE = SHIPS.find("corvette").read_text(encoding="utf-8").replace("Corvette", "Éclair")
DUEL = SCENARIOS.find("duel").read_text(encoding="utf-8")


@pytest.fixture
def write(tmp_path):
    def write(text, name="mine.toml"):
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return tmp_path / name

    return write


@pytest.mark.parametrize("name", SHIPS.built_in())
def test_every_built_in_ship_can_reach_its_overspeed_or_nearly(name):
    design = load_design(SHIPS.find(name))
    gale = standard_tables().sky.winds[Strength.GALE]
    # Those with a class are rated for what a gale adds.
    fair_wind = max(gale.sails if design.sails else gale.wings) if design.class_ else 0
    assert design.top_speed + fair_wind >= (design.overspeed - 1) * design.flies


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("bulk", "Bulk").replace('"gun"', '"GUN"'),
        lambda text: text.replace('"medium"', '" Medium "').replace("aft turret", "Aft-Turret"),
        lambda text: unicodedata.normalize("NFD", text),
    ],
)
def test_a_ship_reads_the_same_however_it_was_saved(write, saved):
    assert load_design(write(saved(CORVETTE))) == load_design(write(CORVETTE, "clean.toml"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bulk = 100", "bluk = 100", 'no key "bluk". Did you mean "bulk"'),
        ("bulk = 100", 'bulk = "big"', "bulk: expected a whole number"),
        ("bulk = 100", "bulk = 100\nBulk = 90", '"bulk" is given twice'),
        ("bulk = 100", "bulk = ", "line 4.*not valid TOML"),
        ("weight = 50", "weight = 90", "cannot fly"),
        ('"medium"', '"meduim"', 'compartments #1, gun: .*Did you mean "medium"'),
        ("deck = 1, column = 4", "deck = 1, column = 3", "already taken"),
        ('"aft turret"', '"forward"', "foremost"),
        ('"bridge"', '"hold"', "exactly one bridge"),
        ("bulk = 100", "bulk = " + "[" * 5000, "too deeply"),
        ("bulk = 100", "#" * 1_100_000, "limit of 1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_ship_names_the_file_place_and_cause(write, old, new, message):
    with pytest.raises(FileError, match=f"mine.toml: .*{message}"):
        load_design(write(CORVETTE.replace(old, new, 1)))


def test_a_file_in_another_encoding_says_so(write):
    with pytest.raises(FileError, match="Save it again as UTF-8"):
        load_design(write(CORVETTE.encode("utf-16")))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("gannet-sound", "ganet-sound", 'map: .*Did you mean "gannet-sound"'),
        ('"corvette"', '"lost.toml"', "ships #1, design: there is no ship file"),
        ("x = 20", "x = 400", "must lie on the map"),
        ("x = 36", "x = 21", "Firebrand overlaps Resolute"),
        ("Firebrand", "resolute", "two ships are called"),
        ('name = "Duel"', 'name = "Duel"\nruleset = "chess"', 'no ruleset "chess"'),
    ],
)
def test_a_bad_scenario_names_the_file_place_and_cause(write, old, new, message):
    with pytest.raises(FileError, match=f"mine.toml: .*{message}"):
        open_scenario(str(write(DUEL.replace(old, new, 1))))


def test_a_scenario_finds_ships_beside_itself(write):
    write(CORVETTE, "éclair.toml")
    setup = open_scenario(str(write(DUEL.replace('"corvette"', '"éclair.toml"'))))
    assert [design.name for design in setup.designs.values()] == ["Éclair"]


@given(st.integers(0, len(DUEL)), st.integers(0, 12), st.text('="[]{},.\n-09az', max_size=4))
def test_any_slip_of_the_hand_gives_a_scenario_or_a_clear_error(tmp_path_factory, at, cut, typed):
    path = tmp_path_factory.mktemp("slips") / "mine.toml"
    path.write_text(DUEL[:at] + typed + DUEL[at + cut :], encoding="utf-8")
    try:
        assert len(open_scenario(str(path)).scenario.sides) == 2
    except UserError as error:
        assert "mine.toml" in str(error)


def test_a_write_that_fails_leaves_the_old_file_and_no_litter(write, tmp_path):
    path = write("old")
    with pytest.raises(FileError, match="No space"), replacing(path) as file:
        file.write(b"half")
        raise OSError(28, "No space left on device")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


@pytest.mark.parametrize(
    ("source", "old", "new", "cause"),
    [
        (
            "scenarios/chase",
            "speed = 5, crew",
            "speed = 19, crew",
            "speed: Swift has a top speed of 6",
        ),
        ("scenarios/siege", '["North Fort"] }', '["Kestrel"] }', 'no enemy "Kestrel"'),
        ("scenarios/chase", "speed = 5, crew", 'registered = ["Bullock"], crew', "no mortar"),
        ("scenarios/convoy", "enough = 2, haven", "enough = 4, haven", "names only 3"),
        (
            "ships/merchantman",
            'build = "sailer"',
            "",
            'only build = "sailer" or "skyship" can have this mast',
        ),
        ("ships/merchantman", '"swivel"', '"light"', "no steam for it"),
        ("ships/ram", '"pom-pom"', '"heavy"', "a pintle takes"),
        ("ships/fort", 'build = "fort"', 'build = "carriage gun"', "pilot"),
        ("ships/carriage-gun", "armor =", "gear = { ram = 9 }\narmor =", "cannot ram"),
    ],
)
def test_mistakes_in_ordnance_are_named(tmp_path, source, old, new, cause):
    text, path = (ASSETS / f"{source}.toml").read_text(), tmp_path / "mine.toml"
    path.write_text(text.replace(old, new))
    with pytest.raises(UserError, match=f"mine.toml.*{cause}"):
        (load_design if source.startswith("ships") else load_setup)(path)
