"""Everything that can be wrong with a game's flows and contests, for the referee."""

from collections.abc import Iterator

from rtw_print.findings import Fault
from rtw_print.model import flows
from rtw_print.model.game import Game
from rtw_print.odds.contest import Contests


def flow_faults(game: Game, contests: Contests, flow_id: str) -> Iterator[Fault]:
    """The rolls of a flow that is a contest may use its roles, so those are left to the contest."""
    try:
        flow = flows.read_flow(game, flow_id)
    except Fault as fault:
        yield fault
        return
    yield from flows.unreachable_steps(flow)
    yield from flows.dead_ends(flow)
    yield from flows.endless_loops(flow)
    if not any(spec.flow == flow_id for spec in game.spec.contests.values()):
        outcomes = dict.fromkeys(contests.broken, ()) | {contest.id: contest.outcomes for contest in contests}
        yield from flows.uncovered_outcomes(flow, game.scope, outcomes)
