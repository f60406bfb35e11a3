"""The arithmetic of dice, exact and metered. The only user of icepool."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import wraps
from itertools import accumulate
from math import comb, lcm
from typing import Any, Concatenate, ParamSpec, TypeVar

from rtw_print import limits
from rtw_print.findings import Fault
from rtw_print.model.dice import Roll

_Arguments = ParamSpec("_Arguments")
_Value = TypeVar("_Value")


def remembered(
    work: Callable[Concatenate["Calculator", _Arguments], _Value],
) -> Callable[Concatenate["Calculator", _Arguments], _Value]:
    """Keeps each answer in the calculator, so that work is done and charged for once."""

    @wraps(work)
    def recall(calculator: "Calculator", /, *args: _Arguments.args, **kwargs: _Arguments.kwargs) -> _Value:
        key = work, args
        if (answer := calculator.answers.get(key)) is None:
            answer = calculator.answers[key] = work(calculator, *args, **kwargs)
        return answer

    return recall


class Calculator:
    """One game's memory and allowance. A step is about a microsecond, and is charged before it is taken."""

    def __init__(self) -> None:
        self.answers: dict[Any, Any] = {}
        self._steps = 0

    def spend(self, steps: int) -> None:
        if self._steps + steps > limits.ODDS_STEPS:
            message = f"the exact odds take too many steps to work out: the limit is {limits.ODDS_STEPS:,}"
            raise Fault("over-limit", message, "Use fewer or smaller dice, or give the roles fewer choices.")
        self._steps += steps


@remembered
def _sum_of(calculator: Calculator, dice: tuple[int, ...]) -> Any:
    import icepool  # type: ignore[import-untyped]

    if not dice:
        return icepool.Die([0])
    # Smaller handfuls are kept too, since a table usually asks for each. All are paid for before any is added up.
    counts = [count for count in range(len(dice)) if ("sum", dice[: count + 1]) not in calculator.answers]
    calculator.spend(sum((1 + sum(map(abs, dice[:count]))) * (abs(dice[count]) // 2 + 5) for count in counts))
    for count in counts:
        others, sides = _sum_of(calculator, dice[:count]), dice[count]
        total = others + icepool.d(sides) if sides > 0 else others - icepool.d(-sides)
        calculator.answers["sum", dice[: count + 1]] = total
    return calculator.answers["sum", dice]


@remembered
def chances_of(calculator: Calculator, roll: Roll, keep: str) -> dict[int, Fraction]:
    """`keep` is total, lowest or highest."""
    import icepool

    if keep == "total" or len(roll.dice) < 2:
        die = _sum_of(calculator, roll.dice)
    else:
        calculator.spend(20 * sum(roll.dice))
        pick: Any = icepool.lowest if keep == "lowest" else icepool.highest
        die = pick(*map(icepool.d, roll.dice))
    calculator.spend(5 * len(die))
    return {total + roll.bonus: Fraction(ways, die.denominator()) for total, ways in die.items()}


@remembered
def _ways_below(calculator: Calculator, dice: tuple[int, ...]) -> list[int]:
    return [0, *accumulate(_sum_of(calculator, dice).quantities())]


def compared(calculator: Calculator, roll: Roll, against: Roll) -> tuple[Fraction, Fraction, Fraction]:
    """The chances that the roll is above, equal and below."""
    return _compared(calculator, roll.dice, against.dice, roll.bonus - against.bonus)


@remembered
def _compared(
    calculator: Calculator, dice: tuple[int, ...], others: tuple[int, ...], lead: int
) -> tuple[Fraction, Fraction, Fraction]:
    ours, theirs, ways_below = _sum_of(calculator, dice), _sum_of(calculator, others), _ways_below(calculator, others)
    calculator.spend(len(ours))
    totals = list(theirs.outcomes())
    above = at_least = 0
    for total, ways in ours.items():
        above += ways * ways_below[bisect_left(totals, total + lead)]
        at_least += ways * ways_below[bisect_left(totals, total + lead + 1)]
    every = ours.denominator() * theirs.denominator()
    return Fraction(above, every), Fraction(at_least - above, every), Fraction(every - at_least, every)


@remembered
def damage_of(calculator: Calculator, damage: Roll, hits: int) -> Any:
    """The die of so many hits' damage. No hit deals less than nothing."""
    if hits == 0:
        return _sum_of(calculator, ())
    if hits == 1:
        return (_sum_of(calculator, damage.dice) + damage.bonus).map(lambda total: max(0, total))
    others, last = damage_of(calculator, damage, hits - 1), damage_of(calculator, damage, 1)
    calculator.spend(len(others) * (len(last) // 2 + 5))
    return others + last


@remembered
def successes(calculator: Calculator, tries: int, chance: Fraction) -> list[Fraction]:
    """The chances of 0, 1, 2… successes."""
    calculator.spend(10 * tries)
    return [comb(tries, count) * chance**count * (1 - chance) ** (tries - count) for count in range(tries + 1)]


def endings(calculator: Calculator, start: str, moves: Mapping[str, Mapping[str, Fraction]]) -> dict[str, Fraction]:
    """Where a walk ends, given each state's chances of moving to others. Every loop must have a way out."""
    import icepool

    scales = {state: lcm(*(chance.denominator for chance in onward.values())) for state, onward in moves.items()}
    forks = sum(len(onward) > 1 for onward in moves.values())
    bits = sum(scale.bit_length() for scale in scales.values())
    calculator.spend(200 * len(moves) + forks**3 * (1 + (bits // 1200) ** 2) // 2)
    dice = {
        state: icepool.Die({target: int(chance * scales[state]) for target, chance in onward.items()})
        for state, onward in moves.items()
        if onward
    }
    walk: Any = icepool.Die([start])
    ends = walk.map(lambda state: dice.get(state, state), repeat="inf", star=False)
    return {state: Fraction(ways, ends.denominator()) for state, ways in ends.items()}


def sorted_hits(calculator: Calculator, attack: int, defense: int, sides: int, ties_hit: bool) -> dict[int, Fraction]:
    """Hits among dice paired highest with highest, counted by dealing out each face from the top down."""
    pairs = min(attack, defense)
    calculator.spend(sides * (attack + 1) * (defense + 1) * (pairs + 1) * (attack + defense + 2) // 6)
    states = Counter({(0, 0, 0): 1})
    for _ in range(sides):
        # Whoever wins ties is dealt first. An attack die hits if its partner has not been dealt yet.
        for is_attack in (ties_hit, not ties_hit):
            before, states = states, Counter()
            for (ours, theirs, hits), ways in before.items():
                left = attack - ours if is_attack else defense - theirs
                for dealt in range(left + 1):
                    new_hits = max(0, min(ours + dealt, pairs) - max(ours, theirs))
                    state = (ours + dealt, theirs, hits + new_hits) if is_attack else (ours, theirs + dealt, hits)
                    states[state] += ways * comb(left, dealt)
    return {hits: Fraction(states[attack, defense, hits], sides ** (attack + defense)) for hits in range(pairs + 1)}
