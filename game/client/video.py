"""A battle as an MP4 with sound, or as a GIF."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice
from pathlib import Path

import av
import numpy as np
import pygame
from av.container import OutputContainer
from av.filter import Graph

from game.client.audio.soundtrack import Soundtrack
from game.client.audio.synthesis import RATE
from game.client.export import filming
from game.client.scenes.battle import BattleScene
from game.content.files import replacing
from game.table.record import Record

_HD = (1280, 720)
_MP4_RATE, _GIF_RATE = 30, 12
_GIF_SIZE = (640, 360)
_LINGER = 3.0  # seconds on the last scene
_GIF_COLOURS = 160
_FRAMES_TO_A_PALETTE = 48

Progress = Callable[[float], object]


def save_video(
    record: Record,
    path: Path,
    from_round: int,
    size: tuple[int, int] | None,
    longest: float | None,
    progress: Progress,
) -> None:
    gif = path.suffix.lower() == ".gif"
    width, height = size or (_GIF_SIZE if gif else _HD)
    size = width - width % 2, height - height % 2  # H.264 wants even sides.
    # A small GIF is scaled down from a picture on which the panels are legible.
    drawn = (_HD[0], round(_HD[0] * size[1] / size[0])) if gif and size[0] < _HD[0] else size
    sound, rate = None if gif else Soundtrack(), _GIF_RATE if gif else _MP4_RATE
    with (
        filming(record, from_round, drawn, sound) as scene,
        replacing(path) as file,
        av.open(file, "w", format="gif" if gif else "mp4") as film,
    ):
        frames = _frames(scene, rate, longest, progress)
        if sound:
            _write_mp4(film, frames, size, sound)
        else:
            _write_gif(film, frames, size)


def _frames(
    scene: BattleScene, rate: int, longest: float | None, progress: Progress
) -> Iterator[av.VideoFrame]:
    app, sitting, number, over_for = scene.app, scene.sitting, 0, 0.0
    ground, first = app.ground(sitting.setup.terrain), sitting.played
    while over_for < _LINGER and (longest is None or number < longest * rate):
        scene.update(1 / rate)
        app.listener.update(1 / rate)
        ground.finish(scene.rig.camera)
        app.draw()
        frame = _frame_of(app.screen)
        frame.pts, frame.time_base = number, Fraction(1, rate)
        yield frame
        number, over_for = number + 1, over_for + scene.playback.waiting / rate
        told = (sitting.played - first) / max(1, len(sitting.record.beats) - first)
        progress(max(told, number / (longest * rate) if longest else 0))


def _frame_of(screen: pygame.Surface) -> av.VideoFrame:
    pixels = np.frombuffer(pygame.image.tobytes(screen, "RGBX"), np.uint8)
    return av.VideoFrame.from_numpy_buffer(pixels.reshape(screen.height, screen.width, 4), "rgba")


def _write_mp4(
    film: OutputContainer, frames: Iterator[av.VideoFrame], size: tuple[int, int], sound: Soundtrack
) -> None:
    picture = film.add_stream("libx264", _MP4_RATE, {"preset": "superfast", "crf": "24"})
    codec = picture.codec_context
    (codec.width, codec.height), codec.pix_fmt, codec.thread_type = size, "yuv420p", "FRAME"
    audio, heard = film.add_stream("aac", RATE), 0
    for frame in frames:
        film.mux(picture.encode(frame))
        samples = av.AudioFrame.from_ndarray(
            np.ascontiguousarray(sound.take(), np.float32), "fltp", "stereo"
        )
        samples.sample_rate, samples.pts, heard = RATE, heard, heard + samples.samples
        film.mux(audio.encode(samples))
    film.mux(picture.encode())
    film.mux(audio.encode())


def _write_gif(
    film: OutputContainer, frames: Iterator[av.VideoFrame], size: tuple[int, int]
) -> None:
    picture = film.add_stream("gif", _GIF_RATE)
    codec = picture.codec_context
    (codec.width, codec.height), codec.pix_fmt = size, "pal8"
    for first in frames:
        # While the palette stays the same, only what changes from frame to frame is stored.
        _add_palette_filters(graph := Graph(), first, size)
        for frame in chain([first], islice(frames, _FRAMES_TO_A_PALETTE - 1), [None]):
            graph.push(frame)
        with suppress(av.EOFError):
            while True:
                film.mux(picture.encode(graph.vpull()))
    film.mux(picture.encode())


def _add_palette_filters(graph: Graph, first: av.VideoFrame, size: tuple[int, int]) -> None:
    source = graph.add_buffer(
        width=first.width, height=first.height, format=first.format, time_base=first.time_base
    )
    scale, split = graph.add("scale", f"{size[0]}:{size[1]}:flags=area"), graph.add("split")
    palette = graph.add("palettegen", f"max_colors={_GIF_COLOURS}")
    use = graph.add("paletteuse", "dither=none:diff_mode=rectangle")
    source.link_to(scale)
    scale.link_to(split)
    split.link_to(use, 0, 0)
    split.link_to(palette, 1, 0)
    palette.link_to(use, 0, 1)
    use.link_to(graph.add("buffersink"))
    graph.configure()
