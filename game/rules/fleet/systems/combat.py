"""Attacks, and the rolls against them. Any roll may wait for its player to say if it stands."""

from functools import partial

from msgspec.structs import replace

from game.content.warships import SECTIONS, Effect, Section
from game.rules.fleet.attacks import (
    Attack,
    attack_by,
    befalls,
    degree_of,
    least_totals,
    power_of,
    toughness_check,
    withstanding_check,
)
from game.rules.fleet.components import Affliction, Offer, Plight, Spirit, Spirits, Station, Status
from game.rules.fleet.events import (
    Afflicted,
    Aimed,
    Degree,
    Fired,
    Harmed,
    HeroPoint,
    Lucky,
    Screened,
)
from game.rules.fleet.facing import bearing_on
from game.rules.fleet.heroics import free_rerolls
from game.rules.fleet.orders import REROLL, Effort, Rerolls
from game.rules.fleet.ships import doom, is_out, rules_of, spirit_of, with_item
from game.rules.fleet.steps import Resist, Settle, UsePower, Withstand
from game.table.checks import Check
from game.table.components import TABLE, Agenda, Ship
from game.table.world import System, World

Test = UsePower | Resist | Withstand


class Combat(System):
    handles = (UsePower, Resist, Withstand, Settle)

    def process(self, world: World, step: Test | Settle) -> None:
        match step:
            case Settle(test=UsePower() as test):
                _fire(world, test, step.total)
            case Settle(test=Resist() as test):
                _suffer(world, test, step.total)
            case Settle(test=Withstand() as test):
                _be_afflicted(world, test, step.total)
            case UsePower() if (
                power := power_of(world, step.ship, step.use, step.effort)
            ).effect is Effect.SMOKESCREEN:
                then = world.get(step.ship, Plight).next
                world.change(
                    step.ship, Plight, next=replace(then, smoke=max(then.smoke, power.rank))
                )
                world.emit(Screened(step.ship, power.rank))
            case Resist() if is_out(world.get(step.ship, Plight), step.section):
                pass
            case UsePower() | Resist() | Withstand():
                _roll(world, step)


def _attack(world: World, step: UsePower) -> Attack:
    ship, use = step.ship, step.use
    assert use.target is not None
    hexes = bearing_on(world, ship, world.get(ship, Station), use.target).range
    attack = attack_by(world, ship, world.get(ship, Plight), use, hexes, step.trade, step.effort)
    assert attack
    return attack


def _check_for(world: World, test: Test) -> Check:
    match test:
        case UsePower():
            return _attack(world, test).check
        case Resist():
            return toughness_check(world, test.ship, test.section, test.damage)
    return withstanding_check(world, test.ship, test.element, test.rank)


def _cast(world: World, test: Test) -> int:
    if isinstance(test, UsePower):
        world.emit(Aimed(test.ship, test.use))
    section = test.use.section if isinstance(test, UsePower) else test.section
    return _check_for(world, test).roll(world, test.ship, by=section.value).total


def _roll(world: World, test: Test) -> None:
    check, ship = _check_for(world, test), test.ship
    total = _cast(world, test)
    world.then(Settle(test, total))
    offer, grave = _at_stake(world, test, check, total)
    spirit, wanted = spirit_of(world, ship), (Rerolls.ANY, *[Rerolls.GRAVE] * grave)
    able = spirit.hero_points or free_rerolls(world, ship)
    could_help = total < offer.betters and check.chance_of(offer.betters)
    if able and spirit.rerolls in wanted and could_help:
        world.put(TABLE, offer)
        world.ask(REROLL, ship, in_secret=False)


def _at_stake(world: World, test: Test, check: Check, total: int) -> tuple[Offer, bool]:
    """Also whether it is grave."""
    needs, offer = check.difficulty or 0, partial(Offer, check, total)
    if isinstance(test, UsePower):
        target = world.get(test.use.target or 0, Ship).name
        return offer(f"her attack on {target} misses", needs, "it hits"), False
    if isinstance(test, Withstand):
        return offer(f"she suffers from the {test.element}", needs, "she withstands it"), False
    plight = world.get(test.ship, Plight)

    def comes_to(roll: int) -> tuple[Degree, bool]:
        degree = degree_of(world, needs - roll)
        if degree is Degree.DAZED and plight.next.statuses[test.section.number]:
            degree = Degree.DENTED  # It is dazed or worse already.
        return befalls(world, test.ship, test.section, degree)

    now = comes_to(total)
    better = (n for n in least_totals(world, check) if n > total and comes_to(n) != now)
    # Nothing can save a ship that is already lost.
    betters = total if doom(plight) else min(better, default=total)
    then, stake = comes_to(betters)[0], f"her {test.section} is {now[0].name.lower()}"
    instead = f"it is only {then.name.lower()}" if then else "it holds"
    instead = "her Diehard is not used up" if then is now[0] else instead
    grave, others = now[0] is Degree.INCAPACITATED, set(SECTIONS[:3]) - {test.section}
    fatal = test.section is Section.STERN or all(is_out(plight, other) for other in others)
    return offer(stake + ", and she is lost" * (grave and fatal), betters, instead), grave


def reroll(world: World, ship: int) -> None:
    """The better of the two stands."""
    if free_rerolls(world, ship):
        world.change(ship, Plight, luck_spent=world.get(ship, Plight).luck_spent + 1)
        world.emit(Lucky(ship))
    else:
        _award(world, ship, -1)
        world.emit(HeroPoint(ship, "a reroll"))
    settle, *rest = world.get(TABLE, Agenda).steps
    total = _cast(world, settle.test)
    world.put(TABLE, Agenda((replace(settle, total=max(total, settle.total)), *rest)))


def set_spirit(world: World, ship: int, spirit: Spirit) -> None:
    sides = with_item(world.get(TABLE, Spirits).sides, world.get(ship, Ship).commander, spirit)
    world.put(TABLE, Spirits(sides))


def _award(world: World, ship: int, points: int) -> None:
    spirit = spirit_of(world, ship)
    set_spirit(world, ship, replace(spirit, hero_points=spirit.hero_points + points))


def _fire(world: World, step: UsePower, total: int) -> None:
    ship, use, attack = step.ship, step.use, _attack(world, step)
    target, hit, power = use.target or 0, total >= (attack.check.difficulty or 0), attack.power
    world.emit(
        Fired(
            ship,
            use.section,
            use.power,
            target,
            use.at,
            attack.range,
            attack.damage,
            total,
            hit,
            attack.check.chance,
        )
    )
    if hit:
        element = [Withstand(target, power.element, use.at[0], power.rank)] if power.element else []
        world.then(*(Resist(target, section, attack.damage, ship) for section in use.at), *element)
    elif step.effort is Effort.RETRY:
        world.then(replace(step, effort=None))


def _needed(world: World, step: Resist | Withstand) -> int:
    """The roll is final, so any Extra Effort that helped it is used up."""
    check = _check_for(world, step)
    if "effort" in check.modifiers:
        world.change(step.ship, Plight, effort_at=step.section)
    return check.difficulty or 0


def _suffer(world: World, step: Resist, total: int) -> None:
    ship, section, number = step.ship, step.section, step.section.number
    failed_by = _needed(world, step) - total
    (degree, died_hard), plight = (
        befalls(world, ship, section, degree_of(world, failed_by)),
        world.get(ship, Plight),
    )
    world.emit(Harmed(ship, section, degree, step.by, died_hard))
    if degree is Degree.RESISTED:
        return
    status = max(plight.next.statuses[number], Status(degree - 1))
    staggered = {*plight.once_staggered, *[section] * (degree is Degree.STAGGERED)}
    world.change(
        ship,
        Plight,
        next=replace(plight.next, statuses=with_item(plight.next.statuses, number, status)),
        penalties=with_item(plight.penalties, number, plight.penalties[number] + 1),
        once_staggered=tuple(sorted(staggered)),
        died_hard=plight.died_hard or died_hard,
    )
    if (
        degree is Degree.INCAPACITATED
        and spirit_of(world, step.by).hero_points < rules_of(world).hero_points
    ):
        _award(world, step.by, 1)
        world.emit(HeroPoint(step.by, "incapacitating a section", regained=True))


def _be_afflicted(world: World, step: Withstand, total: int) -> None:
    withstood, plight = total >= _needed(world, step), world.get(step.ship, Plight)
    world.emit(Afflicted(step.ship, step.section, step.element, withstood))
    affliction = Affliction(step.element, step.section, step.rank)
    if step.again and withstood:
        rest = tuple(each for each in plight.now.afflictions if each != affliction)
        world.change(step.ship, Plight, now=replace(plight.now, afflictions=rest))
    elif not step.again and not withstood:
        others = (
            a
            for a in plight.next.afflictions
            if (a.element, a.section) != (step.element, step.section)
        )
        world.change(
            step.ship, Plight, next=replace(plight.next, afflictions=(*others, affliction))
        )
