import pytest
from django.db import connection

from rolnegro.scenes.models import Post
from tests.play.table import Table


@pytest.mark.sqlite
@pytest.mark.django_db
def test_a_search_goes_through_the_index_of_dates():
    """Through any other it reads every post. Of indexes that tie, SQLite takes the one made last."""
    table, asked = Table(), []

    def note(execute, sql, params, *rest):
        asked.extend([(sql, params)] * ("scenes_fulltext" in sql))
        return execute(sql, params, *rest)

    with connection.execute_wrapper(note):
        table.get("Greta", "search", q="niebla")
    [(sql, params)] = asked
    [by_date] = [one.name for one in Post._meta.indexes if one.fields == ["scene", "posted_at"]]
    with connection.cursor() as cursor:
        assert by_date in str(cursor.execute(f"EXPLAIN QUERY PLAN {sql}", params).fetchall())
