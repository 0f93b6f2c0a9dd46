"""The command line is a contract."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import av
import numpy as np
import pygame
import pytest

from game.cli.main import main
from game.match.batch import Batch

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line, status=0):
        assert main(line.split()) == status
        out, err = capsys.readouterr()
        return err if status else out

    return run


def in_new_process(line, **environment):
    command = [sys.executable, "-m", "game", *line.split()]
    environment = {key: value for key, value in (os.environ | environment).items() if value}
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_one_seed_gives_one_digest_whatever_the_process_hash_seed_or_jobs():
    def digest(options, hash_seed):
        line = f"simulate squadron --battles 2 --players cadet,random --json {options}"
        return json.loads(in_new_process(line, PYTHONHASHSEED=hash_seed).stdout)["digest"]

    assert digest("--seed 7 --jobs 1", "1") == digest("--seed 7 --jobs 2", "2")
    assert digest("--seed 7 --jobs 1", "3") != digest("--seed 8 --jobs 1", "3")


def test_a_record_verifies_beat_by_beat_in_a_process_with_another_hash_seed(tmp_path):
    in_new_process(f"simulate squadron --battles 1 --record {tmp_path}", PYTHONHASHSEED="1")
    done = in_new_process(f"replay {tmp_path}/battle-1.brasswind --verify", PYTHONHASHSEED="2")
    assert done.returncode == 0 and "agree with the rules" in done.stdout


def test_simulate_prints_one_object_and_wins_follow_the_players(run):
    summary = json.loads(run("simulate duel --battles 6 --players random,cadet --swap --json"))
    assert list(summary) == [
        *("battles", "wins", "wins_by_end", "draws", "timeouts", "rounds", "first_shot_round"),
        *("endings", "digest", "seconds", "slowest_decision_ms"),
    ]
    assert (summary["wins"], summary["wins_by_end"]) == ([0, 6], [3, 3])
    assert list(summary["rounds"]) == ["p10", "median", "p90"]


def test_simulate_prints_a_table_with_intervals(run):
    assert "95% interval" in run("simulate duel --battles 2")


def test_the_events_file_adds_up(run):
    run("simulate duel --battles 3 --events events.jsonl")
    events = [json.loads(line) for line in Path("events.jsonl").read_text().splitlines()]
    assert {event["battle"] for event in events} == {1, 2, 3}
    rolls, shots = ([e for e in events if e["event"] == kind] for kind in ("roll", "shot"))
    assert rolls and shots
    for roll in rolls:
        assert roll["total"] == roll["die"] + sum(roll["modifiers"].values())
        if "difficulty" in roll:
            assert roll["success"] == (roll["total"] >= roll["difficulty"])
    for shot in (shot for shot in shots if not shot["called"]):
        assert shot["hit"] == (shot["total"] >= 100)
        damage = min(shot["rating"], shot["rating"] - shot["range"] + (shot["total"] - 100) // 10)
        assert shot["damage"] == (damage if shot["hit"] else 0)


def test_demo_records_and_pictures_a_battle_that_replay_shows_again(run):
    run("demo duel --seed 5 --record duel.brasswind --screenshot demo.png --size 960x540")
    run("replay duel.brasswind --screenshot replay.png --round 2 --size 960x540")
    for name in ("demo.png", "replay.png"):
        picture = pygame.image.load(name)
        assert picture.size == (960, 540)
        assert len({tuple(picture.get_at((x, 200))) for x in range(960)}) > 100
    assert 'record of "Duel"' in run("check duel.brasswind")


def test_a_video_has_pictures_that_move_and_sound(run):
    run("demo duel --seed 5 --round 2 --video duel.mp4 --seconds 2 --size 640x360")
    with av.open("duel.mp4") as film:
        frames = [frame.to_ndarray(format="rgb24") for frame in film.decode(video=0)]
    with av.open("duel.mp4") as film:
        sound = np.concatenate([frame.to_ndarray() for frame in film.decode(audio=0)], axis=1)
    assert len(frames) == 60 and frames[0].shape == (360, 640, 3)
    assert (frames[0] != frames[-1]).mean() > 0.02
    assert sound.shape[1] / 44100 == pytest.approx(2, abs=0.1) and abs(sound).max() > 0.01


def test_a_gif_a_report_and_a_sheet(run):
    run("demo duel --seed 5 --video duel.gif --seconds 1 --report report.txt")
    with av.open("duel.gif") as film:
        assert [(frame.width, frame.height) for frame in film.decode(video=0)] == [(640, 360)] * 12
    assert "expected" in Path("report.txt").read_text(encoding="utf-8")
    run("sheet dreadnought --output sheet.png")
    assert pygame.image.load("sheet.png").size == (3508, 2480)


def test_no_file_is_overwritten_unasked(run):
    Path("events.jsonl").write_text("precious")
    assert "already exists" in run("simulate duel --battles 1 --events events.jsonl", 2)
    assert Path("events.jsonl").read_text() == "precious"
    run("simulate duel --battles 1 --events events.jsonl --force")
    assert Path("events.jsonl").read_text().startswith("{")


def test_check_and_list_know_what_is_built_in(run):
    listed = run("list")
    for name in ("duel", "armada", "dreadnought", "gannet-sound", "cadet", "random"):
        assert name in listed
    checked = run("check duel cutter ember-strait")
    assert all(words in checked for words in ('scenario "Duel"', 'ship "Cutter"', "map "))


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("simulat duel", 'Did you mean "simulate"'),
        ("simulate dual", 'Did you mean "duel"'),
        ("simulate duel --players cadett", 'Did you mean "cadet"'),
        ("simulate duel --players cadet,cadet,cadet", "has 2 sides"),
        ("simulate duel --players human,cadet", "brasswind play"),
        ("simulate duel --battles 0", "whole number"),
        ("demo --screenshot shot.png --size 3x3", "is not a size"),
        ("replay lost.brasswind --verify", "lost.brasswind: cannot be read"),
        ("demo --video film.avi", "must end with .mp4 or .gif"),
        ("sheet cuter --output sheet.png", 'Did you mean "cutter"'),
        ("check lost.toml", "lost.toml: cannot be read"),
    ],
)
def test_a_mistake_gets_exit_code_2_and_one_line(run, line, message):
    error = run(line, 2)
    assert message in error and error.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_with_no_display_a_window_command_names_what_works_without_one():
    done = in_new_process("play duel", SDL_VIDEODRIVER="", DISPLAY="", WAYLAND_DISPLAY="")
    assert done.returncode == 2 and "--screenshot" in done.stderr


def test_simulate_draws_a_chart(run):
    run("simulate duel --battles 4 --players cadet,random --swap --chart chart.png")
    assert pygame.image.load("chart.png").size == (1400, 760)
    assert "must end with .png" in run("simulate duel --chart chart.svg", 2)


def test_ctrl_c_keeps_the_battles_fought_so_far(run, capsys, monkeypatch):
    fight = Batch.fight

    def interrupted(batch, number):
        if number == 3:
            signal.raise_signal(signal.SIGINT)
        return fight(batch, number)

    monkeypatch.setattr(Batch, "fight", interrupted)
    assert main(["simulate", "duel", "--json", "--jobs", "1", "--events", "so-far.jsonl"]) == 130
    out, err = capsys.readouterr()
    assert err == "Stopped after 3 of 100 battles.\n"
    monkeypatch.setattr(Batch, "fight", fight)
    whole = json.loads(run("simulate duel --battles 3 --json --events whole.jsonl"))
    assert json.loads(out)["digest"] == whole["digest"]
    assert Path("so-far.jsonl").read_bytes() == Path("whole.jsonl").read_bytes()
