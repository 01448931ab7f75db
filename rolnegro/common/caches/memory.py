"""A store of bounded size, which forgets what was used longest ago."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import Generic, TypeVar

from cachetools import LRUCache
from django.conf import settings

from rolnegro.common.upload_limits import MEGABYTE

Value = TypeVar("Value")

KEY_SIZE = 1000
"""Bytes allowed for each entry's key."""


class Memory(Generic[Value]):
    def __init__(self, *, megabytes: int, size_of: Callable[[Value], int]) -> None:
        self._lock = Lock()
        self._entries: LRUCache[Hashable, Value] = LRUCache(
            megabytes * MEGABYTE, getsizeof=lambda value: size_of(value) + KEY_SIZE
        )

    def recall(self, key: Hashable) -> Value | None:
        with self._lock:
            return self._entries.get(key)

    def keep(self, key: Hashable, value: Value) -> Value:
        """Store a value and give it back.

        One that would push out too much is not stored. Nor is any on the development server, whose templates change.
        """
        if not settings.DEBUG and self._entries.getsizeof(value) <= self._entries.maxsize // 4:
            with self._lock:
                self._entries[key] = value
        return value

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
