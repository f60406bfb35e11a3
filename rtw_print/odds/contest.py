"""A game's contests: the one evaluator behind cards, chapters, the referee and `odds`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from fractions import Fraction
from functools import cached_property
from typing import Any

from rtw_print.expr.values import Fields, Record, show
from rtw_print.findings import Fault, Report, did_you_mean
from rtw_print.model.contest_spec import ContestSpec
from rtw_print.model.flows import Flow, dead_ends, read_flow
from rtw_print.model.game import Game
from rtw_print.model.table_loading import humanize
from rtw_print.odds import kinds, walks
from rtw_print.odds.calculator import Calculator
from rtw_print.odds.matchup import FIELDS, FORBIDDEN_MARK, Matchup, Odds, Outcome, Permission
from rtw_print.odds.roles import Cast, Roles, choice_id
from rtw_print.source.records import to_id

_KINDS = ("total", "pools", "strikes", "flow")
# A dagger after a roll such as 6+ reads as a second plus sign.
_MARKS = "*°§¶"
_SUCCESS = re.compile(r"hits?|wins?|pass(?:es|ed)?|success|victory")
_NO_SUCCESS = re.compile(
    r"miss(?:es|ed)?|fail(?:s|ed|ure)?|los(?:e|es|s|t)|defeat|fumble|tie|draw|push|no(?:ne|thing|_.*)?"
)
_ALLOWED = Permission()
_DEEPEST_NESTING = 10


class Contest(Fields):
    """`outcomes` and `success` are empty where outcomes are numbers. The methods raise faults that have a place."""

    def __init__(self, contest_id: str, spec: ContestSpec, game: Game, others: "Contests") -> None:
        self.id, self.spec, self.place = contest_id, spec, spec.place
        self.title = spec.title or humanize(contest_id)
        self.roles = tuple(map(str, spec.roles))
        given = [kind for kind in _KINDS if getattr(spec, kind)]
        if len(given) != 1:
            check = "conflicting-keys" if given else "missing-key"
            raise Fault(check, "a contest needs exactly one of total, pools, strikes and flow")
        self.kind = given[0]
        self._flow = _playable_flow(game, spec.flow) if spec.flow else None
        self.outcomes = tuple(dict.fromkeys(self._named_outcomes()))
        self.success = tuple(to_id(str(name)) for name in spec.success) or self._likely_success()
        self._check_names()
        self._permissions = _permissions(spec, game)
        self._others, self._roles, self._calculator = others, Roles(spec, game.scope), others.calculator

    @property
    def strength_label(self) -> str:
        """What a matchup's `strength` measures."""
        if self.kind == "strikes":
            return "mean damage"
        if not self.outcomes:
            return "mean hits" if self.kind == "pools" else "mean total"
        return f"chance of {' or '.join(f'“{humanize(outcome)}”' for outcome in self.success)}"

    @property
    def strength_is_chance(self) -> bool:
        return bool(self.outcomes) and self.kind != "strikes"

    @property
    def notes(self) -> dict[str, str]:
        """Each condition, by its mark."""
        return {rule.mark: rule.note for rule in self._permissions if rule.allowed and rule.mark}

    def choices(self, role: str, given: Cast | None = None) -> list[Any]:
        """Every row, word or number that the role can take."""
        casts = self._roles.casts(given or {}, every=self.roles[: self.roles.index(role) + 1], last=role)
        return list({choice_id(cast[role]): cast[role] for cast in casts}.values())

    def depends(self, role: str, other: str) -> bool:
        """Whether the role's choices depend on the other's, as a weapon does on who wields it."""
        return other in self._roles.needed_by(role)

    def matchup(self, given: Cast) -> Matchup:
        """Takes rows or ids. To try another value of a stat, give a row from `with_stat`."""
        return self._evaluate(self._roles.cast(given))

    def matchups(self, given: Cast | None = None, every: Iterable[str] = ()) -> list[Matchup]:
        """All that agree with `given`, forbidden ones too. A role with a default takes it unless it is in `every`."""
        return [self._evaluate(cast) for cast in self._roles.casts(given or {}, tuple(every))]

    def try_out(self) -> None:
        """Works out one matchup, which finds most mistakes at little cost."""
        self._evaluate(self._roles.first_cast())

    def __call__(self, /, *choices: Any, **given: Any) -> Matchup:
        if len(choices) > len(self.roles):
            raise TypeError(f"{self.id} has {len(self.roles)} roles")
        return self.matchup(dict(zip(self.roles, choices, strict=False)) | given)

    def field(self, name: str) -> Any:
        if name == "notes":
            notes = self.notes.items()
            return tuple(Record(f"{mark} {text}", {"mark": mark, "text": text}) for mark, text in notes)
        if name == "matchups":
            return self._every_matchup
        return tuple(self.choices(name)) if name in self.roles else {"title": self.title}[name]

    @cached_property
    def _every_matchup(self) -> tuple[Matchup, ...]:
        """Each card of a deck may ask for it."""
        return tuple(self.matchups())

    def field_names(self) -> Iterable[str]:
        return ("title", "notes", "matchups", *self.roles)

    def _named_outcomes(self) -> tuple[str, ...]:
        if self._flow:
            return walks.flow_outcomes(self._flow)
        if self.spec.total:
            return kinds.total_outcomes(self.spec.total)
        return kinds.STRIKE_OUTCOMES if self.spec.strikes else ()

    def _likely_success(self) -> tuple[str, ...]:
        """The higher roll or the first outcome, unless the names say otherwise."""
        outcomes = self.outcomes
        if self.spec.total and outcomes:
            above, equal, below = kinds.total_outcomes(self.spec.total)
            outcomes = above, below, equal
        ranked = sorted(outcomes, key=lambda name: (bool(_NO_SUCCESS.fullmatch(name)), not _SUCCESS.fullmatch(name)))
        return tuple(ranked[:1])

    def _check_names(self) -> None:
        for name in (*self.spec.roles, *self.spec.let):
            if name != to_id(str(name)) or not name.isidentifier():
                hint = "Use lower-case letters, digits and underscores, starting with a letter."
                raise Fault("bad-name", f"'{name}' cannot be used as a name in expressions", hint, name.place)
            if name == "roll" or (name in self.spec.roles and name in self.spec.let):
                raise Fault("bad-name", f"the name '{name}' is already taken", "Choose another.", name.place)
        for outcome in self.outcomes:
            if outcome in (*FIELDS, "mean", "needs"):
                raise Fault("bad-name", f"an outcome cannot be named '{outcome}'", "Choose another name.")
        for name in self.spec.success:
            if to_id(str(name)) not in self.outcomes:
                hint = did_you_mean(name, self.outcomes) or "This contest's outcomes are numbers. Remove success:."
                raise Fault("unknown-reference", f"'{name}' is not an outcome", hint, name.place)

    def _evaluate(self, cast: Cast) -> Matchup:
        try:
            rules = zip(self.spec.permissions, self._permissions, strict=True)
            ruled = (permission for rule, permission in rules if self._roles.value(rule.when, cast, bool))
            return Matchup(cast, self._odds(cast), next(ruled, _ALLOWED))
        except Fault as fault:
            who = ", ".join(f"{role} {show(choice)}" for role, choice in cast.items())
            is_general = not who or self._others.under_way or fault.message.startswith("nothing is named")
            message = fault.message if is_general else f"{fault.message} (with {who})"
            raise Fault(fault.check, message, fault.hint, fault.place or self.place) from None

    def _odds(self, cast: Cast) -> Odds:
        spec, tools = self.spec, (self._roles, cast, self._calculator, self.success)
        if spec.total:
            return kinds.total_odds(spec.total, *tools)
        if spec.pools:
            return kinds.pools_odds(spec.pools, *tools)
        if spec.strikes:
            return kinds.strikes_odds(spec.strikes, *tools)
        assert self._flow
        chances = walks.flow_chances(self._flow, self._roles, cast, self._calculator, self._chances_in)
        return kinds.named_odds(chances, self.success)

    def _chances_in(self, contest_id: str, cast: Cast) -> Mapping[Outcome, Fraction]:
        """For a step of this contest's flow. The other contest gets the roles that have the same names."""
        other, under_way = self._others.named(contest_id), self._others.under_way
        if other in under_way or len(under_way) > _DEEPEST_NESTING:
            message = f"the contest '{contest_id}' is a step of itself, or nested too deeply"
            raise Fault("endless-loop", message, place=getattr(contest_id, "place", None))
        shared = {role: cast[role] for role in other.roles if role in cast}
        key = other, *((role, id(choice)) for role, choice in shared.items())
        if key not in self._calculator.answers:
            under_way.append(other)
            try:
                self._calculator.answers[key] = other.matchup(shared)
            finally:
                under_way.pop()
        matchup: Matchup = self._calculator.answers[key]
        return matchup.chances


class Contests(Fields):
    """`odds` in expressions. Iterating gives the contests that could be read."""

    def __init__(self) -> None:
        self.by_id: dict[str, Contest] = {}
        self.broken: dict[str, Fault] = {}
        self.under_way: list[Contest] = []
        self.calculator = Calculator()

    def named(self, contest_id: str) -> Contest:
        if contest_id not in self.field_names():
            hint, place = did_you_mean(contest_id, self.field_names()), getattr(contest_id, "place", None)
            raise Fault("unknown-reference", f"there is no contest '{contest_id}'", hint, place)
        return self.field(contest_id)

    def field(self, name: str) -> Contest:
        if name in self.broken:
            raise self.broken[name]
        return self.by_id[name]

    def field_names(self) -> list[str]:
        return [*self.by_id, *self.broken]

    def __iter__(self) -> Iterator[Contest]:
        return iter(self.by_id.values())

    def __str__(self) -> str:
        return "odds"


def load_contests(game: Game, report: Report) -> Contests:
    """Tries each contest on one matchup. A fault that only some matchups have is raised when they are asked for."""
    contests = Contests()

    @contextmanager
    def refusing(contest_id: str, spec: ContestSpec) -> Iterator[None]:
        try:
            yield
        except Fault as fault:
            contests.by_id.pop(contest_id, None)
            contests.broken[contest_id] = Fault(fault.check, fault.message, fault.hint, fault.place or spec.place)
            report.fault(fault, spec.place, subject=str(spec.flow or contest_id))

    for name, spec in game.spec.contests.items():
        with refusing(str(name), spec):
            contests.by_id[str(name)] = Contest(str(name), spec, game, contests)
    for contest in list(contests):
        with refusing(contest.id, contest.spec):
            contest.try_out()
    return contests


def _playable_flow(game: Game, flow_id: str) -> Flow:
    flow = read_flow(game, flow_id)
    for fault in dead_ends(flow):
        raise fault
    return flow


def _permissions(spec: ContestSpec, game: Game) -> list[Permission]:
    marks: dict[str, str] = {}
    permissions = []
    for rule in spec.permissions:
        if rule.forbidden and rule.condition:
            raise Fault("conflicting-keys", "a rule has either forbidden or condition", place=rule.place)
        if rule.forbidden:
            permissions.append(Permission(False, rule.forbidden.render(game.scope), FORBIDDEN_MARK))
        elif rule.condition and (note := rule.condition.render(game.scope)):
            repeats, index = divmod(len(marks), len(_MARKS))
            permissions.append(Permission(True, note, marks.setdefault(note, _MARKS[index] * (repeats + 1))))
        else:
            permissions.append(_ALLOWED)
    return permissions
