"""Making up a battle, and the lists of files to choose from."""

import re
from contextlib import closing
from itertools import islice

import pygame
import pytest

from game.client.panels.briefing import advice_for
from game.client.skirmish.kept import kept_path
from game.content.cartography import generate
from game.content.errors import Flaw
from game.content.library import SCENARIOS, SHIPS, TERRAINS
from game.content.progress import Best, load_progress
from game.content.terrain import Climate
from game.content.tiled import load_map
from game.match.files import open_record, read_scenario
from game.match.laurels import next_opponent, note_result
from game.match.saves import saves_folder
from game.match.sitting import Sitting
from game.match.skirmish import match_of
from game.rules.crewed.components import Crew
from game.rules.crewed.orders import SUMMONS
from game.table.components import Ship
from tests.support.battles import begin, fought, scenario
from tests.support.fleets import design
from tests.support.player import Player


@pytest.fixture
def skirmish(player):
    player.opens_game().click("Skirmish")
    return player


def test_a_fair_battle_is_one_click_away(skirmish):
    skirmish.click("Begin")
    skirmish.until_planning()
    blue, orange = skirmish.battle.sitting.setup.scenario.sides
    assert [ship.design for ship in blue.ships] == [ship.design for ship in orange.ships]
    assert skirmish.battle.sitting.match.seats == ("human", "captain")


def test_the_ready_made_fleet_makes_way_for_the_first_ship_bought_and_no_other(skirmish):
    for name in ("Buy a ship", "frigate"):
        skirmish.click(name)
    skirmish.wait(12)
    assert skirmish.spot("dreadnought").action is None
    for name in ("cutter", "Back", "Begin"):
        skirmish.click(name)
    setup = skirmish.battle.sitting.setup
    bought = [setup.designs[ship.design].name for ship in setup.scenario.sides[0].ships]
    assert bought == ["Frigate", "Cutter"]


def test_every_choice_reaches_the_battle(skirmish):
    player = skirmish
    for name in (
        "Generate",
        "Climate",
        "Weather Storm",
        "Cards",
        "Sell all",
        "Buy a ship",
        "fire-dragon",
        "cutter",
    ):
        player.click(name)
    player.types("Seed", "7")
    player.types("Name 2", "  Zoë's   Folly ")
    player.click("Grade 2"), player.click("Crew 2")
    player.types("Hand 1", "Ada Ünal")
    player.click("Back")
    chart = player.spot("Map").rect
    player.drag(
        player.spot("Berth Zoë's Folly").rect.center,
        (chart.left + chart.width / 4, chart.top + chart.height / 4),
    )
    for name in ("Turn her to port", "Team 1", "Add side", "Team 1", "Player Admiral", "Begin"):
        player.click(name)
    sitting = player.battle.sitting
    scenario, terrain, view = sitting.setup.scenario, sitting.setup.terrain, sitting.view
    assert terrain.rows == generate(7, (60, 42), Climate.DESERT).rows
    assert (terrain.weather.strength, scenario.options.cards) == ("gale", True)
    assert (scenario.teams, sitting.match.seats) == ((0, 1, 0), ("human", "captain", "admiral"))
    cutter = scenario.sides[0].ships[1]
    assert (cutter.name, cutter.crew, cutter.heading) == ("Zoë's Folly", "veteran", "north-east")
    assert (cutter.x, cutter.y) == pytest.approx((15, 10.5), abs=0.3)
    assert view.get(view.get(view.ships[1], Ship).crew[0], Crew).name == "Ada Ünal"


def test_it_says_why_it_cannot_begin(skirmish):
    for clicks, why in (
        (("Grade 1",), "Blue is 12 points over"),
        (("Sell all",), "Blue has no ships"),
        (("Fill", "Team 1", "Orange", "Team 1"), "nobody to fight"),
    ):
        for name in (*clicks, "Begin"):
            skirmish.click(name)
        assert why in skirmish.scene.message


def test_a_look_at_the_other_rules_loses_nothing_and_a_lopsided_battle_is_pointed_out(skirmish):
    for name in ("Weather Storm", "Grade 1", "Budget 900", "Rules Fleet rules", "Rules Full rules"):
        skirmish.click(name)
    assert "Blue has spent only 287 points" in skirmish.scene.message
    skirmish.click("Begin")
    setup = skirmish.battle.sitting.setup
    assert (setup.terrain.weather.strength, setup.scenario.sides[0].ships[0].crew) == (
        "gale",
        "veteran",
    )


def test_a_skirmish_is_still_there_after_quitting_and_a_damaged_one_is_set_aside(skirmish):
    for name in ("Generate", "Add side", "Crew 2"):
        skirmish.click(name)
    skirmish.click("Hand 1")
    for name in ("Ada", "Ned"):
        skirmish.post(pygame.TEXTINPUT, text=name)
        skirmish.press("tab")
    skirmish.press("escape"), skirmish.click("Back"), skirmish.click("Begin")
    first = skirmish.battle.sitting.setup
    assert first.scenario.sides[2].ships[1].crew_names[:2] == ("Ada", "Ned")
    skirmish.app.close()
    with closing((later := Player()).app):
        later.opens_game().click("Skirmish"), later.click("Begin")
        assert later.battle.sitting.setup == first
        kept_path().write_text(kept_path().read_text().replace('"captain"', '"pirate"'))
        later.opens_game().click("Skirmish")
        assert "skirmish unread.json" in later.scene.message and not later.sees("White")


def test_nobody_is_called_on_to_surrender_just_because_there_are_four_sides():
    fleets = [[design("corvette")], *[[design("frigate")]] * 3]
    with begin(
        match_of(load_map(TERRAINS.find("gannet-sound")), *fleets).setup(), "captain"
    ) as match:
        while match.step() and match.battle.world.round < 3:
            assert not match.battle.decision or match.battle.decision.kind != SUMMONS


def test_a_generated_map_is_saved_for_tiled_and_can_be_chosen(skirmish):
    skirmish.click("Generate"), skirmish.click("Save map"), skirmish.click("Save map")
    first, _ = TERRAINS.own().values()
    skirmish.click("Choose"), skirmish.click(first.stem), skirmish.click("Begin")
    assert skirmish.battle.sitting.setup.terrain == load_map(first)


@pytest.mark.parametrize("sides", [2, 3, 4])
@pytest.mark.parametrize("name", TERRAINS.built_in())
def test_the_largest_fleets_find_room_on_every_map_or_are_told_why_not(name, sides):
    fleet = [design(kind) for kind in ("dreadnought", "fire-dragon", "galleon", "cutter")] * 3
    skirmish = match_of(load_map(TERRAINS.find(name)), *[fleet[: 24 // sides]] * sides)
    if name == "template" and sides > 2:
        with pytest.raises(Flaw, match="40×30 spaces is too small"):
            skirmish.setup()
    else:
        assert sum(len(side.ships) for side in skirmish.setup().scenario.sides) == 24


def troubles(shelf, load):
    return "\n".join(map(str, shelf.survey(load)[1].values()))


def test_a_bad_file_is_named_with_its_place_and_cause_and_stops_nothing_else(player):
    for shelf, good in ((SHIPS, "cutter"), (SCENARIOS, "duel"), (TERRAINS, "gannet-sound")):
        shelf.own_folder.mkdir(parents=True)
        text = shelf.find(good).read_text(encoding="utf-8")
        bad = text.replace("bulk", "bluk").replace("heading", "haeding").replace("</map>", "")
        (shelf.own_folder / f"bad{shelf.suffix}").write_text(bad, encoding="utf-8")
    saves_folder().mkdir()
    (saves_folder() / "bad.brasswind").write_bytes(fought("duel").to_bytes()[:-900])
    player.opens_game().click("Solo")
    player.click("bad.toml")
    assert 'sides #1, ships #1: there is no key "haeding"' in player.spot("Trouble").tip
    assert player.sees("Duel") and not player.spot("Begin").action
    (SCENARIOS.own_folder / "uses.toml").write_text(
        SCENARIOS.find("duel").read_text().replace('"corvette"', '"bad"')
    )
    (TERRAINS.own_folder / "other.tmj").write_text("{}")
    assert re.search(
        "uses.toml: sides #1, ships #1, design: .*bad.toml: .*bluk",
        troubles(SCENARIOS, read_scenario),
    )
    assert re.search("other.tmj: .*JSON", troubles(TERRAINS, load_map))
    for way, cause in (
        (("Skirmish", "Buy a ship"), 'bad.toml: there is no key "bluk". Did you mean "bulk"?'),
        (("Skirmish", "Choose"), "bad.tmx: line"),
        (("Load",), "bad.brasswind: the record is cut short"),
    ):
        player.opens_game()
        for name in (*way, "bad"):
            player.click(name)
        assert cause in player.scene.message


def test_the_browser_says_how_each_battle_stands(player):
    saves_folder().mkdir(parents=True)
    record = fought("duel")
    (saves_folder() / "old.brasswind").write_bytes(record.to_bytes())
    assert open_record(saves_folder() / "old.brasswind", last_round=True).latest == record.latest
    player.opens_game().click("Load")
    player.wait()
    assert "Watch it" in player.spot("old").tip
    player.click("old")
    assert player.battle.timeline


def test_the_best_result_is_against_the_best_ai_and_then_the_quickest():
    def wins(level):
        for seed in range(99):
            with closing(Sitting.begin(scenario("duel"), ("human", level), seed)) as sitting:
                sitting.go_live(True)
                sitting.skip_to_round(99)
                won = sitting.outcome.winner == 0
                assert not note_result(sitting), "a battle that the AI fought"
                sitting.in_person = 0
                better = note_result(sitting)
                assert won or not better
                if won:
                    yield sitting.view.round, better

    rounds, firsts = zip(*islice(wins("cadet"), 4), strict=True)
    assert list(firsts) == [now < min(rounds[:n], default=99) for n, now in enumerate(rounds)]
    assert load_progress().best["Duel"] == Best("cadet", min(rounds), "Blue")
    assert next(wins("captain"))[1] and not next(wins("cadet"))[1]


@pytest.mark.parametrize(
    ("name", "beaten", "offered"),
    [
        ("duel", None, "cadet"),
        ("armada", None, "captain"),
        ("duel", "cadet", "captain"),
        ("armada", "admiral", "admiral"),
    ],
)
def test_solo_offers_the_level_above_the_best_beaten(name, beaten, offered):
    assert next_opponent(scenario(name).scenario, beaten and Best(beaten, 9, "Blue")) == offered


def test_each_human_side_is_briefed():
    convoy, duel = scenario("convoy").scenario, scenario("duel").scenario
    assert [*advice_for(convoy, ("human", "human"))] == ["FOR CONVOY", "FOR RAIDERS"]
    assert advice_for(convoy, ("cadet", "human")) == {"FOR RAIDERS": convoy.sides[1].briefing}
    assert advice_for(duel, ("human", "human")) == {"ADVICE": duel.briefing}
