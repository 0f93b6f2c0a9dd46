"""What heavy guns, torpedoes and seamanship bring about, in words."""

from game.content.ships import Stunt
from game.match.crewed.words import card_name, room_name
from game.match.log import Tone
from game.match.words import counted
from game.rules.crewed.orders import Helm
from game.rules.crewed.ordnance_events import (
    Blasted,
    BlewUp,
    Launched,
    Reloaded,
    Run,
    Smoked,
    TorpedoRan,
)
from game.rules.crewed.seamanship_events import (
    CardDealt,
    GainedSpace,
    Hailed,
    HelmOrdered,
    Refused,
    Rescued,
    Sank,
    SpreadNets,
    Stunted,
    WentDown,
)
from game.table.components import Ship
from game.table.events import Event
from game.table.state import State

_HELM = {Helm.STEADY: " holds Steady", Helm.EVASIVE: " flies evasively"}


def of_ordnance(state: State, event: Event) -> tuple[str, Tone] | None:
    """The words that follow the ship's name."""
    room = (
        room_name(state, event.ship, event.room)
        if hasattr(event, "room") and hasattr(event, "ship")
        else ""
    )
    other = getattr(event, "target", getattr(event, "other", None))
    name = "" if other is None else state.get(other, Ship).name
    match event:
        case Reloaded():
            left = f"{counted(event.left, 'round')} to go" if event.left else "and it is ready"
            return f": helpers hurry the loading of {room}, {left}", Tone.MINOR
        case Blasted():
            return f": the shell bursts in {room}", Tone.GRAVE
        case BlewUp():
            return f": {room} blows up, and {event.thrown_clear or 'none'} get clear", Tone.GRAVE
        case Smoked():
            return (
                " makes smoke" if event.screen else " is wrapped in her own powder smoke",
                Tone.PLAIN,
            )
        case Launched(torpedoes=0):
            return f" cannot lock on to {name}", Tone.PLAIN
        case Launched():
            torpedoes = "a torpedo" if event.torpedoes == 1 else f"{event.torpedoes} torpedoes"
            return f" launches {torpedoes} at {name}", Tone.GRAVE
        case TorpedoRan(how=Run.HITS | Run.MISSES):
            return (
                f"'s torpedo {event.how} {name}",
                Tone.GRAVE if event.how is Run.HITS else Tone.PLAIN,
            )
        case TorpedoRan(how=Run.CLOSES):
            return f"'s torpedo closes on {name}", Tone.PLAIN
        case TorpedoRan():
            return f"'s torpedo {event.how}", Tone.PLAIN
        case CardDealt():
            return f" draws the {card_name(event.card)}", Tone.PLAIN
        case HelmOrdered():
            return _HELM[event.helm], Tone.PLAIN
        case SpreadNets():
            return " spreads her nets", Tone.PLAIN
        case Stunted(stunt=Stunt.COME_ALONGSIDE):
            return " comes alongside", Tone.PLAIN
        case Stunted():
            return f" makes a {event.stunt}", Tone.PLAIN
        case GainedSpace():
            return " gains a space", Tone.PLAIN
        case Hailed():
            return (
                f" offers {name} her surrender"
                if event.offer
                else f" calls on {name} to surrender",
                Tone.GRAVE,
            )
        case Refused():
            return f" gives {name} no quarter" if event.offer else " will not surrender", Tone.PLAIN
        case Sank():
            return (
                f" sinks to {event.altitude}, with {counted(event.rounds, 'round')} left",
                Tone.MINOR,
            )
        case WentDown() if not state.design(event.ship).flies:
            return " lies in ruins", Tone.PLAIN
        case WentDown():
            return " goes down" + f", with {counted(len(event.lost), 'hand')}" * bool(
                event.lost
            ), Tone.GRAVE
        case Rescued():
            return (
                (
                    f" takes {counted(event.hands, 'prisoner' if event.prisoners else 'hand')} "
                    f"off {name}"
                ),
                Tone.PLAIN,
            )
    return None
