"""Searching, and viewing as a character. `test_search.py` also searches for each secret in turn."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS
from tests.access.route import Route, page

SEARCH = [
    Route("search $campaign", get=MEMBERS),
    # Every post of the world holds the markup, and with it the word "x".
    Route("search $campaign", get=MEMBERS, query={"q": typed("")}),
    Route("search $campaign", get=MEMBERS, query={"q": "post"}),
    Route("search $campaign", get=MEMBERS, query={"roll": "on", "speaker": "director"}),
    Route("search $campaign", get=GRETAS, query={"scene": "$cellar"}),
    Route("search $campaign", get=GMS, query={"speaker": "$unlisted"}),
    page("view_as $campaign", GMS, {"character": "$greta"}, writes=False),
    Route("stop_viewing_as $campaign", post=MEMBERS, writes=False),
]
