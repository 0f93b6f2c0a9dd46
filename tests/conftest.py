import gc
import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command sets it, or the workers fight for cores

# The art that earlier tests have cached makes each full collection slow.
gc.set_threshold(50_000, 20, 50)

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test out of the real user's folder."""
    monkeypatch.setenv("BRASSWIND_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def player():
    from tests.support.player import Player

    player = Player()
    yield player
    player.app.close()


@pytest.fixture
def stopped_clock(monkeypatch):
    """The window spreads work over frames by the clock, which would make pictures differ."""
    timed = ("client.playback", "match.match", "match.sitting")
    for module in timed:
        monkeypatch.setattr(f"game.{module}.perf_counter", lambda: 0.0)
