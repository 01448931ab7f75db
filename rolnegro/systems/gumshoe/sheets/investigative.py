"""A character's investigative abilities on a form: boxes for the campaign's list, and lines for any others."""

from collections.abc import Sequence

from django import forms
from django.utils.translation import gettext as _

from rolnegro.campaigns.models import Campaign
from rolnegro.common.refusals import Refused
from rolnegro.systems.gumshoe.investigation.ability_list import MOST_TO_A_CHARACTER, listed
from rolnegro.systems.gumshoe.investigation.fields import TickedAbilities, TypedAbilities
from rolnegro.systems.gumshoe.investigation.names import among, distinct

TICKED, TYPED = "investigative_listed", "investigative"


def add_fields(form: forms.Form, campaign: Campaign) -> None:
    form.fields[TICKED] = TickedAbilities(
        listed(campaign),
        label=_("Investigative abilities"),
        help_text=_("They are never rolled, and cost nothing."),
    )
    form.fields[TYPED] = TypedAbilities(
        MOST_TO_A_CHARACTER, label=_("Other investigative abilities, one on each line"), required=False
    )


def start_from(form: forms.Form, names: Sequence[str]) -> None:
    boxes = form.fields[TICKED]
    assert isinstance(boxes, TickedAbilities)
    form.initial[TICKED] = boxes.ticks_for(names)
    form.initial[TYPED] = "\n".join(name for name in names if not among(name, boxes.names))


def chosen(form: forms.Form, before: Sequence[str]) -> tuple[str, ...]:
    """What was ticked or typed. A ticked one that the character had `before` keeps its spelling."""
    ticked, typed = form.cleaned_data[TICKED], form.cleaned_data[TYPED]
    names = distinct([*(name for name in before if among(name, ticked)), *ticked, *typed])
    if len(names) > MOST_TO_A_CHARACTER:
        message = _("A character can have at most %(limit)d investigative abilities.")
        raise Refused(message % {"limit": MOST_TO_A_CHARACTER}, field=TICKED)
    return names
