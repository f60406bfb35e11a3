"""Checks on numbers that are legal, but doubtful."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from rtw_print.expr.functions import listed
from rtw_print.model.tables import Row
from rtw_print.odds import Matchup
from rtw_print.referee.check import Case, Remark, check, some
from rtw_print.referee.comparing import dominance, fights
from rtw_print.referee.prices import Prices


@check("warning")
def worse_buy(case: Case) -> Iterator[Remark]:
    """Another row of the table equals or beats this one in every way, at no higher price.

    The ways are the columns that say which way is `better`, the odds against every opponent in every
    situation, and the columns listed under `balance: abilities`.

    ```diff
     tables:
       robots:
         columns: {speed: {better: higher}}
         rows:
           scout: {cost: 3, speed: 4}
    -      hauler: {cost: 5, speed: 2}
    +      hauler: {cost: 2, speed: 2}
    ```
    """
    prices = case.study(Prices)
    for found in case.study(dominance):
        worse, better = found.worse, found.better
        message = f"{worse} is a worse buy than {better}, which has {listed(found.ways)}"
        if not found.ways:
            message = f"{worse} offers nothing that {better} does not, at the same price"
        hint = "Lower its price or improve it. If it has an ability, name that column under balance: abilities."
        yield Remark(worse.id, worse.place(prices.columns[worse.table.id]), message, hint)


@check("warning")
def hopeless_attack(case: Case) -> Iterator[Remark]:
    """An attack is permitted, but no roll lets it succeed.

    ```diff
     tables:
       robots:
         rows:
    -      scout: {power: 0, armor: 4}
    +      scout: {power: 2, armor: 4}
           hauler: {power: 3, armor: 6}
     contests:
       shove:
         roles: {actor: robots, rival: robots}
         total: {roll: d6 + actor.power, against: rival.armor, above: win, equal: lose, below: lose}
    ```
    """
    for title, row, targets in _attacks(case, lambda matchup: matchup.is_hopeless):
        hint = "Change the numbers, or forbid it under the contest's permissions."
        yield Remark(row.id, row.place(), f"{title}: {row} cannot succeed against {some(targets)}", hint)


@check("warning")
def certain_attack(case: Case) -> Iterator[Remark]:
    """An attack succeeds whatever the dice show, and they change nothing.

    ```diff
     tables:
       robots:
         rows:
           scout: {power: 2, armor: 4}
    -      hauler: {power: 4, armor: 6}
    +      hauler: {power: 3, armor: 6}
     contests:
       shove:
         roles: {actor: robots, rival: robots}
         total: {roll: d6 + actor.power, against: rival.armor, above: win, equal: lose, below: lose}
    ```
    """
    for title, row, targets in _attacks(case, lambda matchup: matchup.is_certain):
        hint = "Change the numbers, or tell players that they need not roll."
        yield Remark(row.id, row.place(), f"{title}: {row} cannot fail against {some(targets)}", hint)


@check("warning")
def indestructible(case: Case) -> Iterator[Remark]:
    """Every attack on a row is forbidden or hopeless, in every situation.

    ```diff
     tables:
       robots:
         rows:
           scout: {power: 2, armor: 4}
    -      hauler: {power: 3, armor: 9}
    +      hauler: {power: 3, armor: 6}
     contests:
       shove:
         roles: {actor: robots, rival: robots}
         total: {roll: d6 + actor.power, against: rival.armor, above: win, equal: lose, below: lose}
    ```
    """
    can_fall: dict[Row, bool] = {}
    for fight in case.study(fights):
        for matchup in fight.matchups:
            if not can_fall.get(target := fight.sides(matchup)[1]):
                can_fall[target] = matchup.allowed and not matchup.is_hopeless
    for row in (row for row, falls in can_fall.items() if not falls):
        hint = "Weaken it, or permit a stronger attacker."
        yield Remark(row.id, row.place(), f"no permitted attack can succeed against {row}", hint)


def _attacks(case: Case, is_odd: Callable[[Matchup], bool]) -> Iterator[tuple[str, Row, list[str]]]:
    """Each attacker once, with the targets for which the test holds."""
    for fight in case.study(fights):
        specs = list(fight.contest.spec.roles.items())[2:]
        varying = [str(name) for name, role in specs if not role.default]
        targets = defaultdict(list)
        for matchup in filter(is_odd, fight.usual()):
            attacker, target = fight.sides(matchup)
            situation = ", ".join(f"{name} {matchup.roles[name]}" for name in varying)
            targets[attacker].append(f"{target} ({situation})" if situation else str(target))
        yield from ((fight.contest.title, row, listed) for row, listed in targets.items())
