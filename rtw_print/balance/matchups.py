"""Each contest's odds: a heat map where two sides meet, and bars where there are fewer."""

from collections.abc import Collection, Iterator, Sequence

from rtw_print.balance.figures import bars_figure, heat_figure
from rtw_print.balance.wording import evenly, literal, mean_strength, strength_text
from rtw_print.components.charts import Bar
from rtw_print.components.charts_heat import HeatCell, HeatMap
from rtw_print.components.workshop import Workshop
from rtw_print.expr.functions import listed, percent
from rtw_print.expr.values import show
from rtw_print.findings import Fault
from rtw_print.model.table_loading import humanize
from rtw_print.model.tables import Row
from rtw_print.odds import Contest, Matchup, choice_id
from rtw_print.referee.check import Case
from rtw_print.referee.comparing import all_matchups
from rtw_print.rulebook.blocks import Block, Heading, Paragraph

_MOST_ROWS, _MOST_COLUMNS, _MOST_BARS = 24, 16, 21
_Key = tuple[str, ...]


def contest_sections(case: Case) -> Iterator[Block]:
    worked_out, workshop = case.study(all_matchups), case.kit.workshop
    for contest in case.kit.contests:
        yield Heading(literal(contest.title), 2, f"contest-{contest.id}")
        if not (matchups := worked_out.get(contest)):
            if not (matchups := _sample(contest)):
                yield Paragraph("Its odds cannot be worked out. See the findings.")
                continue
            yield Paragraph("It has too many matchups to work out, so this is an even sample.", leads_in=True)
        varied = [role for role in contest.roles if len({choice_id(one.roles[role]) for one in matchups}) > 1]
        if not varied:
            bars = [Bar(str(one), float(c := one.field("chance")), percent(c)) for one in matchups[0].outcomes]
            yield Paragraph("The chance of each outcome.", leads_in=True)
            yield bars_figure(workshop, evenly(bars, _MOST_BARS))
            continue
        down = [role for role in varied if role == varied[0] or contest.depends(role, varied[0])]
        others = [role for role in varied if role not in down]
        across = [role for role in others if role == others[0] or contest.depends(role, others[0])]
        situations = [role for role in others if role not in across]
        if across:
            yield from _heat(workshop, contest, matchups, down, across[:1], situations)
        for roles in [[role] for role in situations] if across else [down]:
            yield from _by_choice(workshop, contest, _usual(contest, matchups, set(situations) - {*roles}), roles)


def _sample(contest: Contest) -> list[Matchup]:
    try:
        roles = [
            role for role, spec in zip(contest.roles, contest.spec.roles.values(), strict=True) if not spec.default
        ]
        if len(roles) != 2:
            return []
        first, second = roles
        return [
            contest.matchup({first: one, second: other})
            for one in evenly(contest.choices(first), _MOST_COLUMNS)
            for other in evenly(contest.choices(second, {first: one}), _MOST_COLUMNS)
        ]
    except Fault:
        return []


def _defaults(contest: Contest, roles: Collection[str]) -> dict[str, str]:
    return {
        str(role): choice_id(spec.default)
        for role, spec in contest.spec.roles.items()
        if spec.default and role in roles
    }


def _usual(contest: Contest, matchups: list[Matchup], roles: Collection[str]) -> list[Matchup]:
    """Those in which each of these roles takes its default, if it has one."""
    defaults = _defaults(contest, roles).items()
    return [one for one in matchups if all(choice_id(one.roles[role]) == usual for role, usual in defaults)] or matchups


def _grouped(matchups: list[Matchup], roles: Sequence[str]) -> dict[_Key, list[Matchup]]:
    groups: dict[_Key, list[Matchup]] = {}
    for matchup in matchups:
        groups.setdefault(tuple([choice_id(matchup.roles[role]) for role in roles]), []).append(matchup)
    return groups


def _name(matchup: Matchup, roles: Sequence[str]) -> str:
    return ", ".join(show(matchup.roles[role]) for role in roles)


def _thinned(groups: dict[_Key, list[Matchup]], role: str, most: int) -> dict[_Key, list[Matchup]]:
    """Too many rows are sorted from the highest to the lowest. Numbers keep their order."""
    entries = list(groups.items())
    if len(entries) > most and isinstance(entries[0][1][0].roles[role], Row):
        entries.sort(key=lambda group: -(mean_strength(group[1]) or 0))
    return dict(evenly(entries, most))


def _without_flat_ends(groups: dict[_Key, list[Matchup]]) -> dict[_Key, list[Matchup]]:
    """Past the point where a bonus changes nothing, more bars say nothing."""
    means = list(map(mean_strength, groups.values()))
    steps = [index for index in range(1, len(means)) if means[index] != means[index - 1]]
    return dict(list(groups.items())[steps[0] - 1 : steps[-1] + 1]) if steps else groups


def _by_choice(workshop: Workshop, contest: Contest, matchups: list[Matchup], roles: list[str]) -> Iterator[Block]:
    groups, bars = _grouped(matchups, roles), []
    is_mean = len(matchups) > len(groups)
    if isinstance(matchups[0].roles[roles[0]], int | float):
        groups = _without_flat_ends(groups)
    for group in _thinned(groups, roles[0], _MOST_BARS).values():
        mean = mean_strength(group)
        bars.append(
            Bar(_name(group[0], roles), mean or 0, "not allowed" if mean is None else strength_text(contest, mean))
        )
    caption = f"The {contest.strength_label} by {humanize(roles[0]).lower()}"
    caption += ", over all matchups" * is_mean
    caption += f", for an even spread of {len(bars)} of {len(groups):,}" * (len(bars) < len(groups))
    yield Paragraph(literal(f"{caption}."), leads_in=True)
    yield bars_figure(workshop, bars)


def _heat(
    workshop: Workshop, contest: Contest, matchups: list[Matchup], down: list[str], across: list[str], rest: list[str]
) -> Iterator[Block]:
    matchups = _usual(contest, matchups, rest)
    all_rows, all_columns = _grouped(matchups, down), _grouped(matchups, across)
    if len(all_rows) > _MOST_ROWS and len(down) > 1:
        down = down[:1]
        all_rows = _grouped(matchups, down)
    rows = _thinned(all_rows, down[0], _MOST_ROWS)
    # A table that is shown whole may take a second chart.
    columns = _thinned(all_columns, across[0], _MOST_COLUMNS * (2 if len(rows) == len(all_rows) else 1))
    grid = {key: _grouped(group, across) for key, group in rows.items()}
    means = [mean_strength(group) or 0 for row in grid.values() for group in row.values()]
    low, high = (0, 1) if contest.strength_is_chance else (min(0, *means), max(means))

    def summaries(groups: Sequence[list[Matchup]]) -> list[str]:
        return ["" if (mean := mean_strength(group)) is None else strength_text(contest, mean) for group in groups]

    lead = f"Each cell is the {contest.strength_label}."
    fixed = [f"{humanize(role).lower()} is “{show(matchups[0].roles[role])}”" for role in _defaults(contest, rest)]
    lead += f" The {listed(fixed)}." if fixed else ""
    if any(len(group) > 1 for row in grid.values() for group in row.values()):
        averaged = [
            humanize(role).lower() for role in contest.roles if role not in (*down, *across, *_defaults(contest, rest))
        ]
        lead += f" It is the mean over every {listed(averaged)}."
    if (len(rows), len(columns)) != (len(all_rows), len(all_columns)):
        lead += f" This is an even spread: {len(rows)} × {len(columns)} of {len(all_rows):,} × {len(all_columns):,}."
    yield Paragraph(literal(lead), leads_in=True)
    keys = list(columns)
    half = len(keys) if len(keys) <= _MOST_COLUMNS else (len(keys) + 1) // 2
    for part in filter(None, (keys[:half], keys[half:])):
        chart = HeatMap(
            humanize(down[0]),
            humanize(across[0]),
            [_name(group[0], down) for group in rows.values()],
            [_name(columns[key][0], across) for key in part],
            [[_cell(contest, row.get(key), low, high) for key in part] for row in grid.values()],
            "Mean",
            summaries(list(rows.values())),
            summaries([columns[key] for key in part]),
        )
        shown = [one for row in grid.values() for key in part for one in row.get(key, ())]
        yield heat_figure(workshop, chart, _footnotes(shown))


def _cell(contest: Contest, matchups: list[Matchup] | None, low: float, high: float) -> HeatCell | None:
    if not matchups:
        return None
    if (mean := mean_strength(matchups)) is None:
        return HeatCell("", None)
    marks = {one.mark for one in matchups if one.allowed}
    return HeatCell(strength_text(contest, mean), (mean - low) / ((high - low) or 1), marks.pop() * (not marks))


def _footnotes(matchups: list[Matchup]) -> str:
    conditions = {f"{one.mark} {one.condition}": None for one in matchups if one.condition}
    reasons = {one.reason.rstrip("."): None for one in matchups if not one.allowed}
    return "\n".join(
        filter(None, ("; ".join(conditions), f"× Not allowed: {'; '.join(list(reasons)[:8])}." if reasons else ""))
    )
