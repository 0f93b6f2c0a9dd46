"""From the title menu to the result, by mouse and keys alone."""

import weakref

import pytest

from game.client.scenes import flow
from game.client.scenes.curtain import Curtain
from game.client.scenes.result import ResultScene
from game.client.scenes.title import Title
from game.client.widgets.canvas import Canvas
from game.rules.crewed.components import Crew, Steam
from game.rules.crewed.events import Moved, Shot
from game.table.components import Pose, Ship
from tests.support.battles import events_of, scenario


@pytest.fixture(autouse=True)
def fixed_dice(monkeypatch):
    monkeypatch.setattr(flow.secrets, "randbelow", lambda _: 11)


def close_with_the_enemy(player):
    """An ordinary turn: one click on the map, and Space."""
    player.until_planning()
    view, ship = player.plan.view, player.plan.ship
    here, there = view.get(ship, Pose), view.get(view.enemies(ship)[0], Pose)
    goal = player.on_screen((here.x + there.x) / 2, (here.y + there.y) / 2 + 2)
    if not player.scene.hud.covers(goal):
        player.drag(goal, goal)
    player.press(" ")
    if player.planning and player.plan.refusal.startswith("Execute again"):
        player.press("c", " ")


def fight(player):
    """Returns how many curtains fell."""
    curtains = 0
    player.click("Speed Now")
    for _ in range(3000):
        if isinstance(player.scene, ResultScene):
            return curtains
        if player.sees("Ready"):
            curtains += 1
            player.click("Ready")
        elif player.sees("Take command"):
            player.press("return")
        elif player.sees("Fight on") or player.sees("Accept"):
            player.press(" ")
        elif player.sees("Go last"):
            player.click("Go last")
        elif player.planning:
            close_with_the_enemy(player)
        else:
            player.wait()
    raise AssertionError("The battle never ended.")


def start(player, mode):
    player.opens_game().click(mode)
    player.click("Duel")
    player.click("Begin")


def test_a_solo_battle_and_a_rematch(player):
    start(player, "Solo")
    assert fight(player) == 0
    record, ours = player.battle.sitting.record, player.battle.sitting.view.ships[0]
    assert record.finished and record.header.players == ("human", "cadet")
    for kind in (Moved, Shot):
        assert any(event.ship == ours for event in events_of(record, kind))
    player.click("Rematch")
    assert not player.battle.sitting.record.finished


def test_a_hot_seat_battle(player):
    start(player, "Hot-seat")
    curtains, record = fight(player), player.battle.sitting.record
    assert record.finished and curtains >= record.round
    assert len({shot.ship for shot in events_of(record, Shot)}) == 2
    player.click("Title menu")
    assert isinstance(player.scene, Title) and not player.sees("Continue")


def test_watching_goes_on_to_another_battle(player):
    start(player, "Watch")
    first = player.battle.sitting
    fight(player)
    player.click("Next battle")
    assert first.record.finished and player.battle.sitting is not first


def test_continue_and_load_take_up_the_battle_at_its_decision(player):
    start(player, "Solo")
    player.click("Speed Now")
    close_with_the_enemy(player)
    player.until_planning()
    decision, poses = player.battle.sitting.decision, player.plan.view.components[Pose]
    player.press("escape")
    player.click("Save a copy")
    player.click("Title menu")
    player.click("Continue")
    player.until_planning()
    assert (player.battle.sitting.decision, player.plan.view.components[Pose]) == (decision, poses)
    close_with_the_enemy(player)
    player.press("escape")
    player.click("Load")
    player.click(next(s.name for s in player.scene.hud.hotspots() if " round " in s.name))
    player.until_planning()
    assert (player.battle.sitting.decision, player.plan.view.components[Pose]) == (decision, poses)


def test_the_curtain_looks_the_same_whatever_is_behind_it(player):
    def curtain(name, seed, meddle):
        player.sits_down(scenario(name), "human,human", seed)
        world = player.battle.sitting.match.battle.world
        for ship in world.ships if meddle else ():
            world.put(ship, Steam(1))
            world.change(world.get(ship, Ship).crew[0], Crew, health=1)
        while not isinstance(player.scene, Curtain) or player.battle.sitting.curtain_for:
            for name in ("Go last", "Ready", "Take command", "Execute"):
                if player.sees(name):
                    player.click(name)
                    break
            else:
                player.wait()
        player.move((0, 0))
        player.wait()
        return player.picture()

    assert curtain("duel", 1, False) == curtain("squadron", 2, True)


def test_the_menu_opens_over_the_curtain_and_does_not_lift_it(player):
    player.sits_down(scenario("duel"), "human,human")
    while not player.sees("Ready"):
        player.press(" ")
    player.press("escape")
    player.click("Resume")
    assert player.sees("Ready") and player.battle.sitting.curtain_for is not None


def test_a_saved_copy_is_told_from_the_autosave(player, monkeypatch):
    start(player, "Solo")
    player.click("Speed Now")
    close_with_the_enemy(player)
    player.until_planning()
    player.press("escape")
    player.click("Save a copy")
    written, write = [], Canvas.text
    monkeypatch.setattr(Canvas, "text", lambda *a, **k: (written.append(a[1]), write(*a, **k))[1])
    player.click("Load")
    player.wait(5)
    assert all(
        any(f". {kind}, " in line for line in written) for kind in ("Autosave", "Saved copy")
    )


def test_a_battle_that_is_over_is_not_kept_in_memory(player):
    theatre = weakref.ref(player.sits_down(scenario("duel")).battle.theatre)
    player.menus.rematch(player.battle.sitting)
    assert theatre() is None
