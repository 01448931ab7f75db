import pytest

from rolnegro.campaigns.models import Role
from tests.decks.table import stocked_gm
from tests.factories import MemberFactory
from tests.replays import replayed


@pytest.fixture
def gm(db, client):
    """The GM of a stocked campaign, with `client` signed in as them."""
    member = replayed(stocked_gm)
    client.force_login(member.user)
    return member


@pytest.fixture
def other_gm(db):
    return stocked_gm()


@pytest.fixture(params=["player", "spectator", "removed GM", "outsider"])
def intruder(request, gm):
    seats = {
        "player": {"campaign": gm.campaign},
        "spectator": {"campaign": gm.campaign, "role": Role.SPECTATOR},
        "removed GM": {"campaign": gm.campaign, "role": Role.GM, "active": False},
        "outsider": {"role": Role.GM},
    }
    return MemberFactory(**seats[request.param])
