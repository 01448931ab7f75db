"""The three sheets, and the columns of each."""

from django.utils.translation import pgettext_lazy

from rolnegro.common.spreadsheets.layouts import ORDER, Layout

_ORDER = {ORDER: pgettext_lazy("header", "Row order")}
_MODIFIER = {"modifier": pgettext_lazy("header", "Modifier"), "affects": pgettext_lazy("header", "Affects")}
_RULE = {
    "when": pgettext_lazy("header", "When"),
    "when_ability": pgettext_lazy("header", "When: ability"),
    "when_number": pgettext_lazy("header", "When: number"),
    "when_event": pgettext_lazy("header", "When: event"),
    "when_cards": pgettext_lazy("header", "When: cards"),
    "when_pool": pgettext_lazy("header", "When: paid from"),
    "when_price": pgettext_lazy("header", "When: price"),
    "when_plus": pgettext_lazy("header", "When: plus"),
    "times": pgettext_lazy("header", "Times"),
    "wait": pgettext_lazy("header", "Wait"),
    "effect": pgettext_lazy("header", "Effect"),
    "effect_ability": pgettext_lazy("header", "Effect: ability"),
    "effect_number": pgettext_lazy("header", "Effect: number"),
    "effect_situation": pgettext_lazy("header", "Effect: situation"),
    "effect_card": pgettext_lazy("header", "Effect: card"),
    "effect_cards": pgettext_lazy("header", "Effect: other cards"),
    "d6_from": pgettext_lazy("header", "d6 from"),
    "d6_to": pgettext_lazy("header", "d6 to"),
    "on_failure": pgettext_lazy("header", "On failure"),
    "only_with": pgettext_lazy("header", "Only with"),
    "at_least": pgettext_lazy("header", "At least"),
    "at_most": pgettext_lazy("header", "At most"),
    "multiply_by": pgettext_lazy("header", "Multiply by"),
}

CARDS = Layout(
    "cards",
    pgettext_lazy("sheet", "Cards"),
    {
        "title": pgettext_lazy("header", "Title"),
        "kind": pgettext_lazy("header", "Kind"),
        "severity": pgettext_lazy("header", "Severity"),
        "text": pgettext_lazy("header", "Text"),
        **_MODIFIER,
        "continuity": pgettext_lazy("header", "Continuity"),
        "nonlethal": pgettext_lazy("header", "Nonlethal"),
        "counts_as": pgettext_lazy("header", "Counts as"),
        **_RULE,
        **_ORDER,
    },
    required=("title", "kind", "severity"),
    others={
        "title": "name|nombre|card|carta",
        "kind": "type",
        "severity": "grade|degree|grado",
        "text": "description|descripcion",
        "affects": "applies to|afecta",
        "when": "trigger",
    },
    repeated=(tuple(_MODIFIER), tuple(_RULE)),
)

_NAMED = {"name": pgettext_lazy("header", "Name"), "description": pgettext_lazy("header", "Description")}
_SLOTS = {
    "minor_injury": pgettext_lazy("header", "Minor Injury"),
    "minor_shock": pgettext_lazy("header", "Minor Shock"),
    "major_injury": pgettext_lazy("header", "Major Injury"),
    "major_shock": pgettext_lazy("header", "Major Shock"),
}

FOES = Layout(
    "foes",
    pgettext_lazy("sheet", "Foes"),
    {
        **_NAMED,
        "numbers": pgettext_lazy("header", "How many"),
        "escape": pgettext_lazy("header", "Escape"),
        "other": pgettext_lazy("header", "Other"),
        "kill": pgettext_lazy("header", "Kill"),
        "toll": pgettext_lazy("header", "Toll"),
        **_SLOTS,
        "never_surrenders": pgettext_lazy("header", "Never surrenders"),
        "intelligent": pgettext_lazy("header", "Intelligent"),
        "circumstance": pgettext_lazy("header", "Circumstance"),
        "modifier": pgettext_lazy("header", "Modifier"),
        **_ORDER,
    },
    required=("name", "escape", "other", "kill", "toll"),
    others={"name": "foe|enemigo", "toll": "precio"},
    repeated=(("circumstance", "modifier"),),
)

HAZARDS = Layout(
    "hazards",
    pgettext_lazy("sheet", "Hazards"),
    {
        **_NAMED,
        "ability": pgettext_lazy("header", "Ability"),
        "difficulty": pgettext_lazy("header", "Difficulty"),
        **_SLOTS,
        **_ORDER,
    },
    required=("name", "ability", "difficulty"),
    others={"name": "hazard|peligro"},
)

LAYOUTS = {layout.code: layout for layout in (CARDS, FOES, HAZARDS)}
