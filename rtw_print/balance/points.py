"""What one more point of each stat does to a contest's odds."""

from collections.abc import Iterator
from contextlib import suppress
from random import Random
from statistics import fmean

from rtw_print.balance.figures import bars_figure
from rtw_print.balance.wording import literal, shift_text
from rtw_print.components.charts import Bar
from rtw_print.expr.functions import listed
from rtw_print.expr.values import is_blank
from rtw_print.findings import Fault
from rtw_print.model.table_loading import humanize
from rtw_print.model.tables import Column, Row
from rtw_print.odds import Contest, Matchup, with_stat
from rtw_print.referee.check import Case
from rtw_print.referee.comparing import all_matchups
from rtw_print.rulebook.blocks import Block, Paragraph

_MOST_MATCHUPS = 200
# A stat that moves none of the first so many matchups is taken to play no part.
_TRIAL = 60


def point_values(case: Case) -> Iterator[Block]:
    for contest, matchups in case.study(all_matchups).items():
        allowed = [one for one in (contest.matchups() if matchups else ()) if one.allowed]
        # An even stride could fall in step with a table's length, and meet one opponent only.
        sample = Random(0).sample(allowed, min(len(allowed), _MOST_MATCHUPS))
        bars, idle, active = [], {}, set()
        for role in contest.roles:
            for key, column in _stats(sample, role).items():
                if (gain := _gain(contest, sample, role, key)) is not None:
                    bars.append(Bar(f"{humanize(role)}: +1 {column.label}", gain, shift_text(contest, gain)))
                    active.add(key)
                elif column.spec.better:
                    idle[key] = column.label
        if bars:
            over = f"a sample of {len(sample)} of the" if len(sample) < len(allowed) else "all"
            lead = f"{contest.title}: the change in the {contest.strength_label}, "
            lead += f"averaged over {over} {len(allowed):,} permitted matchups."
            unused = [label for key, label in idle.items() if key not in active]
            yield Paragraph(literal(lead), leads_in=True)
            caption = f"No effect on these odds: {listed(unused)}." if unused else ""
            yield bars_figure(case.kit.workshop, sorted(bars, key=lambda bar: -bar.value), caption)


def _stats(matchups: list[Matchup], role: str) -> dict[str, Column]:
    rows = {row: None for one in matchups if isinstance(row := one.roles[role], Row)}
    columns = ((row, key, column) for row in rows for key, column in row.table.columns.items())
    return {key: column for row, key, column in columns if _has_number(row, key) and not column.spec.formula}


def _has_number(row: object, key: str) -> bool:
    value = row.cells.get(key) if isinstance(row, Row) else None
    return isinstance(value, int | float) and not isinstance(value, bool) and not is_blank(value)


def _gain(contest: Contest, matchups: list[Matchup], role: str, key: str) -> float | None:
    gains: list[float] = []
    raised: dict[Row, Row] = {}
    for matchup in matchups:
        if len(gains) == _TRIAL and not any(gains):
            break
        if _has_number(row := matchup.roles[role], key):
            if row not in raised:
                raised[row] = with_stat(row, key, row.cells[key] + 1)
            with suppress(Fault):  # One more may pass a limit on dice.
                gains.append(float(contest.matchup({**matchup.roles, role: raised[row]}).strength - matchup.strength))
    return fmean(gains) if any(gains) else None
