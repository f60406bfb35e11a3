"""Checks that the kit has the pieces that the game needs."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress

from rtw_print.expr import Expression
from rtw_print.findings import Fault, did_you_mean
from rtw_print.model.tables import Row, Table
from rtw_print.referee.check import Case, Remark, check
from rtw_print.referee.columns import is_plain
from rtw_print.referee.money import Money, amount_text
from rtw_print.referee.tables import rule_scopes


@check("warning")
def no_piece(case: Case) -> Iterator[Remark]:
    """A row has no card, counter or other piece, though at least half of its table does.

    Terrain is left alone, and so is a spreadsheet with no declared types, where a quantity of 0 is normal.

    ```diff
     tables:
       robots:
         rows:
           scout: {copies: 2}
    -      hauler: {copies: 0}
    +      hauler: {copies: 1}
     pieces:
       robots: {kind: counter, each: robots, copies: copies}
    ```
    """
    terrain = {kind.table for board in case.kit.boards.values() for kind in board.land.kinds[:1]}
    judged = {table for table in case.game.tables.values() if not is_plain(table)} - terrain
    made: dict[tuple[Table, str], set[str]] = defaultdict(set)
    for piece in case.kit.pieces if judged else ():
        for row in piece.rows:
            made[row.table, piece.set.spec.kind].add(row.id)
    # A set that could not be made has been reported, and is the reason for what is missing.
    failed = {finding.subject for finding in case.report if finding.severity == "error"} & case.game.spec.pieces.keys()
    for (table, kind), ids in made.items():
        for row in table if table in judged and 2 * len(ids) >= len(table) and not failed else ():
            if row.id not in ids:
                hint = "Check its number of copies, and the each and where of its set of pieces."
                yield Remark(row.id, row.place(), f"no {kind} is printed for {row.name or row.id}", hint)


@check("warning")
def empty_where(case: Case) -> Iterator[Remark]:
    """The `where` of a set of pieces, or of a rule, is true of no row, so nothing is printed or checked.

    Text is compared letter for letter, and a row's id is in small letters.

    ```diff
     tables:
       robots: {rows: {scout: {speed: 4}}}
     pieces:
    -  robots: {kind: counter, each: robots, where: name == 'scout'}
    +  robots: {kind: counter, each: robots, where: name == 'Scout'}
    ```
    """
    if case.report.error_count:  # A set that could not be made is empty too.
        return
    scope, spec = case.kit.workshop.scope, case.game.spec
    empty = [(name, one.where) for name, one in spec.pieces.items() if not scope["pieces"].field(name).field("kinds")]
    for name, rule in spec.rules.items():
        with suppress(Fault):  # The rule itself is reported.
            if rule.where and rule.each and not any(rule.where.evaluate(one) for _, one in rule_scopes(rule, scope)):
                empty.append((name, rule.where))
    for name, where in empty:
        if where:
            hint = "Check its spelling and capitals against the table."
            yield Remark(str(name), where.place or spec.place, f"no row of {name} has {where.source}", hint)


@check("warning")
def too_few_pieces(case: Case) -> Iterator[Remark]:
    """With the most players, the kit has fewer pieces than `needs` asks for, or too few tokens for the start.

    ```diff
     players: {min: 2, max: 4}
     needs:
       flags: {per_player: 3}
     pieces:
    -  flags: {kind: counter, front: {icon: flag}, copies: 10}
    +  flags: {kind: counter, front: {icon: flag}, copies: 12}
    ```
    """
    spec = case.game.spec
    players = spec.players.max if spec.players else 1
    for name, need in spec.needs.items():
        if name not in spec.pieces:
            message = f"there is no set of pieces '{name}'"
            raise Fault("unknown-reference", message, did_you_mean(name, spec.pieces), name.place)
        wanted = _wanted(case, need.total, 1) + _wanted(case, need.per_player, players)
        printed = _copies(case, name)
        for row, count in wanted.items():
            if printed[row] < count:
                what = f"{count:,} of {row or name}"
                who = f"{players} players need" if need.per_player and players > 1 else "the game needs"
                message = f"{who} {what}, but the kit has {printed[row]:,}"
                yield Remark(row.id if row else str(name), need.place, message, "Print more copies.")
    money = case.study(Money)
    printed = _copies(case) if money.tokens else Counter()
    for resource, amount in (money.start or {}).items():
        if tokens := money.tokens.get(resource):
            values = [(token.cells["value"], printed[token]) for token in tokens]
            held = sum(value * copies for value, copies in values if value <= amount)
            if any(copies for _, copies in values) and held < amount * players:
                message = f"each of {players} players starts with {amount_text(amount, resource)}, "
                message += f"but the tokens that are small enough add up to {held:,}"
                yield Remark((resource or tokens[0].table).id, tokens[0].place(), message, "Print more copies.")


def _wanted(case: Case, expression: Expression | None, times: int) -> Counter[Row | None]:
    """None stands for any piece of the set."""
    if expression is None:
        return Counter()
    value = expression.evaluate(case.kit.workshop.scope)
    if isinstance(value, int | float):
        return Counter({None: -int(-value * times // 1)})
    rows = list(value) if isinstance(value, Table | tuple | list) else [value]
    if not all(isinstance(row, Row) for row in rows):
        raise Fault("wrong-type", f"'{expression.source}' is not a number or a list of rows", place=expression.place)
    return Counter({row: count * times for row, count in Counter(rows).items()})


def _copies(case: Case, set_id: str = "") -> Counter[Row | None]:
    copies: Counter[Row | None] = Counter()
    for piece in case.kit.pieces:
        if set_id in ("", piece.set.id):
            for row in (None, *piece.rows):
                copies[row] += piece.copies
    return copies
