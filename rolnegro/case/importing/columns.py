"""The columns of a sheet of entries, and the template that shows them."""

from django.utils.text import format_lazy
from django.utils.translation import gettext as _
from django.utils.translation import pgettext_lazy

from rolnegro.case.models import MOST_PARTS, Kind
from rolnegro.common.spreadsheets.grids import CellTable
from rolnegro.common.spreadsheets.layouts import Layout

_MORE = pgettext_lazy("header", "More to reveal")
PARTS = {
    "text": pgettext_lazy("header", "Text"),
    "more": _MORE,
    **{f"more_{n}": format_lazy("{} {}", _MORE, n) for n in range(2, MOST_PARTS)},
}
DATES = {
    "when": pgettext_lazy("header", "When"),
    "day": pgettext_lazy("header", "Day"),
    "hour": pgettext_lazy("header", "Hour"),
}
ENTRIES = Layout(
    "entries",
    pgettext_lazy("sheet", "Case"),
    {
        "title": pgettext_lazy("header", "Title"),
        "kind": pgettext_lazy("header", "Kind"),
        **PARTS,
        "gm_notes": pgettext_lazy("header", "GM’s notes"),
        "core": pgettext_lazy("header", "Core"),
        **DATES,
        "links": pgettext_lazy("header", "Linked to"),
    },
    required=("title",),
    others={
        "title": "name|nombre|clue|pista|entry|entrada",
        "kind": "type|tipo|clase",
        "text": "description|descripción",
        "more": "más|more to reveal 1|más por revelar 1",
        "gm_notes": "notes|notas|notas del máster|notas del dj|notas del director",
        "core": "core clue|clave|pista clave|esencial",
        "day": "date|fecha",
        "hour": "time",
        "links": "enlaces|relacionada con|relacionado con",
    },
)


def template() -> CellTable:
    """The usual columns, with three entries to write over."""
    warehouse = _("Warehouse 9")
    examples = [
        {
            "title": _("A wet ticket"),
            "kind": Kind.CLUE.label,
            "text": _("A ferry ticket, still damp, in the dead man’s coat."),
            "more": _("It was stamped an hour after he died."),
            "gm_notes": _("The purser put it there."),
            "core": _("Yes"),
            "links": warehouse,
        },
        {"title": warehouse, "kind": Kind.PLACE.label, "text": _("Locked since the strike.")},
        {
            "title": _("The last ferry leaves"),
            "kind": Kind.EVENT.label,
            "when": _("The night of the storm"),
            "day": "1934-10-05",
            "hour": "23:30",
        },
    ]
    codes = [code for code in ENTRIES.columns if not code.startswith("more_")]
    return [[str(row.get(code, "")) for code in codes] for row in (ENTRIES.columns, *examples)]
