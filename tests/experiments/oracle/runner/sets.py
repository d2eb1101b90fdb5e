"""Sets that iterate, print and pop in sorted order."""

from collections.abc import Callable, Iterator
from typing import Any

from .tape import Unsupported


def keep_sorted(value: Any) -> Any:
    """Set operations give a plain set even for a subclass, and so do those on a dict's keys."""
    return SortedSet(value) if type(value) is set else value


def _sorting(method: Callable) -> Callable:
    return lambda self, *others: keep_sorted(method(self, *others))


class SortedSet(set):
    copy = _sorting(set.copy)
    union = _sorting(set.union)
    intersection = _sorting(set.intersection)
    difference = _sorting(set.difference)
    symmetric_difference = _sorting(set.symmetric_difference)

    def __iter__(self) -> Iterator:
        try:
            return self._walk(sorted(set.__iter__(self)))
        except TypeError:
            raise Unsupported("the items of a set have no order") from None

    def _walk(self, items: list) -> Iterator:
        for index in range(len(items) + 1):
            if len(self) != len(items):
                raise RuntimeError("Set changed size during iteration")
            if not self.issuperset(items):
                raise Unsupported("the items of a set were replaced during iteration")
            yield from items[index : index + 1]

    def __repr__(self) -> str:
        return "{" + ", ".join(map(repr, self)) + "}" if self else "set()"

    def pop(self) -> Any:
        if not self:
            raise KeyError("pop from an empty set")
        first = next(iter(self))
        self.remove(first)
        return first
