"""Reading the warning that a form could kill, and the post that tells of the fall."""

import re

from tests.play.pages import errors_on
from tests.play.table import GM, text

READ_IT = "Read the warning"


def lead(table, who):
    """The first line of the latest post that tells of somebody's fall."""
    posts = re.findall(
        r"<article .*?</header>(.*?)</article>", table.get(who, "scene", table.scene).text, re.DOTALL
    )
    latest = [post for post in posts if "happening--grave" in post][-1]
    return " ".join(re.sub("<[^>]+>", " ", latest).split())


def warns_first(table, route, form, warning, **more):
    """Sent as it was drawn it changes nothing and warns. Gives the response to sending it again."""
    page = table.rebuffed(GM, *route, **form)
    assert (READ_IT in errors_on(page), warning in text(page)) == (True, True)
    stamps = re.search(r'name="odds_seen" value="([^"]+)"', page.text)[1]
    return table.do(GM, *route, **form | {"odds_seen": stamps}, **more)
