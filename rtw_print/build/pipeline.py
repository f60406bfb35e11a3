"""One build: chooses the jobs, prints them, and brings the destination up to date."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path

from msgspec import Struct

from rtw_print.build import record
from rtw_print.build.destination import deliver
from rtw_print.build.examine import Examination
from rtw_print.build.jobs import Progress, making_jobs
from rtw_print.build.manifest import FORMAT, MANIFEST, FileEntry, Manifest, file_entry, read_manifest
from rtw_print.build.printing import print_document
from rtw_print.build.recording import Recorder
from rtw_print.findings import Fault, did_you_mean
from rtw_print.kit import Kit
from rtw_print.kit.selection import select_pieces
from rtw_print.press.job import Job


class Request(Struct, frozen=True):
    """`keep` is a new file to save a baseline in."""

    destination: Path
    only: Sequence[str] = ()
    where: Sequence[str] = ()
    draft: bool = False
    keep: Path | None = None


class Delivery(Struct, frozen=True):
    """File names, with `.pdf`. `stale` files were left as they were, and no longer match the game."""

    written: dict[str, Job]
    stale: list[str]
    removed: list[str]


def build(examination: Examination, request: Request, progress: Progress) -> Delivery | None:
    """Finishes the examination that `read_kit` began. None if errors stop it, with the destination untouched."""
    kit = examination.kit
    if kit is None or (examination.has_errors and not request.draft):
        examination.read_chapters()
        examination.call_referee()
        return None
    earlier = read_manifest(request.destination)
    pieces = select_pieces(kit.pieces, request.where)
    if request.where:
        kit.choose(pieces)
    names = _chosen_jobs(kit, request.only)
    recorder, game = Recorder(kit, pieces, request.where), kit.game
    to_pdf = partial(print_document, kit, draft=request.draft)
    with making_jobs(kit, names, examination.call_referee, to_pdf, progress) as finished:
        parts = {name: record.pack(part) for name, part in recorder.parts(names).items()}
    jobs = {f"{name}.pdf": each.job for name, each in finished.items()}
    files = {f"{name}.pdf": each.pdf for name, each in finished.items()}
    if not files or (examination.has_errors and not request.draft):
        return None

    entries = {name: file_entry(files[name], len(job.document.pages), job.sheets) for name, job in jobs.items()}
    listed = earlier.files if earlier else {}
    left = {name: entry for name, entry in listed.items() if name not in files}
    left = {name: entry for name, entry in left.items() if (request.destination / name).is_file()}
    removed = [] if request.only else [name for name in left if name[:-4] not in kit.all_job_names]
    left = {name: entry for name, entry in left.items() if name not in removed}
    stale = [name for name, entry in left.items() if _differs(kit, name, entry, request)]
    printed = _record(kit, _carried_over(request.destination, earlier, left) | {name: parts[name] for name in finished})
    entries = dict(sorted((left | entries).items()))
    manifest = Manifest(FORMAT, game.id, game.title, game.spec.version, entries, sha256(printed).hexdigest())
    ours = [MANIFEST, *listed, *([record.RECORD] if earlier and earlier.record else [])]
    deliver(request.destination, {MANIFEST: manifest.encode(), record.RECORD: printed, **files}, ours, removed)
    if request.keep:
        _keep(recorder, request.keep)
    return Delivery(jobs, stale, removed)


def _record(kit: Kit, parts: dict[str, bytes]) -> bytes:
    unbuilt = [name for name in kit.all_job_names if name not in parts]
    return record.Record(record.FORMAT, dict(sorted(parts.items())), unbuilt).encode()


def _carried_over(folder: Path, earlier: Manifest | None, left: Collection[str]) -> dict[str, bytes]:
    """The records of the PDFs that stay. A lost record is no reason to refuse a build."""
    if left and earlier and earlier.record:
        with suppress(Fault):
            parts = record.read_record(folder / record.RECORD).parts
            return {name: data for name, data in parts.items() if f"{name}.pdf" in left}
    return {}


def _keep(recorder: Recorder, file: Path) -> None:
    baseline = recorder.whole_game()
    packed = {name: record.pack(part) for name, part in baseline.parts.items()}
    private = record.pack(baseline.private) if baseline.private else b""
    deliver(file.parent, {file.name: record.Record(record.FORMAT, packed, [], private).encode()}, ours=())


def _chosen_jobs(kit: Kit, only: Sequence[str]) -> list[str]:
    wanted = [name.strip().removesuffix(".pdf") for names in only for name in names.split(",")]
    for name in wanted:
        if name in kit.all_job_names and name not in kit.job_names:
            raise Fault("wrong-call", f"--where leaves no piece for {name}.pdf.")
        if name not in kit.job_names:
            raise Fault("wrong-call", f"{kit.game.title} has no file '{name}'.", did_you_mean(name, kit.job_names))
    return [name for name in kit.job_names if not wanted or name in wanted]


def _differs(kit: Kit, file_name: str, entry: FileEntry, request: Request) -> bool:
    """The same game gives the same bytes, so making the file again tells exactly."""
    job = kit.job(file_name[:-4]) if file_name[:-4] in kit.job_names else None
    return job is None or sha256(print_document(kit, job.document, request.draft)).hexdigest() != entry.sha256
