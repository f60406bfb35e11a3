"""Sets aside the findings that the designer accepts, and reports waivers that do nothing."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from msgspec import Struct

from rtw_print.findings import Finding, did_you_mean
from rtw_print.model.referee_spec import WaiverSpec
from rtw_print.source.records import to_id
from rtw_print.source.yaml_file import Scalar

# The referee can misread a sentence, or take decoration for text that is there to be read.
_WAIVABLE_ERRORS = ("wrong-number", "cut-text")


class Waived(Struct, frozen=True):
    finding: Finding
    reason: str


def can_waive(finding: Finding) -> bool:
    return bool(finding.subject) and (finding.severity == "warning" or finding.check in _WAIVABLE_ERRORS)


def apply_waivers(findings: Iterable[Finding], waivers: Sequence[WaiverSpec]) -> tuple[list[Finding], list[Waived]]:
    """The findings that stand, with those about the waivers themselves, and the findings that are waived."""
    reasons = {(str(one.check), to_id(str(name))): one.reason.strip() for one in waivers for name in one.subject}
    standing: list[Finding] = []
    waived: list[Waived] = []
    found: dict[str, dict[str, Finding]] = defaultdict(dict)
    for finding in findings:
        subject = to_id(finding.subject)
        found[finding.check][subject] = finding
        if can_waive(finding) and (reason := reasons.get((finding.check, subject))):
            waived.append(Waived(finding, reason))
        else:
            standing.append(finding)
    for waiver in waivers:
        standing += _faults(waiver, found[waiver.check])
    return standing, waived


def _faults(waiver: WaiverSpec, found: dict[str, Finding]) -> Iterable[Finding]:
    def bad(message: str, at: Scalar, hint: str) -> list[Finding]:
        return [Finding("bad-waiver", "warning", message, at.place, hint)]

    name = waiver.check
    if not found:
        from rtw_print.referee.manual import pages

        if name not in (known := pages()):
            hint = did_you_mean(name, known) or "rtw-print explain lists them."
            return bad(f"there is no check '{name}'", name, hint)
    if not waiver.reason.strip() or not waiver.subject:
        return bad("a waiver needs a subject and a reason", name, "Say what stays as it is, and why.")
    if found and not any(map(can_waive, found.values())):
        return bad(f"{name} cannot be waived here", name, "Fix it, or print through it with build --draft.")
    subjects = [finding.subject for finding in found.values() if can_waive(finding)]
    return [
        Finding(
            "unused-waiver",
            "warning",
            f"there is no {name} finding for '{subject}' to waive",
            subject.place,
            f"{did_you_mean(subject, subjects)} If it is fixed, remove the waiver.".strip(),
        )
        for subject in waiver.subject
        if to_id(str(subject)) not in found
    ]
