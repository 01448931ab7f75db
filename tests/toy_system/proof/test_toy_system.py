"""Runs `playing.py` in a process of its own, so that no other test meets the toy's routes and registrations."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.database
def test_a_rule_system_plugs_in_from_its_own_folder(pytestconfig):
    options = ["--ds=tests.toy_system.proof.settings", "-p", "no:cacheprovider", "--quiet", "--tb=short"]
    command = [sys.executable, "-m", "pytest", *options, Path(__file__).with_name("playing.py")]
    run = subprocess.run(command, cwd=pytestconfig.rootpath, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
