"""The score. All of it is on D, so that any piece can fade into or sound over any other."""

from game.client.audio.instruments import bass, drone, drum, horn, music_box, reed
from game.client.audio.notation import Part, Piece

# A slow waltz in D major.
CALM = Piece(
    tempo=72,
    beats=48,
    parts=(
        Part(
            music_box,
            1,
            0.58,
            """A4 D5 E5 | F#5:2 A5 | G5:1.5 F#5:.5 D5 | B4:3
            | B4 D5 F#5 | E5:1.5 D5:.5 B4 | D5 E5 F#5 | E5:3
            | A4 D5 E5 | F#5:2 A5 | B5:1.5 A5:.5 G5 | F#5:3
            | G5 E5 B4 | C#5:1.5 D5:.5 E5 | D5:3 | -:3""",
        ),
        Part(
            music_box,
            0.4,
            0.3,
            """D4:3 | - A4 D4 | G4:3 | - D4 G4 | F#4:3 | G4:3 | A4:3 | - A4 E4
            | D4:3 | - A4 D4 | G4:3 | - B4 F#4 | E4:3 | A4:3 | - A4 F#4 | D4:3""",
        ),
        Part(
            reed,
            0.13,
            0.42,
            """F#3+A3:6 | G3+B3:6 | F#3+B3:3 | G3+B3:3 | E3+A3:6
            | F#3+A3:6 | G3+B3:3 | F#3+B3:3 | G3+B3:3 | E3+A3:3 | F#3+A3:6""",
        ),
        Part(drone, 0.13, 0.5, "D2:18 A2:6 D2:15 A2:3 D2:6"),
    ),
)


def _pulse(roots: str) -> str:
    return " | ".join(f"{root} {root}:.5 {root}:.5 {root} {root}" for root in roots.split())


# A slow march in D minor. The horn rests for a bar in every four, to leave room for the guns.
BATTLE = Piece(
    tempo=80,
    beats=48,
    parts=(
        Part(
            horn,
            0.4,
            0.6,
            """-:3 A3 | D4:1.5 E4:.5 F4 E4 | D4:1.5 Bb3:.5 F4:2 | E4:3 -
            | -:3 A3 | D4:1.5 E4:.5 F4 A4 | G4:1.5 F4:.5 D4:2 | E4:3 -
            | -:2 F4 D4 | Bb3:1.5 D4:.5 G4 F4 | E4:1.5 D4:.5 C#4:2 | D4:3 -""",
        ),
        Part(bass, 0.6, 0.47, _pulse("D2 D2 Bb1 C2 D2 D2 G2 A2 Bb2 G2 A2 D2")),
        Part(
            reed,
            0.1,
            0.3,
            """D3+A3:8 | F3+Bb3:4 | E3+G3:4 | F3+A3:8 | G3+Bb3:4 | E3+A3:4
            | F3+Bb3:4 | D3+G3:4 | E3+A3:4 | F3+A3:4""",
        ),
        Part(drum, 0.45, 0.55, "D2:4 -:11 A2 | D2:4 -:11 A2 | Bb2:4 -:4 A2:4 D2:3 A2"),
    ),
)

VICTORY = Piece(
    tempo=126,
    beats=7,
    parts=(
        Part(horn, 1, 0.5, "A3:.5 D4:.5 F#4:.5 A4:.5 B4 G4:.5 C#5:.5 D5:3"),
        Part(horn, 0.45, 0.5, "-:.5 D3+A3:1.5 G3+D4:1.5 A3+E4:.5 D3+A3+F#4:3"),
        Part(drum, 0.8, 0.5, "-:.5 D2:3 A2:.5 D2:3"),
        Part(music_box, 0.4, 0.5, "-:4 D5:.25 F#5:.25 A5:.25 D6:2.25"),
    ),
)

DEFEAT = Piece(
    tempo=84,
    beats=6,
    parts=(
        Part(horn, 1, 0.5, "A4 G4:.5 F4:.5 E4:1.5 D4:2.5"),
        Part(reed, 0.35, 0.5, "F3+D4 G3+Bb3 A2+C#4:1.5 D3+F3+A3:2.5"),
        Part(drum, 0.8, 0.5, "D2:3.5 D2:2.5"),
    ),
)
