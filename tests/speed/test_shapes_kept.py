"""A worker has room for the prepared queries of all the pages that it is meant to keep open."""

import pytest

from rolnegro.common.prepared import SHAPES_KEPT, _written
from tests.benchmarks.open_pages import PAGES
from tests.play.table import Table

pytestmark = pytest.mark.django_db


def test_each_reader_of_a_fight_takes_no_more_than_their_share():
    table = Table()
    table.start()
    _written.cache_clear()
    kept = []
    for who in ("Greta", "Lourdes"):
        assert table.get(who, "scene", table.scene).status_code == 200
        assert table.get(who, "campaign").status_code == 200
        kept.append(_written.cache_info().currsize)
    assert 0 < kept[1] - kept[0] <= SHAPES_KEPT / PAGES
