"""Filters that word a gunfight."""

from collections.abc import Sequence

from django.forms import BoundField

from rolnegro.campaigns.models import Campaign
from rolnegro.common.templating import add_filters, template_filter
from rolnegro.encounters.reader_view import EncounterView
from rolnegro.systems.sombra.fighting.accounts import Passage, account
from rolnegro.systems.sombra.gunfights.forms.rounds import ResolveForm
from rolnegro.systems.sombra.gunfights.on_map.board import board_of, word_destination
from rolnegro.systems.sombra.gunfights.wording import events
from rolnegro.systems.sombra.gunfights.wording.declarations import (
    word_bearing,
    word_declaration,
    word_position,
)
from rolnegro.systems.sombra.system import sombra_rules
from sombra.gunfight import ground
from sombra.gunfight.events import Event
from sombra.gunfight.view import CombatantSeen
from sombra.sheets import Sheet
from sombra.wounds import HitPoints

add_filters(
    word_bearing,
    word_position,
    ground.groups,
    ground.fled,
    word_gunfire=events.word_event,
    fight_board=board_of,
)


@template_filter
def word_intention(one: CombatantSeen, encounter_view: EncounterView) -> str:
    assert one.intends is not None
    return word_declaration(one.intends.declaration, one.intends.names, word_destination(one, encounter_view))


@template_filter
def point_select(field: BoundField, name: str) -> str:
    """The list of places in a declaration, which is drawn again when it changes."""
    return field.as_widget(attrs={"id": name, "data-redraw": True})


@template_filter
def points_left(sheet: Sheet, campaign: Campaign) -> HitPoints:
    return sheet.hit_points(sombra_rules(campaign))


@template_filter
def gunfight_account(told: Sequence[Event], secret: Sequence[Event], campaign: Campaign) -> list[Passage]:
    return account(told, secret, lambda event: events.word_event(event, campaign))


@template_filter
def round_narration(encounter_view: EncounterView) -> str:
    """The box for the GM's words, in a form that resolves a round from the scene or the panel."""
    form = ResolveForm(encounter_view, auto_id=f"{encounter_view.encounter.key}-round-%s")
    return form["body"].as_field_group()
