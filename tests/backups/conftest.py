from unittest import mock

import pytest

from tests.backups.sites import Sites


@pytest.fixture
def sites(tmp_path, settings, django_db_blocker):
    with django_db_blocker.unblock():
        yield Sites(tmp_path, settings)


@pytest.fixture
def never_listening(settings, tmp_path):
    """A server that should have refused to start fails the test, and opens no port."""
    settings.STATIC_ROOT, settings.STATICFILES_FINDERS = tmp_path / "static", []
    with (
        mock.patch("rolnegro.hosting.listener.Listener.require_free"),
        mock.patch("rolnegro.hosting.management.commands.serve.supervised", side_effect=AssertionError),
        mock.patch("django.core.management.commands.runserver.Command.run", side_effect=AssertionError),
    ):
        yield
