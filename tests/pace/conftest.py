import pytest

from tests.pace.moving_time import stopped_clock


@pytest.fixture
def clock():
    with stopped_clock() as stopped:
        yield stopped


@pytest.fixture(autouse=True)
def _no_fault_is_swallowed(caplog):
    """The driver logs a fault and goes on, which must not let a test pass."""
    yield
    faults = [one for one in caplog.get_records("call") if one.name == "rolnegro.pace.driver"]
    assert not faults, faults[0].exc_text
