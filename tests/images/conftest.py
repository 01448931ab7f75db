import pytest

from tests.campaigns.table import Table


@pytest.fixture
def table(db, settings):
    """Its images are kept in a store that has no file paths."""
    settings.STORAGES = settings.STORAGES | {
        "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    }
    return Table()
