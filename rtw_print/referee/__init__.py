"""Catches what would spoil a playtest. To add a check, write it in the module of its topic."""

from types import ModuleType

from rtw_print.findings import Finding
from rtw_print.referee import balance, boards, economy, flows, kit, printing, prose, tables
from rtw_print.referee.check import Case, Check

TOPICS = {
    "Tables": tables,
    "Prose": prose,
    "Economy": economy,
    "Balance": balance,
    "Boards": boards,
    "Kit": kit,
    "Flows": flows,
    "Print": printing,
}


def checks_in(topic: ModuleType) -> list[Check]:
    return [member for member in vars(topic).values() if isinstance(member, Check)]


def judge(case: Case) -> None:
    """Adds every check's findings to the kit's report."""
    for topic in TOPICS.values():
        for check in checks_in(topic):
            with case.report.catching(case.game.spec.place):
                for remark in check.judge(case):
                    case.report.add(
                        Finding(check.name, check.severity, remark.message, remark.place, remark.hint, remark.subject)
                    )
