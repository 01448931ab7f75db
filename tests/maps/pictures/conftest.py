import pytest


@pytest.fixture
def table(table, settings):
    """Its files are kept in a store that has no paths, as a bucket has none."""
    settings.STORAGES = settings.STORAGES | {
        "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}
    }
    return table
