"""The Catalogue tab: cards, foes, hazards, gear and tables."""

from rolnegro.common.spreadsheets.forms import packed
from rolnegro.systems.sombra.catalogue.sections import ENTRY_TYPES
from tests.access.markup import typed
from tests.access.roles import GMS
from tests.access.route import Route, page, status
from tests.systems.gumshoe.spreadsheets.files import Upload, grids

TEXT = typed("Texto")
CARD = {"title": TEXT, "text": TEXT, "kind": "injury", "severity": "minor", "counts_as": 1}
FOE = {"name": TEXT, "description": TEXT, "tier": "even", "minor_injury": "$minor", "major_injury": "$major"}
SHEET = b"Title,Kind,Severity\nImported,Injury,Minor"
DECKS = [
    Route("decks $campaign", get=GMS),
    Route("shock_deck $campaign", get=GMS),
    page("new_card $campaign", GMS, CARD),
    page("edit_card $campaign $card", GMS, CARD),
    page("delete_card $campaign $card", GMS, {}),
    Route("bestiary $campaign", get=GMS),
    page("new_foe $campaign", GMS, FOE),
    page("edit_foe $campaign $foe", GMS, FOE),
    page("delete_foe $campaign $foe", GMS, {}),
    Route(
        "spreadsheets $campaign", get=GMS, post=status(200, GMS), form={"file": Upload(SHEET)}, writes=False
    ),
    Route("import_sheets $campaign", post=GMS, form={"cells": packed(grids(SHEET))}),
    Route("export_workbook $campaign", get=GMS),
    Route("export_sheet $campaign cards", get=GMS),
    Route("hazards $campaign", get=GMS),
    page("new_hazard $campaign", GMS, FOE | {"ability": "athletics", "difficulty": 4}),
    page("edit_hazard $campaign $listed_hazard", GMS, FOE | {"ability": "athletics", "difficulty": 4}),
    page("delete_hazard $campaign $listed_hazard", GMS, {}),
    *(Route(f"catalogue $campaign {one}", get=GMS) for one in ENTRY_TYPES),
    page("new_entry $campaign covers", GMS, {"name": TEXT, "resistance": 4}),
    page(
        "edit_entry $campaign weapons $shelved_weapon",
        GMS,
        {"name": TEXT, "skill": "clubs", "damage_type": "0"},
    ),
    page("edit_entry $campaign templates $shelved_template", GMS, {"name": TEXT, "description": TEXT}),
    page("delete_entry $campaign weapons $shelved_weapon", GMS, {}),
    Route("sombra_tables $campaign", get=GMS),
    page("edit_sombra_table $campaign options", GMS, {"hit_point_factor": 4, "hidden_share": 0}),
    page("reset_sombra_table $campaign house", GMS, {}),
    page("trait_list $campaign skills", GMS, {"name": TEXT, "attribute": "will"}),
    page("edit_trait $campaign skills $added_skill", GMS, {"name": TEXT, "attribute": "will"}),
]
