"""Decoding one image at a time."""

import subprocess
import sys
import threading

import pytest

from rolnegro.hosting.network.gateway import THREADS_PER_WORKER
from rolnegro.images import decoding_lock
from rolnegro.images.models import Image
from tests.images.files import saved

TRY_THE_LOCK = """
import sys
from django.core.files import locks
print(locks.lock(open(sys.argv[1], "ab"), locks.LOCK_EX | locks.LOCK_NB))
"""


def test_no_other_process_decodes_meanwhile(settings):
    def is_free():
        command = [sys.executable, "-c", TRY_THE_LOCK, settings.DATA_DIR / "images.lock"]
        return subprocess.check_output(command, text=True).strip() == "True"

    with decoding_lock.turn_to_decode():
        assert not is_free()
    assert is_free()


def test_images_never_hold_every_thread():
    assert decoding_lock.MOST_IN_LINE < THREADS_PER_WORKER


def test_an_image_that_finds_the_line_full_is_told_at_once_to_come_back(table, monkeypatch):
    monkeypatch.setattr(decoding_lock, "_line", threading.BoundedSemaphore(1))
    with decoding_lock.turn_to_decode():
        answer = table.post(table.player, "upload_image", file=saved()).json()
    assert answer["busy"]
    assert "busy with other images" in answer["error"]
    assert not Image.objects.exists()
    assert "src" in table.post(table.player, "upload_image", file=saved()).json()


def test_a_failure_gives_up_its_place():
    for _ in range(decoding_lock.MOST_IN_LINE + 1):
        with pytest.raises(KeyError), decoding_lock.turn_to_decode():
            raise KeyError
