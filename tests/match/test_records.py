"""Saves and replays."""

import gzip
import json

import pytest
from msgspec.structs import replace

from game.content.errors import FileError
from game.match.files import open_record
from game.match.match import Match
from game.match.verify import first_difference
from game.table import record as records
from game.table.battle import Battle
from game.table.state import flattened
from tests.support.battles import begin, fought


@pytest.fixture(scope="module")
def duel():
    return fought("duel", seed=3)


@pytest.fixture
def reopen(tmp_path):
    def reopen(data):
        (tmp_path / "battle.brasswind").write_bytes(data)
        return open_record(tmp_path / "battle.brasswind")

    return reopen


def edited(record, edit):
    lines = [json.loads(line) for line in gzip.decompress(record.to_bytes()).splitlines()]
    edit(lines)
    return gzip.compress("\n".join(json.dumps(x, separators=(",", ":")) for x in lines).encode())


def test_a_record_comes_back_whole(duel, reopen):
    again = reopen(duel.to_bytes())
    assert (again.header, again.beats) == (duel.header, duel.beats)
    assert again.to_bytes() == duel.to_bytes()


def test_a_record_gives_the_battle_at_every_beat_without_running_the_rules():
    with begin("duel", "cadet,random", seed=2) as match:
        states = [flattened(match.battle.snapshot()) for _ in iter(match.step, None)]
    assert [flattened(match.record.after(n + 1)) for n in range(len(states))] == states


@pytest.mark.parametrize(
    ("name", "players"),
    [("duel", "cadet"), ("boarding", "cadet"), ("salvage", "cadet"), ("salvage", "random")],
)
def test_saving_and_loading_at_every_decision_changes_nothing(name, players, reopen):
    unbroken, match, loads = fought(name, players, seed=4), begin(name, players, seed=4), 0
    while match.step():
        if match.battle.decision:
            match.close()
            match, loads = Match.resume(reopen(match.record.to_bytes()), match.seats), loads + 1
    match.close()
    assert loads > 10
    assert match.record.beats == unbroken.beats


def test_a_battle_restored_between_any_two_beats_gives_the_same_next_beat(duel):
    with begin("duel") as match:
        rules, setup = match.battle.ruleset, match.battle.setup
    for number, beat in enumerate(duel.beats):
        with Battle.restore(rules, setup, duel.after(number)) as battle:
            battle.world.track_changes()
            again = battle.submit(beat.order) if beat.order else battle.advance()
            assert again == replace(beat, why="")


@pytest.mark.parametrize("players", ["cadet", "random"])
def test_a_true_record_verifies(players, reopen):
    assert first_difference(reopen(fought("squadron", players).to_bytes())) is None


def load_a_die(lines):
    rolls = (e for line in lines[2:] for e in line.get("events", ()) if e["event"] == "roll")
    next(roll for roll in rolls if roll["check"] == "to hit")["die"] += 1


def test_verifying_names_the_first_difference(duel, reopen):
    difference = first_difference(reopen(edited(duel, load_a_die)))
    assert difference.startswith("round ") and '"check":"to hit"' in difference


def test_verifying_says_when_the_rules_have_changed_since(duel, reopen):
    def age(lines):
        load_a_die(lines)
        lines[0]["rules_version"] = 0

    assert "older rules" in first_difference(reopen(edited(duel, age)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda r: r.to_bytes()[:-40], "cut short"),
        (lambda r: b"", "not a Brasswind record"),
        (lambda r: b"name = 'Duel'", "not a Brasswind record"),
        (lambda r: gzip.compress(b'{"format":' + b"[" * 100_000), "line 1"),
        (lambda r: edited(r, lambda lines: lines[0].update(format=99)), "Upgrade the game"),
        (lambda r: edited(r, lambda lines: lines[0].pop("seed")), "needs a value for `seed`"),
        (lambda r: edited(r, lambda lines: lines[1]["keyframe"].pop()), "do not match"),
        (lambda r: edited(r, lambda lines: lines[5].update(events=[{"event": "x"}])), "line 6"),
    ],
)
def test_a_spoiled_record_is_refused_with_its_name_and_the_cause(duel, reopen, spoil, cause):
    with pytest.raises(FileError, match=f"battle.brasswind: .*{cause}"):
        reopen(spoil(duel))


def test_a_record_that_unpacks_past_the_limit_is_refused(reopen, monkeypatch):
    monkeypatch.setattr(records, "LARGEST_RECORD", 2_000_000)
    with pytest.raises(FileError, match="limit of 2 MB"):
        reopen(gzip.compress(b"{" + b" " * 3_000_000))


@pytest.mark.parametrize("name", ["siege", "chase", "convoy"])
def test_torpedoes_smoke_and_loading_survive_a_save(name, tmp_path):
    whole, path = fought(name, seed=3), tmp_path / "half.brasswind"
    with begin(name, seed=3) as match:
        while match.battle.world.round < 4 or not match.battle.decision:
            match.step()
        path.write_bytes(match.record.to_bytes())
    with Match.resume(open_record(path), ("cadet", "cadet")) as match:
        while match.step():
            pass
    path.write_bytes(match.record.to_bytes())
    assert open_record(path).beats == whole.beats
