import pytest

from tests.languages.tongues import with_languages
from tests.replays import replayed


@pytest.fixture
def babel(db):
    """A table whose campaign lists Russian and German. Greta knows Russian, and Lourdes neither."""
    return replayed(with_languages)
