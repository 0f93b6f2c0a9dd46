"""The lessons, taken with mouse and keys alone."""

from random import Random

import pytest

from game.content.lessons import lessons
from game.content.progress import load_progress
from game.match.laurels import note_lesson
from game.match.saves import saved_battles
from game.rules.crewed.components import Crew
from game.rules.crewed.events import Shot
from tests.support.battles import events_of


def begin(player, name):
    player.opens_game().click("Learn")
    player.press(str(list(lessons()).index(name) + 1))
    player.click("Speed Now")
    ready(player)


def step(player):
    return player.scene.tuition.step


def ready(player):
    def waiting():
        if player.sees("Reroll"):
            player.click("Reroll")
        return player.planning or not step(player)

    player.until(waiting)
    player.battle.rig.settle()
    player.wait(4)


def execute(player):
    player.click("Execute")
    ready(player)


def until_done(player, act, most=10):
    """Does the same each turn, until the step is over."""
    asked = step(player)
    for _ in range(most):
        act()
        if step(player) is asked:
            execute(player)
        if step(player) is not asked:
            return
    raise AssertionError(f"Stuck at: {asked.say}")


def to_the_mark(player):
    mark = step(player).mark
    until_done(player, lambda: player.click_map(mark.x, mark.y))


def fly(player):
    assert not player.sees("Execute")
    player.click_map(21, 20), execute(player), player.click("Next"), player.click("Starboard")
    to_the_mark(player)


def shoot(player):
    assert not player.sees("Crew") and not player.sees("Fold")
    player.click_map(23, 20), execute(player), player.press("a", "a"), execute(player)
    player.click_map(31, 20)

    def close_and_call():
        player.click_map(step(player).mark.x, step(player).mark.y)
        if not player.plan.target:
            player.click_map(31, 20)
        player.click(next(s.name for s in player.scene.hud.hotspots() if s.name.endswith("C1D2")))

    until_done(player, close_and_call)
    execute(player)
    assert any(shot.called for shot in events_of(player.battle.sitting.record, Shot))


def keep_her_alive(player):
    player.click("Next"), player.click("Crew"), player.click("Hand 1")
    player.click(next(s.name for s in player.scene.hud.hotspots() if s.name.endswith("C3D2")))
    until_done(player, lambda: None)
    player.click("Overcharge"), player.click("Standing orders")


def height(player):
    player.click("Next"), player.click("Ascend"), player.click("Ascend"), execute(player)
    player.click_map(32, 25.5), execute(player)
    until_done(player, lambda: player.press("r", "r"))
    execute(player)
    until_done(player, lambda: player.press(*"ffff"))
    assert not player.battle.sitting.outcome


def ram_and_board(player):
    until_done(player, lambda: player.click("Ram"))
    player.click("Grapple 1")

    def come_alongside():
        if not player.sees("Come alongside"):
            player.click("Grapple 1")
        player.click("Come alongside")
        chances = player.plan.forecast.grapples.values()
        assert player.plan.refusal or any(isinstance(chance, float) for chance in chances)

    until_done(player, come_alongside)
    until_done(player, lambda: None)


def fleet(player):
    player.click_map(22, 20), execute(player)
    (
        player.click("Take aim"),
        player.click("Heroics"),
        player.click("Extra Effort Action"),
        execute(player),
    )
    player.click_map(29, 20)


@pytest.mark.parametrize("way", [fly, shoot, keep_her_alive, height, ram_and_board, fleet])
def test_a_pupil_who_does_as_told_finishes_and_it_is_remembered(player, way):
    begin(player, name := way.__name__.replace("_", "-"))
    way(player)
    assert step(player) is None
    assert load_progress().lessons == (name,) and not saved_battles()


@pytest.mark.parametrize("name", lessons())
def test_one_who_flails_at_every_step_is_still_shown_the_way_through(player, name):
    begin(player, name)
    chance, flailed = Random(name), set()
    for _ in range(60):
        if step(player) is None:
            return
        if step(player) not in flailed:
            flailed.add(step(player))
            player.drag(*[(chance.randrange(400, 900), chance.randrange(120, 420))] * 2)
            player.press(*chance.choices("wadrfx", k=3))
        else:
            asked = step(player)
            player.click("Next" if player.sees("Next") else "Show me")
            if step(player) is not asked:
                continue
        if player.sees("Execute"):
            execute(player)
    raise AssertionError(f"Stuck at: {step(player).say}")


def test_losing_the_ship_goes_back_to_the_start_of_the_step(player):
    begin(player, "fly")
    player.click_map(17, 16)
    assert not player.sees("Execute"), "a click far from the flag is not what was asked"
    player.click_map(21, 20)
    first = player.scene

    def fly_north():
        turn = "a" * (player.planning and player.plan.forecast.track.poses[0].heading > 0)
        player.press("c", *turn, *"wwww", " ", " ")
        player.wait(7)
        return player.scene is not first

    player.until(fly_north, 60)
    ready(player)
    assert (player.scene.tuition.number, player.plan.view.round) == (1, 1)


def test_show_me_sends_a_spare_hand_to_the_fire_and_leaves_the_helm_manned(player):
    begin(player, "keep-her-alive")
    player.click("Next"), player.click("Crew")
    fighting = sum(job.task.value == "fight fire" for job in player.plan.jobs.values())
    player.click("Show me")
    ((hand, job),) = player.plan.intent.jobs.items()
    assert (player.plan.view.get(hand, Crew).trade, job.task.value) == ("gunner", "fight fire")
    assert sum(each.task is job.task for each in player.plan.jobs.values()) == fighting + 1


def test_the_first_launch_offers_them_and_later_ones_do_not(player):
    player.opens_game().press("return")
    assert player.sees("Ram and board")
    note_lesson("fly")
    assert not player.opens_game().sees("Learn to fly")


def test_the_step_that_teaches_turning_waits_for_a_turn(player):
    begin(player, "fly")
    while player.scene.tuition.number < 3:
        player.scene.tuition.move_on()
    player.until_planning()
    player.press("space"), player.wait(10), player.until_planning()
    assert player.scene.tuition.number == 3
    player.press("i"), player.wait(2)
    assert player.scene.tuition.number == 4
