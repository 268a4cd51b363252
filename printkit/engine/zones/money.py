"""Money in printed coins or notes of several values: a bank, and purses that make change."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, TypeVar, Unpack

from printkit.engine.declare.pieces import Piece
from printkit.engine.zones.piles import Options, Supply, Zone, respecify

P = TypeVar("P", bound=Piece)
# Keeps the search for change quick when there is none to be found.
_MOST_TRIES = 20_000


class Bank(Supply[P]):
    """The supply of a component whose rows have a `value` or a `worth`. It has an `amount`.

    Running out is an error, as the kit then has too few coins. With `limited`, it pays as much as it can instead.
    """

    __slots__ = ()

    def __init__(self, holds: type[P] | str, limited: bool = False, **options: Unpack[Options]) -> None:
        super().__init__(holds, **options)
        respecify(self, limited=limited)

    @property
    def amount(self) -> int:
        return _amount(self)


class Purse(Zone[P]):
    """Coins from a `Bank`. It has an `amount`, and can `gain(amount)` and `pay(amount, to=another_purse)`.

    As few coins move as will do. If the bank lacks the change, all purses trade their small coins in.
    """

    __slots__ = ()
    kind = "purse"

    def __init__(self, holds: type[P] | str, **options: Unpack[Options]) -> None:
        super().__init__(holds, **options)

    @property
    def amount(self) -> int:
        return _amount(self)

    def gain(self, amount: int) -> int:
        """Take money from the bank. It returns the amount, which is less only if a `limited` bank runs out."""
        bank = self._bank
        asked = _checked(amount)
        for paid in range(min(asked, bank.amount), -1, -1) if bank.spec.limited else [asked]:
            if _exchange(bank, self, paid) or share_out({self: self.amount + paid}):
                return paid
        raise ValueError(
            f"{bank} cannot pay {asked} with the coins that are printed; print more, or make it Bank(..., limited=True)"
        )

    def pay(self, amount: int, to: "Purse[P] | None" = None) -> None:
        """Give money to the bank, or to another purse. It is an error to pay more than there is."""
        if _checked(amount) > self.amount:
            raise ValueError(f"{self} has {self.amount}, and cannot pay {amount}; test its amount first")
        if to is self or _exchange(self, self._bank if to is None else to, amount):
            return
        if not share_out({self: self.amount - amount} | ({} if to is None else {to: to.amount + amount})):
            raise ValueError(f"nobody has the change for a payment of {amount}; print more small coins")

    @property
    def _bank(self) -> Bank[P]:
        return self._ledger.zones[self.spec.bank]  # type: ignore[return-value]


def set_amount(purse: Purse[Any], amount: object) -> None:
    """For a position that is given, and not played."""
    if type(amount) is not int or amount < 0 or not share_out({purse: amount}):
        raise ValueError(f"the printed coins cannot give {purse} {amount}")


def share_out(amounts: Mapping[Purse[Any], int]) -> bool:
    """Gives purses of one bank these amounts, in large coins. If need be, its other purses change their coins too.

    False, with nothing moved, if the printed coins cannot do it.
    """
    bank = next(iter(amounts))._bank
    others = [zone for zone in bank._ledger.zones if isinstance(zone, Purse) and zone._bank is bank]
    for wanted in (amounts, {purse: purse.amount for purse in others} | {**amounts}):
        pool = sum(map(_counts, wanted), _counts(bank))
        if (shares := next(_shares([*wanted.values()], pool, [_MOST_TRIES]), None)) is not None:
            for purse, share in zip(wanted, shares):
                _hand_over(purse, bank, [*(_counts(purse) - share).items()])
            for purse, share in zip(wanted, shares):
                _hand_over(bank, purse, [*(share - _counts(purse)).items()])
            return True
    return False


def _shares(amounts: list[int], pool: Counter[int], tries: list[int]) -> Iterator[list[Counter[int]]]:
    """The ways to make each amount from the pool, until the `tries` run out."""
    if not amounts:
        yield []
    elif sum(amounts) <= sum(value * count for value, count in pool.items()):
        for first in _ways(amounts[0], sorted(pool.items(), reverse=True), tries):
            yield from ([first, *rest] for rest in _shares(amounts[1:], pool - first, tries))


def _ways(amount: int, coins: list[tuple[int, int]], tries: list[int]) -> Iterator[Counter[int]]:
    tries[0] -= 1
    if not amount:
        yield Counter()
    elif tries[0] > 0 and amount <= sum(value * count for value, count in coins):
        (value, most), *smaller = coins
        for count in range(min(most, amount // value), -1, -1):
            yield from (rest + Counter({value: count}) for rest in _ways(amount - count * value, smaller, tries))


def _checked(amount: object) -> int:
    if type(amount) is not int or amount < 0:
        raise ValueError(f"an amount of money is a whole number that is not negative, not {amount!r}")
    return amount


def _worth(zone: Zone[Any], coin: Piece) -> int:
    return zone._ledger.game.kit.components[coin.component].denominations[coin.id]


def _counts(zone: Zone[Any]) -> Counter[int]:
    """The number of coins of each value."""
    return Counter(_worth(zone, coin) for coin in zone._held)


def _amount(zone: Zone[Any]) -> int:
    return sum(_worth(zone, coin) for coin in zone._held)


def _exchange(payer: Zone[Any], payee: Zone[Any], amount: int) -> bool:
    """Pays, with change from the payee. False, with nothing moved, if their coins cannot make the amount."""
    given = _counts(payer)
    change = _counts(payee)
    values = sorted(given + change, reverse=True)
    counts = fewest_coins(amount, tuple((value, -change[value], given[value]) for value in values))
    _hand_over(payer, payee, [*zip(values, counts or ())])
    return counts is not None


def _hand_over(giver: Zone[Any], taker: Zone[Any], counts: Sequence[tuple[int, int]]) -> None:
    """So many coins of each value. A negative number goes the other way, afterwards."""
    for value, count in sorted(counts, key=lambda pair: pair[1] < 0):
        source, target = (giver, taker) if count > 0 else (taker, giver)
        for coin in [coin for coin in source._held if _worth(source, coin) == value][: abs(count)]:
            target.add(coin)


@lru_cache(maxsize=4096)
def fewest_coins(amount: int, limits: tuple[tuple[int, int, int], ...]) -> tuple[int, ...] | None:
    """A count for each (value, lowest count, highest count), from the largest value down, that makes the amount.

    The counts are as small as can be, whatever their sign. None if no counts make it.
    """
    if not limits:
        return None if amount else ()
    (value, lowest, highest), *others = limits
    least = sum(worth * low for worth, low, _ in others)
    most = sum(worth * high for worth, _, high in others)
    best: tuple[int, ...] | None = None
    fewest = float("inf")
    possible = [count for count in range(lowest, highest + 1) if least <= amount - count * value <= most]

    def at_best(count: int) -> float:
        return abs(count) + abs(amount - count * value) / (others[0][0] if others else 1)

    for count in sorted(possible, key=at_best):
        if at_best(count) >= fewest:
            break
        rest = fewest_coins(amount - count * value, tuple(others))
        if rest is not None and (moved := abs(count) + sum(map(abs, rest))) < fewest:
            best = (count, *rest)
            fewest = moved
    return best
