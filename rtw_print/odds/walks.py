"""The odds of a flow: a walk from its first step, with the dice picking each branch."""

from collections.abc import Callable, Mapping
from fractions import Fraction

from rtw_print.model.dice import as_roll
from rtw_print.model.flows import Flow, Result, Step, endless_loops, exits_taken, possible_results
from rtw_print.odds.calculator import Calculator, chances_of, endings
from rtw_print.odds.matchup import Outcome
from rtw_print.odds.roles import Cast, Roles

# The chances of another contest, by its id, for the same cast.
OtherContest = Callable[[str, Cast], Mapping[Outcome, Fraction]]
_STEPS_PER_TEST = 15


def flow_outcomes(flow: Flow) -> tuple[str, ...]:
    return tuple(step.outcome for step in flow.steps.values() if step.kind == "end")


def flow_chances(
    flow: Flow, roles: Roles, cast: Cast, calculator: Calculator, other: OtherContest
) -> dict[Outcome, Fraction]:
    moves: dict[str, dict[str, Fraction]] = {}
    waiting = [flow.start]
    while waiting:
        if (step_id := waiting.pop()) not in moves:
            moves[step_id] = _moves(flow.steps[step_id], roles, cast, calculator, other)
            waiting += moves[step_id]
    key = flow.id, tuple((step_id, *onward.items()) for step_id, onward in moves.items())
    if key not in calculator.answers:
        for fault in endless_loops(flow, {step_id: list(onward) for step_id, onward in moves.items()}):
            raise fault
        calculator.answers[key] = endings(calculator, flow.start, moves)
    chances: dict[Outcome, Fraction] = dict.fromkeys(flow_outcomes(flow), Fraction(0))
    for step_id, chance in calculator.answers[key].items():
        chances[flow.steps[step_id].outcome] += chance
    return chances


def _moves(step: Step, roles: Roles, cast: Cast, calculator: Calculator, other: OtherContest) -> dict[str, Fraction]:
    if step.kind in ("action", "end"):
        return {way.target: Fraction(1) for way in step.exits}
    results: dict[Result, Fraction] = {None: Fraction(1)}
    if step.spec.contest:
        results = {outcome: chance for outcome, chance in other(step.spec.contest, cast).items() if chance}
    elif step.spec.roll:
        roll = roles.value(step.spec.roll, cast, as_roll)
        possible = possible_results(step, roll)
        chances = chances_of(calculator, roll, step.spec.keep)
        results = {result: chances[result] for result in possible}
    calculator.spend(_STEPS_PER_TEST * len(results) * len(step.exits))
    codes = [code for way in step.exits for code in (way.label, way.branch and way.branch.when) if code]
    scope = roles.scope(cast, sorted({name for code in codes for name in code.names}))
    moves: dict[str, Fraction] = {}
    for result, way in exits_taken(step, results, scope).items():
        moves[way.target] = moves.get(way.target, 0) + results[result]
    return moves
