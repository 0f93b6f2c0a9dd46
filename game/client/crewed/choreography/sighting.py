"""Ships loom out of the cloud, and melt into it."""

from collections.abc import Sequence

from game.client.board.stage import Cue, Stage
from game.client.crewed.choreography.looks import appearance
from game.table.components import Pose
from game.table.events import Event, LostSight, Sighted
from game.table.state import View

_FADE = 0.35  # seconds


def loom(stage: Stage, events: Sequence[Event], after: View) -> None:
    """Puts those just sighted where they are, before anything is aimed at or from them."""
    for ship in (event.ship for event in events if isinstance(event, Sighted)):
        token, pose = stage.tokens[ship], after.get(ship, Pose)
        if not token.appearance.opacity and ship not in after.hidden:
            token.at, token.degrees, token.altitude = (
                (pose.x, pose.y),
                pose.heading * 45,
                pose.altitude,
            )
            token.appearance = appearance(after, ship)


def melt(stage: Stage, events: Sequence[Event], after: View) -> list[Cue]:
    lost = {event.ship for event in events if isinstance(event, LostSight)}.intersection(
        after.hidden
    )

    def play(share: float) -> None:
        for token in map(stage.tokens.__getitem__, lost):
            token.appearance = token.appearance._replace(
                opacity=min(token.appearance.opacity, 1 - share)
            )

    return [Cue(_FADE, play=play)] * bool(lost)
