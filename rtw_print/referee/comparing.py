"""How rows compare, for the balance checks and the balance report."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from fractions import Fraction
from itertools import groupby
from typing import Any

from msgspec import Struct

from rtw_print.expr.values import is_blank, show
from rtw_print.model.tables import Amounts, Row, Table
from rtw_print.odds import Contest, Matchup, choice_id
from rtw_print.referee.check import Case
from rtw_print.referee.columns import named_columns
from rtw_print.referee.prices import Prices

# For each opponent and situation, how a row fares with each of its own choices, such as its weapons.
# A situation starts with 1 if the row attacks, or -1. A result starts with how freely the attack is permitted.
_Record = dict[tuple[Any, ...], list[tuple[Any, ...]]]


class Fight(Struct, frozen=True):
    """A contest in which rows attack rows, with its matchups in every situation."""

    contest: Contest
    matchups: list[Matchup]

    def sides(self, matchup: Matchup) -> tuple[Row, Row]:
        return matchup.roles[self.contest.roles[0]], matchup.roles[self.contest.roles[1]]

    def usual(self) -> list[Matchup]:
        """The permitted matchups in which each role that has a default takes it."""
        roles = list(self.contest.spec.roles.items())[2:]
        defaults = [(str(name), choice_id(role.default)) for name, role in roles if role.default]
        permitted = (matchup for matchup in self.matchups if matchup.allowed)
        return [one for one in permitted if all(choice_id(one.roles[name]) == usual for name, usual in defaults)]


class Dominance(Struct, frozen=True):
    """`better` equals or beats `worse` in every way, at no higher price. `ways` names its advantages."""

    worse: Row
    better: Row
    ways: tuple[str, ...]


def all_matchups(case: Case) -> dict[Contest, list[Matchup]]:
    """A contest with a fault in any matchup is reported, and left out."""
    found = {}
    for contest in case.kit.contests:
        with case.report.catching(contest.place, subject=contest.id):
            found[contest] = contest.matchups(every=contest.roles)
    return found


def fights(case: Case) -> list[Fight]:
    worked_out, named = case.study(all_matchups), case.game.spec.balance.contests
    contests = list(worked_out) if named is None else [case.kit.contests.named(name) for name in named]
    candidates = [Fight(contest, worked_out.get(contest, [])) for contest in contests if len(contest.roles) > 1]
    return [
        fight
        for fight in candidates
        if fight.matchups and all(isinstance(side, Row) for one in fight.matchups for side in fight.sides(one))
    ]


def price(case: Case, row: Row) -> float | None:
    """As one number. None if the row cannot be bought."""
    return case.study(Prices).number(row)


def strength(case: Case, row: Row) -> Fraction | None:
    """Its mean `strength` over its permitted attacks in the first fight. None if it has none."""
    return case.study(_strengths).get(row)


def _strengths(case: Case) -> dict[Row, Fraction]:
    results = defaultdict(list)
    for fight in case.study(fights)[:1]:
        for matchup in fight.usual():
            results[fight.sides(matchup)[0]].append(matchup.strength)
    return {row: sum(values, Fraction(0)) / len(values) for row, values in results.items()}


def dominance(case: Case) -> list[Dominance]:
    """One entry for each row that is outdone. Rows are compared within their own table."""
    prices, abilities = case.study(Prices), named_columns(case.game, case.game.spec.balance.abilities)
    fighters = {row.table for fight in case.study(fights) for one in fight.matchups for row in fight.sides(one)}
    found: list[Dominance] = []
    for table in map(case.game.tables.__getitem__, prices.columns):
        stats = [key for key, column in table.columns.items() if column.spec.better and key != prices.columns[table.id]]
        if stats or table in fighters:
            found += _outdone(case, table, stats, [key for owner, key in abilities if owner is table])
    return found


def _outdone(case: Case, table: Table, stats: list[str], abilities: list[str]) -> Iterator[Dominance]:
    prices = case.study(Prices)
    rows = [row for row in table if row in prices.paid]
    scores = [_scores(row, prices, stats, abilities) for row in rows]
    for index, rivals in enumerate(_at_least_as_good(scores)):
        rivals &= ~(1 << index)
        while rivals:
            other = (rivals & -rivals).bit_length() - 1
            rivals &= rivals - 1
            worse, better = rows[index], rows[other]
            if not _fares_as_well(case, better, worse):
                continue
            ways = _ways(better, worse, prices, stats)
            ways += _advantages(case, better, worse)
            if ways or other < index or scores[other] != scores[index]:  # Of two equals, the later is reported.
                yield Dominance(worse, better, tuple(ways))
                break


def _scores(row: Row, prices: Prices, stats: list[str], abilities: list[str]) -> dict[Hashable, float]:
    """Higher is better in each, and one that is left out is 0."""
    paid: dict[Any, Any] = {None: prices.number(row)} if prices.has_worth else prices.paid[row]
    scores: dict[Hashable, float] = {("price", resource): -amount for resource, amount in paid.items()}
    for key in stats:
        value, sign = row.cells[key], 1 if row.table.columns[key].spec.better == "higher" else -1
        if isinstance(value, Amounts):
            scores |= {(key, resource): sign * amount for resource, amount in value.parts.items()}
        elif isinstance(value, int | float):
            scores[key] = sign * value
        elif not is_blank(value):
            scores[key, show(value)] = 1  # Such as X, or dice: only the same is as good.
    for key in abilities:
        value = row.cells[key]
        scores |= {(key, show(one)): 1 for one in (value if isinstance(value, tuple | list) else [value]) if one}
    return scores


def _at_least_as_good(scores: list[dict[Hashable, float]]) -> list[int]:
    """For each row, a bit for every row that is no worse in any score. Trying each pair would be far slower."""
    everyone = (1 << len(scores)) - 1
    by_score: dict[Hashable, list[tuple[float, int]]] = defaultdict(list)
    for index, own in enumerate(scores):
        for name, value in own.items():
            by_score[name] += [(value, index)] if value else []
    rivals = [everyone] * len(scores)
    for entries in by_score.values():
        at_zero = everyone & ~sum(1 << index for _, index in entries)
        ahead = 0
        for value, tied in groupby(sorted(entries, reverse=True), lambda entry: entry[0]):
            indexes = [index for _, index in tied]
            ahead |= sum(1 << index for index in indexes)
            for index in indexes:
                rivals[index] &= ahead | at_zero if value < 0 else ahead
        if behind := sum(1 << index for value, index in entries if value < 0):
            for index in set(range(len(scores))).difference(index for _, index in entries):
                rivals[index] &= ~behind
    return rivals


def _ways(better: Row, worse: Row, prices: Prices, stats: list[str]) -> list[str]:
    ways = []
    if prices.number(better) != prices.number(worse):
        ours, theirs = prices.text(better), prices.text(worse)
        if prices.has_worth and prices.paid[better].keys() != prices.paid[worse].keys():
            ours, theirs = f"{ours}, worth {prices.number(better):g},", f"{theirs}, worth {prices.number(worse):g}"
        ways.append(f"a lower price ({ours} against {theirs})")
    for key in stats:
        ours, theirs = (show(row.cells[key]) or "none" for row in (better, worse))
        if ours != theirs:
            ways.append(f"better {worse.table.columns[key].label.lower()} ({ours} against {theirs})")
    return ways


def _advantages(case: Case, better: Row, worse: Row) -> list[str]:
    """What the contests add to the stats. Odds are compared only where both rows may fight."""
    records, found = case.study(_records), set()
    if not records[worse].keys() >= case.study(_attacks).get(better, set()):
        found.add("more targets")
    # One row may outdo thousands, so only the worse row's situations are gone through.
    for situation, theirs in records[worse].items():
        is_attack = situation[0] > 0
        for mine in records[better][situation]:
            if any(_is_as_good(other, mine) for other in theirs):
                continue
            shared = [other[1:] for other in theirs if other[0] and mine[0]]
            if not shared:
                found.add("more targets" if is_attack else "fewer possible attackers")
            elif any(_is_as_good(other, mine[1:]) for other in shared):
                found.add("fewer conditions on its attacks" if is_attack else "more conditions on attacks against it")
            else:
                found.add("better odds")
    return sorted(found)


def _attacks(case: Case) -> dict[Row, set[tuple[Any, ...]]]:
    """The situations in which each row may attack."""
    return {
        row: {situation for situation, results in record.items() if any(result[0] > 0 for result in results)}
        for row, record in case.study(_records).items()
    }


def _is_as_good(result: tuple[Any, ...], other: tuple[Any, ...]) -> bool:
    return all(a >= b for a, b in zip(result, other, strict=True))


def _fares_as_well(case: Case, row: Row, other: Row) -> bool:
    records = case.study(_records)
    ours = records[row]
    return all(
        any(_is_as_good(mine, theirs) for mine in ours.get(situation, ()))
        for situation, results in records[other].items()
        for theirs in results
    )


def _records(case: Case) -> dict[Row, _Record]:
    records: dict[Row, _Record] = defaultdict(dict)
    for fight in case.study(fights):
        contest = fight.contest
        for role, sign in zip(contest.roles, (1, -1), strict=False):
            others = [name for name in contest.roles if name != role and not contest.depends(name, role)]
            for matchup in fight.matchups:
                freedom = matchup.allowed + (matchup.allowed and not matchup.condition)
                result = (freedom, matchup.strength, -matchup.figures.get("damage_taken", 0)) if freedom else (0, 0, 0)
                situation = sign, contest.id, *[choice_id(matchup.roles[name]) for name in others]
                results = records[matchup.roles[role]].setdefault(situation, [])
                results.append(result if sign > 0 else tuple([-part for part in result]))
    return records
