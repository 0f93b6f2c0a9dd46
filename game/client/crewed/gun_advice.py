"""A gun's shot, or its silence, in words."""

from collections.abc import Iterator

from game.client.crewed.advice import overcharge_odds
from game.client.crewed.plan import Plan
from game.content.ordnance import Circumstance
from game.content.ships import Kind
from game.content.tables import Tables, quality_named
from game.match.crewed.words import room_name
from game.match.log import signed
from game.match.words import counted, percent, sum_of
from game.rules.crewed.attacks import attack_by, rakes
from game.rules.crewed.components import Laying, Pilot, Position, Room
from game.rules.crewed.events import Reason
from game.rules.crewed.gunnery import Piece, piece, silence, spotter_for
from game.rules.crewed.orders import GunOrder, Moment
from game.rules.crewed.preview import PlannedShot
from game.rules.crewed.ships import rooms_of
from game.rules.crewed.shots import (
    attack_check,
    evasions,
    is_called,
    is_steady,
    known_evasion,
    shot_odds,
)
from game.rules.crewed.torpedoes import launches, lock_on_check, stores_left, striking_chance
from game.table.components import Ship
from game.table.state import View

_MOMENTS = {
    Moment.START: "before moving",
    Moment.IN_RANGE: "on the way",
    Moment.END: "after moving",
}


def damage_range(shot: PlannedShot, order: GunOrder | None, view: View) -> str:
    """Of one hit, with the most hits that there could be."""
    odds, attack = shot.odds, shot.attack
    hits = (1 + len(attack.extra_hits)) * (1 + attack.quality.extra_shots)
    if order and attack.quality.lock_on:
        hits = launches(view, order.gun, order.salvo)
    each = str(odds.least) if odds.least == odds.most else f"{odds.least}–{odds.most}"
    return each + f" ×{hits}" * (hits > 1)


def order_for(plan: Plan, gun: int) -> GunOrder | None:
    return next((order for order in plan.order.guns if order.gun == gun), None)


def idle_reason(plan: Plan, gun: int) -> tuple[str, str]:
    """What a gun that has no shot this turn is doing, and why."""
    order, reason = order_for(plan, gun), plan.forecast.shots.get(gun)
    stopped, laying = silence(plan.manned, gun, plan.means.steam), plan.manned.get(gun, Laying)
    if stopped in (Reason.LOADING, Reason.PREPARING):
        rounds = max(laying.loading, laying.preparing) + (laying.fired_in == plan.view.round)
        doing = "Loading" if stopped is Reason.LOADING else "Setting up"
        doing = "Winded" if piece(plan.view, gun).quality.natural else doing
        return doing, "ready next round" if rounds == 1 else f"ready in {rounds} rounds"
    if order is None:
        if plan.wishes(gun).hold:
            return "Holds fire", "by your order"
        if stopped:
            return "Silent", stopped.value
        if plan.spared:
            return "Holds fire", "to spare the prize"
        return "Silent", Reason.NO_ACTIONS.value
    assert isinstance(reason, Reason)
    if stopped in (Reason.NO_SHELLS, Reason.SHORT_HANDED):
        return "Silent", stopped.value
    sparing = plan.spared and order.target not in plan.spared
    far = "no enemy that near" if order.target is None else "target too far off"
    why = {Reason.OUT_OF_RANGE: far, Reason.FIRED: "for next round"}.get(reason, reason.value)
    if piece(plan.view, gun).quality.melee:
        return "Armed", "for whatever it touches"
    return f"Armed, range {order.range}", "sparing the prize" if sparing else why


def gun_facts(view: View, gun: int) -> str:
    return piece_facts(piece(view, gun), view.setup.tables)


def piece_facts(fitted: Piece, tables: Tables) -> str:
    cannon, facts = fitted.cannon, []
    facts += [f"Crew {cannon.crew}."] * (cannon.crew > 1)
    facts += [f"Loads for {counted(cannon.slow_firing, 'round')}."] * bool(cannon.slow_firing)
    facts += [f"Range {cannon.least_range or 1} to {fitted.reach}."]
    facts += [f"Shells: solid, {', '.join(cannon.shells)}."] * bool(cannon.shells)
    return " ".join([*facts, *(quality_named(tables, name).about for name in cannon.qualities)])


def shell_odds(plan: Plan, gun: int, shell: str) -> str:
    if not isinstance(shot := plan.forecast.shots.get(gun), PlannedShot):
        return ""
    guns = shot.attack.guns
    odds = shot_odds(plan.manned, attack_by(plan.manned, guns[0], shot.line, shell, guns[1:]))
    telling = f", and {percent(odds.telling)} to be telling" if odds.telling else ""
    return f"\nThis shot would do {odds.least} to {odds.most}{telling}."


def calling(view: View, shot: PlannedShot) -> str:
    """Whether a call holds can hang on an Evasion that is yet to be rolled."""
    target, known = shot.line.target, known_evasion(view, shot.line.target)
    airmanship, bulk = view.get(target, Pilot).airmanship, view.design(target).bulk
    worst = max(evasions(airmanship, bulk, is_steady(view, target))) if known is None else known
    return "called" if is_called(attack_check(view, shot.attack, worst, True)) else "may be called"


def shot_notes(view: View, shot: PlannedShot) -> str:
    """What makes it more or less than a plain shot."""
    attack, target = shot.attack, shot.line.target
    if attack.quality.lock_on:
        guns = (gun for gun in rooms_of(view, target, Kind.GUN) if not view.get(gun, Room).wrecked)
        answers = (
            ("point defence", any(piece(view, gun).quality.point_defence for gun in guns)),
            ("flares", stores_left(view, target).flares),
            ("nets", view.design(target).gear.nets),
            ("speed", view.design(target).flies),
        )
        hopes = ", ".join(name for name, has in answers if has)
        return hopes and f"may be foiled by {hopes}"
    lines = (attack.crew | attack.circumstances).items()
    notes = [
        f"{signed(v).replace(' ', '')} {name}" for name, v in lines if name in set(Circumstance)
    ]
    return ", ".join(notes + ["raking"] * rakes(view, attack))


def shot_tip(plan: Plan, gun: int) -> str:
    view, shot, order = plan.manned, plan.forecast.shots.get(gun), order_for(plan, gun)
    cannon = piece(view, gun).cannon
    name = room_name(view, plan.ship, view.get(gun, Room).index)
    lines = [f"{name}: Damage {cannon.damage}" + f", {cannon.steam} steam" * bool(cannon.steam)]
    lines += [gun_facts(view, gun)] * bool(cannon.qualities)
    if not isinstance(shot, PlannedShot) or order is None:
        doing, why = idle_reason(plan, gun)
        lines.append(f"{doing}: {why}.")
        waits = "It fires when an enemy comes that near in its arc, in anyone's turn."
        lines += [waits] * doing.startswith("Armed")
    else:
        target = view.get(shot.line.target, Ship).name
        lines.append(f"Fires on {target} {_MOMENTS[shot.moment]}, at range {shot.line.range}.")
        lines += _torpedo(view, shot) if shot.attack.quality.lock_on else _shell(plan, order, shot)
    return "\n".join([*lines, "Click to give it orders."])


def _torpedo(view: View, shot: PlannedShot) -> Iterator[str]:
    table, lock = view.setup.tables.ordnance.torpedoes, lock_on_check(view, shot.attack)
    yield (
        f"Lock-On: {sum_of(lock)}, which is {percent(lock.chance)}."
        if lock
        else "It locks on with no roll."
    )
    yield (
        f"It runs {table.speed} spaces at the end of each of her next {table.runs} turns, and has "
        f"{percent(striking_chance(view, shot.line.target))} to hit if she does not answer it."
    )


def _shell(plan: Plan, order: GunOrder, shot: PlannedShot) -> Iterator[str]:
    view, attack, target = plan.manned, shot.attack, shot.line.target
    known, table = known_evasion(view, target), view.setup.tables.ordnance
    pilot, bulk = view.get(target, Pilot), view.design(target).bulk
    possible = (
        sorted(evasions(pilot.airmanship, bulk, is_steady(view, target)))
        if known is None
        else [known]
    )
    called = order.called if order.target == target else None
    check = attack_check(view, attack, possible[len(possible) // 2], called is not None)
    yield sum_of(check)
    if called is not None and is_called(check):
        where = room_name(view, target, called)
        yield (
            f"{percent(shot.odds.on_call)} to hit {where} itself. "
            "The card's chance also counts a stray into the compartment next door."
        )
    elif called is not None:
        yield "Too far to call the shot, so the hit table decides."
    if known is None and not is_called(check):
        yield f"Evasion is not yet rolled. The odds allow for {possible[0]} to {possible[-1]}."
    yield f"Damage: {attack.damage} – {shot.line.range} for range, + 1 for each 10 over 100."
    if attack.extra_hits:
        yield f"One more hit at each of: {', '.join(map(str, sorted(attack.extra_hits)))}."
    if order.shell:
        telling = f" That is {percent(shot.odds.telling)}." if shot.odds.telling else ""
        yield (
            f"{order.shell.capitalize()}: "
            f"{quality_named(view.setup.tables, order.shell).about}{telling}"
        )
    if attack.quality.indirect and (spotter := spotter_for(view, shot.line)) not in (
        None,
        plan.ship,
    ):
        yield f"{view.get(spotter or 0, Ship).name} spots for it."
    if rakes(view, attack):
        yield (
            f"Raking: it ignores {table.raking_pierce} Armor, "
            f"and malfunctions are +{table.raking_malfunction}."
        )
    if order.overcharge and (holder := view.get(order.gun, Position).holder):
        yield f"Overcharged. {overcharge_odds(plan, order.gun, holder, ' Damage')}."
    if not attack.quality.natural:
        chance = table.misfire_on + attack.quality.jams_on
        yield f"{chance}% to misfire, and jam until it is cleared."
