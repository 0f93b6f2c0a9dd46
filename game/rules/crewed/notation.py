"""A typed course: "turn right 45, forward 4, ascend as much as possible"."""

import re
from collections.abc import Callable

from game.content.errors import did_you_mean
from game.content.toml import folded
from game.rules.crewed.flight import TURNS
from game.rules.crewed.orders import Course, Maneuver

_LONGEST_RUN = 99
_SIDES = {"left": -1, "port": -1, "right": 1, "starboard": 1}
_SLIDES = {-1: Maneuver.SLIDE_PORT, 1: Maneuver.SLIDE_STARBOARD}
_VERBS = {
    **dict.fromkeys(("forward", "forwards", "ahead"), Maneuver.FORWARD),
    **dict.fromkeys(("reverse", "astern", "back"), Maneuver.REVERSE),
    **dict.fromkeys(("ascend", "climb", "up"), Maneuver.ASCEND),
    **dict.fromkeys(("descend", "down"), Maneuver.DESCEND),
    "dive": Maneuver.DIVE,
    "stoop": Maneuver.POWER_DIVE,
}
_SLIDING = {"slide", "lateral"}
_STUNTS = {
    **{
        f"hard {turn}{side}": Maneuver.HARD_PORT
        for turn in ("", "turn ")
        for side in ("port", "left")
    },
    **{
        f"hard {turn}{side}": Maneuver.HARD_STARBOARD
        for turn in ("", "turn ")
        for side in ("starboard", "right")
    },
    **dict.fromkeys(("sideslip port", "sideslip left"), Maneuver.SIDESLIP_PORT),
    **dict.fromkeys(("sideslip starboard", "sideslip right"), Maneuver.SIDESLIP_STARBOARD),
    **dict.fromkeys(("smugglers turn", "smuggler turn"), Maneuver.SMUGGLERS_TURN),
    **dict.fromkeys(("hard brake", "brake"), Maneuver.HARD_BRAKE),
    **dict.fromkeys(("zoom climb", "zoom"), Maneuver.ZOOM_CLIMB),
    **dict.fromkeys(("come alongside", "alongside"), Maneuver.COME_ALONGSIDE),
    "roll": Maneuver.ROLL,
}
_UTMOST = r"as (much|far) as possible( on available power)?|max(imum)?"
_FILLER = {
    "turn",
    "move",
    "go",
    "to",
    "by",
    "degree",
    "degrees",
    "space",
    "spaces",
    "vert",
    "verts",
}


class MalformedOrder(Exception):
    """Words that do not make an order. Whether an order is legal is another question."""


def phrases(line: str) -> list[str]:
    parts = re.split(r"[,;]|\.(?=\s|$)|\bthen\b|\band\b", line.casefold())
    return [" ".join(part.split()) for part in parts if part.strip()]


def read_course(line: str, legal: Callable[[Course], bool]) -> Course:
    """`legal` settles how much "as much as possible" is, once all the rest is paid for."""
    parts = [_read_phrase(phrase) for phrase in phrases(line)]
    counts = [count or 0 for _, count in parts]

    def course() -> Course:
        return tuple(m for (m, _), count in zip(parts, counts, strict=True) for _ in range(count))

    for index, (_, count) in enumerate(parts):
        if count is None:
            for counts[index] in range(_LONGEST_RUN, -1, -1):
                if legal(course()):
                    break
    return course()


def _read_phrase(phrase: str) -> tuple[Maneuver, int | None]:
    """A maneuver and how many times; None is as many as possible."""
    if stunt := _STUNTS.get(re.sub("['’]", "", folded(phrase))):
        return stunt, 1
    plain, utmost = re.subn(
        _UTMOST, "", re.sub(r"power[\s-]*dive", "stoop", " ".join(phrase.split()))
    )
    words = [word for word in re.findall(r"[^\W\d]+|-?\d{1,9}", plain) if word not in _FILLER]
    numbers = [int(word) for word in words if word[-1].isdecimal()]
    names = [word for word in words if not word[-1].isdecimal()]
    for name in names:
        if name not in (known := [*_VERBS, *_SIDES, *_SLIDING]):
            hint = did_you_mean(name, [*known, "turn", *_STUNTS], 'Try "right 45, forward 4".')
            raise MalformedOrder(f'"{name}" is no maneuver. {hint}')
    sliding, names = bool(_SLIDING.intersection(names)), [n for n in names if n not in _SLIDING]
    if len(names) != 1 or len(numbers) + utmost > 1 or (sliding and names[0] not in _SIDES):
        raise MalformedOrder(
            f'"{phrase.strip()}" should be one maneuver, like "forward 3" or "left 45".'
        )
    if names[0] in _SIDES and not sliding:
        angle = numbers[0] if numbers else 45
        if angle not in (45, 90, 135, 180) or utmost:
            raise MalformedOrder("A turn is 45, 90, 135 or 180 degrees.")
        return TURNS[_SIDES[names[0]] * angle // 45], 1
    if numbers and not 1 <= numbers[0] <= _LONGEST_RUN:
        raise MalformedOrder(f'"{phrase.strip()}" needs a number from 1 to {_LONGEST_RUN}.')
    maneuver = _SLIDES[_SIDES[names[0]]] if sliding else _VERBS[names[0]]
    return maneuver, None if utmost else numbers[0] if numbers else 1
