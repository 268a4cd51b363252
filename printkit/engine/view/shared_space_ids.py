"""Decides which board a space's id refers to, when several boards have a space with that id."""

from collections.abc import Collection, Mapping


def boards_meant(owners: Mapping[str, int | None], in_use: Collection[str], seat: int | None) -> list[str]:
    """Returns the likeliest boards among `owners`, which maps each board that has the space to its owner.

    Boards `in_use` by the move's pieces come first, then the first shared board, then the seat's own, then any.
    """
    used = [board for board in owners if board in in_use]
    shared = [board for board, owner in owners.items() if owner is None]
    own = [board for board, owner in owners.items() if owner == seat]
    return used or shared[:1] or own or list(owners)
