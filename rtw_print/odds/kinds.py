"""The kinds of contest that have a formula: totals, pools and strikes."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import pairwise
from math import lcm

from msgspec import Struct

from rtw_print import limits
from rtw_print.expr import Expression
from rtw_print.expr.values import BLANK
from rtw_print.findings import Fault, over_limit
from rtw_print.model.contest_spec import FighterSpec, PoolsSpec, StrikesSpec, TotalSpec
from rtw_print.model.dice import Roll, as_roll, whole_number
from rtw_print.odds.calculator import Calculator, chances_of, compared, damage_of, remembered, sorted_hits, successes
from rtw_print.odds.matchup import Odds, Outcome
from rtw_print.odds.roles import Cast, Roles
from rtw_print.source.records import to_id

STRIKE_OUTCOMES = ("attacker_kills", "defender_kills", "both_survive")
_NEVER = Fraction(0)
_LONGEST_DENOMINATOR = 10**limits.CHANCE_DIGITS


def named_odds(chances: Mapping[Outcome, Fraction], success: tuple[str, ...], **figures: object) -> Odds:
    if any(chance.denominator > _LONGEST_DENOMINATOR for chance in chances.values()):
        raise over_limit("these exact chances have too many digits", limits.CHANCE_DIGITS)
    chance = sum((chances[outcome] for outcome in success), _NEVER)
    return Odds(chances, chance, chance, figures)


def _numbered_odds(chances: Mapping[int, Fraction]) -> Odds:
    """Success is any number above 0."""
    mean = sum((number * chance for number, chance in chances.items()), _NEVER)
    scores = sum((chance for number, chance in chances.items() if number > 0), _NEVER)
    return Odds({number: chance for number, chance in sorted(chances.items()) if chance}, scores, mean, {"mean": mean})


def total_outcomes(spec: TotalSpec) -> tuple[str, ...]:
    """The names for above, equal and below; none if the outcome is the total."""
    names = {"above": spec.above, "equal": spec.equal, "below": spec.below}
    if not spec.against and any(names.values()):
        raise Fault("missing-key", "total needs 'against'", "Add the number or roll to compare with.", spec.place)
    if spec.against and (lacking := [key for key, name in names.items() if not name]):
        case = {"above": "a higher roll", "equal": "a tie", "below": "a lower roll"}[lacking[0]]
        hint = f"Add {lacking[0]}: with the name of an outcome."
        raise Fault("uncovered-outcome", f"nothing says what {case} does", hint, spec.place)
    return tuple(to_id(str(name)) for name in names.values() if name)


def total_odds(spec: TotalSpec, roles: Roles, cast: Cast, calculator: Calculator, success: tuple[str, ...]) -> Odds:
    roll = roles.value(spec.roll, cast, as_roll)
    if not spec.against:
        return _plain_total(calculator, roll)
    against = roles.value(spec.against, cast, as_roll)
    against = Roll(against.dice, against.bonus - roll.bonus)
    return _total_against(calculator, Roll(roll.dice), against, total_outcomes(spec), success)


@remembered
def _plain_total(calculator: Calculator, roll: Roll) -> Odds:
    return _numbered_odds(chances_of(calculator, roll, "total"))


@remembered
def _total_against(
    calculator: Calculator, roll: Roll, against: Roll, outcomes: tuple[str, ...], success: tuple[str, ...]
) -> Odds:
    chances: dict[Outcome, Fraction] = dict.fromkeys(outcomes, _NEVER)
    for outcome, chance in zip(outcomes, compared(calculator, roll, against), strict=True):
        chances[outcome] += chance
    above, equal, below = (outcome in success for outcome in outcomes)
    if against.dice or above == below:
        return named_odds(chances, success, needs=BLANK, needs_text="")
    if above:
        needs = max(roll.lowest, against.bonus + (not equal))
        text = f"{needs}+" if needs <= roll.highest else "–"
    else:
        needs = min(roll.highest, against.bonus - (not equal))
        text = f"≤{needs}" if needs >= roll.lowest else "–"
    return named_odds(chances, success, needs=needs, needs_text=text)


def _count(roles: Roles, expression: Expression, cast: Cast, what: str) -> int:
    """Penalties cannot take a count below 0."""
    count = max(0, roles.value(expression, cast, whole_number))
    if count > limits.DICE:
        raise over_limit(f"{count} {what} are too many", limits.DICE, expression.place)
    return count


def pools_odds(spec: PoolsSpec, roles: Roles, cast: Cast, calculator: Calculator, success: tuple[str, ...]) -> Odds:
    die = roles.value(spec.die, cast, as_roll)
    if len(die.dice) != 1 or die.dice[0] < 2 or die.bonus:
        raise Fault("wrong-type", f"'{die}' is not one plain die", "Write it like d6.", spec.die.place)
    if spec.pairing == "highest" and spec.ties == "reroll":
        raise Fault("conflicting-keys", "ties can be rerolled only with pairing: blind", place=spec.place)
    attack, defense = (_count(roles, side, cast, "dice") for side in (spec.attack, spec.defense))
    return _pools(calculator, attack, defense, die, spec.ties, spec.pairing, spec.spare)


@remembered
def _pools(calculator: Calculator, attack: int, defense: int, die: Roll, ties: str, pairing: str, spare: str) -> Odds:
    if pairing == "highest":
        paired = sorted_hits(calculator, attack, defense, die.highest, ties == "hit")
    else:
        above, equal, _ = compared(calculator, die, die)
        hit = {"block": above, "hit": above + equal, "reroll": above / (1 - equal)}[ties]
        paired = dict(enumerate(successes(calculator, min(attack, defense), hit)))
    unopposed = max(0, attack - defense) if spare == "hit" else 0
    return _numbered_odds({hits + unopposed: chance for hits, chance in paired.items()})


class _Assault(Struct, frozen=True, eq=False):
    """One side's strikes, were nobody to strike back. Each list has an entry for 0, 1, 2… strikes made."""

    hit: Fraction
    killed: list[Fraction]
    dealt: list[Fraction]


def strikes_odds(spec: StrikesSpec, roles: Roles, cast: Cast, calculator: Calculator, success: tuple[str, ...]) -> Odds:
    def assault(side: FighterSpec, foe: FighterSpec) -> _Assault:
        health = roles.value(foe.health, cast, whole_number)
        if health < 1:
            raise Fault("out-of-range", f"health is {health}, but must be at least 1", place=foe.health.place)
        if not (strikes := _count(roles, side.strikes, cast, "strikes")):
            return _assault(calculator, 0, Roll(), Roll(), False, Roll(), 1)
        roll, against, damage = (roles.value(part, cast, as_roll) for part in (side.roll, side.against, side.damage))
        against = Roll(against.dice, against.bonus - roll.bonus)
        return _assault(calculator, strikes, Roll(roll.dice), against, spec.ties == "hit", damage, health)

    return _race(calculator, assault(spec.attacker, spec.defender), assault(spec.defender, spec.attacker), success)


@remembered
def _harm(calculator: Calculator, damage: Roll, hits: int, health: int) -> tuple[Fraction, Fraction]:
    """The chance that so many hits kill, and the mean health that they take."""
    die = damage_of(calculator, damage, hits)
    calculator.spend(len(die))
    kills = sum(ways for total, ways in die.items() if total >= health)
    dealt = sum(ways * min(total, health) for total, ways in die.items())
    return Fraction(kills, die.denominator()), Fraction(dealt, die.denominator())


def _weighted(weights: list[Fraction], values: list[Fraction]) -> Fraction:
    """A sum of products that is reduced once, not at each term."""
    top, bottom = 0, 1
    for weight, value in zip(weights, values, strict=False):
        numerator, denominator = weight.numerator * value.numerator, weight.denominator * value.denominator
        common = lcm(bottom, denominator)
        top, bottom = top * (common // bottom) + numerator * (common // denominator), common
    return Fraction(top, bottom)


@remembered
def _assault(
    calculator: Calculator, strikes: int, roll: Roll, against: Roll, ties_hit: bool, damage: Roll, health: int
) -> _Assault:
    above, equal, _ = compared(calculator, roll, against)
    hit = above + equal if ties_hit else above
    calculator.spend(strikes**2 * (1 + (strikes * hit.denominator.bit_length() // 300) ** 2))
    kills, dealt = map(
        list, zip(*(_harm(calculator, damage, hits, health) for hits in range(strikes + 1)), strict=True)
    )
    spreads = [successes(calculator, made, hit) for made in range(strikes + 1)]
    return _Assault(hit, [_weighted(hits, kills) for hits in spreads], [_weighted(hits, dealt) for hits in spreads])


@remembered
def _gains(calculator: Calculator, assault: _Assault) -> tuple[list[Fraction], list[Fraction], list[Fraction]]:
    """What each strike adds to the kills and the damage, and the foe's chance to be alive before each."""
    kills, dealt = ([after - before for before, after in pairwise(run)] for run in (assault.killed, assault.dealt))
    alive = [1 - chance for chance in assault.killed]
    return kills, dealt, alive + alive[-1:] * limits.DICE


@remembered
def _race(calculator: Calculator, first: _Assault, second: _Assault, success: tuple[str, ...]) -> Odds:
    """Neither side's dice depend on the other's, so a strike counts with the chance that its maker still lives."""
    calculator.spend(2 * (len(first.killed) + len(second.killed)))
    kills, dealt, defender_alive = _gains(calculator, first)
    deaths, taken, attacker_alive = _gains(calculator, second)
    won, lost = _weighted(kills, attacker_alive), _weighted(deaths, defender_alive[1:])
    odds = named_odds(dict(zip(STRIKE_OUTCOMES, (won, lost, 1 - won - lost), strict=True)), success)
    damage, damage_taken = _weighted(dealt, attacker_alive), _weighted(taken, defender_alive[1:])
    figures = {"hit": first.hit, "counter_hit": second.hit, "damage": damage, "damage_taken": damage_taken}
    return Odds(odds.chances, odds.chance, damage, figures)
