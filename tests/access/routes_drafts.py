"""Each member reaches their own unsent words, and nobody else's."""

from tests.access.roles import MEMBERS
from tests.access.route import Route, status

STAMP = {"draft_key": "unsent", "draft_at": 2}
COPY = {**STAMP, "form": "/c/form/", "page": "/c/page/", "values": '{"body": ["Hola"]}'}

SAVED_DRAFTS = [
    Route("saved_drafts $campaign", get=MEMBERS),
    Route(
        "draft_copies $campaign",
        get=MEMBERS,
        post=status(204, MEMBERS),
        form=COPY,
        query={"form": "/c/form/"},
    ),
    Route("discard_saved_draft $campaign", post=MEMBERS, form=STAMP),
]
