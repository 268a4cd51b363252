"""What all games of a kit share must not change, or one game would leak into the next."""

from typing import Any, NoReturn, Self, TypeVar

T = TypeVar("T")


def cannot_change(what: str) -> str:
    advice = (
        "keep it in a variable of the game, or declare a state like `damage = counters()` and set self[piece].damage"
    )
    return f"{what} belongs to the layout, which every game shares, so it cannot change; {advice}"


class ReadOnly:
    """Refuses assignments once `lock` has been called."""

    def __setattr__(self, name: str, value: Any) -> None:
        if "_locked" in self.__dict__:
            raise TypeError(cannot_change(f"'{name}' of {self!r}"))
        super().__setattr__(name, value)

    def __deepcopy__(self, memo: object) -> Self:
        return self


def lock(shared: ReadOnly) -> None:
    shared.__dict__["_locked"] = True


class ReadOnlyList(list[T]):
    """A cell that holds a list."""

    def _refuse(self, *arguments: Any, **settings: Any) -> NoReturn:
        raise TypeError("this list is a cell of a table, which every game shares; change a copy of it, from list(...)")

    append = clear = extend = insert = pop = remove = reverse = sort = _refuse
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse

    def __reduce__(self) -> tuple[Any, ...]:
        return list, ([*self],)
