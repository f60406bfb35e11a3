"""Exact chances for a game's contests."""

from rtw_print.odds.contest import Contest, Contests, load_contests
from rtw_print.odds.faults import flow_faults
from rtw_print.odds.matchup import Matchup
from rtw_print.odds.roles import choice_id, with_stat

__all__ = [
    "Contest",
    "Contests",
    "Matchup",
    "choice_id",
    "flow_faults",
    "load_contests",
    "with_stat",
]
