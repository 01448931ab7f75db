"""Exporting, importing, handing over a seat and deleting an account."""

from tests.access.roles import ADMINISTRATOR, GMS, RIVAL, SIGNED_IN
from tests.access.route import Route, page, status
from tests.factories import PASSWORD
from tests.systems.gumshoe.spreadsheets.files import Upload

MOVING = [
    page("export_campaign $campaign", GMS, {}),
    page("import_campaign", SIGNED_IN, {"file": Upload(b"PK")}),
    # That seat is taken, which only a GM is told.
    Route("invite_to_seat $campaign $seat", post=status(422, GMS), writes=False),
    # The administrator is the only one, and the rival has not agreed to lose their campaign.
    Route(
        "delete_account",
        get=SIGNED_IN,
        post=status(302, SIGNED_IN) | status(422, {ADMINISTRATOR, RIVAL}),
        form={"password": PASSWORD},
        writes=False,
    ),
]
