import pytest

from rolnegro.characters.actions.drafting import save_draft
from rolnegro.characters.models import Character
from rolnegro.characters.profiles import Profile
from rolnegro.systems.gumshoe.system import GUMSHOE
from tests.campaigns.table import Table
from tests.factories import by, make_character, make_sombra
from tests.replays import replayed
from tests.systems.sombra.sheets.table import SHEET


@pytest.fixture
def table(db):
    return replayed(Table)


@pytest.fixture
def lourdes(table):
    """The player's character: Fighting 6, and 4 in Athletics, Health and Stability."""
    return make_character(table.gm, table.player, "Lourdes")


@pytest.fixture
def draft(table):
    """The player's draft, awaiting approval."""
    profile = Profile("Inés Valcárcel", "A night nurse.", ("Forensics",))
    key = save_draft(by(table.player), None, profile, {GUMSHOE: {"fighting": 5, "health": 3}}, submit=True)
    return Character.objects.get(key=key)


@pytest.fixture
def gunwoman(table, lourdes):
    """The player's character, with a Sistema Sombra sheet besides."""
    return make_sombra(table.gm, lourdes, SHEET)
