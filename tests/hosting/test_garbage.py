"""A worker's full collections wait for the requests in progress."""

import threading
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pytest

from rolnegro.hosting.network import garbage


class Heap:
    """Stands for the module `gc`."""

    def __init__(self):
        self.middle_collections, self.events, self.found_due = 0, [], threading.Event()

    def get_count(self):
        if self.middle_collections >= garbage.DUE:
            self.found_due.set()
        return 0, 0, self.middle_collections

    def collect(self):
        self.middle_collections = 0
        self.events.append("collected")


@pytest.fixture
def heap():
    with mock.patch.object(garbage, "gc", Heap()) as heap:
        yield heap


def overlap(heap, meanwhile):
    """A second request arrives during a first, which has made a collection due and calls `meanwhile` with it."""
    collector = garbage.Collector()

    def first(pool):
        heap.middle_collections = garbage.DUE
        meanwhile(pool.submit(collector.run, heap.events.append, "second"))
        heap.events.append("first")

    with ThreadPoolExecutor(1) as pool:
        collector.run(first, pool)
    return heap.events


def test_a_collection_comes_between_two_requests(heap, monkeypatch):
    monkeypatch.setattr(garbage, "LONGEST_WAIT", None)
    assert overlap(heap, lambda _second: heap.found_due.wait()) == ["first", "collected", "second"]


def test_a_slow_request_holds_up_neither_the_collection_nor_the_next_request(heap, monkeypatch):
    monkeypatch.setattr(garbage, "LONGEST_WAIT", 0)
    assert overlap(heap, lambda second: second.result()) == ["collected", "second", "first"]
