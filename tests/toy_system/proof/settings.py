"""The tests' settings with the toy installed, which is the only step outside a system's own folder."""

from tests.settings import *  # noqa: F403
from tests.settings import INSTALLED_APPS

# Beside the real systems, and before the features that they register with.
INSTALLED_APPS.insert(INSTALLED_APPS.index("rolnegro.systems.sombra") + 1, "tests.toy_system")
