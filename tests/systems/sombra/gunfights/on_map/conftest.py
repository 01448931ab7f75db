import pytest

from tests.systems.sombra.gunfights.on_map.robbery import set_the_scene
from tests.systems.sombra.gunfights.table import THUGS


@pytest.fixture
def robbery(armed):
    """The first round, with no fog. The thugs wait."""
    set_the_scene(armed)
    armed.start(on_map="on")
    armed.declare_for(*THUGS, stands="on")
    return armed
