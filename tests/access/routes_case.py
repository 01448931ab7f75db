"""Everyone opens the case file and finds in it what they know. Only the GM writes it, and a player shares it."""

from rolnegro.common.spreadsheets.forms import packed
from rolnegro.common.spreadsheets.grids import Grid
from tests.access.markup import typed
from tests.access.roles import GM, GMS, GRETAS, MEMBERS, OTHER, PLAYER
from tests.access.route import Route, page, status
from tests.systems.gumshoe.spreadsheets.files import Upload

ENTRY = {
    "kind": "clue",
    "title": typed("Una llave"),
    "body": typed("De latón."),
    "more": typed("Es una copia."),
}
GIFT = {"sharer": "$greta", "reach": "everyone", "body": typed("Mirad.")}
SHEET = [(1, ["Title", "Text"]), (2, ["Una llave", "De latón."])]

CASE = [
    Route("case $campaign", get=MEMBERS),
    Route("case $campaign", get=MEMBERS, query={"q": "part"}),
    Route("case_entry $campaign $public_entry", get=MEMBERS),
    Route("case_entry $campaign $gretas_entry", get=GRETAS),
    Route("case_entry $campaign $undelivered_entry", get=GMS),
    Route("case_at_hand $campaign $harbour", get=MEMBERS),
    Route("case_at_hand $campaign $cellar", get=GRETAS),
    Route("case_entry_at_hand $campaign $harbour $public_entry", get=MEMBERS),
    Route("case_entry_at_hand $campaign $harbour $gretas_entry", get=GRETAS),
    Route("mark_case_opened $campaign", post=MEMBERS, writes=False),
    page("new_case_entry $campaign", GMS, ENTRY),
    page("edit_case_entry $campaign $public_entry", GMS, ENTRY | {"seen": "$entry_version"}),
    page("delete_case_entry $campaign $public_entry", GMS, {}),
    page(
        "link_case_entry $campaign $gretas_entry",
        GMS,
        {"other": "$undelivered_entry", "label": typed("Abre")},
    ),
    Route("remove_case_link $campaign $case_link", post=GMS),
    Route("give_case_entry_where $campaign $gretas_entry", get=GRETAS),
    page(
        "give_case_entry $campaign $harbour $gretas_entry", GRETAS, GIFT | {"parts": ["$gretas_entry_part"]}
    ),
    Route(
        "give_case_entry $campaign $harbour $public_entry",
        get={GM, PLAYER, OTHER},
        post={GM: 302, PLAYER: 302, OTHER: 422},
        form=GIFT | {"parts": ["$gretas_part"]},
    ),
    page("take_back_delivery $campaign $delivery", GMS, {}),
    Route("case_pdf $campaign $public_entry", get=MEMBERS),
    Route("case_pdf $campaign $gretas_entry", get=GRETAS),
    Route("case_pdf $campaign $undelivered_entry", get=GMS),
    Route(
        "case_sheet $campaign",
        get=GMS,
        post=status(200, GMS),
        form={"file": Upload(b"Title,Text\nLlave,")},
        writes=False,
    ),
    Route("import_case_sheet $campaign", post=GMS, form={"cells": packed([Grid("", SHEET)])}),
    Route("case_sheet_template $campaign csv", get=GMS),
    Route("case_sheet_template $campaign xlsx", get=GMS),
]
