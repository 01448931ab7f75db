import pytest
from django.test import Client

from rolnegro.accounts.models import User
from tests.accounts.people import PASSWORD


@pytest.fixture(autouse=True)
def _invitations(db, settings):
    settings.HOLDS_INVITATION = "tests.accounts.people.holds_invitation"


@pytest.fixture
def greta():
    return User.objects.create_user("greta", password=PASSWORD)


@pytest.fixture
def administrator():
    return User.objects.create_superuser("amparo", password=PASSWORD)


@pytest.fixture
def as_greta(greta):
    return signed_in_as(greta)


@pytest.fixture
def as_administrator(administrator):
    return signed_in_as(administrator)


def signed_in_as(user):
    client = Client()
    client.force_login(user)
    return client
