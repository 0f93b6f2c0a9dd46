"""The lesser events, each marked by a caption, a sound or a puff of something."""

from functools import partial

from game.client.audio.sounds import Sound
from game.client.board.stage import Cue, Stage
from game.client.board.tokens import Token
from game.client.crewed.choreography.looks import room_point, spot
from game.client.paint import palette as p
from game.client.paint.shapes import polar
from game.client.staging.mauling import wound
from game.content.ships import Build, Design, Stunt
from game.rules.crewed import crew_events as c
from game.rules.crewed import events as e
from game.rules.crewed.ordnance_events import Blasted, Reloaded, Smoked
from game.rules.crewed.seamanship_events import (
    GainedSpace,
    Hailed,
    HelmOrdered,
    Refused,
    SpreadNets,
    Stunted,
)
from game.table.events import Event

_CAPTION_TIME = 0.45
# Long enough to be seen beginning. The people in the cutaway finish in their own time.
_CREW_TIME: dict[type[Event], float] = {
    c.Walked: 0.09,
    c.FoughtFire: 0.25,
    c.Repaired: 0.25,
    c.Overcharged: 0.25,
    c.TriedHatch: 0.25,
    c.Fought: 0.3,
    c.Sabotaged: 0.3,
    e.Vented: 0.2,
    c.JuryRigged: 0.25,
    Smoked: 0.3,
}
_SOUNDS: dict[type[Event], Sound] = {
    e.Wrecked: Sound.WRECK,
    e.CaughtFire: Sound.IGNITION,
    e.Vented: Sound.STEAM,
    e.Misfired: Sound.STEAM,
    e.Stalled: Sound.STEAM,
    c.Overcharged: Sound.STEAM,
    c.Fought: Sound.CUTLASS,
    c.Repaired: Sound.HAMMER,
    c.Sabotaged: Sound.HAMMER,
    c.FoughtFire: Sound.DOUSE,
    c.JuryRigged: Sound.HAMMER,
    Blasted: Sound.WRECK,
    Reloaded: Sound.TRAVERSE,
    Hailed: Sound.BELL,
}


def remark(stage: Stage, token: Token, event: Event) -> list[Cue]:
    seconds = _CAPTION_TIME if _words(event, token.design) else _CREW_TIME.get(type(event))
    return [Cue(seconds, partial(_show, stage, token, event))] if seconds else []


def _show(stage: Stage, token: Token, event: Event) -> None:
    at = room_point(token, event.room) if hasattr(event, "room") else token.at
    effects, sound = stage.effects, _SOUNDS.get(type(event))
    match event:
        case e.CaughtFire() if event.explosion:
            sound, token.motion.jolt = Sound.EXPLOSION, 0.12
            effects.blast(at, 1.4)
            effects.scatter(at, token.altitude, 8, token.livery.skin, 3.5, burning=3)
        case e.Wrecked() if token.design.monster:
            sound = Sound.ROAR
            wound(stage, token, token.along(*spot(token.design, event.room)), 1.2)
        case e.Malfunctioned() | e.Stalled() if token.design.build is not Build.STEAMER:
            sound = None
        case e.Wrecked():
            hole = token.along(*spot(token.design, event.room))
            effects.splinters(hole)
            effects.scatter(hole, token.altitude, 6, token.livery.skin, burning=1)
        case e.Malfunctioned(malfunction=row) if row.output_lost:
            sound = Sound.STEAM
            effects.steam(at, token.degrees + 110)
        case Blasted():
            effects.blast(at, 1.7)
        case Smoked():
            sound = Sound.STEAM if event.screen else None
            effects.billow(at, 2.5 if event.screen else 1.5)
        case Stunted(stunt=Stunt.ROLL):
            token.motion.helm = 1.5
        case c.FoughtFire():
            effects.steam(at, 40, 0.6)
        case _ if sound is Sound.STEAM:
            for side in (-1, 1):
                vent = polar(at, token.design.beam / 4, token.degrees + 90 * side)
                effects.steam(vent, token.degrees + 105 * side)
    if sound:
        stage.sound(sound, at)
    if words := _words(event, token.design):
        effects.float_text(at, *words)


def _words(event: Event, design: Design) -> tuple[str, str] | None:
    match event:
        case e.Wrecked():
            return "Maimed!" if design.monster else "Wrecked!", p.HAZARD_LIGHT
        case e.CaughtFire():
            return "Explosion!" if event.explosion else "Fire!", "#ffb060"
        case e.Malfunctioned(malfunction=row) if row.severity:
            return row.name, p.DAMAGED
        case c.Faltered(setback=c.Setback.LOST):
            return f"{event.name} falls!", p.HAZARD_LIGHT
        case c.FoughtFire(after=0):
            return "Doused!" if event.together else "Fire out", p.SOUND
        case c.JuryRigged(done=True):
            return "Jury-rigged", p.SOUND
        case Reloaded(left=0):
            return "Reloaded", p.SOUND
        case Blasted():
            return "Blast!", "#ffb060"
        case Stunted():
            return f"{event.stunt.capitalize()}!", p.PLAN
        case HelmOrdered():
            return event.helm.capitalize(), p.PLAN
        case SpreadNets():
            return "Nets out", p.PLAN
        case GainedSpace():
            return "Gains a space", p.PLAN
        case Hailed():
            return "Quarter!" if event.offer else "Strike your colours!", p.WHITE
        case Refused():
            return "No quarter!" if event.offer else "Never!", p.WHITE
        case c.Repaired(after=0):
            return "Repaired", p.SOUND
        case e.Misfired():
            return "Misfire", p.DAMAGED
        case e.StillHeld():
            return "Still held", p.TEXT
        case e.CargoHandled():
            return f"{event.name} {event.how}", p.TARGET
        case e.BridgeSeized() | e.Captured():
            return "Captured!" if isinstance(event, e.Captured) else "Bridge taken!", p.TARGET
        case c.Injured(down=True):
            return f"{event.name} is down", p.HAZARD_LIGHT
        case e.Burned() if event.damage:
            return f"Fire –{event.damage}", "#ffb060"
        case e.Stalled():
            return "Falling!" if design.winged else "Stalled!", p.HAZARD_LIGHT
        case e.LostControl():
            return "Out of control!", p.HAZARD_LIGHT
        case e.Oversped():
            return "Overspeed!", p.DAMAGED
        case e.SlippedPast():
            return "Slips past", p.TEXT
    return None
