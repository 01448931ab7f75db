"""What a scene costs just after someone has posted in it. `tests/scenes/test_polls.py` has an idle poll."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from rolnegro.scenes.models import Post
from rolnegro.scenes.posts.paging import PAGE_SIZE
from rolnegro.scenes.unread import read_marks
from tests.access.visits import cursor_of
from tests.play.table import GM, Table


@pytest.mark.django_db
@pytest.mark.parametrize("posts", [PAGE_SIZE + 2, 3 * PAGE_SIZE])
def test_a_longer_scene_takes_no_more_queries(posts):
    table = Table()
    greta, lourdes = table.keys.values()
    for number in range(posts):
        table.post(GM, "Llueve.", **({} if number % 5 else {"reach": "named", "recipients": [greta]}))
    first = Post.unfiltered.filter(scene__key=table.scene).earliest("pk").key
    address, browser = table.url("scene", table.scene), table.client("Greta")

    def count(status=200, **request):
        with CaptureQueriesContext(connection) as queries:
            assert browser.get(address, **request).status_code == status
        return len(queries)

    counts = {"last page": count(data={"last": 1}), "first page": count(data={"from": first})}
    read_marks.mark_unread(table.members["Greta"], Post.unfiltered.get(key=first))
    counts["from the first unread post"] = count()
    seen = cursor_of(browser.get(address).text)
    table.post(GM, "Huele a gas.", reach="named", recipients=[lourdes])
    counts["empty poll"] = count(204, data={"seen": seen}, headers={"HX-Request": "true"})
    assert counts == {"last page": 15, "first page": 17, "from the first unread post": 20, "empty poll": 11}
