"""What happens to characters, in words."""

from game.content.deck_plan import Via, Where
from game.match.crewed.words import room_name, spot_name
from game.match.log import Tone
from game.match.words import counted
from game.rules.crewed import crew_events as e
from game.rules.crewed.components import Peril
from game.table.state import State

_MOVES = {
    Via.SCALING: "scales to",
    Via.BREACH: "climbs through a breach to",
    Via.UP_A_HOLE: "climbs up to",
    Via.DOWN_A_HOLE: "drops down to",
    Via.GRAPPLE: "crosses the line to",
    Via.FALL: "falls to",
}
_STUCK = {
    Peril.HAULING: "cannot shift the load",
    Peril.WRECKAGE: "is stuck in the wreckage",
    Peril.CROSSING: "is stuck on the line",
}
_SETBACKS = {
    e.Setback.SWEPT: ("is swept over by the wind", Tone.PLAIN),
    e.Setback.HANGING: ("slips, and is left hanging on", Tone.GRAVE),
    e.Setback.LOST: ("falls, and is lost", Tone.GRAVE),
}


def of_character(state: State, event: e.CrewEvent) -> tuple[str, Tone]:
    """The words that follow the character's name."""
    room = room_name(state, event.ship, event.room) if hasattr(event, "room") else ""
    match event:
        case e.Walked(end=end, via=via):
            notable = via in (Via.GRAPPLE, Via.FALL, Via.BREACH) or end.where is Where.GROUND
            words = f"{_MOVES.get(via, 'goes to')} {spot_name(state, end, event.ship)}"
            return words, Tone.PLAIN if notable else Tone.MINOR
        case e.Faltered():
            return _SETBACKS.get(event.setback, (_STUCK.get(event.peril, "is stuck"), Tone.PLAIN))
        case e.Recovered():
            return "finds a footing again", Tone.PLAIN
        case e.Idled():
            return f"cannot follow the order: {event.why}", Tone.PLAIN
        case e.TriedHatch(forced=False):
            return f"opens the hatch of {room}", Tone.MINOR
        case e.TriedHatch():
            return f"{'forces' if event.opened else 'cannot force'} the hatch of {room}", Tone.PLAIN
        case e.HandledShells(shells=shells) if shells < 0:
            return f"takes {counted(-shells, 'shell')} from {room}", Tone.MINOR
        case e.HandledShells():
            return f"brings {counted(event.shells, 'shell')} to {room}", Tone.PLAIN
        case e.HandledCasualty():
            return f"{'picks up' if event.lifted else 'sets down'} {event.casualty}", Tone.PLAIN
        case e.FoughtFire(together=True):
            return f"and two others douse the fire in {room}", Tone.PLAIN
        case e.JuryRigged():
            return f"{'jury-rigs' if event.done else 'cannot yet rig'} {room}", Tone.PLAIN
        case e.Sniped():
            return (
                (f"shoots {event.foe_name}", Tone.PLAIN)
                if event.hit
                else (f"shoots at {event.foe_name}, and misses", Tone.MINOR)
            )
        case e.FoughtFire(after=0):
            return f"puts out the fire in {room}", Tone.PLAIN
        case e.FoughtFire():
            return _progress(f"the fire in {room}", "beats down", event.before, event.after)
        case e.Repaired(after=0):
            return f"mends the {event.trouble.lower()} in {room}", Tone.PLAIN
        case e.Repaired():
            trouble = f"the {event.trouble.lower()} in {room}"
            return _progress(trouble, "works on", event.before, event.after)
        case e.Overcharged():
            return (
                f"overcharges {room}: {f'+{event.gain}%' if event.gain else 'no gain'}",
                Tone.PLAIN,
            )
        case e.Fought(won=True):
            return f"strikes {event.foe_name}", Tone.PLAIN
        case e.Fought():
            return f"is beaten back by {event.foe_name}", Tone.PLAIN
        case e.Sabotaged(damage=0):
            return f"fails to harm {room}", Tone.PLAIN
        case e.Sabotaged():
            return f"sabotages {room} for {event.damage}", Tone.GRAVE
        case e.Injured(down=True):
            return "is down", Tone.GRAVE
        case e.Injured():
            return f"is hurt for {event.damage}", Tone.PLAIN
        case e.Healed(revived=True):
            return "is back on their feet", Tone.PLAIN
        case e.Healed():
            return f"regains {event.health} health", Tone.MINOR
        case e.TookPosition():
            return f"takes over in {room}", Tone.PLAIN
    return "joins her crew", Tone.PLAIN


def _progress(what: str, verb: str, before: int, after: int) -> tuple[str, Tone]:
    if after == before:
        return f"gains nothing on {what}", Tone.MINOR
    return f"{verb} {what}, from {before} to {after}", Tone.PLAIN
