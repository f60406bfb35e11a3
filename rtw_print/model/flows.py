"""A flow as a graph, and what can be wrong with one."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from rtw_print import limits
from rtw_print.expr import Scope, Template
from rtw_print.findings import Fault, Place, did_you_mean, over_limit
from rtw_print.model.dice import DiceExpression, Roll, as_roll
from rtw_print.model.flow_spec import BranchSpec, StepSpec
from rtw_print.model.game import Game
from rtw_print.model.table_loading import humanize
from rtw_print.source.records import to_id

StepKind = Literal["action", "question", "roll", "end"]
# A roll's result, a contest's outcome or, at a question, nothing.
Result = int | str | None

_FACES = re.compile(r"(\d{1,9})(?:\s*(?:[-–]|to)\s*(\d{1,9})|(\+| or more)|( or less))?")
_THE_REST = ("otherwise", "else")


class Exit(Struct, frozen=True):
    """`target` is as typed, so it may be blank or name no step."""

    target: str
    place: Place
    label: Template | None = None
    branch: BranchSpec | None = None


class Step(Struct, frozen=True):
    id: str
    kind: StepKind
    text: Template
    exits: tuple[Exit, ...]
    spec: StepSpec

    @property
    def outcome(self) -> str:
        return to_id(str(self.spec.outcome)) if self.spec.outcome else self.id


class Flow(Struct, frozen=True):
    """`links` gives each step's successors, without those that do not exist."""

    id: str
    title: str
    place: Place
    start: str
    steps: dict[str, Step]
    links: dict[str, list[str]]


def read_flow(game: Game, flow_id: str) -> Flow:
    """Raises a fault if there is no such flow or a step makes no sense. A broken link is left to `dead_ends`."""
    flows = {str(name): spec for name, spec in game.spec.flows.items()}
    if flow_id not in flows:
        place = getattr(flow_id, "place", None)
        raise Fault("unknown-reference", f"there is no flow '{flow_id}'", did_you_mean(flow_id, flows), place)
    spec = flows[flow_id]
    if not spec.steps:
        raise Fault("missing-key", f"the flow '{flow_id}' has no steps", place=spec.place)
    if len(spec.steps) > limits.FLOW_STEPS:
        raise over_limit(f"the flow '{flow_id}' has too many steps", limits.FLOW_STEPS, spec.place)
    if sum(len(step.branches) for step in spec.steps.values()) > limits.FLOW_BRANCHES:
        raise over_limit(f"the flow '{flow_id}' has too many branches", limits.FLOW_BRANCHES, spec.place)
    ids = [str(step_id) for step_id in spec.steps]
    in_order = zip(ids, spec.steps.values(), [*ids[1:], ""], strict=True)
    steps = {step_id: _read_step(step_id, step, following) for step_id, step, following in in_order}
    links = {step.id: [way.target for way in step.exits if way.target in steps] for step in steps.values()}
    return Flow(str(flow_id), spec.title or humanize(flow_id), spec.place, ids[0], steps, links)


def _read_step(step_id: str, spec: StepSpec, following: str) -> Step:
    texts = [text for text in (spec.do, spec.ask, spec.end) if text]
    if len(texts) != 1:
        check = "conflicting-keys" if texts else "missing-key"
        raise Fault(check, f"the step '{step_id}' needs exactly one of do, ask and end", place=spec.place)
    is_roll = bool(spec.roll or spec.contest)
    forks = bool(is_roll or spec.ask or spec.branches)
    if (spec.end and (forks or spec.next)) or (forks and spec.next) or (spec.roll and spec.contest):
        hint = "An end leads nowhere. Any other step has either next or branches, and either roll or contest."
        raise Fault("conflicting-keys", f"the step '{step_id}' has keys that do not go together", hint, spec.place)
    if spec.end:
        return Step(step_id, "end", texts[0], (), spec)
    if not forks:
        way = Exit(str(spec.next or following), spec.next.place if spec.next else spec.place)
        return Step(step_id, "action", texts[0], (way,), spec)
    exits = tuple(
        Exit(str(branch.to or ""), (branch.to or label).place, Template(label, label.place), branch)
        for label, branch in spec.branches.items()
    )
    return Step(step_id, "roll" if is_roll else "question", texts[0], exits, spec)


def reachable(links: Mapping[str, Iterable[str]], starts: Iterable[str]) -> list[str]:
    found = list(starts)
    for step_id in found:
        found += [target for target in dict.fromkeys(links[step_id]) if target not in found]
    return found


def trapped(links: Mapping[str, Sequence[str]]) -> list[str]:
    """The steps from which every way leads round in a loop."""
    sources = {target: [source for source in links if target in links[source]] for target in links}
    free = reachable(sources, [step_id for step_id in links if not links[step_id]])
    return [step_id for step_id in links if step_id not in free and step_id in reachable(links, links[step_id])]


def unreachable_steps(flow: Flow) -> Iterator[Fault]:
    reached = reachable(flow.links, [flow.start])
    for step in flow.steps.values():
        if step.id not in reached:
            hint = "Lead a branch or a next: to it, or remove it."
            yield Fault("unreachable-step", f"nothing leads to the step '{step.id}'", hint, step.spec.place)


def dead_ends(flow: Flow) -> Iterator[Fault]:
    for step in flow.steps.values():
        if step.kind != "end" and not step.exits:
            yield Fault("dead-end", f"the step '{step.id}' has no branches", "Add branches: to it.", step.spec.place)
        for way in step.exits:
            what = f"the branch '{way.label.source}' of '{step.id}'" if way.label else f"the step '{step.id}'"
            if not way.target:
                yield Fault("dead-end", f"{what} leads nowhere", "Name the next step, or finish with end:.", way.place)
            elif way.target not in flow.steps:
                message = f"{what} leads to '{way.target}', which is not a step"
                yield Fault("dead-end", message, did_you_mean(way.target, flow.steps), way.place)


def endless_loops(flow: Flow, links: Mapping[str, Sequence[str]] | None = None) -> Iterator[Fault]:
    """`links` narrows the flow to the branches that the dice can take."""
    if stuck := trapped(flow.links if links is None else links):
        message = f"no end can be reached from {', '.join(map(repr, stuck))}"
        yield Fault("endless-loop", message, "Give the loop a way out.", flow.steps[stuck[0]].spec.place)


def possible_results(step: Step, roll: Roll) -> range:
    if step.spec.keep == "total" or not roll.dice:
        return range(roll.lowest, roll.highest + 1)
    if min(roll.dice) < 0:
        raise Fault("bad-expression", f"keep: {step.spec.keep} cannot subtract dice", place=step.spec.place)
    most = min(roll.dice) if step.spec.keep == "lowest" else max(roll.dice)
    return range(roll.bonus + 1, roll.bonus + most + 1)


def exits_taken(step: Step, results: Iterable[Result], scope: Scope) -> dict[Result, Exit]:
    """The branch that each result takes. Raises a fault if any result takes none."""
    tests = [(way, _test(step, way, scope)) for way in step.exits]
    the_rest = [way for way, test in tests if test is None]
    if len(the_rest) > 1:
        hint = "Give each a when:, such as when: roll >= 5. One branch without it takes the rest."
        raise Fault("missing-key", f"nothing decides between the branches of '{step.id}'", hint, step.spec.place)
    taken, uncovered = {}, []
    for result in results:
        if chosen := next((way for way, test in tests if test and test(result)), the_rest[0] if the_rest else None):
            taken[result] = chosen
        else:
            uncovered.append("this case" if result is None else str(result))
    if uncovered:
        listed = ", ".join(uncovered[:12]) + ", …" * (len(uncovered) > 12)
        hint = "Add a branch for it, or one labeled Otherwise."
        raise Fault("uncovered-outcome", f"no branch of '{step.id}' covers {listed}", hint, step.spec.place)
    return taken


def _test(step: Step, way: Exit, scope: Scope) -> Callable[[Result], bool] | None:
    """None for a branch that takes whatever the others leave."""
    if way.branch and (when := way.branch.when):
        return lambda result: bool(when.evaluate({**scope, "roll": result}))
    label = way.label.render(scope) if way.label and step.kind == "roll" else ""
    if faces := _FACES.fullmatch(label):
        low = -float("inf") if faces[4] else int(faces[1])
        high = float("inf") if faces[3] else int(faces[2] or faces[1])
        return lambda result: isinstance(result, int) and low <= result <= high
    if step.spec.contest and label.lower() not in _THE_REST:
        return lambda result: result == to_id(label)
    return None


def uncovered_outcomes(flow: Flow, scope: Scope, contest_outcomes: Mapping[str, Sequence[str]]) -> Iterator[Fault]:
    """Also any other fault in a roll. `contest_outcomes` has each contest's named outcomes, by its id."""
    for step in flow.steps.values():
        try:
            if contest := step.spec.contest:
                if contest not in contest_outcomes:
                    hint = did_you_mean(contest, contest_outcomes)
                    raise Fault("unknown-reference", f"there is no contest '{contest}'", hint, contest.place)
                if contest_outcomes[contest]:
                    exits_taken(step, contest_outcomes[contest], scope)
            elif step.spec.roll:
                roll = as_roll(DiceExpression(step.spec.roll).evaluate(scope))
                exits_taken(step, possible_results(step, roll), scope)
        except Fault as fault:
            yield Fault(fault.check, fault.message, fault.hint, fault.place or step.spec.place)
