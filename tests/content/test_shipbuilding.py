"""The shipyard's rules, its edits and the files that it writes."""

import pytest
from msgspec.structs import replace

from game.content.library import SHIPS, load_design
from game.content.points import points
from game.content.ships import Build, Gear, Grant, Kind, Mount, Plating, Skill, Trade
from game.content.tables import standard_tables
from game.content.yard import edits
from game.content.yard.edits import Cell, Refused, blank_hull, from_stock
from game.content.yard.figures import rated, reckonings, trim_of
from game.content.yard.ship_file import as_toml, path_for
from game.content.yard.survey import survey
from game.content.yard.table import Figure
from tests.support.fleets import design

CORVETTE, HULL = design("corvette"), blank_hull(Build.STEAMER)


def read_back(ship, folder):
    (folder / "ship.toml").write_text(as_toml(ship), encoding="utf-8")
    return load_design(folder / "ship.toml")


def with_a(ship, kind, deck, column):
    return edits.placed(ship, from_stock(ship.build, kind), Cell(deck, column))


def broken(ship):
    return {(fault.room, fault.brief) for fault in survey(ship)}


def test_every_built_in_ship_and_blank_hull_obeys_the_yard_and_saves_back_equal(tmp_path):
    crewed = [ship for ship in map(design, SHIPS.built_in()) if not ship.warship]
    for ship in (*crewed, *map(blank_hull, Build)):
        opened = rated(ship, trim_of(ship))
        assert survey(opened) == (), ship.name
        assert read_back(opened, tmp_path) == ship


def test_a_saved_file_reads_like_a_built_in_one():
    by_hand = SHIPS.find("tug").read_text().splitlines()
    assert as_toml(design("tug")).splitlines()[:13] == ["format = 1", *by_hand[:12]]


@pytest.mark.parametrize(
    "more",
    [
        lambda ship: with_a(ship, Kind.HOLD, 3, 4),
        lambda ship: edits.refitted(ship, 1, condition=60),
        lambda ship: edits.refitted(ship, 3, output=70),
        lambda ship: edits.refitted(ship, 5, output=100),
        lambda ship: edits.refitted(ship, 8, output=70),
        lambda ship: edits.refitted(ship, 1, grants=Grant(Skill.PILOTING, 15)),
        lambda ship: edits.refitted(ship, 7, crew=(Trade.MARINE,) * 5),
        lambda ship: edits.rearmed(ship, 0, "heavy"),
        lambda ship: edits.altered(ship, armor=Plating(9, 3, 12)),
        lambda ship: edits.altered(ship, gear=Gear(nets=True)),
    ],
)
def test_more_always_costs_something(more):
    assert more(CORVETTE).bulk > CORVETTE.bulk and more(CORVETTE).weight >= CORVETTE.weight


def test_taking_out_what_was_put_in_gives_her_old_figures():
    assert edits.removed(with_a(CORVETTE, Kind.GUN, 3, 4), 10) == CORVETTE


def test_trim_is_bounded_and_what_is_gained_must_be_given_back():
    slim = edits.trimmed(CORVETTE, Figure.BULK, -99)
    assert slim.bulk == reckonings(CORVETTE)[Figure.BULK].least == 76
    assert [fault.key for fault in survey(slim)] == ["trim"]
    assert not survey(edits.trimmed(edits.trimmed(slim, Figure.WEIGHT, 99), Figure.OVERSPEED, -9))


def test_every_broken_rule_is_found_at_once():
    ship = edits.refitted(edits.refitted(CORVETTE, 6, mount=Mount.FORWARD), 1, crew=())
    ship = edits.refitted(with_a(ship, Kind.HOLD, 4, 6), 0, stairs=True)
    assert broken(ship) == {
        (6, "Must be foremost"),
        (1, "Needs a pilot"),
        (10, "No way in"),
        (0, "Stairs to nothing"),
    }


def test_a_new_deck_gets_its_stairs_and_the_rest_are_numbered_afresh():
    ship = with_a(with_a(HULL, Kind.TANK, 0, 2), Kind.HOLD, 4, 1)
    assert [room.deck for room in ship.compartments] == [1, 2, 2, 3, 3, 4]
    assert not survey(ship)


def test_she_cannot_outgrow_what_a_file_can_say():
    with pytest.raises(Refused, match="20"):
        with_a(with_a(HULL, Kind.HOLD, 1, 20), Kind.HOLD, 1, 0)


def test_the_yard_refuses_what_would_win_too_cheaply():
    assert (0, "One tube only") in broken(
        edits.rearmed(edits.rearmed(CORVETTE, 0, "torpedo"), 2, "torpedo")
    )
    assert broken(edits.rearmed(design("flyer"), 4, "long-gun")) == {(4, "Too heavy")}
    assert (3, "One breath only") in broken(edits.rearmed(design("fire-dragon"), 3, "frost-breath"))


def test_great_tanks_do_not_make_small_furnaces_cheap():
    starved = edits.refitted(CORVETTE, 8, output=15)
    tanked = edits.refitted(starved, 5, output=100)
    assert points(tanked, standard_tables()) > points(starved, standard_tables()) >= 60


def test_her_art_follows_her_until_the_player_chooses():
    rammed = {"gear": Gear(ram=20)}
    assert edits.altered(CORVETTE, **rammed).silhouette == "ram"
    chosen = replace(CORVETTE, silhouette=design("tug").silhouette)
    assert edits.altered(chosen, **rammed).silhouette == "tug"


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ('../"Pride" \\ of 艦 #1', "pride-of-艦-1"),
        ("...", "ship"),
        ("NUL", "my-nul"),
        ("Bomb Vessel", "my-bomb-vessel"),
        ("true", "true"),
    ],
)
def test_any_name_stays_text_and_gives_a_safe_file(name, file, tmp_path):
    assert read_back(replace(HULL, name=name), tmp_path).name == name
    assert path_for(name) == SHIPS.own_folder / f"{file}.toml"
