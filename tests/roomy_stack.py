"""Gives the tests one large block for their frames.

CPython keeps frames in blocks of 16 KB. It maps one from the system each time a call crosses the end of the last,
and unmaps it on return, which the deep calls of templates and queries do all the time. A block is sized to the next
power of two that holds its first frame, so a frame of just over 512 KB leaves as much again for those after it.
"""

import pytest
from _pytest import runner


def _call(function, *arguments):
    return function(*arguments)


_call.__code__ = _call.__code__.replace(co_stacksize=2**16)


@pytest.hookimpl
def pytest_runtest_protocol(item, nextitem):
    return _call(runner.pytest_runtest_protocol, item, nextitem)
