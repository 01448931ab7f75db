"""Sends forms from real processes at the same instant."""

import multiprocessing
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from unittest import mock

from django.db import connections
from django.http import HttpResponse

from rolnegro.campaigns import submitting
from tests.play.table import text

PATIENCE = 60


@dataclass(frozen=True)
class Reply:
    status: int
    location: str
    text: str


@dataclass(frozen=True)
class Job:
    """A racer that sends no form, such as the clock."""

    work: Callable


def race(*senders):
    """Run each sender in a process of its own, and give their replies in order. A crash in one fails the test.

    All of them read the game and build their form before any may write, which is the worst that chance can do.
    """
    processes = multiprocessing.get_context("fork")
    line = processes.Barrier(len(senders))
    connections["default"].close()
    pipes = [processes.Pipe(duplex=False) for _ in senders]
    racers = [
        processes.Process(target=_run, args=(send, line, pipe), daemon=True)
        for send, (_, pipe) in zip(senders, pipes, strict=True)
    ]
    for racer in racers:
        racer.start()
    try:
        replies = [pipe.recv() if pipe.poll(PATIENCE) else "A process never answered." for pipe, _ in pipes]
    finally:
        for racer in racers:
            racer.kill()
            racer.join()
    crashes = [reply for reply in replies if not isinstance(reply, Reply)]
    assert not crashes, "\n".join(crashes)
    return replies


def _run(send, line, pipe):
    submission = submitting.submission

    def at_the_line(*args):
        line.wait(PATIENCE)
        return submission(*args)

    try:
        connections["default"] = connections.create_connection("default")
        if isinstance(send, Job):
            line.wait(PATIENCE)
            send.work()
            response = HttpResponse()
        else:
            with mock.patch.object(submitting, "submission", at_the_line):
                response = send()
        connections["default"].close()
        pipe.send(Reply(response.status_code, response.get("Location", ""), text(response)))
    except Exception:
        line.abort()
        pipe.send(traceback.format_exc())
