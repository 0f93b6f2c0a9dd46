import math
import threading
from functools import cache

import numpy as np
import pygame
import pytest

from game.client.audio import instruments, library, music
from game.client.audio.desk import Desk
from game.client.audio.library import LOOPS, VOICES, Ambience, loudness
from game.client.audio.notation import pitch_of
from game.client.audio.sounds import Mood, Sound
from game.client.audio.soundtrack import Soundtrack
from game.client.audio.speaker import CHANNELS, Speaker
from game.client.audio.synthesis import RATE

FRAME = 1 / 30

render_sound = cache(library.render_sound)
render_loop = cache(library.render_loop)


@pytest.fixture(autouse=True)
def synthesise_once(monkeypatch):
    for module in ("speaker", "soundtrack"):
        monkeypatch.setattr(f"game.client.audio.{module}.render_sound", render_sound)
        monkeypatch.setattr(f"game.client.audio.{module}.render_loop", render_loop)


@pytest.fixture
def speaker():
    speaker = Speaker()
    speaker.wait()
    yield speaker
    speaker.close()


def busy_channels():
    return sum(pygame.mixer.Channel(number).get_busy() for number in range(CHANNELS))


def heard(track, seconds):
    track.update(seconds)
    return track.take()


def rms(wave):
    return np.sqrt(np.square(wave).mean())


@pytest.mark.parametrize("sound", Sound)
def test_a_voice_is_audible_with_no_click_offset_or_clipping(sound):
    for variant in range(VOICES[sound].variants):
        wave = render_sound(sound, variant)
        assert 0.05 < np.abs(wave).max() < 0.8
        assert abs(wave[0]) < 1e-4 and abs(wave[-1]) < 1e-4
        assert abs(wave.mean()) < 1e-3


def test_bigger_guns_are_louder_and_the_interface_is_soft():
    sounds = (Sound.CLICK, Sound.EXECUTE, Sound.LIGHT_GUN, Sound.MEDIUM_GUN, Sound.HEAVY_GUN)
    levels = [loudness(render_sound(sound, 0)) for sound in sounds]
    assert levels == sorted(levels)


@pytest.mark.parametrize("loop", [*Ambience, *Mood])
def test_a_loop_has_no_seam(loop):
    wave = render_loop(loop)
    across = np.concatenate((wave[:, -500:], wave[:, :500]), axis=1)
    bends = np.abs(np.diff(across, 2))
    assert bends[:, 498:500].max() < 5 * rms(bends)
    assert min(rms(wave[:, :500]), rms(wave[:, -500:])) > 0.15 * rms(wave)
    assert np.abs(wave).max() < 0.5


@pytest.mark.parametrize("piece", [music.CALM, music.BATTLE, music.VICTORY, music.DEFEAT])
def test_every_part_fills_its_piece(piece):
    assert {sum(beats for _, beats in part.steps()) for part in piece.parts} == {piece.beats}


@pytest.mark.parametrize("name", ["music_box", "reed", "drone", "horn", "bass", "drum"])
def test_an_instrument_is_in_tune(name):
    note = getattr(instruments, name)(pitch_of("Bb3"), 1)
    assert np.abs(np.fft.rfft(note, 4 * RATE)).argmax() / 4 == pytest.approx(233.08, abs=0.6)


def test_a_variant_never_follows_itself():
    desk, variants = Desk(), []
    for _ in range(30):
        variants.append(desk.cue(Sound.HIT, 0, 1).variant)
        desk.update(1)
    assert set(variants) == {0, 1, 2}
    assert np.diff(variants).all()


def test_a_distant_gun_does_not_silence_a_near_one():
    desk = Desk()
    far, near = desk.cue(Sound.LIGHT_GUN, 0, 0.1), desk.cue(Sound.LIGHT_GUN, 0, 1)
    assert near.left > 5 * far.left


def test_moods_cross_at_constant_power():
    desk = Desk()
    desk.score(Mood.CALM)
    desk.update(10)
    desk.score(Mood.BATTLE)
    desk.update(1)
    assert 0 < desk.level(Mood.BATTLE) < desk.level(Mood.CALM)
    assert math.hypot(*map(desk.level, Mood)) == pytest.approx(1)


def test_the_score_makes_way_for_a_sting():
    desk = Desk()
    desk.score(Mood.BATTLE)
    desk.update(10)
    desk.cue(Sound.VICTORY, 0, 1)
    levels = []
    for _ in range(10):
        desk.update(1)
        levels.append(desk.level(Mood.BATTLE))
    assert (levels[0], levels[-1]) == (0, 1)


@pytest.mark.parametrize("step", [FRAME, 1 / 29.97])
def test_a_soundtrack_does_not_drift(step):
    track = Soundtrack()
    assert track.take().shape == (2, 0)
    assert sum(heard(track, step).shape[1] for _ in range(3000)) == round(3000 * step * RATE)


def test_a_soundtrack_of_everything_is_limited_and_repeatable():
    def din():
        track = Soundtrack()
        track.surround(1, 1, 1, 1, 1)
        track.score(Mood.BATTLE)
        for _ in range(20):
            for sound in Sound:
                track.play(sound, pan=-9, gain=9)
            track.update(FRAME)
        return track.take()

    wave = din()
    assert wave.dtype == np.float32
    assert 0.5 < np.abs(wave).max() <= 1
    assert np.array_equal(wave, din())


def test_many_requests_at_once_sound_as_one():
    one, many = Soundtrack(), Soundtrack()
    one.play(Sound.HEAVY_GUN, pan=-1)
    for _ in range(40):
        many.play(Sound.HEAVY_GUN, pan=-1)
    left, right = wave = heard(many, 1)
    assert np.array_equal(wave, heard(one, 1))
    assert rms(left) > 3 * rms(right) > 0


def test_a_lasting_sound_glides_in_loops_and_glides_out():
    track, loop = Soundtrack(), render_loop(Ambience.ENGINES)
    track.surround(0.5, 0, 0)
    first_lap = heard(track, loop.shape[1] / RATE)
    assert rms(first_lap[:, :2000]) < 0.1 * rms(loop[:, :2000])
    assert np.allclose(heard(track, 1), 0.5 * loop[:, :RATE])
    track.surround(0, 0, 0)
    assert heard(track, 2).any()
    assert not heard(track, 1).any()


def test_rain_and_a_gale_are_heard_when_asked_for():
    for loop, levels in ((Ambience.RAIN, (1, 0)), (Ambience.GALE, (0, 1))):
        track, wave = Soundtrack(), render_loop(loop)
        track.surround(0, 0, 0, *levels)
        heard(track, wave.shape[1] / RATE)
        assert np.allclose(heard(track, 1), wave[:, :RATE])


def test_a_speaker_plays_a_volley_on_one_channel(speaker):
    for _ in range(40):
        speaker.play(Sound.HEAVY_GUN)
    assert busy_channels() == 1


def test_a_speaker_has_separate_volumes(speaker):
    speaker.surround(1, 1, 1)
    speaker.score(Mood.CALM)
    for effects, score, playing in ((1, 1, 4), (1, 0, 3), (0, 1, 1)):
        speaker.set_volumes(effects, score)
        speaker.update(FRAME)
        assert busy_channels() == playing
    speaker.play(Sound.BELL)
    assert busy_channels() == 1


def test_a_closed_speaker_lets_go_of_the_device_and_ignores_calls(speaker):
    speaker.close()
    speaker.play(Sound.BELL)
    speaker.update(FRAME)
    assert pygame.mixer.get_init() is None


def test_a_sound_that_is_not_ready_is_skipped(monkeypatch):
    begun, allowed = threading.Event(), threading.Event()

    def held_up(sound, variant):
        begun.set()
        allowed.wait(10)
        return render_sound(sound, variant)

    monkeypatch.setattr("game.client.audio.speaker.render_sound", held_up)
    speaker = Speaker()
    begun.wait(10)
    speaker.play(Sound.BELL)
    playing = busy_channels()
    speaker.close()
    allowed.set()
    speaker.wait()
    assert playing == 0


def test_with_no_sound_card_nothing_is_printed_or_synthesised(monkeypatch, capfd):
    rendered = []
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    monkeypatch.setattr("game.client.audio.speaker.render_sound", lambda *key: rendered.append(key))
    speaker = Speaker()
    speaker.wait()
    speaker.play(Sound.BELL)
    speaker.score(Mood.CALM)
    speaker.update(FRAME)
    speaker.close()
    assert not rendered
    assert capfd.readouterr() == ("", "")


def test_everything_fits_in_36_megabytes():
    waves = [render_sound(s, v) for s in Sound for v in range(VOICES[s].variants)]
    waves += [render_loop(loop) for loop in LOOPS]
    assert sum(4 * wave.shape[-1] for wave in waves) < 36e6
