import pytest

from tests.play.table import Table


@pytest.fixture
def table(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    return Table()
