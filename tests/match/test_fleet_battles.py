"""Whole battles under the fleet rules, on the shared table."""

import pytest

from game.cli.main import main
from game.match.files import open_record
from game.match.match import Match
from tests.support.battles import fought
from tests.support.soak import fight_on_hexes


@pytest.mark.parametrize("level", ["cadet", "admiral"])
def test_the_ai_breaks_nothing(level):
    fight_on_hexes("fleet-skirmish", f"random,{level}", 5)


def test_saving_and_loading_changes_nothing(tmp_path):
    whole, path = fought("fleet-skirmish", "admiral,captain", 3), tmp_path / "saved.brasswind"
    asked = [
        n
        for n, beat in enumerate(whole.beats)
        if beat.order and type(beat.order).__name__ == "Reroll"
    ]
    path.write_bytes(whole.up_to(asked[0]).to_bytes())
    with Match.resume(open_record(path), ("admiral", "captain")) as match:
        while match.step():
            pass
    assert match.record.latest == whole.latest


def test_every_command_works(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in (
        "demo fleet-skirmish --seed 2 --players cadet --record a.brasswind --report a.txt",
        "replay a.brasswind --screenshot a.png --size 640x360",
        "replay a.brasswind --verify",
        "simulate fleet-skirmish --battles 2 --events a.jsonl --jobs 1",
        "check a.brasswind fleet-action lancer albatross-firth",
        "sheet bulwark --output b.png",
    ):
        assert main(line.split()) == 0, line
    assert "Stern: 7 of 15 points" in capsys.readouterr().out
    assert "hits from" in (tmp_path / "a.txt").read_text(encoding="utf-8")
