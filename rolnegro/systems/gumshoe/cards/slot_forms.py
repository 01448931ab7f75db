"""What the editors of foes and hazards share: a name, a description and two slots of cards."""

from collections.abc import Sequence
from typing import Any, ClassVar

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from combat.cards import Harm, Severity, Stakes
from rolnegro.common.folding import folded
from rolnegro.common.forms.fields import ProseField
from rolnegro.decks.limits import MAX_DESCRIPTION_LENGTH
from rolnegro.decks.models import MAX_NAME_LENGTH, Card, CardKind, stakes_of


class SlotWidget(forms.MultiWidget):
    template_name = "systems/gumshoe/cards/slot_widget.html"

    def decompress(self, value: Any) -> list[str]:
        return ["", ""]

    def get_context(self, name: str, value: Any, attrs: dict[str, Any] | None) -> dict[str, Any]:
        context = super().get_context(name, value, attrs)
        return context | {"lists": list(zip(Harm, context["widget"]["subwidgets"], strict=True))}


class SlotField(forms.MultiValueField):
    """A list of Injuries beside a list of Shocks. A card that is both is in both."""

    def __init__(self, label: StrOrPromise, help_text: StrOrPromise, cards: Sequence[Card]) -> None:
        gone = _("That card is no longer in the deck, or does not fit here. Choose another.")
        lists = {
            harm.value: forms.ChoiceField(
                choices=[("", "—"), *((card.key, _option(card)) for card in cards if harm in card.harms)],
                required=False,
                error_messages={"invalid_choice": gone},
            )
            for harm in Harm
        }
        widget = SlotWidget({harm: field.widget for harm, field in lists.items()})
        super().__init__(
            list(lists.values()),
            label=label,
            help_text=help_text,
            widget=widget,
            require_all_fields=False,
            error_messages={"required": _("Choose an Injury, a Shock or one of each.")},
        )

    def compress(self, data_list: list[str]) -> list[str]:
        return [key for key in data_list if key]


def _option(card: Card) -> str:
    return f"{card.title} ({CardKind.BOTH.label})" if card.kind == CardKind.BOTH else card.title


class SlottedForm(forms.Form):
    minor_help: ClassVar[StrOrPromise]

    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    description = ProseField(label=_("Description"), limit=MAX_DESCRIPTION_LENGTH, rows=3)

    def __init__(self, data: QueryDict | None, cards: Sequence[Card], initial: dict[str, Any]) -> None:
        super().__init__(data, initial=initial)
        self._cards = {card.key: card for card in sorted(cards, key=lambda card: folded(card.title))}
        for severity, label, help_text in (
            (Severity.MINOR, _("Minor cards"), self.minor_help),
            (Severity.MAJOR, _("Major cards"), _("Dealt on a miss by 2 or more.")),
        ):
            fitting = [card for card in self._cards.values() if card.severity == severity]
            self.fields[severity.value] = SlotField(label, help_text, fitting)

    def as_shown(self, name: str) -> Any:
        """A field's clean value, whether or not the form was sent. An invalid one raises."""
        return self.fields[name].clean(self[name].value())

    def chosen(self, severity: Severity) -> list[Card]:
        try:
            return [self._cards[key] for key in dict.fromkeys(self.as_shown(severity.value))]
        except ValidationError:
            return []

    def stakes(self) -> Stakes:
        chosen = (card for severity in Severity for card in self.chosen(severity))
        return stakes_of(chosen, self._cards.values())

    def slots(self) -> list[tuple[forms.BoundField, list[Card]]]:
        return [(self[severity.value], self.chosen(severity)) for severity in Severity]


def filled_slots(cards: Sequence[Card]) -> dict[str, Any]:
    """The slots' initial values. A card that is both is shown once, among the Injuries."""
    keys = {(card.severity, card.harms[0]): card.key for card in cards}
    return {severity.value: [keys.get((severity, harm), "") for harm in Harm] for severity in Severity}
