"""Every list of words that the sheets use, with one campaign's abilities."""

import re
from collections.abc import Iterable

from django.utils.functional import lazy
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

from combat.abilities import AbilityClass
from combat.card_rules.consequences import EVERYTHING, PUSHES, Scope
from combat.card_rules.measures import Counted, Measure
from combat.cards import Severity
from rolnegro.common.spreadsheets.spellings import Spellings, also, yes_or_no
from rolnegro.decks.models import CardKind
from rolnegro.systems.gumshoe.abilities.ability_list import Ability
from rolnegro.systems.gumshoe.cards.editor.rule_parts import CONSEQUENCES, TRIGGERS
from rolnegro.systems.gumshoe.cards.wording.measures import COUNTED

_name = lazy(str, str)
_ALL = "all"
_SEVERITIES = {Severity.MINOR: pgettext_lazy("card", "Minor"), Severity.MAJOR: pgettext_lazy("card", "Major")}
_GROUPS: dict[str, StrOrPromise] = {
    _ALL: pgettext_lazy("cell", "All"),
    AbilityClass.PHYSICAL: pgettext_lazy("cell", "Physical"),
    AbilityClass.PRESENCE: pgettext_lazy("cell", "Presence"),
    AbilityClass.FOCUS: pgettext_lazy("cell", "Focus"),
}


def quoted_title(cell: str) -> str:
    """The title in a cell that counts cards by theirs, which it sets in quotation marks. Empty for any other cell."""
    found = re.fullmatch(r'["“«](.+)["”»]', cell, re.DOTALL)
    return found[1].replace("\n", " ") if found else ""


class Vocabulary:
    def __init__(self, abilities: Iterable[Ability]) -> None:
        # An ability in use wins over a retired namesake.
        names = {one.key: _name(one) for one in sorted(abilities, key=lambda one: one.retired)}
        self.flags = yes_or_no()
        self.kinds = Spellings(
            {kind: kind.label for kind in CardKind},
            also({CardKind.BOTH: "ambas|ambos|herida conmocion|injury shock"}),
        )
        self.severities = Spellings(_SEVERITIES, also({Severity.MINOR: "menor", Severity.MAJOR: "mayor"}))
        self.triggers = Spellings({code: part.label for code, part in TRIGGERS.items()})
        self.consequences = Spellings({code: part.label for code, part in CONSEQUENCES.items()})
        self.abilities = Spellings(names)
        self.pools = Spellings({PUSHES: _("Pushes"), **names}, also({PUSHES: "push|impulso"}))
        self.counts = Spellings(
            {one.value: label for one, label in COUNTED.items()} | dict(self.pools.labels)
        )
        self.scopes = Spellings(
            _GROUPS | names,
            also({_ALL: "todo|todos|everything", AbilityClass.PHYSICAL.value: "fisica|fisico|fisicos"}),
        )

    def read_scope(self, text: str) -> Scope | None:
        """The scope in a list of classes and abilities, or None if a word is unknown. An empty list is every test."""
        found: list[str | None] = []
        for item in filter(str.strip, re.split("[,;\n]", text)):
            words = [item] if self.scopes.read(item) else re.split(r"(?i)[/+&]|\s(?:y|e|and)\s", item)
            found += map(self.scopes.read, words)
        if None in found:
            return None
        codes = [code for code in dict.fromkeys(found) if code]
        if _ALL in codes:
            return EVERYTHING
        classes = tuple(AbilityClass(code) for code in codes if code in _GROUPS)
        return Scope(classes, tuple(code for code in codes if code not in _GROUPS))

    def write_scope(self, scope: Scope) -> str:
        return ", ".join(map(self.scopes.write, (*scope.classes, *scope.abilities) or (_ALL,)))

    def read_measure(self, cell: str) -> Measure | None:
        if title := quoted_title(cell):
            return Measure(Counted.TITLED, title)
        if (code := self.counts.read(cell)) is None:
            return None
        return Measure(Counted(code)) if code in COUNTED else Measure(Counted.POOL, code)

    def write_measure(self, measure: Measure) -> str:
        if measure.counted is Counted.TITLED:
            return f"“{measure.name}”"
        return self.counts.write(measure.name or measure.counted.value)
