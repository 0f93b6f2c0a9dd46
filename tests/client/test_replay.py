"""The timeline, the director and the after-action report."""

import pygame
import pytest

from game.client.audio.sounds import Sound
from game.client.scenes.result import ResultScene
from game.match.crewed.commentary import Commentary
from game.match.crewed.debrief import debrief
from game.match.log import Weight
from game.match.report import as_text
from game.match.saves import save_copy
from game.match.sitting import Sitting
from game.match.verify import first_difference
from game.rules.crewed.components import Hull
from game.rules.crewed.events import Fate, LeftBattle, Shot
from game.table.components import Pose, Ship
from game.table.events import Roll
from tests.support.battles import events_of, fought, scenario
from tests.support.tabletop import At, Tabletop, ground


@pytest.fixture(scope="module")
def duel():
    """The first that ends in a sinking."""
    records = (fought("duel", seed=seed) for seed in range(20))
    return next(r for r in records if events_of(r, LeftBattle)[0].fate is Fate.FOUNDERED)


def seek(player, share):
    bar = player.spot("Timeline").rect
    player.drag(bar.midleft, (bar.left + bar.width * share, bar.centery))
    return player.battle.sitting


def test_seeking_either_way_shows_the_battle_as_it_then_stood(player, duel):
    player.replays(duel).click("Pause")
    for share in (0.8, 0.2, 0.5):
        sitting = seek(player, share)
        assert sitting.played == pytest.approx(share * len(duel.beats), abs=2)
        then, tokens = duel.after(sitting.played), player.battle.playback.stage.tokens
        assert {s: t.at for s, t in tokens.items()} == {
            s: (p.x, p.y) for s, p in then[Pose].items()
        }
        assert player.battle.playback.view.components[Hull] == then[Hull]


def test_stepping_goes_one_moment_each_way_and_rounds_can_be_jumped(player, duel):
    player.replays(duel).click("Pause")
    sitting = player.battle.sitting
    seek(player, 0)
    player.press("page down"), player.press("page down"), player.press("page down")
    start = sitting.played
    assert sitting.view.round == 3
    player.press(".")
    player.wait(30)
    assert start < sitting.played < start + 6
    player.press(",")
    assert sitting.played == start


def test_any_sides_view_hides_the_others_secrets(player, duel):
    player.replays(duel).click("View Orange")
    view = player.battle.playback.view
    assert [view.knows(ship) for ship in view.ships] == [False, True]


def test_taking_command_branches_off_and_leaves_the_replay_alone(player, duel):
    beats = list(duel.beats)
    player.replays(duel).click("Pause")
    at = seek(player, 0.5).played
    player.click("Command Orange")
    player.until_planning()
    branch = player.battle.sitting.record
    assert branch.header.players == ("cadet", "human") and 0 < len(branch.beats) <= at + 20
    player.press(" ")
    player.wait(20)
    assert duel.beats == beats and first_difference(branch) is None


def test_the_director_slows_for_the_decisive_blow_shows_the_victim_and_captions_it(player, duel):
    (loser,) = (event.ship for event in events_of(duel, LeftBattle))
    player.replays(duel)
    marks = [spot for spot in player.scene.hud.hotspots() if "too much for" in spot.tip]
    player.click(marks[0].name)
    director, zoom = player.battle.theatre.director, player.battle.rig.camera.zoom
    player.until(lambda: director.climax)
    assert director.pace < 1
    player.until(lambda: director.caption and director.caption.weight is Weight.DECISIVE)
    assert player.battle.kit.subject == loser
    assert player.battle.sitting.view.get(loser, Ship).name in director.caption.text
    player.wait(5)
    assert player.battle.rig.camera.zoom > zoom and "caption" in player.scene.hud.panels()
    player.until(lambda: isinstance(player.scene, ResultScene))
    assert {Sound.CLICK, Sound.VICTORY} <= player.ears.heard


def test_the_result_can_be_left_and_come_back_to(player, duel):
    seek(player.replays(duel), 1)
    player.until(lambda: player.sees("Report"))
    player.click("See the map")
    player.press("escape")
    assert player.sees("Rematch")


def test_the_report_adds_up(duel):
    report, shots = debrief(duel), events_of(duel, Shot)
    assert [sum(rounds) for rounds in report.damage] == [
        300 - h.condition for h in duel.latest[Hull].values()
    ]
    assert all(0 < ship.dealt <= other.taken for ship, other in (report.ships, report.ships[::-1]))
    assert sum(report.gunnery(side)[1] for side in (0, 1)) == sum(shot.hit for shot in shots)
    rolls = [roll for roll in events_of(duel, Roll) if roll.check in ("to hit", "called shot")]
    for shot, roll in zip(shots, rolls, strict=True):
        if not shot.called:
            assert shot.chance == min(100, max(0, roll.total - roll.die + 1)) / 100
    assert report.deeds and report.moments


def test_over_many_battles_the_hits_are_as_expected():
    sides = [debrief(fought("duel", seed=seed)).gunnery(0) for seed in range(30)]
    assert sum(hits for _, hits, _, _ in sides) == pytest.approx(sum(s[2] for s in sides), rel=0.08)


def test_the_report_is_saved_as_a_picture_and_as_text_and_replaces_nothing(player, duel, home):
    seek(player.replays(duel), 1)
    player.until(lambda: player.sees("Report"))
    player.click("Report")
    for name in ("Save picture", "Save text", "Save text"):
        player.click(name)
    (picture,), texts = (list((home / "reports").glob(kind)) for kind in ("*.png", "*.txt"))
    assert pygame.image.load(picture).width == 1560
    assert [text.read_text(encoding="utf-8") for text in texts] == [as_text(debrief(duel))] * 2


def test_a_battle_plays_behind_the_title_menu(player):
    attraction = player.opens_game().scene.attraction
    player.wait(40)
    assert attraction.theatre.sitting.played > 10 and not attraction.theatre.sitting.autosave


def test_a_save_is_deleted_only_after_a_question(player):
    path = save_copy(fought("duel"))
    player.opens_game().click("Load"), player.wait(3)
    for answer, kept in (("Cancel", True), ("Delete", False)):
        player.click(f"Delete {path.stem}"), player.click(answer), player.wait()
        assert path.exists() == player.sees(path.stem) == kept


def test_the_commentary_names_a_crash_that_dooms_a_ship():
    table = Tabletop(At(10, 10, altitude=3), At(30, 30), terrain=ground((15, 5, 20, 15, 9)))
    ship, commentary = table.ships[0], Commentary()
    table.world.change(ship, Hull, condition=151)
    table.next_turn()
    table.dice(*[100] * 40)
    table.battle.submit(table.drafted("forward 5").order)
    told = []
    while not table.battle.decision and (beat := table.battle.advance()):
        told.append(commentary.on(table.world, beat.events))
    assert "The crash is too much for Ship 0: she is going down" in [r.text for r in told if r]


@pytest.mark.parametrize(("unattended", "points", "moves_on"), [(1, 0, 1), (1, 1, 0), (0, 0, 0)])
def test_only_a_demo_that_is_left_alone_goes_on_to_the_next(player, unattended, points, moves_on):
    sittings = (Sitting.begin(scenario("duel"), ("cadet", "cadet"), seed) for seed in range(3))
    player.menus.watch(sittings, unattended=bool(unattended))
    player.wait()
    player.click("Speed Now")
    player.until(lambda: player.sees("Replay"))
    first = player.battle
    if points:
        player.move(player.spot("Replay").rect.center)
    player.wait(90)
    assert (player.battle is not first) == moves_on
