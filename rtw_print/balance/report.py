"""Puts the report together. A section that a game has nothing for is left out."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf

from rtw_print.balance.matchups import contest_sections
from rtw_print.balance.points import point_values
from rtw_print.balance.regions import region_sections
from rtw_print.balance.spreads import stat_spreads
from rtw_print.balance.value import cost_against_strength, fighters_market
from rtw_print.balance.wording import literal, sentence
from rtw_print.build.destination import Printed
from rtw_print.build.examine import Examination
from rtw_print.build.printing import print_blocks
from rtw_print.expr.functions import counted
from rtw_print.findings import Finding
from rtw_print.referee.check import Case, some
from rtw_print.referee.comparing import dominance
from rtw_print.referee.waivers import Waived
from rtw_print.rulebook.blocks import Block, Cell, Heading, Listing, Note, Paragraph, Table
from rtw_print.rulebook.theme import MUTED
from rtw_print.typeset.markup import Span
from rtw_print.typeset.setter import Style

_MOST_OF_A_CHECK, _LONGEST_MESSAGE = 12, 400
_SECTIONS = {
    "Odds": contest_sections,
    "Cost against strength": cost_against_strength,
    "What a point buys": point_values,
    "The spread of each stat": stat_spreads,
    "Regions": region_sections,
}


def balance_report(examination: Examination, case: Case) -> Printed:
    game, body = case.game, list[Block]()
    for title, section in _SECTIONS.items():
        with case.report.catching(game.spec.place):
            if blocks := list(section(case)):
                body += [Heading(title, 1, section.__name__), *blocks]
    findings, waived = examination.findings, examination.waived
    glance = Note([Listing([[Paragraph(line)] for line in _at_a_glance(case, findings, waived, bool(body))])])
    if findings or waived:
        body += [Heading("Findings", 1, "findings"), *_open(case, findings), *_waived(case, waived)]
    return print_blocks(case.kit, [glance, *body], "Balance report", f"{game.title} {game.spec.version}")


def _at_a_glance(case: Case, findings: list[Finding], waived: list[Waived], has_charts: bool) -> Iterator[list[Span]]:
    errors = sum(finding.severity == "error" for finding in findings)
    tally = f"{counted(errors, 'error')}, {counted(len(findings) - errors, 'warning')} and {len(waived):,} waived."
    yield [Span("The referee: ", True), Span(tally if findings or waived else "nothing to report.")]
    if not has_charts:
        yield literal("There is nothing to chart yet. Give a table a cost and some stats, or the game a contest.")
        return
    with case.report.catching(case.game.spec.place):
        found = case.study(fighters_market)
        outliers = [offer for offer in found.offers if offer.is_outlier] if found else []
        groups: dict[str, list[object]] = {
            "Strong for the price": [offer.row for offer in outliers if offer.excess > 0],
            "Weak for the price": [offer.row for offer in reversed(outliers) if offer.excess < 0],
            "Outdone in every way": [f"{one.worse} (by {one.better})" for one in case.study(dominance)],
        }
        yield from ([Span(f"{name}: ", True), Span(f"{some(rows)}.")] for name, rows in groups.items() if rows)


def _open(case: Case, findings: Sequence[Finding]) -> Iterator[Block]:
    by_check: dict[tuple[str, str], list[Finding]] = {}
    for finding in sorted(findings, key=lambda finding: finding.severity):
        by_check.setdefault((finding.check, finding.severity), []).append(finding)
    rows: list[Sequence[Cell | str]] = []
    for (check, severity), group in by_check.items():
        head = Cell([Span(check, True), Span(f"\n{severity}", color=MUTED)])
        rows += ([Cell() if index else head, Cell(words)] for index, words in enumerate(_messages(case, group)))
    if rows:
        yield from (Heading("To look at", 3), Table(["Check", "Finding"], rows))


def _waived(case: Case, waived: Sequence[Waived]) -> Iterator[Block]:
    by_reason: dict[tuple[str, str], list[Finding]] = {}
    for one in waived:
        by_reason.setdefault((one.finding.check, one.reason), []).append(one.finding)
    for check, reasons in groupby(by_reason, lambda key: key[0]):
        yield Heading(literal(f"Waived: {check}"), 3)
        for key in reasons:
            yield Listing([[Paragraph(words)] for words in _messages(case, by_reason[key])])
            yield Paragraph([Span("Why it stays: ", True), Span(_printable(case, key[1]))])


def _messages(case: Case, findings: Sequence[Finding]) -> Iterator[list[Span]]:
    """A file is named without its folder, since the report may be passed on."""
    for finding in findings[:_MOST_OF_A_CHECK]:
        message, place = finding.message.rstrip("."), finding.place
        message = message if len(message) <= _LONGEST_MESSAGE else f"{message[:_LONGEST_MESSAGE]}…"
        where = f" {place.file.path.name}, {place.cell or f'line {place.line}'}" if place else ""
        yield [Span(f"{_printable(case, sentence(message))}."), Span(where, color=MUTED)]
    if len(findings) > _MOST_OF_A_CHECK:
        yield literal(f"And {len(findings) - _MOST_OF_A_CHECK:,} more.")


def _printable(case: Case, text: str) -> str:
    """A finding may quote the very character that no font has."""

    def faults(text: str) -> bool:
        return bool(case.kit.workshop.typesetter.set([Span(text)], Style(), inf).faults)

    text = " ".join(text.split())
    return "".join("?" if faults(character) else character for character in text) if faults(text) else text
