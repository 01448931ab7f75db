"""What version 1 of the archive kept in other places than later versions do."""

from collections.abc import Iterator
from typing import Any

from rolnegro.campaigns.archive_checks import require
from rolnegro.common.stored_json import Format

_SHEETS = {
    "group_fights": ("stored_sheet", "stored_draft"),
    "sombra": ("stored_sombra_sheet", "stored_sombra_draft"),
}
SHEET_FIELDS = [name for names in _SHEETS.values() for name in names]

_SYSTEMS = ("group_fights", "sombra")
_OPTIONS = ("order", "strict_order", "toll_after_failure", "injury_limit", "shock_limit", "point_budget")
_ABILITIES = Format[list[Any]](list)
SETTINGS_FIELDS = [*(f"uses_{code}" for code in _SYSTEMS), *_OPTIONS, "stored_abilities", "stored_sombra"]


def settings_of(campaign: dict[str, Any]) -> dict[str, Any]:
    """The rule systems and settings of a campaign's line, which had a field for each setting of two systems."""
    abilities = _ABILITIES.data(campaign["stored_abilities"])
    require(all(type(campaign[f"uses_{code}"]) is bool for code in _SYSTEMS))
    fights = {name: campaign[name] for name in _OPTIONS} | {"ability_list": abilities}
    return {
        "rule_systems": [code for code in _SYSTEMS if campaign[f"uses_{code}"]],
        "stored_settings": {
            "group_fights": {"format": 1, "data": fights},
            "sombra": campaign["stored_sombra"],
        },
    }


def sheets_of(ordinal: int, character: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """The sheet rows of a character's line, which held a sheet and a draft for each of two systems."""
    for system, (sheet, draft) in _SHEETS.items():
        yield {
            "character": ordinal,
            "system": system,
            "stored": character[sheet],
            "stored_draft": character[draft],
        }
