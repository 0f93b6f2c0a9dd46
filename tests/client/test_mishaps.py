"""Random input, a folder that cannot be written to, and a fault in the game itself."""

import tempfile

import pytest

from game.cli.main import main
from game.client.scenes.battle import BattleScene
from game.match.files import open_record
from game.match.saves import battle_to_continue
from tests.support.battles import scenario
from tests.support.monkey import Monkey


@pytest.mark.parametrize("seed", range(2))
def test_random_input_breaks_nothing(player, seed):
    monkey = Monkey(player, seed)
    monkey.play(240, stint=80)
    assert len(monkey.screens) > 2


def test_a_battle_that_cannot_be_saved_at_home_is_kept_elsewhere(player, home, monkeypatch):
    home.mkdir()
    (home / "saves").write_text("in the way")
    monkeypatch.setattr(tempfile, "tempdir", str(home))
    player.sits_down(scenario("duel")).until_planning()
    sitting = player.battle.sitting
    player.until(lambda: "unsaved" in player.scene.hud.panels())
    player.app.quit()
    assert open_record(sitting.autosave.refuge).latest == sitting.record.latest


def test_a_crash_keeps_the_autosave_and_says_where_its_report_is(home, monkeypatch, capsys):
    update = BattleScene.update

    def faulty(scene, seconds):
        update(scene, 1)
        if scene.decider:
            raise ZeroDivisionError("a slip")

    monkeypatch.setattr(BattleScene, "update", faulty)
    assert main(["play", "duel", "--size", "640x360", "--seed", "1"]) == 70
    (report,), said = (home / "crashes").iterdir(), capsys.readouterr().err
    assert str(report) in said and "Traceback" not in said
    assert "ZeroDivisionError: a slip" in report.read_text(encoding="utf-8")
    assert open_record(battle_to_continue()).beats
