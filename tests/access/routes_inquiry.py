"""Investigative abilities, and how clues are found."""

from tests.access.markup import typed
from tests.access.roles import GMS
from tests.access.route import page

INQUIRY = [
    page("investigative $campaign", GMS, {"names": typed("Ocultismo")}),
    page("edit_investigative $campaign", GMS, {"name": typed("Leyes")}, query={"ability": "Law"}),
]
