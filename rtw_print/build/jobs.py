"""Makes a kit's jobs on two cores: the sheets on one, and the rulebook on the other."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from msgspec import Struct
from msgspec.structs import replace

from rtw_print.findings import Finding
from rtw_print.kit import ASSEMBLY, BOOKLET, RULEBOOK, Kit
from rtw_print.parallel import Errand, has_second_core
from rtw_print.press.job import Job
from rtw_print.scene import Document, Page

Progress = Callable[[str, float], None]

# Fewer pieces than this are recorded in less time than a second process takes to start.
_WORTH_A_PROCESS = 300


class FinishedJob(Struct, frozen=True):
    job: Job
    pdf: bytes


@contextmanager
def making_jobs(
    kit: Kit, names: Sequence[str], referee: Callable[[], None], to_pdf: Callable[[Document], bytes], progress: Progress
) -> Iterator[dict[str, FinishedJob]]:
    """The block runs while the sheets are being made. Once it ends, the dictionary and the report are whole."""
    books = [name for name in names if name in (RULEBOOK, BOOKLET)]
    sheets = [name for name in names if name not in (*books, ASSEMBLY)]
    printed: dict[str, FinishedJob] = {}

    def print_all(these: Sequence[str]) -> dict[str, FinishedJob]:
        return {name: FinishedJob(job, to_pdf(job.document)) for name in these if (job := kit.job(name))}

    def print_sheets() -> tuple[dict[str, FinishedJob], list[Finding]]:
        known = set(kit.report)
        if books:
            referee()
        done = {name: replace(each, job=_without_art(each.job)) for name, each in print_all(sheets).items()}
        return done, [finding for finding in kit.report if finding not in known]

    is_long = bool(kit.game.chapters) or len(kit.pieces) > _WORTH_A_PROCESS
    with Errand(print_sheets, is_long and has_second_core()) as errand:
        progress("the rulebook" if books else "the sheets", 0.4)
        _ = kit.manuscript  # Chapters are checked even if they are not printed.
        made = print_all(books)
        if not books:  # The referee goes to whichever core has less to do.
            referee()
        yield printed
        progress("the sheets", 0.7)
        done, findings = errand.result()
    for finding in findings:
        kit.report.add(finding)
    for each in done.values():
        kit.adopt(each.job)
    progress("the assembly guide", 0.95)
    made |= done | print_all([ASSEMBLY] if ASSEMBLY in names else [])
    printed |= {name: made[name] for name in names if name in made}


def _without_art(job: Job) -> Job:
    """Once it is printed, the guide and the manifest need only its page count."""
    pages = tuple(Page(page.width, page.height, ()) for page in job.document.pages)
    return replace(job, document=replace(job.document, pages=pages))
