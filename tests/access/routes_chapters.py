"""Only the GM keeps the chapters. A chapter's page is for those who know of it."""

from tests.access.markup import typed
from tests.access.roles import GMS, GRETAS, MEMBERS, PLAYING
from tests.access.route import Route, page, status

_RECAP = {"title": typed("Capítulo"), "recap": typed("Ardió."), "readers": "table"}

CHAPTERS = [
    page("begin_chapter $campaign", GMS, {"title": typed("Capítulo"), "scenes": ["$harbour"]}),
    Route("chapter $campaign $told_chapter", get=PLAYING),
    Route("chapter $campaign $cellar_chapter", get=GRETAS),
    Route("chapter $campaign $attic_chapter", get=GMS),
    page("edit_chapter $campaign $cellar_chapter", GMS, _RECAP),
    page("close_chapter $campaign $attic_chapter", GMS, _RECAP),
    Route("close_current_chapter $campaign", status(302, GMS), status(422, GMS), _RECAP, writes=False),
    Route("reopen_chapter $campaign $cellar_chapter", post=GMS),
    page("remove_chapter $campaign $cellar_chapter", GMS, {}),
    Route("mark_recaps_read $campaign", post=MEMBERS, form={"chapter": ["$told_chapter"]}, writes=False),
]
