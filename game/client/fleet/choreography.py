"""Turns a beat's events into cues."""

from collections.abc import Sequence
from functools import partial
from math import dist

from game.client.audio.sounds import Sound
from game.client.board.camera import Point
from game.client.board.stage import Cue, Script, Stage
from game.client.board.tokens import Token
from game.client.board.turrets import emplacements
from game.client.fleet.looks import appearance, spot, token_at
from game.client.paint import palette as p
from game.client.staging.falls import Foundering, fade
from game.client.staging.gunfire import Volley, fire, shell_falls, wide_of
from game.content.warships import Element, Reach, Section
from game.rules.fleet import events as e
from game.rules.fleet.orders import Move
from game.rules.fleet.ships import warship_of
from game.table.events import BattleEnded, Event, Roll, RoundBegan, TurnBegan
from game.table.state import View

# Seconds
_A_HEX, _A_TURN, _A_CAPTION, _A_JET = 0.15, 0.26, 0.4, 0.6
_MOST_GUNS = 3
_HELM = {Move.PORT: -1, Move.STARBOARD: 1}
# A caption, its colour, and the size of the burst.
_DEGREES = {
    e.Degree.RESISTED: ("Holds", "#c8d4e0", 0.0),
    e.Degree.DENTED: ("–1", "#fff2c0", 0.5),
    e.Degree.DAZED: ("Dazed", p.DAMAGED, 0.8),
    e.Degree.STAGGERED: ("Staggered!", "#ffb060", 1.1),
    e.Degree.INCAPACITATED: ("Knocked out!", p.HAZARD_LIGHT, 1.7),
}
_ELEMENTS = {
    Element.FIRE: ("Alight!", Sound.IGNITION),
    Element.FROST: ("Frozen!", Sound.ICE),
    Element.LIGHTNING: ("Shocked!", Sound.THUNDER),
}


def choreograph(stage: Stage, events: Sequence[Event], after: View) -> Script:
    stage.coming = after
    script = Script([], [], [], None, None)
    for event in events:
        token = stage.tokens.get(getattr(event, "ship", 0))
        match event:
            case RoundBegan() | e.CombatBegan():
                script.aftermath.append(Cue(0.5, partial(stage.sound, Sound.BELL)))
            case BattleEnded():
                script.aftermath.append(Cue(1.2))
            case _ if token is None:
                pass
            case TurnBegan():
                script.aftermath.append(Cue(0.15))
                enemies = (stage.tokens[enemy].at for enemy in after.enemies(event.ship))
                script.focus.extend([token.at, *sorted(enemies, key=partial(dist, token.at))[:1]])
            case e.Sailed():
                script.action.append(_sail(stage, token, event, after))
                script.focus[:] = [token.at, token_at(after, event.ship, event.end).at]
            case e.Aimed(use=use) if use.target:
                script.action.append(Cue(0.1, partial(stage.sound, Sound.DICE)))
                script.focus.extend([token.at, stage.tokens[use.target].at])
            case e.Fired():
                script.action.extend(_fire(stage, token, event, after))
                script.focus.extend([token.at, stage.tokens[event.target].at])
            case Roll(check="toughness", by=section):
                script.action.extend(
                    shell_falls(token, token.along(*spot(token.design, Section(section))))
                )
            case e.Harmed():
                script.aftermath.append(Cue(_A_CAPTION, partial(_harm, stage, token, event)))
                script = script._replace(struck=event.ship)
            case e.Defeated(fate=e.Fate.WRECKED):
                end = Foundering(stage, token, appearance(after, event.ship))
                script.action.append(end.fall())
                script.aftermath.append(end.landing())
                script.focus.extend([token.at, end.grave])
            case e.Defeated():
                script.action.extend(fade(stage, token, "Emergency landing", lands=True))
                script.focus.append(token.at)
            case _ if caption := _caption(event):
                script.aftermath.append(
                    Cue(_A_CAPTION, partial(_remark, stage, token, event, *caption))
                )
    return script


def _sail(stage: Stage, token: Token, event: e.Sailed, after: View) -> Cue:
    start, end = (token_at(after, event.ship, each) for each in (event.start, event.end))
    helm, played = _HELM.get(event.move, 0), 0.0
    seconds = _A_TURN if helm else _A_HEX

    def play(share: float) -> None:
        nonlocal played
        token.at = (
            start.at[0] + (end.at[0] - start.at[0]) * share,
            start.at[1] + (end.at[1] - start.at[1]) * share,
        )
        token.degrees = (start.degrees + 60 * helm * share) % 360
        token.motion.helm, token.motion.throttle = helm or token.motion.helm, 1
        stage.effects.wake(
            token.along(-token.design.length * 0.3), token.degrees, (share - played) * seconds
        )
        played = share

    return Cue(seconds, play=play)


def _fire(stage: Stage, token: Token, shot: e.Fired, after: View) -> list[Cue]:
    target, power = (
        stage.tokens[shot.target],
        warship_of(after, shot.ship).powers(shot.section)[shot.power],
    )
    wide = wide_of(token, target, shot.total)
    if power.element in (Element.FIRE, Element.FROST) and power.range is Reach.CLOSE:
        return _jet(
            stage,
            token.along(*spot(token.design, shot.section)),
            target.at if shot.hit else wide,
            shot,
            power.element,
        )
    # Her picture's guns are not her powers, so those that point most nearly the right way fire.
    rooms = sorted(
        emplacements(token.design), key=lambda room: abs(token.swing_to(room, target.at))
    )
    rooms = rooms[: _MOST_GUNS if shot.section in (Section.PORT, Section.STARBOARD) else 1]
    volley = Volley(tuple(rooms), shot.hit * len(shot.at), wide, power.name, lobbed=power.area)
    return fire(stage, token, target, volley)


def _jet(stage: Stage, start: Point, end: Point, shot: e.Fired, element: Element) -> list[Cue]:
    played = 0.0

    def play(share: float) -> None:
        nonlocal played
        stage.effects.breathe(start, end, (share - played) * _A_JET, frost=element is Element.FROST)
        played = share

    miss = Cue(0.25, partial(stage.effects.float_text, end, "Miss", p.TEXT))
    return [Cue(_A_JET, partial(stage.sound, Sound.BREATH, start), play), *[miss] * (not shot.hit)]


def _harm(stage: Stage, token: Token, event: e.Harmed) -> None:
    (words, colour, size), at = (
        _DEGREES[event.degree],
        token.along(*spot(token.design, event.section)),
    )
    token.motion.jolt = 0.04 + size / 12
    if size:
        stage.effects.blast(at, size)
        stage.effects.scatter(
            at, token.altitude, round(size * 7), token.livery.skin, burning=int(size)
        )
    else:
        stage.effects.sparks(at)
    stage.sound(Sound.EXPLOSION if size > 1.5 else Sound.HIT if size else Sound.ARMOR, at)
    stage.effects.float_text(at, f"{event.section.capitalize()}: {words.lower()}", colour)


def _caption(event: Event) -> tuple[str, str, Sound | None] | None:
    match event:
        case e.Afflicted(withstood=False):
            return _ELEMENTS[event.element][0], p.DAMAGED, _ELEMENTS[event.element][1]
        case e.Burned():
            return "Burns: –1", "#ffb060", Sound.IGNITION
        case e.Screened():
            return "Smoke", p.TEXT, Sound.STEAM
        case e.CrewActed():
            return (
                event.action.duty.done.capitalize(),
                p.SOUND,
                Sound.HAMMER if event.action.section else None,
            )
        case e.HeroPoint():
            return f"{'+' if event.regained else '–'}1 Hero Point", p.GOLD, None
        case e.Lucky():
            return "Luck", p.GOLD, Sound.DICE
        case e.Strained():
            return "Extra Effort!", p.PLAN, Sound.STEAM
    return None


def _remark(
    stage: Stage, token: Token, event: Event, words: str, colour: str, sound: Sound | None
) -> None:
    if isinstance(event, e.Screened):
        stage.effects.billow(token.at, token.design.length * 0.7)
    elif isinstance(event, e.Afflicted):
        (stage.effects.rime if event.element is Element.FROST else stage.effects.sparks)(token.at)
    if sound:
        stage.sound(sound, token.at)
    stage.effects.float_text(token.at, words, colour)
