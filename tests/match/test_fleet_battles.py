"""Whole battles under the fleet rules, on the shared table."""

from hypothesis import given, settings
from hypothesis import strategies as st

from game.cli.main import main
from game.match.files import open_record
from game.match.match import Match
from game.rules.fleet.board import board_of
from game.rules.fleet.components import Plight, Spirits, Station
from game.rules.fleet.ships import hexes_of, length_of
from game.table.components import TABLE
from tests.support.battles import begin, fought


@settings(max_examples=6)
@given(seed=st.integers(0, 10**6), other=st.sampled_from(["random", "cadet", "admiral"]))
def test_no_two_ships_share_a_hex_none_is_in_a_high_one_and_nothing_goes_negative(seed, other):
    with begin("fleet-skirmish", f"random,{other}", seed, recorded=False) as match:
        while match.step():
            world = match.battle.world
            hexes = [
                at
                for s in world.in_battle()
                for at in hexes_of(world.get(s, Station), length_of(world, s))
            ]
            assert len(set(hexes)) == len(hexes) and all(map(board_of(world).is_open, hexes))
            assert all(0 <= spirit.hero_points <= 5 for spirit in world.get(TABLE, Spirits).sides)
            assert all(min(world.get(ship, Plight).penalties) >= 0 for ship in world.ships)
        assert match.battle.outcome and not match.refused_orders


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
