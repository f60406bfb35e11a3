"""Checks on flows. In a flow that is a contest, the odds find the same faults."""

from collections.abc import Iterator

from rtw_print.findings import Fault
from rtw_print.odds import flow_faults
from rtw_print.referee.check import Case, Remark, check

_OWN = ("unreachable-step", "dead-end", "endless-loop", "uncovered-outcome")


@check("warning")
def unreachable_step(case: Case) -> Iterator[Remark]:
    """Nothing leads to a step of a flow.

    ```diff
     flows:
       repair:
         steps:
    -      damaged: {ask: Is it damaged?, branches: {Yes: done, No: done}}
    +      damaged: {ask: Is it damaged?, branches: {Yes: mend, No: done}}
           mend: Mend it.
           done: {end: Move on.}
    ```
    """
    return _remarks(case, "unreachable-step")


@check("error")
def dead_end(case: Case) -> Iterator[Remark]:
    """A step or a branch leads nowhere, or to a step that does not exist.

    ```diff
     flows:
       repair:
         steps:
           mend: Mend it.
    +      done: {end: Move on.}
    ```
    """
    return _remarks(case, "dead-end")


@check("error")
def endless_loop(case: Case) -> Iterator[Remark]:
    """A flow has a loop from which no end can be reached.

    ```diff
     flows:
       repair:
         steps:
    -      mend: {do: Try to mend it., roll: d6, branches: {1-6: mend}}
    +      mend: {do: Try to mend it., roll: d6, branches: {1-5: mend, 6: done}}
           done: {end: Move on.}
    ```
    """
    return _remarks(case, "endless-loop")


@check("error")
def uncovered_outcome(case: Case) -> Iterator[Remark]:
    """A roll or a contest has a result, such as a tie, that nothing covers.

    ```diff
     flows:
       repair:
         steps:
    -      mend: {do: Try to mend it., roll: d6, branches: {1-2: mend, 4-6: done}}
    +      mend: {do: Try to mend it., roll: d6, branches: {1-3: mend, 4-6: done}}
           done: {end: Move on.}
    ```
    """
    return _remarks(case, "uncovered-outcome")


def _remarks(case: Case, name: str) -> Iterator[Remark]:
    faults = case.study(_faults)
    return (Remark(flow, fault.place, fault.message, fault.hint) for flow, fault in faults if fault.check == name)


def _faults(case: Case) -> list[tuple[str, Fault]]:
    """Any other kind of fault in a flow is reported as it is."""
    flows = case.game.spec.flows
    faults = [(str(name), fault) for name in flows for fault in flow_faults(case.game, case.kit.contests, name)]
    for name, fault in faults:
        if fault.check not in _OWN:
            case.report.fault(fault, case.game.spec.place, subject=name)
    return faults
