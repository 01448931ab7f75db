from tests.decks.conftest import gm, intruder, other_gm  # noqa: F401
