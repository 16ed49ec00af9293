"""Cuts a stream of texts into groups that are bounded both in number and in size."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")


def in_groups(
    items: Iterable[T], size_of: Callable[[T], int], *, most_items: int, full_size: int
) -> Iterator[list[T]]:
    """A group ends with the item that brings it to either limit."""
    group: list[T] = []
    size = 0
    for item in items:
        group.append(item)
        size += size_of(item)
        if len(group) >= most_items or size >= full_size:
            yield group
            group, size = [], 0
    if group:
        yield group
