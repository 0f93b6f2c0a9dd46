"""Designing ships, with only the mouse and the keys."""

import multiprocessing
import time
from random import Random

import pygame
import pytest

from game.client.board.ground import worker
from game.client.scenes.battle import BattleScene
from game.client.scenes.shipyard.drawing_board import board_path
from game.client.scenes.shipyard.scene import Shipyard
from game.content.library import SHIPS, TERRAINS, load_design
from game.content.ships import Build, Kind, Mount, Trade
from game.content.tiled import load_map
from game.content.yard.edits import blank_hull, refitted
from game.match.crewed.post_mortem import post_mortem
from game.match.trials import Results, Trials, duel
from tests.support.fleets import design


def enters(player):
    player.menus.title()
    player.app.draw()
    player.click("Shipyard")
    return player


@pytest.fixture
def builder(player):
    return enters(player)


def ship(builder):
    return builder.scene.board.design


def middle(builder, name):
    return builder.spot(name).rect.center


def beside(builder, deck, column, down=0, along=0):
    """Where there may be no compartment yet."""
    rect = builder.spot(f"Deck {deck}, column {column}").rect
    return rect.move(along * rect.width, down * rect.height).center


def kinds(builder):
    return {(room.deck, room.column): room.kind for room in ship(builder).compartments}


def saved():
    return sorted(path.name for path in SHIPS.own_folder.glob("*"))


def test_a_ship_is_designed_saved_and_flown(builder):
    bare = ship(builder)
    builder.drag(middle(builder, "Add Gun"), beside(builder, 1, 1, along=-1))
    builder.click("Gun Light")
    builder.click("Mount Rear")
    builder.click("Fit Hatch")
    builder.click("Add Magazine")
    builder.click("Deck 2, column 1")
    builder.drag(middle(builder, "Add Marine"), middle(builder, "Deck 2, column 1"))
    builder.types("Condition", "30")
    builder.click("Page Ship")
    builder.click("Outer Armor more")
    builder.types("Name", "Gadfly")
    builder.click("Save")

    gadfly = load_design(SHIPS.find("gadfly"))
    gun, _, _, magazine, *_ = gadfly.compartments
    assert gadfly == ship(builder) and gadfly.weight > bare.weight and gadfly.armor.outer == 6
    assert (gun.gun, gun.mount, gun.hatch) == ("light", Mount.REAR, "ordinary")
    assert (magazine.condition, magazine.crew) == (30, (Trade.LOADER, Trade.MARINE))

    builder.click("Fly it")
    assert isinstance(builder.scene, BattleScene)
    builder.click("Speed Now")
    builder.until_planning()
    assert builder.plan.view.design(builder.plan.ship) == gadfly

    enters(builder)
    assert ship(builder) == gadfly
    builder.click("Undo")
    assert ship(builder).name == bare.name


def test_compartments_are_dragged_about_and_off_and_all_can_be_undone(builder):
    bare = ship(builder)
    builder.drag(middle(builder, "Deck 2, column 1"), middle(builder, "Deck 2, column 2"))
    assert kinds(builder)[2, 1] is Kind.FURNACE
    builder.drag(middle(builder, "Deck 1, column 2"), middle(builder, "Add Hold"))
    assert Kind.GUN not in kinds(builder).values()
    builder.press("z", "z")
    assert ship(builder) == bare
    builder.press("y")
    assert kinds(builder)[2, 1] is Kind.FURNACE


def test_the_keys_alone_will_do(builder):
    builder.press("4", "down", "down", "left", " ")
    assert kinds(builder)[2, 1] is Kind.TANK
    builder.press("m", "right", "right", "right", " ")
    assert kinds(builder)[2, 3] is Kind.TANK
    names = [spot.name for spot in builder.scene.hud.hotspots() if spot.action or spot.entry]
    builder.press(*["tab"] * (names.index("Capacity more") + 1), "return")
    assert ship(builder).output(Kind.TANK) == 42
    builder.press("delete")
    assert Kind.TANK not in kinds(builder).values()


def test_a_broken_rule_is_foretold_and_shown_in_place_and_keeps_her_in_the_yard(builder):
    builder.click("Deck 1, column 2")
    assert "must be the aftmost" in builder.spot("Mount Rear").tip
    builder.click("Mount Rear")
    assert "must be the aftmost" in builder.spot("Deck 1, column 2").tip
    for button in ("Save", "Sea trials", "Fly it"):
        builder.click(button)
        assert "Rear gun C2D1: a rear gun must be the aftmost" in builder.scene.message
    assert not saved()


def test_nothing_is_overwritten_or_lost_unasked(builder):
    SHIPS.own_folder.mkdir(parents=True)
    (SHIPS.own_folder / "new-steamer.toml").write_text("# mine")
    builder.click("Save")
    builder.click("Keep both")
    builder.press("4", "down", "left", " ", "s")
    assert saved() == ["new-steamer (2).toml", "new-steamer.toml"]
    assert load_design(SHIPS.own_folder / saved()[0]).output(Kind.TANK)
    assert (SHIPS.own_folder / "new-steamer.toml").read_text() == "# mine"

    builder.types("Name", "Half done")
    builder.click("New")
    builder.click("New fort")
    builder.click("Cancel")
    builder.press("escape", "y")
    assert ship(builder).name == "Half done"
    builder.types("Name", "Half done again")
    builder.post(pygame.QUIT)
    builder.wait()
    enters(builder)
    builder.click("New")
    builder.click("New fort")
    builder.click("Save first")
    assert ship(builder).build is Build.FORT and "half-done-again.toml" in saved()


def test_bad_files_are_explained_and_stop_nothing_else(player):
    text = SHIPS.find("cutter").read_text()
    SHIPS.own_folder.mkdir(parents=True)
    (SHIPS.own_folder / "bad.toml").write_text(text.replace("condition = 16", "conditon = 16"))
    (SHIPS.own_folder / "cheat.toml").write_text(text.replace("bulk = 60", "bulk = 10"))
    board_path().write_text("{")
    builder = enters(player)
    assert "is damaged" in builder.scene.message
    assert board_path().with_stem("drawing-board unread").read_text() == "{"
    builder.click("Open")
    builder.click("bad")
    assert builder.scene.message.startswith('bad.toml: compartments #7: there is no key "conditon"')
    builder.click("cheat")
    assert ship(builder).bulk > 40 and "within the yard's rules" in builder.scene.message


def test_sea_trials_run_beside_the_window_and_end_with_it(builder, monkeypatch):
    # Among other tests, a process that gave way to them would hardly run.
    monkeypatch.setattr(worker, "_lower_priority", lambda process: None)
    before = set(multiprocessing.active_children())
    builder.click("Sea trials")
    assert set(multiprocessing.active_children()) > before
    deadline = time.monotonic() + 60
    while not builder.sees("Score") and time.monotonic() < deadline:
        time.sleep(0.1)
        builder.wait()
    assert builder.sees("Score") and builder.sees("Stop")
    builder.click("Back")
    assert set(multiprocessing.active_children()) == before


def test_trials_count_her_defeats_from_either_end():
    terrain, rival = load_map(TERRAINS.find("gannet-sound")), design("dreadnought")
    weakling = refitted(blank_hull(Build.STEAMER), 1, gun="swivel")
    ends = duel(terrain, weakling, rival), duel(terrain, weakling, rival, end=1)
    results = Results(trials := Trials(weakling, ends, post_mortem, seed=0))
    for number in (1, 2):
        results.add(*trials.fight(number))
    total = results.tally.summary()
    assert (total["wins"], total["wins_by_end"]) == ([0, 2], [1, 1])
    assert all(": " in answer for answer in results.defeats["How she was lost"])


def test_what_cannot_fly_is_tried_ashore():
    terrain = load_map(TERRAINS.find("gannet-sound"))
    (fort,) = duel(terrain, blank_hull(Build.FORT), design("cutter")).scenario.sides[0].ships
    assert 0 < terrain.elevation(fort.x, fort.y) <= fort.altitude


@pytest.mark.parametrize("build", [Build.STEAMER, Build.SKYSHIP, Build.WINGED])
def test_any_edits_leave_a_yard_that_paints_and_a_ship_that_saves_or_says_why(builder, build):
    meddle(builder, build, Random(build), 20)


_LEAVING = ("Back", "New", "Open", "Save", "Sea trials", "Fly it")


def meddle(builder, build, chance, steps):
    yard = builder.scene
    yard.board.start(blank_hull(build), "")
    builder.wait()
    for _ in range(steps):
        spots = [spot for spot in yard.hud.hotspots() if spot.action or spot.entry]
        assert yard.editor.bench.load or all(spot.tip for spot in spots)
        assert len({spot.name for spot in spots}) == len(spots), "Tab goes by name."
        spot = chance.choice([spot for spot in spots if spot.name not in _LEAVING])
        if spot.entry:
            builder.types(spot.name, chance.choice(("-1", "9e9", "nan", "1.5", 'x"\\y', "33")))
        elif spot.name.startswith(("Add", "Deck")):
            room = chance.choice(ship(builder).compartments)
            step = chance.randint(-1, 1), chance.randint(-1, 1)
            builder.drag(spot.rect.center, beside(builder, room.deck, room.column, *step))
        else:
            builder.click(spot.name)
        assert isinstance(builder.scene, Shipyard)
        builder.press("s")
        if yard.editor.objections(yard.board.design):
            assert yard.message.startswith("She cannot be saved yet. ")
        else:
            if builder.sees("Replace"):
                builder.click("Replace")
            assert load_design(SHIPS.own_folder / yard.board.file) == ship(builder)


def test_a_compartment_dropped_on_another_says_what_it_replaced(builder):
    was = next(r for r in ship(builder).compartments if (r.deck, r.column) == (2, 1))
    builder.drag(middle(builder, "Add Magazine"), middle(builder, "Deck 2, column 1"))
    assert builder.scene.message.startswith(f"It replaces the {was.title.lower()}.")
