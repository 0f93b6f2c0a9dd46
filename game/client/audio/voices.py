"""A recipe for each sound that is not music. Only the balance within a recipe matters here."""

from game.client.audio.materials import (
    blast,
    bubbles,
    groan,
    iron,
    near,
    scrap,
    splinters,
    wood,
)
from game.client.audio.synthesis import Rng, Wave, burst, driven, layer, ring, sweep

# Hum, prime, minor third, fifth, nominal and above. The close pairs beat, as a cast bell's do.
BELL_MODES = (
    (0.5, 0.25, 1),
    (1, 1, 0.9),
    (1.004, 0.35, 0.9),
    (1.19, 0.4, 0.7),
    (1.5, 0.18, 0.5),
    (2, 0.7, 0.55),
    (2.007, 0.25, 0.55),
    (2.66, 0.25, 0.3),
    (3.01, 0.25, 0.25),
    (4.1, 0.15, 0.15),
    (5.43, 0.08, 0.08),
)


def light_gun(rng: Rng) -> Wave:
    return layer((0, 1, blast(rng, near(rng, 135), 0.09)), (0.13, 0.06, iron(rng, 950, 0.025)))


def medium_gun(rng: Rng) -> Wave:
    return layer((0, 1, blast(rng, near(rng, 85), 0.18)), (0.24, 0.07, iron(rng, 480, 0.05)))


def heavy_gun(rng: Rng) -> Wave:
    return layer(
        (0, 1, blast(rng, near(rng, 54), 0.32)),
        (0.3, 0.06, burst(rng, 50, 380, 0.25, 0.08)),
        (0.42, 0.07, iron(rng, 240, 0.09)),
    )


def musket(rng: Rng) -> Wave:
    return layer((0, 0.4, iron(rng, 1500, 0.006)), (0.03, 1, blast(rng, near(rng, 260), 0.035)))


def torpedo(rng: Rng) -> Wave:
    """A thump of compressed air, and its screw running away."""
    pitch = near(rng, 520)
    return layer(
        (0, 1, sweep(150, 70, 0.06)),
        (0.01, 0.6, burst(rng, 900, 3600, 0.14, 0.03)),
        (0.06, 0.4, sweep(pitch, pitch * 0.6, 0.2, 0.1)),
    )


def near_miss(rng: Rng) -> Wave:
    pitch = near(rng, 1900, 0.15)
    return layer(
        (0, 0.5, burst(rng, 1400, 3200, 0.04, 0.07)),
        (0.04, 0.6, burst(rng, 350, 1100, 0.08, 0.09)),
        (0, 1, sweep(pitch, pitch * 0.35, 0.11, 0.09)),
    )


def armor(rng: Rng) -> Wave:
    return layer(
        (0, 1, iron(rng, near(rng, 410, 0.15), 0.13)),
        (0, 0.6, sweep(240, 110, 0.03)),
        (0, 0.3, burst(rng, 500, 4000, 0.015)),
        (0.03, 0.14, sweep(near(rng, 3000), 1300, 0.11, 0.02)),
    )


def hit(rng: Rng) -> Wave:
    return layer(
        (0, 1, blast(rng, near(rng, 105), 0.08)),
        (0, 0.7, wood(rng, near(rng, 190), 0.05)),
        (0.015, 0.55, splinters(rng, 16, 0.4)),
    )


def wreck(rng: Rng) -> Wave:
    return layer(
        (0, 1, blast(rng, near(rng, 78), 0.14)),
        (0.01, 0.6, iron(rng, near(rng, 170), 0.18)),
        (0.02, 0.5, splinters(rng, 22, 0.7)),
        (0.12, 0.25, scrap(rng, 10, 0.8)),
    )


def explosion(rng: Rng) -> Wave:
    return layer(
        (0, 0.8, blast(rng, near(rng, 70), 0.2)),
        (0.09, 1, blast(rng, near(rng, 42), 0.42)),
        (0.05, 0.1, burst(rng, 400, 2600, 0.3, 0.08)),
        (0.35, 0.16, splinters(rng, 24, 1.5)),
        (0.5, 0.09, scrap(rng, 12, 1.4)),
    )


def ignition(rng: Rng) -> Wave:
    return layer(
        (0, 1, burst(rng, 70, 380, 0.16, 0.09)),
        (0.04, 0.35, burst(rng, 500, 2400, 0.14, 0.14)),
        (0.12, 0.7, splinters(rng, 14, 0.7)),
    )


def steam(rng: Rng) -> Wave:
    return layer(
        (0, 1, iron(rng, 620, 0.025)),
        (0.01, 0.6, burst(rng, 2200, 5500, 0.22, 0.04)),
        (0.01, 0.35, burst(rng, 500, 1800, 0.12, 0.02)),
    )


def ram(rng: Rng) -> Wave:
    impact = layer(
        (0, 1.2, sweep(110, 42, 0.16)),
        (0, 1, iron(rng, 105, 0.3)),
        (0, 0.45, burst(rng, 90, 1100, 0.16)),
        (0.02, 0.8, splinters(rng, 36, 0.9)),
        (0.15, 0.45, groan(rng, 125, 80, 1.3)),
    )
    return driven(impact, 2)


def crash(rng: Rng) -> Wave:
    return layer(
        (0, 1, blast(rng, 40, 0.38)),
        (0.02, 0.55, iron(rng, 88, 0.35)),
        (0.33, 0.5, blast(rng, 62, 0.2)),
        (0.03, 0.5, splinters(rng, 44, 1.5)),
        (0.2, 0.22, scrap(rng, 18, 1.7)),
        (0.6, 0.16, groan(rng, 100, 58, 1.6)),
    )


def splash(rng: Rng) -> Wave:
    return layer(
        (0, 1.4, sweep(150, 55, 0.08)),
        (0, 0.6, burst(rng, 300, 2800, 0.09, 0.008)),
        (0.1, 0.3, burst(rng, 900, 5000, 0.26, 0.16)),
        (0.12, 0.45, bubbles(rng, 34, 1.2)),
    )


def foundering(rng: Rng) -> Wave:
    return layer(
        (0, 1, groan(rng, 150, 68, 2.4)),
        (0.5, 0.45, groan(rng, 235, 120, 1.7)),
        (0, 0.1, burst(rng, 1200, 3800, 0.35, 0.4)),
        (0, 0.25, burst(rng, 45, 180, 0.35, 0.5)),
        (0.3, 0.4, splinters(rng, 10, 1.7)),
    )


def traverse(rng: Rng) -> Wave:
    pawl, gap = iron(rng, near(rng, 780), 0.009), near(rng, 0.052)
    return layer(
        *((tooth * gap, near(rng, 0.6, 0.3), pawl) for tooth in range(7)),
        (0, 0.22, groan(rng, 85, 105, 0.45)),
        (7.4 * gap, 0.8, iron(rng, 290, 0.03)),
    )


def grapple(rng: Rng) -> Wave:
    return layer(
        (0, 0.15, burst(rng, 600, 2000, 0.04, 0.12)),
        (0.17, 1, iron(rng, near(rng, 640), 0.06)),
        (0.17, 0.9, wood(rng, 170, 0.04)),
        (0.22, 0.4, scrap(rng, 9, 0.3)),
    )


def snap(rng: Rng) -> Wave:
    return layer(
        (0, 1, burst(rng, 900, 6000, 0.008)),
        (0, 1, sweep(330, 120, 0.07)),
        (0.02, 0.2, burst(rng, 700, 2600, 0.05, 0.04)),
    )


def cutlass(rng: Rng) -> Wave:
    return layer(
        (0, 1, iron(rng, near(rng, 1450, 0.12), 0.08)),
        (0.01, 0.1, burst(rng, 3500, 7000, 0.04, 0.03)),
        (near(rng, 0.17, 0.25), 0.7, iron(rng, near(rng, 1750, 0.12), 0.09)),
    )


def hammer(rng: Rng) -> Wave:
    pitch, gap = near(rng, 880), near(rng, 0.21)
    blows = [
        layer((0, 0.6, iron(rng, pitch, 0.03)), (0, 1, wood(rng, 230, 0.025))) for _ in range(3)
    ]
    return layer((0, 0.8, blows[0]), (gap, 0.7, blows[1]), (2 * gap, 1, blows[2]))


def douse(rng: Rng) -> Wave:
    return layer(
        (0, 0.7, burst(rng, 350, 2000, 0.06, 0.02)),
        (0.02, 0.7, bubbles(rng, 10, 0.3)),
        (0.08, 0.3, burst(rng, 3000, 6500, 0.17, 0.1)),
    )


def bell(rng: Rng) -> Wave:
    """Struck twice, as a ship's is, on the A that both scores have in their key."""
    stroke = layer((0, 1, ring(880, 0.45, BELL_MODES)), (0, 0.3, burst(rng, 2000, 7000, 0.003)))
    return layer((0, 0.85, stroke), (0.3, 1, stroke))


def dice(rng: Rng) -> Wave:
    bounces = []
    for start in (0, near(rng, 0.04, 0.4)):
        pitch, gap = near(rng, 1350, 0.2), near(rng, 0.1, 0.2)
        for bounce in range(5):
            bounces.append((start, 0.68**bounce, wood(rng, near(rng, pitch), 0.006)))
            start += gap * 0.74**bounce
    return layer(*bounces, (0, 0.5, wood(rng, 280, 0.016)))


def click(rng: Rng) -> Wave:
    return layer((0, 1, wood(rng, near(rng, 1050, 0.04), 0.006)), (0, 0.4, sweep(420, 300, 0.008)))


def refusal(rng: Rng) -> Wave:
    return layer((0, 1, wood(rng, 262, 0.03)), (0.11, 1, wood(rng, 196, 0.045)))


def execute(rng: Rng) -> Wave:
    """The engine-room telegraph: a lever thrown, and its answering chime."""
    chime = ring(1174.7, 0.16, ((1, 1, 1), (1.003, 0.3, 1), (2.32, 0.3, 0.5), (4.25, 0.1, 0.25)))
    return layer(
        (0, 0.4, iron(rng, 700, 0.008)),
        (0.04, 0.5, iron(rng, 760, 0.008)),
        (0.09, 1, wood(rng, 180, 0.03)),
        (0.1, 0.5, chime),
    )
