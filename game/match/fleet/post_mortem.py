"""What a designer would ask about a battle that her ship lost."""

import msgspec

from game.content.ships import Design
from game.match.trials import Findings
from game.rules.fleet.events import Degree, Fate

_LOST, _FIRST = "How she was lost", "Incapacitated first, when she lost"
_FATES = {Fate.LANDED: "Her stern was incapacitated", Fate.WRECKED: "Her other three sections were"}


def post_mortem(design: Design, events: bytes) -> Findings:
    findings = {_LOST: "Beaten on points"}
    for event in msgspec.json.Decoder().decode_lines(events):
        match event if event.get("ship") == design.name else None:
            case {"event": "harm", "section": section, "degree": Degree.INCAPACITATED}:
                findings.setdefault(_FIRST, section.capitalize())
            case {"event": "left", "fate": fate}:
                findings[_LOST] = _FATES[fate]
    return findings
