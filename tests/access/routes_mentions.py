"""Suggestions and the list of mentions have only what the reader knows, and reads."""

from tests.access.roles import GMS, GRETAS, MEMBERS
from tests.access.route import Route

MENTIONS = [
    Route("entries_to_mention $campaign", get=MEMBERS, query={"q": "nothing"}),
    Route("entry_mentions $campaign $public_entry", get=MEMBERS),
    Route("entry_mentions $campaign $gretas_entry", get=GRETAS),
    Route("entry_mentions $campaign $undelivered_entry", get=GMS),
]
