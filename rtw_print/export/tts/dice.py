"""The dice that a game needs: of each kind, the most that any one roll takes."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress

from rtw_print.export.tts.objects import Thing, state
from rtw_print.findings import Fault
from rtw_print.model.contest_spec import ContestSpec
from rtw_print.model.dice import Dice, DiceExpression, as_roll, whole_number
from rtw_print.model.game import Game
from rtw_print.odds.roles import Cast, Roles

_BUILT_IN = (6, 4, 8, 10, 12, 20)
_DIE_MM = 30.0
# Matchups are many, but differ little in their dice.
_MATCHUPS_TRIED = 3_000

_Handful = tuple[int, ...]


def dice_for(game: Game) -> tuple[list[Thing], list[str]]:
    """Also names the dice for which nothing can stand in."""
    needed: Counter[int] = Counter()
    for handful in set(_handfuls(game)):
        needed |= Counter(abs(sides) for sides in handful if abs(sides) > 1)
    things: list[Thing] = []
    lacking = []
    for sides, count in sorted(needed.items()):
        if sides == 100:
            dice = [(10, "d100, tens"), (10, "d100, ones")]
        elif sides in _BUILT_IN:
            dice = [(sides, f"d{sides}")]
        else:
            whole = [die for die in _BUILT_IN if die % sides == 0][:1]
            dice = [(die, f"d{sides}: divide by {die // sides} and round up") for die in whole]
        lacking += [] if dice else [f"d{sides}"]
        things += (Thing(state(f"Die_{die}", name), _DIE_MM, _DIE_MM) for die, name in dice * count)
    return things, lacking


def _handfuls(game: Game) -> Iterator[_Handful]:
    rows = [game.constants, *(row for table in game.tables.values() for row in table.rows.values())]
    yield from (as_roll(cell).dice for row in rows for cell in row.cells.values() if isinstance(cell, Dice))
    for flow in game.spec.flows.values():
        for roll in (step.roll for step in flow.steps.values() if step.roll):
            with suppress(Fault):  # It needs a contest's roles, and is counted with that contest.
                yield as_roll(DiceExpression(roll).evaluate(game.scope)).dice
    for spec in game.spec.contests.values():
        roles = Roles(spec, game.scope)
        try:
            casts = roles.casts({}, spec.roles)
        except Fault:  # There are too many to list.
            casts = [roles.first_cast()]
        for cast in casts[:: len(casts) // _MATCHUPS_TRIED + 1]:
            with suppress(Fault):  # A matchup that cannot be worked out is the referee's to report.
                yield from _rolled(game, spec, roles, cast)


def _rolled(game: Game, spec: ContestSpec, roles: Roles, cast: Cast) -> Iterator[_Handful]:
    """Dice that are compared lie on the table together."""
    if pools := spec.pools:
        counts = (max(0, roles.value(side, cast, whole_number)) for side in (pools.attack, pools.defense))
        yield roles.value(pools.die, cast, as_roll).dice * sum(counts)
    together = [(spec.total.roll, spec.total.against)] if spec.total else []
    for side in (spec.strikes.attacker, spec.strikes.defender) if spec.strikes else ():
        if roles.value(side.strikes, cast, whole_number) > 0:
            together += (side.roll, side.against), (side.damage, None)
    if spec.flow:
        together += ((step.roll, None) for step in game.spec.flows[spec.flow].steps.values() if step.roll)
    for rolls in together:
        yield tuple(sides for roll in rolls if roll for sides in roles.value(roll, cast, as_roll).dice)
