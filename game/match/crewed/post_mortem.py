"""What a designer would ask about a battle that her ship lost."""

import msgspec

from game.content.layout import layout_of
from game.content.ships import Design
from game.match.crewed.words import fate_of
from game.match.trials import Findings

_LOST, _FIRST = "How she was lost", "Wrecked first, when she lost"


def post_mortem(design: Design, events: bytes) -> Findings:
    findings = {_LOST: "Taken, or beaten on points"}
    for event in msgspec.json.Decoder().decode_lines(events):
        match event if event.get("ship") == design.name else None:
            case {"event": "wreck", "room": room}:
                label = layout_of(design).labels[room]
                findings.setdefault(_FIRST, f"{design.compartments[room].title} {label}")
            case {"event": "left", "fate": fate, "cause": cause}:
                findings[_LOST] = f"{fate_of(design, fate).capitalize()}: {cause}"
    return findings
