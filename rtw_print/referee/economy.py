"""Checks on prices, income and tokens. They apply to a game that declares an `economy`."""

from collections.abc import Iterator

from rtw_print.referee.check import Case, Remark, check, some
from rtw_print.referee.money import Change, Money, amount_text


@check("warning")
def fractional_amount(case: Case) -> Iterator[Remark]:
    """A price, income or refund is not a whole number.

    ```diff
     economy: {refunds: resale}
     tables:
       robots:
         columns:
    -      resale: {formula: cost / 2}
    +      resale: {formula: round_down(cost / 2)}
         rows:
           scout: {cost: 5}
    ```
    """
    money = case.study(Money)
    for payment in (*money.prices, *money.income, *money.refunds):
        if parts := [amount_text(amount, resource) for resource, amount in payment.purse.items() if amount % 1]:
            hint = "Make it whole. A formula can end in | round_down or | round_up."
            yield Remark(payment.subject, payment.place, f"{payment.label} comes to {some(parts)}", hint)


@check("warning")
def missing_token(case: Case) -> Iterator[Remark]:
    """Play can reach an amount that the tokens cannot show.

    ```diff
     economy: {start: 10, tokens: coins}
     tables:
       robots:
         rows:
           scout: {cost: 4}
       coins:
         rows:
           five: {value: 5}
    +      one: {value: 1}
    ```
    """
    money = case.study(Money)
    for resource, tokens in money.tokens.items():
        change = Change([token.cells["value"] for token in tokens])
        lack = f"which tokens of {some(change.values)} cannot show"
        hint = "Add a smaller token, or change the amounts."
        for amount, way in money.holdings(resource):
            if not change.can_show(amount):
                message = f"a player can hold {amount_text(amount, resource)}, {lack}: {way}"
                yield Remark((resource or tokens[0].table).id, tokens[0].place("value"), message, hint)
                break
        for payment in (*money.income, *money.refunds):
            if not (amount := payment.purse.get(resource, 0)) % 1 and not change.can_show(amount):
                message = f"{payment.label} gives {amount_text(amount, resource)}, {lack}"
                yield Remark(payment.subject, payment.place, message, hint)
    spent = {resource: None for payment in money.prices for resource in payment.purse} if money.tokens else {}
    for resource in spent:
        if resource and resource not in money.tokens:
            yield Remark(resource.id, resource.place(), f"no token shows {resource}", "Add a row to the tokens.")


@check("warning")
def no_source(case: Case) -> Iterator[Remark]:
    """A price asks for a resource that nothing yields.

    Its sources are the economy's `income` and, where a board has `yields`, the cells of the map.

    ```diff
     economy: {income: mined}
     tables:
       goods:
         rows:
           scrap: {mined: 2}
    -      fuel: {mined: 0}
    +      fuel: {mined: 1}
       robots:
         columns: {cost: {type: amounts, of: goods}}
         rows:
           scout: {cost: 2 scrap + 1 fuel}
    ```
    """
    money, spec = case.study(Money), case.game.spec.economy
    boards = [board for board in case.kit.boards.values() if board.land.yields]
    gained = {resource for payment in money.income for resource, amount in payment.purse.items() if amount > 0}
    on_map = {name for board in boards for kind in board.terrains for name in board.land.yields[kind]}
    on_terrain = {name for board in boards for amounts in board.land.yields.values() for name in amounts}
    buyers = {resource: payment.row for payment in reversed(money.prices) for resource in payment.purse}
    for resource, buyer in buyers.items():
        if not resource or resource.name in on_map or not (spec and (spec.income or on_map)):
            continue
        if resource.name in on_terrain or resource not in gained:
            where = "no cell of the map" if resource.name in on_terrain else "nothing"
            message = f"{buyer} costs {resource}, but {where} yields any"
            yield Remark(resource.id, resource.place(), message, "Give it a source, or take it out of the prices.")


@check("warning")
def free_purchase(case: Case) -> Iterator[Remark]:
    """A row can be bought for nothing, so a player may take any number.

    ```diff
     economy: {price: cost}
     tables:
       robots:
         columns: {cost: number}
         rows:
    -      base: {cost: 0}
    +      base: {cost: none}
    ```
    """
    for payment in case.study(Money).prices:
        if not any(amount > 0 for amount in payment.purse.values()):
            hint = "Give it a price or, if it cannot be bought, write none."
            yield Remark(payment.subject, payment.place, f"{payment.row} can be bought for nothing", hint)


@check("warning")
def poor_start(case: Case) -> Iterator[Remark]:
    """What a player starts with can buy nothing.

    ```diff
    -economy: {start: 3}
    +economy: {start: 4}
     tables:
       robots:
         rows:
           scout: {cost: 4}
    ```
    """
    money, spec = case.study(Money), case.game.spec.economy
    priced = [payment for payment in money.prices if payment.purse]
    if (start := money.start) is None or not (priced and spec and spec.start):
        return
    short = [(sum(max(0, amount - start.get(kind, 0)) for kind, amount in one.purse.items()), one) for one in priced]
    lack, nearest = min(short, key=lambda pair: pair[0])
    if lack:
        held = " + ".join(amount_text(amount, resource) for resource, amount in start.items()) or "nothing"
        message = (
            f"a start of {held} can buy nothing: the nearest is {nearest.row}, at {nearest.row.cells[nearest.key]}"
        )
        yield Remark("start", spec.start.place, message, "Raise the start, or lower a price.")
