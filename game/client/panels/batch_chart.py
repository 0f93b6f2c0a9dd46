"""The results of many battles, on one sheet."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate

from game.client.paint import palette as p
from game.client.paint.text import Face
from game.client.widgets.canvas import CENTRE, RIGHT, Box, Canvas
from game.client.widgets.materials import heading, panel, parchment
from game.match.batch import Batch
from game.match.tally import Tally, interval

_WIDTH, _HEIGHT = 1400, 760
_PLAYER_INKS = ("#4f6a7d", "#a8262a", "#1f8a8a", "#8a6d00")
_MOST_POINTS = 200
_MOST_TICKS = 6
_LABELS_APART = 19


def paint_chart(batch: Batch, tally: Tally, scale: float) -> Canvas:
    canvas, summary = panel(_WIDTH, _HEIGHT, scale), tally.summary()
    scenario, battles = batch.setup.scenario, summary["battles"]
    left = 56 + canvas.text(scenario.name, 36, 42, 34, p.GOLD, Face.NAME, room=500)
    canvas.text(" against ".join(batch.players), left, 45, 22, p.TEXT, Face.ITALIC, room=460)
    about = f"Brasswind  ·  {battles:,} battles  ·  seed {batch.seed}"
    canvas.text(about, _WIDTH - 36, 45, 15, p.DIM, align=RIGHT, room=340)
    parchment(canvas, (20, 74, _WIDTH - 40, _HEIGHT - 94))
    _settling(canvas, tally, batch, (44, 122, 720, 590))
    rows = list(zip(batch.contenders, summary["wins"], _inks(batch), strict=False))
    if batch.swap:
        ends = zip(scenario.contenders, summary["wins_by_end"], p.SIDE_INKS, strict=False)
        rows += [(f"{side.name} end", wins, ink) for side, wins, ink in ends]
    rows += [(name, summary[name], p.FADED_INK) for name in ("draws", "timeouts")]
    below = _shares(canvas, rows, battles, 810, 122)
    _lengths(canvas, tally.rounds, (810, below + 50, 546, 662 - below))
    return canvas


def _inks(batch: Batch) -> Sequence[str]:
    """Players who change ends belong to no side, so they have colours of their own."""
    return _PLAYER_INKS if batch.swap else p.SIDE_INKS


def _settling(canvas: Canvas, tally: Tally, batch: Batch, frame: Box) -> None:
    heading(canvas, "SHARE OF WINS, BY BATTLES FOUGHT SO FAR", *frame[:3])
    x, y, wide, high = frame[0] + 44, frame[1] + 8, frame[2] - 130, frame[3] - 30
    battles, body = len(tally.winners), ""
    for quarter in range(5):
        level = y + high * (1 - quarter / 4)
        canvas.fill((x, level, wide, 1), p.RULING)
        canvas.text(f"{quarter / 4:.0%}", x - 8, level, 14, p.FADED_INK, align=RIGHT)
    tick = next(
        n * 10**e for e in range(7) for n in (1, 2, 5) if n * 10**e * _MOST_TICKS >= battles
    )
    for count in range(0, battles + 1, tick):
        at = x + wide * count / battles
        canvas.text(f"{count:,}", at, y + high + 16, 14, p.FADED_INK, align=CENTRE)
    counts = [*range(1, battles, -(-battles // _MOST_POINTS)), battles]

    def line(shares: list[float]) -> list[str]:
        places = zip(counts, shares, strict=True)
        return [f"{wide * n / battles:.1f} {high * (1 - share):.1f}" for n, share in places]

    labels, sides = [], batch.setup.scenario.contenders
    names = batch.players if batch.swap else [side.name for side in sides]
    for player, (name, ink) in enumerate(zip(names, _inks(batch), strict=False)):
        wins = [0, *accumulate(player in winners for winners in tally.winners)]
        if len(batch.players) == 2:  # More bands than two are mud.
            lows, highs = zip(*(interval(wins[n], n) for n in counts), strict=True)
            band = "L".join(line(list(lows)) + line(list(highs))[::-1])
            body += f'<path d="M{band}Z" fill="{ink}" opacity=".2"/>'
        middle = "L".join(line([wins[n] / n for n in counts]))
        body += f'<path d="M{middle}" fill="none" stroke="{ink}" stroke-width="2.5"/>'
        labels.append((y + high * (1 - wins[-1] / battles), name, ink))
    floor = y + high
    for level, name, ink in sorted(labels, reverse=True):
        canvas.text(name, x + wide + 8, min(level, floor), 16, ink, Face.BOLD, room=80)
        floor = min(level, floor) - _LABELS_APART
    canvas.drawing((x, y, wide, high), body)


def _shares(canvas: Canvas, rows: list[tuple[str, int, str]], battles: int, x: int, y: int) -> int:
    heading(canvas, "RESULTS, WITH 95% INTERVALS", x, y, 546)
    for row, (name, count, ink) in enumerate(rows):
        middle, (low, high) = y + 12 + row * 32, interval(count, battles)
        canvas.text(name, x, middle, 17, p.INK, Face.BOLD, room=170)
        canvas.fill((x + 180, middle - 8, 290, 16), p.RULING)
        if count:
            canvas.fill((x + 180, middle - 8, 290 * count / battles, 16), ink)
        canvas.fill((x + 180 + 290 * low, middle - 1, 290 * (high - low), 2), p.INK)
        for end in (low, high):
            canvas.fill((x + 179 + 290 * end, middle - 11, 2, 22), p.INK)
        canvas.text(f"{count / battles:.1%}", x + 546, middle, 17, p.INK, align=RIGHT)
    return y + len(rows) * 32


def _lengths(canvas: Canvas, rounds: list[int], frame: Box) -> None:
    heading(canvas, "BATTLES, BY THE ROUND IN WHICH THEY ENDED", *frame[:3])
    (x, y, wide, high), counts, longest = frame, Counter(rounds), max(rounds)
    step, most, floor = wide / longest, max(counts.values()), y + high - 22
    for number in range(1, longest + 1):
        middle, tall = x + (number - 0.5) * step, (high - 44) * counts[number] / most
        if tall:
            canvas.fill((middle - step * 0.4, floor - tall, step * 0.8, tall), p.FADED_INK)
        if counts[number] == most:
            canvas.text(f"{most:,}", middle, floor - tall - 11, 14, p.INK, align=CENTRE)
        if number % -(-longest // 15) == 0:
            canvas.text(str(number), middle, floor + 16, 14, p.FADED_INK, align=CENTRE)
